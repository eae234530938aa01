"""The textbook's curves: normal, Student's t and chi-square."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import erfc, exp, fsum, inf, isfinite, lgamma, log, log1p, sqrt
from statistics import NormalDist
from typing import Any

from kit.errors import BadQuestion
from kit.rounding import half_up
from kit.words import _, quoted


@dataclass(frozen=True, repr=False)
class Normal:
    """The normal curve, with the words of a distribution. Its chances are floats."""

    mean: float
    sd: float

    @property
    def variance(self) -> float:
        return self.sd**2

    @property
    def median(self) -> float:
        return self.mean

    def z(self, value: Any) -> float:
        """How many standard deviations above the mean it lies."""
        return (as_float(value) - self.mean) / self.sd

    def density(self, value: Any) -> float:
        return NormalDist().pdf(self.z(value)) / self.sd

    def at_most(self, value: Any) -> float:
        return erfc(-self.z(value) / sqrt(2)) / 2  # NormalDist's `cdf` loses the far tails.

    def at_least(self, value: Any) -> float:
        return erfc(self.z(value) / sqrt(2)) / 2

    def between(self, low: Any, high: Any) -> float:
        if self.z(low) > 0:
            return max(0.0, self.at_least(low) - self.at_least(high))
        return max(0.0, self.at_most(high) - self.at_most(low))

    def quantile(self, share: Any) -> float:
        """The value that has this share below it."""
        return NormalDist(self.mean, self.sd).inv_cdf(inner_share(_("The quantile"), share))

    def __repr__(self) -> str:
        mean, sd = half_up(self.mean), half_up(self.sd)
        return f"The normal curve with mean {mean:.6g} and standard deviation {sd:.4g}"


def normal(mean: Any = 0, sd: Any = 1) -> Normal:
    centre, spread = as_float(mean), as_float(sd)
    if not (isfinite(centre) and 0 < spread < inf):
        raise BadQuestion(_("A normal curve needs a mean, and a standard deviation above 0."))
    return Normal(centre, spread)


def as_float(value: Any) -> float:
    if not hasattr(value, "__float__") or (number := float(value)) != number:
        raise BadQuestion(_("{value} is not a number.", value=quoted(value)))
    return number


def inner_share(what: object, value: Any) -> float:
    if not hasattr(value, "__float__") or not 0 < float(value) < 1:
        raise BadQuestion(
            _(
                "{what} must lie between 0 and 1, as 0.95 does, not {value}.",
                what=what,
                value=quoted(value),
            )
        )
    return float(value)


@lru_cache(maxsize=64)
def z_point(confidence: float) -> float:
    """The normal curve has that share within so many standard deviations of its mean."""
    return NormalDist().inv_cdf((1 + confidence) / 2)


@lru_cache(maxsize=1024)
def t_point(confidence: float, freedom: float) -> float:
    """The same for Student's t, whose degrees of freedom need not be whole."""
    if freedom > 10**5:  # Fisher's expansion is then closer than `lgamma` is.
        z = z_point(confidence)
        return z + (z**3 + z) / (4 * freedom)
    return reached(lambda t: _t_tails(t, freedom), 1 - confidence)


def chi_square_tail(statistic: float, freedom: int) -> float:
    """The chance of at least this much. For whole degrees of freedom it is a finite series."""
    if statistic <= 0:
        return 1.0
    half, odd = statistic / 2, freedom % 2
    powers = (k + odd / 2 for k in range(freedom // 2))
    terms = fsum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, terms + odd * erfc(sqrt(half)))


def reached(falling: Callable[[float], float], level: float) -> float:
    """Where, above 0, a falling function comes down to that level."""
    low, high = 0.0, 1.0
    while falling(high) > level:
        low, high = high, 2 * high
    for _step in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if falling(middle) > level else (low, middle)
    return high


def _t_tails(t: float, freedom: float) -> float:
    """Both tails together: the incomplete beta function at freedom / (freedom + t²)."""
    a, b, ratio = freedom / 2, 0.5, t * t / freedom
    x, rest = 1 / (1 + ratio), ratio / (1 + ratio)
    front = exp(lgamma(a + b) - lgamma(a) - lgamma(b) - a * log1p(ratio) + b * log(rest))
    if x < (a + 1) / (a + b + 2):
        return front / (a * _continued(a, b, x))
    return 1 - front / (b * _continued(b, a, rest))


def _continued(a: float, b: float, x: float) -> float:
    """The incomplete beta function's continued fraction, from its far end."""
    value = 1.0
    for m in reversed(range(30 + 3 * int(sqrt(max(a, b))))):
        even = (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2))
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        value = 1 + odd / (1 + even / value)
    return value
