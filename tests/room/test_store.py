"""A class's store: its pupils, their work, and the pacing."""

from contextlib import closing

import pytest

from widgets.core.journal import Event
from widgets.room import classes, work
from widgets.room.errors import NotStored, RoomError
from widgets.room.pacing import Hold
from widgets.room.polls import Poll
from widgets.room.pupils import MOST_AT_A_DEVICE
from widgets.room.store import Store


def event(name="a", at=1, **data):
    return Event(name, "piece", at, "answered", data)


def join(store, name, secret=None):
    return store.pupils.join(f"browser {secret or name}", secret or name, name)


def names(store):
    return [pupil.name for pupil in store.pupils.all()]


def on_disk():
    return b"".join(file.read_bytes() for file in classes.folder().iterdir())


def test_two_olas_are_told_apart_and_a_ticket_is_the_same_pupil(store):
    first, second = join(store, "Ola", "1"), join(store, " ola\u200b ", "2")
    assert join(store, "Ola", "1") == first != second
    assert join(store, "ola", "2") == second
    assert names(store) == ["Ola", "ola 2"]
    assert store.pupils.at("browser 2").id == second.pupil


@pytest.mark.parametrize("name", ["", " \n", "\u202e", "x" * 41])
def test_a_name_that_is_none_is_refused(store, name):
    with pytest.raises(RoomError, match=r"Type a name|too long"):
        join(store, name, "1")
    assert names(store) == []


@pytest.mark.parametrize("name", ["'); DROP TABLE pupils; --", "<b>Żaba</b>", "Оля 🐸", "007"])
def test_a_name_stays_text(store, name):
    join(store, name)
    assert names(store) == [name]


def test_a_pupil_may_mend_their_name_until_the_teacher_has(store):
    ola, jan = join(store, "Ols", "1"), join(store, "Jan")
    join(store, "Ola", "1")
    assert names(store) == ["Ola", "Jan"]
    with pytest.raises(RoomError, match="already"):
        store.pupils.rename(jan.pupil, "OLA")
    store.pupils.rename(ola.pupil, "Ola K.")
    join(store, "Rude", "1")
    assert names(store) == ["Ola K.", "Jan"]


def test_a_closed_room_and_a_crowded_device_take_nobody_new(store):
    for n in range(MOST_AT_A_DEVICE):
        store.pupils.join("tablet", str(n), "Ola")
    with pytest.raises(RoomError, match="no room"):
        store.pupils.join("tablet", "more", "Ola")
    store.close_room()
    with pytest.raises(RoomError, match="closed"):
        join(store, "Jan")
    assert store.pupils.join("tablet", "0", "Ola").pupil == store.pupils.all()[0].id


def test_an_event_counts_once_the_later_wins_and_only_changes_are_news(store):
    ola = join(store, "Ola")
    store.work.add(ola.id, "04", "", [event(at=5, entry="new"), event("b")])
    news = store.work.news()
    assert news.journals == {(ola.pupil, "04")}
    store.work.add(ola.id, "04", "", [event(at=4, entry="old"), event("b")])
    assert store.work.news(news.upto) == work.News(news.upto, frozenset())
    assert list(store.work.journal(ola.pupil, "04")) == [event("b"), event(at=5, entry="new")]


def test_a_fresh_start_is_a_new_journal_whatever_a_late_tab_sends(store):
    ola = join(store, "Ola")
    store.work.add(ola.id, "04", "f00d", [event("new")])
    store.work.add(ola.id, "04", "", [event("old")])
    assert list(store.work.journal(ola.pupil, "04")) == [event("new")]
    assert [list(each) for each in store.work.earlier(ola.pupil, "04")] == [[event("old")]]
    assert store.work.held(ola.id) == [("04", "f00d", [("new", 1)])]


def test_merged_pupils_are_one_from_both_devices(store):
    phone, tablet, third = (join(store, "Ola", secret) for secret in "123")
    store.work.add(phone.id, "04", "", [event("a")])
    store.work.add(tablet.id, "04", "", [event("b")])
    seen = store.work.news().upto
    store.pupils.merge(third.pupil, into=tablet.pupil)
    store.pupils.merge(tablet.pupil, into=phone.pupil)
    assert store.work.news(seen).journals == {(phone.pupil, "04")}
    store.work.add(tablet.id, "04", "", [event("c")])
    assert [each.id for each in store.work.journal(phone.pupil, "04")] == ["a", "b", "c"]
    assert store.pupils.all() == [store.pupils.get(third.pupil)] == [store.pupils.at("browser 2")]


def test_a_removed_pupil_is_gone_from_the_disk_and_can_add_nothing(store):
    ola, jan = join(store, "Aleksandra", "1"), join(store, "Jan")
    store.work.add(ola.id, "04", "", [event(entry="my own words" * 1000)])
    store.work.add(jan.id, "04", "", [event(entry="Jan's words")])
    assert b"my own words" in on_disk()
    store.pupils.remove(ola.pupil)
    left = on_disk()
    assert [text in left for text in (b"Aleksandra", b"my own", b"Jan's")] == [False, False, True]
    with pytest.raises(RoomError, match="no longer"):
        store.work.add(ola.id, "04", "", [event()])
    assert store.work.news().journals == {(jan.pupil, "04")}


def test_work_past_the_limit_or_on_a_full_disk_is_refused_whole(store, monkeypatch):
    ola, large = join(store, "Ola"), [event(), event("b", entry="x" * 50_000)]
    with monkeypatch.context() as patch:
        patch.setattr(work, "MOST_BYTES", 40_000)
        with pytest.raises(RoomError, match="no room"):
            store.work.add(ola.id, "04", "", large)
    store.database.rows("PRAGMA max_page_count = 1")
    with pytest.raises(NotStored, match="disk is full"):
        store.work.add(ola.id, "04", "", large)
    assert store.work.held(ola.id) == []
    store.database.rows("PRAGMA max_page_count = 9999")
    store.work.add(ola.id, "04", "", large)
    assert list(store.work.journal(ola.pupil, "04")) == large


def test_a_merged_pupil_has_one_vote_and_a_removed_one_none(store):
    pupils = [join(store, "Ola", secret).pupil for secret in "1234"]
    store.polls.show(Poll("k", ["a", "b", "c", "d"]))
    for choice, pupil in enumerate(pupils[1:], 1):
        store.polls.cast("k", pupil, choice)
    store.pupils.merge(pupils[1], into=pupils[0])
    store.pupils.merge(pupils[2], into=pupils[0])
    store.pupils.remove(pupils[3])
    assert store.polls.tally("k", 4) == [0, 1, 0, 0]


def test_pacing_never_contradicts_itself_and_another_process_sees_it(store):
    ola, jan, pacing = join(store, "Ola").pupil, join(store, "Jan").pupil, store.pacing
    with closing(Store(store.database.file)) as other:
        before = other.version()
        pacing.send("01")
        pacing.hold("04", 2, 4)
        assert other.version() != before
        assert (other.pacing.held, other.pacing.sending()) == (Hold("04", 2, 4), None)
    pacing.send("04", 3)
    assert pacing.held
    pacing.send("play", query="table=abc", pupils=[ola])
    assert (pacing.sending(ola).page, pacing.sending(jan).page, pacing.held) == ("play", "04", None)
    with pytest.raises(RoomError, match="first step"):
        pacing.hold("04", 3, 2)
