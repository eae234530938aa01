"""Which moves are really worse than the best, and which only seem so by the luck of a sample."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from typing import TYPE_CHECKING

from kit.advice import Exact, look_ahead
from kit.advice.players import Players
from kit.catalogue import part
from kit.estimate import Estimate
from kit.game import View
from kit.notation import Move
from kit.rounding import half_up

if TYPE_CHECKING:  # NumPy loads on first use
    from kit.advice.outlook import Outlook
    from kit.rows import Array

SEED = 0
"""Also `advise`'s, so that the table and a notebook show the same figures."""

STANDARD_ERRORS = 3
"""More than the usual 2, since a review makes dozens of comparisons."""


def hundredths(value: float) -> int:
    return round(half_up(100 * value))


@dataclass(frozen=True)
class Trial:
    """One move, played out on many deals."""

    value: Estimate
    """The measure that advice goes by."""
    measures: Mapping[str, Estimate]
    scores: Mapping[int, float]
    """The share of the deals that gave each score, low to high."""

    @property
    def hundredths(self) -> int:
        """The value as it is shown."""
        return hundredths(self.value.value)

    def times(self, score: int) -> int:
        """In how many of the sampled deals that score came up."""
        return round(self.scores.get(score, 0) * self.value.n)


@dataclass(frozen=True)
class Weighing:
    trials: Mapping[Move, Trial]
    best: Move
    worse: Sequence[Move]
    """The moves that are clearly worse than the best, the nearest first."""
    players: Players
    """As they were read."""
    known: bool
    """Whether nothing about them is a guess."""

    @property
    def counted(self) -> bool:
        """Whether every deal that fits was tried."""
        return isinstance(self.trials[self.best].value, Exact)

    @property
    def sure(self) -> bool:
        return self.counted and self.known

    @property
    def level(self) -> list[Move]:
        """The best move, and then those that cannot be told from it."""
        return [self.best, *(m for m in self.trials if m != self.best and m not in self.worse)]

    def cost(self, move: Move) -> int:
        """What a move changes against the best, in hundredths as they are shown."""
        return self.trials[move].hundredths - self.trials[self.best].hundredths


def redeal(view: View, players: Players, moves: Sequence[Move], n: int) -> dict[Move, Trial]:
    """These moves on the same `n` deals, which are others on every call."""
    return _trials(look_ahead(view, players, None, moves, n))


@lru_cache(maxsize=2048)  # Room for the longest review, which is worked out a little at a time.
def weigh(view: View, players: Players) -> Weighing:
    """Every legal move, on the same deals."""
    outlook = look_ahead(view, players, SEED)
    best, goodness = outlook.best, outlook.goodness
    behind = dict(zip(outlook.moves, goodness[outlook.moves.index(best)] - goodness, strict=True))
    gaps = {move: float(outlook.means(each)) for move, each in behind.items()}
    least = part(view.game, "review").LEAST_GAP
    worse = [m for m in gaps if gaps[m] > max(least, noise(behind[m], outlook.worth))]
    worse.sort(key=gaps.__getitem__)
    return Weighing(_trials(outlook), best, worse, outlook.players, outlook.players.known_to(view))


def noise(differences: Array, worth: int | None) -> float:
    """How far luck may move their mean. One more extreme deal is allowed for, as some are rare."""
    if worth is None:
        return 0
    one_more = float(abs(differences).max()) / worth
    return STANDARD_ERRORS * sqrt(float(differences.var()) / worth + one_more**2)


def _trials(outlook: Outlook) -> dict[Move, Trial]:
    estimates = outlook.estimates()
    scores = outlook.measures[part(outlook.view.game, "review").SCORE]
    trials = {}
    for move, row in zip(outlook.moves, scores, strict=True):
        measures = {name: each[move] for name, each in estimates.items()}
        shares = {score: float(outlook.means(row == score)) for score in sorted(set(row.tolist()))}
        happen = {score: share for score, share in shares.items() if share}
        trials[move] = Trial(next(iter(measures.values())), measures, happen)
    return trials
