"""`Table` as a notebook uses it."""

import gc
import re
import subprocess
import sys

import pytest
from ipywidgets.widgets.widget import _instances

import kit
from kit import FiveCucumbers, IllegalMove, KitError, KvaKva
from tests.widgets.pages import Page
from widgets import Table

GAMES = [FiveCucumbers(), KvaKva()]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_after_a_move_the_bots_reply_and_the_screen_shows_it(game, monkeypatch):
    # Once you are out, the bots would stop for breath on a slow machine.
    monkeypatch.setattr("widgets.table.controller.LONGEST_THINK", float("inf"))
    table = Table(game, deal=7)
    page = Page(table)
    assert table.state == game.start(7)
    while not table.state.over:
        assert table.state.turn == 0
        assert page.hand == [str(card) for card in table.state.hands[0]]
        table.play(table.state.legal_moves[0])
    assert page.scene["phase"] == "over"


def test_observers_hear_of_every_move_in_order():
    table = Table(KvaKva(), deal=7)
    heard = []
    table.observe(lambda change: heard.append(len(change.new.moves)), "state")
    Page(table).go_on()
    assert heard == [1, 2, 3]


def test_an_observer_may_play_the_next_move():
    table = Table(KvaKva(), deal=7)

    def play_on(change):
        if change.new.turn == 0:
            table.play(change.new.legal_moves[0])

    table.observe(play_on, "state")
    table.play(table.state.legal_moves[0])
    assert table.state.over


def test_a_state_that_is_set_stays_as_set_until_the_page_asks_for_the_bots():
    table = Table(FiveCucumbers())
    page = Page(table)
    start = FiveCucumbers().start(7)
    table.state = led = start.play(start.legal_moves[0])
    assert table.state is led
    assert page.scene["phase"] == "wait"
    page.go_on()
    assert table.state.turn == 0


def test_another_game_can_be_set():
    table = Table(FiveCucumbers())
    page = Page(table)
    table.state = KvaKva(players=2).position(hands=[[1], [2, 3]], turn=1)
    assert (page.scene["title"], page.hand) == ("Frog Kva-Kva", ["2", "3"])


def test_a_refused_move_or_state_changes_nothing():
    state = FiveCucumbers(players=2).position(hands=[[2, 5, 12], [3, 4]], trick=[9])
    table = Table(state)
    with pytest.raises(IllegalMove, match="The highest card is a 9"):
        table.play(5)
    with pytest.raises(KitError, match="takes a state"):
        table.state = "8"
    assert table.state is state


def test_keywords_set_up_the_game():
    table = Table("kva-kva", seats=["lowest", "Ola"], first=1, deal="Frog", target=12)
    assert table.state == KvaKva(players=2, target=12).start("frog", first=1)
    assert [seat["name"] for seat in Page(table).scene["seats"]] == ["Ola", "Duck"]


def test_bots_that_start_have_moved_by_the_time_the_table_is_ready():
    assert len(Table(FiveCucumbers(), first=1).state.trick) == 3


@pytest.mark.parametrize(
    ("game", "keywords", "cause"),
    [
        ("chess", {}, "must be “five-cucumbers” or “kva-kva”"),
        (KvaKva(), {"players": 9}, "from 2 to 8, not 9"),
        (KvaKva(), {"seats": ["Ola"]}, "one entry for each player: 3, not 1"),
        (KvaKva(), {"seats": "Ola"}, "must be a list"),
        (KvaKva(), {"seats": [1, 2, 3]}, "A seat takes"),
        (KvaKva(), {"seats": ["x" * 1001, None, None]}, "The name is too long"),
        (KvaKva(), {"limit": 3}, "has no house rule “limit”"),
        (KvaKva(), {"first": 3}, "from 0 to 2"),
        (KvaKva(), {"pace": -1}, "The pace"),
        (KvaKva(), {"pace": float("nan")}, "The pace"),
        (KvaKva(), {"clock": "5"}, "The clock"),
        (KvaKva(), {"lang": "xx"}, "The language"),
        (KvaKva(), {"dots": "no"}, "“dots”"),
        (FiveCucumbers(), {"clock": 5}, "not played with “clock”"),
        (KvaKva().start(1), {"deal": 2}, "too late for “deal”"),
    ],
)
def test_bad_keywords_are_refused_by_name(game, keywords, cause):
    with pytest.raises(KitError, match=cause):
        Table(game, **keywords)


def test_in_a_kernel_a_clicked_card_has_a_head_start_on_the_bots(monkeypatch):
    table = Table(FiveCucumbers(), deal=7)
    page, moves_at_pauses = Page(table), []
    session = table._controller.session
    monkeypatch.setattr("time.sleep", lambda _: moves_at_pauses.append(len(session.state.moves)))
    monkeypatch.setattr(sys.stdout, "pub_thread", None, raising=False)
    page.go_on()
    table.play(table.state.legal_moves[0])  # A notebook's loop must not be slowed.
    assert moves_at_pauses == [1]


def test_a_click_for_an_old_turn_is_dropped():
    table = Table(FiveCucumbers(players=2).position(hands=[[9, 9, 9], [2, 3, 4]]))
    page = Page(table)
    click = page.card(9)["act"]
    page.send(click).send(click)
    assert table.state.hands[0] == (9, 9)
    assert page.reply("notice") is None


@pytest.mark.parametrize(
    "message",
    [
        None,
        [],
        {},
        {"do": 7},
        {"do": "move"},
        {"do": "move", "turn": 1},
        {"do": "move", "turn": 1, "move": {"a": 1}},
        {"do": "pick", "turn": 1, "card": [1]},
        {"do": "say", "turn": 1, "number": 3},
        {"do": "stand_in", "turn": 1},
        {"do": "time_up"},
        {"do": "open"},
        {"do": "resume", "name": []},
        {"do": "set", "pace": "fast"},
        {"do": "panel", "name": "new", "form": {"players": "99"}},
        {"do": "hello", "kept": [3, "{", "[]", "{}"], "languages": 5, "reloaded": True},
    ],
)
def test_a_malformed_message_changes_nothing(message, caplog):
    table = Table(KvaKva(), deal=7)
    Page(table).send(message)
    assert table.state == KvaKva().start(7)
    assert not caplog.records


@pytest.mark.parametrize(
    ("bot", "why"),
    [
        (lambda view, rng: 1 / 0, "ZeroDivisionError"),
        (lambda view, rng: 99, "It gave back 99. You have no 99"),
    ],
)
def test_a_failing_bot_is_shown_and_logged_and_the_game_goes_on(bot, why, caplog):
    table = Table(KvaKva(players=2), seats=[None, bot], deal=7)
    page = Page(table).go_on()
    assert page.scene["told"].startswith(f"The bot Duck could not move. {why}")
    assert "could not move in this position" in caplog.text
    assert len(table.state.moves) == 1
    page.press("Let another bot move for it")
    assert (len(table.state.moves), page.scene["phase"]) == (2, "move")


def test_a_failing_observer_is_shown_and_logged_and_the_game_goes_on(caplog):
    table = Table(KvaKva(), deal=7)
    table.observe(lambda change: 1 / 0, "state")
    page = Page(table).go_on()
    assert "ZeroDivisionError" in page.reply("notice")["text"]
    assert "ZeroDivisionError" in caplog.text
    assert len(table.state.moves) == 3


def test_an_observer_s_illegal_move_is_not_blamed_on_the_player(caplog):
    table = Table(KvaKva(), deal=7)
    table.observe(lambda change: table.play(99), "state")
    assert Page(table).go_on().reply("notice")["text"].startswith("Something went wrong")
    assert "IllegalMove" in caplog.text


@pytest.mark.slow
def test_the_widget_count_is_flat_over_100_games():
    table = Table(FiveCucumbers(players=2, rounds=1, hand_size=2))
    page = Page(table)
    before = len(_instances)
    for _ in range(100):
        page.play_out().press("Play again")
    assert len(_instances) == before
    table.close()
    gc.collect()
    assert len(_instances) == before - 2  # the table and its layout


def test_the_text_describes_the_position_and_holds_no_address():
    text = Table(KvaKva(players=2), deal=7)._repr_mimebundle_()[0]["text/plain"]
    assert text == f"A table for You, Duck (steady)\n{KvaKva(players=2).start(7).view(0)}"
    assert repr(Table(KvaKva())) == repr(Table(KvaKva()))
    assert not re.search("0x", repr(Table(KvaKva())))


def test_a_saved_game_opens_on_a_table_with_its_history():
    state = KvaKva().start(7)
    for _ in range(6):
        state = state.play(state.legal_moves[0])
    table = Table(kit.loads(kit.dumps(state)))
    Page(table).press("Undo")
    assert table.state.moves == state.moves[:3]


def test_all_but_the_widget_runs_without_ipywidgets_and_the_widget_without_numpy():
    code = """
import sys
import widgets.home.door, widgets.lesson.pieces.attempts
assert "ipywidgets" not in sys.modules
from widgets import FrontDoor, Table
FrontDoor(), Table("kva-kva", first=1)
assert not {"numpy", "matplotlib"} & set(sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
