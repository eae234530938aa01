"""What the turns so far in Frog Kva-Kva tell about the hidden hands."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from kit.advice.hands import Hands, chance_of_move
from kit.advice.players import Players
from kit.advice.unseen import Unseen, affordable
from kit.kvakva import batch
from kit.kvakva.events import Counted, Missed
from kit.kvakva.missed import low_cards
from kit.kvakva.rules import KvaKvaView
from kit.notation import CALLED_QUEEN, QUEEN, Card, card_of, new_sum
from kit.rows import Array, Luck

MOST_HANDS = 10_000
BUDGET = 1_000_000


class Turn(NamedTuple):
    event: Counted | Missed
    pile: tuple[Card, ...]
    """As its player met it."""
    drew: int


class UnseenPond(Unseen):
    def __init__(self, view: KvaKvaView, rng: Generator) -> None:
        super().__init__(view, rng)
        self.view, self.cards = view, list(view.game.deck.counts)
        self.kinds = batch.Cards(view.game).codes(self.cards)
        unseen = view.unseen.counts
        self.pool = np.array([unseen.get(card, 0) for card in self.cards])
        self.turns = _turns(view)

    def has_told(self, seat: int, players: Players) -> bool:
        return any(players.tells or isinstance(turn.event, Missed) for turn in self.turns[seat])

    def may_hold(self, seat: int, players: Players) -> Hands:
        """Follow every hand that the seat could have been dealt through its turns and its draws."""
        view, pool = self.view, self.pool.copy()
        for event, _pile, _drew in self.turns[seat]:
            if isinstance(event, Counted):
                pool[self.cards.index(card_of(event.move))] += 1
        most = affordable(MOST_HANDS, BUDGET, len(view.history) + len(pool))
        hands = Hands.dealt(pool, view.outset.held[seat], most, self.rng)
        for event, pile, drew in self.turns[seat]:
            if isinstance(event, Missed):
                hands = hands.weighed(
                    np.array((self.kinds[hands.cards] < -event.total).all(axis=0))
                )
                continue
            kind = self.cards.index(card_of(event.move))
            # With no tells, any card was as likely to be played as any other.
            copies = (hands.cards == kind).sum(axis=0)
            hands = hands.weighed(copies > 0 if players.tells else copies)
            if hands and players.tells:
                hands = hands.weighed(self._chance(event, pile, hands, players.habits(seat)))
            if not hands:
                break
            hands = hands.less(kind)
            pool[kind] -= 1
            for _ in range(drew):
                hands = hands.after_drawing(pool, most, self.rng)
        return hands

    def allowed(self, seat: int) -> list[int]:
        known = [int(self.pool[self.kinds < n].sum()) for n in low_cards(self.view, seat).limits]
        return known + [int(self.pool.sum())] * (self.sizes[seat] - len(known))

    def _chance(
        self, turn: Counted, pile: tuple[Card, ...], hands: Hands, bot: str | None
    ) -> Array:
        hand, card = self.kinds[hands.cards], card_of(turn.move)
        ponds = batch.Ponds(self.view.game, hand[None], hand[:0], Luck(np.zeros(1)))
        ponds.lay_out(pile, turn.before)
        as_sum = isinstance(card, int) and turn.move == new_sum(card)

        def made_by(name: str) -> Array:
            cards, as_sums = batch.POLICIES[name](ponds, hand)
            made: Array = (cards == self.kinds[self.cards.index(card)]) & (as_sums == as_sum)
            return made & (turn.move != QUEEN)  # No bot forgets the call.

        return chance_of_move(bot, made_by, batch.ranks(ponds, hand)[-1])


def _turns(view: KvaKvaView) -> list[list[Turn]]:
    """Each seat's turns."""
    game, (pile, first_held, to_draw) = view.game, view.outset
    held, turns = list(first_held), [list[Turn]() for _ in first_held]
    for event in view.history:
        if isinstance(event, Missed):
            turns[event.seat].append(Turn(event, pile, 0))
            continue
        drew = min(to_draw, game.hand_size - held[event.seat] + 1)
        turns[event.seat].append(Turn(event, pile, drew))
        held[event.seat] += drew - 1
        to_draw -= drew
        taken = event.total >= game.target or event.move == CALLED_QUEEN
        pile = () if taken else (*pile, card_of(event.move))
    return turns
