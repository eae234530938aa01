"""Make nine."""

import pytest

from tests.notebooks.books import pieces
from tests.widgets.pieces import Paper
from widgets import Experiment, Explore, Question

BOOK = "03-make-nine.ipynb"

pytestmark = pytest.mark.slow


def test_a_predicted_count_is_marked_as_a_count():
    every = pieces(BOOK)
    which, how_many = (each for each in every if isinstance(each, Question) and each._predict)
    _graph, twenty = (each for each in every if isinstance(each, Experiment))
    which.submit(4)
    how_many.submit(6)
    twenty.deal(20, seed=1)
    assert "We take one card without looking" in str(twenty._blocks())
    assert how_many._marking.answer == 20 * 6 / 10
    assert (
        "your guess: a 4: 6; not a 4: 14" in Paper(twenty).blocks("charts")[0]["charts"][0]["text"]
    )


def test_the_slider_goes_from_impossible_to_certain():
    (slider,) = (each for each in pieces(BOOK) if isinstance(each, Explore))
    page = Paper(slider).hello()
    for fours, word in enumerate(["impossible", *["possible"] * 4, "certain"]):
        page.send({"do": "move", "name": "fours", "at": fours})
        assert f"Getting a 4: {word}" in page.text
