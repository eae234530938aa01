"""The rules of Frog Kva-Kva."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Literal, Self, cast

from kit import checks
from kit.deals import shuffled
from kit.deck import Deck
from kit.display import Rows
from kit.events import Event, GameOver, Played, reused
from kit.game import Game, Opening, Public, State, View, replaced, seats_with, without
from kit.kvakva.events import Counted, Drew, Missed, PileTaken, TimeUp
from kit.kvakva.position import read_pile, read_taken
from kit.kvakva.refusals import CANNOT_PLAY, objection
from kit.notation import CALLED_QUEEN, PASS, QUEEN, Card, Move, card_of, in_order, new_sum, spelled
from kit.words import Phrase, _, ngettext

DECK = Deck([*[1, 2, 3, 4] * 5, *[5, 6, 7, 8] * 4, *[0] * 4, *[-1, -2, -3, -4] * 2, *[QUEEN] * 2])
SCORINGS = ("cards", "face")
BIGGEST_CARD = 99
HIGHEST_TARGET = 100
MOST_QUEEN_POINTS = 100

_played, _counted, _drew = reused(Played), reused(Counted), reused(Drew)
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
        if card == CALLED_QUEEN or (card == QUEEN and self.silent_queen_scores):
            return self.queen_points
        if self.scoring == "cards":
            return 1
        return card if isinstance(card, int) else 0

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
        played, total = read_pile(self, pile)
        won = read_taken(self, taken)
        self.deck.without(chain(stock, *held, map(card_of, chain(played, *won))))
        given = {"hands": held, "pile": played, "draw": stock, "turn": turn, "taken": won}
        state = self._lay_out(held, stock, won)._with(pile=tuple(map(card_of, played)), total=total)
        return state._with(turn=turn)._going_on()._opened(Opening(True, tuple(given.items())))

    def _deal(self, code: str, first: int) -> KvaKvaState:
        cards, size = shuffled(self._cards, code, 1, len(self.deck)), self.hand_size
        hands = tuple(in_order(cards[s * size : (s + 1) * size]) for s in range(self.players))
        state = self._lay_out(hands, tuple(cards[self.players * size :]), ((),) * self.players)
        return state._with(deal=code, turn=first)._going_on()

    def _lay_out(
        self,
        hands: tuple[tuple[Card, ...], ...],
        draw: tuple[Card, ...],
        taken: tuple[tuple[Move, ...], ...],
    ) -> KvaKvaState:
        return KvaKvaState(
            game=self,
            turn=None,
            scores=tuple(sum(map(self.points, cards)) for cards in taken),
            hands=hands,
            held=tuple(map(len, hands)),
            draw=draw,
            draw_size=len(draw),
            taken=taken,
        )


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

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self.held

    @property
    def seen(self) -> tuple[Card, ...]:
        return (*map(card_of, chain(*self.taken)), *self.pile)

    def moves_for(self, hand: tuple[Card, ...]) -> tuple[Move, ...]:
        top = self.pile[-1] if self.pile and self.game.matching else None
        return playable(hand, self.total, top if top in hand else None) or (PASS,)

    def _objection(self, hand: tuple[Card, ...], move: Move) -> Phrase | None:
        return objection(self, hand, move)

    def _advice(self, hand: tuple[Card, ...]) -> Phrase:
        return CANNOT_PLAY if self.moves_for(hand) == (PASS,) else super()._advice(hand)

    def _summary(self) -> tuple[str, Rows]:
        rows = [("pile", spelled(self.pile), ""), ("to draw", self.draw_size, "")]
        return f"the sum is {self.total}", rows

    def _score_text(self, seat: int) -> str:
        return str(ngettext("{n} point", "{n} points", self.scores[seat]))


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class KvaKvaView(KvaKvaTable, View):
    pass


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class KvaKvaState(KvaKvaTable, State, view=KvaKvaView):
    draw: tuple[Card, ...]
    """The draw pile, its top card first."""

    def time_up(self) -> Self:
        """The game, ended by its clock. Only the cards already taken count."""
        if self.over:
            return self
        return self._with(timed_out=True, events=(TimeUp(),))._final_count()._ready()

    def _after(self, seat: int, move: Move) -> Self:
        game = self.game
        left = (seat + 1) % game.players
        if move == PASS:
            missed = Missed(seat, self.total, self.held[seat])
            events: tuple[Event, ...] = (Played(seat, move), missed)
            return self._with(turn=left, events=events, history=(*self.history, missed))

        # Play the card, say the new sum, and draw.
        card = card_of(move)
        counted = _counted(seat, move, self.total, game.sum_after(self.total, move))
        rest = without(self.hands[seat], card)
        drawn = self.draw[: game.hand_size - len(rest)]
        events = (_played(seat, move), counted)
        state = self._with(
            turn=left,
            pile=(*self.pile, card),
            total=counted.total,
            hands=replaced(self.hands, seat, _in_order(rest + drawn)),
            held=self.held if len(drawn) == 1 else replaced(self.held, seat, len(rest + drawn)),
            draw=self.draw[len(drawn) :],
            draw_size=self.draw_size - len(drawn),
            events=(*events, _drew(seat, len(drawn))) if drawn else events,
            history=(*self.history, counted),
        )
        if move == CALLED_QUEEN:
            state = state._give_pile(seat, (*self.pile, CALLED_QUEEN), "queen")
        elif state.total == game.target:
            state = state._give_pile(seat, state.pile, "exact")
        elif state.total > game.target:
            state = state._give_pile(left, state.pile, "over")
        return state._going_on()

    def _give_pile(
        self, seat: int, cards: tuple[Move, ...], reason: Literal["exact", "over", "queen"]
    ) -> Self:
        points = sum(map(self.game.points, cards))
        played, counted, *drew = self.events
        return self._with(
            pile=(),
            total=0,
            taken=replaced(self.taken, seat, self.taken[seat] + cards),
            scores=replaced(self.scores, seat, self.scores[seat] + points),
            events=(played, counted, PileTaken(seat, cards, points, reason), *drew),
        )

    def _going_on(self) -> Self:
        """The game goes on for as long as anybody has a card that they may play."""
        for hand in self.hands:
            if playable(hand[-1:], self.total, None):  # If any card may be played, the highest may.
                return self
        return self._final_count()

    def _final_count(self) -> Self:
        winners = seats_with(max(self.scores), self.scores)
        return self._with(turn=None, winners=winners, events=(*self.events, GameOver(winners)))
