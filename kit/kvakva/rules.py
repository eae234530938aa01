"""The rules of Frog Kva-Kva."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple, Self, cast

from kit import checks
from kit.deals import shuffled
from kit.deck import Deck
from kit.display import Rows
from kit.events import GameOver, Played, reused
from kit.game import Game, Opening, Public, State, View, replaced, seats_with, without
from kit.kvakva.events import Counted, Drew, Missed, PileTaken, Reason, TimeUp
from kit.kvakva.position import read_pile, read_taken
from kit.kvakva.refusals import CANNOT_PLAY, objection
from kit.notation import CALLED_QUEEN, PASS, QUEEN, Card, Move, card_of, in_order, new_sum, spelled
from kit.words import Phrase, _, ngettext

DECK = Deck([*[1, 2, 3, 4] * 5, *[5, 6, 7, 8] * 4, *[0] * 4, *[-1, -2, -3, -4] * 2, *[QUEEN] * 2])
SCORINGS = ("cards", "face")
BIGGEST_CARD = 99
HIGHEST_TARGET = 100
MOST_QUEEN_POINTS = 100

_MUST_PASS = (PASS,)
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
        played, total = read_pile(self, pile)
        won = read_taken(self, taken)
        self.deck.without(chain(stock, *held, map(card_of, chain(played, *won))))
        given = {"hands": held, "pile": played, "draw": stock, "turn": turn, "taken": won}
        state = self._lay_out(held, stock, won, tuple(map(card_of, played)))
        return state._with(turn=turn, total=total)._opened(Opening(True, tuple(given.items())))

    def _deal(self, code: str, first: int) -> KvaKvaState:
        cards, size = tuple(shuffled(self._cards, code, 1, len(self.deck))), self.hand_size
        hands = tuple(_in_order(cards[s * size : (s + 1) * size]) for s in range(self.players))
        state = self._lay_out(hands, cards[self.players * size :], ((),) * self.players)
        return state._with(deal=code, turn=first)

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
        return playable(hand, self.total, top if top in hand else None) or _MUST_PASS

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
        state, new = self._copy()
        new["turn"] = left = (seat + 1) % game.players
        if move == PASS:
            missed = Missed(seat, self.total, self.held[seat])
            new["events"], new["history"] = (Played(seat, move), missed), (*self.history, missed)
            return state

        # Play the card and say the new sum.
        card = card_of(move)
        new["pile"] = pile = (*self.pile, card)
        new["total"] = total = game.sum_after(self.total, move)
        counted = _counted(seat, move, self.total, total)
        new["history"] = (*self.history, counted)
        new["events"] = (_played(seat, move), counted)

        if total == game.target:
            self._give_pile(new, seat, pile, "exact")
        elif total > game.target:
            self._give_pile(new, left, pile, "over")
        elif move == CALLED_QUEEN:
            self._give_pile(new, seat, (*self.pile, CALLED_QUEEN), "queen")

        # Draw back up, as far as the draw pile allows.
        hand = without(self.hands[seat], card)
        drawn = self.draw[: game.hand_size - len(hand)]
        if count := len(drawn):
            hand = _in_order(hand + drawn)
            new["draw"], new["draw_size"] = self.draw[count:], self.draw_size - count
            new["events"] += (_drew(seat, count),)
        if count != 1:
            new["held"] = replaced(self.held, seat, len(hand))
        new["hands"] = replaced(self.hands, seat, hand)
        return state

    def _give_pile(
        self, new: dict[str, Any], seat: int, cards: tuple[Move, ...], reason: Reason
    ) -> None:
        points = sum(map(self.game.points, cards))
        new["pile"], new["total"] = (), 0
        new["taken"] = replaced(self.taken, seat, self.taken[seat] + cards)
        new["scores"] = replaced(self.scores, seat, self.scores[seat] + points)
        new["events"] += (PileTaken(seat, cards, points, reason),)

    def _ready(self) -> Self:
        """The game goes on for as long as anybody has a card that they may play."""
        turn = self.turn
        moves = self.__dict__["legal_moves"] = (
            () if turn is None else self.moves_for(self.hands[turn])
        )
        if moves is _MUST_PASS and not any(playable(h, self.total, None) for h in self.hands):
            return self._final_count()._ready()
        return self

    def _final_count(self) -> Self:
        winners = seats_with(max(self.scores), self.scores)
        return self._with(turn=None, winners=winners, events=(*self.events, GameOver(winners)))
