"""`picklepond lab` and the learner's copy of the lessons."""

import re
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_output
from playwright.sync_api import expect

from tests.launcher.samples import OLD_IPAD, installed_in, write_samples
from tests.launcher.servers import running
from tests.launcher.test_busy_browser import SLOW_SCRIPT
from widgets import Question
from widgets.launcher.command import main
from widgets.launcher.files import copy_lessons

PIECES = """
from widgets import Question, charts
display(Question("Ile?", answer=2, lang="pl"), charts.dot_plot([1, 1, 2]))
"""


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_copying_adds_what_is_missing_and_never_overwrites(tmp_path):
    source, copy = write_samples(tmp_path / "notebooks"), tmp_path / "new/lessons"
    write_samples(source / ".ipynb_checkpoints")
    copy_lessons(source, copy)
    assert files(copy) == {"play.ipynb", "ru/lesson.ipynb"}

    (copy / "ru/lesson.ipynb").write_text("my work")
    (copy / "play.ipynb").unlink()
    copy_lessons(source, copy)
    assert (copy / "ru/lesson.ipynb").read_text() == "my work"
    assert (copy / "play.ipynb").read_bytes() == (source / "play.ipynb").read_bytes()


def test_a_folder_that_cannot_be_made_is_explained(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["lab", str(tmp_path / "file"), "--no-browser", "--port", "0"]) == 1
    assert "picklepond lab FOLDER" in capsys.readouterr().err


def write_first_lesson(notebooks):
    """Its first cell has an output that somebody else saved, which JupyterLab will not trust."""
    book = nbformat.read(notebooks / "ru/lesson.ipynb", as_version=4)
    data, metadata = Question("Сколько?", answer=2, lang="ru")._repr_mimebundle_()
    saved = new_output("display_data", data, metadata=metadata)
    book.cells = [new_code_cell(PIECES, outputs=[saved]), book.cells[1]]
    nbformat.write(book, notebooks / "01-first.ipynb")


def reopen(page):
    page.locator(".lm-DockPanel-tabBar .lm-mod-current .lm-TabBar-tabCloseIcon").click()
    expect(page.locator(".jp-Notebook")).to_have_count(0)
    page.locator(".jp-DirListing-itemText").get_by_text("01-first").dblclick()


@pytest.mark.loses_connection
@pytest.mark.allows_errors("widget model not found")
def test_lab_runs_saves_and_reopens_a_copy_of_the_first_lesson_and_stops_cleanly(tmp_path, page):
    command, lessons = installed_in(tmp_path / "pond"), tmp_path / "Мои игры"
    notebooks = tmp_path / "pond/notebooks"
    write_first_lesson(notebooks)
    arguments = ["lab", lessons, "--no-browser", "--port", "0"]
    with running([*command, *arguments], tmp_path, cwd=tmp_path) as server:
        assert files(lessons) == files(notebooks)
        assert server.interfaces() == ["127.0.0.1"]
        assert page.request.get(server.url.split("/lab/")[0] + "/api/contents").status == 403

        page.add_init_script(OLD_IPAD + SLOW_SCRIPT)
        page.goto(server.url)
        expect(page.get_by_text("| Idle")).to_be_visible()
        outputs = page.locator(".jp-OutputArea-output")
        expect(outputs.first).to_contain_text(re.compile("Запусти эту ячейку.*Сколько"))
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_role("menu").get_by_text("Run All Cells", exact=True).click()
        page.locator("#counter").click()
        expect(page.locator("#counter")).to_have_text("1")
        expect(page.locator(".pp")).to_have_count(2)

        page.locator("#counter").evaluate("counter => counter.closest('.jp-Cell').focus()")
        page.keyboard.press("Control+s")
        expect(page.locator(".jp-mod-dirty.lm-TabBar-tab")).to_have_count(0)
        reopen(page)
        expect(page.locator(".pp")).to_have_count(2)  # The kernel still runs.

        page.get_by_role("menuitem", name="Kernel", exact=True).click()
        page.locator('.lm-Menu [data-command="kernelmenu:restart"]').click()
        with page.expect_response("**/restart*"):
            page.locator(".jp-Dialog .jp-mod-accept").click()
        reopen(page)
        expect(page.get_by_text("model not found")).to_have_count(1)  # The counter is not ours.
        expect(outputs.first).to_contain_text(re.compile("Uruchom tę komórkę.*Ile"))
        expect(outputs.nth(1)).to_contain_text("Run this cell")
        expect(outputs.nth(1).get_by_role("img")).to_be_visible()
        [kernel] = server.kernels()
        assert server.log().count("\n") == 1, server.log()  # it only says where the copy is
        server.interrupt()
        assert server.process.wait(30) == 0
        assert not kernel.is_running()


NEVER_STOPS = """
import sys
from widgets.launcher import command
command.skip_slow_import()
from jupyter_server.serverapp import ServerApp
from widgets.launcher import lab
ServerApp.stop, lab.LONGEST_STOP = lambda *_, **__: None, 0.1
sys.exit(command.main(sys.argv[1:]))
"""


def test_lab_ends_even_if_jupyter_does_not(tmp_path):
    options = ["lab", tmp_path / "lessons", "--no-browser", "--port", "0"]
    with running([sys.executable, "-c", NEVER_STOPS, *options], tmp_path) as lab:
        pass
    assert lab.process.returncode == 0
