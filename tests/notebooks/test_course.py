"""The probability lessons, worked through without a browser."""

from fractions import Fraction

import pytest

from kit import Estimate
from tests.notebooks.books import BOOKS, LESSONS, cells, pieces
from tests.widgets.pieces import Paper
from widgets import Experiment, Question
from widgets.lesson import course

COURSE = [book for book in BOOKS if book[0].isdigit() and book not in LESSONS]


def test_the_front_door_maps_the_whole_course():
    assert [each.path("en") for each in course.LESSONS.values() if each.stage] == COURSE


def as_entry(answer):
    if isinstance(answer, Estimate | float | Fraction):
        return Fraction(float(answer))
    return "Something" if answer is None else answer


@pytest.mark.parametrize("book", COURSE)
def test_a_lesson_can_be_worked_from_top_to_bottom(book, caplog):
    checked = []
    for piece in pieces(book):
        assert piece._is_open, f"Nothing above opens {piece!r}"
        if isinstance(piece, Question):
            marking = piece._marking
            typed = as_entry if marking.kind != "choice" else lambda choice: choice
            if piece._predict:
                piece.submit(typed(next(iter([*marking.wrong, *marking.choices, Fraction(1, 2)]))))
                continue
            for slip, thinking in marking.wrong.items():
                piece.submit(typed(slip))
                assert thinking in Paper(piece).text
            piece.submit(typed(marking.answer))
            assert piece.done
            checked.append(marking.kind)
        elif isinstance(piece, Experiment):
            piece.deal(min(max(piece._presses), 20_000), seed="meets")
            if (exact := piece._exact) and piece.estimate.n > 100:
                # Twice the interval, or one of a course's many experiments would miss by chance.
                found = piece.estimate
                assert abs(found.value - exact.mean) <= found.high - found.low
    assert len(checked) - checked.count("words") >= 6
    assert "words" in checked
    assert "Age" in cells(book, "markdown")[0]["source"]
    assert not [record for record in caplog.records if record.name == "picklepond"]
