"""What every game, state and view offers."""

from __future__ import annotations

import dataclasses
import random
from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

from kit import checks
from kit.deals import deal_code
from kit.deck import Deck, game_deck
from kit.display import Rows, Shown
from kit.errors import BadSetup, IllegalMove
from kit.events import Event
from kit.notation import Card, Move, in_order, read_card, read_move, spelled
from kit.words import Phrase, _, one_of, quoted, sentences

FEWEST_PLAYERS, MOST_PLAYERS = 2, 8
BIGGEST_HAND = 30
BIGGEST_DECK = 1000

_blank, _set = object.__new__, object.__setattr__


class Game(Shown):
    """A game under one set of house rules. Subclasses are frozen dataclasses."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    name: ClassVar[str]
    title: ClassVar[Phrase]
    stretches: ClassVar[tuple[str, ...]]
    """The `Event.ends` that can come up in this game."""

    players: int
    hand_size: int
    deck: Deck

    def start(self, seed: int | str | None = None, first: int = 0) -> State:
        """Deal a game. `seed` is its deal code, and seat `first` begins."""
        code, first = deal_code(seed), self._seat("first", first)
        return self._deal(code, first)._opened(Opening(False, (("seed", code), ("first", first))))

    @abstractmethod
    def position(self, *args: Any, **kwargs: Any) -> State:
        """Set up a prepared position."""

    @abstractmethod
    def _deal(self, code: str, first: int) -> State: ...

    @property
    def rules(self) -> dict[str, Any]:
        """Every house rule by name, as the constructor takes them."""
        return {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}

    @property
    def house_rules(self) -> dict[str, Any]:
        """The rules that differ from the usual ones."""
        usual = type(self)().rules
        return {name: value for name, value in self.rules.items() if value != usual[name]}

    @cached_property
    def _cards(self) -> tuple[Any, ...]:
        return tuple(self.deck)

    def _settle(self, **rules: object) -> None:
        """Check the rules that every game has, and store all rules in their plain form."""
        players = checks.whole(
            _("The number of players"), self.players, FEWEST_PLAYERS, MOST_PLAYERS
        )
        hand_size = checks.whole(_("The size of a hand"), self.hand_size, 1, BIGGEST_HAND)
        deck = game_deck(self.deck)
        if len(deck) > BIGGEST_DECK:
            raise BadSetup(checks.too_long(_("The deck"), BIGGEST_DECK))
        if len(deck) < players * hand_size:
            raise BadSetup(
                _(
                    "The deck is too small: dealing takes {players} × {hand_size} = {needed} "
                    "cards, and it has {held}. Use fewer players, smaller hands or more cards.",
                    players=players,
                    hand_size=hand_size,
                    needed=players * hand_size,
                    held=len(deck),
                )
            )
        vars(self).update(rules, players=players, hand_size=hand_size, deck=deck)

    def _seat(self, name: str, seat: object) -> int:
        if type(seat) is int and 0 <= seat < self.players:
            return seat
        return checks.whole(_("The seat “{name}”", name=name), seat, 0, self.players - 1)

    def _read_cards(self, what: str, cards: object) -> tuple[Any, ...]:
        return tuple(map(read_card, checks.listed(f"“{what}”", cards, BIGGEST_DECK)))

    def _read_hands(self, hands: object) -> tuple[tuple[Any, ...], ...]:
        read = tuple(
            in_order(self._read_cards(f"hands[{seat}]", hand))
            for seat, hand in enumerate(checks.by_seat("“hands”", hands, self.players))
        )
        for seat, hand in enumerate(read):
            if len(hand) > self.hand_size:
                raise BadSetup(
                    _(
                        "Seat {seat} holds too many cards: a hand has at most {most}.",
                        seat=seat,
                        most=self.hand_size,
                    )
                )
        return read

    def __repr__(self) -> str:
        rules = {"players": self.players, **self.house_rules}
        return f"{type(self).__name__}({', '.join(f'{k}={v!r}' for k, v in rules.items())})"

    def _sheet(self) -> tuple[str, Rows]:
        deck = ", ".join(f"{card} ×{copies}" for card, copies in self.deck.counts.items())
        return str(self.title), list({**self.rules, "deck": deck}.items())


@dataclass(frozen=True)
class Opening:
    """How a game began: the arguments of `Game.position` if prepared, else of `Game.start`."""

    prepared: bool
    arguments: tuple[tuple[str, Any], ...]

    def state(self, game: Game) -> State:
        begin: Callable[..., State] = game.position if self.prepared else game.start
        return begin(**dict(self.arguments))


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Public(Shown):
    """What everybody at the table knows. A state and a view both have all of it."""

    game: Game
    turn: int | None
    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()
    events: tuple[Event, ...] = ()

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that are still in."""
        return tuple(range(self.game.players))

    @property
    @abstractmethod
    def hand_sizes(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def seen(self) -> tuple[Card, ...]:
        """The cards shown to everybody since the shuffle."""

    @abstractmethod
    def moves_for(self, hand: Any) -> tuple[Move, ...]:
        """What the player to move could play with this hand."""

    @abstractmethod
    def _objection(self, hand: Any, move: Move) -> Phrase | None:
        """The rule that forbids `move`, if one does."""

    @abstractmethod
    def _summary(self) -> tuple[str, Rows]:
        """Where the game stands, and rows for what lies on the table."""

    @abstractmethod
    def _score_text(self, seat: int) -> str: ...

    def _refusal(self, hand: tuple[Card, ...], move: object) -> Phrase:
        if self.over:
            return _("The game is over, so nothing more can be played.")
        read = read_move(move)
        if read is not None and (objection := self._objection(hand, read)):
            return objection
        return sentences(
            _("You have no {card}.", card=read)
            if isinstance(read, int)
            else _("{value} is not a move here.", value=quoted(move)),
            self._advice(hand),
        )

    def _advice(self, hand: tuple[Card, ...]) -> Phrase:
        return _("You may play {moves}.", moves=one_of(self.moves_for(hand)))

    def _seat_sheet(self, hands: Iterable[str]) -> tuple[str, Rows]:
        standing, table = self._summary()
        notes: dict[int | None, str] = {self.turn: "to play", **dict.fromkeys(self.winners, "wins")}
        seats = [
            (f"seat {seat}", hand, self._score_text(seat), notes.get(seat, ""))
            for seat, hand in enumerate(hands)
        ]
        return f"{self.game.title}: {'game over' if self.over else standing}", [*table, *seats]

    def __repr__(self) -> str:
        return str(self)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class View(Public):
    """All that one seat may know. It holds no hidden card, and no way to reach one."""

    seat: int | None
    hand: tuple[Any, ...]
    legal_moves: tuple[Any, ...]

    @property
    def unseen(self) -> Deck:
        """The cards that could be anywhere: in other hands, undealt or put aside."""
        return self.game.deck.without((*self.hand, *self.seen))

    def why_not(self, move: Move) -> Phrase | None:
        """Why this seat may not make `move` now; `None` if it may."""
        if read_move(move) in self.legal_moves:
            return None
        if not self.over and self.seat != self.turn:
            return _("It is not your turn yet.")
        return self._refusal(self.hand, move)

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.seat, self.hand, self.scores, self.seen))

    def _sheet(self) -> tuple[str, Rows]:
        return self._seat_sheet(
            spelled(self.hand if seat == self.seat else "?" * size)
            for seat, size in enumerate(self.hand_sizes)
        )


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class State(Public):
    """A game at one moment, hidden cards and all. Playing a move gives a new state."""

    _view: ClassVar[type[View]]
    _private: ClassVar[tuple[str, ...]]

    hands: tuple[tuple[Any, ...], ...]
    deal: str | None = None
    legal_moves: tuple[Any, ...] = ()
    opening: Opening = Opening(False, ())
    timed_out: bool = False
    # Pairs of (earlier pairs, move), so that a move costs the same however long the game is.
    _trail: tuple[Any, ...] = ()

    def __init_subclass__(cls, view: type[View]) -> None:
        shown = {field.name for field in dataclasses.fields(view)}
        every = [*(field.name for field in dataclasses.fields(State)), *cls.__annotations__]
        cls._view, cls._private = view, tuple(name for name in every if name not in shown)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far, in order."""
        moves, trail = [], self._trail
        while trail:
            trail, move = trail
            moves.append(move)
        return tuple(reversed(moves))

    def play(self, move: Move) -> Self:
        """The state after a move, given as itself, its notation or a number."""
        seat = self.turn
        read = move if type(move) is int else read_move(move)
        if seat is None or read is None or read not in self.legal_moves:
            raise IllegalMove(self._refusal(() if seat is None else self.hands[seat], move))
        after = self._after(seat, read)
        after.__dict__["_trail"] = (self._trail, read)
        return after._ready()

    def time_up(self) -> Self:
        """The game, ended by its clock."""
        raise IllegalMove(_("{game} is not played against a clock.", game=self.game.title))

    def view(self, seat: int | None) -> View:
        """What `seat` knows; with `None`, what an onlooker does."""
        known = self.__dict__.copy()
        if seat is not self.turn:
            seat = None if seat is None else self.game._seat("seat", seat)
            known["legal_moves"] = self.legal_moves if seat == self.turn else ()
        known["seat"] = seat
        known["hand"] = () if seat is None else self.hands[seat]
        for name in self._private:
            del known[name]
        view = _blank(self._view)
        _set(view, "__dict__", known)
        return view

    @abstractmethod
    def _after(self, seat: int, move: Any) -> Self:
        """Carry out a legal move."""

    def _with(self, **changes: object) -> Self:
        """A copy with these changes. `dataclasses.replace` would take ten times as long."""
        state = _blank(type(self))
        _set(state, "__dict__", self.__dict__ | changes)
        return state

    def _ready(self) -> Self:
        """Finish a state that nobody has seen yet."""
        turn = self.turn
        self.__dict__["legal_moves"] = () if turn is None else self.moves_for(self.hands[turn])
        return self

    def _opened(self, opening: Opening) -> Self:
        return self._with(opening=opening)._ready()

    def _story(self) -> tuple[Game, Opening, tuple[Move, ...], bool]:
        return self.game, self.opening, self.moves, self.timed_out

    def __eq__(self, other: object) -> bool:
        return self._story() == other._story() if isinstance(other, State) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._story())

    def __reduce__(self) -> tuple[Callable[..., State], tuple[object, ...]]:
        return _retold, self._story()  # Pickling the trail itself would recurse too deep.

    def _sheet(self) -> tuple[str, Rows]:
        return self._seat_sheet(map(spelled, self.hands))


Bot = Callable[[Any, random.Random], Move]
"""A function of a view and a source of chance that returns a legal move."""


def choices(view: View) -> tuple[Any, ...]:
    """The moves that a bot chooses among. Refuses a view that has none."""
    if not view.legal_moves:
        raise IllegalMove(
            _("The game is over, so nothing more can be played.")
            if view.over
            else _("It is seat {seat}'s turn, so a bot needs view({seat}).", seat=view.turn)
        )
    return view.legal_moves


def _retold(game: Game, opening: Opening, moves: Iterable[Move], timed_out: bool) -> State:
    state = opening.state(game)
    for move in moves:
        state = state.play(move)
    return state.time_up() if timed_out else state


def without(hand: tuple[Any, ...], card: Card) -> tuple[Any, ...]:
    """A hand less one copy of a card."""
    rest = [*hand]
    rest.remove(card)
    return tuple(rest)


def replaced(seats: tuple[Any, ...], seat: int, value: object) -> tuple[Any, ...]:
    changed = [*seats]
    changed[seat] = value
    return tuple(changed)


def seats_with(score: int, scores: Iterable[int]) -> tuple[int, ...]:
    return tuple(seat for seat, theirs in enumerate(scores) if theirs == score)
