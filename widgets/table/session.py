"""One game at one table: its seats, its bots, its way back, and the screens that show it."""

from __future__ import annotations

import logging
import random
import secrets
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any

import kit
from kit.advice.players import Players
from kit.errors import own_lines
from kit.game import State
from kit.notation import Move
from kit.own_bots import NO_MOVE, mended, slip
from kit.words import Text
from widgets.core.votes import Vote
from widgets.games.seats import Roster, Seat

if TYPE_CHECKING:
    from widgets.table.controller import Controller

log = logging.getLogger("picklepond")


class Session:
    def __init__(
        self, state: State, seats: Sequence[Seat], name: str = "", *, from_file: bool = False
    ) -> None:
        self.from_file = from_file
        self.seats = tuple(seats)
        self.roster = Roster(seats)
        self.name = name or _fresh_name()
        """Tells this game from every other in a browser's storage."""
        self.states = [state.opening.state(state.game)]
        for move in state.moves:
            self.states.append(self.state.play(move))
        if not state.timed_out:
            self.states.pop()
        self.states.append(state)
        self._undone: list[State] = []
        self.former_name: str | None = None
        self.guessed = False
        """The seats are a guess that nobody has agreed to, so no bot may move."""
        self.bot_trouble: Text | None = None
        """Why the bot whose turn it is could not move."""
        self.vote = Vote()
        self.controllers: list[Controller] = []
        """Each is told of every change."""

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def players(self) -> Players:
        """As advice should take them."""
        bots = (seat.bot if isinstance(seat.bot, str) else None for seat in self.seats)
        return Players(tuple(bots), laid_tell=False)

    def not_their_own(self) -> Collection[int]:
        """The places of moves that must not count as a person's, since a bot stood in."""
        return ()

    @property
    def people_in(self) -> list[int]:
        return [seat for seat in self.roster.people if seat in self.state.playing]

    @property
    def bot_to_move(self) -> bool:
        return not self.state.over and self.state.turn not in self.roster.people

    @property
    def bot_is_due(self) -> bool:
        return self.bot_to_move and not self.bot_trouble and not self.guessed

    @property
    def unfinished(self) -> bool:
        """Whether somebody would be sorry to lose this game."""
        return self.can_undo and not self.state.over and bool(self.people_in)

    @property
    def finished(self) -> bool:
        """Whether people have played this game to its end, or to theirs."""
        return bool(self.roster.people) and self.can_undo and not self.unfinished

    def contains(self, other: Session) -> bool:
        """Whether this game has been where the other one is."""
        return other.state in self.states[len(other.states) - 1 : len(other.states)]

    def branch_off(self) -> None:
        """Become a game of its own, which a browser keeps beside the one that it was."""
        self.former_name, self.name = self.name, _fresh_name()

    def play(self, move: Move) -> None:
        self._go_on(self.state.play(move))
        for controller in self.controllers:
            controller.moved()

    def let_bot_play(self) -> None:
        seat = self.state.turn or 0
        bot = self.seats[seat].bot
        asked = mended(bot)
        move: Any = NO_MOVE
        try:
            move = self.bot_move()
            self.state.play(move)
        except Exception as error:
            why = slip(asked, move, error)
            if mended(bot) is not asked:  # It was mended before it ever slipped.
                self.let_bot_play()
                return
            self.bot_trouble = why
            name = self.roster.names[seat]
            lines = "\n".join([str(self.state), *own_lines(error), str(why)])
            log.error("The bot %s could not move in this position:\n%s", name, lines)
        else:
            self.play(move)

    def bot_move(self, stand_in: str | None = None) -> Move:
        state = self.state
        return move_of(stand_in or self.seats[state.turn or 0].bot, state, len(self.states) - 1)

    def time_up(self) -> None:
        self._go_on(self.state.time_up())
        self._jumped()

    @property
    def last_decision(self) -> State | None:
        """Where Undo leads: to a person's last turn; with only bots, one move back."""
        return next(filter(self._is_decision, reversed(self.states[:-1])), None)

    @property
    def can_undo(self) -> bool:
        return self.last_decision is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        goal = self.last_decision or self.state
        while self.state is not goal:
            self._undone.append(self.states.pop())
        self._jumped()

    def redo(self) -> None:
        while self._undone:
            self.states.append(self._undone.pop())
            if self._is_decision(self.state):
                break
        self._jumped()

    def _is_decision(self, state: State) -> bool:
        return state.turn in self.roster.people or not self.roster.people

    def _go_on(self, state: State) -> None:
        self.states.append(state)
        self._undone.clear()
        self.vote, self.bot_trouble = Vote(), None

    def _jumped(self) -> None:
        self.vote, self.bot_trouble = Vote(), None
        for controller in self.controllers:
            controller.jumped()


def _fresh_name() -> str:
    return secrets.token_hex(6)


def move_of(bot: object, state: State, number: int) -> Move:
    """A bot's move. Its luck comes from the deal, so an undo or a friend's link meets the same."""
    choose = mended(bot) if callable(bot) else kit.bot(state.game, str(bot))
    move: Move = choose(state.view(state.turn), random.Random(f"{state.deal}/{number}"))
    return move
