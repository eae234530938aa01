"""Decimals as a pupil means them: 0.1 + 0.2 is 0.3."""

from __future__ import annotations

import operator
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import isclose, isfinite
from numbers import Integral, Rational, Real
from typing import Any

from kit.rounding import half_up

_NOISE = 2e-15
"""Of a float that has been through a few sums."""


def is_number(value: object) -> bool:
    """Whether it is a finite number, of any type."""
    return isinstance(value, Rational) or (isinstance(value, Real | Decimal) and isfinite(value))


def exact(number: Any) -> Fraction:
    """The fraction that a number stands for: 1/10 for 0.1, and 1/3 for `1 / 3`."""
    if isinstance(number, ExactFloat):
        return number.exact
    if isinstance(number, Integral):
        return Fraction(int(number))
    if isinstance(number, Rational | Decimal):
        return Fraction(number)
    return _meant(float(str(number)))  # By way of text, NumPy's short floats gain no digits.


@lru_cache(maxsize=4096)
def _meant(number: float) -> Fraction:
    if number.is_integer():
        return Fraction(repr(number))
    if isclose(float(short := f"{number:.12g}"), number, rel_tol=_NOISE):
        return Fraction(short)
    simple = Fraction(number).limit_denominator(10**5)
    return simple if isclose(simple, number, rel_tol=_NOISE) else Fraction(repr(number))


def _sums(work: Callable[[Any, Any], Any]) -> tuple[Callable[..., Any], Callable[..., Any]]:
    def exactly(one: Any, other: Any) -> Any:
        if is_number(one) and is_number(other):
            return ExactFloat(work(exact(one), exact(other)))
        return work(*(float(x) if isinstance(x, ExactFloat) else x for x in (one, other)))

    return exactly, lambda self, other: exactly(other, self)


def _comparing(work: Callable[[Any, Any], Any]) -> Callable[..., Any]:
    def compare(self: ExactFloat, other: Any) -> Any:
        by_fraction = not isinstance(other, int | float) and isinstance(other, Fraction | Decimal)
        return work(self.exact if by_fraction else float(self), other)

    return compare


class ExactFloat(float):
    """A float that knows its fraction, and does its sums with that."""

    exact: Fraction

    def __new__(cls, number: Any) -> ExactFloat:
        fraction = number if type(number) is Fraction else exact(number)
        self = super().__new__(cls, fraction)
        self.exact = fraction
        return self

    __add__, __radd__ = _sums(operator.add)
    __sub__, __rsub__ = _sums(operator.sub)
    __mul__, __rmul__ = _sums(operator.mul)
    __truediv__, __rtruediv__ = _sums(operator.truediv)
    __floordiv__, __rfloordiv__ = _sums(operator.floordiv)
    __mod__, __rmod__ = _sums(operator.mod)
    __eq__, __ne__ = _comparing(operator.eq), _comparing(operator.ne)
    __lt__, __le__ = _comparing(operator.lt), _comparing(operator.le)
    __gt__, __ge__ = _comparing(operator.gt), _comparing(operator.ge)
    __hash__ = float.__hash__

    def __neg__(self) -> ExactFloat:
        return ExactFloat(-self.exact)

    def __abs__(self) -> ExactFloat:
        return ExactFloat(abs(self.exact))

    def __pow__(self, power: Any, modulo: None = None) -> Any:
        return ExactFloat(self.exact**power) if type(power) is int else float(self) ** power

    def __format__(self, spec: str) -> str:
        return format(half_up(self), spec) if spec else str(self)

    def as_integer_ratio(self) -> tuple[int, int]:
        return self.exact.as_integer_ratio()


def tidy(value: Any) -> Any:
    """A value with its floats made exact, so that rounding errors cannot split it in two."""
    if type(value) in (int, str, bool, ExactFloat):
        return value
    if type(value) is tuple:
        return tuple(map(tidy, value))
    if isinstance(value, Real) and not isinstance(value, Rational):
        return ExactFloat(value) if isfinite(value) else value
    return value.item() if type(value).__module__ == "numpy" and value.ndim == 0 else value


def plain(fraction: Fraction) -> int | ExactFloat:
    """As a number that prints as a decimal."""
    return fraction.numerator if fraction.denominator == 1 else ExactFloat(fraction)
