"""Five Cucumbers for many games at once. Tests hold it to `rules.py`, move by move.

Hands are an array (player, card, game). Each hand is sorted, and before every trick the players
are turned round so that row 0 leads.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from kit import rows
from kit.cucumbers.batch_guests import Round
from kit.cucumbers.bots import STEADY_FROM
from kit.cucumbers.results import CARDS, CucumberResults
from kit.cucumbers.rules import CUCUMBERS_ON, DOUBLER, MOST_ROUNDS, FiveCucumbers
from kit.rows import Array, Luck, either, ones
from kit.simulation.guests import Guests

Policy = Callable[[Array, Array, Luck], Array]
"""From hands and the highest card so far (0 for the leader) to the card that each plays."""

NOBODY = 255
BYTE = 255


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
    below = np.maximum(hand[:-1], high - ones(high > 0)) if high.any() else hand[:-1]
    np.greater(hand[1:], below, found[1:].view(bool))
    for before, row in pairwise(found[1:]):
        np.add(row, before, row)
    return found


def random(hand: Array, high: Array, luck: Luck) -> Array:
    counted = ranks(hand, high)
    reached = ones(counted[:-1] < luck.below(counted[-1] + 1))
    reached *= hand[1:]
    card: Array = hand[0]
    for row in reached:
        card = np.maximum(card, row, out=row)
    return card


POLICIES: dict[str, Policy] = {p.__name__: p for p in (random, lowest, highest, steady)}


@dataclass
class LastTrick:
    taker: Array
    """As a row of the hands that were dealt."""
    card: Array
    doublers: Array

    def cucumbers(self, game: FiveCucumbers) -> Array:
        return _cucumbers(game, self.card, self.doublers).astype(np.int16)


def _cucumbers(game: FiveCucumbers, card: Array, doublers: Array) -> Array:
    shown = [0, *CUCUMBERS_ON.values()]
    table = [each * game.times(count) for count in range(game.players + 1) for each in shown]
    return rows.looked_up(table, doublers * len(shown) + card, np.min_scalar_type(max(table)))


def play_round(
    hands: Array,
    leader: Array,
    policies: Sequence[Policy],
    kinds: Array | None,
    luck: Luck,
    *,
    forced: Sequence[Array] = (),
    on_move: Callable[[Array], None] | None = None,
    guests: Round | None = None,
) -> LastTrick:
    """Use the hands up, `forced` cards first. `kinds` picks each hand's policy."""
    players, size, games = hands.shape
    taker, turn_by, opening = leader, leader, list(forced)
    kinds = None if kinds is None else kinds.astype(np.uint8, order="C")
    for left in range(size, 0, -1):
        if turn_by.any():
            rows.turn_round(turn_by, hands, *([] if kinds is None else [kinds]))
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
            if guests:
                card = guests.overrule(card, hand, high, (taker + place) % players)
            if on_move:
                on_move(card)
            if place:
                np.maximum(turn_by, ones(card >= high) * place, out=turn_by)
            high = np.maximum(high, card)
            if left > 1:
                _take_out(card, hand)
        taker = taker + turn_by
        taker = np.minimum(taker, taker - players)
        hands = hands[:, :-1] if left > 1 else hands
    return LastTrick(taker, high, ones(hands[:, 0] == DOUBLER).sum(axis=0, dtype=np.uint8))


def _take_out(card: Array, hand: Array) -> None:
    """The cards from the one played upwards move down a place."""
    lower = hand[:-1]
    moved = ones(lower >= card)
    moved *= hand[1:]
    np.maximum(lower, moved, out=lower)


def deal(game: FiveCucumbers, keys: Array, number: int, players: int) -> Array:
    places = rows.shuffled(len(game.deck), keys, number, players * game.hand_size)
    counts = game.deck.counts
    if list(counts) == list(CARDS) and len(copies := set(counts.values())) == 1:
        places //= copies.pop()  # Four times as fast as looking them up.
        cards = places.astype(np.uint8, copy=False)
        cards += 1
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
    guests: Guests | None = None,
) -> dict[str, Array]:
    """The counts of whole games. `on_move` hears which games moved, and their moves."""
    n, seats = len(keys), np.arange(game.players, dtype=np.uint8)[:, None]
    most = max(CUCUMBERS_ON.values()) * game.times(game.players)
    most = most * game.rounds if game.rounds else most + game.limit
    scores = np.zeros((game.players, n), np.min_scalar_type(most))
    luck = Luck(keys).state
    names = list(dict.fromkeys(bots))
    policies, kind_of = [POLICIES[name] for name in names], [names.index(bot) for bot in bots]
    taker, players = np.full(n, first, np.uint8), np.full(n, game.players, np.uint8)
    dealt = np.zeros(n, np.uint16)
    tally = np.zeros((game.players + len(CARDS) + 2, 1), np.uint8)

    for number in range(1, (game.rounds or MOST_ROUNDS) + 1):
        before, taker = taker, np.full(n, NOBODY, np.uint8)
        card, doublers = np.zeros((2, n), np.uint8)
        cucumbers = np.zeros(n, scores.dtype)
        # Games with the same number of players left are played together.
        for size in range(2, game.players + 1):
            if not (these := players == size).any():
                continue
            games = slice(None) if these.all() else np.flatnonzero(these)
            sitting = seats
            if size < game.players:
                out = _columns(scores, games) > game.limit
                sitting = rows.sort(seats | -ones(out))[:size]
            leader = ones(sitting < before[games]).sum(axis=0, dtype=np.uint8)
            leader *= ones(leader < size)
            kinds = None
            if len(names) > 1:
                kinds = np.broadcast_to(rows.looked_up(kind_of, sitting), (size, len(leader)))
            hands, theirs = deal(game, keys[games], number, size), Luck(luck[games])
            tell = _teller(on_move, games, n)
            asked = Round(guests, number, np.arange(n)[games], sitting, scores) if guests else None
            last = play_round(hands, leader, policies, kinds, theirs, on_move=tell, guests=asked)
            luck[games], card[games], doublers[games] = theirs.state, last.card, last.doublers
            cucumbers[games] = _cucumbers(game, last.card, last.doublers)
            if size < game.players:
                last.taker = (sitting * ones(seats[:size] == last.taker)).max(axis=0)
            taker[games] = last.taker

        took, going = ones(seats == taker), ones(players > 1)
        scores += took * cucumbers
        dealt += players * going
        news = np.empty((len(tally), n), np.uint8)
        news[: game.players], news[-2] = took, going
        np.equal(np.array(CARDS, np.uint8)[:, None], card, news[game.players : -2].view(bool))
        news[-1] = ones(doublers > 0) * (game.times(1) > 1)
        if number == BYTE + 1:  # Counting in bytes is faster, and few games outgrow them.
            tally = tally.astype(np.uint16)
        tally = news if number == 1 else np.add(tally, news, tally)
        del news
        if game.rounds is None:
            players = ones(scores <= game.limit).sum(axis=0, dtype=np.uint8)
            if players.max() == 1:
                break

    return {
        "scores": scores,
        "lengths": dealt.astype(np.int32) * game.hand_size,
        # Whoever is left in has fewer cucumbers than anybody who is out.
        "winners": CucumberResults.seats_as_bits(scores == scores.min(axis=0)),
        "rounds": tally[-2],
        "last_tricks": tally[: game.players],
        "last_cards": tally[game.players : -2],
        "doublings": tally[-1],
    }


def _columns(table: Array, games: slice | Array) -> Array:
    return table if isinstance(games, slice) else table.take(games, axis=1)


def _teller(
    on_move: Callable[[Array, Sequence[int]], None] | None, games: slice | Array, n: int
) -> Callable[[Array], None] | None:
    return on_move and (lambda cards: on_move(np.arange(n)[games], cards.tolist()))
