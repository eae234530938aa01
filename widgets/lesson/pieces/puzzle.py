"""What a challenge asks, and every way it can turn out."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from kit.game import State
from widgets.games.seats import Seat
from widgets.table.session import Session, move_of

MOST_POSITIONS = 5000

Reason = str | Callable[[Any], str]
"""A sentence, or a function of the final state that gives one."""


@dataclass(frozen=True)
class Puzzle:
    position: State
    goal: str
    success: Callable[[Any], object]
    until: str
    seats: tuple[Seat, ...]
    hints: tuple[str, ...]
    reasons: Mapping[bool, Reason]

    def session(self) -> Session:
        return Session(self.position, self.seats)

    def ends_at(self, state: State) -> bool:
        if state is self.position:
            return False
        if self.until == "turn":
            return state.turn in (None, self.position.turn)
        return state.over or any(event.ends == self.until for event in state.events)

    def reason(self, end: State) -> str:
        reason = self.reasons[bool(self.success(end))]
        return str(reason(end)) if callable(reason) else reason

    def endings(self) -> list[State] | None:
        """Where each line of the learner's play ends; `None` if there are too many to try."""
        endings: list[State] = []
        open_lines = [self.position]
        for _ in range(MOST_POSITIONS):
            if not open_lines:
                return endings
            state = open_lines.pop()
            if self.ends_at(state):
                endings.append(state)
            elif bot := self.seats[state.turn or 0].bot:
                open_lines.append(state.play(move_of(bot, state, len(state.moves))))
            else:
                open_lines += map(state.play, reversed(state.legal_moves))
        return None
