"""A plain line chart."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from kit.words import Text, _, sentences
from widgets.charts import plot, reading
from widgets.charts.chart import Chart
from widgets.charts.plot import Plot, level, tip
from widgets.charts.references import References
from widgets.charts.scales import Scale, around, named
from widgets.charts.telling import about, joined, listed, name_of, valued
from widgets.core.marks import Mark, Tip
from widgets.figures import figure

MOST_POINTS = 1000
MOST_DOTTED = 30
LOOKS: dict[str, dict[str, int]] = {
    "found": {},
    "second": {"corners": 3},
    "third": {"corners": 4},
    "fourth": {"corners": 5},
    "fifth": {"corners": 6},
}
"""Dashes have their own meanings, so the lines differ in their colours and their dots."""


def line(
    points: Mapping[Any, Any],
    label: Text = "",
    y_label: Text = "",
    *,
    percent: bool = False,
    at: object = None,
    exact: float | None = None,
    guess: float | None = None,
    mark: float | None = None,
    mark_name: Text | None = None,
    from_zero: bool = True,
) -> Chart:
    """A line through `{x: y}`, or one for each of `{name: {x: y}}`. The point `at` is ringed.

    The line is broken where a `y` is `None`.
    """
    series = _series(points)
    xs = list(dict.fromkeys(x for each in series.values() for x in each))
    if all(map(reading.is_number, xs)):
        places = {x: reading.number("“points”", x) for x in sorted(xs)}
        across = _numbered(list(places.values()), label or _("value"))
    else:
        places = {x: float(place) for place, x in enumerate(xs)}
        across = named([*map(name_of, xs)], label or _("value"))
    lines = References.of(exact=exact, guess=guess, mark=mark, mark_name=mark_name, percent=percent)
    known = {name: {x: y for x, y in ys.items() if y is not None} for name, ys in series.items()}
    reach = [*lines.places, *(y for each in known.values() for y in each.values())] or [0]
    low, high = around([*reach, 0] if from_zero else reach)
    low = max(low, 0) if min(reach) >= 0 else low
    high = min(high, 1.04) if percent and max(reach) <= 1 else high
    upward = Scale(
        low, high, y_label or (_("chance") if percent else _("value")), percent, grid=True
    )
    marks, tips, told = lines.marks(level), list[Tip](), []
    for (name, ys), look in zip(known.items(), LOOKS, strict=False):
        own = [x for x in places if x in ys]
        rows = [(places[x], ys[x]) for x in own]
        said = [valued(name_of(x), figure(ys[x], percent=percent)) for x in own]
        runs = groupby((x for x in places if x in series[name]), ys.__contains__)
        marks += _line(
            [[(places[x], ys[x]) for x in run] for kept, run in runs if kept], look, name
        )
        for row, text in zip(rows, said, strict=True):
            tips.append(tip(*row, joined([name, text]) if name else text))
        told.append(valued(name, listed(said)) if name else listed(said))
    ringed = [(places[x], ys[x]) for ys in known.values() for x in ys if x == at]
    marks.append(plot.mark("dots", "miss", ringed, room=(across.high - across.low, high - low)))
    drawn = Plot(across, upward, marks, tips, "x" if len(series) == 1 else "both")
    text = sentences(_("A line chart."), about(label), about(y_label), *told, lines.text)
    return Chart(drawn, text)


def _series(points: object) -> dict[Text, dict[Any, float | None]]:
    given = reading.by_name("“points”", points, MOST_POINTS)
    several = all(hasattr(each, "items") for each in given.values())
    by_name = reading.by_name("“points”", given, len(LOOKS)) if several else {"": given}
    return {
        name_of(name): {
            x: None if y is None else reading.number("“points”", y)
            for x, y in reading.by_name("“points”", each, MOST_POINTS).items()
        }
        for name, each in by_name.items()
    }


def _numbered(places: Sequence[float], label: Text) -> Scale:
    scale = Scale(*around(places), label, whole=all(place % 1 == 0 for place in places))
    spare = (places[-1] - places[0]) * 0.04
    tight = replace(scale, low=places[0] - spare, high=places[-1] + spare)
    return tight if tight.high > tight.low + abs(tight.low) * 1e-9 else scale


def _line(runs: Sequence[Sequence[tuple[float, float]]], look: str, name: Text) -> list[Mark]:
    rows = [row for run in runs for row in run]
    dotted = rows if len(rows) <= MOST_DOTTED else rows[:: -len(rows) // 6] if name else []
    alone = [run[0] for run in runs if len(run) == 1 and run[0] not in dotted]
    return [
        *(plot.mark("line", look, run) for run in runs),
        plot.mark("dots", look, [*dotted, *alone], name or None, **LOOKS[look]),
    ]
