"""What the cards played in Five Cucumbers tell about the cards kept."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from kit import rows
from kit.advice.hands import Hands, chance_of_move
from kit.advice.players import Players
from kit.advice.unseen import Unseen
from kit.cucumbers import batch
from kit.cucumbers.rules import CUCUMBERS_ON, CucumberView
from kit.rows import Array, Luck

MOST_HANDS = 40_000
"""Enough for every hand of six cards."""


class Play(NamedTuple):
    card: int
    high: int
    """The highest card in the trick before it."""
    laid: bool


class UnseenCucumbers(Unseen):
    # From high to low, since a discard leaves its player only the higher cards.
    kinds = np.array(sorted(CUCUMBERS_ON, reverse=True), np.uint8)

    def __init__(self, view: CucumberView, rng: Generator) -> None:
        super().__init__(view, rng)
        unseen = view.unseen.counts
        self.pool = np.array([unseen.get(card, 0) for card in self.kinds.tolist()])
        self.plays: dict[int, list[Play]] = {seat: [] for seat in view.order}
        tricks = [*((each.seats, each.cards) for each in view.tricks), (view.order, view.trick)]
        for number, (seats, cards) in enumerate(tricks):
            for place, card in enumerate(cards):
                high = max(cards[:place], default=0)
                self.plays[seats[place]].append(Play(card, high, not number and place < view.laid))
        self._dealt = cache(lambda size: Hands.dealt(self.pool, size, MOST_HANDS, rng))

    def has_told(self, seat: int, players: Players) -> bool:
        return any(play.card < play.high or _tells(play, players) for play in self.plays[seat])

    def may_hold(self, seat: int, players: Players) -> Hands:
        """Take back the seat's plays, the last first, and ask how likely each was."""
        hands, played = self._dealt(self.sizes[seat]), []
        if not hands.whole:  # Too few of a sample of all hands would be high enough.
            pool = self.pool * (self.kinds >= self._floor(seat))
            hands = Hands.dealt(pool, self.sizes[seat], MOST_HANDS, self.rng)
        for play in reversed(self.plays[seat]):
            played.append(np.uint8(play.card))
            back = np.repeat(np.array(played)[:, None], len(hands), axis=1)
            hand = rows.sort(np.vstack([rows.looked_up(self.kinds, hands.cards), back]))
            chance = (hand[0] == play.card) | (play.card >= play.high)
            if _tells(play, players):
                chance = chance * _chance(play, hand, players.habits(seat))
            hands = hands.weighed(chance)
        return hands

    def allowed(self, seat: int) -> list[int]:
        return [int(self.pool[self.kinds >= self._floor(seat)].sum())] * self.sizes[seat]

    def _floor(self, seat: int) -> int:
        """Whoever played under the highest card holds nothing lower."""
        return max((play.card for play in self.plays[seat] if play.card < play.high), default=0)


def _tells(play: Play, players: Players) -> bool:
    return players.tells and (players.laid_tell or not play.laid)


def _chance(play: Play, hand: Array, bot: str | None) -> Array:
    high, luck = np.full(hand.shape[1], play.high, np.uint8), Luck(np.zeros(1))
    chance = chance_of_move(
        bot,
        lambda name: batch.POLICIES[name](hand, high, luck) == play.card,
        batch.ranks(hand, high)[-1] + 1,
    )
    # We saw one card, and a hand with two like it might have shown the other.
    one_of_them: Array = chance / (hand == play.card).sum(axis=0, dtype=np.uint8)
    return one_of_them
