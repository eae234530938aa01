"""Looking back on finished play: each choice against the best, and what was left to luck."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from kit.catalogue import part
from kit.game import State, View
from kit.notation import Move
from kit.weighing import Weighing, weigh


@dataclass(frozen=True)
class Turn:
    """A move, with all that its player knew. `place` counts the moves before it."""

    place: int
    view: View
    move: Move

    @property
    def weighing(self) -> Weighing:
        return weigh(self.view)

    @property
    def cost(self) -> int:
        return self.weighing.cost(self.move)


@dataclass(frozen=True)
class Stretch:
    """One seat's part in a finished round, or in a finished game that has no rounds."""

    end: int
    """The number of moves made by its end."""
    turns: Sequence[Turn]
    result: float
    """In the measure that advice goes by."""
    score: int

    @property
    def choices(self) -> list[Turn]:
        return [turn for turn in self.turns if len(turn.view.legal_moves) > 1]


@dataclass(frozen=True)
class Split:
    """In hundredths, so that `start + choices + luck` is exactly `result`."""

    start: int
    choices: int
    result: int

    @property
    def luck(self) -> int:
        return self.result - self.start - self.choices


def stretches(states: Sequence[State], seat: int) -> list[Stretch]:
    """Those that `seat` played in. `states` is a whole game so far; play in hand is left out."""
    found, turns, first = [], [], states[0]
    moves, review = states[-1].moves, part(first.game, "review")
    for place, (before, after) in enumerate(pairwise(states)):
        if before.turn == seat and place < len(moves):  # A clock ends a game without a move.
            turns.append(Turn(place, before.view(seat), moves[place]))
        if any(event.ends in ("round", "game") for event in after.events):
            if turns:
                found.append(Stretch(place + 1, turns, *review.outcome(first, after, seat)))
            turns, first = [], after
    return found


def to_weigh(played: Sequence[Stretch]) -> Iterator[View]:
    """The views that `split` needs weighed, for a caller that cannot wait for all at once."""
    for stretch in played:
        yield stretch.turns[0].view
        yield from (turn.view for turn in stretch.choices)


def split(played: Sequence[Stretch]) -> Split:
    """What the first hands promised, what clearly worse choices changed, and what came of it."""
    openings = [stretch.turns[0].weighing for stretch in played]
    return Split(
        start=sum(opening.trials[opening.best].hundredths for opening in openings),
        choices=sum(turn.cost for stretch in played for turn in stretch.choices),
        result=round(100 * sum(stretch.result for stretch in played)),
    )
