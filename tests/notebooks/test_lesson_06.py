"""What a discard tells."""

from fractions import Fraction

import pytest

from tests.notebooks.books import ran
from widgets import Question

BOOK = "06-what-a-discard-tells.ipynb"


@pytest.mark.slow
def test_the_answer_can_be_read_from_the_two_way_table():
    asked = [piece for piece in ran(BOOK) if isinstance(piece, Question)]
    piece = next(piece for piece in asked if "two-way table" in piece._text)
    top, bottom = Fraction(piece._marking.answer).as_integer_ratio()
    assert f"a 15: {top}." in str(piece._show[0])
    assert f"total: {bottom}." in str(piece._show[0])
