"""Simulated games on the readable rules, for bots that NumPy cannot play."""

from __future__ import annotations

import random
from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from kit.deals import key_of
from kit.errors import BadBot
from kit.events import Event
from kit.game import State, View
from kit.luck import Luck
from kit.notation import PASS, card_of
from kit.own_bots import NO_MOVE, slip
from kit.simulation.plan import Plan
from kit.words import Text, _


@dataclass(frozen=True)
class Outcome:
    state: State
    events: list[Event]
    """Those of the moves at which somebody scored or missed a turn."""
    length: int
    choices: int
    """Which legal move a guest made at each turn, as the digits of one number."""


def play_game(plan: Plan, number: int) -> Outcome:
    state = plan.start(number)
    key = key_of(plan.code(number))
    luck, rng = Luck(key), random.Random(key)
    # The built-in random bot gets the luck that it has in NumPy.
    sources: list[Any] = [luck if bot == "random" else rng for bot in plan.bots]
    lucky, bots, guests = luck in sources, plan.functions, plan.guests
    events: list[Event] = []
    length, choices, unit = 0, 0, 1
    while (seat := state.turn) is not None:
        if lucky:
            luck.turn()
        legal, scores = state.legal_moves, state.scores
        move: Any = NO_MOVE
        try:
            move = bots[seat](state.view(seat), sources[seat])
            state = state.play(move)
        except Exception as error:
            raise _trouble(plan, number, state, slip(bots[seat], move, error)) from error
        if state.scores is not scores or state._trail[1] == PASS:
            events += state.events
        length += 1
        if seat in guests:
            choices += unit * legal.index(state._trail[1])
            unit *= len(legal)
    return Outcome(state, events, length, choices)


def move_rows(
    plan: Plan, number: int, end: State, moment: Callable[[Any], dict[str, int]]
) -> Iterator[dict[str, Any]]:
    """What each move's player met, what they played, and the scores after it."""
    state, names = plan.start(number), plan.names
    scores = [f"scores_{seat}" for seat in range(plan.game.players)]
    for step, move in enumerate(end.moves[len(state.moves) :]):
        seat, after = state.turn or 0, state.play(move)
        card = None if move == PASS else card_of(move)
        yield {
            "game": number,
            "step": step,
            **moment(state),
            "seat": seat,
            "bot": names[seat],
            "hand": " ".join(map(str, state.hands[seat])),
            "choices": len(state.legal_moves),
            "move": str(move),
            "card": card if isinstance(card, int) else None,
            **dict(zip(scores, after.scores, strict=True)),
        }
        state = after


def _trouble(plan: Plan, number: int, state: State, why: Text) -> BadBot:
    trouble = BadBot(
        _(
            "The bot {name}, in seat {seat}, could not move in game {number}. {why}\n{view}",
            name=plan.names[state.turn or 0],
            seat=state.turn,
            number=number,
            why=why,
            view=str(state.view(state.turn)),
        )
    )
    trouble.state = state
    return trouble


class Moves:
    """The moves of many games, at about a bit each. A learner's bot may not repeat itself."""

    def __init__(self) -> None:
        self._packed = bytearray()
        self._ends = array("I", [0])

    def add(self, choices: int) -> None:
        self._packed += choices.to_bytes((choices.bit_length() + 7) // 8)
        self._ends.append(len(self._packed))

    def replay(self, plan: Plan, number: int) -> State:
        choices = int.from_bytes(self._packed[self._ends[number] : self._ends[number + 1]])

        def again(view: View, rng: random.Random) -> Any:
            nonlocal choices
            choices, place = divmod(choices, len(view.legal_moves))
            return view.legal_moves[place]

        bots = (again if seat in plan.guests else bot for seat, bot in enumerate(plan.bots))
        return play_game(replace(plan, bots=tuple(bots)), number).state
