"""Estimates and their intervals."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from math import floor, hypot, inf, isfinite, log2, log10, sqrt
from typing import Any, ClassVar

from kit import checks, intervals
from kit.curves import as_float, inner_share, t_point, z_point
from kit.errors import BadQuestion
from kit.intervals import USUAL, Ends
from kit.rounding import half_up
from kit.words import _, quoted

_ENOUGH_TO_BOUND = 10

Safe = Callable[[float], Ends]


@dataclass(frozen=True)
class Basis:
    """What it takes to work out another interval for an estimate."""

    safe: Safe
    """Our own interval, for a confidence level."""
    error: float
    freedom: float | None = None
    """Degrees of freedom, which only a mean has."""
    confidence: float = USUAL
    method: str = ""


def _on_value(work: Callable[..., Any]) -> Callable[..., Any]:
    return lambda self, *others: work(self.value, *others)


def _both_ways(work: Callable[[Any, Any], Any]) -> tuple[Callable[..., Any], Callable[..., Any]]:
    return _on_value(work), _on_value(lambda value, other: work(other, value))


@dataclass(frozen=True, repr=False)
class Estimate:
    """A value found from `n` trials. In 95 runs of 100, the truth lies from `low` to `high`,
    unless another `confidence` was chosen.

    In sums and comparisons it stands for its `value`, and the result has no interval.
    """

    value: float
    low: float
    high: float
    n: int
    assumes: str = field(default="", compare=False)
    is_share: bool = field(default=False, compare=False)

    # No field, so that what is stored of an estimate stays plain numbers.
    _basis: ClassVar[Basis | None] = None

    @staticmethod
    def of(values: Iterable[Any]) -> Estimate:
        """The share of truths that are true, or the mean of numbers, from independent trials."""
        from kit.simulation.measures import estimate_of  # NumPy loads on first use

        return estimate_of(values, "")

    @staticmethod
    def of_share(hits: int, n: int) -> Estimate:
        """From the number of hits in `n` independent trials."""
        n = checks.whole(_("The number of trials"), n, 1, 10**18)
        return share(checks.whole("“hits”", hits, 0, n), n)

    @staticmethod
    def of_mean(mean: Any, sd: Any, n: int) -> Estimate:
        """From a sample's mean, standard deviation and size alone, so with the t interval."""
        n, value = checks.whole(_("The number of trials"), n, 2, 10**18), as_float(mean)
        if not (isfinite(value) and 0 <= (error := as_float(sd) / sqrt(n)) < inf):
            raise BadQuestion(_("That needs a mean, and a standard deviation of 0 or more."))
        safe = partial(_around, value, error, partial(t_point, freedom=n - 1))
        return Estimate(value, value, value, n)._resting_on(Basis(safe, error, n - 1))

    @property
    def confidence(self) -> float:
        return self._basis.confidence if self._basis else USUAL

    @property
    def standard_error(self) -> float:
        """√(p(1 − p) / n) for a share, and s / √n for a mean."""
        return self._rests_on().error

    @property
    def margin(self) -> float:
        """The margin of error: half the interval's width."""
        return (self.high - self.low) / 2

    def interval(self, confidence: float = USUAL) -> Estimate:
        """The same estimate with our own interval, at that confidence level."""
        return self._resting_on(replace(self._rests_on(), confidence=_level(confidence), method=""))

    def z_interval(self, confidence: float = USUAL) -> Estimate:
        """With the textbook's normal interval, value ± z × standard error: Wald's, for a share."""
        return self._plainly("z", z_point, confidence)

    def t_interval(self, confidence: float = USUAL) -> Estimate:
        """With Student's interval for a mean, value ± t × standard error."""
        if (freedom := self._rests_on().freedom) is None:
            raise BadQuestion(_("The t interval is for a mean. For a share, use z_interval()."))
        return self._plainly("t", partial(t_point, freedom=freedom), confidence)

    def within(self, least: float, most: float, *, is_share: bool = False) -> Estimate:
        """For a figure that cannot lie outside those bounds."""
        basis = self._rests_on()
        basis = replace(basis, safe=partial(_clipped, basis.safe, least, most))
        return replace(self, is_share=is_share or self.is_share)._resting_on(basis)

    def _plainly(self, method: str, point: Callable[[float], float], level: float) -> Estimate:
        basis = replace(self._rests_on(), confidence=_level(level), method=method)
        return self._resting_on(basis, _around(self.value, basis.error, point, basis.confidence))

    def _rests_on(self) -> Basis:
        if self._basis is None:
            raise BadQuestion(
                _("This estimate does not know its trials. Make one with Estimate.of(values).")
            )
        return self._basis

    def _resting_on(self, basis: Basis, ends: Ends | None = None) -> Estimate:
        low, high = ends or basis.safe(basis.confidence)
        value = self.value
        found = Estimate(
            value, min(low, value), max(high, value), self.n, self.assumes, self.is_share
        )
        vars(found)["_basis"] = basis
        return found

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
        digits = 2 if self._basis and self._basis.method else 1  # One more, to check a formula by.
        places = max(0, digits - floor(log10(width))) if isfinite(width) else 1
        numbers = (self.value, self.low, self.high)
        value, low, high = (f"{half_up(x * scale):z.{places}f}" for x in numbers)
        return f"{value}{unit} ({low} to {high}{unit})"

    def __repr__(self) -> str:
        text = f"{self}, from {self.n:,} trial{'' if self.n == 1 else 's'}"
        method = f" {self._basis.method}".rstrip() if self._basis else ""
        if method or self.confidence != USUAL:
            text += f"; {self.confidence * 100:.10g}%{method} interval"
        return text


def share(hits: float, n: int, assumes: str = "", *, worth: float | None = None) -> Estimate:
    """A proportion. Trials that are not independent are `worth` fewer than `n`."""
    value, trials = hits / n, worth or n
    error = sqrt(max(0.0, value * (1 - value)) / trials)
    basis = Basis(partial(intervals.of_share, value, trials), error)
    return Estimate(value, value, value, n, assumes, is_share=True)._resting_on(basis)


def mean(
    value: float, spread: float, n: int, span: tuple[float, float], assumes: str = ""
) -> Estimate:
    """A mean. `spread` is the sum of squared distances from it; values lie within `span`."""
    error = sqrt(spread / (n * (n - 1))) if n > 1 else inf
    basis = Basis(partial(intervals.of_mean, value, spread, n, span), error, n - 1)
    return Estimate(value, value, value, n, assumes)._resting_on(basis)


def mean_of(counts: Mapping[float, int], assumes: str = "") -> Estimate:
    """The mean of values seen so many times each. No end of its interval is impossible."""
    n, least, most = sum(counts.values()), min(counts), max(counts)
    value = min(max(sum(each * times for each, times in counts.items()) / n, least), most)
    spread = sum((each - value) ** 2 * times for each, times in counts.items())
    found = mean(value, spread, n, (least, most), assumes)
    basis = found._rests_on()
    return found._resting_on(replace(basis, safe=partial(_as_seen, basis.safe, least, most, n)))


def difference(one: Estimate, other: Estimate) -> Estimate:
    """The first less the second, for estimates from separate trials.

    Its `z_interval` is the two-sample one, and its `t_interval` is Welch's.
    """
    for each in (one, other):
        if not isinstance(each, Estimate):
            raise BadQuestion(_("That needs two estimates, not {value}.", value=quoted(each)))
    bases = one._rests_on(), other._rests_on()
    error, freedom = hypot(bases[0].error, bases[1].error), None
    if bases[0].freedom is not None and bases[1].freedom is not None:
        freedom = min(bases[0].freedom, bases[1].freedom)
        if 0 < error < inf:
            freedom = 1 / sum((each.error / error) ** 4 / (each.freedom or inf) for each in bases)
    value, is_share = one.value - other.value, one.is_share and other.is_share
    found = Estimate(value, value, value, one.n + other.n, "The two are independent.", is_share)
    basis = Basis(partial(_apart, one, other), error, freedom)
    return found._resting_on(basis).interval(max(one.confidence, other.confidence))


def _apart(one: Estimate, other: Estimate, confidence: float) -> Ends:
    """Newcombe's rule: each end from the two intervals' own reach on that side."""
    a, b = one.interval(confidence), other.interval(confidence)
    gap = a.value - b.value
    return (
        gap - hypot(a.value - a.low, b.high - b.value),
        gap + hypot(a.high - a.value, b.value - b.low),
    )


def _as_seen(safe: Safe, least: float, most: float, n: int, confidence: float) -> Ends:
    low, high = safe(confidence)
    # So many values all but surely have their long-run mean between their least and greatest.
    enough = n >= _ENOUGH_TO_BOUND + max(0, log2((1 - USUAL) / (1 - confidence)))
    if least < most and (enough or least <= low <= high <= most):
        return max(low, least), min(high, most)
    return 0.0 if least >= 0 else -inf, inf  # Nothing shows yet how far other values may lie.


def _clipped(safe: Safe, least: float, most: float, confidence: float) -> Ends:
    low, high = safe(confidence)
    return max(low, least), min(high, most)


def _around(value: float, error: float, point: Callable[[float], float], confidence: float) -> Ends:
    margin = point(confidence) * error if error < inf else inf
    return value - margin, value + margin


def _level(confidence: Any) -> float:
    return inner_share(_("The confidence level"), confidence)
