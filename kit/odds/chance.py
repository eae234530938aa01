"""An exact chance, shown in words that a class can read."""

from __future__ import annotations

from fractions import Fraction
from math import floor, log10

from kit.errors import BadQuestion
from kit.odds.decimals import exact, is_number
from kit.rounding import half_up
from kit.words import Text, _, quoted

LONGEST_SHOWN = 10**30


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
            trials = half_up(1 / nearest)
            plain = Fraction(1, int(round(trials, 1 - floor(log10(trials)))))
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


class Amount(Fraction):
    """A `Fraction` that takes a format, such as `.2f`, on Python 3.11 too."""

    __slots__ = ()

    def __repr__(self) -> str:
        return repr(Fraction(self))

    def __format__(self, spec: str) -> str:
        return format(half_up(self), spec) if spec else str(self)


def written(fraction: Fraction) -> str:
    if fraction.denominator > LONGEST_SHOWN:
        return "a long fraction"
    return Fraction.__str__(fraction)


def read_chance(what: Text, value: object) -> Fraction:
    if isinstance(value, bool) or not is_number(value) or not 0 <= exact(value) <= 1:
        raise BadQuestion(
            _("{what} must be a number from 0 to 1, not {value}.", what=what, value=quoted(value))
        )
    return exact(value)
