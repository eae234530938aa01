"""Charts of dots and lines."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, inf, isfinite, log10
from typing import Any

from kit import checks
from kit.errors import BadQuestion
from kit.estimate import Estimate
from kit.words import Phrase, Text, _, all_of, quoted, sentences
from widgets.charts import plot, reading
from widgets.charts.chart import Chart
from widgets.charts.plot import Plot, level, tip, upright
from widgets.charts.references import References
from widgets.charts.scales import Scale, around, named
from widgets.charts.telling import about, listed, name_of, valued
from widgets.figures import count, figure, interval

MOST_DOTS = 1000
MOST_POINTS = 300
MOST_TIPS = 12
MOST_NAMED = 12


def frequency(
    running: Sequence[Estimate],
    *,
    exact: float | None = None,
    guess: float | None = None,
    mark: float | None = None,
    mark_name: Text | None = None,
    label: Text = "",
    up_to: int = 1000,
    span: tuple[float, float] | None = None,
) -> Chart:
    """An estimate and its interval as the trials grow, closing on the `exact` value.

    The axes have room for `up_to` trials, and for means over this `span`. Before the first
    estimate there are only the axes: a mean's if it has a `span`, and otherwise a share's.
    """
    given = checks.listed("“running”", running, reading.MOST_VALUES)
    shown = _thinned(_estimates("“running”", given), MOST_POINTS) if given else []
    percent = shown[-1].is_share if shown else span is None
    name = _("share so far") if percent else _("mean so far")
    lines = References.of(exact=exact, guess=guess, mark=mark, mark_name=mark_name, percent=percent)
    most = 10 ** ceil(
        log10(max(10, *(each.n for each in shown[-1:]), reading.number("“up_to”", up_to)))
    )
    x = Scale(1, most * 1.25, _("number of trials"), log=True)
    reach = [*(each.value for each in shown), *lines.places]
    ends = around([*reach, *reading.pair("“span”", span)]) if span else around(reach or [0], 0.3)
    if percent:
        ends = min([-0.03, *reach]), max([1.03, *reach])
    y = Scale(*ends, label or name, percent, grid=True)
    if not shown:
        waiting = _("A line of the {name}, with no trials yet.", name=name)
        return Chart(Plot(x, y, lines.marks(level), []), sentences(waiting, lines.text))
    last, confidence = shown[-1], _confidence(shown[-1:])
    bounded = [each for each in shown if isfinite(each.high - each.low)]
    edge = [*((e.n, e.high) for e in bounded), *((e.n, e.low) for e in reversed(bounded))]
    marks = [
        plot.mark("band", "pale", edge, _("{level} interval", level=confidence)),
        *lines.marks(level),
        plot.mark("line", "found", [(each.n, each.value) for each in shown]),
        plot.mark("dots", "found", [(last.n, last.value)]),
    ]
    tips = [
        tip(each.n, each.value, _("After {n}: {estimate}.", n=count(each.n), estimate=_told(each)))
        for each in _thinned(shown, MOST_TIPS)
    ]
    text = sentences(
        _(
            "A line of the {name}, with its {level} interval narrowing as trials are added.",
            name=name,
            level=confidence,
        ),
        _("After {n}: {estimate}.", n=count(last.n), estimate=interval(last)),
        lines.text,
    )
    return Chart(Plot(x, y, marks, tips), text)


def dot_plot(
    values: Iterable[Any],
    label: Text = "",
    *,
    mark: float | None = None,
    percent: bool = False,
    mark_name: Text | None = None,
    band: tuple[float, float] | None = None,
    band_name: Text | None = None,
    exact: float | None = None,
    guess: float | None = None,
) -> Chart:
    """One dot for each value, stacked where they are equal.

    Unless they are named, `mark` is the exact value and `band` is what chance alone gives.
    """
    counts = _counted(values)
    if not mark_name and exact is None:
        exact, mark = mark, None
    lines = References.of(exact=exact, guess=guess, mark=mark, mark_name=mark_name, percent=percent)
    ends = reading.pair("“band”", band) if band else ()
    low, high = around(reach := [*counts, *ends, *lines.places])
    whole = not percent and all(value.is_integer() for value in counts)
    if whole and min(reach) > -0.5:  # Room for the dots at 0, but for no tick below it.
        low = max(low, -max(0.6, 0.03 * high))
    x = Scale(low, high, label or _("value"), percent, whole)
    tallest = 4 * ceil(max(8, *counts.values()) / 4)
    gap = min((b - a for a, b in pairwise(counts)), default=high - low)
    dots = [(value, dot + 0.5) for value, copies in counts.items() for dot in range(copies)]
    shaded = [(min(ends), -inf, max(ends), inf)] if ends else []
    marks = [
        plot.mark("bars", "pale", shaded, band_name or _("chance alone")),
        *lines.marks(upright),
        plot.mark("dots", "found", dots, room=(max(gap, (high - low) / 50), 1), drops=True),
    ]
    told = [valued(figure(value, percent=percent), copies) for value, copies in counts.items()]
    tips = [tip(v, n - 0.5, text) for (v, n), text in zip(counts.items(), told, strict=True)]
    y = Scale(0, tallest + 0.3, _("how many times"), whole=True, grid=True)
    opening = _("A dot plot, with the number of dots at each value.")
    return Chart(
        Plot(x, y, marks, tips), sentences(opening, about(label), listed(told), lines.text)
    )


def intervals(
    estimates: Mapping[Any, Estimate],
    label: Text = "",
    *,
    mark: float | None = None,
    mark_name: Text | None = None,
    from_zero: bool = False,
    exact: float | None = None,
    guess: float | None = None,
) -> Chart:
    """Estimates side by side with their intervals. One that misses `mark` or `exact` is hollow."""
    by_name = reading.by_name("“estimates”", estimates, MOST_DOTS)
    rows, names = _estimates("“estimates”", by_name.values()), [*map(name_of, by_name)]
    percent = all(each.is_share for each in rows)
    lines = References.of(exact=exact, guess=guess, mark=mark, mark_name=mark_name, percent=percent)
    target = exact if mark is None else mark
    reach = [*lines.places, *(end for each in rows for end in (each.low, each.value, each.high))]
    low, high = around([*reach, 0] if from_zero else reach)
    if (from_zero or percent) and min(filter(isfinite, reach)) >= 0:
        low = max(low, 0)
    marks, room = lines.marks(upright), (high - low, 1)
    for misses, key in enumerate((_("meets the line"), _("misses the line"))):
        own = [
            (row, each)
            for row, each in enumerate(rows)
            if misses == (target is not None and float(target) not in each)
        ]
        spans = [(e.low, row, e.high, row) for row, e in own if isfinite(e.high - e.low)]
        look, dots = "miss" if misses else "range", [(each.value, row) for row, each in own]
        marks.append(plot.mark("rule", look, spans))
        marks.append(plot.mark("dots", look, dots, None if target is None else key, room=room))
    x = Scale(low, high, label or _("estimate"), percent, grid=True)
    y = named(names, downward=True)
    if len(rows) > MOST_NAMED:
        y = replace(y, names=(), bare=True, label=_("estimates: {n}", n=len(rows)))
    told = [valued(name, interval(each)) for name, each in zip(names, rows, strict=True)]
    tips = [tip(each.value, row, told[row]) for row, each in enumerate(rows)]
    if not mark_name:
        lines = References.of(
            exact=exact, guess=guess, mark=mark, mark_name=_("dashed line"), percent=percent
        )
    text = sentences(
        _("Estimates with their {level} intervals.", level=_confidence(rows)),
        about(label),
        listed(told),
        lines.text,
    )
    spare = 3.5 if target is None else 6
    heights = spare + 1.3 * min(len(rows), MOST_NAMED), min(22, spare + 2.6 * len(rows))
    inches = min(5.0, (1.2 if target is None else 1.8) + 0.55 * len(rows))
    return Chart(Plot(x, y, marks, tips, "y", heights=heights), text, inches)


def _counted(values: Iterable[Any]) -> Counter[float]:
    counts = Counter[float]()
    for value, copies in reading.numbers_of("“values”", values, MOST_DOTS).items():
        counts[round(value, 9)] += checks.whole(_("The number of dots"), copies, 0, MOST_DOTS)
    if counts.total() > MOST_DOTS:
        raise BadQuestion(checks.too_long("“values”", MOST_DOTS))
    return counts


def _confidence(estimates: Iterable[Estimate]) -> Phrase:
    levels = sorted({each.confidence for each in estimates})
    return all_of(figure(each, percent=True, digits=5) for each in levels)


def _estimates(what: Text, given: Iterable[object]) -> list[Estimate]:
    found = []
    for each in given:
        if not isinstance(each, Estimate):
            raise BadQuestion(
                _("{what}: a chart needs estimates, not {value}.", what=what, value=quoted(each))
            )
        reading.number(what, each.value)
        found.append(each)
    reading.check_some(found)
    return found


def _thinned(running: Sequence[Estimate], most: int) -> list[Estimate]:
    """About so many, evenly spread along a logarithmic axis, and always the last."""
    if len(running) <= most:
        return list(running)
    step = log10(max(10, running[-1].n)) / most
    return list({log10(max(1, each.n)) // step: each for each in running}.values())


def _told(found: Estimate) -> Text:
    bounded = isfinite(found.high - found.low)
    return interval(found) if bounded else figure(found.value, percent=found.is_share)
