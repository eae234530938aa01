"""What a discard tells."""

from fractions import Fraction
from math import comb

import pytest

from tests.notebooks.books import prose, ran
from widgets import Experiment, Question

BOOK = "06-what-a-discard-tells.ipynb"


@pytest.mark.slow
def test_the_answer_can_be_read_from_the_two_way_table():
    asked = [piece for piece in ran(BOOK) if isinstance(piece, Question)]
    piece = next(piece for piece in asked if "two-way table" in piece._text)
    top, bottom = Fraction(piece._marking.answer).as_integer_ratio()
    assert f"a 15: {top}." in str(piece._show[0])
    assert f"total: {bottom}." in str(piece._show[0])


@pytest.mark.slow
def test_nearly_every_learner_sees_a_deal_that_fits_at_the_first_press():
    # Of the 53 unseen cards, 31 are over 6, and four are 6s.
    fits = Fraction(comb(35, 7) - comb(31, 7), comb(53, 7))
    assert f"about 1 deal in {round(1 / fits)} fits" in prose(BOOK)
    fitting = next(piece for piece in ran(BOOK) if isinstance(piece, Experiment))
    assert (1 - fits) ** min(fitting._presses) < 0.001
