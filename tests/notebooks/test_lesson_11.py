"""Steady or wild: the figures in its sentences and on its worksheet, worked out another way."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import comb
from statistics import mean, median, pstdev, pvariance

import pytest

from kit import FiveCucumbers
from tests.notebooks.books import ran
from widgets import Question
from widgets.lesson.course.lesson_11 import LESSON

BOOK = "11-steady-or-wild.ipynb"
DUCKS = list(combinations([1, 6, 11, 12, 14], 3))
STEADY = [Fraction(2 * (1 in duck)) for duck in DUCKS]
WILD = [Fraction(3 * (12 in duck and 14 in duck) * (1 + (1 in duck))) for duck in DUCKS]


def test_the_leads_cost_what_the_lesson_says_and_their_means_are_equal():
    def cost(lead, duck):
        state = FiveCucumbers(players=2, rounds=1).position([[1, 5, 11], duck]).play(lead)
        while not state.over:
            state = state.play(state.legal_moves[-1])
        return state.scores[0]

    assert [[cost(lead, duck) for duck in DUCKS] for lead in (11, 5)] == [STEADY, WILD]
    assert mean(STEADY) == mean(WILD) == Fraction("1.2")
    assert mean(abs(each - mean(STEADY)) for each in STEADY) == Fraction("0.96")
    assert pstdev(WILD) / pstdev(STEADY) == pytest.approx(2, abs=0.05)


@pytest.mark.slow
def test_the_answers_agree_with_the_textbooks_formulas():
    match = Counter()
    for threes, sixes in product(range(11), repeat=2):
        if (free := 10 - threes - sixes) >= 0:
            ways = comb(10, threes) * comb(10 - threes, sixes) * 7**free * 2**threes
            match[3 * threes + 6 * sixes] += Fraction(ways, 10**10)

    def at_most(total):
        return sum(chance for each, chance in match.items() if each <= total)

    # The eleven matches are called typical, so they must have the quartiles of the long run.
    lower, upper = (min(t for t in match if at_most(t) >= share) for share in (0.25, 0.75))
    asked = [each._marking for each in ran(BOOK) if isinstance(each, Question)]
    assert [each.answer for each in asked if each.is_numeric] == [
        mean(WILD),
        median(WILD),
        1 - at_most(17),
        upper,
        upper - lower,
        Fraction("1.68"),
        pvariance(WILD),
        pstdev([6, 12, 15, 18, 24]),
    ]


def test_a_worksheets_hands_have_one_mean_and_plainly_different_spreads():
    for code in range(40):
        tasks = LESSON.tasks(LESSON.game, str(code))
        a, b = tasks[0].hands
        assert sum(a) == sum(b)
        assert len(LESSON.game.deck.without(b)) == 53
        assert abs(pstdev(a) - pstdev(b)) > 1
        assert str(tasks[2].answer) == f"A: {a[5] - a[1]}; B: {b[5] - b[1]}"
        assert str(tasks[3].answer) == f"A: {pstdev(a):.1f}; B: {pstdev(b):.1f}"
