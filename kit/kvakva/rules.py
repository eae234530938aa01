"""The rules of Frog Kva-Kva.

A state is the game at one moment, and never changes: `state._with(turn=2)` is a copy in which it
is seat 2's turn. Its fields are listed after the moves, and the house rules after those.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, cast

from kit import checks
from kit.deals import shuffled
from kit.deck import Deck
from kit.events import GameOver, played
from kit.game import Game, Opening, Public, State, View, replaced, seats_with, without
from kit.kvakva import wording
from kit.kvakva.events import Counted, Missed, PileTaken, Reason, TimeUp, counted, drew
from kit.kvakva.position import read_pile, read_taken
from kit.notation import CALLED_QUEEN, PASS, QUEEN, Card, Move, card_of, in_order, new_sum
from kit.words import _

DECK = Deck([*[1, 2, 3, 4] * 5, *[5, 6, 7, 8] * 4, *[0] * 4, *[-1, -2, -3, -4] * 2, *[QUEEN] * 2])
SCORINGS = ("cards", "face")
BIGGEST_CARD = 99
HIGHEST_TARGET = 100
MOST_QUEEN_POINTS = 100

_in_order = lru_cache(maxsize=8192)(in_order)


@lru_cache(maxsize=16384)  # With so few cards in a hand, the same cases keep coming up.
def playable(hand: tuple[Card, ...], total: int, match: Card | None) -> tuple[Move, ...]:
    """The ways to play these cards on that sum, where the card `match` may be the new sum."""
    moves: list[Move] = []
    for card in dict.fromkeys(hand):
        if not isinstance(card, int):
            moves += CALLED_QUEEN, QUEEN
        elif card > 0 and card == match:
            moves += card, new_sum(card)
        elif total + card >= 0:
            moves.append(card)
    return tuple(moves)


def play(state: KvaKvaState, seat: int, move: Move) -> KvaKvaState:
    """Play a card, say the new sum, and draw back up as far as the draw pile allows."""
    if move == PASS:
        return go_on(miss_turn(state, seat))
    game, card = state.game, card_of(move)
    total, left = game.sum_after(state.total, move), (seat + 1) % game.players
    said = counted(seat, move, state.total, total)
    kept = without(state.hands[seat], card)
    drawn = state.draw[: game.hand_size - len(kept)]
    hand, draws = _in_order(kept + drawn), len(drawn)
    drawing = (drew(seat, draws),) if draws else ()
    state = state._with(
        pile=(*state.pile, card),
        total=total,
        hands=replaced(state.hands, seat, hand),
        held=replaced(state.held, seat, len(hand)),
        draw=state.draw[draws:],
        draw_size=state.draw_size - draws,
        turn=left,
        history=(*state.history, said),
        events=(played(seat, move), said, *drawing),
    )
    if total == game.target:
        state = take_pile(state, seat, state.pile, "exact")
    elif total > game.target:
        state = take_pile(state, left, state.pile, "over")
    elif move == CALLED_QUEEN:
        state = take_pile(state, seat, (*state.pile[:-1], CALLED_QUEEN), "queen")
    return go_on(state)


def miss_turn(state: KvaKvaState, seat: int) -> KvaKvaState:
    missed = Missed(seat, state.total, state.held[seat])
    return state._with(
        turn=(seat + 1) % state.game.players,
        history=(*state.history, missed),
        events=(played(seat, PASS), missed),
    )


def take_pile(state: KvaKvaState, seat: int, cards: tuple[Move, ...], why: Reason) -> KvaKvaState:
    points = sum(map(state.game.points, cards))
    before, drawing = state.events[:2], state.events[2:]  # One draws after the pile is taken.
    return state._with(
        pile=(),
        total=0,
        taken=replaced(state.taken, seat, state.taken[seat] + cards),
        scores=replaced(state.scores, seat, state.scores[seat] + points),
        events=(*before, PileTaken(seat, cards, points, why), *drawing),
    )


def go_on(state: KvaKvaState) -> KvaKvaState:
    """The game goes on for as long as anybody has a card that they may play."""
    for hand in state.hands:
        if playable(hand, state.total, None):
            return state
    return final_count(state)


def final_count(state: KvaKvaState) -> KvaKvaState:
    winners = seats_with(max(state.scores), state.scores)
    return state._with(turn=None, winners=winners, events=(*state.events, GameOver(winners)))


class Outset(NamedTuple):
    """What everybody saw before the first move."""

    pile: tuple[Card, ...]
    held: tuple[int, ...]
    draw_size: int


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class KvaKvaTable(Public):
    """What everybody knows in Frog Kva-Kva. `scores` are points so far."""

    game: KvaKva
    pile: tuple[Card, ...] = ()
    total: int = 0
    draw_size: int
    held: tuple[int, ...]
    taken: tuple[tuple[Move, ...], ...]
    """The cards that each seat has won. A called Queen is `"Q!"`."""
    history: tuple[Counted | Missed, ...] = ()
    """Every turn so far."""
    outset: Outset

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self.held

    @property
    def seen(self) -> tuple[Card, ...]:
        return (*map(card_of, chain(*self.taken)), *self.pile)

    def moves_for(self, hand: tuple[Card, ...]) -> tuple[Move, ...]:
        top = self.pile[-1] if self.pile and self.game.matching else None
        return playable(hand, self.total, top if top in hand else None) or (PASS,)

    _objection, _advice = wording.objection, wording.advice
    _summary, _score_text = wording.summary, wording.score


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class KvaKvaView(KvaKvaTable, View):
    pass


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class KvaKvaState(KvaKvaTable, State, view=KvaKvaView):
    draw: tuple[Card, ...]
    """The draw pile, its top card first."""

    def time_up(self) -> KvaKvaState:
        """The game, ended by its clock. Only the cards already taken count."""
        if self.over:
            return self
        return final_count(self._with(timed_out=True, events=(TimeUp(),)))._ready()

    _after = play


@dataclass(frozen=True, repr=False)
class KvaKva(Game):
    """Frog Kva-Kva, with its house rules.

    `matching` lets a card equal to the top one become the new sum. With `scoring="face"` a card
    is worth its number. `silent_queen_scores` gives a Queen her points even without the call.
    """

    players: int = 3
    target: int = 9
    hand_size: int = 3
    matching: bool = True
    scoring: str = "cards"
    queen_points: int = 9
    silent_queen_scores: bool = False
    deck: Deck = DECK

    name = "kva-kva"
    title = _("Frog Kva-Kva")
    stretches = ("move", "pile", "game")

    def sum_after(self, total: int, move: Move) -> int:
        """A card adds its number, a 0 starts again, and a matching card may be the new sum."""
        if isinstance(move, int):
            return total + move if move else 0
        if move in (QUEEN, CALLED_QUEEN, PASS):
            return total
        return int(card_of(move))

    def moves_with(self, card: Card, total: int, top: Card | None) -> tuple[Move, ...]:
        """The ways to play `card` on a pile with that sum and that top card."""
        return playable((card,), total, top if self.matching else None)

    def points(self, card: Move) -> int:
        """What a taken card is worth. A called Queen is `"Q!"`."""
        if isinstance(card, int):
            return 1 if self.scoring == "cards" else card
        if card == CALLED_QUEEN or self.silent_queen_scores:
            return self.queen_points
        return 1 if self.scoring == "cards" else 0

    def start(self, seed: int | str | None = None, first: int = 0) -> KvaKvaState:
        return cast(KvaKvaState, super().start(seed, first))

    def position(
        self,
        hands: Iterable[Iterable[Card]],
        pile: Iterable[Move] = (),
        draw: Iterable[Card] = (),
        turn: int = 0,
        *,
        taken: Iterable[Iterable[Move]] | None = None,
    ) -> KvaKvaState:
        """A prepared position. `pile` lists its bottom card first, and `draw` its top card."""
        held, stock = self._read_hands(hands), self._read_cards("draw", draw)
        turn = self._seat("turn", turn)
        laid, total = read_pile(self, pile)
        won = read_taken(self, taken)
        self.deck.without(chain(stock, *held, map(card_of, chain(laid, *won))))
        given = {"hands": held, "pile": laid, "draw": stock, "turn": turn, "taken": won}
        state = self._lay_out(held, stock, won, tuple(map(card_of, laid)))
        return go_on(state._with(turn=turn, total=total))._opened(
            Opening(True, tuple(given.items()))
        )

    def __post_init__(self) -> None:
        checks.choice("“matching”", self.matching, (True, False))
        checks.choice("“scoring”", self.scoring, SCORINGS)
        checks.choice("“silent_queen_scores”", self.silent_queen_scores, (True, False))
        self._settle(
            target=checks.whole(_("The sum to make"), self.target, 1, HIGHEST_TARGET),
            queen_points=checks.whole(
                _("The Queen's worth in points"), self.queen_points, 0, MOST_QUEEN_POINTS
            ),
        )
        for card in self.deck.counts:
            if card != QUEEN:
                checks.whole(_("The card"), card, -BIGGEST_CARD, BIGGEST_CARD)

    def _deal(self, code: str, first: int) -> KvaKvaState:
        cards, size = tuple(shuffled(self._cards, code, 1, len(self.deck))), self.hand_size
        hands = tuple(in_order(cards[s * size : (s + 1) * size]) for s in range(self.players))
        state = self._lay_out(hands, cards[self.players * size :], ((),) * self.players)
        return go_on(state._with(deal=code, turn=first))

    def _lay_out(
        self,
        hands: tuple[tuple[Card, ...], ...],
        draw: tuple[Card, ...],
        taken: tuple[tuple[Move, ...], ...],
        pile: tuple[Card, ...] = (),
    ) -> KvaKvaState:
        held = tuple(map(len, hands))
        return KvaKvaState(
            game=self,
            turn=None,
            scores=tuple(sum(map(self.points, cards)) for cards in taken),
            hands=hands,
            held=held,
            pile=pile,
            draw=draw,
            draw_size=len(draw),
            taken=taken,
            outset=Outset(pile, held, len(draw)),
        )
