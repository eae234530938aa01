"""The player in a Jupyter kernel. Nothing else of it knows IPython or ipywidgets."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stderr, redirect_stdout
from typing import Any, TextIO

from IPython.core.getipython import get_ipython
from IPython.display import display
from ipywidgets.widgets.widget import Widget as StockWidget
from ipywidgets.widgets.widget_output import Output

from widgets.charts.chart import Chart
from widgets.core.hosting import is_pupil
from widgets.core.notebooks import NOTEBOOKS
from widgets.core.widget import ALBUM, Widget
from widgets.lesson.course import LESSONS
from widgets.lesson.player.book import Book
from widgets.lesson.player.cells import Result, output_of
from widgets.lesson.player.limit import time_limit
from widgets.lesson.player.player import Player

MOST_SECONDS = 100
"""For one cell. The page gives up on a kernel that is at work for two minutes."""


def start(book: str) -> Player:
    """The one cell that Voilà runs."""
    Chart.stores_picture = False  # or a page would load matplotlib
    read = Book.from_json(book)
    lesson = LESSONS.get(read.name)  # The code of a teacher's own stays on their computer.
    # A notebook holds its answers, so a class's pupils do not get it.
    notebook = NOTEBOOKS / lesson.path(read.lang) if lesson and not is_pupil() else None
    return Player(read, Kernel(get_ipython()), notebook)


class Kernel:
    def __init__(self, ipython: Any) -> None:
        self._ipython = ipython
        self.namespace: dict[str, Any] = ipython.user_ns
        self._boxes: list[Output] = []
        self._promised: set[str] = set()

    def python(self, source: str) -> str:
        return str(self._ipython.transform_cell(source))

    def display(self, value: object) -> None:
        display(value)  # type: ignore[no-untyped-call]

    @contextmanager
    def collecting(self, result: Result) -> Iterator[None]:
        shown: dict[str, int] = {}

        def made(widget: object) -> None:
            if isinstance(widget, Output):
                self._boxes.append(widget)
            elif isinstance(widget, Widget) and result.held:
                result.held.enter_context(widget.hold_sync())

        def publish(message: dict[str, Any]) -> dict[str, Any] | None:
            if self.in_a_box:
                return message
            kind, content = message["msg_type"], message["content"]
            if kind == "clear_output":
                result.outputs.clear()
                shown.clear()
                return None
            output = output_of(content["data"], content["metadata"])
            name = content["transient"].get("display_id")
            if kind == "display_data":
                shown[name] = len(result.outputs)
                result.outputs.append(output)
            elif name in shown:
                result.outputs[shown[name]] = output
            return None

        StockWidget.on_widget_constructed(made)  # type: ignore[no-untyped-call]
        self._ipython.display_pub.register_hook(publish)
        try:
            with (
                redirect_stdout(_Printer(self, sys.stdout, result)),
                redirect_stderr(_Printer(self, sys.stderr, Result())),  # Voilà hides warnings too.
                time_limit(MOST_SECONDS),
                self._promising() if result.held else nullcontext(),
            ):
                try:
                    yield
                finally:
                    for event, details in (("post_execute", ()), ("post_run_cell", (None,))):
                        self._ipython.events.trigger(
                            event, *details
                        )  # matplotlib shows its figures
        finally:
            self._ipython.display_pub.unregister_hook(publish)
            StockWidget.on_widget_constructed(None)  # type: ignore[no-untyped-call]

    @contextmanager
    def _promising(self) -> Iterator[None]:
        """Held widgets share their pictures, since they are sent in order. No other may yet."""
        sent = set(ALBUM)
        ALBUM.update(self._promised)
        try:
            yield
        finally:
            self._promised = ALBUM - sent
            ALBUM.intersection_update(sent)

    @property
    def in_a_box(self) -> bool:
        """Whether an `Output` widget, as `interact` has, is taking what is shown."""
        return any(box.msg_id for box in self._boxes)


class _Printer(io.TextIOBase):
    def __init__(self, kernel: Kernel, usual: TextIO, result: Result) -> None:
        self._kernel, self._usual, self._result = kernel, usual, result

    def write(self, text: str) -> int:
        if self._kernel.in_a_box:
            self._usual.write(text)
        else:
            self._result.print(text)
        return len(text)

    def flush(self) -> None:
        if self._kernel.in_a_box:
            self._usual.flush()
