"""What the first release's lessons, pool and teacher's page kept in a browser, or saved, opens."""

import json
from urllib.parse import quote

import pytest
from openpyxl import load_workbook

import kit
from kit import Tally
from tests.notebooks.books import cells, pieces
from tests.widgets.pages import Page
from tests.widgets.pieces import Paper
from tests.widgets.test_desk import codes, paper
from tests.widgets.test_released import RELEASED
from widgets import Experiment, Pool, TeacherDesk

KEPT = json.loads((RELEASED / "lessons.json").read_bytes())
"""The storage of the `tab` and the `browser`, and what the piece of each memo `said`."""
ROWS = (Tally("Żaneta", 4, 10), Tally("=1+1", 0, 10), Tally("007", 398, 1000), Tally("", 3, 10))


def memos(book):
    start, tab = f"picklepond:memo:/voila/render/{book}:", KEPT["tab"]
    return {key.removeprefix(start): json.loads(tab[key]) for key in tab if key.startswith(start)}


def in_browser(page):
    return KEPT["browser"][f"picklepond:{page.update['slot']}"]


def work(piece, memo):
    """An experiment's last interval is worked out afresh."""
    memo = json.loads(memo)
    if isinstance(piece, Experiment):
        del memo[0][-1][-1][1:3]
    return memo


@pytest.mark.parametrize(
    "book", ["04-am-i-due-a-15.ipynb", "08-is-it-fair.ipynb", "10-change-the-rules.ipynb"]
)
def test_each_piece_of_a_lesson_finds_its_work(book):
    kept = memos(book)
    for piece in pieces(book):
        page = Paper(piece)
        if memo := kept.pop(slot := page.update.get("memoSlot"), None):
            page.hello("?projector=1", memo=memo)
            assert work(piece, page.update["memo"]) == work(piece, memo)
            assert KEPT["said"][slot] in page.text.replace("**", "")
    assert not kept


@pytest.mark.parametrize("book", ["01-five-cucumbers.ipynb", "ru/02-kva-kva.ipynb"])
def test_each_challenge_of_a_lesson_finds_its_hints_and_moves(book):
    kept, names = memos(book), {}
    for cell in cells(book, "code"):
        if cell["source"].startswith("Challenge("):
            page = Page(eval(cell["source"], names))
            memo = kept.pop(page.update["memoSlot"])
            assert page.hello(memo=memo).update["memo"] == memo
        else:
            exec(cell["source"], names)
    assert not kept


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
