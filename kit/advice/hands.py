"""The hands that one seat may hold, and the ways in which several seats' hands go together.

A card is its place in the list of the kinds of card. A `pool` counts the copies of each kind.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import comb, inf

import numpy as np
from numpy.random import Generator

from kit import rows
from kit.advice.players import WHIM
from kit.catalogue import USUAL_BOT
from kit.rows import Array

PAIRS = 80_000
"""The most ways of joining one more hand to the others that are tried."""


@dataclass(frozen=True)
class Hands:
    """`cards` is (card, hand), each hand sorted. `ways` says how likely each is, up to a factor."""

    cards: Array
    ways: Array
    whole: bool = True
    """Whether these are all the hands that there can be, and not a sample."""
    fit: float = 1.0
    """The chance of all that they were weighed by."""

    @staticmethod
    def dealt(pool: Array, size: int, most: int, rng: Generator) -> Hands:
        """Every hand of this size, or a sample if there are over `most`."""
        if at_most(pool, size, int(pool.sum())) > most:
            deck = np.repeat(np.arange(len(pool), dtype=np.uint8), pool)
            cards = rows.sort(deck[rows.drawn([len(deck)] * size, most, rng)])
            return Hands(cards, np.ones(most), whole=False)
        cards, ways = np.empty((0, 1), np.uint8), np.ones(1)
        for _ in range(size):
            last = cards[-1] if len(cards) else np.zeros(1, np.uint8)
            kind, old = np.nonzero((np.arange(len(pool))[:, None] >= last) & (pool[:, None] > 0))
            cards = np.vstack([cards[:, old], kind.astype(np.uint8)])
            copies = (cards == cards[-1]).sum(axis=0, dtype=np.uint8)
            ways = ways[old] * (pool[kind] + 1 - copies) / copies
            cards, ways = cards[:, ways > 0], ways[ways > 0]
        return Hands(cards, ways)

    def __len__(self) -> int:
        return len(self.ways)

    def weighed(self, by: Array) -> Hands:
        ways = self.ways * by
        kept = np.flatnonzero(ways)
        fit = self.fit * float(ways.sum() / self.ways.sum()) if len(kept) else 0.0
        # Scaled, or the ways of a long game would overflow.
        return Hands(self.cards[:, kept], ways[kept] / ways.max(initial=0), self.whole, fit)

    def less(self, kind: int) -> Hands:
        """After playing that card, which each must hold."""
        cards = self.cards
        return replace(self, cards=np.where(cards[:-1] >= kind, cards[1:], cards[:-1]))

    def after_drawing(self, pool: Array, most: int, rng: Generator) -> Hands:
        """With one more card. The `pool` counts the cards in these hands too."""
        kinds = np.arange(len(pool), dtype=np.uint8)
        ways = self.ways * (pool[:, None] - (self.cards == kinds[:, None, None]).sum(axis=1))
        kind, old = np.nonzero(ways > 0)
        ways, whole = ways[kind, old], self.whole and len(old) <= most
        if len(old) > most:
            kept = spread(ways, most, rng)
            kind, old, ways = kind[kept], old[kept], np.ones(most)
        cards = rows.sort(np.vstack([self.cards[:, old], kinds[kind]]))
        as_bytes = np.ascontiguousarray(cards.T).view(f"V{len(cards)}").ravel()
        _each, first, same = np.unique(as_bytes, return_index=True, return_inverse=True)
        return Hands(cards[:, first], np.bincount(same, ways), whole, self.fit)


def at_most(pool: Array, size: int, cards: int) -> int:
    """A bound on the number of different hands, from so many of the pool's `cards`."""
    kinds = int(np.count_nonzero(pool))
    return min(comb(kinds + size - 1, size), comb(cards, size)) if size else 1


def chance_of_move(bot: str | None, made_by: Callable[[str], Array], options: Array) -> Array:
    """For each hand, the chance that its player makes a legal move, one of so many `options`."""
    if bot == "random":
        return 1.0 / options
    chance: Array = made_by(bot) if bot else (1 - WHIM) * made_by(USUAL_BOT) + WHIM / options
    return chance


def spread(weights: Array, n: int, rng: Generator) -> Array:
    """`n` places, each about as often as its weight asks (systematic resampling)."""
    marks = np.cumsum(weights, dtype=float)
    times = np.diff(np.floor(marks / marks[-1] * n + rng.random()), prepend=0)
    return np.repeat(np.arange(len(weights)), times.astype(np.intp))


@dataclass(frozen=True)
class Joined:
    """Ways in which some hands can be held at once. Each is a row of `cards` and of `left`."""

    cards: Array
    left: Array
    """The pool, less those cards."""
    weights: Array
    roots: Array | None = None
    """The sampled way that each grew from. `None` while no way has been left out."""
    most_worth: float = inf

    @staticmethod
    def of(pool: Array) -> Joined:
        return Joined(np.empty((1, 0), np.uint8), pool[None].astype(np.int16), np.ones(1))

    def __len__(self) -> int:
        return len(self.weights)

    @property
    def whole(self) -> bool:
        return self.roots is None and self.most_worth == inf

    @property
    def worth(self) -> float:
        """As how many independent deals these count. Those of one root count as one at worst."""
        if self.roots is None:
            return self.most_worth
        return min(self.most_worth, _worth(np.bincount(self.roots, self.weights)))

    def joining(self, hands: Hands, pool: Array, rng: Generator, pairs: int = PAIRS) -> Joined:
        """With one more hand, which had the whole `pool` to itself: now it must share."""
        roots = self.roots
        if len(self) * len(hands) <= pairs:
            old, new = np.divmod(np.arange(len(self) * len(hands)), len(hands))
            weights = self.weights[old] * hands.ways[new]
            roots = None if roots is None else roots[old]
        else:
            old = spread(self.weights, pairs, rng)
            new = rng.permutation(spread(hands.ways, pairs, rng))
            weights = np.ones(pairs)
            roots = np.arange(pairs) if roots is None else roots[old]

        earlier = np.zeros(hands.cards.shape, np.int16)  # copies of each card before it in its hand
        for place in range(1, len(earlier)):
            earlier[place] = (earlier[place - 1] + 1) * (
                hands.cards[place] == hands.cards[place - 1]
            )
        weights /= (pool[hands.cards] - earlier).prod(axis=0, dtype=float)[new]
        left, cards = self.left.take(old, axis=0), hands.cards.take(new, axis=1)
        flat, starts = left.ravel(), np.arange(len(old)) * len(pool)
        for card in cards:
            copies = flat[at := starts + card]
            weights *= copies
            flat[at] = copies - 1

        kept = np.flatnonzero(weights)
        return Joined(
            np.hstack([self.cards.take(old[kept], axis=0), cards.take(kept, axis=1).T]),
            left.take(kept, axis=0),
            weights[kept] / weights.max(initial=0),
            None if roots is None else roots[kept],
            self.most_worth if hands.whole else min(self.most_worth, _worth(hands.ways)),
        )

    def sampled(self, n: int, rng: Generator) -> Joined:
        """`n` of them, which count alike."""
        kept = spread(self.weights, n, rng)
        roots = np.arange(n) if self.roots is None else self.roots[kept]
        return Joined(self.cards[kept], self.left[kept], np.ones(n), roots, self.most_worth)

    def dealing(self, count: int, rng: Generator) -> Array:
        """For each way, so many of the cards left, as (card, way)."""
        n, kinds = self.left.shape
        rest = np.repeat(np.tile(np.arange(kinds, dtype=np.uint8), n), self.left.ravel())
        size = len(rest) // n
        dealt: Array = rest[np.arange(n) * size + rows.drawn([size] * count, n, rng)]
        return dealt


def _worth(weights: Array) -> float:
    return float(weights.sum() ** 2 / np.square(weights).sum())
