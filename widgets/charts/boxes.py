"""Box plots."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from kit import checks
from kit.errors import BadQuestion
from kit.odds.answers import Distribution
from kit.odds.data import Data
from kit.odds.spread import Spread
from kit.words import Phrase, Text, _, sentences
from widgets.charts import plot, reading
from widgets.charts.chart import Chart
from widgets.charts.plot import Plot, tip, upright
from widgets.charts.references import References
from widgets.charts.scales import Scale, around, named
from widgets.charts.telling import about, joined, listed, name_of, valued
from widgets.figures import figure

MOST_BOXES = 12
MOST_DIFFERENT = 50_000
MOST_OUTLIERS = 50
FENCE = 1.5
HALF = 0.28
"""Of a box's thickness, in rows."""


def box_plot(
    values: Any,
    label: Text = "",
    *,
    outliers: bool = False,
    percent: bool = False,
    exact: float | None = None,
    guess: float | None = None,
    mark: float | None = None,
    mark_name: Text | None = None,
) -> Chart:
    """A box for numbers or their distribution, or one for each of `{name: numbers}`.

    The quartiles are those of `Data` and `Distribution`. Whiskers reach the least and the greatest
    value. With `outliers`, values over 1.5 box lengths from the box are dots instead.
    """
    several = hasattr(values, "items") and all(isinstance(v, Iterable) for _n, v in values.items())
    given = reading.by_name("“values”", values, MOST_BOXES) if several else {"": values}
    names, boxes = [*map(name_of, given)], [_Box.of(each, outliers) for each in given.values()]
    lines = References.of(exact=exact, guess=guess, mark=mark, mark_name=mark_name, percent=percent)
    whiskers = list[tuple[float, ...]]()
    bodies, medians, dots, tips, told = [], [], [], [], []
    for row, (name, box) in enumerate(zip(names, boxes, strict=True)):
        low, first, median, third, high = box.five
        whiskers += [(low, row, first, row), (third, row, high, row)]
        whiskers += [(x, row - HALF / 2, x, row + HALF / 2) for x in (low, high) if x < inf]
        bodies.append((first, row - HALF, third, row + HALF))
        medians.append((median, row - HALF, median, row + HALF))
        dots += [(x, row) for x in box.outliers]
        points = box.points(percent=percent)
        tips += [tip(x, row, joined([name, text]) if name else text) for x, text in points]
        said = listed([text for _x, text in points])
        told.append(valued(name, said) if name else said)
    reach = [*lines.places, *(x for box in boxes for x in (*box.five, *box.ends))]
    low, high = around(reach)
    low = max(low, -0.02 * high) if min(reach) >= 0 else low
    marks = [
        plot.mark("rule", "range", whiskers),
        plot.mark("bars", "box", bodies, _("middle half")),
        plot.mark("rule", "fifth", medians, _("median")),
        plot.mark("dots", "found", dots, _("outlier")),
        *lines.marks(upright),
    ]
    y = named(names, downward=True)
    drawn = Plot(
        Scale(low, high, label or _("value"), percent, grid=True),
        y if several else replace(y, names=(), bare=True),
        marks,
        tips,
        near="both",
        heights=(6 + 1.6 * len(boxes), 6 + 3.2 * len(boxes)),
    )
    text = sentences(_("A box plot."), about(label), *told, lines.text)
    return Chart(drawn, text, min(6.0, 1.6 + 0.7 * len(boxes)))


@dataclass(frozen=True)
class _Box:
    five: tuple[float, ...]
    """The whiskers' ends, with the quartiles between them."""
    ends: tuple[float, float]
    outliers: list[float]
    fenced: tuple[bool, bool]
    """Whether each whisker stops short of its end."""

    @staticmethod
    def of(given: Any, outliers: bool) -> _Box:
        if not isinstance(given, Mapping):
            given = checks.listed("“values”", given, reading.MOST_VALUES)
        amounts = reading.numbers_of("“values”", given)
        if len(amounts) > MOST_DIFFERENT:
            raise BadQuestion(checks.too_long("“values”", MOST_DIFFERENT))
        spread: Spread[Any] = given
        if not isinstance(given, Spread):
            counted = all(amount % 1 == 0 for amount in amounts.values())
            spread = (
                Data({v: int(n) for v, n in amounts.items()}) if counted else Distribution(given)
            )
        first, median, third = map(float, spread.quartiles)
        seen = [value for value, amount in amounts.items() if amount]
        reach = FENCE * (third - first) * (1 + 1e-12) if outliers else inf
        inside = [value for value in seen if first - reach <= value <= third + reach]
        endless = bool(getattr(spread, "tail", 0))
        low, high = (
            min([first, *inside]),
            inf if endless and not outliers else max([third, *inside]),
        )
        beyond = [value for value in seen if not low <= value <= high]
        if len(beyond) > MOST_OUTLIERS:  # More would only cover one another.
            beyond = [*beyond[: -1 : len(beyond) // MOST_OUTLIERS + 1], beyond[-1]]
        fenced = low > seen[0], high < seen[-1]
        return _Box((low, first, median, third, high), (seen[0], seen[-1]), beyond, fenced)

    def points(self, *, percent: bool) -> list[tuple[float, Phrase]]:
        """Each place that has a name, from the left."""
        names = [
            _("whisker's end") if self.fenced[0] else _("least"),
            _("lower quartile"),
            _("median"),
            _("upper quartile"),
            _("whisker's end") if self.fenced[1] else _("greatest"),
        ]
        found = [*zip(self.five, names, strict=True), *((x, _("outlier")) for x in self.outliers)]
        return [
            (x, valued(name, figure(x, percent=percent, digits=4) if x < inf else "∞"))
            for x, name in sorted(found, key=lambda each: each[0])
        ]
