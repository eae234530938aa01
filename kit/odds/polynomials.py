"""Totals of independent numbers. The ways to make each total are a polynomial's coefficients."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from math import gcd, lcm
from typing import Any

from kit.errors import BadQuestion
from kit.words import Phrase, _

MOST_STEPS = 20_000_000
"""Sums of small numbers: a few seconds' work."""
MOST_BITS = 200_000_000
"""In all the ways of one answer."""

_TOO_LARGE = _("That is too large to work out exactly. Take a sample instead.")


class TooMuchWork(BadQuestion):
    def __init__(self, phrase: Phrase = _TOO_LARGE) -> None:
        super().__init__(phrase)


def afford(steps: int, values: int, bits: int) -> None:
    """Refuse `steps` sums of numbers `bits` long, which end in so many fractions to reduce."""
    work = steps * (1 + bits // 2000) + values * (10 + (bits // 250) ** 2)
    if work > MOST_STEPS or values * bits > MOST_BITS:
        raise TooMuchWork


def on_a_grid(values: list[Any]) -> tuple[Any, Any, list[int]]:
    """The lowest, the widest step that reaches them all, and how many steps up each is."""
    low = min(values)
    unit = lcm(*(value.denominator for value in values))
    gaps = [int((value - low) * unit) for value in values]
    step = gcd(*gaps) or 1
    return low, step if unit == 1 else Fraction(step, unit), [gap // step for gap in gaps]


def added(one: Mapping[Any, int], other: Mapping[Any, int]) -> dict[Any, int]:
    """The ways to make each sum of one of each."""
    bits = sum(one.values()).bit_length() + sum(other.values()).bit_length()
    slow = 1 if all(type(value) is int for value in (*one, *other)) else 15  # fractions
    afford(len(one) * len(other) * slow, len(one) + len(other), bits)
    sums: dict[Any, int] = {}
    for a, ways in one.items():
        for b, more in other.items():
            sums[a + b] = sums.get(a + b, 0) + ways * more
    return sums


def repeated(ways: Mapping[Any, int], times: int) -> dict[Any, int]:
    """The ways to make each total of `times` independent copies."""
    low, step, places = on_a_grid(list(ways))
    common = gcd(*ways.values())
    terms = dict(zip(places, (each // common for each in ways.values()), strict=True))
    if max(places) > 50 * len(places):  # Few of the grid's totals can come up.
        totals = {0: 1}
        for _copy in range(times):
            afford(len(totals) * len(terms) * times, 0, 0)
            totals = added(totals, terms)
    else:
        totals = dict(enumerate(_power(terms, times)))
    return {low * times + step * place: each for place, each in totals.items() if each}


def _power(terms: dict[int, int], times: int) -> list[int]:
    """Each coefficient from those before it, by J. C. P. Miller's recurrence."""
    size = max(terms) * times + 1
    afford(size * len(terms), size, times * (sum(terms.values()) - 1).bit_length())
    rest = sorted(terms.items())[1:]
    found = [terms[0] ** times]
    for k in range(1, size):
        total = sum([((times + 1) * j - k) * ways * found[k - j] for j, ways in rest if j <= k])
        found.append(total // (k * terms[0]))
    return found
