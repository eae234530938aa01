"""Playing with people at other devices: their moves, their absence, and the record at the end."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from kit import record
from kit.words import _, all_of, sentences
from widgets.core.controls import Button, act, button
from widgets.core.scenes import BoardScene
from widgets.room.errors import RoomError
from widgets.table import buttons, kept
from widgets.table.controller import LONGEST_THINK
from widgets.table.feature import Feature

if TYPE_CHECKING:
    from widgets.room.tables import SharedTable
    from widgets.table.shared import SharedSession

PATIENCE = 60
"""Seconds into a turn, after which the others may let a bot stand in."""
GRACE = 5
"""The same, from when the player's page went out of sight. A reload takes less."""
RETRY = 3
"""Seconds until a bot's move is tried again, or by another device."""
MOST_SHOWN = 80
"""A device that has missed more scenes than this goes straight to the present."""

AGAIN = button(_("Play again"), act("again"), "again", primary=True)
LEAVE = button(_("Leave the table"), act("leave"), "back")
BACK = button(_("I am back"), act("look", back=True), "person", next=True, primary=True)


class Company(Feature):
    """The device that moved last plays for the bots. If it falls silent, another does."""

    shareable = True

    def __init__(self, session: SharedSession) -> None:
        self.session = session
        self._overdue = 0
        """The turn in which a stand-in is on offer."""
        self._keen: list[str] = []
        """Those who wait at the next table."""

    def on_stand_in(self, turn: int) -> None:
        session, seat = self.session, self.session.state.turn
        if turn == self._overdue and seat is not None:
            session.tables.stand_in(session.stored.id, seat, len(session.states) - 1)

    def on_save(self) -> None:
        session, state = self.session, self.session.state
        if state.over:
            name = f"{state.game.name}-table-{session.stored.code}.json"
            text = record.written(state, kept.seats_written(session))
            self.table.screen.reply(self.table.lang, download={"name": name, "text": text})

    def arrive(self) -> None:
        """Show the present. First comes the end of a round, if this seat has not moved since."""
        session, table = self.session, self.table
        table.queued.clear()
        table.unread = None
        for place in reversed(range(1, 0 if session.state.over else len(session.states))):
            if any(event.ends == "round" for event in session.states[place].events):
                table.unread = place
                break
            if session.states[place - 1].turn == session.seat:
                break
        table.redraw()

    def catch_up(self, stored: SharedTable) -> None:
        session, table = self.session, self.table
        before, shown = session.stored, self._shown()
        was_in = session.attends(session.seat)
        session.note(stored)
        jumps = was_in != session.attends(session.seat)
        for move in stored.moves[len(session.states) - 1 :]:
            jumps |= was_in and session.state.turn == session.seat  # in another tab
            self._queue(partial(session.follow, move))
        try:
            wait = self._let_bots_play()
        except RoomError as error:
            table.notify(error.phrase)
            wait = RETRY
        wait = self._mind_the_time() if wait is None else wait
        follower = session.tables.get(stored.follower)
        waiting = follower.sitters if follower else ()
        self._keen = [each.name for each in waiting if each.presence == "in"]
        if jumps or len(table.queued) > MOST_SHOWN:
            self.arrive()
        else:
            if table.queued:
                table.send_queued(follows=True)
            if shown != self._shown():
                table.amend()
        self._tell_of_changes(before)
        if wait is not None:
            table.screen.reply(table.lang, lookIn=wait)

    def at_rest(self, scene: BoardScene, *, arriving: bool) -> None:
        session, seat = self.session, self.session.state.turn
        if seat is None:
            scene["choices"] = [AGAIN, *scene["choices"], buttons.SAVE, LEAVE]
            if self._keen:
                scene["prompt"] = _("Playing again: {names}.", names=all_of(self._keen))
        elif self.stops_play():
            scene |= {"prompt": _("A bot is playing for you."), "choices": [BACK]}
        elif seat != session.seat and session.attends(seat):
            name = session.roster.names[seat]
            scene["prompt"] = _("It is {name}'s turn.", name=name)
            if self._overdue == self.table.turn:
                asks = act("stand_in", turn=self.table.turn)
                scene["choices"] = [button(_("Let a bot play for {name}", name=name), asks, "step")]

    def while_watching(self, frame: int | None) -> list[Button]:
        return [BACK] if self.stops_play() else []

    def in_menu(self) -> list[Button]:
        return [buttons.SAVE | {"off": not self.session.state.over}, LEAVE]

    def stops_play(self) -> bool:
        return not self.session.attends(self.session.seat)

    def waits_at_round_end(self) -> bool:
        return not self.stops_play()

    def _let_bots_play(self) -> float | None:
        """Gives the seconds to wait, if moves are left. With everybody away, the game waits."""
        session, deadline = self.session, time.monotonic() + LONGEST_THINK
        if not any(map(session.attends, session.roster.people)):
            return None
        while not session.state.over and not session.attends(session.state.turn):
            if not session.moved_last and (left := session.stored.moved + RETRY - time.time()) > 0:
                return min(left, RETRY)
            if time.monotonic() > deadline:
                return 0
            self._queue(session.let_bot_play)
        return None

    def _queue(self, move: Callable[[], None]) -> None:
        """What bots play among themselves, once the people are out, is not shown."""
        session, queued = self.session, self.table.queued
        watched, count = any(map(session.attends, session.state.playing)), len(queued)
        move()
        if not watched:
            del queued[max(count - 1, 0) : -1]

    def _mind_the_time(self) -> float | None:
        """Offer a stand-in if it is time, or else give the seconds until then."""
        session, seat = self.session, self.session.state.turn
        self._overdue = 0
        if seat is None or seat == session.seat or not session.attends(seat) or self.stops_play():
            return None
        stored, now = session.stored, time.time()
        began = stored.moved if len(stored.moves) == len(session.states) - 1 else now
        gone = stored.sitters[seat].gone
        left = min(began + PATIENCE, math.inf if gone is None else gone + GRACE) - now
        if left > 0:
            return left
        self._overdue = self.table.turn
        return None

    def _shown(self) -> object:
        """What the present scene has that no move changes."""
        roster = self.session.roster
        return roster.names, roster.faces, self._keen, self._overdue == self.table.turn

    def _tell_of_changes(self, before: SharedTable) -> None:
        session = self.session
        news = [
            _("{name} is back.", name=session.roster.names[seat])
            if session.attends(seat)
            else _("A bot is playing for {name}.", name=session.roster.names[seat])
            for seat, was in enumerate(before.sitters)
            if seat != session.seat and (was.presence == "in") != session.attends(seat)
        ]
        if news and not session.state.over:
            self.table.notify(sentences(*news), picture="person")
