"""Estimates and their 95% intervals."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from math import floor, inf, isfinite, log10, sqrt
from statistics import NormalDist
from typing import Any

from kit.rounding import half_up

Z = NormalDist().inv_cdf(0.975)

# Wilson's interval starts too high for 1, 2 or 3 hits. These Poisson bounds replace its near end
# (Brown, Cai and DasGupta, 2001).
_FEW_HITS = (0.0, 0.0512, 0.3553, 0.8176)

_ENOUGH_TO_BOUND = 10
"""So many values all but surely have their long-run mean between their least and greatest."""


def _on_value(work: Callable[..., Any]) -> Callable[..., Any]:
    return lambda self, *others: work(self.value, *others)


def _both_ways(work: Callable[[Any, Any], Any]) -> tuple[Callable[..., Any], Callable[..., Any]]:
    return _on_value(work), _on_value(lambda value, other: work(other, value))


@dataclass(frozen=True, repr=False)
class Estimate:
    """A value found from `n` trials. In 95 runs of 100, the truth lies from `low` to `high`.

    In sums and comparisons it stands for its `value`, and the result has no interval.
    """

    value: float
    low: float
    high: float
    n: int
    assumes: str = field(default="", compare=False)
    is_share: bool = field(default=False, compare=False)

    @staticmethod
    def of(values: Iterable[Any]) -> Estimate:
        """The share of truths that are true, or the mean of numbers, from independent trials."""
        from kit.simulation.measures import estimate_of  # NumPy loads on first use

        return estimate_of(values, "")

    def __float__(self) -> float:
        return float(self.value)

    __lt__, __gt__ = _both_ways(operator.lt)
    __le__, __ge__ = _both_ways(operator.le)
    __add__, __radd__ = _both_ways(operator.add)
    __sub__, __rsub__ = _both_ways(operator.sub)
    __mul__, __rmul__ = _both_ways(operator.mul)
    __truediv__, __rtruediv__ = _both_ways(operator.truediv)
    __floordiv__, __rfloordiv__ = _both_ways(operator.floordiv)
    __mod__, __rmod__ = _both_ways(operator.mod)
    __pow__, __rpow__ = _both_ways(operator.pow)
    __neg__, __pos__, __abs__ = _on_value(operator.neg), _on_value(operator.pos), _on_value(abs)
    __int__, __round__ = _on_value(int), _on_value(round)

    def __contains__(self, truth: float) -> bool:
        return self.low <= truth <= self.high

    def __format__(self, spec: str) -> str:
        return format(half_up(self.value), spec) if spec else str(self)

    def __str__(self) -> str:
        """With no more digits than the interval can bear."""
        scale, unit = (100, "%") if self.is_share else (1, "")
        width = (self.high - self.low) * scale
        if not width:
            return f"{half_up(self.value * scale):g}{unit}"
        places = max(0, 1 - floor(log10(width))) if isfinite(width) else 1
        numbers = (self.value, self.low, self.high)
        value, low, high = (f"{half_up(x * scale):z.{places}f}" for x in numbers)
        return f"{value}{unit} ({low} to {high}{unit})"

    def __repr__(self) -> str:
        return f"{self}, from {self.n:,} trial{'' if self.n == 1 else 's'}"


def share(hits: float, n: int, assumes: str = "", *, worth: float | None = None) -> Estimate:
    """A proportion. Trials that are not independent are `worth` fewer than `n`."""
    value, trials = hits / n, worth or n
    low, high = _wilson_low(value, trials), 1 - _wilson_low(1 - value, trials)
    return Estimate(value, min(low, value), max(high, value), n, assumes, is_share=True)


def mean(
    value: float, spread: float, n: int, span: tuple[float, float], assumes: str = ""
) -> Estimate:
    """A mean. `spread` is the sum of squared distances from it; values lie within `span`.

    Student's interval is too short when large values are rare, and has no width if none came up.
    So each end is worked out as if one more trial had given that end of the span.
    """
    if n < 2:
        return Estimate(value, -inf, inf, n, assumes)
    ends = []
    for side, extreme in zip((-1, 1), span, strict=True):
        gap = extreme - value
        error = sqrt((spread + gap * gap * n / (n + 1)) / (n * (n + 1)))
        ends.append(value + gap / (n + 1) + side * _student(n - 1) * error)
    return Estimate(value, min(ends[0], value), max(ends[1], value), n, assumes)


def mean_of(counts: Mapping[float, int], assumes: str = "") -> Estimate:
    """The mean of values seen so many times each. No end of its interval is impossible."""
    n, least, most = sum(counts.values()), min(counts), max(counts)
    value = min(max(sum(each * times for each, times in counts.items()) / n, least), most)
    spread = sum((each - value) ** 2 * times for each, times in counts.items())
    found = mean(value, spread, n, (least, most), assumes)
    if least < most and (n >= _ENOUGH_TO_BOUND or least <= found.low <= found.high <= most):
        return replace(found, low=max(found.low, least), high=min(found.high, most))
    # Nothing shows yet how far other values may lie.
    return replace(found, low=0.0 if least >= 0 else -inf, high=inf)


def _wilson_low(value: float, n: float) -> float:
    middle = value + Z * Z / (2 * n)
    low = (middle - Z * sqrt(value * (1 - value) / n + (Z / (2 * n)) ** 2)) / (1 + Z * Z / n)
    hits = floor(value * n + 1e-6)
    return max(0.0, min(low, _FEW_HITS[hits] / n) if hits < len(_FEW_HITS) else low)


def _student(freedom: int) -> float:
    """Student's 97.5% point, by Fisher's expansion where that is close."""
    if freedom < 4:
        return (12.706, 4.303, 3.182)[freedom - 1]
    terms = ((Z**3 + Z) / 4, (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96)
    last = (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384
    return Z + (terms[0] + (terms[1] + last / freedom) / freedom) / freedom
