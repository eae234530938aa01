"""A teacher's own notebooks: how they are read, offered and printed."""

import json
import re
import unicodedata

import nbformat
import pytest
from nbconvert.filters import markdown_mistune

from kit import Deck, KvaKva
from tests.browser.steps import notebook
from tests.widgets.pieces import within
from tests.widgets.test_desk import desk, paper
from widgets import Cards, Question, charts
from widgets.lesson import own
from widgets.teacher import own_paper
from widgets.teacher.marks import scheme
from widgets.teacher.paper.press import Press
from widgets.teacher.paper.questions import papers

LESSON = """
# Żabka & dice

*Age 9 and up*

## Roll
%%
%precision 3
import random
from IPython.display import display
from ipywidgets import VBox
from widgets import Question
unshown = Question("Never shown?", 1)
n = random.SystemRandom().randrange(10**6, 10**7)
display(VBox([Question(f"Say {n}.", n)]))
%%
## Read
%%
Question(open("ask.txt").read(), 2)
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(own.FOLDER_VARIABLE, str(tmp_path))
    nbformat.write(notebook(LESSON), tmp_path / "week 10.ipynb")
    (tmp_path / "ask.txt").write_text("From a file?")
    return tmp_path


def test_the_folders_lessons_are_listed_in_counting_order_without_ours_or_hidden_ones(folder):
    for name in ("Week 2.ipynb", "Play.ipynb", "._week 10.ipynb"):
        (folder / name).write_text("")
    (folder / "a folder.ipynb").mkdir()
    damaged, whole = own.own_lessons()
    assert (damaged.title, bool(damaged.trouble)) == ("Week 2", True)
    assert (whole.title, whole.about) == ("Żabka & dice", "Age 9 and up")
    assert whole.address == "week%2010.ipynb"


def test_a_name_is_found_as_macos_stores_it(folder):
    (folder / unicodedata.normalize("NFD", "мой.ipynb")).touch()
    assert own.own_file("мой.ipynb")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_notebook_that_notepad_saved_is_the_same_lesson(folder, encoding):
    (before,) = own.own_lessons()
    before.file.write_text(before.file.read_text("utf-8"), encoding, newline="\r\n")
    assert own.own_lessons() == [before]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "line 1"),
        ("[" * 10**5, "not a notebook"),
        ('{"nbformat": 3, "metadata": {}, "worksheets": []}', "not a notebook"),
        ('{"nbformat": 4, "metadata": {}, "cells": [{"cell_type": "code"}]}', "Cell 1"),
    ],
    ids=["empty", "deep", "old", "no source"],
)
def test_a_damaged_notebook_is_named_on_the_teachers_page(folder, text, why):
    (folder / "bad.ipynb").write_text(text)
    assert re.search(f"bad.ipynb: The file.*{why}|bad.ipynb: {why}", desk(lesson="bad.ipynb").text)


def test_a_pasted_picture_stays_and_a_link_to_a_lost_one_does_no_harm():
    stored = notebook("# A\n![](attachment:a%20die.png) ![](attachment:lost.png)")
    stored.cells[0].attachments = {"a die.png": {"image/png": "AAAA"}, "lost.png": None}
    (cell,) = own.as_lesson(stored)["cells"]
    html = markdown_mistune.MarkdownWithMath(
        markdown_mistune.IPythonRenderer(attachments=cell["attachments"])
    ).render(cell["source"])
    assert re.findall('src="(.*?)"', html) == ["data:image/png;base64,AAAA", "lost.png"]


def test_odd_metadata_does_not_reach_the_page(folder):
    stored = json.loads((folder / "week 10.ipynb").read_bytes())
    stored["metadata"] = {"picklepond": {"lang": [], "keys": 3, "page": "full"}, "voila": 1}
    stored["cells"][1]["metadata"] = None
    lesson = own.as_lesson(stored)
    nbformat.validate(lesson)
    assert lesson["metadata"]["picklepond"] == {}


def test_its_card_on_the_teachers_page_leads_to_its_steps_and_its_link(folder):
    page = desk(pupils="many").press("Żabka & dice")
    assert [row[1] for row in page.blocks("grid")[0]["rows"]] == ["Roll", "Read"]
    (link,) = page.blocks("copy")
    assert link["text"].endswith("/voila/render/week%2010.ipynb?lang=en")
    (folder / "week 10.ipynb").unlink()
    page.send({"do": "change", "form": {"pupils": "3"}})
    assert next(each for each in within(page.update) if each.get("name") == "lesson")["value"] < "1"


@pytest.mark.slow
def test_the_worksheet_and_the_key_come_from_one_run_of_the_notebook(folder):
    page = desk(lesson="week 10.ipynb")
    sheet, key = paper(page, "worksheets"), paper(page, "key")
    assert re.search(r"Say \d+", sheet)[0] in key
    assert "From a file?" in sheet
    assert "Never shown?" not in sheet
    assert "Żabka &amp; dice" in sheet


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "seconds", "why"),
    [("1 / 0", 60, "Cell 2 of this notebook"), ("while True: pass", 1, "within 1 seconds")],
)
def test_a_notebook_that_fails_or_never_ends_gives_no_paper(
    folder, monkeypatch, code, seconds, why
):
    monkeypatch.setattr(own_paper, "MOST_SECONDS", seconds)
    nbformat.write(notebook(f"# Bad\n%%\n{code}"), folder / "bad.ipynb")
    assert why in desk(lesson="bad.ipynb").send({"do": "paper", "name": "key"}).refusal


@pytest.mark.slow
def test_paper_has_charts_cards_and_formulas_and_only_the_key_has_answers():
    die, game = Deck(range(1, 7)), KvaKva()
    shown = [Cards(die, [3, 4]), charts.distribution(die.distribution(sum), "pips")]
    shown += [die.distribution(sum), game.start(1).view(0)]
    asked = [
        Question(r"Is **<i>** $\frac{1}{2}$?", 417, show=shown, worked="So.", wrong={3: "Slip."}),
        Question("Which?", "b", choices=["a", "b"]),
    ]
    made = papers(Press("pl"), "Dice", asked, None)
    sheet, key = (made[name].partition("<body")[2] for name in ("worksheets", "key"))
    for part in ("<b>&lt;i&gt;</b>", "<mfrac>", "data:image/png", "<use", "<table", "<li>a</li>"):
        assert part in sheet
    for secret in ("<b>417</b>", "So.", "Slip."):
        assert (secret in key, secret in sheet) == (True, False)


@pytest.mark.slow
def test_marking_stops_a_cell_that_never_ends_and_goes_on(folder, monkeypatch):
    monkeypatch.setattr(scheme, "MOST_SECONDS", 1)
    cells = "# Bad\n%%\nwhile True: pass\n%%\nfrom widgets import Question\nQuestion('Two?', 2)"
    nbformat.write(notebook(cells), folder / "bad.ipynb")
    marking = scheme.scheme_of("bad")
    assert (marking.failed, len(marking.tasks)) == ([2], 1)
