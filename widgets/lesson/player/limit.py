"""Stops a cell that never ends. It needs a thread, so the site's worker has a way of its own."""

import _thread
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from widgets.lesson.player.cells import TooLong


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield  # JupyterLab may give widgets a thread of their own, which no signal reaches.
        return

    def stop(*_details: object) -> None:
        raise TooLong

    def ring() -> None:
        if sys.platform == "win32":
            _thread.interrupt_main()
        else:  # Only a real signal wakes a cell that sleeps.
            signal.pthread_kill(cell, signal.SIGINT)

    cell, alarm = threading.get_ident(), threading.Timer(seconds, ring)
    usual = signal.signal(signal.SIGINT, stop)
    alarm.start()
    try:
        yield
    finally:
        alarm.cancel()
        signal.signal(signal.SIGINT, usual)
