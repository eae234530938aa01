"""Which kernels the server ends by itself. They all wait out one grace together."""

import time
from urllib.parse import urlencode

import nbformat

from tests.browser.steps import notebook
from tests.launcher.samples import serve_samples
from tests.launcher.servers import has_ended, running, wait_until
from tests.launcher.test_classroom import HERE, ask, come_in, kernel_in, line_to
from tests.launcher.test_server import count

GRACE = 8


def test_a_vanished_tab_and_a_silent_one_lose_their_kernels_but_not_an_idle_one_or_a_spare(
    tmp_path, page
):
    command = serve_samples(tmp_path / "notebooks", hosts=[HERE], grace=GRACE, ahead=1)
    with running(command, tmp_path) as server:
        cookie = come_in(server)

        def process_of(html):
            return server.kernel_of(kernel_in(html))

        def arrive():
            html = ask(server, "/voila/render/play.ipynb", cookie).text
            return process_of(html), line_to(server, kernel_in(html), cookie)

        page.add_init_script("navigator.sendBeacon = () => true")
        page.goto(server.url)
        count(page, 1)
        idle = server.kernel_of(page)
        vanished, line = arrive()
        with line:
            pass  # and no word to the server, like a crashed browser
        silent, line = arrive()
        began = time.monotonic()
        with line:  # answers no ping
            wait_until(lambda: set(server.kernels()) - {idle, vanished, silent}, "a spare starts")
            spare, spare_since = server.kernels()[-1], time.monotonic()
            wait_until(lambda: silent not in server.kernels(), "its kernel ends", seconds=60)
        assert time.monotonic() - began > GRACE
        time.sleep(max(0, spare_since + 1.5 * GRACE - time.monotonic()))
        assert server.kernels() == [idle, spare]
        count(page, 2)

        # The spare gets its page's folder and query.
        query = urlencode({"name": "Żaba'\"\\"})
        show = notebook("import os; print(os.environ['QUERY_STRING'])", page="full")
        nbformat.write(show, tmp_path / "notebooks/ru/query.ipynb")
        html = ask(server, f"/voila/render/ru/query.ipynb?{query}", cookie).text
        assert process_of(html) == spare
        assert (tmp_path / "notebooks/ru").samefile(spare.cwd())
        assert "name=%C5%BBaba%27%22%5C" in html
        page.close()
    assert has_ended(idle)  # SIGTERM ends the kernels too
