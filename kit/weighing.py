"""Which moves are really worse than the best, and which only seem so by the luck of a sample."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import sqrt
from random import Random
from typing import TYPE_CHECKING

from kit.catalogue import part
from kit.deals import deal_code, digest
from kit.estimate import Estimate
from kit.game import View, choices
from kit.notation import Move

if TYPE_CHECKING:  # NumPy loads on first use
    from kit.outlook import Outlook
    from kit.rows import Array

JUDGING_SEED, PICKING_SEED = 0, 1
"""The first is also `advise`'s, so that the table and a notebook show the same figures."""

STANDARD_ERRORS = 3
"""More than the usual 2, since a review makes dozens of comparisons."""

PLENTY = 5


@dataclass(frozen=True)
class Trial:
    """One move, played out on many deals."""

    value: Estimate
    """The measure that advice goes by."""
    measures: Mapping[str, Estimate]
    scores: Mapping[int, int]
    """How many of the deals gave each score, low to high."""

    @property
    def hundredths(self) -> int:
        """The value as it is shown. Sums of these add up on the screen."""
        return round(100 * self.value.value)


@dataclass(frozen=True)
class Gap:
    """How much worse than the best a move did on the same deals, and how much of that is noise."""

    size: float
    noise: float


@dataclass(frozen=True)
class Weighing:
    trials: Mapping[Move, Trial]
    best: Move
    gaps: Mapping[Move, Gap]
    worse: Sequence[Move]
    """The moves that are clearly worse than the best, the nearest first."""

    @property
    def level(self) -> list[Move]:
        """The best move, and then those that cannot be told from it."""
        return [self.best, *(m for m in self.trials if m != self.best and m not in self.worse)]

    def cost(self, move: Move) -> int:
        """What a move changes against the best, in hundredths; nothing unless it is clear."""
        clear = move in self.worse
        return self.trials[move].hundredths - self.trials[self.best].hundredths if clear else 0


def try_out(view: View) -> dict[Move, Trial]:
    """Every legal move, on the same deals."""
    return _trials(view, _outlook(view, choices(view), JUDGING_SEED))


def redeal(view: View, moves: Sequence[Move], n: int) -> dict[Move, Trial]:
    """These moves on the same `n` deals, which are others on every call.

    They are drawn from those of `try_out` where it has plenty, so that the moves keep their plans.
    """
    pool = _outlook(view, choices(view), JUDGING_SEED)
    if len(pool.weights) < PLENTY * n:
        return _trials(view, _outlook(view, moves, None, n))
    drawn = Random().sample(range(len(pool.weights)), n)
    measures = {name: values[:, drawn] for name, values in pool.measures.items()}
    trials = _trials(view, replace(pool, measures=measures, weights=pool.weights[drawn]))
    return {move: trials[move] for move in moves}


@lru_cache(maxsize=2048)  # Room for the longest review, which is worked out a little at a time.
def weigh(view: View) -> Weighing:
    """Pick the best move on some deals and judge it on others, or luck would flatter it."""
    moves = choices(view)
    best = _outlook(view, moves, PICKING_SEED).best if len(moves) > 1 else moves[0]
    judged = _outlook(view, moves, JUDGING_SEED)
    values = next(iter(judged.measures.values())) * (1.0 if judged.more_is_better else -1.0)
    gaps = {
        move: gap(values[moves.index(best)] - row, judged.weights)
        for move, row in zip(moves, values, strict=True)
    }
    least = part(view.game, "review").LEAST_GAP
    worse = [move for move in moves if gaps[move].size > max(gaps[move].noise, least)]
    return Weighing(_trials(view, judged), best, gaps, sorted(worse, key=lambda m: gaps[m].size))


def gap(differences: Array, weights: Array) -> Gap:
    """From deal-by-deal differences. One more extreme deal is allowed for, as some are rare."""
    parts = weights / weights.sum()
    size = float((parts * differences).sum())
    variance = float(((parts * (differences - size)) ** 2).sum())
    one_more = float(abs(differences).max() * parts.max())
    return Gap(size, STANDARD_ERRORS * sqrt(variance + one_more**2))


def _outlook(
    view: View, moves: Sequence[Move], seed: int | str | None, n: int | None = None
) -> Outlook:
    key = digest(deal_code(seed))
    found: Outlook = part(view.game, "advice").outlook(view, moves, key, n, tells=False)
    return found


def _trials(view: View, outlook: Outlook) -> dict[Move, Trial]:
    estimates = outlook.estimates()
    scores = outlook.measures[part(view.game, "review").SCORE]
    trials = {}
    for move, row in zip(outlook.moves, scores, strict=True):
        measures = {name: each[move] for name, each in estimates.items()}
        counts = Counter(row[outlook.weights > 0].tolist())
        trials[move] = Trial(next(iter(measures.values())), measures, dict(sorted(counts.items())))
    return trials
