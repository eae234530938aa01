"""`Explore`: sliders on a function, for asking "what if"."""

from __future__ import annotations

import inspect
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from kit import checks
from kit.errors import BadQuestion, cause
from kit.words import Phrase, Text, _, quoted
from widgets.charts.chart import Chart
from widgets.core.activity import After
from widgets.core.blocks import note
from widgets.core.journal import Event, Summary
from widgets.core.messages import AroundPiece
from widgets.core.piece import Piece, seal
from widgets.core.shapes import Block
from widgets.lesson.pieces.readings import Reading, curve
from widgets.lesson.pieces.sliders import Slider

MOST_SLIDERS, MOST_KEPT = 6, 1000
FIRST_LOOK, LATER_LOOK = 0.3, 0.02
"""Seconds for working out other places, from which the curve and the axes come."""

Places = tuple[int, ...]


class Explore(Piece):
    """Shows what `function` gives, with a slider for each of its keywords.

    A slider takes a range, a list, or a dictionary from words to values. It starts at the
    function's default. `names` has each slider's label, and `quantity` names the result.
    """

    def __init__(
        self,
        function: Callable[..., Any],
        /,
        label: str = "",
        *,
        names: Mapping[str, str] | None = None,
        quantity: str = "",
        kind: str | None = None,
        after: After = None,
        lang: str | None = None,
        **sliders: Any,
    ) -> None:
        checks.choice("“kind”", kind, (None, "chance", "number"))
        checks.whole(_("The number of sliders"), len(sliders), 1, MOST_SLIDERS)
        defaults, labels = _defaults(function, sliders), dict(names or {})
        for keyword in labels:
            checks.choice("“names”", keyword, list(sliders))
        self._sliders = [
            Slider.of(keyword, str(labels.get(keyword, keyword.replace("_", " "))), values)
            for keyword, values in sliders.items()
        ]
        self._start = tuple(
            each.place_of(defaults[each.keyword]) if each.keyword in defaults else 0
            for each in self._sliders
        )
        self._function, self._label, self._quantity = function, str(label), str(quantity)
        self._kind_of_number = kind
        self._known: dict[Places, Reading] = {}
        self._seconds: dict[Places, float] = {}
        self._frame: Chart | None = None
        """Its axes cover those of every chart so far."""
        self._reach: list[float] = []
        self._all_chances, self._some_chance = True, False
        self._across = next((k for k, each in enumerate(self._sliders) if each.is_numeric), 0)
        self._lines_seen: set[Places] = set()
        self._at: Places = self._start
        self._put_back = 0
        super().__init__(after=[after], lang=lang)
        self._draw()

    @property
    def values(self) -> dict[str, Any]:
        """Where the sliders stand."""
        return self._values(self._at)

    def summary(self) -> Summary:
        return replace(super().summary(), title=self._label or self._title())

    def on_move(self, name: str, at: int) -> None:
        for k, slider in enumerate(self._sliders):
            if slider.keyword == name and 0 <= at < len(slider.values):
                self._at = _with(self._at, k, at)
                self._write("moved", {"at": self._at}, slot="at")
                self.set_trait("done", True)
                self._draw(self._told(self._reading(self._at)))

    def _content(self) -> Sequence[object]:
        ends = [(each.keyword, len(each.values), str(each.shown(0))) for each in self._sliders]
        return self._label, self._quantity, ends

    def _forget(self) -> None:
        self._at = self._start
        self._put_back += 1

    def _replay(self, event: Event) -> None:
        pairs = zip(self._sliders, event.data["at"], strict=True)
        self._at = tuple(range(len(slider.values)).index(at) for slider, at in pairs)
        self.set_trait("done", True)

    def _values(self, at: Places) -> dict[str, Any]:
        return {each.keyword: each.values[k] for each, k in zip(self._sliders, at, strict=True)}

    def _reading(self, at: Places) -> Reading:
        if at not in self._known:
            if len(self._known) >= MOST_KEPT:
                del self._seconds[oldest := next(iter(self._known))], self._known[oldest]
            began = time.perf_counter()
            try:
                reading = Reading.of(self._function(**self._values(at)), self._quantity)
            except Exception as error:
                reading = Reading(trouble=_("No result here. {why}", why=cause(error)))
            self._known[at], self._seconds[at] = reading, time.perf_counter() - began
            self._make_room(reading)
        return self._known[at]

    def _make_room(self, reading: Reading) -> None:
        if reading.chart:
            self._frame = reading.chart.held(self._frame)
        if reading.number is not None:
            reach = [*self._reach, float(reading.number)]
            self._reach = [min(reach), max(reach)]
            self._all_chances &= reading.may_be_chance
            self._some_chance |= reading.looks_like_chance

    def _look_around(self) -> None:
        """Work out the other places of the curve's slider; at first, of the other sliders too."""
        line = _with(self._at, self._across, 0)
        if self._lines_seen and (line in self._lines_seen or self._reading(self._at).chart):
            return
        first = not self._lines_seen
        others = [k for k in range(len(self._sliders)) if k != self._across and first]
        until = time.perf_counter() + (FIRST_LOOK if first else LATER_LOOK)
        self._lines_seen.add(line)
        for k in (self._across, *others):
            self._look_along(k, until)

    def _look_along(self, k: int, until: float) -> None:
        """From the start, where a function is usually quickest. Each place hints at the next."""
        seconds = 0.0
        for place in self._sliders[k].stops:
            at = _with(self._at, k, place)
            if at not in self._known and time.perf_counter() + 2 * seconds > until:
                return
            self._reading(at)
            seconds = self._seconds[at]

    @property
    def _in_percent(self) -> bool:
        judged = self._all_chances and self._some_chance
        return self._kind_of_number == "chance" if self._kind_of_number else judged

    @property
    def _name(self) -> Text:
        return self._quantity or (_("chance") if self._in_percent else _("value"))

    def _told(self, reading: Reading) -> Text | None:
        return reading.told(self._name, percent=self._in_percent)

    def _chart(self, reading: Reading) -> Chart | None:
        slider = self._sliders[self._across]
        if reading.chart:
            return reading.chart.held(self._frame)
        places = [*slider.stops, self._at[self._across]]
        known = {place: self._known.get(_with(self._at, self._across, place)) for place in places}
        numbers = {
            slider.values[place]: float(each.number) if each and each.number is not None else None
            for place, each in known.items()
        }
        if not (slider.is_numeric and len(slider.values) > 1 and {*numbers.values()} - {None}):
            return None
        here = self.values[slider.keyword]
        return curve(slider, numbers, here, self._name, self._reach, percent=self._in_percent)

    def _title(self) -> Phrase:
        return _("What if")

    def _surroundings(self) -> AroundPiece:
        return {"look": "explore"}

    def _blocks(self) -> list[Block]:
        reading = self._reading(self._at)
        self._look_around()
        blocks: list[Block] = [note(self._label, "ask")] if self._label else []
        places = zip(self._sliders, self._at, strict=True)
        blocks += [slider.block(at, str(self._put_back)) for slider, at in places]
        if reading.cards:
            blocks.append(reading.cards.block())
        if told := self._told(reading):
            blocks.append(note(told, "wrong" if reading.trouble else "hint"))
        if chart := self._chart(reading):
            blocks.append({"kind": "charts", "charts": [chart.block(self._lang)]})
        return blocks

    def __repr__(self) -> str:
        """A seal of the results at the start and beside it. Places further off may be slow."""
        lines, tried = [f"What if: {self._label}".strip(": ")], [self._start]
        for k, (slider, at) in enumerate(zip(self._sliders, self._start, strict=True)):
            size = len(slider.values)
            lines.append(f"  {slider.label}: {slider.shown(0)} … {slider.shown(size - 1)} ({size})")
            beside = [place for place in (at - 1, at + 1, at + 2) if 0 <= place < size]
            tried += [_with(self._start, k, place) for place in beside]
        found = [self._reading(at) for at in tried]
        if trouble := found[0].trouble:
            lines.append(f"  {trouble}")
        results = [f"{each.told('', percent=False)} {each.cards or each.chart}" for each in found]
        return "\n".join([*lines, f"Sealed results: {seal(*results)}"])


def _with(at: Places, k: int, place: int) -> Places:
    return (*at[:k], place, *at[k + 1 :])


def _defaults(function: object, sliders: Mapping[str, object]) -> dict[str, object]:
    if not callable(function):
        raise BadQuestion(_("That must be a function, not {value}.", value=quoted(function)))
    try:
        signature = inspect.signature(function)
        signature.bind(**sliders)
    except ValueError:  # Some built-in functions do not tell their parameters.
        return {}
    except TypeError as error:
        raise BadQuestion(
            _("The sliders must be the function's own keywords. {why}", why=cause(error))
        ) from None
    found = signature.parameters.items()
    return {name: each.default for name, each in found if each.default is not each.empty}
