"""The classes on this computer: a file for each, in the user's data folder."""

from __future__ import annotations

import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from kit.words import _
from widgets.core.hosting import new_code
from widgets.room.errors import NotStored, RoomError
from widgets.room.pupils import tidy_name
from widgets.room.store import About, Store

DATA_VARIABLE = "PICKLEPOND_DATA"
SUFFIX = ".sqlite"


def folder() -> Path:
    moved = os.environ.get(DATA_VARIABLE)
    data = Path(moved).expanduser() if moved else user_data_path("picklepond", appauthor=False)
    return data.absolute() / "classes"


def listed() -> list[About]:
    """The one that was used last comes first."""
    found = (each for each in _read_all().values() if isinstance(each, About))
    return sorted(found, key=lambda each: -each.used)


def unreadable() -> dict[Path, RoomError]:
    """Files that are damaged, or from a newer release. They are left as they are."""
    return {file: each for file, each in _read_all().items() if isinstance(each, RoomError)}


def named(name: str) -> About | None:
    wanted = _class_name(name).casefold()
    return next((each for each in listed() if each.name.casefold() == wanted), None)


def create(name: str | None = None) -> Path:
    """A class with no name is called after the time at which it began."""
    today = time.strftime("%Y-%m-%d %H:%M")
    tries = (f"{today} ({n})" if n > 1 else today for n in count(1))
    name = next(each for each in tries if not named(each)) if name is None else _unused(name)
    file = folder() / f"{secrets.token_hex(6)}{SUFFIX}"
    partial = file.with_suffix(".new")  # Half a class must never be listed.
    with _on_disk():
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        partial.touch(mode=0o600)  # SQLite gives its side files the same mode.
        try:
            with closing(Store(partial, new=True)) as store:
                store.database.write(
                    "INSERT INTO class (id, name, code, teacher_code, cookie_secret, began, used)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?)",
                    *(file.stem, name, new_code(), new_code() + new_code()),
                    *(secrets.token_bytes(32), time.time(), time.time()),
                )
                store.database.scrub()
            partial.replace(file)
        finally:
            _erase(partial)
    return file


def rename(file: Path, name: str) -> None:
    with closing(Store(file)) as store:
        store.database.write("UPDATE class SET name = ?", _unused(name, but=file))


def delete(file: Path) -> None:
    """For good: the class's files are overwritten, and then removed."""
    if file.parent != folder() or file.suffix != SUFFIX or not file.is_file():
        raise RoomError(_("There is no such class."))
    with _on_disk():
        with closing(claim(file)):
            _erase(file)
        file.with_suffix(".lock").unlink()


def claim(file: Path) -> sqlite3.Connection:
    """Keep other servers from a class, until this is closed or its process ends in any way."""
    with _on_disk():
        if not (path := file.with_suffix(".lock")).exists():  # Opening it would drop our own lock.
            path.touch(mode=0o600)
    lock = sqlite3.connect(path, timeout=0, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        lock.close()
        raise RoomError(_("This class is open. Stop its server first.")) from None
    return lock


def is_served(file: Path) -> bool:
    try:
        claim(file).close()
    except RoomError:
        return True
    return False


def _read_all() -> dict[Path, About | RoomError]:
    found: dict[Path, About | RoomError] = {}
    for file in folder().glob(f"*{SUFFIX}"):
        try:
            with closing(Store(file)) as store:
                found[file] = store.about()
        except RoomError as error:
            found[file] = error
    return found


def _class_name(typed: str) -> str:
    return tidy_name(typed, _("The class's name"))


def _unused(name: str, but: Path | None = None) -> str:
    if (other := named(name)) and other.file != but:
        raise RoomError(_("There is a class called {name} already.", name=other.name))
    return _class_name(name)


def _erase(file: Path) -> None:
    """The main file goes last, so a class whose erasing was cut off can be deleted again."""
    for part in (Path(f"{file}{end}") for end in ("-wal", "-shm", "-journal", "")):
        if part.exists():
            if not part.name.endswith("-shm"):  # Only an index, which a reader may have mapped.
                with part.open("r+b") as stream:
                    stream.write(bytes(part.stat().st_size))
                    stream.flush()
                    os.fsync(stream.fileno())
            part.unlink()


@contextmanager
def _on_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place, why = str(error.filename or folder()), error.strerror
        raise NotStored(_("{file} cannot be written: {why}.", file=place, why=why)) from error
