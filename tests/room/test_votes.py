"""The projected table counts the votes that were cast from devices."""

import pytest

from tests.widgets.pages import Page
from widgets import Table
from widgets.room import here
from widgets.room.errors import RoomError
from widgets.room.polls import Poll


@pytest.fixture
def ballot(store, monkeypatch):
    """A table whose vote is open, and in which Ola has chosen the second card."""
    monkeypatch.setenv("PICKLEPOND_CLASS", str(store.database.file))
    page = Page(Table("five-cucumbers", deal=7, projector=True))
    page.press("Class vote")
    fields = page.scene["vote"]["fields"]
    store.polls.show(Poll(fields["poll"], [each["label"] for each in fields["fields"]]))
    store.polls.cast(fields["poll"], store.pupils.join("phone", "ticket", "Ola").pupil, 1)
    yield page
    here.visit().store.close()


def count(page, **hands):
    page.send(page.scene["vote"]["submit"]["act"] | {"form": hands})
    return page.scene["prompt"]


def test_devices_and_hands_add_up_once_and_the_count_ends_the_vote(ballot, store, monkeypatch):
    monkeypatch.setenv("PICKLEPOND_VISITOR", "teacher-1")
    key = store.polls.open.key
    assert count(ballot, hands0="1", hands1="2") == "Most votes: 3 of 4."
    with pytest.raises(RoomError, match="too late"):
        store.polls.cast(key, 1, 0)
    ballot.press("Class vote")
    shown = ballot.scene["vote"]["fields"]
    assert (shown["poll"], [each["value"] for each in shown["fields"][:2]]) == (key, ["1", "2"])
    assert count(ballot) == "Most votes: 1 of 1."


def test_a_pupils_own_projector_neither_reads_nor_ends_the_vote(ballot, store, monkeypatch):
    monkeypatch.setenv("PICKLEPOND_VISITOR", "phone")
    assert count(ballot, hands0="1") == "Most votes: 1 of 1."
    assert store.polls.open
