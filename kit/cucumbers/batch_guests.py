"""What a bot written in Python sees of a round of Five Cucumbers that NumPy plays."""

from __future__ import annotations

import numpy as np

from kit.cucumbers.rules import CucumberView, playable
from kit.rows import Array
from kit.simulation.guests import Guests, StandIn, tuples


class Round:
    """Round `number` of some of the `games`. `sitting` has the seats that are still in."""

    def __init__(
        self, guests: Guests, number: int, games: Array, sitting: Array, scores: Array
    ) -> None:
        self.guests, self.number, self.games, self.scores = guests, number, games, scores
        self.sitting = np.broadcast_to(sitting, (len(sitting), len(games)))
        self.seen = np.empty((len(sitting) * guests.game.hand_size, len(games)), np.uint8)
        self.moves = 0

    def overrule(self, cards: Array, hands: Array, high: Array, rows: Array) -> Array:
        """One move's `cards`, with the guests' own choices. These `rows` of `sitting` play."""
        played: Array = self.seen[self.moves]
        seats = self.sitting[rows, np.arange(len(rows))]
        played[:] = cards
        for seat in self.guests.bots:
            if len(theirs := np.flatnonzero(seats == seat)):
                played[theirs] = self._ask(seat, theirs, tuples(hands[:, theirs]), high, rows)
        self.moves += 1
        return played

    def _ask(
        self, seat: int, theirs: Array, hands: list[tuple[int, ...]], high: Array, rows: Array
    ) -> list[int | str]:
        games, seen, players = self.games[theirs], self.seen[: self.moves], len(self.sitting)
        place = self.moves % players

        def order() -> list[tuple[int, ...]]:
            from_leader = np.arange(players)[:, None] + rows[theirs] - place
            return tuples(self.sitting[from_leader % players, theirs])

        columns = {
            "hand": lambda: hands,
            "trick": lambda: tuples(seen[len(seen) - place :, theirs]),
            "seen": lambda: tuples(seen[:, theirs]),
            "scores": lambda: tuples(self.scores[:, games]),
            "order": order,
        }
        view = StandIn(CucumberView, columns, round=self.number, tricks_left=len(hands[0]))
        legal = list(map(playable, hands, high[theirs].tolist()))
        return self.guests.ask(seat, games.tolist(), legal, view)
