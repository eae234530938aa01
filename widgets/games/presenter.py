"""What each game tells the table about its looks and its words."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from kit.deck import Deck
from kit.events import Event, GameOver
from kit.game import Game
from kit.notation import Card, Move
from kit.words import Phrase, Text, _, all_of, sentences
from widgets.art import players
from widgets.core.pictures import Art, art
from widgets.core.scenes import Flight, Score
from widgets.core.settings import Settings
from widgets.core.shapes import Block, CardFace, Cards, Winners
from widgets.games.seats import Roster


@dataclass(frozen=True)
class HouseRule:
    """A field of the game in plain words. Without `choices` it is a number to type."""

    name: str
    label: Phrase
    choices: Mapping[Any, Phrase] = field(default_factory=dict)


@dataclass(frozen=True)
class Extra:
    """Paper besides the deck and the rules card. Its `template`, a path from this folder, is given
    the `pictures` and the `game`."""

    title: Phrase
    template: str
    pictures: Mapping[str, Art]


@dataclass(frozen=True, kw_only=True)
class Box:
    """A game as it stands on the shelf, before any card is dealt."""

    kind: type[Game]
    theme: str
    emblem: Art
    blurb: Phrase
    credit: Phrase
    age: int
    who_starts: Phrase
    last: Phrase
    """The name of the button that shows the cards last taken."""
    house_rules: Sequence[HouseRule]
    decks: Mapping[Deck, Phrase]
    aids: Sequence[str] = ()
    """The settings, beyond the common ones, that this game takes."""
    rules_card: Callable[[Any], Sequence[Phrase | None]]
    extras: Mapping[str, Extra] = field(default_factory=dict)
    """By the name of the file that each is saved as."""


@dataclass(frozen=True, kw_only=True)
class Frame:
    """One picture of the table. `length` is how long it stays, in paces."""

    heading: Text
    middle: Sequence[Block]
    scores: Sequence[int]
    seat: int | None = None
    told: Phrase | None = None
    flights: Sequence[Flight] = ()
    sound: str | None = None
    length: float = 0
    hold: Phrase | None = None
    """The label of a button to wait for, where people need time to read."""
    drawn: bool = False
    """Whether the hands have their new cards yet."""
    cheer: bool = False


@dataclass(frozen=True)
class Quiz:
    """A number to give before a move counts, and the frames that work it out."""

    question: Phrase
    keys: Sequence[int]
    answer: int
    asking: Frame
    working: Sequence[Frame]


class Presenter(ABC):
    """It is given views and events alone, so it cannot show a hidden card."""

    box: ClassVar[Box]
    back: ClassVar[Art]

    def __init__(self, game: Game, roster: Roster, settings: Settings) -> None:
        self.game: Any = game
        self.roster, self.settings = roster, settings

    @abstractmethod
    def card(self, card: Any) -> CardFace:
        """A card's `art` and `label`."""

    @abstractmethod
    def score(self, score: int) -> Score:
        """A seat's `art`, `text` and `label`, and whether it is `out`."""

    @abstractmethod
    def at_rest(self, view: Any) -> Frame:
        """The table between moves, with the flights that tidy up after the last one."""

    @abstractmethod
    def frames(self, before: Any, after: Any) -> list[Frame]:
        """A move, step by step."""

    @abstractmethod
    def prompt(self, view: Any) -> Phrase:
        """What the person to move may do."""

    @abstractmethod
    def taken(self, event: Event) -> Cards | None:
        """The cards that this event gave to somebody, if it did."""

    def tell(self, event: Event) -> Phrase | None:
        if not isinstance(event, GameOver):
            return None
        if len(event.winners) == 1:
            return self.roster.about(event.winners[0], _("You win!"), _("{name} wins!"))
        names = all_of(self.roster.names[seat] for seat in event.winners)
        return _("The win is shared: {names}!", names=names)

    def question(self, view: Any, card: Card) -> tuple[Phrase, Mapping[Move, Phrase]]:
        """What to ask about a card that can be played in several ways."""
        raise NotImplementedError

    def unanswered(self, card: Card) -> Move | None:
        """The move made by putting a card down again instead of answering its question."""
        return None

    def cardless(self, view: Any) -> Mapping[Move, Phrase]:
        """The legal moves that put no card down."""
        return {}

    def quiz(self, view: Any, move: Move) -> Quiz | None:
        return None

    def closing(self, events: Sequence[Event]) -> Sequence[Event]:
        """The events of a round's last move, less those that begin the next round."""
        return events

    def story(self, events: Sequence[Event]) -> Phrase | None:
        told = list(filter(None, map(self.tell, events)))
        return sentences(*told) if told else None

    def winners(self, winners: tuple[int, ...]) -> Winners:
        return {
            "kind": "winners",
            "crown": art(players.crown),
            "faces": [self.roster.faces[seat] for seat in winners],
            "text": self.tell(GameOver(winners)) or "",
        }


def flight(start: str, end: str, picture: Art, *, lands: bool = False) -> Flight:
    """A picture that moves between two spots. If it `lands`, the end is hidden until it does."""
    return {"from": start, "to": end, "art": picture, "lands": lands}


def around(here: int, first: int, last: int, most: int) -> dict[int, str]:
    """Labels for at most `most` numbers of a row: those near `here`, and the last."""
    start = max(first, min(here - most // 2, last + 1 - most))
    shown = [*range(start, min(start + most - 1, last)), last]
    return {n: str(n) if n == last or n + 1 in shown else "…" for n in shown}
