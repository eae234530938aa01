"""A kernel at work cannot answer the page's pings, so a second thread says that it is alive."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import contextmanager
from functools import cache
from threading import Event

BEAT = 1.0
MOST_BEATS = 120
"""Work that takes longer is stuck, and the page should offer a reload."""


@cache
def _hearts() -> futures.Executor:
    """Its threads are used again, or every act would wait for one to start."""
    return futures.ThreadPoolExecutor(thread_name_prefix="pulse")


@contextmanager
def pulse(send: Callable[[dict[str, bool]], object]) -> Iterator[None]:
    if sys.platform == "emscripten":  # Python in a browser has no threads.
        yield
        return
    finished = Event()

    def beat() -> None:
        for _beat in range(MOST_BEATS):
            if finished.wait(BEAT):
                return
            send({"working": True})

    heart = _hearts().submit(beat)
    try:
        yield
    finally:
        finished.set()
        if not heart.cancel():
            futures.wait([heart])
