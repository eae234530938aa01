"""Exact answers, shown in words that a class can read."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from fractions import Fraction
from math import floor, log10
from numbers import Real
from typing import Any

from kit.display import Rows, Shown
from kit.errors import BadQuestion
from kit.rounding import half_up
from kit.words import _, quoted

LONGEST_SHOWN = 10**30
LONGEST_BAR = 20
MOST_ROWS = 100


class Chance(Fraction):
    """A `Fraction` that shows itself as `38962/97527 = 39.9%, about 2 in 5`."""

    __slots__ = ()

    @property
    def fraction(self) -> str:
        return written(self)

    @property
    def percent(self) -> str:
        """Never rounded to 0% or 100% unless it is."""
        nearest = min(self, 1 - self)
        if 0 < nearest < Fraction(1, 10**9):
            return "almost 0%" if nearest == self else "almost 100%"
        places = max(1, -floor(log10(nearest)) - 1) if nearest else 0
        return f"{self:.{places}%}"

    @property
    def in_words(self) -> str:
        if self in (0, 1):
            return "always" if self else "never"
        nearest = min(self, 1 - self)
        if nearest < Fraction(1, 10**15):
            return "almost never" if nearest == self else "almost always"
        if nearest < Fraction(1, 10):
            trials = round(half_up(1 / nearest))
            plain = Fraction(1, int(round(half_up(trials), 2 - len(str(trials)))))
            plain = plain if nearest == self else 1 - plain
        else:
            plain = self.limit_denominator(10)
        about = "" if plain == self else "about "
        return f"{about}{plain.numerator:,} in {plain.denominator:,}"

    def __repr__(self) -> str:
        return f"{self.fraction} = {self.percent}, {self.in_words}"

    __str__ = __repr__

    def __format__(self, spec: str) -> str:
        return format(half_up(self), spec) if spec else str(self)


class Distribution(Shown, dict[Any, Chance]):
    """The chance of each value, in order. A value that cannot come up has the chance 0."""

    def __init__(self, ways: Mapping[Hashable, int | Fraction] | None = None) -> None:
        ways = ways or {}
        total = sum(ways.values())
        super().__init__({value: Chance(ways[value], total) for value in _in_order(ways)})

    def __missing__(self, value: object) -> Chance:
        return Chance(0)

    @property
    def mean(self) -> Fraction:
        for value in self:
            if not isinstance(value, Real):
                raise BadQuestion(
                    _("There is no mean, since {value} is not a number.", value=quoted(value))
                )
        return sum((Fraction(value) * chance for value, chance in self.items()), Fraction(0))

    def __repr__(self) -> str:
        return str(self)

    def _sheet(self) -> tuple[str, Rows]:
        likeliest = max(self.values(), default=1)
        rows: list[tuple[object, ...]] = [
            (value, p.fraction, p.percent, p.in_words, "█" * round(LONGEST_BAR * p / likeliest))
            for value, p in list(self.items())[:MOST_ROWS]
        ]
        if len(self) > MOST_ROWS:
            rows.append(("…", f"and {len(self) - MOST_ROWS:,} more"))
        try:
            mean = self.mean
        except (ValueError, OverflowError):
            return "The chance of each value", rows
        return f"The chance of each value; the mean is {half_up(mean):.4g}", rows


def written(fraction: Fraction) -> str:
    if fraction.denominator > LONGEST_SHOWN:
        return "a long fraction"
    return Fraction.__str__(fraction)


def _in_order(values: Mapping[Any, object]) -> list[Any]:
    try:
        return sorted(values)
    except TypeError:  # such as numbers and a Queen
        numbers = sorted(value for value in values if isinstance(value, Real))
        return [*numbers, *sorted((v for v in values if not isinstance(v, Real)), key=repr)]
