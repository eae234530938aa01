"""How many, and how long: its answers and its worksheet's key, by listing every path."""

import re
from fractions import Fraction
from itertools import combinations, product
from math import comb, prod

import pytest

from tests.notebooks.books import ran
from widgets import Question, Sketch
from widgets.lesson.course.lesson_12 import LESSON

BOOK = "12-how-many-how-long.ipynb"


def chance(trials, p, event):
    paths = filter(event, product([0, 1], repeat=trials))
    return sum(prod(p if won else 1 - p for won in path) for path in paths)


@pytest.mark.slow
def test_the_answers_agree_with_listing_the_paths():
    p = Fraction(2, 5)
    asked = [each._marking for each in ran(BOOK) if isinstance(each, Question)]
    assert [each.answer for each in asked if each.is_numeric] == [
        chance(3, p, lambda path: sum(path) == 2),
        len(list(combinations(range(10), 4))),
        chance(10, p, lambda path: sum(path) == 4),
        chance(3, p, lambda path: path == (0, 0, 1)),
        Fraction(1000, 400),
        sum(Fraction(comb(56, dry), comb(60, dry)) for dry in range(57)),
        chance(5, Fraction(1, 4), lambda path: sum(path) >= 3),
        chance(4, Fraction(1, 6), lambda path: not any(path)),
    ]


@pytest.mark.slow
def test_both_shapes_are_sketched_before_either_is_shown():
    assert [isinstance(each, Sketch) for each in ran(BOOK)[:3]] == [False, True, True]


def test_the_key_agrees_with_listing_the_draws():
    for code in range(20):
        tasks = LESSON.tasks(LESSON.game, str(code))
        bar = int(re.search(r"\d+", str(tasks[0].text))[0])
        high = [card >= bar for card in tasks[0].hands[0]]
        assert 2 <= sum(high) <= 5
        draws = list(product(high, repeat=3))
        counts = [sum(draw) for draw in draws]
        table = "; ".join(f"P({k}) = {Fraction(counts.count(k), 7**3)}" for k in range(4))
        assert str(tasks[1].answer) == f"{table}; E = {sum(counts) / 7**3:.3g}"
        kept_out, third = (Fraction(str(tasks[n].answer).split()[0]) for n in (2, 3))
        assert kept_out * 35 == [sum(draw) for draw in combinations(high, 3)].count(2)
        assert third * 7**3 == draws.count((False, False, True))
