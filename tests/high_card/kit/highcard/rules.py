"""The rules of High Card."""

from dataclasses import dataclass

from kit.deals import shuffled
from kit.deck import Deck
from kit.events import GameOver, Played
from kit.game import Game, Opening, Public, State, View, replaced, seats_with, without
from kit.notation import spelled
from kit.words import _

frozen = dataclass(frozen=True, eq=False, repr=False, kw_only=True)
DECK = Deck(range(1, 21))


def play(state, seat, card):
    """A card scores its number. When everybody has played one, the highest wins."""
    scores = replaced(state.scores, seat, card)
    winners = seats_with(max(scores), scores) if all(scores) else ()
    return state._with(
        hands=replaced(state.hands, seat, without(state.hands[seat], card)),
        scores=scores,
        winners=winners,
        turn=None if winners else (seat + 1) % state.game.players,
        events=(Played(seat, card), GameOver(winners)) if winners else (Played(seat, card),),
    )


@frozen
class HighTable(Public):
    """What everybody can see."""

    @property
    def seen(self):
        return tuple(filter(None, self.scores))

    @property
    def hand_sizes(self):
        return tuple(self.game.hand_size - bool(score) for score in self.scores)

    def moves_for(self, hand):
        return tuple(dict.fromkeys(hand))

    def _objection(self, hand, move):
        return None

    def _summary(self):
        return "the highest card wins", [("played", spelled(self.seen))]

    def _score_text(self, seat):
        return str(self.scores[seat])


@frozen
class HighView(HighTable, View):
    pass


@frozen
class HighState(HighTable, State, view=HighView):
    _after = play


@dataclass(frozen=True, repr=False)
class HighCard(Game):
    players: int = 2
    hand_size: int = 2
    deck: Deck = DECK

    name, title, stretches = "high-card", _("High Card"), ("move", "game")

    def __post_init__(self):
        self._settle()

    def position(self, hands):
        state = self._lay_out(hands, 0)
        return state._opened(Opening(True, (("hands", state.hands),)))

    def _deal(self, code, first):
        cards = shuffled(self._cards, code, 1, self.players * self.hand_size)
        hands = [cards[seat :: self.players] for seat in range(self.players)]
        return self._lay_out(hands, first)._with(deal=code)

    def _lay_out(self, hands, turn):
        scores = (0,) * self.players
        return HighState(game=self, turn=turn, scores=scores, hands=self._read_hands(hands))
