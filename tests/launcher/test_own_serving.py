"""`picklepond --classroom --lessons FOLDER`, over loopback."""

from urllib.parse import quote, urlsplit

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.steps import go, notebook, step
from tests.launcher.servers import PICKLEPOND, running
from tests.launcher.test_classroom import HERE, ask, come_in
from widgets.core.address import PAGES

NAME = "Кости #1, 50% +.ipynb"
LESSON = """
# Кости

## Look

![A die](<pictures/a die.svg>) [The rolls](rolls.csv) [Outside](../outside.txt) [Mine](play.ipynb)
%%
import helper
print("Rolled", open("rolls.csv").read(), helper.SIDES, "marks.csv")
%%
## Broken
%%
1 / 0
"""
DIE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>'


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    home = tmp_path_factory.mktemp("own")
    (home / "mine/pictures").mkdir(parents=True)
    files = {"pictures/a die.svg": DIE, "rolls.csv": "3,4", "helper.py": "SIDES = 6"}
    files |= dict.fromkeys(["marks.csv", "key.png", "../outside.txt", "play.ipynb"], "private")
    for name, text in (files | {"cut.ipynb": '{"cells": ['}).items():
        (home / "mine" / name).write_text(text)
    nbformat.write(notebook(LESSON), home / "mine" / NAME)
    options = ["--classroom", "--address", HERE, "--seats", "2", "--no-browser", "--port", "0"]
    with running([*PICKLEPOND, *options, "--lessons", home / "mine"], home) as server:
        yield server


def test_the_command_says_what_it_cannot_serve(room):
    assert "pages of those names: play.ipynb" in room.log()
    assert "cut.ipynb cannot be opened" in room.log()


def test_a_lesson_finds_its_files_and_an_edit_shows_on_a_reload(room, page):
    page.goto(f"{room.url}/{quote(NAME)}")
    expect(step(page, 1)).to_contain_text("Rolled 3,4 6")
    expect(page.get_by_alt_text("A die")).to_have_js_property("naturalWidth", 40)
    expect(go(page)).to_contain_text("Cell 4 of this notebook did not work")
    nbformat.write(notebook(LESSON.replace("1 / 0", "print('Mended')")), room.home / "mine" / NAME)
    page.reload()
    expect(step(page, 2)).to_contain_text("Mended")
    page.close()


def test_a_new_notebook_that_is_damaged_gets_a_notice(room):
    (room.home / "mine/a&b.ipynb").write_text('{"nbformat": 4, "metadata": {}, "cells": [7]}')
    answer = ask(room, f"{PAGES}a%26b.ipynb", come_in(room))
    assert answer.status == 422
    assert "a&amp;b.ipynb: Cell 1 of the file is damaged." in answer.text


def test_only_linked_files_are_served_and_only_in_the_room(room):
    cookie = come_in(room)
    assert ask(room, f"{PAGES}rolls.csv", cookie).text == "3,4"
    assert ask(room, f"{PAGES}rolls.csv").status == ask(room, PAGES + quote(NAME)).status == 403
    for name in ("marks.csv", "key.png", "helper.py", "../outside.txt"):
        answer = ask(room, PAGES + name, cookie)
        answer = ask(room, urlsplit(answer.getheader("Location")).path, cookie)
        assert answer.status in (403, 404), name
