"""The rules of Frog Kva-Kva."""

import pytest

from kit import KvaKva
from tests.notebooks.books import prose
from tests.notebooks.rule_changes import check_that_nbval_notices

BOOK = "02-kva-kva.ipynb"


def test_the_figures_in_the_text_are_the_engine_s():
    game, text = KvaKva(), prose(BOOK)
    words = {3: "three", 4: "four", 5: "five"}
    assert f"You hold {words[game.hand_size]} cards" in text
    assert f"exactly {game.target}" in text
    assert f"worth **{game.queen_points} points" in text


@pytest.mark.slow
def test_nbval_fails_the_lesson_when_the_rule_of_the_zero_changes(tmp_path):
    rule, changed = "total + move if move else 0", "total + move"
    check_that_nbval_notices(BOOK, "kit/kvakva/rules.py", rule, changed, tmp_path)
