"""Rows that were not added. They stay listed, since a typist looks up much later."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kit.tallies.lines import shown
from kit.words import Phrase, Text, _, sentences
from widgets.charts.plots import MOST_DOTS
from widgets.core.acts import Handler
from widgets.core.blocks import box, buttons
from widgets.core.controls import act, button
from widgets.core.shapes import Block
from widgets.lesson.pool.rows import about, plain


class _Entry(NamedTuple):
    name: str
    report: Phrase
    why: Phrase


class Refused(Handler):
    def __init__(self) -> None:
        self._entries: list[_Entry] = []

    def add(self, name: str, row: Sequence[str], why: Phrase) -> None:
        report = about(shown(row), sentences(_("Not added."), why))
        self._entries.append(_Entry(name, report, why))

    def warn(self, why: Phrase) -> None:
        self._entries.append(_Entry("", why, why))

    def forget(self, names: Iterable[str]) -> None:
        """These pupils' rows have been given again."""
        named = set(names) - {""}
        self._entries = [each for each in self._entries if each.name not in named]

    def on_dismiss(self) -> None:
        self._entries.clear()

    def blocks(self, told: Text | None) -> list[Block]:
        """The refusal of the row just typed is `told` already."""
        reports = [each.report for each in self._entries if each.why is not told]
        listed = [plain(report, "wrong", "warning") for report in reports[-MOST_DOTS:]]
        close = buttons(button(_("Close"), act("dismiss", once=True), quiet=True))
        return [box("refused", "refused", *listed, close)] if listed else []
