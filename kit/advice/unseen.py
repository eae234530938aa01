"""Deals of the cards that a view cannot see, each as likely as what it has seen makes it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from math import prod

import numpy as np
from numpy.random import Generator

from kit import rows
from kit.advice.hands import PAIRS, Hands, Joined, at_most
from kit.advice.players import Players
from kit.game import View
from kit.rows import Array

FEWEST_DEALS = 100
FEWEST_THAT_FIT = 20
"""With fewer, a sample says more about its own luck than about the hands."""

OTHER_HABITS = ("highest", "lowest")
CLEARLY = 10
"""A guess gives way to a bot that is this many times as likely to have made the seat's moves."""

PAIRS_FOR_A_GUESS = 16_000
"""The expert is in a hurry, and states no figures."""


@dataclass(frozen=True)
class Deals:
    """The cards are (card, deal), as the game's batch writes them."""

    hands: dict[int, Array]
    stock: Array
    weights: Array
    worth: int | None
    """As how many independent deals these count. `None` if they are all that there can be."""
    players: Players
    """As they were read, which is less firmly than was asked if no deal fitted that."""


class Unseen(ABC):
    """What a game knows about its hidden cards."""

    kinds: Array
    pool: Array

    def __init__(self, view: View, rng: Generator) -> None:
        self.rng = rng
        self.sizes = {
            seat: size for seat, size in enumerate(view.hand_sizes) if seat != view.seat and size
        }

    @abstractmethod
    def has_told(self, seat: int, players: Players) -> bool:
        """Whether anything is known about this hand."""

    @abstractmethod
    def may_hold(self, seat: int, players: Players) -> Hands:
        """The hands that fit this seat's turns, as if no other hand were hidden."""

    @abstractmethod
    def allowed(self, seat: int) -> list[int]:
        """For each card of the hand: how many unseen cards, from the first, the rules let it be."""

    def deals(self, players: Players, n: int, stock: int = 0, *, most_counted: int = 0) -> Deals:
        """Every deal if there are few enough, or else `n`. `stock` is the draw pile's size."""
        most_counted, cards_unseen = min(most_counted, PAIRS), int(self.pool.sum())
        few = self._bound([*self.sizes.values(), *[1] * stock], cards_unseen) <= most_counted
        found = self.read(players) if players.tells or few else None
        if found is None:
            return self._any_that_fit(replace(players, tells=False), n, stock)
        joined, seats, players = found
        free = [seat for seat in self.sizes if seat not in seats]
        sizes = [*(self.sizes[seat] for seat in free), *[1] * stock]
        bound = len(joined) * self._bound(sizes, int(joined.left[0].sum()))
        counted = joined
        if joined.whole and bound <= most_counted:
            for size in sizes:
                hands = Hands.dealt(self.pool, size, PAIRS, self.rng)
                counted = counted.joining(hands, self.pool, self.rng)
        if counted.whole and bound <= most_counted:
            joined, cards, worth = counted, counted.cards.T, None
        else:
            joined = joined.sampled(n, self.rng)
            cards = np.vstack([joined.cards.T, joined.dealing(sum(sizes), self.rng)])
            worth = max(2, round(joined.worth))
        return Deals(*self.shared_out(cards, [*seats, *free]), joined.weights, worth, players)

    def read(self, players: Players) -> tuple[Joined, list[int], Players] | None:
        """The hands about which something is known, their seats, and how they were read."""
        seats = [seat for seat in self.sizes if self.has_told(seat, players)]
        hands = {seat: self.may_hold(seat, players) for seat in seats}
        pairs = PAIRS_FOR_A_GUESS if players.guessed else PAIRS
        for seat in seats:
            for bot in OTHER_HABITS if players.guessed else ():
                theirs = self.may_hold(seat, players.seating(seat, bot))
                if theirs.fit > CLEARLY * hands[seat].fit:
                    players, hands[seat] = players.seating(seat, bot), theirs
            if not hands[seat] and players.habits(seat):  # That bot did not make these moves.
                players = players.seating(seat, None)
                hands[seat] = self.may_hold(seat, players)
        seats.sort(key=lambda seat: len(hands[seat]))
        joined = Joined.of(self.pool)
        for seat in seats:
            joined = joined.joining(hands[seat], self.pool, self.rng, pairs)
            if not joined:
                break
        if joined and joined.worth >= FEWEST_THAT_FIT:
            return joined, seats, players
        if players.tells and any(map(players.habits, seats)):
            bots = tuple(None if seat in seats else bot for seat, bot in enumerate(players.bots))
            return self.read(replace(players, bots=bots, guessed=False))
        return None

    def _any_that_fit(self, players: Players, n: int, stock: int) -> Deals:
        """The choosiest cards are dealt first, so that no later one can run out."""
        deck = np.repeat(np.arange(len(self.pool), dtype=np.uint8), self.pool)
        among = [
            *(each for seat in self.sizes for each in self.allowed(seat)),
            *[len(deck)] * stock,
        ]
        cards = np.empty((len(among), n), np.uint8)
        cards[np.argsort(among, kind="stable")] = deck[rows.drawn(sorted(among), n, self.rng)]
        return Deals(*self.shared_out(cards, list(self.sizes)), np.ones(n), n, players)

    def shared_out(self, cards: Array, seats: list[int]) -> tuple[dict[int, Array], Array]:
        """The hands of these seats, in turn, and the cards left over."""
        ends = np.cumsum([self.sizes[seat] for seat in seats], dtype=int)
        *hands, stock = np.split(rows.looked_up(self.kinds, cards, self.kinds.dtype), ends)
        return dict(zip(seats, hands, strict=True)), stock

    def _bound(self, sizes: list[int], cards: int) -> int:
        """On the different ways to deal hands of these sizes from so many of the cards."""
        return prod(at_most(self.pool, n, cards - sum(sizes[:at])) for at, n in enumerate(sizes))


def affordable(usual: int, budget: int, work: int) -> int:
    """Fewer deals for a big game, by its size and not by the clock, so that advice repeats."""
    return max(FEWEST_DEALS, min(usual, budget // work))
