"""Estimates and their 95% intervals."""

from __future__ import annotations

from collections.abc import Iterable, Sized
from dataclasses import dataclass, field
from math import floor, inf, isfinite, log10, sqrt
from statistics import NormalDist
from typing import Any

Z = NormalDist().inv_cdf(0.975)

# Wilson's interval starts too high for 1, 2 or 3 hits. These Poisson bounds replace its near end
# (Brown, Cai and DasGupta, 2001).
_FEW_HITS = (0.0, 0.0512, 0.3553, 0.8176)


@dataclass(frozen=True, repr=False)
class Estimate:
    """A value found from `n` trials. In 95 runs of 100, the truth lies from `low` to `high`."""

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

        return estimate_of(values if isinstance(values, Sized) else list(values), "")

    def __float__(self) -> float:
        return self.value

    def __contains__(self, truth: float) -> bool:
        return self.low <= truth <= self.high

    def __format__(self, spec: str) -> str:
        return format(self.value, spec) if spec else str(self)

    def __str__(self) -> str:
        """With no more digits than the interval can bear."""
        scale, unit = (100, "%") if self.is_share else (1, "")
        width = (self.high - self.low) * scale
        if not width:
            return f"{self.value * scale:g}{unit}"
        places = max(0, 1 - floor(log10(width))) if isfinite(width) else 1
        value, low, high = (f"{x * scale:z.{places}f}" for x in (self.value, self.low, self.high))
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
