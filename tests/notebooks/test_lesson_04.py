"""Am I due a 15?"""

import pytest

from tests.notebooks.books import cells, prose, ran
from widgets import Experiment

BOOK = "04-am-i-due-a-15.ipynb"


@pytest.mark.slow
def test_the_presses_go_from_one_to_a_million():
    presses = {n for piece in ran(BOOK) if isinstance(piece, Experiment) for n in piece._presses}
    assert presses >= {1, 10, 1000, 1_000_000}


def test_as_many_hands_are_dealt_as_the_prose_says():
    assert "60,000 hands" in prose(BOOK)
    assert any("deck.sample(7, n=60_000," in cell["source"] for cell in cells(BOOK, "code"))
