"""What a simulation of Frog Kva-Kva found."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from kit.estimate import Estimate
from kit.events import Event
from kit.kvakva.events import Missed, PileTaken
from kit.kvakva.rules import KvaKva, KvaKvaState
from kit.rows import Array
from kit.simulation.measures import rate_of
from kit.simulation.results import Columns, Results


class KvaKvaResults(Results):
    @classmethod
    def columns(cls, game: KvaKva) -> Columns:
        cards = np.min_scalar_type(len(game.deck))
        by_seat = dict.fromkeys(("piles", "queens"), (range(game.players), cards))
        overall = dict.fromkeys(("cards_taken", "exact", "over"), (None, cards))
        return {**super().columns(game), **by_seat, **overall, "misses": (None, np.int16)}

    @staticmethod
    def count(end: KvaKvaState, events: Iterable[Event]) -> dict[str, Any]:
        piles, queens = [0] * end.game.players, [0] * end.game.players
        counts = {"cards_taken": 0, "exact": 0, "over": 0, "misses": 0}
        for event in events:
            counts["misses"] += type(event) is Missed
            if type(event) is PileTaken:
                piles[event.seat] += 1
                counts["cards_taken"] += len(event.cards)
                if event.reason == "queen":
                    queens[event.seat] += 1
                else:
                    counts[event.reason] += 1
        return {"piles": piles, "queens": queens, **counts}

    @staticmethod
    def moment(state: KvaKvaState) -> dict[str, int]:
        return {"total": state.total, "pile_size": len(state.pile), "draw_size": state.draw_size}

    @cached_property
    def piles(self) -> tuple[Estimate, ...]:
        """The piles that each seat takes in a game."""
        return self._by_seat("piles")

    @cached_property
    def queens(self) -> tuple[Estimate, ...]:
        """The Queens that each seat calls in a game."""
        return self._by_seat("queens")

    @cached_property
    def pile_size(self) -> Estimate:
        """The cards in a pile when it is taken."""
        return rate_of(self._counts["cards_taken"], self._all_piles, self.assumes)

    @cached_property
    def exact(self) -> Estimate:
        """The share of the piles that were taken by making the sum exactly."""
        return self._share(self._counts["exact"], self._all_piles)

    @cached_property
    def over(self) -> Estimate:
        """The share of the piles that went to the left."""
        return self._share(self._counts["over"], self._all_piles)

    @cached_property
    def misses(self) -> Estimate:
        """Missed turns a game."""
        return self.estimate(self._counts["misses"])

    @property
    def _all_piles(self) -> Array:
        piles: Array = self._counts["piles"].sum(axis=0, dtype=np.int16)
        return piles

    def _extras(self) -> tuple[dict[str, Sequence[Estimate]], dict[str, Estimate]]:
        overall = {"pile size": self.pile_size, "exact": self.exact, "over": self.over}
        return {"piles": self.piles, "Queens": self.queens}, overall


RESULTS = KvaKvaResults
