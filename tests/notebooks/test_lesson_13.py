"""The figures that lesson 13 states in words, and its worksheet, worked a second way."""

from statistics import NormalDist, pstdev

import pytest

from tests.notebooks.books import prose, ran
from widgets import Question
from widgets.lesson.course import LESSONS

LESSON = LESSONS["13-why-the-bell"]


def test_the_rule_of_thumb_is_the_normal_curves():
    one, two, three = (2 * NormalDist().cdf(k) - 1 for k in (1, 2, 3))
    rule = f"{one:.0%} of its area is within 1 SD of the mean, {two:.0%} within 2 and {three:.1%}"
    assert rule in prose(f"{LESSON.notebook}.ipynb")


@pytest.mark.parametrize("code", ["lily", "pond", "frog"])
def test_the_keys_z_score_follows_from_the_sheets_own_figures(code):
    first = LESSON.tasks(LESSON.game, code)[0]
    sd = round(pstdev(range(1, 16)) * (7 * (60 - 7) / (60 - 1)) ** 0.5, 1)
    total = sum(first.hands[0])
    assert f"mean 56 and the standard deviation {sd}." in str(first.text)
    assert str(first.answer) == f"{total}; z = {(total - 56) / sd:.2f}".replace("-", "−")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("asked", "entry"),
    [
        ("Passengers", f"{NormalDist().cdf(-1):.4f}"),
        ("Passengers", "15.9%"),
        ("margin of error", "0.784"),
    ],
)
def test_a_calculators_answer_is_as_right_as_the_lessons_rounded_one(asked, entry):
    questions = (piece for piece in ran(f"{LESSON.notebook}.ipynb") if isinstance(piece, Question))
    question = next(each for each in questions if asked in each._text)
    assert question._marking.is_right(question._entries.read(entry, "en"))
