"""How each move turned out on each sampled deal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from kit import estimate
from kit.estimate import Estimate
from kit.notation import Move
from kit.rows import Array

FEWEST_DEALS = 100


@dataclass(frozen=True, kw_only=True)
class Outlook:
    """Arrays are (move, deal). The first of the `measures` is the one that advice goes by."""

    moves: Sequence[Move]
    measures: Mapping[str, Array]
    shares: Sequence[str]
    """The measures that run from 0 to 1."""
    more_is_better: bool
    merit: Array
    """What the expert wants the most of."""
    weights: Array
    assumes: str

    @property
    def wisest(self) -> Move:
        return self.moves[int(self._means(self.merit).argmax())]

    @property
    def best(self) -> Move:
        main = self._means(next(iter(self.measures.values())))
        ranks = list(
            zip(main if self.more_is_better else -main, self._means(self.merit), strict=True)
        )
        return self.moves[ranks.index(max(ranks))]

    def estimates(self) -> dict[str, dict[Move, Estimate]]:
        return {
            name: dict(zip(self.moves, self._estimates(name, values), strict=True))
            for name, values in self.measures.items()
        }

    def _means(self, values: Array) -> Array:
        means: Array = (values * self.weights).sum(axis=1) / self.weights.sum()
        return means

    def _estimates(self, name: str, values: Array) -> list[Estimate]:
        n, parts = len(self.weights), self.weights / self.weights.sum()
        worth = round(1 / float(np.square(parts).sum()))  # Unequal weights count as fewer deals.
        least = float(values.min())
        span = least, max(float(values.max()), least + 1)
        found = []
        for row, value in zip(values, self._means(values).tolist(), strict=True):
            if name in self.shares:
                found.append(estimate.share(value * n, n, self.assumes, worth=worth))
                continue
            spread = float(np.square(parts * (row - value)).sum()) * worth**2
            mean = estimate.mean(value, spread, worth, span, self.assumes)
            found.append(replace(mean, n=n, low=max(mean.low, 0.0) if least >= 0 else mean.low))
        return found


def affordable(usual: int, budget: int, work: int) -> int:
    """Fewer deals for a big game, by its size and not by the clock, so that advice repeats."""
    return max(FEWEST_DEALS, min(usual, budget // work))
