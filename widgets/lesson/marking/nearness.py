"""How near a typed number must come to an answer."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import floor, log10
from numbers import Rational
from typing import Any

from kit.estimate import Estimate
from widgets.lesson.marking.numbers import Rounded
from widgets.lesson.marking.working import Worked

FLOAT_NOISE = 1e-12


def is_rough(value: object) -> bool:
    """Whether it was worked out from rounded figures."""
    return isinstance(value, Worked) and value.is_rough


@dataclass(frozen=True)
class Target:
    """An answer, right or wrong, that entries are held against."""

    number: Any
    is_chance: bool
    within: float | None

    def is_hit(self, value: Any, *, roughly: bool) -> bool:
        """A fraction must equal it and a decimal be its rounding, unless `roughly` will do."""
        if self.within is not None:
            return self._gap(value) <= self.within + 1e-9
        if self.equals(value) or (isinstance(value, Rounded) and self._is_precise(value)):
            return True
        if roughly or isinstance(self.number, Estimate):
            return self.is_near(value)
        if is_rough(value):
            return self._gap(value) <= self._leeway / 2
        if self.is_wieldy:
            return False
        # Nobody can write it out, so it is worked out from figures that are rounded themselves.
        return self._gap(value) <= self._leeway / (5 if isinstance(value, Rounded) else 1)

    def equals(self, value: Any) -> bool:
        whole = self.exact.denominator == 1 and isinstance(value, Rational)
        return self._gap(value) <= (0 if whole else FLOAT_NOISE * abs(self.exact))

    def is_near(self, value: Any) -> bool:
        return self._gap(value) <= self._leeway * (1 + 1e-9)

    def is_shortened_to(self, value: Any) -> bool:
        """Whether it is rounded or cut off to that, however coarsely."""
        if self.within is not None or not isinstance(value, Rounded):
            return False
        telling = value.digits != 0 and not (self.is_chance and value.digits == 1)
        return telling and value.digits in self._shortened(value.step)

    @cached_property
    def exact(self) -> Fraction:
        """A float is taken for the short fraction that it stands for, if there is one."""
        if isinstance(self.number, Rational):
            return Fraction(self.number)
        number = Fraction(float(self.number))
        short = number.limit_denominator(10_000)
        return short if abs(short - number) <= FLOAT_NOISE * abs(number) else number

    @property
    def is_wieldy(self) -> bool:
        """Whether it is a fraction that a pupil could write, such as 153/266 or 1/1770."""
        top, bottom = self.exact.as_integer_ratio()
        short = bottom <= 1000 or (abs(top) < 100 and bottom <= 10_000)
        return short and not isinstance(self.number, Estimate)

    def _gap(self, value: Any) -> Fraction:
        return abs(Fraction(value if isinstance(value, Rational) else float(value)) - self.exact)

    @property
    def _leeway(self) -> float:
        """Enough for a whole percentage, or for two digits; a whole number must be exact."""
        size, number = abs(float(self.exact)), self.number
        doubt = (number.high - number.low) / 2 if isinstance(number, Estimate) else 0
        if self.is_chance:
            return min(0.005, size / 10, abs(1 - size) / 2) + doubt
        return doubt + (0 if size.is_integer() else min(size / 20, 0.05))

    def _is_precise(self, value: Rounded) -> bool:
        size = abs(self.exact)
        if not float(size) or size.denominator == 1:
            return value.digits == self.exact
        if self.is_shortened_to(value) and self.is_near(value.digits):
            return True
        if self.is_chance and self._gap(value.digits) >= abs(1 - size):  # 99.9% is not 99%, or 100%
            return False
        # Two digits that matter, and a decimal place unless there are three.
        places = 0 if size >= 100 else max(1, 1 - floor(log10(size)))
        return value.digits in self._shortened(min(value.step, Fraction(1, 10**places)))

    def _shortened(self, step: Fraction) -> list[Fraction]:
        """Cut off, and rounded. A half rounds up, as pupils are taught."""
        steps, sign = abs(self.exact) / step, -1 if self.exact < 0 else 1
        return [sign * step * floor(steps + more) for more in (0, Fraction(1, 2))]
