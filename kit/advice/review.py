"""Looking back on finished play: each choice against the best, and what was left to luck."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from kit.advice.players import Players
from kit.advice.weighing import Weighing, hundredths, weigh
from kit.catalogue import USUAL_BOT, bot, part
from kit.game import State, View
from kit.notation import Move


@dataclass(frozen=True)
class Turn:
    """A move, with all that its player knew. `place` counts the moves before it."""

    place: int
    view: View
    move: Move
    players: Players
    own: bool = True
    """False if the usual bot stood in."""

    @property
    def weighing(self) -> Weighing:
        return weigh(self.view, self.players)

    @property
    def cost(self) -> int:
        return self.weighing.cost(self.move)

    @property
    def promised(self) -> float:
        """What the usual bot could have expected in this place."""
        move = bot(self.view.game, USUAL_BOT)(self.view, Random(0))
        return self.weighing.trials[move].value.value

    @property
    def change(self) -> float:
        return self.weighing.trials[self.move].value.value - self.promised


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
        return [turn for turn in self.turns if turn.own and len(turn.view.legal_moves) > 1]


@dataclass(frozen=True)
class Split:
    """In hundredths, so that `start + choices + luck` is exactly `result`."""

    start: int
    choices: int
    result: int
    cancelled: bool = False
    """Whether equal amounts of choices and of luck were left out, to keep both possible."""

    @property
    def luck(self) -> int:
        return self.result - self.start - self.choices


def stretches(
    states: Sequence[State], seat: int, players: Players, stood_in: Collection[int] = ()
) -> list[Stretch]:
    """Those that `seat` played in. `states` is a whole game so far; play in hand is left out.

    The moves at the places `stood_in` were a bot's. A stretch with no others is left out too.
    """
    found, turns, first = [], [], states[0]
    moves, review = states[-1].moves, part(first.game, "review")
    for place, (before, after) in enumerate(pairwise(states)):
        if before.turn == seat and place < len(moves):  # A clock ends a game without a move.
            turns.append(
                Turn(place, before.view(seat), moves[place], players, place not in stood_in)
            )
        if any(event.ends in ("round", "game") for event in after.events):
            if any(turn.own for turn in turns):
                found.append(Stretch(place + 1, turns, *review.outcome(first, after, seat)))
            turns, first = [], after
    return found


def to_weigh(played: Sequence[Stretch]) -> Iterator[Turn]:
    """The turns that `split` needs weighed, for a caller that cannot wait for all at once."""
    for stretch in played:
        yield stretch.turns[0]
        yield from stretch.choices


def split(played: Sequence[Stretch]) -> Split:
    """What the first hands promised, what the choices changed, and what came of it.

    Every figure has the usual bot play on, so choices are set against that bot's and not against
    the best. Only then does luck come to nothing in the long run, however the seat was played.
    """
    start = hundredths(sum(stretch.turns[0].promised for stretch in played))
    choices = hundredths(sum(turn.change for stretch in played for turn in stretch.choices))
    result = hundredths(sum(stretch.result for stretch in played))
    if (widest := part(played[0].turns[0].view.game, "review").WIDEST) is None:
        return Split(start, choices, result)
    # Luck can bring one new chance after another, and each be thrown away.
    both = result - start
    shown = min(max(choices, max(both, 0) - widest), min(both, 0) + widest)
    return Split(start, shown, result, cancelled=shown != choices)
