"""What the first release's lessons, pool and teacher's page kept in a browser, or saved, opens."""

import json
from dataclasses import astuple
from urllib.parse import quote

import pytest
from openpyxl import load_workbook

import kit
from kit import Tally
from tests.widgets.browsers import Browser, Tab
from tests.widgets.pieces import Paper
from tests.widgets.test_desk import codes, paper
from tests.widgets.test_released import RELEASED
from widgets import Experiment, Pool, Question, TeacherDesk
from widgets.core.activity import making

KEPT = json.loads((RELEASED / "lessons.json").read_bytes())
"""The storage of the `tab` and the `browser`, and what the piece of each memo `said`."""
CELLS = json.loads((RELEASED / "cells.json").read_bytes())
"""The cells that made those pieces."""
ROWS = (Tally("Żaneta", 4, 10), Tally("=1+1", 0, 10), Tally("007", 398, 1000), Tally("", 3, 10))


def memos(book):
    start, tab = f"picklepond:memo:/voila/render/{book}:", KEPT["tab"]
    return {key.removeprefix(start): json.loads(tab[key]) for key in tab if key.startswith(start)}


def in_browser(page):
    return KEPT["browser"][f"picklepond:{page.update['slot']}"]


def migrated(book):
    """Each piece's page, with its memo, in the visit after the one that met the memos."""

    def visit():
        names = {}
        with making() as made:
            for cell in CELLS[book]:
                exec(cell, names)
        return Tab(browser, *made), made

    kept = memos(book)
    browser = Browser(memos=dict(kept))
    visit()
    assert set(browser.memos.values()) <= {"[0, []]"}  # an untouched challenge
    browser.memos.clear()
    tab, made = visit()
    for place, piece in enumerate(made):
        if memo := kept.pop(piece._memo_slot, None):
            yield tab[place], json.loads(memo)
    assert not kept


def work(piece):
    """As a memo had it, less what is worked out afresh."""
    if isinstance(piece, Question):
        return [piece._in_box, piece._tries, piece._hints_given, piece.done]
    tries = [[asked.said, [*astuple(m.length)], [*astuple(m.skill)]] for asked, m in piece._tries]
    return [piece._made, piece._form.said, tries]


@pytest.mark.slow
@pytest.mark.parametrize(
    "book", ["04-am-i-due-a-15.ipynb", "08-is-it-fair.ipynb", "10-change-the-rules.ipynb"]
)
def test_each_piece_of_a_lesson_finds_its_work(book):
    for page, memo in migrated(book):
        piece = page.widget
        if isinstance(piece, Experiment):
            (_is_share, _dealt, counts, running), revealed, name = memo
            assert (piece.estimate.value, piece.estimate.n) == (running[-1][0], running[-1][3])
            assert (piece._tally.counts, piece._revealed) == (dict(counts), revealed)
            assert piece._name == name
        else:
            assert work(piece) == memo
        said = KEPT["said"][piece._memo_slot].replace("The mean of 1:", "The result:")  # reworded
        assert said in page.text.replace("**", "")


@pytest.mark.parametrize("book", ["01-five-cucumbers.ipynb", "ru/02-kva-kva.ipynb"])
def test_each_challenge_of_a_lesson_finds_its_hints_and_moves(book):
    for page, memo in migrated(book):
        assert [len(page.update["hints"]), page.widget._attempts.moves] == memo
        assert page.widget.done == page.widget.solved


@pytest.mark.parametrize("query", ["", f"?lang=pl&about={quote('Ręce z piętnastką')}"])
def test_a_pool_finds_its_rows(query):
    page = Paper(Pool()).hello(query)
    stored = {slot: KEPT["browser"].get(f"picklepond:{slot}") for slot in page.update["slots"]}
    assert page.hello(query, kept=in_browser(page), stored=stored).widget.tallies == ROWS


def test_the_teachers_page_finds_its_choices():
    page = Paper(TeacherDesk())
    key = paper(page.hello(kept=in_browser(page)), "key")
    assert page.blocks("copy")[0]["text"].startswith("http://192.168.1.20:8866/voila/render/08-")
    assert codes(key) == [f"żabka-{n}" for n in range(1, 8)]
    assert "size: Letter" in key


@pytest.mark.parametrize(
    ("source", "rows"),
    [
        (RELEASED / "pool.xlsx", ROWS),
        (RELEASED / "hand-in-hits.xlsx", (Tally("Żaneta Ёж", 1, 1),)),
        ("Żaneta Ёж;1;1".encode(), (Tally("Żaneta Ёж", 1, 1),)),
    ],
)
def test_saved_counts_open_in_a_pool(source, rows):
    (pool := Pool()).read(source)
    assert pool.tallies == rows


def test_a_mean_that_was_handed_in_opens_in_a_pool():
    (pool := Pool()).read(RELEASED / "hand-in-mean.xlsx")
    assert [row.counts for row in pool.tallies] == [((19, 1),)]


def test_a_simulation_still_saves_the_same_cells(tmp_path):
    results = kit.simulate(kit.FiveCucumbers(), "steady", 12, "frozen", progress=False)
    results.save(tmp_path / "simulation.xlsx")
    now, then = (load_workbook(folder / "simulation.xlsx") for folder in (tmp_path, RELEASED))
    assert list(now.active.values) == list(then.active.values)
