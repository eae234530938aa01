"""A chart's scales, and the round numbers along them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import ceil, floor, isfinite, log10

from kit.words import Text
from widgets.core.marks import Axis
from widgets.figures import count, figure

TICKS = 8
WHOLE_TICKS = 24
"""The browser leaves out those that do not fit."""


@dataclass(frozen=True)
class Scale:
    """With `names`, the places 0, 1, 2… have them. A `bare` one has no ticks."""

    low: float = 0
    high: float = 1
    label: Text | None = None
    percent: bool = False
    whole: bool = False
    log: bool = False
    grid: bool = False
    bare: bool = False
    names: Sequence[Text] = ()
    places: Sequence[float] = ()
    """Ticks of its own, instead of round numbers."""

    def covering(self, other: Scale) -> Scale:
        """Widened to take in `other`, if that measures the same thing."""
        alike = (self.percent, self.log, self.bare) == (other.percent, other.log, other.bare)
        if self.names or other.names or not alike:
            return self
        low, high = min(self.low, other.low), max(self.high, other.high)
        places = self.places if self.places == other.places else ()
        return replace(self, low=low, high=high, places=places, whole=self.whole and other.whole)

    def within(self, values: Iterable[float]) -> list[float]:
        """Cut off at the ends, and no finer than a screen can show."""
        low, high = sorted((self.low, self.high))
        places = 3 if self.log else 4 - floor(log10(high - low))
        return [round(min(max(value, low), high), places) for value in values]

    def axis(self) -> Axis:
        ticks = self._ticks()
        return {
            "low": self.low,
            "high": self.high,
            "label": self.label,
            "ticks": ticks,
            "texts": self.names or [self._written(tick) for tick in ticks],
            "log": self.log,
            "grid": self.grid,
            "named": bool(self.names),
        }

    def _ticks(self) -> Sequence[float]:
        if self.bare or self.names or self.places:
            return [*(self.places or range(len(self.names)))]
        if self.log:
            powers = range(ceil(log10(self.low)), floor(log10(self.high)) + 1)
            return [10.0**power for power in powers]
        span = self.high - self.low
        step = round_step(span / (WHOLE_TICKS if self.whole and not self.grid else TICKS))
        step = max(step, 1) if self.whole else step
        steps = range(ceil(self.low / step - 1e-9), floor(self.high / step + 1e-9) + 1)
        return [round(each * step, 1 - floor(log10(step))) for each in steps]

    def _written(self, tick: float) -> Text:
        if not self.percent and tick >= 1000 and tick % 1 == 0:
            return count(int(tick))
        places = 3 - floor(log10(self.high - self.low))
        return figure(tick if self.log else round(tick, places), percent=self.percent, digits=12)


def round_step(least: float) -> float:
    """The first of 1, 2, 5, 10, 20… or of their tenths that is at least this."""
    power = floor(log10(least))
    steps = (float(f"{lead}e{power}") for lead in (1, 2, 5, 10))
    return next(step for step in steps if step >= least * (1 - 1e-9))


def around(values: Iterable[float], margin: float = 0.06) -> tuple[float, float]:
    """The ends of a scale for these values. They are round, so small changes leave them be."""
    known = [value for value in values if isfinite(value)] or [0.0]
    low, high = min(known), max(known)
    spare = (high - low) * margin if high - low > abs(high) * 1e-9 else abs(high) / 10 or 1
    step = round_step((high - low + 2 * spare) / 12)
    return floor((low - spare) / step) * step, ceil((high + spare) / step) * step


def named(names: Sequence[Text], label: Text | None = None, *, downward: bool = False) -> Scale:
    ends = (-0.5, len(names) - 0.5)
    low, high = reversed(ends) if downward else ends
    return Scale(low, high, label, names=tuple(names))
