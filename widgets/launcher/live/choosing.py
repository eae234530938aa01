"""Which class `--classroom` opens, and the `classes` command."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from widgets.core.hosting import FAMILY
from widgets.launcher.errors import LaunchError
from widgets.room import classes
from widgets.room.errors import RoomError
from widgets.room.store import About, Store

SAME_SITTING = 2 * 3600
"""Seconds. A class that was in use more lately than this is taken to be still in the room."""


@contextmanager
def open_class(name: str | None = None, *, new: bool = False) -> Iterator[Store]:
    """The class of that name, made if need be. With no name, the one that is still in the room."""
    with _said_aloud():
        file = _chosen(name, new)
        lock = classes.claim(file)
    with closing(lock):
        with _said_aloud():
            store = Store(file)
            about = store.about()
            store.pupils.leave([pupil.id for pupil in store.pupils.all() if pupil.here])
            if not _is_recent(about.used):  # Last week's pause must not greet them.
                store.pacing.clear()
                store.polls.clear()
                store.close_room(False)
        with closing(store):
            yield store


def introduction(about: About) -> str:
    if not about.port:
        return f'A new class, "{about.name}". To come back to it: --class "{about.name}"'
    return (
        f'Going on with the class "{about.name}" ({_pupils(about)}). '
        "For another class, start again with --new-class or --class NAME."
    )


def list_classes() -> None:
    listed = classes.listed()
    print(f"Classes in {classes.folder()}: {len(listed) or 'none'}.")
    for each in listed:
        used = time.strftime("%Y-%m-%d %H:%M", time.localtime(each.used))
        print(f'  "{each.name}": {_pupils(each)}, last used {used}')
    for error in classes.unreadable().values():
        print(f"  {error}")


def delete_class(name: str) -> None:
    with _said_aloud():
        about = classes.named(name)
        if about is None:
            raise LaunchError(f'There is no class "{name}". picklepond classes lists them.')
        classes.delete(about.file)
    print(f'The class "{about.name}" is erased ({_pupils(about)}).')


def _chosen(name: str | None, new: bool) -> Path:
    if name is not None:
        known = classes.named(name)
        if known is None:
            _mind_unreadable(since=0, refuse=not new)  # It may be the one that is meant.
        return known.file if known and not new else classes.create(name)
    if not new:
        recent = (c for c in classes.listed() if _is_recent(c.used) and c.name.casefold() != FAMILY)
        last = next((c for c in recent if not classes.is_served(c.file)), None)
        _mind_unreadable(since=last.used if last else time.time() - SAME_SITTING, refuse=True)
        if last:
            return last.file
    return classes.create()


def _mind_unreadable(since: float, refuse: bool) -> None:
    for file, error in classes.unreadable().items():
        if refuse and file.stat().st_mtime >= since:
            raise LaunchError(f"{error} To leave it be and begin another class, add --new-class.")
        print(error, file=sys.stderr)


def _is_recent(used: float) -> bool:
    return time.time() - used < SAME_SITTING


def _pupils(about: About) -> str:
    return f"{about.pupils} pupil{'s' * (about.pupils != 1)}"


@contextmanager
def _said_aloud() -> Iterator[None]:
    try:
        yield
    except RoomError as error:
        raise LaunchError(str(error)) from error
