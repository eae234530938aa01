"""Tell a kernel that has stalled from one that is merely slow.

A clock cannot: in a crowd every start is late, and starting again would make them all later. But
a slow kernel still uses the processor, and a stalled one does not.
"""

import asyncio
import time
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


async def stalled(seat: Seat, patience: float) -> bool:
    """Watch until the page has opened (`False`), or never will (`True`)."""
    pause, idle, worked = patience / LOOKS, 0, 0.0
    while idle < LOOKS and worked <= MOST_WORK * patience:
        began = time.monotonic()
        await asyncio.sleep(pause)
        if seat.opened:
            return False
        if seat.process is None:
            continue
        if seat.abandoned or seat.died:
            break
        if not seat.waiting:
            idle = 0
        elif time.monotonic() - began < pause * 1.25:  # Otherwise it is the server that is behind.
            idle += 1
            if idle % 5 == 0 and (work := _work(seat.process.pid)) > worked + LEAST_WORK:
                idle, worked = 0, work
    return True


def _work(pid: int) -> float:
    """With its children's: on Windows, a virtual environment's Python only starts the real one."""
    seconds = 0.0
    with suppress(psutil.Error):
        kernel = psutil.Process(pid)
        for each in (kernel, *kernel.children(recursive=True)):
            seconds += sum(each.cpu_times()[:4])
    return seconds
