"""Reference lines. Each style has one meaning, in every chart, and each line has its name."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kit.words import Phrase, Text, _, sentences
from widgets.charts.plot import mark
from widgets.charts.reading import number
from widgets.charts.telling import listed, valued
from widgets.core.marks import Mark
from widgets.figures import figure


@dataclass(frozen=True)
class References:
    """The truth is dashed, the learner's guess is dotted, and any other mark is dash and dot."""

    lines: Sequence[tuple[str, float, Phrase]]

    @staticmethod
    def of(
        *,
        exact: object = None,
        guess: object = None,
        mark: object = None,
        mark_name: Text | None = None,
        percent: bool = False,
    ) -> References:
        given = [
            ("truth", "exact", exact, _("exact")),
            ("guess", "guess", guess, _("your guess")),
            ("mark", "mark", mark, mark_name or _("for comparison")),
        ]
        lines = []
        for look, keyword, value, name in given:
            if value is not None:
                place = number(f"“{keyword}”", value)
                lines.append((look, place, valued(name, figure(place, percent=percent))))
        return References(lines)

    @property
    def places(self) -> list[float]:
        return [place for _look, place, _name in self.lines]

    def marks(self, across: Callable[[float], Sequence[Sequence[float]]]) -> list[Mark]:
        return [mark("rule", look, across(place), name) for look, place, name in self.lines]

    @property
    def text(self) -> Phrase | None:
        told = [listed([name]) for _look, _place, name in self.lines]
        return sentences(*told) if told else None
