"""Counting hands. Each answer is found again, by another way than the lesson's."""

from fractions import Fraction as F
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
        ("Each cell is a draw", 2 * F(2, 6) * F(4, 5)),
        ("taken away", 2 * F(2, 6) - (1 - F(4, 6) * F(3, 5))),
        ("some number is in your hand", 1 - F(comb(15, 7) * 4**7, comb(60, 7))),
        ("**five** cards", F(4 * comb(56, 4), comb(60, 5))),
        ("a 15 **or** a 1", 1 - F(comb(52, 7), comb(60, 7))),
        ("play chess", 1 - F(12 + 9 - 4, 30)),
    ],
)
def test_an_answer_agrees_with_its_formula(words, answer):
    (piece,) = (each for each in ran(BOOK) if isinstance(each, Question) and words in each._text)
    assert piece._marking.answer == answer


def test_ducks_figure_in_the_prose():
    assert f"7 × 4/60 is about {figure(7 * F(4, 60))}." in prose(BOOK)
