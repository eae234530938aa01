"""The classes on a computer, and which of them a server opens."""

import os
import sqlite3
import time
from contextlib import closing

import pytest

from tests.room.friends import enrol
from widgets.core.address import ROOM_VARIABLE
from widgets.core.hosting import FAMILY
from widgets.launcher.command import main
from widgets.launcher.errors import LaunchError
from widgets.launcher.live.choosing import SAME_SITTING, open_class
from widgets.launcher.notices import going_on
from widgets.launcher.room import Room
from widgets.room import classes, here
from widgets.room.errors import RoomError


def opened(name=None, **options):
    with open_class(name, **options) as store:
        return store.about().id


def test_a_restart_goes_on_but_tomorrows_class_is_new_unless_it_is_named(monkeypatch):
    with open_class("5b") as store:
        first = store.about().id
        store.pacing.pause()
        store.close_room()
        assert opened() != first  # A second server cannot have it.
        classes.delete(classes.listed()[0].file)
    with open_class() as store:
        assert (store.about().id, store.pacing.paused, store.room_closed) == (first, True, True)
    later = time.time() + SAME_SITTING
    monkeypatch.setattr(time, "time", lambda: later)
    assert len({first, opened(), opened(new=True)}) == 3
    with open_class("5B") as store:
        assert (store.about().id, store.pacing.paused, store.room_closed) == (first, False, False)
    with pytest.raises(LaunchError, match="already"):
        opened("5b", new=True)


def test_a_classroom_never_falls_into_the_family_s_class():
    earlier, family = opened(), opened(FAMILY)
    assert (opened(), opened(FAMILY)) == (earlier, family)


def test_the_board_tells_of_an_earlier_class_that_was_not_asked_for(store, tmp_path, monkeypatch):
    monkeypatch.setenv(ROOM_VARIABLE, "")

    def room(named=False):
        return Room(store, ["127.0.0.1"], 8866, tmp_path, named=named)

    first = room()
    first.note_use()
    enrol(store, "Ola")
    enrol(store, "Jan")
    assert going_on(first) is going_on(room(named=True)) is None
    assert "the earlier class going on, with 2 pupils" in str(going_on(room()))
    assert all("--new-class" in going_on(room()).say(lang) for lang in ("en", "pl", "ru"))


def test_a_class_is_private_and_is_deleted_for_good_once_its_server_has_stopped(capsys):
    with open_class("5b") as store:
        store.pupils.join("browser", "ticket", "Ola")
        if os.name == "posix":
            files = [classes.folder(), *classes.folder().iterdir()]
            assert [file.stat().st_mode & 0o77 for file in files] == [0] * 5
        assert main(["classes", "--delete", "5b"]) == 1
        assert "Stop its server" in capsys.readouterr().err
        copy = classes.folder().parent / "the same bytes"
        copy.hardlink_to(store.database.file)
    assert main(["classes"]) == 0
    assert '"5b": 1 pupil,' in capsys.readouterr().out
    assert main(["classes", "--delete", "5b"]) == 0
    assert (list(classes.folder().iterdir()), set(copy.read_bytes())) == ([], {0})
    assert main(["classes", "--delete", "5b"]) == 1
    with pytest.raises(RoomError, match="no such class"):
        classes.delete(copy)


@pytest.mark.parametrize("damage", ["newer", "cannot be read"])
def test_a_newer_or_damaged_class_is_refused_and_left_alone(damage):
    file = classes.create("5b")
    if damage == "newer":
        with closing(sqlite3.connect(file)) as sql:
            sql.execute("PRAGMA user_version = 2")
    else:
        file.write_bytes(file.read_bytes()[:1000])
    before = file.read_bytes()
    for name in (None, "5b"):
        with pytest.raises(LaunchError, match=f"{damage}.*--new-class"):
            opened(name)
    opened(new=True)
    assert file.read_bytes() == before


def test_a_folder_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv(classes.DATA_VARIABLE, str(tmp_path / "file"))
    with pytest.raises(LaunchError, match="cannot be written"):
        opened()


def test_a_kernel_knows_its_class_only_from_its_server(store, monkeypatch):
    assert here.visit() is None
    monkeypatch.setenv("PICKLEPOND_CLASS", str(store.database.file))
    monkeypatch.setenv("PICKLEPOND_VISITOR", "abc")
    assert (here.visit().is_teacher, here.visit().pupil) == (False, None)
    store.pupils.join("abc", "ticket", "Ola")
    assert here.visit().pupil.name == "Ola"
    monkeypatch.setenv("PICKLEPOND_VISITOR", "teacher-abc")
    assert here.visit().is_teacher
    here.visit().store.close()
