"""What a simulation of Five Cucumbers found."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from kit.cucumbers.events import Pickled
from kit.cucumbers.rules import CUCUMBERS_ON, MOST_ROUNDS, CucumberState, FiveCucumbers
from kit.estimate import Estimate
from kit.events import Event
from kit.simulation.results import Columns, Results

CARDS = tuple(CUCUMBERS_ON)


class CucumberResults(Results):
    unit = "cucumbers"

    @classmethod
    def columns(cls, game: FiveCucumbers) -> Columns:
        rounds = np.min_scalar_type(game.rounds or MOST_ROUNDS)
        return super().columns(game) | {
            "rounds": (None, rounds),
            "last_tricks": (range(game.players), rounds),
            "last_cards": (CARDS, rounds),
            "doublings": (None, rounds),
        }

    @staticmethod
    def count(end: CucumberState, events: Iterable[Event]) -> dict[str, Any]:
        seats, cards, doublings = [0] * end.game.players, [0] * len(CARDS), 0
        for event in events:
            if type(event) is Pickled:
                seats[event.seat] += 1
                cards[CARDS.index(event.card)] += 1
                doublings += event.times > 1
        return {
            "rounds": sum(seats),
            "last_tricks": seats,
            "last_cards": cards,
            "doublings": doublings,
        }

    @staticmethod
    def moment(state: CucumberState) -> dict[str, int]:
        highest = max(state.trick, default=0)
        return {"round": state.round, "trick": state.trick_number, "highest": highest}

    @cached_property
    def rounds(self) -> Estimate:
        """Rounds a game."""
        return self.estimate(self._counts["rounds"])

    @cached_property
    def last_tricks(self) -> tuple[Estimate, ...]:
        """Each seat's share of the last tricks."""
        rounds = self._counts["rounds"]
        return tuple(self._share(taken, rounds) for taken in self._counts["last_tricks"])

    @cached_property
    def last_cards(self) -> dict[int, Estimate]:
        """For each card, the share of the last tricks that it took."""
        pairs = zip(CARDS, self._counts["last_cards"], strict=True)
        return {card: self._share(taken, self._counts["rounds"]) for card, taken in pairs}

    @cached_property
    def doublings(self) -> Estimate:
        """The share of the last tricks that a 1 doubled."""
        return self._share(self._counts["doublings"], self._counts["rounds"])

    def _extras(self) -> tuple[dict[str, Sequence[Estimate]], dict[str, Estimate]]:
        return {"last tricks": self.last_tricks}, {"rounds": self.rounds, "doubled": self.doublings}


RESULTS = CucumberResults
