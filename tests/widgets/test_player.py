"""The player below the browser: how a notebook is cut, and how its cells are run."""

from contextlib import contextmanager

import nbformat
import pytest

from tests.browser.steps import LESSON, notebook
from tests.widgets.fitting import misfits
from widgets.core.messages import PlayerUpdate, Reply
from widgets.core.notebooks import NOTEBOOKS
from widgets.lesson.player import kernel
from widgets.lesson.player.book import Book, Part, is_lesson, read_book
from widgets.lesson.player.cells import MOST_LETTERS, Result, output_of, run_cell
from widgets.lesson.player.player import Player


class Shell:
    """Plain Python, which is all that the player needs."""

    def __init__(self):
        self.namespace = {"ran": []}

    def python(self, source):
        return source

    def display(self, value):
        self.result.print(repr(value))

    @contextmanager
    def collecting(self, result):
        self.result = result
        with kernel.time_limit(self.namespace.get("seconds", 60)):
            yield


class Page:
    def __init__(self, text, name="mine", query="", **ours):
        self.shell, self.replies = Shell(), []
        self.player = Player(read_book(notebook(text, **ours), name), self.shell)
        self.player._send = lambda message, buffers=None: self.replies.append(
            message.get("content")
        )
        self.send("hello", address=f"http://pond/voila/render/{name}.ipynb{query}")

    def send(self, do, **details):
        self.replies.clear()
        self.player._handle_custom_msg({"do": do, **details}, [])
        replies = list(filter(None, self.replies))
        assert not misfits(self.player._update, PlayerUpdate)
        assert not any(misfits(reply, Reply) for reply in replies)
        return next((reply["shown"] for reply in replies if "shown" in reply), None)

    @property
    def states(self):
        return [stop["state"] for stop in self.player._update["stops"]]

    @property
    def onward(self):
        return [each["href"] for each in self.player._update["scenes"][0]["blocks"][0]["buttons"]]


def book_of(text, **ours):
    return read_book(notebook(text, **ours), "mine")


THREE = "\n%%\n".join(f"## {n}\n%%\nran.append({n})\n%%\nran.append(-{n})" for n in (1, 2, 3))


def test_steps_and_chapters_and_what_comes_before_the_first():
    book = book_of(LESSON)
    assert book.title == "A small pond"
    assert [(step.chapter, step.title) for step in book.steps[:3]] == [
        ("The rules", "Make nine"),
        ("Chance", "Guess"),
        ("Chance", "Why"),
    ]
    assert [part.cell for part in book.steps[0].code] == [2, 4]
    assert Book.from_json(book.to_json()) == book


def test_only_real_headings_cut_and_no_prose_is_lost():
    prose = "# T\n## *A* [b](c) $\\frac{1}{2}$ ##\n```\n## code\n```\n### small\n##no\n## B\n# Last"
    book = book_of(prose)
    assert [step.title for step in book.steps] == ["A b 1/2", "B"]
    assert "".join(p.source for step in book.steps for p in (*step.opening, *step.rest)) == prose


def test_a_notebook_with_no_steps_is_whole():
    book = book_of("# Title\n%%\n1\n%%\n### Small\n%%\n2")
    [step] = book.steps
    assert (book.whole, [part.cell for part in step.rest]) == (True, [1, 2, 3, 4])


@pytest.mark.parametrize("name", ["play", "teacher", "pool", "01-five-cucumbers"])
def test_only_a_lesson_gets_the_player(name):
    assert is_lesson(nbformat.read(NOTEBOOKS / f"{name}.ipynb", 4)) == name[0].isdigit()


def test_a_steps_key_outlasts_its_place_and_its_language():
    first, twin, other = (step.key for step in book_of("## A\n## A\n## B").steps)
    assert len({first, twin, other}) == 3
    assert book_of("## New\n## B").steps[1].key == other
    [polish] = book_of("## Be").steps
    assert book_of("## Be", keys={polish.key: other}).steps[0].key == other


def test_cells_run_once_in_order_and_only_as_far_as_is_needed():
    page = Page(THREE)
    ran = page.shell.namespace["ran"]
    assert ran == [1, -1]
    page.send("ahead")
    assert ran == [1, -1, 2]
    assert page.send("visit", step=2)["step"] == 2
    page.send("visit", step=1)
    assert (ran, page.player._update["ran"]) == ([1, -1, 2, -2], False)
    assert page.send("visit", step=99) == {"step": 4, "cells": []}
    page.send("ahead")
    assert (ran, page.player._update["ran"]) == ([1, -1, 2, -2, 3, -3], True)
    assert page.states == ["done", "done", "open"]


@pytest.mark.parametrize("step", [-1, 0, 5, "ran.clear()", None, 1.5])
def test_the_page_can_ask_only_for_a_step_that_there_is(step):
    page = Page(THREE)
    assert (page.send("show", step=step), page.shell.namespace["ran"]) == (None, [1, -1])


@pytest.mark.parametrize(
    ("source", "shown"),
    [("1\n2", "2"), ("'é'; 2 ; # no", None), ("'é' # yes;", "'é'"), ("x = 1", None), ("", None)],
)
def test_a_last_expression_is_shown_as_in_jupyter(source, shown):
    outputs = run_cell(Shell(), Part(1, source, True)).outputs
    assert outputs == ([{"text": shown}] if shown else [])


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("nobody", "NameError: name 'nobody' is not defined"),
        ("1 +", "SyntaxError: invalid syntax"),
        ("raise SystemExit(3)", "SystemExit: 3"),
        ("import widgets; widgets.Explain('x', after=3)", "That must be a Question"),
        ("while True: pass", "It took too long"),
        ("import time; time.sleep(600)", "It took too long"),
    ],
)
def test_a_broken_or_endless_cell_is_named_and_the_next_still_runs(source, why):
    page = Page(
        f"## A\n%%\nseconds = {0.05 if 'long' in why else 60}\n%%\n## B\n%%\n{source}\n%%\n7"
    )
    broken, next_one = page.send("visit", step=2)["cells"]
    [notice] = broken["outputs"]
    assert notice["problem"] == "Cell 4 of this notebook did not work."
    assert notice["why"].startswith(why)
    assert next_one["outputs"] == [{"text": "7"}]


def test_printing_has_a_limit_and_computed_prose_keeps_its_formulas():
    result = Result()
    for _ in range(3):
        result.print("x" * MOST_LETTERS)
    assert result.outputs == [{"text": "x" * MOST_LETTERS + "…"}]
    prose = output_of({"text/markdown": r"**a** $b_1 * c_2 * \{d\}$"}, {})["prose"]
    assert ("<strong>a</strong>" in prose, "<em>" in prose, "<msub>" in prose) == (
        True,
        False,
        True,
    )


def test_the_ending_leads_on_in_the_lessons_language_and_with_the_readers_choices():
    pages = "http://pond/voila/render/"
    page = Page("## A", "03-make-nine", "?step=1&projector=1&lang=ru", lang="ru")
    page.send("visit", step=2)
    assert page.onward == [
        f"{pages}ru/04-am-i-due-a-15.ipynb?projector=1&lang=ru",
        f"{pages}play.ipynb?projector=1&lang=ru",
    ]
    own = Page("## A")
    own.send("visit", step=2)
    assert own.onward == [f"{pages}play.ipynb"]
