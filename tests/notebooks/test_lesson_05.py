"""Counting hands. Each answer is found again, by another way than the lesson's."""

from fractions import Fraction
from math import comb

import pytest

from tests.notebooks.books import prose, ran
from widgets import Question
from widgets.figures import figure

BOOK = "05-counting-hands.ipynb"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("Each cell is a draw", 2 * Fraction(2, 6) * Fraction(4, 5)),
        ("taken away", 2 * Fraction(2, 6) - (1 - Fraction(4, 6) * Fraction(3, 5))),
        ("some number is in your hand", 1 - Fraction(comb(15, 7) * 4**7, comb(60, 7))),
        ("**five** cards", Fraction(4 * comb(56, 4), comb(60, 5))),
        ("a 15 **or** a 1", 1 - Fraction(comb(52, 7), comb(60, 7))),
        ("play chess", 1 - Fraction(12 + 9 - 4, 30)),
    ],
)
def test_an_answer_agrees_with_its_formula(words, answer):
    (piece,) = (each for each in ran(BOOK) if isinstance(each, Question) and words in each._text)
    assert piece._marking.answer == answer


def test_ducks_figure_in_the_prose():
    assert f"7 × 4/60 is about {figure(7 * Fraction(4, 60))}." in prose(BOOK)
