"""The Python around a notebook's cells on the site: what IPython is in a kernel."""

from __future__ import annotations

import io
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Any

from widgets.launcher.site.worker import display
from widgets.lesson.player.cells import Result, TooLong, output_of

MOST_SECONDS = 100
"""For one cell. The page gives up on a Python that is at work for two minutes."""

Alarm = Callable[[float], object]
"""Has SIGINT raised after so many seconds; 0 calls that off."""


class Shell:
    """Each has a `__main__` of its own, so that no name passes from one lesson to the next."""

    def __init__(self, alarm: Alarm) -> None:
        self._alarm = alarm
        sys.modules["__main__"] = main = ModuleType("__main__")
        self.namespace: dict[str, Any] = vars(main)
        self.namespace["display"] = display.display
        ipython = ModuleType("IPython")
        vars(ipython).update(display=display, __path__=[])
        sys.modules.update({"IPython": ipython, "IPython.display": display})

    def python(self, source: str) -> str:
        return source

    def display(self, value: object) -> None:
        display.display(value)

    @contextmanager
    def collecting(self, result: Result) -> Iterator[None]:
        display.listeners.append(lambda forms: result.outputs.append(output_of(forms, {})))
        try:
            with (
                redirect_stdout(_Printer(result)),
                redirect_stderr(_Printer(Result())),  # Warnings are hidden, as under Voilà.
                self.time_limit(MOST_SECONDS),
            ):
                yield
        finally:
            display.listeners.pop()

    @contextmanager
    def time_limit(self, seconds: float) -> Iterator[None]:
        """Raises `TooLong` in Python code that is still running by then."""

        def stop(*_details: object) -> None:
            raise TooLong

        usual = signal.signal(signal.SIGINT, stop)
        self._alarm(seconds)
        try:
            yield
        finally:
            self._alarm(0)
            signal.signal(signal.SIGINT, usual)


class _Printer(io.TextIOBase):
    def __init__(self, result: Result) -> None:
        self._result = result

    def write(self, text: str) -> int:
        self._result.print(text)
        return len(text)
