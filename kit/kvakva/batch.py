"""Frog Kva-Kva for many games at once. Tests hold it to `rules.py`, move by move.

Turns go strictly round, so the same seat moves in every game. A game that is over just misses
every turn, which changes nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import lru_cache, reduce
from itertools import pairwise
from operator import or_

import numpy as np

from kit import rows
from kit.kvakva.batch_guests import Pond
from kit.kvakva.bots import PILE_FOR_A_QUEEN, steady_rank
from kit.kvakva.results import KvaKvaResults
from kit.kvakva.rules import KvaKva
from kit.notation import CALLED_QUEEN, PASS, QUEEN, Card, Move, new_sum
from kit.rows import Array, Luck, either, ones
from kit.simulation.guests import Guests

DEALT_AT_ONCE = 2**15
"""A shuffle needs several times the memory of its cards."""
FEW_MISSES = 3
"""Nearly all games are at most this many draws behind. Only the others' cards are picked out."""

Choice = tuple[Array, Array]
"""Each game's card (`none` for a missed turn), and whether it is made the new sum."""


class Cards:
    """Cards as numbers of the narrowest type. A Queen sorts after them, and no card after her."""

    def __init__(self, game: KvaKva) -> None:
        numbers = [card for card in game.deck.counts if isinstance(card, int)]
        self.highest_sum = game.target - 1 + max([1, *numbers])
        self.kind = np.int8 if self.highest_sum < 126 else np.int16
        self.none = self.kind(np.iinfo(self.kind).max)
        self.queen = self.kind(self.none - 1)

    def codes(self, cards: Iterable[Card]) -> Array:
        return np.array([self.queen if card == QUEEN else card for card in cards], self.kind)


class Ponds:
    """Games in progress. `hands` is (seat, card, game), and `stock` (card, game), top first."""

    def __init__(self, game: KvaKva, hands: Array, stock: Array, luck: Luck) -> None:
        self.game, self.cards, self.luck = game, Cards(game), luck
        self.hands, self.n = hands, hands.shape[-1]
        kind, none = self.cards.kind, self.cards.none
        self.refills = game.hand_size if len(stock) and (hands == none).any() else 1
        self.stock, self.draws, self.moves = stock, 0, 0
        self.drawn = np.zeros(self.n, np.min_scalar_type(len(stock)))
        self.total, self.top = np.zeros((2, self.n), kind)
        """`top` is the card that could be matched, or 0."""

        most = sum(max(1, abs(game.points(CALLED_QUEEN if c == QUEEN else c))) for c in game._cards)
        wide = np.min_scalar_type(-most - 1)
        self.scores, self.exact, self.over, self.queens = np.zeros((4, game.players, self.n), wide)
        """By seat: its points, and the piles that it took in each way."""
        self.size, self.points, self.played = np.zeros((3, self.n), wide)
        self.length = np.zeros(self.n, np.min_scalar_type((len(game.deck) + 1) * game.players))

    def lay_out(self, pile: Sequence[Card], total: int) -> None:
        """Start every game from this pile."""
        top = pile[-1] if pile and self.game.matching else 0
        self.top[:] = max(top, 0) if isinstance(top, int) else 0
        self.total[:], self.size[:] = total, len(pile)
        self.points[:] = sum(map(self.game.points, pile))

    def play_out(
        self,
        seat: int,
        policies: Sequence[Policy],
        on_move: Callable[[Choice], None] | None = None,
        guests: Pond | None = None,
        fewest: int = 0,
    ) -> int | None:
        """Play to the end, or until under `fewest` games make a move: then, whose turn is next."""
        missed = 0
        while missed < self.game.players:
            self.luck.turn()
            choice, silent = policies[seat](self, self.hands[seat]), None
            if guests:
                choice, silent = guests.overrule(choice, seat)
            if on_move:
                on_move(choice)
            self.moves += 1
            if playing := np.count_nonzero(plays := choice[0] != self.cards.none):
                self.play(seat, *choice, silent)
                so_far = ones(plays, self.length.dtype) * self.moves
                np.maximum(self.length, so_far, out=self.length)
            missed = 0 if playing else missed + 1
            seat = (seat + 1) % self.game.players
            if playing < fewest:
                return seat
        return None

    def finish_apart(self, seat: int, policies: Sequence[Policy]) -> None:
        """Play on without the games that are over."""
        going, rest = self.going(), copy(self)
        if len(going):
            tables = {name: each for name, each in vars(self).items() if type(each) is np.ndarray}
            vars(rest).update({name: each.take(going, axis=-1) for name, each in tables.items()})
            rest.n, rest.luck = len(going), Luck(self.luck.state[going])
            rest.play_out(seat, policies)
            for name in tables.keys() - {"stock"}:
                tables[name][..., going] = getattr(rest, name)

    def going(self) -> Array:
        """The games in which somebody has a card that they may play."""
        return np.flatnonzero(self.legal(self.hands).any(axis=(0, 1)))

    def play(self, seat: int, card: Array, as_sum: Array, silent: Array | None = None) -> None:
        game, cards, wide = self.game, self.cards, self.size.dtype
        plays, is_number = card != cards.none, card < cards.queen
        called = card == cards.queen
        number = card * ones(is_number, cards.kind)
        self.total *= ones((card != 0) > as_sum, cards.kind)
        self.total += number
        laid = ones(plays, wide)
        self.size += laid
        self.played += laid
        self.points += ones(is_number, wide) if game.scoring == "cards" else number.astype(wide)
        if silent is not None:
            called &= ~silent
            self.points += ones(silent, wide) * wide.type(game.points(QUEEN))
        self.points += ones(called, wide) * wide.type(game.points(CALLED_QUEEN))

        exact, over = self.total == game.target, self.total > game.target
        mine, left = exact | called, (seat + 1) % game.players
        for tally, news in (
            (self.scores[seat], self.points * ones(mine, wide)),
            (self.scores[left], self.points * ones(over, wide)),
            (self.exact[seat], ones(exact, wide)),
            (self.over[left], ones(over, wide)),
            (self.queens[seat], ones(called, wide)),
        ):
            np.add(tally, news, out=tally)

        if game.matching:
            self.top *= ones(~plays, cards.kind)
            np.maximum(self.top, number, out=self.top)
        stays = ~(mine | over)
        for of_the_pile in (self.total, self.top, self.size, self.points):
            np.multiply(of_the_pile, ones(stays, of_the_pile.dtype), out=of_the_pile)

        # The cards from the one played upwards move down a place.
        hand = self.hands[seat]
        lower = hand[:-1]
        steps = hand[1:] - lower
        steps *= ones(lower >= card, cards.kind)
        lower += steps
        self._draw(hand, plays)
        for _ in range(1, self.refills):
            self._draw(hand, plays & (hand[-1] == cards.none))

    def _draw(self, hand: Array, draws: Array) -> None:
        """The top card takes the hand's last place, and sinks to where it belongs."""
        row = min(self.draws, len(self.stock))
        left = row < len(self.stock)
        top = self.stock[row] if left else np.full(self.n, self.cards.none)
        near = max(0, row - FEW_MISSES)
        for earlier in reversed(range(near, row)):
            top = either(self.drawn <= earlier, self.stock[earlier], top)
        if near:
            behind = np.flatnonzero(self.drawn < near)
            top[behind] = self.stock[self.drawn[behind], behind]
        self.drawn += ones(draws if left else draws & (top != self.cards.none))
        self.draws += 1
        card = either(draws, top, hand[-1])
        for row in range(len(hand) - 1, 0, -1):
            np.maximum(hand[row - 1], card, out=hand[row])
            np.minimum(hand[row - 1], card, out=card)
        hand[0] = card

    def legal(self, hand: Array) -> Array:
        legal: Array = (hand >= -self.total) & (hand != self.cards.none)
        return legal

    def matches(self, cards: Array) -> Array:
        matches: Array = cards == self.top
        matches &= self.top > 0
        return matches


@lru_cache(maxsize=8)
def steady_ranks(game: KvaKva) -> tuple[list[int], list[int]]:
    """`steady_rank` as a byte for each sum left, and for a Queen on a small and a big pile."""
    sums = [steady_rank(game, 0, total, False) for total in range(Cards(game).highest_sum + 1)]
    queens = [steady_rank(game, 0, CALLED_QUEEN, big) for big in (False, True)]
    order = {rank: place for place, rank in enumerate(sorted({*sums, *queens}))}
    return [order[rank] for rank in sums], [order[rank] for rank in queens]


Policy = Callable[[Ponds, Array], Choice]


def lowest(ponds: Ponds, hand: Array) -> Choice:
    card = either(hand < -ponds.total, ponds.cards.none, hand).min(axis=0)
    return card, np.zeros(ponds.n, bool)


def highest(ponds: Ponds, hand: Array) -> Choice:
    card = np.full(ponds.n, ponds.cards.none)
    for row, legal in zip(hand, ponds.legal(hand), strict=True):
        card = either(legal, row, card)
    return card, np.zeros(ponds.n, bool)


def ranks(ponds: Ponds, hand: Array) -> Array:
    """The number of moves that a bot might make, up to each place in the hand."""
    too_low = ~ponds.total
    fresh = np.empty(hand.shape, bool)
    np.greater(hand[0], too_low, fresh[0])
    np.greater(hand[1:], np.maximum(hand[:-1], too_low), fresh[1:])
    if hand[-1].max() == ponds.cards.none:
        fresh &= hand != ponds.cards.none
    twice = ponds.matches(hand)
    twice &= fresh
    found = ones(fresh)
    found += ones(twice)
    for before, row in pairwise(found):
        np.add(row, before, row)
    return found


def random(ponds: Ponds, hand: Array) -> Choice:
    counted = ranks(ponds, hand)
    pick = ponds.luck.below(counted[-1])
    card = hand[0]
    for passed, higher in zip(counted <= pick, (*hand[1:], ponds.cards.none), strict=True):
        card = either(passed, higher, card)
    pick += 1
    return card, ponds.matches(card) & reduce(or_, counted == pick)


def steady(ponds: Ponds, hand: Array) -> Choice:
    cards, (of_sum, (small, big)) = ponds.cards, steady_ranks(ponds.game)
    after = (ponds.total + hand) * ones(hand != 0, cards.kind)
    added = rows.looked_up(of_sum, after.astype(np.uint8))
    queen = either(ponds.size >= PILE_FOR_A_QUEEN, np.uint8(big), np.full(ponds.n, small, np.uint8))
    added = either(hand == cards.queen, queen, added) | -ones(~ponds.legal(hand))
    as_sum = rows.looked_up(of_sum, ponds.top.astype(np.uint8)) | -ones(~ponds.matches(hand))
    better = np.minimum(added, as_sum)
    best = better.min(axis=0)
    card = either((better != best) | (best == 255), cards.none, hand).min(axis=0)
    return card, ((hand == card) & (as_sum < added)).any(axis=0)


POLICIES: dict[str, Policy] = {p.__name__: p for p in (random, lowest, highest, steady)}


def play_games(
    game: KvaKva,
    bots: Sequence[str],
    keys: Array,
    first: int,
    on_move: Callable[[Array, Sequence[Move]], None] | None = None,
    guests: Guests | None = None,
) -> dict[str, Array]:
    """The counts of whole games. `on_move` hears which games moved, and their moves."""
    cards, n, dealt = Cards(game), len(keys), game.players * game.hand_size
    deck = np.empty((len(game.deck), n), cards.kind)
    for start in range(0, n, DEALT_AT_ONCE):
        some = slice(start, start + DEALT_AT_ONCE)
        places = rows.shuffled(len(deck), keys[some], 1, len(deck))
        deck[:, some] = rows.looked_up(cards.codes(game._cards), places, cards.kind)
    hands = deck[:dealt].reshape(game.players, game.hand_size, n)
    rows.sort(hands.swapaxes(0, 1))
    ponds = Ponds(game, hands, deck[dealt:], Luck(keys))

    def tell(choice: Choice) -> None:
        words = {int(cards.none): PASS, int(cards.queen): CALLED_QUEEN}
        pairs = zip(*(each.tolist() for each in choice), strict=True)
        if on_move:
            on_move(np.arange(n), [new_sum(c) if new else words.get(c, c) for c, new in pairs])

    policies = [POLICIES[bot] for bot in bots]
    asked = Pond(guests, ponds) if guests else None
    fewest = 0 if on_move or guests else n // 5
    seat = ponds.play_out(first, policies, tell if on_move else None, asked, fewest)
    if seat is not None:
        ponds.finish_apart(seat, policies)
    return {
        "scores": ponds.scores,
        "winners": KvaKvaResults.seats_as_bits(ponds.scores == ponds.scores.max(axis=0)),
        "lengths": ponds.length,
        "piles": ponds.exact + ponds.over + ponds.queens,
        "cards_taken": ponds.played - ponds.size,
        "exact": ponds.exact.sum(axis=0, dtype=ponds.exact.dtype),
        "over": ponds.over.sum(axis=0, dtype=ponds.over.dtype),
        "queens": ponds.queens,
        "misses": ponds.length - ponds.played,
    }
