"""Charts with axes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import floor, inf, isfinite, log10
from numbers import Real
from textwrap import fill
from typing import TYPE_CHECKING, Any

from kit import checks
from kit.errors import BadQuestion
from kit.estimate import Estimate
from kit.words import Phrase, Text, _, sentences
from widgets.charts.chart import BLUE, INK, PALE, PAPER, VERMILION, Chart, Say
from widgets.figures import count, figure, interval

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.axis import Axis

MOST_LABELLED = 6
MOST_TOLD = 40
MOST_DOTS = 1000


def frequency(
    running: Sequence[Estimate], *, exact: float | None = None, guess: float | None = None
) -> Chart:
    """An estimate and its interval as the trials grow, closing on the `exact` value."""
    _check_some(running)
    last = running[-1]
    percent, trials = last.is_share, [each.n for each in running]
    name = _("share so far") if percent else _("mean so far")

    def draw(axes: Axes, say: Say) -> None:
        bounded = [each for each in running if isfinite(each.high - each.low)]
        lows, highs = [each.low for each in bounded], [each.high for each in bounded]
        axes.fill_between([each.n for each in bounded], lows, highs, color=PALE, linewidth=0)
        values = [each.value for each in running]
        axes.plot(trials, values, color=BLUE, marker="o", markevery=[-1], label=say(name))
        if exact is not None:
            axes.axhline(exact, color=INK, linestyle="--", linewidth=2, label=say(_("exact")))
        if guess is not None:
            axes.axhline(guess, color=VERMILION, linestyle=":", label=say(_("your guess")))
        axes.set(xscale="log", xlim=(1, max(10, last.n) * 1.6), xlabel=say(_("number of trials")))
        powers = floor(log10(max(10, last.n)))
        ticks = [10**power for power in range(0, powers + 1, 1 if powers < 5 else 3)]
        axes.set_xticks(ticks, [say(count(tick)) for tick in ticks])
        axes.minorticks_off()
        marks = [*values, *(mark for mark in (exact, guess) if mark is not None)]
        margin = (max(marks) - min(marks)) * 0.3 or 1
        axes.set_ylim((-0.03, 1.03) if percent else (min(marks) - margin, max(marks) + margin))
        _scale(axes.yaxis, say, percent=percent)
        _legend(axes)

    text = sentences(
        _("A line of the {name}, with its 95% interval narrowing as trials are added.", name=name),
        _("After {n}: {estimate}.", n=count(last.n), estimate=interval(last)),
        _mark(_("exact"), exact, percent=percent),
        _mark(_("your guess"), guess, percent=percent),
    )
    return Chart(draw, text)


def distribution(
    amounts: Mapping[Any, Any],
    label: str = "",
    *,
    exact: Mapping[Any, Any] | None = None,
    percent: bool = True,
) -> Chart:
    """Bars for each value's share, or without `percent` its count. `exact` chances are marks."""
    _check_some(amounts)
    total = sum(map(float, amounts.values())) or 1
    unit = 1 if percent else total
    values = list(dict.fromkeys([*amounts, *(exact or ())]))
    shares = [float(amounts.get(value, 0)) * unit / total for value in values]
    numeric = all(isinstance(value, Real) and not isinstance(value, bool) for value in values)
    places = [float(value) for value in values] if numeric else list(range(len(values)))
    names = [figure(float(value), digits=6) if numeric else value for value in values]

    def draw(axes: Axes, say: Say) -> None:
        gap = min((b - a for a, b in pairwise(sorted(places))), default=1)
        few = len(values) <= MOST_LABELLED
        bars = axes.bar(places, shares, 0.8 * gap, color=BLUE, label=say(_("found")))
        tops = shares
        if exact:
            chances = [float(exact.get(value, 0)) * unit for value in values]
            style: dict[str, Any] = {"marker": "D", "markersize": 9 if few else 6, "mew": 1.8}
            axes.plot(places, chances, ls="", mfc=PAPER, mec=INK, label=say(_("exact")), **style)
            tops = [*shares, *chances]
            _legend(axes)
        if few:
            labels = [say(figure(share, percent=percent)) for share in shares]
            axes.bar_label(bars, labels, padding=8, fontsize=13)
        if not numeric or (len(values) <= 15 and max(places) - min(places) <= 15 * gap):
            room = max(6, 36 // len(values))
            axes.set_xticks(places, [fill(say(name), room) for name in names], fontsize=13)
        else:
            _scale(axes.xaxis, say, percent=False, grid=False)
        top = max(tops) if percent else max(*tops, 5)  # room for the first counts to grow
        upward = "" if percent else say(_("how many times"))
        axes.set(xlabel=label, ylabel=upward, ylim=(0, top * 1.2 or 1))
        _scale(axes.yaxis, say, percent=percent, whole=not percent)

    told = [
        _("{name}: {value}", name=name, value=figure(share, percent=percent))
        for name, share in zip(names, shares, strict=True)
    ]
    return Chart(draw, sentences(_("A bar chart."), _about(label), _listed(told)))


def dot_plot(
    values: Iterable[Any],
    label: str = "",
    *,
    mark: float | None = None,
    percent: bool = False,
    mark_name: Text | None = None,
    band: tuple[float, float] | None = None,
    band_name: Text | None = None,
) -> Chart:
    """One dot for each value, stacked where they are equal.

    Unless they are named, `mark` is the exact value and `band` is what chance alone gives.
    """
    marked, banded = mark_name or _("exact"), band_name or _("chance alone")
    counts = Counter(sorted(round(float(value), 9) for value in values))
    _check_some(counts)
    if counts.total() > MOST_DOTS:
        raise BadQuestion(checks.too_long("“values”", MOST_DOTS))

    def draw(axes: Axes, say: Say) -> None:
        tallest = max(8, *counts.values())
        across = [value for value, copies in counts.items() for _dot in range(copies)]
        up = [dot + 0.5 for copies in counts.values() for dot in range(copies)]
        size = min(14, 170 / tallest)
        axes.plot(across, up, "o", color=BLUE, markersize=max(size, 2.5), markeredgewidth=0)
        if mark is not None:
            axes.axvline(float(mark), color=INK, ls="--", lw=2, zorder=1, label=say(marked))
        if band:
            axes.axvspan(*band, color=PALE, zorder=0, label=say(banded))
        if band or mark is not None:
            _legend(axes)
        axes.set(xlabel=label, ylim=(0, tallest + 0.3), yticks=[])
        axes.margins(x=0.08)
        axes.spines["left"].set_visible(False)
        whole = not percent and all(value.is_integer() for value in counts)
        _scale(axes.xaxis, say, percent=percent, grid=False, whole=whole)

    told = [
        _("{name}: {value}", name=figure(value, percent=percent), value=copies)
        for value, copies in counts.items()
    ]
    opening = _("A dot plot, with the number of dots at each value.")
    line = _mark(marked, mark, percent=percent)
    return Chart(draw, sentences(opening, _about(label), _listed(told), line))


def intervals(
    estimates: Mapping[Any, Estimate],
    label: str = "",
    *,
    mark: float | None = None,
    mark_name: Text | None = None,
    from_zero: bool = False,
) -> Chart:
    """Estimates side by side with their 95% intervals. One that misses the `mark` is hollow."""
    _check_some(estimates)
    percent = all(each.is_share for each in estimates.values())
    many = len(estimates) > 12
    keys = (_("meets the line"), _("misses the line"))
    if mark_name:
        keys = (_("{name}: fits", name=mark_name), _("{name}: does not fit", name=mark_name))

    def draw(axes: Axes, say: Say) -> None:
        dots = {}
        for row, each in enumerate(estimates.values()):
            misses = mark is not None and float(mark) not in each
            colour = VERMILION if misses else BLUE
            if each.high - each.low < inf:
                axes.plot([each.low, each.high], [row, row], color=colour, lw=2 if many else 4)
            face, size = PAPER if misses else colour, 6 if many else 11
            (dots[misses],) = axes.plot(
                each.value, row, "o", color=colour, mfc=face, ms=size, mew=2
            )
        if mark is not None:
            axes.axvline(float(mark), color=INK, linestyle="--", linewidth=2, zorder=1)
            for misses, dot in dots.items():
                dot.set_label(say(keys[misses]))
            _legend(axes)
        names = [] if many else [fill(say(name), 14) for name in estimates]
        axes.set_yticks(range(len(names)), names)
        axes.set(xlabel=label, ylim=(len(estimates) - 0.4, -0.6))
        if from_zero:
            axes.set_xlim(0, axes.get_xlim()[1] * 1.1)
        _scale(axes.xaxis, say, percent=percent, ticks=4)

    told = [_("{name}: {value}", name=name, value=interval(e)) for name, e in estimates.items()]
    line = _mark(mark_name or _("dashed line"), mark, percent=percent)
    text = sentences(_("Estimates with their 95% intervals."), _about(label), _listed(told), line)
    return Chart(draw, text, min(5.0, (1.2 if mark is None else 1.6) + 0.55 * len(estimates)))


def _scale(
    axis: Axis, say: Say, *, percent: bool, grid: bool = True, whole: bool = False, ticks: int = 5
) -> None:
    from matplotlib.ticker import MaxNLocator

    axis.set_major_locator(
        MaxNLocator(10 if whole else ticks, steps=[1, 2, 2.5, 5, 10], integer=whole)
    )
    axis.set_major_formatter(
        lambda tick, _place: say(figure(round(tick, 9), percent=percent, digits=5))
    )
    axis.grid(visible=grid)


def _legend(axes: Axes) -> None:
    axes.figure.legend(loc="outside upper center", ncols=3)


def _mark(name: Text, value: float | None, *, percent: bool) -> Phrase | None:
    if value is None:
        return None
    return _listed([_("{name}: {value}", name=name, value=figure(float(value), percent=percent))])


def _about(label: str) -> Text | None:
    return f"{label}." if label else None


def _listed(parts: Sequence[Phrase]) -> Phrase:
    shown = {f"x{place}": part for place, part in enumerate(parts[:MOST_TOLD])}
    ending = "; …" if len(parts) > MOST_TOLD else "."
    return Phrase("; ".join(f"{{{name}}}" for name in shown) + ending, shown)


def _check_some(values: Mapping[Any, Any] | Sequence[Any]) -> None:
    if not len(values):
        raise BadQuestion(_("A chart needs at least one value."))
