"""A page whose kernel stalls gets another, and says so. One that is merely slow keeps its own."""

import shutil
import time
from contextlib import contextmanager

import nbformat
import psutil
import pytest
import websocket
from playwright.sync_api import expect

from tests.browser.steps import notebook
from tests.browser.tables import ready
from tests.launcher.samples import NO_FORKS, hold_timer, serve_samples
from tests.launcher.servers import running, wait_until
from tests.launcher.test_busy_browser import HOLD_THE_STATE
from tests.launcher.test_classroom import HERE, ask, come_in, kernel_in, line_to, sample_room
from tests.launcher.test_server import count
from widgets.core.notebooks import NOTEBOOKS

PATIENCE = 2
AGAIN = "That took too long. Starting again…"
GONE = "status of 40[34]|WebSocket|Canceled future"
ONCE = """
import os, pathlib, psutil, time
if not (mark := pathlib.Path({name!r})).exists():
    mark.touch()
    {code}
"""
CRAWL = f"""
import time
for _ in range(10):
    enough = time.process_time() + 0.03
    while time.process_time() < enough:
        pass
    time.sleep({PATIENCE / 6})
"""

pytestmark = pytest.mark.allows_errors(GONE)


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    """A classroom with one seat for newcomers, so that a seat that leaks shuts the next one out."""
    home = tmp_path_factory.mktemp("stalls")
    options = {"hosts": [HERE], "seats": 2, "ahead": 0, "patience": PATIENCE}
    with running(serve_samples(home / "notebooks", **options), home) as server:
        yield server


def play_after(server, name, code):
    """The address of the sample page, with a cell before its own."""
    book = nbformat.read(server.home / "notebooks/play.ipynb", as_version=4)
    book.cells.insert(0, nbformat.v4.new_code_cell(code))
    nbformat.write(book, server.home / f"notebooks/{name}.ipynb")
    return f"{server.url}/{name}.ipynb"


@contextmanager
def nothing_left(server, page):
    page.add_init_script(hold_timer("ms === 2500"))  # the pause for reading
    yield
    page.goto("about:blank")
    wait_until(lambda: not server.kernels(), "every kernel ends")
    assert server.log() == ""


def starts_again(server, page, words=AGAIN, *, door=False):
    expect(page.get_by_role("status").get_by_text(words)).to_be_visible()
    with page.expect_navigation(wait_until="commit"):
        page.evaluate("timeIsUp()")
    if door:
        page.locator("[data-do=start]").first.click()
        ready(page)
    else:
        count(page, 1)
    expect(page.get_by_text(words)).to_have_count(0)
    assert len(server.kernels()) == 1


def test_a_kernel_frozen_before_it_is_ready(room, new_page):
    page = new_page(locale="pl-PL")
    with nothing_left(room, page):
        page.goto(room.url, wait_until="commit")
        wait_until(room.kernels, "the kernel starts")
        room.kernels()[0].suspend()
        starts_again(room, page, "To trwało za długo")


def test_a_kernel_frozen_while_the_cells_run(room, page):
    with nothing_left(room, page):
        code = ONCE.format(name="frozen", code="psutil.Process().suspend()")
        page.goto(play_after(room, "frozen", code) + "?lang=ru", wait_until="commit")
        starts_again(room, page, "Это заняло слишком много времени")


@pytest.mark.parametrize("door", [False, True], ids=["stock", "direct"])
def test_a_kernel_frozen_before_it_sends_the_widgets_state(room, page, door):
    shutil.copy(NOTEBOOKS / "play.ipynb", room.home / "notebooks/door.ipynb")
    with nothing_left(room, page):
        hold = "holdTheState(() => (window.asking = true) && (window.go || history.state));"
        page.add_init_script(HOLD_THE_STATE + hold)
        page.goto(f"{room.url}/door.ipynb?pace=0" if door else room.url)
        page.wait_for_function("window.asking")
        room.kernels()[0].suspend()
        page.evaluate("window.go = true")
        starts_again(room, page, door=door)


def test_a_frozen_spare(tmp_path, page):
    command = serve_samples(tmp_path / "notebooks", first=NO_FORKS, patience=PATIENCE)
    with running(command, tmp_path) as server:
        wait_until(server.kernels, "a spare starts")
        [spare] = server.kernels()

        def at_rest():
            return spare.cpu_percent(interval=1) == 0

        wait_until(at_rest, "the spare is ready")
        spare.suspend()
        page.goto(server.url)
        expect(page.get_by_text(AGAIN)).to_be_visible()
        count(page, 1)
        assert (spare in server.kernels(), server.log()) == (False, "")
        page.close()


def test_a_page_whose_scripts_never_come_starts_again_by_its_own_clock(room, page):
    hurry = """if (!history.state) {
        const later = setTimeout;
        window.setTimeout = (act, ms, ...rest) =>
            later(act, window.cellLoaded && ms === 1000 ? 0 : ms, ...rest);
    }"""
    with nothing_left(room, page):
        page.add_init_script(hurry)
        page.route("**/voila.js", lambda route: route.fulfill(body=""), times=1)
        page.goto(room.url)
        starts_again(room, page)


def test_after_three_tries_it_waits_to_be_asked(room, page):
    with nothing_left(room, page):
        page.add_init_script("history.state ?? history.replaceState({ tries: 2 }, '')")
        page.goto(play_after(room, "last", ONCE.format(name="last", code="os._exit(1)")))
        expect(page.get_by_text("This page cannot start.").first).to_be_visible()
        assert room.kernels() == []
        page.get_by_role("button", name="Try again").click()
        count(page, 1)


def test_a_slow_kernel_and_a_slow_browser_are_left_alone(room):
    play_after(room, "slow", CRAWL)
    cookie = come_in(room)
    html = ask(room, "/voila/render/slow.ipynb", cookie).text
    assert html.rstrip().endswith("</html>")
    time.sleep(1.5 * PATIENCE)
    assert ask(room, f"/api/kernels/{kernel_in(html)}", cookie, "DELETE").status == 204


def test_a_kernel_that_dies_cuts_its_page_short_whoever_notices_first(tmp_path):
    with sample_room(tmp_path, patience=60) as server:  # Voilà will notice first.
        play_after(server, "dying", "import os; os._exit(1)")
        html = ask(server, "/voila/render/dying.ipynb", come_in(server)).text
        assert kernel_in(html)
        assert "voila_finish" not in html


def test_a_lessons_first_step_that_never_ends_is_a_stalled_start(room):
    lesson = notebook("## Asleep\n%%\nimport time; time.sleep(600)")
    nbformat.write(lesson, room.home / "notebooks/endless.ipynb")
    html = ask(room, "/voila/render/endless.ipynb", come_in(room)).text
    assert ("Asleep" in html, "voila_finish" in html, room.kernels()) == (True, False, [])


def test_stalled_starts_leave_no_seat_process_or_socket(room):
    play_after(room, "asleep", "import time; time.sleep(600)")
    assert kernel_in(ask(room, "/voila/render/asleep.ipynb", come_in(room)).text)
    assert room.kernels() == []

    cookie = come_in(room)
    kernel = kernel_in(ask(room, "/voila/render/play.ipynb", cookie).text)
    room.kernels()[0].suspend()
    with pytest.raises(websocket.WebSocketTimeoutException):
        line_to(room, kernel, cookie, timeout=1)
    wait_until(lambda: not room.kernels(), "the kernel that froze before its page connected ends")

    server = room.python()
    if psutil.POSIX:  # Windows has no count of files, and makes its pipes of sockets.
        wait_until(lambda: len(server.net_connections()) == 1, "the server only listens")
        wait_until(lambda: server.num_fds() < 28, "its files are closed")  # 4 are the class's
    assert room.log() == ""
