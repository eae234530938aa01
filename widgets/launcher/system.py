"""What a server must see to on macOS and Windows, and Voilà does not."""

import asyncio
import mimetypes
import select
import selectors
import sys
import time
from contextlib import suppress
from selectors import EVENT_READ, EVENT_WRITE, SelectorKey

FILES_AT_REST, FILES_A_SEAT = 64, 32
"""Open files and sockets. A page holds about half as many once it has opened."""
MOST_SELECTED = 500
"""Windows' `select` takes 512 sockets."""
PAUSE = 0.002

TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def correct_file_types() -> None:
    """A Windows registry may call a script plain text, which a browser then will not run."""
    for ending, kind in TYPES.items():
        mimetypes.add_type(kind, ending)


def make_room(seats: int) -> int:
    """Raise the limit of open files, which is 256 on macOS. Returns the seats that then fit."""
    if sys.platform == "win32":
        return seats
    import resource

    needed = FILES_AT_REST + FILES_A_SEAT * seats
    allowed, most = (
        sys.maxsize if limit == resource.RLIM_INFINITY else limit
        for limit in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    wanted = min(2 * needed, most)  # Those who wait for a seat hold sockets too.
    while wanted > allowed:
        with suppress(ValueError, OSError):  # macOS has a ceiling that it does not report.
            hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            allowed = wanted
        wanted //= 2
    fitting = max(2, min(seats, (allowed - FILES_AT_REST) // FILES_A_SEAT))
    if fitting < seats:
        print(
            f"This computer allows a program {allowed} open files, so there are {fitting} seats, "
            f"not {seats}. For all of them, raise that limit (ulimit -n) to {needed}.",
            file=sys.stderr,
        )
    return fitting


class ManySockets(selectors.SelectSelector):
    """With more sockets than one `select` takes, looks at them a batch at a time."""

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        keys = list(self.get_map().values())
        if len(keys) <= MOST_SELECTED:
            return super().select(timeout)
        batches = (keys[at : at + MOST_SELECTED] for at in range(0, len(keys), MOST_SELECTED))
        ready = [each for batch in batches for each in _ready(batch)]
        if not ready:  # The event loop asks again.
            time.sleep(PAUSE if timeout is None else min(timeout, PAUSE))
        return ready


def _ready(keys: list[SelectorKey]) -> list[tuple[SelectorKey, int]]:
    readers = [key.fd for key in keys if key.events & EVENT_READ]
    writers = [key.fd for key in keys if key.events & EVENT_WRITE]
    readable, writable, failed = map(set, select.select(readers, writers, writers, 0))
    writable |= failed
    found = (
        (key, EVENT_READ * (key.fd in readable) | EVENT_WRITE * (key.fd in writable))
        for key in keys
    )
    return [(key, events) for key, events in found if events]


def lift_socket_limit() -> None:
    """Where there is only `select`, as on Windows, a class of 45 would stop the event loop."""
    if issubclass(selectors.DefaultSelector, selectors.SelectSelector):
        asyncio.set_event_loop(asyncio.SelectorEventLoop(ManySockets()))
