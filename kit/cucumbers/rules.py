"""The rules of Five Cucumbers.

A state is the game at one moment, and never changes: `state._with(turn=2)` is a copy in which it
is seat 2's turn. Its fields are listed after the moves, and the house rules after those.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import cast

from kit import checks
from kit.cucumbers import wording
from kit.cucumbers.events import Dealt, Pickled, TrickTaken, WentOut
from kit.cucumbers.position import check_position
from kit.deals import deal_code, shuffled
from kit.deck import Deck
from kit.errors import BadSetup
from kit.events import GameOver, played
from kit.game import Game, Opening, Public, State, View, replaced, seats_with, without
from kit.notation import Card
from kit.words import _

CUCUMBERS_ON = {
    1: 0,
    2: 1, 3: 1, 4: 1, 5: 1,
    6: 2, 7: 2, 8: 2, 9: 2,
    10: 3, 11: 3,
    12: 4, 13: 4, 14: 4,
    15: 5,
}  # fmt: skip
DOUBLER = 1
DOUBLINGS = ("once", "each", "never")
DECK = Deck(dict.fromkeys(CUCUMBERS_ON, 4))
HIGHEST_LIMIT = 100
MOST_ROUNDS = 1000  # Ends even a game whose deck is so full of 1s that nobody gets a cucumber.


def playable(hand: tuple[int, ...], highest: int) -> tuple[int, ...]:
    """Your lowest card, or any card at least as high as the highest in the trick."""
    cards = [hand[0]]
    for card in hand:
        if card >= highest and card != cards[-1]:
            cards.append(card)
    return tuple(cards)


def winning(trick: Sequence[int]) -> int:
    """The place of the highest card; among equal cards, of the one played last."""
    return len(trick) - 1 - trick[::-1].index(max(trick))


def play(state: CucumberState, seat: int, move: int) -> CucumberState:
    """Put a card in the trick."""
    hands = replaced(state.hands, seat, without(state.hands[seat], move))
    trick, events = (*state.trick, move), (played(seat, move),)
    if len(trick) < len(state.order):
        return state._with(hands=hands, trick=trick, turn=state.order[len(trick)], events=events)
    return take_trick(state._with(hands=hands, trick=trick, events=events))


def take_trick(state: CucumberState) -> CucumberState:
    """Everybody has played. Whoever takes the trick leads the next one."""
    order, place = state.order, winning(state.trick)
    taken = TrickTaken(order[place], state.trick[place], order, state.trick)
    state = state._with(
        trick=(),
        tricks=(*state.tricks, taken),
        tricks_left=state.tricks_left - 1,
        turn=taken.seat,
        order=order[place:] + order[:place],
        events=(*state.events, taken),
    )
    return state if state.tricks_left else end_round(state, taken)


def end_round(state: CucumberState, last: TrickTaken) -> CucumberState:
    """Whoever took the last trick takes cucumbers, and may be out."""
    game = state.game
    times = game.times(last.cards.count(DOUBLER))
    pickled = Pickled(last.seat, last.card, CUCUMBERS_ON[last.card], times)
    scores = replaced(state.scores, last.seat, state.scores[last.seat] + pickled.cucumbers)
    events = (*state.events, pickled)
    if game.is_out(scores[last.seat]):
        events += (WentOut(last.seat),)

    still_in = game.clockwise(last.seat, scores)
    if len(still_in) == 1:
        winners: tuple[int, ...] = still_in
    elif state.round == (game.rounds or MOST_ROUNDS):
        winners = seats_with(min(scores), scores)
    else:
        return deal(state._with(scores=scores, events=events), leader=still_in[0])
    events += (GameOver(winners),)
    return state._with(scores=scores, turn=None, winners=winners, events=events)


def deal(state: CucumberState, leader: int) -> CucumberState:
    """Shuffle all the cards, and deal a new round to everybody who is still in."""
    game, number, playing = state.game, state.round + 1, state.playing
    size = game.hand_size
    cards = shuffled(game._cards, str(state.deal), number, size * len(playing))
    hands: list[tuple[int, ...]] = [()] * game.players
    for place, seat in enumerate(playing):
        hands[seat] = tuple(sorted(cards[place * size : (place + 1) * size]))
    return state._with(
        round=number,
        hands=tuple(hands),
        order=game.clockwise(leader, state.scores),
        turn=leader,
        tricks=(),
        tricks_left=size,
        laid=0,
        events=(*state.events, Dealt(number, leader)),
    )


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CucumberTable(Public):
    """What everybody knows in Five Cucumbers. `scores` are cucumbers."""

    game: FiveCucumbers
    round: int = 0
    order: tuple[int, ...] = ()
    """The seats that play to this trick, the leader first."""
    trick: tuple[int, ...] = ()
    tricks: tuple[TrickTaken, ...] = ()
    """The finished tricks of this round."""
    tricks_left: int = 0
    """Counting the one being played."""
    laid: int = 0
    """The cards that a prepared position put in this round's first trick."""

    @property
    def trick_number(self) -> int:
        return min(self.game.hand_size - self.tricks_left + 1, self.game.hand_size)

    @property
    def playing(self) -> tuple[int, ...]:
        return self.game.clockwise(0, self.scores)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        played = self.order[: len(self.trick)]
        return tuple(
            self.tricks_left - (seat in played) if seat in self.order else 0
            for seat in range(self.game.players)
        )

    @property
    def seen(self) -> tuple[int, ...]:
        return (*(card for taken in self.tricks for card in taken.cards), *self.trick)

    def moves_for(self, hand: tuple[int, ...]) -> tuple[int, ...]:
        return playable(hand, max(self.trick) if self.trick else 0)

    _objection, _summary, _score_text = wording.objection, wording.summary, wording.score


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CucumberView(CucumberTable, View):
    pass


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CucumberState(CucumberTable, State, view=CucumberView):
    _after = play


@dataclass(frozen=True, repr=False)
class FiveCucumbers(Game):
    """Five Cucumbers, with its house rules.

    `limit` is the most cucumbers one may hold. `doubling` says what the 1s in the last trick do.
    With a number of `rounds`, nobody goes out and the fewest cucumbers win.
    """

    players: int = 4
    limit: int = 5
    hand_size: int = 7
    doubling: str = "once"
    deck: Deck = DECK
    rounds: int | None = None

    name = "five-cucumbers"
    title = _("Five Cucumbers")
    stretches = ("move", "trick", "round", "game")

    def cucumbers_on(self, card: int) -> int:
        """The cucumbers that a card shows."""
        return CUCUMBERS_ON[checks.whole(_("The card"), card, 1, max(CUCUMBERS_ON))]

    def times(self, ones: int) -> int:
        """What that many 1s in the last trick multiply the cucumbers by."""
        doublings = {"once": min(ones, 1), "each": ones, "never": 0}[self.doubling]
        return 1 << doublings

    def is_out(self, cucumbers: int) -> bool:
        return self.rounds is None and cucumbers > self.limit

    def clockwise(self, first: int, scores: Sequence[int]) -> tuple[int, ...]:
        """The seats that are still in, going left from `first`."""
        seats = (*range(first, self.players), *range(first))
        if not self.is_out(max(scores)):
            return seats
        return tuple(seat for seat in seats if not self.is_out(scores[seat]))

    def start(self, seed: int | str | None = None, first: int = 0) -> CucumberState:
        return cast(CucumberState, super().start(seed, first))

    def position(
        self,
        hands: Iterable[Iterable[Card]],
        trick: Iterable[Card] = (),
        turn: int = 0,
        cucumbers: Iterable[int] | None = None,
        *,
        round: int = 1,  # noqa: A002 (the game's own word)
        seed: int | str = 0,
    ) -> CucumberState:
        """A prepared position. `trick` ends just before `turn`; `seed` deals later rounds."""
        held, laid = self._read_hands(hands), self._read_cards("trick", trick)
        turn, code = self._seat("turn", turn), deal_code(seed)
        number = checks.whole("“round”", round, 1, self.rounds or MOST_ROUNDS)
        jars = [0] * self.players if cucumbers is None else cucumbers
        scores = tuple(
            checks.whole(f"“cucumbers[{seat}]”", jar, 0, 1_000_000)
            for seat, jar in enumerate(checks.by_seat("“cucumbers”", jars, self.players))
        )
        order = check_position(self, held, laid, turn, scores, playable)
        state = CucumberState(
            game=self,
            turn=turn,
            scores=scores,
            hands=held,
            deal=code,
            round=number,
            order=order,
            trick=laid,
            laid=len(laid),
            tricks_left=len(held[turn]),
        )
        given = {"hands": held, "trick": laid, "turn": turn, "cucumbers": scores}
        return state._opened(Opening(True, (*given.items(), ("round", number), ("seed", code))))

    def __post_init__(self) -> None:
        checks.choice("“doubling”", self.doubling, DOUBLINGS)
        rounds = self.rounds
        if rounds is not None:
            rounds = checks.whole(_("The number of rounds"), rounds, 1, MOST_ROUNDS)
        limit = checks.whole(_("Cucumbers that a jar holds"), self.limit, 0, HIGHEST_LIMIT)
        self._settle(limit=limit, rounds=rounds)
        for card in self.deck.counts:
            if card not in CUCUMBERS_ON:
                raise BadSetup(
                    _("Five Cucumbers has no {card}: its cards run from 1 to 15.", card=card)
                )
        if rounds is None and not any(CUCUMBERS_ON[card] for card in self._cards):
            raise BadSetup(
                _(
                    "This game could never end: a deck of 1s gives nobody a cucumber. "
                    "Add higher cards, or set a number of rounds."
                )
            )

    def _deal(self, code: str, first: int) -> CucumberState:
        jars = (0,) * self.players
        return deal(CucumberState(game=self, turn=first, scores=jars, hands=(), deal=code), first)
