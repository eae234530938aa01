"""The server under the limits and settings of macOS and Windows, imitated."""

import re
import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tests.launcher.samples import serve_samples
from tests.launcher.servers import running, wait_until
from tests.launcher.test_classroom import (
    HERE,
    ask,
    come_in,
    kernel_in,
    line_to,
    wait_for_the_kernel,
)
from widgets.launcher.assets import module_address

LIMIT_FILES = """
import resource
hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))
"""
AS_ON_WINDOWS = """
import mimetypes, select, selectors
for ending in (".js", ".css"):
    mimetypes.add_type("text/plain", ending)

def at_most_512(*lists, select=select.select):
    if any(len(sockets) > 512 for sockets in lists[:3]):
        raise ValueError("too many file descriptors in select()")
    return select(*lists)

select.select = at_most_512
if selectors.DefaultSelector is not selectors.SelectSelector:
    selectors.SelectSelector._select = staticmethod(at_most_512)
    selectors.DefaultSelector = selectors.SelectSelector
"""
PLAY = "/voila/render/play.ipynb"

with_file_limits = pytest.mark.skipif(psutil.WINDOWS, reason="Windows has no such limit")


def classroom(home, first, **options):
    options |= {"first": first, "hosts": [HERE], "ahead": 0}
    return running(serve_samples(home / "notebooks", **options), home)


def crowd_in(server, sockets, stack):
    """Connections that say nothing, like those that browsers keep open."""
    if psutil.POSIX:
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 1024), hard))
    for _ in range(sockets):
        stack.enter_context(socket.create_connection((HERE, urlsplit(server.url).port), 30))


def sit_down(server, stack):
    """A pupil's page, with its line to the kernel. Returns the status of the page."""
    cookie = come_in(server)
    page = ask(server, PLAY, cookie)
    if page.status == 200:
        wait_for_the_kernel(stack.enter_context(line_to(server, kernel_in(page.text), cookie)))
    return page.status


@with_file_limits
def test_a_class_needs_more_than_the_256_files_that_macos_starts_with(tmp_path):
    first = LIMIT_FILES.format(soft=256, hard="hard")
    with classroom(tmp_path, first) as server, ExitStack() as stack:
        crowd_in(server, 300, stack)
        assert (sit_down(server, stack), server.log()) == (200, "")


@with_file_limits
def test_a_limit_that_cannot_be_raised_means_fewer_seats(tmp_path):
    first = LIMIT_FILES.format(soft=160, hard=160)
    with classroom(tmp_path, first) as server, ExitStack() as stack:
        assert [sit_down(server, stack) for _ in range(3)] == [200, 200, 503]
        assert "160 open files, so there are 3 seats, not 50" in server.log()


def test_windows_serves_scripts_as_scripts_to_more_than_512_sockets(tmp_path):
    with classroom(tmp_path, AS_ON_WINDOWS) as server, ExitStack() as stack:
        crowd_in(server, 600, stack)
        assert (sit_down(server, stack), server.log()) == (200, "")
        cookie = come_in(server)
        for path, kind in {
            module_address().removeprefix("/voila/"): "text/javascript",
            "static/voila.js": "text/javascript",
            "labextensions/picklepond/static/repairs.js": "text/javascript",
            "templates/picklepond/static/page.css": "text/css",
        }.items():
            assert ask(server, f"/voila/{path}", cookie).getheader("Content-Type") == kind


def test_the_board_offers_the_other_addresses_and_new_pages_follow_the_choice(tmp_path):
    show = "import os; print(os.environ['PICKLEPOND_ROOM'])"
    command = serve_samples(tmp_path / "notebooks", hosts=[HERE, "localhost"], seats=2, ahead=1)
    book = new_notebook(cells=[new_code_cell(show)], metadata={"picklepond": {"page": "full"}})
    nbformat.write(book, tmp_path / "notebooks/link.ipynb")
    with running(command, tmp_path) as server:
        wait_until(server.kernels, "a spare starts, with the first address")
        board = urlsplit(server.url).path + "/board"
        teacher = come_in(server, server.teacher)
        assert "localhost" not in ask(server, f"{board}?address=localhost").text
        [offer] = re.findall(r'href="([^"]*address=[^"]*)"', ask(server, board, teacher).text)
        link = server.url.replace(HERE, "localhost")
        assert f'alt="{link.removeprefix("http://")}"' in ask(server, offer, teacher).text
        assert "elsewhere" not in ask(server, f"{board}?address=elsewhere", teacher).text
        assert link in ask(server, "/voila/render/link.ipynb", come_in(server)).text
