"""What a bot written in Python sees of a game of Kva-Kva that NumPy plays."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import compress
from typing import TYPE_CHECKING

import numpy as np

from kit.kvakva.rules import KvaKvaView, playable
from kit.notation import PASS, QUEEN, Card, card_of
from kit.rows import Array
from kit.simulation.guests import Guests, StandIn, tuples

if TYPE_CHECKING:
    from kit.kvakva.batch import Choice, Ponds


class Pond:
    def __init__(self, guests: Guests, ponds: Ponds) -> None:
        self.guests, self.ponds = guests, ponds
        self.laid: list[Array] = []
        """Each move's card in every game."""

    def overrule(self, choice: Choice, seat: int) -> tuple[Choice, Array | None]:
        """The choice for that seat, and the games in which it is a Queen without her call."""
        ponds, silent = self.ponds, None
        if seat in self.guests.bots:
            games = ponds.going()
            moves = self._ask(seat, games)
            kinds = {move: kind for kind, move in enumerate(dict.fromkeys(moves))}
            coded = np.array([self._coded(move) for move in (*kinds, PASS)], ponds.cards.kind).T
            made = np.full(ponds.n, len(kinds))
            made[games] = [kinds[move] for move in moves]
            cards, as_sums, silents = coded[:, made]
            choice, silent = (cards, as_sums > 0), silents > 0
        self.laid.append(choice[0].copy())
        return choice, silent

    def _coded(self, move: int | str) -> tuple[int, bool, bool]:
        cards = self.ponds.cards
        if move == PASS:
            return int(cards.none), False, False
        card = card_of(move)
        return int(cards.codes([card])[0]), card != QUEEN and card != move, move == QUEEN

    def _ask(self, seat: int, games: Array) -> list[int | str]:
        ponds, game = self.ponds, self.guests.game
        hands, totals = self._cards(ponds.hands[seat][:, games]), ponds.total[games].tolist()
        tops = (ponds.top * ponds.matches(ponds.hands[seat]).any(axis=0))[games].tolist()
        legal = [moves or (PASS,) for moves in map(playable, hands, totals, tops)]
        stock = len(game.deck) - game.players * game.hand_size
        columns = {
            "hand": lambda: hands,
            "total": lambda: totals,
            "pile": lambda: self._piles(games),
            "scores": lambda: tuples(ponds.scores[:, games]),
            "held": lambda: tuples((ponds.hands[..., games] != ponds.cards.none).sum(axis=1)),
            "draw_size": lambda: [max(stock - each, 0) for each in ponds.played[games].tolist()],
        }
        return self.guests.ask(seat, games.tolist(), legal, StandIn(KvaKvaView, columns))

    def _piles(self, games: Array) -> list[tuple[Card, ...]]:
        """The last cards laid, as many as each pile has."""
        none, sizes = self.ponds.cards.none, self.ponds.size[games].astype(int)
        found: list[Array] = []
        for laid in reversed(self.laid):
            if not sizes.any():
                break
            found.append(np.where(sizes > 0, laid[games], none))
            sizes -= found[-1] != none
        return self._cards(np.array(found[::-1], none.dtype).reshape(len(found), len(games)))

    def _cards(self, codes: Array) -> list[tuple[Card, ...]]:
        """Each column as the rules spell it."""
        cards, spelt = self.ponds.cards, codes.astype(object)
        spelt[codes == cards.queen] = QUEEN
        columns: Iterable[Iterable[Card]] = tuples(spelt)
        if not (held := codes != cards.none).all():
            columns = map(compress, columns, tuples(held))
        return list(map(tuple, columns))
