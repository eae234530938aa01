"""The rules of Five Cucumbers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self, cast

from kit import checks
from kit.cucumbers.events import Dealt, Pickled, TrickTaken, WentOut
from kit.cucumbers.position import check_position
from kit.deals import deal_code, shuffled
from kit.deck import Deck
from kit.display import Rows
from kit.errors import BadSetup
from kit.events import GameOver, Played, reused
from kit.game import Game, Opening, Public, State, View, replaced, seats_with, without
from kit.notation import Card, Move, spelled
from kit.words import Phrase, _, ngettext, sentences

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

_played = reused(Played)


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

    def __post_init__(self) -> None:
        checks.choice("“doubling”", self.doubling, DOUBLINGS)
        rounds = self.rounds
        if rounds is not None:
            rounds = checks.whole(_("The number of rounds"), rounds, 1, MOST_ROUNDS)
        limit = checks.whole(_("The most cucumbers one may hold"), self.limit, 0, HIGHEST_LIMIT)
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
        held, played = self._read_hands(hands), self._read_cards("trick", trick)
        turn, code = self._seat("turn", turn), deal_code(seed)
        number = checks.whole("“round”", round, 1, self.rounds or MOST_ROUNDS)
        jars = [0] * self.players if cucumbers is None else cucumbers
        scores = tuple(
            checks.whole(f"“cucumbers[{seat}]”", jar, 0, 1_000_000)
            for seat, jar in enumerate(checks.by_seat("“cucumbers”", jars, self.players))
        )
        order = check_position(self, held, played, turn, scores)
        state = CucumberState(
            game=self,
            turn=turn,
            scores=scores,
            hands=held,
            deal=code,
            round=number,
            order=order,
            trick=played,
            laid=len(played),
            tricks_left=len(held[turn]),
        )
        given = {"hands": held, "trick": played, "turn": turn, "cucumbers": scores}
        return state._opened(Opening(True, (*given.items(), ("round", number), ("seed", code))))

    def _deal(self, code: str, first: int) -> CucumberState:
        empty = CucumberState(
            game=self, turn=first, scores=(0,) * self.players, hands=(), deal=code
        )
        return empty._next_round(first)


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

    def _objection(self, hand: tuple[int, ...], move: Move) -> Phrase | None:
        if move not in hand:
            return None
        highest, lowest = max(self.trick), hand[0]
        if hand[-1] < highest:
            advice = _(
                "You have nothing that high, so play your lowest card, the {low}.", low=lowest
            )
        else:
            advice = _(
                "Play {high} or more, or your lowest card, the {low}.", high=highest, low=lowest
            )
        return sentences(_("The highest card is {card:a}.", card=highest), advice)

    def _summary(self) -> tuple[str, Rows]:
        standing = f"round {self.round}, trick {self.trick_number} of {self.game.hand_size}"
        return standing, [] if self.over else [("trick", spelled(self.trick), "")]

    def _score_text(self, seat: int) -> str:
        jar = ngettext("{n} cucumber", "{n} cucumbers", self.scores[seat])
        return f"{jar}, out" if self.game.is_out(self.scores[seat]) else str(jar)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CucumberView(CucumberTable, View):
    pass


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CucumberState(CucumberTable, State, view=CucumberView):
    def _after(self, seat: int, move: int) -> Self:
        state, new = self._copy()
        new["hands"] = replaced(self.hands, seat, without(self.hands[seat], move))
        trick, order = (*self.trick, move), self.order
        played = _played(seat, move)
        if len(trick) < len(order):
            new["trick"], new["turn"], new["events"] = trick, order[len(trick)], (played,)
            return state

        # Everybody has played. Whoever takes the trick leads the next one.
        place = winning(trick)
        taken = TrickTaken(order[place], trick[place], order, trick)
        new["trick"], new["turn"], new["events"] = (), taken.seat, (played, taken)
        new["order"] = order[place:] + order[:place]
        new["tricks"], new["tricks_left"] = (*self.tricks, taken), self.tricks_left - 1
        return state if state.tricks_left else state._end_round(taken)

    def _end_round(self, last: TrickTaken) -> Self:
        """Whoever took the last trick takes cucumbers, and may be out."""
        game = self.game
        times = game.times(last.cards.count(DOUBLER))
        pickled = Pickled(last.seat, last.card, CUCUMBERS_ON[last.card], times)
        scores = replaced(self.scores, last.seat, self.scores[last.seat] + pickled.cucumbers)
        events = (*self.events, pickled)
        if game.is_out(scores[last.seat]):
            events += (WentOut(last.seat),)

        still_in = game.clockwise(last.seat, scores)
        if len(still_in) == 1:
            winners: tuple[int, ...] = still_in
        elif self.round == (game.rounds or MOST_ROUNDS):
            winners = seats_with(min(scores), scores)
        else:
            return self._with(scores=scores, events=events)._next_round(still_in[0])
        events += (GameOver(winners),)
        return self._with(scores=scores, turn=None, winners=winners, events=events)

    def _next_round(self, leader: int) -> Self:
        """Shuffle all the cards, and deal to everybody who is still in."""
        game, number, playing = self.game, self.round + 1, self.playing
        size = game.hand_size
        cards = shuffled(game._cards, str(self.deal), number, size * len(playing))
        hands: list[tuple[int, ...]] = [()] * game.players
        for place, seat in enumerate(playing):
            hands[seat] = tuple(sorted(cards[place * size : (place + 1) * size]))
        return self._with(
            round=number,
            hands=tuple(hands),
            order=game.clockwise(leader, self.scores),
            turn=leader,
            tricks=(),
            laid=0,
            tricks_left=size,
            events=(*self.events, Dealt(number, leader)),
        )
