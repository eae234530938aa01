"""A kernel at work cannot answer the page's pings, so a second thread says that it is alive."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

BEAT = 1.0
MOST_BEATS = 120
"""Work that takes longer is stuck, and the page should offer a reload."""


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

    heart = Thread(target=beat, daemon=True)
    heart.start()
    try:
        yield
    finally:
        finished.set()
        heart.join()
