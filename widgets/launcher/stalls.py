"""Tell a kernel that has stalled from one that is merely slow.

A clock cannot: in a crowd every start is late, and starting again would make them all later. But
a slow kernel still uses the processor, and a stalled one does not.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

import psutil

from widgets.launcher.seats import Seat

PATIENCE = 15
"""Seconds for which a page waits for a kernel that does nothing."""
LEAST_WORK = 0.05
"""Processor seconds in that time. A kernel at rest uses fewer."""
MOST_WORK = 8
"""Processor seconds for a whole start, as a multiple of the patience."""
LOOKS = 15


async def stalled(seat: Seat, process: Callable[[], psutil.Process], patience: float) -> bool:
    """Watch until the page has opened (`False`), or never will (`True`).

    `process` finds the seat's kernel, and raises `KeyError` once that has been shut down.
    """
    pause, idle, worked = patience / LOOKS, 0, 0.0
    kernel = None
    while True:
        began = time.monotonic()
        await asyncio.sleep(pause)
        if seat.opened:
            return False
        if seat.kernel is None:
            continue
        try:
            kernel = kernel or process()
            if seat.abandoned or not kernel.is_running() or kernel.status() == psutil.STATUS_ZOMBIE:
                return True
            if not seat.waiting:
                idle = 0
            elif time.monotonic() - began < pause * 1.25:  # or it is the server that is behind
                idle += 1
                if idle % 5 == 0 and (work := _work(kernel)) > worked + LEAST_WORK:
                    idle, worked = 0, work
        except (KeyError, psutil.NoSuchProcess):
            return True
        if idle >= LOOKS or worked > MOST_WORK * patience:
            return True


def _work(kernel: psutil.Process) -> float:
    """With its children's: on Windows, a virtual environment's Python only starts the real one."""
    seconds = sum(kernel.cpu_times()[:4])
    for child in kernel.children(recursive=True):
        with suppress(psutil.Error):
            seconds += sum(child.cpu_times()[:4])
    return seconds
