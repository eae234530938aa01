"""Tests of a hypothesis: p-values, and the chi-square statistic."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import floor, sqrt
from typing import Any

from kit import checks
from kit.curves import chi_square_tail
from kit.deck import Deck
from kit.errors import BadQuestion
from kit.estimate import Estimate
from kit.odds.answers import Chance, Distribution, binomial
from kit.odds.chance import read_chance
from kit.odds.data import Data
from kit.odds.decimals import ExactFloat
from kit.odds.spread import Spread
from kit.rounding import half_up
from kit.words import _, quoted

MOST_TRIALS = 10**9
MOST_EXACT_BITS = 3000
FEWEST_EXPECTED = 5

_SIDES = {
    "greater": "one-sided: {hits} or more",
    "less": "one-sided: {hits} or fewer",
    "two-sided": "two-sided: every count that is no likelier than {hits}",
    "doubled": "two-sided: twice the smaller tail at {hits}",
}


class PValue(float):
    """A float that says, as it prints, what it is the chance of."""

    says: str

    def __new__(cls, value: Any, says: str = "") -> PValue:
        self = super().__new__(cls, value)
        self.says = says
        return self

    def __repr__(self) -> str:
        shown = f"= {self:.4g}" if self else "< 1e-300"
        return f"p {shown} ({self.says})"

    def __format__(self, spec: str) -> str:
        return format(half_up(self), spec) if spec else repr(self)


def binomial_test(hits: int, n: int, p: Any = 0.5, alternative: str = "two-sided") -> PValue:
    """The exact p-value of so many hits in `n` trials, if each had the chance `p`."""
    n = checks.whole(_("The number of trials"), n, 1, MOST_TRIALS)
    hits, chance = checks.whole("“hits”", hits, 0, n), read_chance("“p”", p)
    checks.choice("“alternative”", alternative, list(_SIDES))
    is_exact = n * (chance.denominator - 1).bit_length() <= MOST_EXACT_BITS
    ways = binomial(n, chance)._ways() if is_exact else _binomial_floats(n, chance)
    seen = ways.get(hits, 0) if is_exact else ways.get(hits, 0) * (1 + 1e-9)  # Ties must stay ties.
    above = sum(each for count, each in ways.items() if count >= hits)
    below = sum(each for count, each in ways.items() if count <= hits)
    found = {
        "greater": above,
        "less": below,
        "two-sided": sum(each for each in ways.values() if each <= seen),
        "doubled": 2 * min(above, below),
    }[alternative]
    says = _SIDES[alternative].format(hits=f"{hits:,}")
    return PValue(min(1, found / sum(ways.values())), f"{says}, in {n:,} trials")


def _binomial_floats(n: int, p: Fraction) -> dict[int, float]:
    """Weights outwards from the likeliest count, for as far as a float can tell them from 0."""
    peak, odds = floor((n + 1) * p), float(p / (1 - p))
    reach = int(40 * sqrt(n * p * (1 - p))) + 400
    ways = {peak: 1.0}
    for count in range(peak, min(n, peak + reach)):
        ways[count + 1] = ways[count] * odds * (n - count) / (count + 1)
    for count in range(peak, max(0, peak - reach), -1):
        ways[count - 1] = ways[count] / odds * count / (n - count + 1)
    return ways


def p_value(observed: Any, null: Any, alternative: str = "greater") -> Any:
    """The chance of a statistic at least as extreme as `observed`, if the hypothesis holds.

    `null` is that statistic under the hypothesis: simulated values, which give an `Estimate`, or
    a distribution. The two-sided p-value is twice the smaller tail.
    """
    checks.choice("“alternative”", alternative, list(_SIDES))
    null = null if hasattr(null, "at_least") else Data(null)
    above, below = null.at_least(observed), null.at_most(observed)
    if alternative in ("greater", "less"):
        return above if alternative == "greater" else below
    tail = min(above, below, key=float)
    if isinstance(tail, Estimate):
        value, low, high = (min(1.0, 2 * each) for each in (tail.value, tail.low, tail.high))
        return Estimate(value, low, high, tail.n, tail.assumes, is_share=True)
    return Chance(min(Fraction(1), 2 * tail)) if isinstance(tail, Chance) else min(1.0, 2 * tail)


def chi_square(seen: Any, expected: Any) -> float:
    """The sum of (observed − expected)² / expected, over every kind of card that is expected.

    `seen` lists cards, or counts them in a dict or a `Data`. `expected` is a deck, a distribution
    or a dict of weights.
    """
    return _chi_square(*_counts_and_ways(seen, expected))


def chi_square_test(seen: Any, expected: Any) -> PValue:
    """The p-value from the chi-square curve, for cards drawn independently."""
    counts, ways = _counts_and_ways(seen, expected)
    statistic, freedom = _chi_square(counts, ways), len(ways) - 1
    says = f"chi-square {half_up(statistic):.4g}, {freedom} degree{'s' * (freedom != 1)} of freedom"
    if sum(counts.values()) * min(ways.values()) < FEWEST_EXPECTED * sum(ways.values()):
        says += f"; rough, since an expected count is under {FEWEST_EXPECTED}"
    return PValue(chi_square_tail(float(statistic), freedom), says)


def _chi_square(counts: Mapping[Any, int], ways: Mapping[Any, int]) -> float:
    """Exactly, so that a simulated statistic which ties with the observed one counts."""
    n, squares = sum(counts.values()), Counter[int]()
    for card, times in counts.items():
        squares[ways[card]] += times * times
    over = sum(Fraction(square, weight) for weight, square in squares.items())
    return ExactFloat(over * Fraction(sum(ways.values()), n) - n)


def _counts_and_ways(seen: Any, expected: Any) -> tuple[Mapping[Any, int], Mapping[Any, int]]:
    if isinstance(expected, Deck):
        ways = expected.counts
    else:
        ways = (expected if isinstance(expected, Spread) else Distribution(expected))._ways()
    counts = Counter(seen) if isinstance(seen, tuple) and seen else Data(seen).counts
    for card in counts:
        if card not in ways:
            raise BadQuestion(
                _(
                    "{value} was seen, but is not among the expected cards. List the cards seen, "
                    "or give their counts as in {example}.",
                    value=quoted(card),
                    example="{1: 8, 2: 12}",
                )
            )
    return counts, ways
