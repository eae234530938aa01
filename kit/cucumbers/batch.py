"""Five Cucumbers for many games at once. Tests hold it to `rules.py`, move by move.

Hands are an array (player, card, game). Each hand is sorted, and before every trick the players
are turned round so that row 0 leads.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from kit import rows
from kit.cucumbers.bots import STEADY_FROM
from kit.cucumbers.results import CARDS, CucumberResults
from kit.cucumbers.rules import CUCUMBERS_ON, DOUBLER, MOST_ROUNDS, FiveCucumbers
from kit.rows import Array, Luck, either, ones

Policy = Callable[[Array, Array, Luck], Array]
"""From hands and the highest card so far (0 for the leader) to the card that each plays."""

NOBODY = 255


def lowest(hand: Array, high: Array, luck: Luck) -> Array:
    card: Array = hand[0]
    return card


def highest(hand: Array, high: Array, luck: Luck) -> Array:
    card: Array = np.maximum(hand[0], hand[-1] * ones(hand[-1] >= high))
    return card


def steady(hand: Array, high: Array, luck: Luck, least: Array | None = None) -> Array:
    if len(hand) <= 2:
        return highest(hand, high, luck)
    least = np.full_like(high, STEADY_FROM) if least is None else least
    wanted = np.maximum(np.maximum(high, hand[0] + 1), least)
    cheapest = (hand[1:] - wanted).min(axis=0) + wanted  # A card below `wanted` wraps round.
    return either(hand[-1] >= wanted, cheapest, highest(hand, high, luck))


def ranks(hand: Array, high: Array) -> Array:
    """The number of different legal cards above the lowest, up to each place in the hand."""
    found = np.empty_like(hand)
    found[0] = 0
    np.greater(hand[1:], np.maximum(hand[:-1], high - ones(high > 0)), out=found[1:].view(bool))
    for row in range(2, len(found)):
        found[row] += found[row - 1]
    return found


def random(hand: Array, high: Array, luck: Luck) -> Array:
    counted = ranks(hand, high)
    reached = ones(counted[:-1] < luck.below(counted[-1] + 1))
    reached *= hand[1:]
    card: Array = np.maximum(hand[0], reached.max(axis=0))
    return card


POLICIES: dict[str, Policy] = {p.__name__: p for p in (random, lowest, highest, steady)}


@dataclass
class LastTrick:
    taker: Array
    """As a row of the hands that were dealt."""
    card: Array
    doublers: Array

    def cucumbers(self, game: FiveCucumbers) -> Array:
        shown = rows.looked_up([0, *CUCUMBERS_ON.values()], self.card)
        times = [game.times(count) for count in range(game.players)]  # All 1s show nothing.
        cucumbers: Array = shown * rows.looked_up([*times, 1], self.doublers).astype(np.int16)
        return cucumbers


def play_round(
    hands: Array,
    leader: Array,
    policies: Sequence[Policy],
    kinds: Array | None,
    luck: Luck,
    *,
    forced: Sequence[Array] = (),
    on_move: Callable[[Array], None] | None = None,
) -> LastTrick:
    """Play the hands out, `forced` cards first. `kinds` picks each hand's policy."""
    players, size, games = hands.shape
    taker, turn_by, opening = leader, leader, list(forced)
    for left in range(size, 0, -1):
        hands = _turned(hands, turn_by)
        kinds = None if kinds is None else _turned(kinds, turn_by)
        rest = np.empty((players, left - 1, games), np.uint8)
        high, turn_by = np.zeros((2, games), np.uint8)
        for place, hand in enumerate(hands):
            luck.turn()
            if opening:
                card = opening.pop(0)
            elif left == 1:
                card = hand[0]
            else:
                card = policies[0](hand, high, luck)
                for kind, policy in enumerate(policies[1:], start=1):
                    assert kinds is not None
                    if (theirs := kinds[place] == kind).any():
                        card = either(theirs, policy(hand, high, luck), card)
            if on_move:
                on_move(card)
            # The cards from the one played upwards move down a place.
            kept = rest[place]
            np.greater_equal(hand[:-1], card, out=kept.view(bool))
            kept *= hand[1:]
            np.maximum(kept, hand[:-1], out=kept)
            turn_by = np.maximum(turn_by, ones(card >= high) * np.uint8(place))
            high = np.maximum(high, card)
        taker = taker + turn_by
        taker = np.minimum(taker, taker - np.uint8(players))
        last, hands = hands, rest
    return LastTrick(taker, high, ones(last[:, 0] == DOUBLER).sum(axis=0, dtype=np.uint8))


def _turned(seats: Array, by: Array) -> Array:
    """Bring row `by` of each game to the top, in steps of 1, 2 and 4."""
    for step in (1, 2, 4):
        if step < len(seats) and (mask := -ones(by & np.uint8(step) > 0)).any():
            turned = np.empty_like(seats)
            np.bitwise_xor(seats[:-step], seats[step:], out=turned[:-step])
            np.bitwise_xor(seats[-step:], seats[:step], out=turned[-step:])
            turned &= mask
            turned ^= seats
            seats = turned
    return seats


def deal(game: FiveCucumbers, keys: Array, number: int, players: int) -> Array:
    places = rows.shuffled(len(game.deck), keys, number, players * game.hand_size)
    counts = game.deck.counts
    if list(counts) == list(CARDS) and len(copies := set(counts.values())) == 1:
        places //= copies.pop()  # Four times as fast as looking them up.
        cards = places.astype(np.uint8, copy=False) + np.uint8(1)
    else:
        cards = rows.looked_up(game._cards, places)
    hands = cards.reshape(players, game.hand_size, -1)
    rows.sort(hands.swapaxes(0, 1))
    return hands


def play_games(
    game: FiveCucumbers,
    bots: Sequence[str],
    keys: Array,
    first: int,
    on_move: Callable[[Array, Sequence[int]], None] | None = None,
) -> dict[str, Array]:
    """The counts of whole games. `on_move` hears which games moved, and their moves."""
    n, seats = len(keys), np.arange(game.players, dtype=np.uint8)[:, None]
    counts = CucumberResults.empty(game, n)
    scores, luck = counts["scores"], Luck(keys).state
    names = list(dict.fromkeys(bots))
    policies, kind_of = [POLICIES[name] for name in names], [names.index(bot) for bot in bots]
    taker = np.full(n, first, np.uint8)
    still_in = np.ones((game.players, n), bool)
    players = np.full(n, game.players, np.uint8)

    for number in range(1, (game.rounds or MOST_ROUNDS) + 1):
        before, taker = taker, np.full(n, NOBODY, np.uint8)
        last = LastTrick(taker, *np.zeros((2, n), np.uint8))
        # Games with the same number of players left are played together.
        for size in range(2, game.players + 1):
            if not (these := players == size).any():
                continue
            games = slice(None) if these.all() else np.flatnonzero(these)
            sitting = seats if size == game.players else _seats_in(still_in[:, games], size)
            leader = ones(sitting < before[games]).sum(axis=0, dtype=np.uint8)
            leader *= ones(leader < size)
            kinds = None
            if len(names) > 1:
                kinds = np.broadcast_to(
                    rows.looked_up(kind_of, sitting), (size, len(leader))
                ).copy()
            hands, theirs = deal(game, keys[games], number, size), Luck(luck[games])
            tell = _teller(on_move, games, n)
            trick = play_round(hands, leader, policies, kinds, theirs, on_move=tell)
            luck[games], last.card[games] = theirs.state, trick.card
            last.doublers[games] = trick.doublers
            taker[games] = (sitting * ones(seats[:size] == trick.taker)).max(axis=0)

        took, going = ones(seats == taker), ones(players > 1)
        scores += took * last.cucumbers(game)
        counts["lengths"] += players * going * np.int32(game.hand_size)
        counts["rounds"] += going
        counts["last_tricks"] += took
        counts["last_cards"] += ones(np.array(CARDS, np.uint8)[:, None] == last.card)
        counts["doublings"] += ones(last.doublers > 0) * np.uint8(game.times(1) > 1)
        if game.rounds is None:
            still_in = scores <= game.limit
            players = ones(still_in).sum(axis=0, dtype=np.uint8)
            if players.max() == 1:
                break

    # Whoever is left in has fewer cucumbers than anybody who is out.
    counts["winners"][:] = CucumberResults.seats_as_bits(scores == scores.min(axis=0))
    return counts


def _seats_in(still_in: Array, size: int) -> Array:
    return np.ascontiguousarray(np.nonzero(still_in.T)[1].reshape(-1, size).T, np.uint8)


def _teller(
    on_move: Callable[[Array, Sequence[int]], None] | None, games: slice | Array, n: int
) -> Callable[[Array], None] | None:
    return on_move and (lambda cards: on_move(np.arange(n)[games], cards.tolist()))
