"""`picklepond lab` and the learner's copy of the lessons."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.launcher.samples import OLD_IPAD, installed_in, write_samples
from tests.launcher.servers import running
from tests.launcher.test_busy_browser import SLOW_SCRIPT
from widgets.launcher.command import main
from widgets.launcher.files import copy_lessons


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


@pytest.mark.loses_connection
def test_lab_opens_the_first_lesson_from_a_copy_and_stops_cleanly(tmp_path, page):
    command, lessons = installed_in(tmp_path / "pond"), tmp_path / "Мои игры"
    notebooks = tmp_path / "pond/notebooks"
    shutil.copy(notebooks / "ru/lesson.ipynb", notebooks / "01-first.ipynb")
    arguments = ["lab", lessons, "--no-browser", "--port", "0"]
    with running([*command, *arguments], tmp_path, cwd=tmp_path) as server:
        assert files(lessons) == files(notebooks)
        assert server.interfaces() == ["127.0.0.1"]
        assert page.request.get(server.url.split("/lab/")[0] + "/api/contents").status == 403

        page.add_init_script(OLD_IPAD + SLOW_SCRIPT)
        page.goto(server.url)
        expect(page.get_by_text("| Idle")).to_be_visible()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_role("menu").get_by_text("Run All Cells", exact=True).click()
        page.locator("#counter").click()
        expect(page.locator("#counter")).to_have_text("1")

        [kernel] = server.kernels()
        assert server.log().count("\n") == 1, server.log()  # it only says where the copy is
        server.interrupt()
        assert server.process.wait(30) == 0
        assert not kernel.is_running()
