"""What `Explore` shows of a function's result: a figure, a curve or a chart."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import isfinite
from numbers import Real
from typing import Any

from kit.errors import BadQuestion
from kit.estimate import Estimate
from kit.odds.answers import Distribution
from kit.odds.chance import Chance
from kit.words import Phrase, Text, _, quoted
from widgets import charts
from widgets.charts.chart import Chart
from widgets.charts.telling import valued
from widgets.figures import figure, interval
from widgets.lesson.pieces.exhibits import Cards, mean_told
from widgets.lesson.pieces.faces import name_of
from widgets.lesson.pieces.sliders import Slider

LONGEST_FRACTION = 10**6


@dataclass(frozen=True)
class Reading:
    """A `number`, a `chart` or `cards`, with any `words` about it; or else the `trouble`."""

    number: Real | Estimate | None = None
    chart: Chart | None = None
    cards: Cards | None = None
    words: Text | None = None
    trouble: Text | None = None

    @staticmethod
    def of(result: object, quantity: str) -> Reading:
        if isinstance(result, Chart):
            return Reading(chart=result)
        if isinstance(result, Cards):
            return Reading(cards=replace(result, label=""), words=result.label or None)
        if isinstance(result, Mapping):
            mean = mean_told(result) if isinstance(result, Distribution) else None
            return Reading(chart=charts.distribution(result, quantity), words=mean)
        if isinstance(result, bool | str):
            return Reading(words=name_of(result))
        if isinstance(result, Real | Estimate) and isfinite(result):
            return Reading(number=result)
        raise BadQuestion(
            _(
                "The function must give a chance, a number, a distribution or a chart, "
                "not {value}.",
                value=quoted(result),
            )
        )

    @property
    def may_be_chance(self) -> bool:
        number = self.number
        if isinstance(number, Estimate):
            return number.is_share
        return number is None or 0 <= float(number) <= 1

    @property
    def looks_like_chance(self) -> bool:
        """A bare 0 or 1 could as well be a count."""
        return self.number is not None and (
            isinstance(self.number, Chance | Estimate) or 0 < float(self.number) < 1
        )

    def told(self, name: Text, *, percent: bool) -> Text | None:
        number = self.number
        if number is None:
            return self.trouble or self.words
        if isinstance(number, Estimate):
            return valued(name, Phrase("**{x}**", {"x": interval(number)}))
        rounded = figure(float(number), percent=percent, digits=3 if percent else 4)
        shown = Phrase("**{x}**", {"x": rounded})
        if isinstance(number, Fraction) and 1 < number.denominator < LONGEST_FRACTION:
            shown = Phrase("{x} ({exact})", {"x": shown, "exact": name_of(number)})
        return valued(name, shown)


def curve(
    slider: Slider,
    numbers: Mapping[Any, float | None],
    at: object,
    name: Text,
    reach: Sequence[float],
    *,
    percent: bool,
) -> Chart:
    """With room for the whole slider, and for numbers over this `reach`."""
    values = slider.values
    ends = (values[0], values[-1]) if isinstance(values, range) else (min(values), max(values))
    room = charts.line(dict(zip(ends, reach, strict=True)), percent=percent)
    return charts.line(numbers, slider.label, name, percent=percent, at=at).held(room)
