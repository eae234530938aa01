"""Controllers that share a session can neither see nor act for each other's seats."""

import json
import math
import random

import pytest

from kit import FiveCucumbers, KvaKva
from tests.widgets.pages import as_sent
from widgets.core.acts import Inbox
from widgets.core.screen import Screen
from widgets.core.settings import Settings
from widgets.games.seats import read_seats
from widgets.table import session as sessions
from widgets.table.controller import Controller
from widgets.table.features import review
from widgets.table.features.keeping import Keeping, Reloading
from widgets.table.session import Session
from widgets.table.whole_games import whole_games

DEAL = "the-secret-deal"
SEATS = ["Ola", "lowest", "Jan", "Ewa"]
GAMES = [FiveCucumbers(hand_size=3, rounds=2, limit=50), KvaKva(players=4)]
PANELS = ["menu", "rules", "log", "last", "seen", "share", "new", "seats"]


class Device:
    """A controller with every feature of a table, and all that it has sent."""

    def __init__(self, session, *seats, **settings):
        self.session, self.seats, self.sent = session, seats, []
        screen = Screen(self._hear, self._hear)
        keeping = Keeping("slot", session)
        features = [*whole_games(keeping), Reloading(keeping)]
        self.table = table = Controller(screen, session, Settings(**settings), features, seats)
        self._inbox = Inbox(screen, lambda: table.handlers, table.handle, self._refuse)
        table.open_play()

    def _hear(self, message):
        self.sent.append(as_sent(message))

    def _refuse(self, request, error):
        self.table.refuse(error)

    def send(self, do, **details):
        self._inbox.receive({"do": do, **details})

    def in_turn(self, do, **details):
        self.send(do, turn=self.table.turn, **details)

    @property
    def scene(self):
        return next(each for each in reversed(self.sent) if "scenes" in each)["scenes"][-1]

    def take(self, rng):
        offers = [*self.scene["choices"], *self.scene["hand"]["cards"]]
        self.send(**rng.choice([each["act"] for each in offers if "act" in each]))

    def pry(self):
        """Ask for all that a table can tell."""
        topic, name = f"{self.table.turn} en", self.session.name
        self.send("hello", address="http://school.test/voila/render/play.ipynb?projector=1")
        self.send("set", open_hands=True, projector=True, odds=True)
        for panel in PANELS:
            self.send("panel", name=panel)
        for do in ("save", "redraw", "read", "ballot", "odds", "counting", "hint"):
            self.send(do, of=topic)
        self.send("overtaken", name=name, text="")
        for seat in range(len(SEATS)):
            self.send("review", game=name, seat=seat)

    def meddle(self, moves):
        """Try to act for whoever is to move, and to end or replace the game."""
        for move in map(str, moves):
            self.in_turn("lift")
            self.in_turn("pick", card=move)
            self.in_turn("move", move=move)
        for do in ("step", "stand_in", "skip", "nudge", "again", "deal", "time_up", "retry"):
            self.in_turn(do, name=self.session.name, place=0)


def sit(state, seats=SEATS):
    return Session(state, read_seats(seats, len(seats)))


def parts(data):
    """Every dictionary in the data, however deep."""
    if isinstance(data, dict):
        yield data
    for each in data.values() if isinstance(data, dict) else data:
        if isinstance(each, dict | list):
            yield from parts(each)


def assert_only_its_own(device, states):
    """`states` are those that the session has been in since the device's list was cleared."""
    assert DEAL not in json.dumps(device.sent)
    for part in parts(device.sent):
        assert not part.keys() & {"keep", "download", "slot", "vote"}
        if "holds" in part:
            assert part["seat"] in device.seats or not part["open"]
        if "key" in part and "card" in part:
            seat = int(part["key"].partition("/")[0])
            assert seat in device.seats
            assert any(part["card"] in map(str, state.hands[seat]) for state in states)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_over_a_whole_game_a_device_sees_and_plays_only_its_own_seats(game, caplog):
    session, rng = sit(game.start(DEAL, first=1)), random.Random(1)
    devices = [Device(session, 0), Device(session, 2, 3, clock=5), Device(session)]
    while not session.state.over:
        state = session.state
        (mover,) = [each for each in devices if state.turn in each.seats]
        for other in (each for each in devices if each is not mover):
            told = len(other.sent)
            other.meddle(state.legal_moves)
            other.send("odds", of=f"{other.table.turn} en")
            other.send("hint")
            assert not any(
                {"odds", "hinted", "act"} & part.keys() for part in hand_parts(other, told)
            )
            assert other.scene["phase"] == "wait"
        assert session.state is state
        if len(session.states) % 13 == 2:
            for device in devices:
                device.pry()
        while session.state is state:
            mover.take(rng)
        for device in devices:
            assert device.table.session is session
            assert device.scene["seats"][0]["seat"] in (device.seats or [0])
            assert [seat["seat"] for seat in device.scene["seats"] if seat["active"]] == (
                [] if session.state.over else [session.state.turn]
            )
            assert_only_its_own(device, session.states[max(len(state.moves) - 4, 0) :])
            device.sent = [each for each in device.sent if "scenes" in each][-1:]
    assert [device.scene["phase"] for device in devices] == ["over"] * 3
    assert not caplog.records


def hand_parts(device, since):
    """The replies' odds, and the scenes' hands and hints."""
    for message in device.sent[since:]:
        if "scenes" not in message:
            yield message
        for scene in message.get("scenes", ()):
            yield from (scene, *scene["hand"]["cards"])


@pytest.mark.parametrize(
    ("game", "own", "others"),
    [
        (FiveCucumbers(), [4, 9], ([[2, 7], [3, 15], [5, 6]], [[2, 12], [8, 8], [1, 14]])),
        (KvaKva(players=4), [1, 2], ([[0, 7], [3, 4], [5, 6]], [[0, 8], [-1, 2], [1, 4]])),
    ],
    ids=["five-cucumbers", "kva-kva"],
)
def test_nothing_that_is_sent_depends_on_the_hidden_hands(game, own, others):
    def all_sent(hidden):
        session = sit(game.position(hands=[own, *hidden]))
        session.name = "same"
        device = Device(session, 0, open_hands=True)
        Device(session, 2, 3)
        device.pry()
        assert any("rows" in part for part in parts(device.sent))  # It has its own odds.
        device.in_turn("move", move=str(own[0]))
        assert session.state.turn == 2
        device.pry()
        device.meddle(game.deck.counts)
        return device.sent

    assert all_sent(others[0]) == all_sent(others[1])


def test_a_review_is_of_one_s_own_choices_and_offers_no_game_of_its_own(monkeypatch):
    session, rng = sit(FiveCucumbers(hand_size=3, rounds=1).start(DEAL)), random.Random(1)
    devices = {seat: Device(session, seat) for seat in (0, 2, 3)}
    while not session.state.over:
        devices[session.state.turn].take(rng)
    ola = devices[0]
    monkeypatch.setattr(review, "SLICE", math.inf)
    ola.send("review", game=session.name, seat=2, step=1)
    (position,) = [part for part in parts(ola.sent) if "groups" in part]
    labels = [ola.table.presenter.card(card)["label"] for card in session.states[0].hands[0]]
    assert [card["label"] for card in position["groups"][1]["cards"]] == [
        label.say("en") for label in labels
    ]
    assert "retry" not in json.dumps(ola.sent)


def test_no_move_is_taken_back_since_it_has_shown_the_card_drawn():
    session = sit(KvaKva(players=4).start(DEAL))
    ola, jan = Device(session, 0), Device(session, 2)
    ola.in_turn("move", move=str(session.state.legal_moves[0]))
    played = session.state
    for device in (ola, jan):
        device.send("undo")
    assert session.state is played
    assert "undo" not in json.dumps([each.get("tools") for each in ola.sent])


def test_a_bot_moves_once_however_many_devices_ask(monkeypatch):
    asked, move_of = [], sessions.move_of
    monkeypatch.setattr(sessions, "move_of", lambda *all_: asked.append(1) or move_of(*all_))
    session = sit(KvaKva(players=2).start(DEAL), ["lowest", "lowest"])
    devices = [Device(session) for _ in range(3)]
    for step, device in [(each.scene["auto"], each) for each in devices]:
        device.send(**step)
    assert len(asked) == len(session.state.moves) == 1

    session, rng = sit(KvaKva(players=4).start(DEAL, first=1)), random.Random(1)
    ola, jan = Device(session, 0), Device(session, 2, 3)
    while not session.state.over:
        (ola if session.state.turn == 0 else jan).take(rng)
    assert len(asked) - 1 == [state.turn for state in session.states].count(1)


def test_each_device_reads_a_round_s_end_in_its_own_time():
    session, rng = sit(GAMES[0].start(DEAL)), random.Random(1)
    ola, others = Device(session, 0), Device(session, 2, 3)
    while not ola.table.unread:
        (ola if session.state.turn == 0 else others).take(rng)
    others.send("read", result=ola.table.unread)
    for device, waits in ((ola, True), (others, False)):
        device.send("redraw")
        assert ("result" in device.sent[-2]["scenes"][0]) is waits


def test_a_failing_bot_s_cards_are_not_told():
    state = KvaKva(players=2).position(hands=[[1, 2], [7, 8]])
    device = Device(sit(state, ["Ola", lambda view, rng: 99]), 0)
    device.in_turn("move", move="1")
    assert device.scene["told"].strip() == "The bot Duck could not move."
