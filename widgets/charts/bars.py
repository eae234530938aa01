"""Bars in their slots, with whatever is set against them or laid over them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from math import fsum, inf, isclose, sqrt
from statistics import NormalDist
from typing import Any

from kit import curves
from kit.errors import BadQuestion
from kit.odds.answers import Distribution
from kit.words import Phrase, Text, _, sentences
from widgets.charts import reading
from widgets.charts.chart import Chart
from widgets.charts.plot import Plot, mark, tip, upright, words
from widgets.charts.references import References
from widgets.charts.scales import Scale, round_step
from widgets.charts.slots import Slots
from widgets.charts.telling import about, joined, listed, valued
from widgets.core.marks import Mark
from widgets.figures import figure

MOST_LABELLED = 16
CURVE_POINTS = 80
NOTABLE_TAIL = 0.001

Shade = Callable[[Any], object] | tuple[float | None, float | None]
Normal = bool | tuple[float, float] | curves.Normal


@dataclass
class Bars:
    amounts: Mapping[Any, float]
    slots: Slots
    percent: bool
    source: object
    marks: list[Mark] = field(default_factory=list)
    told: list[Text | None] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.chances = self.source if isinstance(self.source, Distribution) else None
        self.total = 1 if self.chances else fsum(self.amounts.values())
        self.whole = 1 if self.percent else self.total
        """The height of a bar that has everything."""
        widths = [high - low for low, high in self.slots.edges]
        self.uneven = self.slots.binned and not isclose(min(widths), max(widths), rel_tol=1e-6)
        """Then a bar's area is its amount, and its height is a density."""
        self.width = 1 if self.uneven else widths[0]

    def chart(
        self,
        label: Text,
        others: Mapping[str, Mapping[Any, float]],
        lines: References,
        shade: Shade | None,
        shade_name: Text | None,
        normal: Normal,
        top: float,
    ) -> Chart:
        slots, found = self.slots, self._sizes(self.amounts)
        if slots.scale.names and (lines.lines or normal or isinstance(shade, tuple | list)):
            raise BadQuestion(_("A line, a range or a curve needs values that are numbers."))
        name = _("exact") if self.chances and "truth" not in others else _("found")
        inset = 0.2 if "guess" in others else 0 if slots.binned else 0.1
        rows = self._rows(found, inset)
        self.marks.append(mark("bars", "found", rows, name if others else None))
        tips = [[self._valued(*each)] for each in zip(slots.names, found, strict=True)]
        self.told.append(listed([parts[0] for parts in tips]))
        noted = None
        if self.chances and self.chances.tail:  # An endless wait lists only its first values.
            rest = self._valued(
                _("over {value}", value=max(self.chances)), float(self.chances.tail)
            )
            self.told.append(listed([rest]))
            noted = rest if self.chances.tail >= NOTABLE_TAIL else None
        if shade is not None:
            self._shade(shade, shade_name or _("shaded"), inset)
        for look, shares in others.items():
            for parts, part in zip(tips, self._against(look, shares), strict=True):
                parts.append(part)
        reach = [*lines.places, *(self._curve(normal) if normal else ())]
        y = self._upward(max(top, *(row[-1] for each in self.marks for row in each["at"])))
        tops = [((x0 + x1) / 2, y1) for x0, _y0, x1, y1 in rows]
        marks = [
            *self.marks,
            *lines.marks(upright),
            *(() if normal else self._labels(found, tops, y)),
        ]
        spots = sorted(zip(tops, tips, strict=True), key=lambda spot: spot[0])
        plot = Plot(
            self._across(label, reach, noted), y, marks, [tip(*at, joined(t)) for at, t in spots]
        )
        opening = _("A histogram.") if slots.binned else _("A bar chart.")
        return Chart(plot, sentences(opening, about(label), *self.told, lines.text))

    def _sizes(self, amounts: Mapping[Any, float]) -> list[float]:
        return [each * self.whole / (self.total or 1) for each in self.slots.filled(amounts)]

    def _valued(self, name: Text, size: float) -> Phrase:
        return valued(name, figure(size, percent=self.percent))

    def _rows(self, sizes: Iterable[float], inset: float) -> list[tuple[float, ...]]:
        spare = 0 if self.uneven else self.width * inset
        return [
            (low + spare, 0, high - spare, size / (high - low) if self.uneven else size)
            for (low, high), size in zip(self.slots.edges, sizes, strict=True)
        ]

    def _against(self, look: str, shares: Mapping[Any, float]) -> list[Phrase]:
        sizes = [share * self.whole for share in self.slots.filled(shares)]
        name, rows = _("exact") if look == "truth" else _("your guess"), self._rows(sizes, 0.03)
        if look == "truth":
            self.marks.append(mark("rule", look, [(x0, y, x1, y) for x0, _y, x1, y in rows], name))
        else:
            self.marks.insert(0, mark("bars", look, rows, name))  # The real ones grow over it.
        each = [self._valued(*both) for both in zip(self.slots.names, sizes, strict=True)]
        self.told.append(valued(name, listed(each)))
        return [self._valued(name, size) for size in sizes]

    def _shade(self, shade: Shade, name: Text, inset: float) -> None:
        is_shaded = shade if callable(shade) else _between(shade)
        chosen = {
            value: self.amounts[value]
            for value in reading.passing(is_shaded, self.amounts, "shade")
        }
        sizes = self._sizes(chosen)
        # Not every value of an exact distribution need have a bar.
        share = self.chances.chance(is_shaded) if self.chances else None
        said = self._valued(name, fsum(sizes) if share is None else float(share) * self.whole)
        rows = self._rows(sizes, inset)
        self.marks.append(
            mark("bars", "shaded", [row for row in rows if row[-1]] or rows[:1], said)
        )
        self.told.append(listed([said]))

    def _curve(self, normal: Normal) -> tuple[float, float]:
        """Lay the normal curve over the bars, with the same area. Gives its ends."""
        normal = (normal.mean, normal.sd) if isinstance(normal, curves.Normal) else normal
        mean, sd = self._moments() if normal is True else reading.pair("“normal”", normal)
        if sd <= abs(mean) * 1e-12:
            raise BadQuestion(_("A normal curve needs a standard deviation above 0."))
        bell, area = NormalDist(mean, sd), self.whole * self.width
        across = [mean + sd * (6.4 * k / CURVE_POINTS - 3.2) for k in range(CURVE_POINTS + 1)]
        points = [(x, area * bell.pdf(x)) for x in across]
        self.marks.append(mark("line", "curve", points, _("normal curve")))
        shown = {"mean": figure(mean, digits=4), "sd": figure(sd)}
        self.told.append(
            _("A normal curve, with mean {mean} and standard deviation {sd}.", **shown)
        )
        return across[0], across[-1]

    def _moments(self) -> tuple[float, float]:
        if self.chances:
            return float(self.chances.mean), self.chances.sd
        total = fsum(self.amounts.values()) or 1
        shares = [(float(value), amount / total) for value, amount in self.amounts.items()]
        mean = fsum(value * share for value, share in shares)
        return mean, sqrt(fsum((value - mean) ** 2 * share for value, share in shares))

    def _across(self, label: Text, reach: list[float], note: Text | None) -> Scale:
        scale = self.slots.scale
        spare = (scale.high - scale.low) * 0.02
        low = min([scale.low, *(place - spare for place in reach)])
        high = max([scale.high, *(place + spare for place in reach)])
        places = scale.places if high - low < (scale.high - scale.low) * 1.2 else ()
        label = label or (_("outcome") if scale.names else _("value"))
        label = joined([label, note]) if note else label
        return replace(scale, low=low, high=high, label=label, places=places)

    def _upward(self, tallest: float) -> Scale:
        """It grows by a few large steps, so that it is still while the bars grow."""
        counted = not (self.percent or self.uneven)
        tallest = max(tallest, 5) if counted else tallest or 1
        step = round_step(tallest / 3) if len(self.slots.edges) > 2 or counted else 1
        top = step * -(-tallest * (1 - 1e-9) // step)
        label = _("chance") if self.chances else _("share")
        label = _("density") if self.uneven else label if self.percent else _("how many times")
        return Scale(0, top * 1.14, label, percent=self.percent, whole=counted, grid=True)

    def _labels(self, sizes: list[float], tops: list[tuple[float, float]], y: Scale) -> list[Mark]:
        """Over each bar, and over any line that would cross it there."""
        if len(sizes) > MOST_LABELLED or self.uneven or not self.total:
            return []
        rows = [row for each in self.marks if each["kind"] != "line" for row in each["at"]]
        placed = []
        for (x, top), size in zip(tops, sizes, strict=True):
            foot = top
            for crossing in sorted(row[3] for row in rows if row[0] < x < row[2]):
                foot = crossing if foot < crossing < foot + y.high * 0.15 else foot
            placed.append((x, foot, figure(size, percent=self.percent)))
        return [words("value", placed, (self.width, y.high))]


def _between(ends: object) -> Callable[[Any], bool]:
    """Both ends count, and None is no end."""
    low, high = sorted(reading.pair("“shade”", ends, unless=(-inf, inf)))
    return lambda value: low <= float(value) <= high
