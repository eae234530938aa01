"""The rules of Five Cucumbers."""

import pytest

from kit import FiveCucumbers
from tests.notebooks.books import prose
from tests.notebooks.rule_changes import check_that_nbval_notices

BOOK = "01-five-cucumbers.ipynb"


def test_the_figures_in_the_text_are_the_engine_s():
    game, text = FiveCucumbers(), prose(BOOK)
    words = {4: "four", 5: "five", 6: "six", 7: "seven"}
    (copies,) = set(game.deck.counts.values())
    assert f"with {words[game.hand_size]} cards" in text
    assert f"jar holds {words[game.limit]}" in text
    assert f"With {words[game.limit + 1]} or more you are out" in text
    assert f"{words[copies]} of each card from {min(game.deck)} to {max(game.deck)}" in text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "changed"),
    [
        ("12: 4, 13: 4", "12: 4, 13: 3"),
        ("len(trick) - 1 - trick[::-1].index(max(trick))", "trick.index(max(trick))"),
    ],
    ids=["a penalty", "the tie rule"],
)
def test_nbval_fails_the_lesson_when_a_rule_changes(rule, changed, tmp_path):
    check_that_nbval_notices(BOOK, "kit/cucumbers/rules.py", rule, changed, tmp_path)
