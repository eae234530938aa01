"""Change the rules: its answers, and what it says of luck."""

from fractions import Fraction

import pytest

from kit import FiveCucumbers
from tests.notebooks.books import cells, ran
from widgets import Question

BOOK = "10-change-the-rules.ipynb"

pytestmark = pytest.mark.slow


def test_the_marked_answers_agree_with_working_by_hand():
    asked = [each for each in ran(BOOK) if isinstance(each, Question) and not each._predict]
    answers = [each._marking.answer for each in asked if each._marking.is_numeric]
    assert answers == [3, Fraction(1, 4), Fraction(1, 5), Fraction(3, 8), 2, 20, 60]


def test_one_card_is_pure_luck_and_the_slider_passes_half_as_skill_adds_up():
    names = {}
    for cell in cells(BOOK, "code"):
        if cell["source"].startswith(("from ", "def good_player_wins")):
            exec(cell["source"], names)
    wins = names["good_player_wins"]
    assert 1 / 4 in wins(FiveCucumbers(hand_size=1))
    short, longer, longest = (wins(FiveCucumbers(hand_size=2, rounds=n)) for n in (1, 3, 12))
    assert short.high < longer.low < longer.high < 1 / 2 < longest.low
