"""What the live page says of a step must be right when it is read aloud."""

import pytest

from kit.tallies.tally import Tally
from tests.widgets.classes import Learner
from tests.widgets.pieces import within
from widgets.lesson.pool.pooled import _dots
from widgets.teacher.live.steps import step_blocks
from widgets.teacher.marks.markbook import Markbook
from widgets.teacher.marks.scheme import scheme_of
from widgets.teacher.marks.showing import Showing

pytestmark = pytest.mark.slow


def class_of(lesson, *work):
    """Each pupil's work is their deeds, by a task's label."""
    book = Markbook(scheme := scheme_of(lesson))
    for number, deeds in enumerate(work):
        learner = Learner(scheme)
        for label, done in deeds.items():
            learner.do(label, *done)
        book.add(str(number), "ABCDEFGH"[number], learner.journal)
    return book


def blocks(book, step, kind, **showing):
    found = within(step_blocks(Showing(book, **showing), step))
    return [each for each in found if each.get("kind") == kind]


def said(book, step, **showing):
    return " ".join(str(each["text"]) for each in blocks(book, step, "note", **showing))


def test_a_pool_says_that_chance_of_its_estimate_and_is_the_same_on_the_wall():
    book = class_of("04-am-i-due-a-15", *[{"3": ["1/2"], "4": [lambda it: it.deal(10)]}] * 8)
    text = said(book, 4)
    assert text.index("39.95%") < text.index("The estimate") < text.index("With that chance")
    assert blocks(book, 4, "charts") == blocks(book, 4, "charts", names=False) != []


def test_the_youngest_see_the_cards_that_they_are_asked_about_and_no_intervals():
    work = {"6": ["certain", "possible"], "9": [4], "10": [12], "12": [lambda it: it.deal(20)]}
    book = class_of("03-make-nine", work, work)
    assert "of 40." in said(book, 12)
    assert "95" not in said(book, 12)
    assert "several rows" in said(book, 6)
    assert "several rows" not in said(book, 6, judged=False) + said(book, 9)
    assert len(blocks(book, 6, "hand", answers=False, names=False)) == 1


def test_ways_of_writing_an_answer_do_not_read_as_a_product():
    book = class_of("04-am-i-due-a-15", {"9": ["4/6 × 3/5"]}, {"9": ["2/5"]})
    assert "4/6 × 3/5; 2/5" in said(book, 9)


def test_a_pool_with_no_hits_has_no_room_for_minus_one():
    assert _dots([Tally("", 0, 10), Tally("", 6, 10)], "en").draw.x.low > -1
