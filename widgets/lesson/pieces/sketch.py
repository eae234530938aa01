"""`Sketch`: predict a distribution by drawing its bars, and watch the real ones grow over them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import floor, fsum, gcd
from typing import Any

import traitlets

from kit import checks
from kit.errors import BadQuestion
from kit.odds.answers import Distribution
from kit.odds.cards import in_order
from kit.words import Phrase, Text, _, sentences
from widgets import charts
from widgets.charts import reading
from widgets.charts.pads import TALLEST, pad
from widgets.charts.slots import for_bins, for_values
from widgets.core.activity import After
from widgets.core.blocks import buttons, note
from widgets.core.controls import act, button
from widgets.core.journal import Event, Summary
from widgets.core.piece import Piece, seal
from widgets.core.shapes import Block
from widgets.figures import figure, whole_percent

MOST_BARS = 32
MOST_FILLED = 2000
MOST_NAMED = 3


class Sketch(Piece):
    """Asks `text`, and takes a drawing of bars for an answer. Only their proportions count.

    `values` gives bars to more values than can come up. Once the drawing is locked in, the
    `distribution` grows over it, unless `reveal` is false or a later piece is to show it.
    """

    value = traitlets.Any(read_only=True)
    """Once it is locked in, the share that was drawn for each value."""

    def __init__(
        self,
        text: str,
        distribution: Mapping[Any, Any],
        label: str = "",
        *,
        values: Iterable[Any] = (),
        reveal: bool = True,
        after: After = None,
        lang: str | None = None,
    ) -> None:
        amounts = reading.amounts_of("“distribution”", distribution)
        if not (total := fsum(amounts.values())):
            raise BadQuestion(_("A distribution needs a value whose chance is above 0."))
        shares = {value: amount / total for value, amount in amounts.items()}
        self._real = distribution if isinstance(distribution, Distribution) else shares
        self._values = _offered([*checks.listed("“values”", values, MOST_FILLED), *amounts])
        if len(self._values) <= MOST_BARS:
            self._slots = for_values(self._values)
        elif all(map(reading.is_number, self._values)):
            self._slots = for_bins([reading.number("“values”", v) for v in self._values], None)
        else:
            raise BadQuestion(checks.too_long("“distribution”", MOST_BARS))
        self._text, self._label, self._reveal = str(text), str(label), reveal
        self._heights = [0] * len(self._slots.edges)
        super().__init__(after=[after], lang=lang)
        self._draw()

    def submit(self, heights: Sequence[int]) -> None:
        """Draw the bars, each from 0 to 20 high, and lock them in."""
        self.on_change(list(heights))
        self.on_lock()

    def hold_back(self) -> None:
        """A later piece is to show the real bars, so this one does not."""
        self._reveal = False
        self._draw()

    def chart(self) -> charts.Chart:
        """The real bars, over the drawing."""
        return self.chart_over(self.value)

    def chart_over(self, drawn: Mapping[Any, Any] | None) -> charts.Chart:
        if not self._slots.binned:
            return charts.distribution(self._real, self._label, guess=drawn, values=self._values)
        return charts.histogram(self._real, self._label, percent=True, guess=drawn)

    def comparison(self) -> Phrase:
        """The drawing set against the real bars."""
        real, total = self._real_heights, sum(self._heights) or 1
        shared = fsum(min(a / total, b) for a, b in zip(self._heights, real, strict=True))
        return sentences(
            _(
                "Your drawing and the real bars have **{share}** in common.",
                share=whole_percent(round(shared, 9)),
            ),
            _("Tallest in your drawing: **{value}**.", value=self._tallest(self._heights)),
            _("Tallest in fact: **{value}**.", value=self._tallest(real)),
        )

    def summary(self) -> Summary:
        summary = replace(super().summary(), title=self._text)
        if not self.done:
            return summary
        drawn, real = (
            _("tallest bar: {value}", value=self._tallest(each))
            for each in (self._heights, self._real_heights)
        )
        return replace(summary, predicted=drawn, found=real)

    def on_change(self, heights: list[int]) -> None:
        if self.done:
            return
        if len(heights) != len(self._heights):
            raise BadQuestion(_("Give one height for each bar: {n}.", n=len(self._heights)))
        self._heights = [checks.whole("“heights”", each, 0, TALLEST) for each in heights]
        self._write("drawn", {"bars": self._heights}, slot="bars")

    def on_lock(self) -> None:
        if self.done:
            return
        if not any(self._heights):
            raise BadQuestion(_("Draw at least one bar first."))
        self._write("answered", {"bars": self._heights})
        self.set_trait("value", self._shares())
        self.set_trait("done", True)
        self._draw(self._verdict())

    def _content(self) -> Sequence[object]:
        return (self._text, self._label, *map(str, self._slots.names))

    def _forget(self) -> None:
        self._heights = [0] * len(self._heights)
        self.set_trait("value", None)

    def _replay(self, event: Event) -> None:
        self.on_change(event.data["bars"])
        if event.kind == "answered":
            self.on_lock()

    @property
    def _real_heights(self) -> list[float]:
        return self._slots.filled({value: float(share) for value, share in self._real.items()})

    def _shares(self) -> dict[Any, Fraction]:
        """A bin's share is split evenly among its values."""
        members: list[list[Any]] = [[] for _height in self._heights]
        for value in self._values:
            members[self._slots.index(value)].append(value)
        shares, total = dict[Any, Fraction](), sum(self._heights)
        for own, height, (low, high) in zip(members, self._heights, self._slots.edges, strict=True):
            middle = floor((low + high) / 2) if self._slots.scale.whole else (low + high) / 2
            shares |= dict.fromkeys(own or [middle], Fraction(height, total * (len(own) or 1)))
        return shares

    def _tallest(self, heights: Sequence[float]) -> Text:
        named = zip(self._slots.names, heights, strict=True)
        tallest = [name for name, height in named if height > max(heights) - 1e-12]
        if len(tallest) == len(heights) > 1:
            return _("all alike")
        return Phrase("{x}", {"x": tallest[:MOST_NAMED] + ["…"] * (len(tallest) > MOST_NAMED)})

    def _verdict(self) -> Phrase:
        return self.comparison() if self._reveal else _("Locked in. Now let us find out!")

    def _title(self) -> Phrase:
        return _("Predict")

    def _blocks(self) -> list[Block]:
        asked = note(self._text, "ask")
        if self.done:
            chart = self.chart() if self._reveal else pad(self._slots, self._heights, self._label)
            look = ("hint", None) if self._reveal else ("right", "check")
            return [asked, chart.block(self._lang), note(self._verdict(), *look)]
        drawing = pad(self._slots, self._heights, self._label, act("change"))
        return [
            asked,
            drawing.block(self._lang),
            note(_("Drag across the chart to draw the bars, or use the arrow keys.")),
            buttons(button(_("Lock it in"), act("lock"), primary=True)),
        ]

    def __repr__(self) -> str:
        sealed = seal([str(figure(height, digits=9)) for height in self._real_heights])
        return f"Sketch: {self._text}\nBars to draw: {len(self._heights)}. Sealed: {sealed}"


def _offered(given: Sequence[Any]) -> list[Any]:
    """In order, and with the gaps between whole numbers filled, so that neither tells anything."""
    values = in_order(dict.fromkeys(given))
    if not all(reading.is_number(value) and float(value).is_integer() for value in values):
        return values
    low, high = int(values[0]), int(values[-1])
    step = 1 if high - low < MOST_BARS else gcd(*(int(value) - low for value in values))
    return list(range(low, high + 1, step)) if high - low < MOST_FILLED * step else values
