"""Bad move, or bad luck: what its sentences say of its two positions."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from tests.notebooks.books import cells

pytestmark = pytest.mark.slow

SHOWN = {5: 1, 10: 3}
"""The cucumbers on the two cards that can be left for the last trick."""


@pytest.fixture(scope="module")
def lesson():
    names = {}
    for cell in cells("07-bad-move-or-bad-luck.ipynb", "code"):
        exec(cell["source"], names)
    return names


def ducks_reply(hand, top):
    """Steady's card, without the engine."""
    allowed = [card for card in hand if card >= top] or hand[:1]
    cheap = [card for card in allowed if card >= 8 and card != hand[0] and len(hand) > 2]
    return cheap[0] if cheap else allowed[-1]


def cost_of_lead(lead, dealt):
    """With a 5, a 10 and a 15, played as the lesson tells it."""
    duck, other = sorted(dealt), 25 - lead
    duck.remove(reply := ducks_reply(duck, lead))
    if reply < lead:
        duck.remove(reply := ducks_reply(duck, other))
        kept, plays_last = 5, reply >= other
    else:
        beaten = duck.pop() > other
        kept, plays_last = other if beaten else 5, beaten
    (last,) = duck
    takes = kept > last or (kept == last and plays_last)
    return takes * SHOWN[kept] * (2 if last == 1 else 1)


@pytest.mark.parametrize("lead", [10, 15])
def test_the_costs_at_trick_five_are_those_of_every_hand_played_out(lesson, lead):
    found = Counter(cost_of_lead(lead, hand) for hand in combinations(lesson["others"], 3))
    assert dict(lesson["leads"][lead]) == {n: Fraction(k, found.total()) for n, k in found.items()}


def test_at_trick_five_the_cheaper_lead_is_the_riskier(lesson):
    leads, risk = lesson["leads"], lesson["risk"]
    assert leads[15].mean < leads[10].mean - Fraction(1, 10)
    assert risk(leads[10]) == 0
    assert risk(leads[15]) > Fraction(1, 20)


def test_with_a_fuller_jar_the_cheaper_lead_is_also_the_safer(lesson):
    leads, risk = lesson["leads"], lesson["risk"]
    assert [jar for jar in range(6) if risk(leads[15], jar) < risk(leads[10], jar)] == [4, 5]


def test_at_trick_six_the_12_is_never_worse_and_yet_puts_you_out_against_a_1(lesson):
    cost = lesson["cost"]
    assert all(cost(12, card) <= cost(6, card) for card in range(1, 16))
    assert lesson["duel"].is_out(lesson["JAR"] + cost(12, 1))
    assert cost(6, 13) == 0


def test_the_formulas_in_the_open_cells_are_the_kits(lesson):
    for chances in lesson["leads"].values():
        assert lesson["expected"](chances) == chances.mean
        assert lesson["variance"](chances) == chances.variance
