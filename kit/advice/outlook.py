"""How each move turned out on each deal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from kit import estimate
from kit.advice import Exact
from kit.advice.players import Players
from kit.estimate import Estimate
from kit.game import View
from kit.notation import Move
from kit.rows import Array


@dataclass(frozen=True, kw_only=True)
class Outlook:
    """Arrays are (move, deal). The first of the `measures` is the one that advice goes by."""

    view: View
    moves: Sequence[Move]
    measures: Mapping[str, Array]
    shares: Sequence[str]
    """The measures that run from 0 to 1."""
    more_is_better: bool
    merit: Array
    """What the expert wants the most of. It also settles ties in the first measure."""
    weights: Array
    worth: int | None
    """As how many independent deals these count. `None` if they are all that there can be."""
    players: Players

    @property
    def goodness(self) -> Array:
        """The first measure, turned so that more is better."""
        return next(iter(self.measures.values())) * (1.0 if self.more_is_better else -1.0)

    @property
    def wisest(self) -> Move:
        return self.moves[int(self.means(self.merit).argmax())]

    @property
    def best(self) -> Move:
        ranks = list(zip(self.means(self.goodness), self.means(self.merit), strict=True))
        return self.moves[ranks.index(max(ranks))]

    def means(self, values: Array) -> Array:
        # Rounded, so that what is certain is 1 and equal moves are equal.
        means: Array = ((values * self.weights).sum(axis=-1) / self.weights.sum()).round(14)
        return means

    def estimates(self) -> dict[str, dict[Move, Estimate]]:
        return {
            name: dict(zip(self.moves, self._estimates(values, name in self.shares), strict=True))
            for name, values in self.measures.items()
        }

    def _estimates(self, values: Array, is_share: bool) -> list[Estimate]:
        n, worth, means = len(self.weights), self.worth, self.means(values).tolist()
        assumes = self.players.assumed(self.view)
        if worth is None:
            return [Exact(value, value, value, n, assumes, is_share) for value in means]
        if is_share:
            return [estimate.share(value * n, n, assumes, worth=worth) for value in means]
        least = float(values.min())
        span = least, max(float(values.max()), least + 1)
        found = []
        for row, value in zip(values, means, strict=True):
            spread = float(self.means(np.square(row - value))) * worth
            mean = estimate.mean(value, spread, worth, span, assumes)
            found.append(replace(mean, n=n, low=max(mean.low, 0.0) if least >= 0 else mean.low))
        return found
