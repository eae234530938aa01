"""What each game tells the coach."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from kit.advice.players import Players
from kit.advice.review import Stretch
from kit.advice.weighing import Trial, Weighing
from kit.notation import Move
from kit.words import Phrase, Text
from widgets.core.shapes import CardFace
from widgets.games.presenter import Presenter


@dataclass(frozen=True)
class Column:
    """One move in the table of odds."""

    move: Move
    cells: Sequence[Text]
    counting: Sequence[Text | None]
    note: Phrase | None = None


@dataclass(frozen=True)
class Odds:
    rows: Sequence[Phrase]
    columns: Sequence[Column]
    kind: Phrase
    """Exact or estimated, and the main thing assumed, in a few words."""
    method: Sequence[Phrase | None]
    assumes: Sequence[Phrase | None]


class Tutor(ABC):
    """Like a presenter, it is given views alone."""

    measure: ClassVar[Phrase]
    """What moves are judged by, and which way is better."""
    more_is_better: ClassVar[bool]
    score: ClassVar[Phrase]
    start: ClassVar[Phrase]
    """The first part of a result."""
    plays_on: ClassVar[Phrase]
    """How the sampled deals are played out."""

    def __init__(self, presenter: Presenter) -> None:
        self.presenter, self.game = presenter, presenter.game

    @abstractmethod
    def odds(self, view: Any, players: Players) -> Odds: ...

    @abstractmethod
    def short(self, move: Move) -> Text:
        """A move at the head of a column."""

    @abstractmethod
    def named(self, move: Move) -> Text:
        """A move in a sentence."""

    @abstractmethod
    def figure(self, hundredths: int, *, signed: bool = False) -> Text:
        """A value of the measure."""

    @abstractmethod
    def amount(self, hundredths: int) -> Phrase:
        """A difference in the measure, with its unit."""

    @abstractmethod
    def promise(self, view: Any, weighing: Weighing) -> Phrase:
        """What the best move can expect, as a clause."""

    @abstractmethod
    def reason(self, view: Any, weighing: Weighing, other: Move) -> Phrase | None:
        """A plain way in which the best move beats `other`, as a clause, if one is sure."""

    @abstractmethod
    def where(self, view: Any) -> Phrase:
        """The place of a turn in its game."""

    @abstractmethod
    def on_table(self, view: Any) -> tuple[Phrase, list[CardFace]]:
        """A caption, and the cards that a move had to answer."""

    @abstractmethod
    def span(self, played: Sequence[Stretch]) -> Phrase:
        """The name of these stretches."""

    @abstractmethod
    def ending(self, played: Sequence[Stretch]) -> Phrase:
        """How they turned out."""

    @abstractmethod
    def tally(self, trial: Trial) -> Phrase:
        """How a move's deals turned out."""
