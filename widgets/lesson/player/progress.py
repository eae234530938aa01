"""What the learner has done in a lesson."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kit.words import Text
from widgets.core.acts import Handler
from widgets.core.screen import Screen
from widgets.core.shapes import Block
from widgets.core.widget import Widget
from widgets.lesson.player.book import Book


@dataclass(frozen=True)
class Summary:
    title: Text
    done: bool
    star: bool | None = None
    predicted: Text | None = None
    found: Text | None = None


class Progress(Handler):
    def __init__(self, book: Book, screen: Screen, changed: Callable[[], None]) -> None:
        self.opened: set[str] = set()
        self.last: str | None = None

    def add(self, widget: Widget) -> None:
        """Take up a widget that a cell has made."""

    def open(self, step: str) -> None:
        self.opened.add(step)
        self.last = step

    def menu(self) -> Sequence[Block]:
        return []

    def summary(self, widget: Widget) -> Summary | None:
        kind = type(widget).__name__
        if kind == "Challenge":
            solved = bool(getattr(widget, "solved", False))
            return Summary(kind, solved, solved)
        if kind in ("Question", "Experiment", "Workshop"):
            return Summary(kind, bool(getattr(widget, "done", False)))
        return None
