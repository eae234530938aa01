"""What a page fetches: how much, and never a stale copy."""

import gzip
import os
from urllib.parse import urlsplit

import nbformat
import pytest
from playwright.sync_api import expect
from tornado.web import HTTPError

from benchmarks.line import line_to
from benchmarks.weight import FIRST_VISIT_BYTES, LESSON_SOCKET_BYTES, visit
from tests.browser.steps import notebook
from tests.launcher.servers import PICKLEPOND, running
from widgets.launcher.assets import Assets

STOCK_LESSON = "## Ask\n%%\nimport ipywidgets, widgets\nwidgets.Question('How many?', 4)"
STOCK = r"""
import ipywidgets
from IPython.display import HTML, Markdown
slider, label = ipywidgets.IntSlider(3), ipywidgets.Label()
slider.observe(lambda change: setattr(label, "value", rf"\({change.new}^2\)"), "value")
display(slider, label, HTML("<b>Ola</b>"), Markdown("*Jan*"))
"""


def test_our_pages_are_light_and_any_other_fetches_voilas_scripts_once(tmp_path, page):
    nbformat.write(notebook(STOCK_LESSON), tmp_path / "stock.ipynb")
    with (
        running(
            [*PICKLEPOND, "--lessons", tmp_path, "--no-browser", "--port", "0"], tmp_path
        ) as server,
        line_to(urlsplit(server.url).port, bits=1e10, delay=0) as line,
    ):
        door = visit(page, line, "play.ipynb")
        heaviest = visit(page, line, "01-five-cucumbers.ipynb")
        stock, again = (visit(page, line, "stock.ipynb") for _ in range(2))
    assert 50_000 < door.http + door.websocket < 250_000
    assert 500_000 < door.http + stock.http < FIRST_VISIT_BYTES
    assert max(heaviest.http, again.http) < 50_000  # The scripts are in the cache.
    assert 0 < 3 * heaviest.websocket < heaviest.unpacked < LESSON_SOCKET_BYTES


def test_a_teachers_own_outputs_work_and_mathjax_comes_with_the_first_formula(samples, page):
    book = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(STOCK)])
    nbformat.write(book, samples.home / "notebooks/stock.ipynb")
    page.goto(samples.address("stock.ipynb"))
    expect(page.locator("main b")).to_have_text("Ola")
    expect(page.locator("main em")).to_have_text("Jan")
    expect(page.locator("#pond-loading")).to_have_count(0)
    assert page.locator("style[id^=MJX]").count() == 0
    page.get_by_role("slider").press("ArrowRight")
    expect(page.locator("mjx-container")).to_contain_text("42")
    assert page.locator("style[id^=MJX]").count() == 1


def test_a_changed_script_gets_a_new_address_and_the_first_folder_wins(tmp_path):
    ours, theirs = tmp_path / "ours/repairs.js", tmp_path / "theirs/repairs.js"
    for script in (ours, theirs):
        script.parent.mkdir()
        script.write_text(script.parent.name)

    def served():
        assets = Assets([], [ours.parent, theirs.parent])
        return assets, assets.page_config({})["fullLabextensionsUrl"] + "/repairs.js"

    assets, before = served()
    assert (gzip.decompress(assets.packed(before)), served()[1]) == (b"ours", before)
    ours.write_text("OURS")
    os.utime(ours, (0, ours.stat().st_mtime + 2))  # Some disks count only every other second.
    assets, after = served()
    assert gzip.decompress(assets.packed(after)) == b"OURS"
    with pytest.raises(HTTPError, match="404"):
        assets.packed(before)
