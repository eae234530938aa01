"""Pages of our own widgets, which open without Voilà's scripts."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.steps import go, notebook, publish, step
from tests.browser.tables import go_on, hand, settled, sit, standing
from tests.launcher.samples import AS_ON_IOS, OLD_IPAD
from tests.launcher.servers import wait_until
from tests.notebooks.books import BOOKS
from widgets import Question
from widgets.core.notebooks import NOTEBOOKS
from widgets.launcher.direct.pages import Direct

NESTED = """
## Ask
%%
from widgets import Explain, Question, Table

Question("How many?", 4)
%%
## Inside
%%
Explain("A table.", Table("five-cucumbers", deal=7, pace=0))
"""
SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(...how) {
        super(...how);
        sockets.push(this);
    }
};"""


def test_a_broken_line_loses_neither_a_move_nor_its_answer(new_page, pond):
    page, unbroken = new_page(), sit(new_page(), pond)
    page.add_init_script(SOCKETS)
    table = sit(page, pond)
    table.locator("[data-card]").first.evaluate("card => { sockets[0].close(); card.click(); }")
    expect(table.locator("[data-card]")).to_have_count(6)
    assert standing(settled(table)) == standing(go_on(unbroken))

    page.evaluate("""() => {
        sockets[1].onmessage = ({ data }) => {
            if (/"answered": ?"move"/.test(new TextDecoder().decode(data))) sockets[1].close();
        };
    }""")
    table.locator("[data-card]:not([aria-disabled])").first.click()
    expect(table.locator("[data-card]")).to_have_count(5)
    assert standing(settled(table)) == standing(go_on(unbroken))
    assert len(hand(go_on(table))) == 4
    assert page.evaluate("sockets.length") == 3


def test_an_old_ipad_plays_and_its_kernel_ends_on_leaving(page, pond):
    page.add_init_script(AS_ON_IOS + OLD_IPAD)
    assert len(hand(go_on(sit(page, pond)))) == 6
    kernel = pond.kernel_of(page)
    page.goto("about:blank")
    wait_until(lambda: kernel not in pond.kernels(), "the kernel ends")


def test_one_of_our_widgets_can_be_inside_another(page, lessons):
    page.goto(publish(lessons, "nested.ipynb", NESTED))
    step(page, 1)
    assert page.locator("script[src*='/direct-']").count() == 1
    assert len(hand(go_on(settled(go(page).locator("pp-guest .pp"))))) == 6


def is_direct(book, *shown):
    """`shown` is what Voilà's cell has shown."""
    asks = Direct().preprocess(book, {})[1]["is_direct"]
    outputs = [nbformat.v4.new_output("display_data", data) for data in shown]
    return asks(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(outputs=outputs)]))


@pytest.fixture(scope="module")
def widget():
    return Question("How many?", 4)._repr_mimebundle_()[0]


def test_all_our_pages_are_direct_unless_they_show_something_else(widget):
    books = {name: nbformat.read(NOTEBOOKS / name, as_version=4) for name in BOOKS}
    assert [name for name, book in books.items() if not is_direct(book, widget)] == []
    assert not is_direct(books["play.ipynb"])
    assert not is_direct(books["play.ipynb"], widget, {"text/plain": "Oh"})


@pytest.mark.parametrize(
    "code",
    [
        "import kit, ipywidgets",
        "def later():\n    from IPython.display import Latex",
        "from helper import slider",
        "%%html\n<b>Ola</b>",
        "get_ipython().run_line_magic('run', 'helper.py')",
        "class Mine:\n    def _repr_latex_(self): return '$x$'",
        "__import__('ipywidgets').Button()",
    ],
)
def test_a_notebook_that_may_show_anything_keeps_voilas_scripts(widget, code):
    assert not is_direct(notebook(f"import kit\n%%\n{code}"), widget)
