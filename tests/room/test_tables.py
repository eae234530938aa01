"""Pupils play each other, each from their own page."""

import json
import random
import time
from contextlib import contextmanager
from dataclasses import replace

import pytest

import kit
from kit import FiveCucumbers, KvaKva
from kit.advice.review import stretches
from tests.room.friends import Tab, enrol
from tests.widgets.pages import Page
from tests.widgets.test_own_seats import PANELS, parts
from widgets import FrontDoor
from widgets.core.forms import Form
from widgets.core.hosting import CLASS_VARIABLE
from widgets.core.settings import Settings
from widgets.room import here, tables
from widgets.room.errors import NotStored, RoomError
from widgets.table.features import company
from widgets.table.features.review import Review
from widgets.table.seating import Seating

SHORT = FiveCucumbers(players=3, hand_size=2, rounds=2, limit=50)
NAMES = ["Ola", "Jan", "Ewa"]


@pytest.fixture
def ids(store, monkeypatch, caplog):
    monkeypatch.setenv(CLASS_VARIABLE, str(store.database.file))
    later(monkeypatch, 0)  # The clock stands still until a test moves it.
    opened, opening = [], here._opened.__wrapped__
    monkeypatch.setattr(here, "_opened", _noting(opening, opened))
    yield {name: enrol(store, name) for name in NAMES}
    for each in opened:
        each.close()
    assert not caplog.get_records("call")


def _noting(opening, opened):
    def noted(file):
        opened.append(opening(file))
        return opened[-1]

    return noted


@pytest.fixture
def deal(store, ids):
    def dealt(game=SHORT, names=("Ola", "Jan")):
        table = store.tables.open(game, [ids[name] for name in names])
        store.tables.begin(table.id)
        return table, *(Tab(name, f"?table={table.code}").nudged() for name in names)

    return dealt


def move(tab, *others, rng=None):
    """One whole move, and the others hear of it."""
    turn = tab.table.turn
    while tab.table.turn == turn:
        tab.send(rng.choice(tab.offers()) if rng else tab.offers()[0])
    for each in others:
        each.nudged()


def play_out(*tabs, until=lambda: False):
    while not tabs[0].table.state.over and not until():
        move(next(each for each in tabs if each.scene["phase"] == "move"), *tabs)


def later(monkeypatch, seconds):
    now = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: now)


@contextmanager
def full_disk(tab):
    tab.store.database.rows("PRAGMA query_only = ON")
    yield
    tab.store.database.rows("PRAGMA query_only = OFF")


# Sitting down.


def test_nothing_offers_it_outside_a_class():
    page = Page(FrontDoor()).hello("?table=1234")
    assert "friends" not in page.scene["door"]
    assert "invite" not in json.dumps(page.updates)
    assert page.send({"do": "invite", "game": "kva-kva"}).reply("answered") == ""


def test_friends_gather_by_a_code_and_anybody_deals(ids):
    ola, jan, ewa = map(Tab, NAMES)
    code = ola.do("invite", game="kva-kva").scene["waiting"]["code"]
    assert ola.reply("address")["query"] == f"?table={code}"
    ola.do("arrange", form={"players": "2", "bot": "lowest", "kva-kva.target": "10"})
    assert ola.chairs == [("Ola", "you"), ("Duck", "bot")]
    jan.sit(f" {code[:2]} {code[2:]}").sit(code)
    ewa.sit(code)  # The table grows.
    assert ola.nudged().chairs == [("Ola", "you"), ("Jan", None), ("Ewa", None)]
    assert "sat down" in ola.do("arrange", form={"players": "2"}).reply("panel")["problem"]
    assert "door" in ewa.do("leave").scene
    jan.do("begin")
    ola.do("begin")
    assert [seat["name"] for seat in jan.scene["seats"]] == ["Jan", "Duck", "Ola"]
    assert (ola.scene["phase"], jan.scene["prompt"]) == ("move", "It is Ola's turn.")
    assert ola.table.state.game == KvaKva(players=3, target=10)
    assert "has begun" in ewa.sit(code).notice


@pytest.mark.parametrize("code", ["", "12", "0000", "1" * 5000, "12²4", "' OR 1", "\ud800123"])
def test_a_wrong_code_is_refused(ids, code):
    Tab("Ola").do("invite", game="kva-kva")
    assert "No table has that code" in Tab("Jan").sit(code).notice


def test_a_ninth_the_nameless_and_the_teacher_get_no_seat(store, ids):
    table = store.tables.open(KvaKva(players=8), [enrol(store, f"P{n}") for n in range(8)])
    assert Tab("Ola").sit(str(table.code)).notice == "That table is full."
    for visitor in ("stranger", "teacher-1"):
        tab = Tab(visitor, f"?table={table.code}")
        assert ("invite" in json.dumps(tab.scene)) is (visitor == "stranger")
        assert "first name" in tab.sit(str(table.code)).notice


def test_nobody_chooses_the_deal_and_it_is_too_long_to_search_for(store, ids):
    ola = Tab("Ola", "?deal=frog").do("invite", game="kva-kva", deal="frog")
    ola.do("arrange", deal="frog", form={"deal": "frog", "kva-kva.deal": "frog"}).do("begin")
    assert ola.table.state.deal.count("-") == 7


def test_deserted_tables_do_not_pile_up(store, ids, deal, monkeypatch):
    monkeypatch.setattr(tables, "MOST_DESERTED", 2)
    table, *_tabs = deal()
    for _ in range(9):
        store.tables.open(SHORT, [ids["Ewa"]])
    assert store.database.value("SELECT count(*) FROM tables") == 5
    assert store.tables.of(ids["Ola"]).id == table.id


# What a device gets.


def pry(tab, code):
    """Ask for all that a play page can tell, also on the way to the door and back."""
    name = tab.table.session.name
    tab.do("set", open_hands=True, projector=True, odds=True)
    for panel in [*PANELS, "shared", "learners"]:
        tab.panel(panel)
    for do in ("save", "redraw", "read", "ballot", "odds", "counting", "hint", "undo", "again"):
        tab.do(do, of=f"{tab.table.turn} en")
    tab.do("overtaken", name=name, text="").do("retry", name=name, place=0)
    tab.do("home").do("resume", name=name).panel("menu")
    assert not tab.scene["door"]["shelf"]
    tab.sit(str(code)).hello("?projector=1").hello(f"?table={code}&projector=1")


@pytest.mark.slow
@pytest.mark.parametrize("game", [SHORT, KvaKva(players=4)], ids=lambda game: game.name)
def test_over_a_whole_game_a_device_gets_and_plays_only_its_own_seat(store, deal, game):
    (table, *tabs), rng = deal(game), random.Random(1)
    secret, count = table.start.deal, 0
    while not (state := store.tables.get(table.id).replayed()).over:
        mover, other = tabs[state.turn], tabs[1 - state.turn]
        if count % 20 == 1:
            for tab in tabs:
                pry(tab, table.code)
        for do in ("pick", "move", "say", "step", "skip", "nudge", "stand_in", "time_up"):
            card = str(state.legal_moves[0])
            other.do(do, turn=other.table.turn, move=card, card=card, number=1, name="")
        assert store.tables.get(table.id).replayed() == state
        assert not other.offers()
        move(mover, other, rng=rng)
        for seat, tab in enumerate(tabs):
            assert secret not in json.dumps(tab.sent)
            held = {str(card) for each in tab.table.session.states for card in each.hands[seat]}
            for part in parts(tab.sent):
                assert "download" not in part
                assert not part.get("open") or "holds" not in part or part["seat"] == seat
                if "key" in part and "card" in part:
                    assert part["key"].startswith(f"{seat}/")
                    assert part["card"] in held
            tab.sent.clear()
        count += 1
    for tab in tabs:
        assert tab.choices == ["Play again", "Review", "Save to a file", "Leave the table"]
        assert kit.loads(tab.press("Save to a file").reply("download")["text"]) == state
    assert tabs[0].press("Review").reply("panel")["name"] == "review"


@pytest.mark.slow
def test_nothing_that_is_sent_depends_on_the_hidden_hands(store, deal, monkeypatch):
    monkeypatch.setattr("widgets.table.session._fresh_name", lambda: "same")

    def all_sent(*hidden):
        start = kit.dumps(FiveCucumbers(players=3).position(hands=[[4, 9], *hidden]))
        monkeypatch.setattr(tables, "_dealt", lambda *_: start)
        table, ola, _jan = deal()
        pry(ola, table.code)
        move(ola)
        pry(ola, table.code)
        shown = [each | {"art": None, "name": None} for each in ola.sent]
        ola.do("set", odds=False)  # or her next table would begin with them
        return json.dumps(shown).replace(str(table.code), "CODE")

    assert all_sent([2, 7], [3, 15]) == all_sent([2, 12], [8, 8])


# Mishaps.


def test_two_taps_and_two_tabs_make_one_move(store, deal):
    table, ola, jan = deal(replace(SHORT, hand_size=7))
    twin = Tab("Ola", f"?table={table.code}")
    first, last = ola.offers()[0], twin.offers()[-1]
    ola.send(first).send(first)
    twin.send(last)
    assert store.tables.get(table.id).moves == (first["move"],)
    assert ola.hand == twin.hand
    while jan.nudged().scene["phase"] == "move":
        move(jan, ola, twin)
    move(twin, ola)
    assert not ola.update.get("follows")  # Its screen would wait for ever for the move.
    assert ola.table.state == twin.table.state


def test_a_new_page_finds_the_hand_and_a_round_s_end_that_may_be_unread(deal):
    table, ola, jan = deal()
    play_out(ola, jan, until=lambda: ola.table.unread)
    end = jan.table.unread
    assert end == ola.table.unread
    jan.do("read", result=end)
    assert (ola.table.unread, jan.table.unread) == (end, None)
    again = Tab("Ola", f"?table={table.code}")
    assert (again.update["scenes"][0]["result"], again.hand) == (end, ola.hand)
    at_door = Tab("Jan")
    assert at_door.send(at_door.scene["door"]["friends"][1]["buttons"][0]["act"]).hand == jan.hand


def test_a_bot_stands_in_for_somebody_who_is_away_until_they_return(store, ids, deal, monkeypatch):
    table, ola, jan = deal(KvaKva(players=2))
    move(ola)
    assert 0 < ola.reply("lookIn") <= company.PATIENCE
    store.pupils.leave([ids["Jan"]])
    assert 0 < ola.nudged().reply("lookIn") <= company.GRACE
    assert not ola.choices
    later(monkeypatch, company.GRACE + 1)
    assert ola.do("look").press("Let a bot play for Jan").notice == "A bot is playing for Jan."
    move(ola, jan)
    assert (jan.scene["prompt"], jan.choices) == ("A bot is playing for you.", ["I am back"])
    back = Tab("Jan", f"?table={table.code}")
    assert ola.nudged().notice == "Jan is back."
    move(ola, back, jan)
    assert back.scene["phase"] == jan.scene["phase"] == "move"
    assert back.hand == [str(card) for card in store.tables.get(table.id).replayed().hands[1]]


def test_a_slow_player_gets_a_stand_in_only_after_a_minute_and_not_if_they_move(deal, monkeypatch):
    _table, ola, jan = deal()
    later(monkeypatch, company.PATIENCE + 1)
    (asks,) = jan.do("look").offers()
    move(ola)
    jan.send(asks)
    assert jan.scene["phase"] == "move"
    assert jan.table.session.attends(0)


def test_with_everybody_gone_the_game_waits_and_the_code_leads_back(store, deal):
    table, ola, jan = deal(KvaKva(players=3))
    assert str(table.code) in ola.do("leave").notice
    store.tables.stand_in(table.id, 1, 0)
    jan.nudged()
    assert not store.tables.get(table.id).moves
    assert "door" in Tab("Ola", f"?table={table.code}").scene
    assert ola.sit(str(table.code)).scene["phase"] == "move"


@pytest.mark.slow
def test_once_the_people_are_out_the_bots_finish_unseen(deal):
    _table, ola, jan = deal(FiveCucumbers(players=5, hand_size=1, limit=3))
    play_out(ola, jan)
    assert ola.scene["phase"] == jan.scene["phase"] == "over"
    assert max(len(each["scenes"]) for each in ola.updates) <= company.MOST_SHOWN


def test_a_removed_pupil_loses_seat_and_name_and_a_merged_one_keeps_the_seat(store, ids, deal):
    table, ola, jan = deal()
    store.pupils.merge(ids["Ola"], into=ids["Ewa"])
    ewa = Tab("Ewa", f"?table={table.code}")
    assert ewa.hand == ola.hand
    move(ewa, jan, ola)
    assert jan.scene["seats"][2]["name"] == "Ewa"
    store.pupils.remove(ids["Jan"])
    assert jan.send(jan.offers()[0]).notice == "That seat is not yours."
    assert "door" in jan.nudged().scene
    play_out(ewa.nudged())
    assert "Jan" not in json.dumps([ewa.update, ewa.press("Save to a file").replies])


def test_two_entries_at_one_table_that_are_merged_keep_one_seat(store, ids, deal):
    _table, ola, jan = deal()
    store.pupils.merge(ids["Ola"], into=ids["Jan"])
    assert jan.nudged().hand == ola.nudged().hand
    play_out(jan)


def test_a_tablet_that_changes_hands_shows_no_cards(store, ids, deal):
    _table, ola, _jan = deal()
    store.pupils.join("Ola", "x" * 32, "Piotr")
    assert ola.send(ola.offers()[0]).notice == "That seat is not yours."
    assert "door" in ola.nudged().scene


def test_with_a_full_disk_no_move_is_shown_and_play_goes_on_afterwards(store, deal, monkeypatch):
    table, ola, jan = deal()
    with full_disk(ola):
        assert "Is the disk full?" in ola.send(ola.offers()[0]).notice
    assert not ola.table.state.moves
    move(ola, jan)
    store.tables.play(table.id, 1, jan.offers()[0]["move"])  # and its kernel ends before the bot's
    assert ola.nudged().reply("lookIn") == pytest.approx(company.RETRY)
    assert len(ola.table.state.moves) == 2
    later(monkeypatch, company.RETRY + 1)
    with full_disk(ola):
        assert "Is the disk full?" in ola.do("look").notice
        assert ola.reply("lookIn") == company.RETRY
        with pytest.raises(NotStored):
            ola.store.tables.leave(1)
    assert len(ola.do("look").table.state.moves) > 2


def test_they_play_again_when_all_have_asked_and_nobody_is_hurried(deal):
    table, ola, jan = deal()
    play_out(ola, jan)
    assert ola.press("Play again").chairs[:2] == [("Ola", "you"), ("Jan", "not here yet")]
    assert (jan.nudged().scene["phase"], jan.scene["prompt"]) == ("over", "Playing again: Ola.")
    jan.press("Play again")
    assert (ola.nudged().scene["phase"], jan.scene["phase"]) == ("wait", "move")
    assert ola.table.state == jan.table.state
    assert ola.table.state.deal != table.start.deal


# The teacher.


def test_the_teacher_seats_those_who_are_here_at_even_tables(store, ids):
    more = [enrol(store, f"P{n}") for n in range(7)]
    store.pupils.leave(more[-1:])
    seating = Seating(store)
    seating.on_seat_class(Form({"seated_game": "kva-kva", "players": "4", "shuffle": "true"}))
    seated = store.tables.in_use()
    assert [len(each.sitters) for each in seated] == [3, 3, 3]
    assert len({each.start.deal for each in seated}) == 3
    assert store.pacing.sending(more[-1]) is None
    ola = Tab("Ola", f"?{store.pacing.sending(ids['Ola']).query}")
    assert (ola.scene["title"], len(ola.scene["seats"])) == ("Frog Kva-Kva", 4)
    rows = seating.blocks()[1]["rows"][1:]
    assert [row[0] for row in rows] == [str(each.code) for each in seated]
    assert str(rows[0][2]) == f"Frog Kva-Kva: move 1, {seated[0].sitters[0].name} to play"
    seating.on_seat_class(Form({"players": "8", "away_too": "true"}))
    assert [len(each.sitters) for each in store.tables.in_use()] == [5, 5]
    store.pupils.leave([*ids.values(), *more])
    with pytest.raises(RoomError, match="nobody here"):
        seating.on_seat_class(Form())


def test_a_review_leaves_out_what_a_stand_in_chose(store, deal):
    table, ola, jan = deal(FiveCucumbers(players=2, hand_size=4, limit=99))
    states = jan.table.session.states
    move(ola)
    store.tables.stand_in(table.id, 1, 1)
    ola.nudged()
    jan.do("look", back=True)
    play_out(ola, jan, until=lambda: any(e.ends == "round" for s in states for e in s.events))
    (review,) = (each for each in jan.table.features if isinstance(each, Review))
    ((played,),) = review._reviewable(None).values()
    assert (played.turns[0].own, played.turns[-1].own) == (False, True)
    assert 1 not in [turn.place for turn in played.choices]
    assert not stretches(states, 1, jan.table.session.players, range(len(states)))


def test_a_reload_keeps_a_pupil_s_own_aids(deal):
    table, ola, _jan = deal(KvaKva(players=2))
    ola.do("set", dots=True, say_sum=True, odds=True, sound=True).do("set", sound=False)
    reloaded, other = (Tab(name, f"?table={table.code}").table for name in ("Ola", "Jan"))
    assert reloaded.settings == Settings(dots=True, say_sum=True, odds=True)
    assert other.settings == Settings()
