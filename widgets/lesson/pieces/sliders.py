"""One keyword of `Explore`: the values that it can take, and its control."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from typing import Any

from kit import checks
from kit.errors import BadQuestion
from kit.odds.chance import Chance
from kit.words import Text, _
from widgets.core.blocks import buttons
from widgets.core.controls import act, button
from widgets.core.shapes import Block
from widgets.figures import count, figure
from widgets.lesson.pieces.faces import name_of

MOST_LISTED, LONGEST_RANGE, MOST_CHOICES = 10_000, 10**7, 6
MOST_STOPS = 60


@dataclass(frozen=True)
class Slider:
    """`words` are the author's names for the values, if they are given."""

    keyword: str
    label: str
    values: Sequence[Any]
    words: Sequence[str] = ()

    @staticmethod
    def of(keyword: str, label: str, given: object) -> Slider:
        what, words = f"“{keyword}”", []
        if isinstance(given, Mapping):
            words, given = [*map(str, given)], given.values()
        if isinstance(given, range) and given[LONGEST_RANGE:]:
            raise BadQuestion(checks.too_long(what, LONGEST_RANGE))
        values = given if isinstance(given, range) else checks.listed(what, given, MOST_LISTED)
        if not values:
            raise BadQuestion(_("{what} needs at least one value.", what=what))
        return Slider(keyword, label, values, words)

    @cached_property
    def is_numeric(self) -> bool:
        listed = () if isinstance(self.values, range) else self.values
        return not self.words and all(map(_is_number, listed))

    @cached_property
    def stops(self) -> list[int]:
        """Enough places for a smooth curve."""
        last = len(self.values) - 1
        return sorted({round(last * step / MOST_STOPS) for step in range(MOST_STOPS + 1)})

    def place_of(self, value: object) -> int:
        """The first, if it is not among them."""
        return self.values.index(value) if value in self.values else 0

    def shown(self, place: int) -> Text:
        value = self.values[place]
        if self.words:
            return self.words[place]
        if isinstance(value, Chance):
            return figure(value, percent=True)
        return count(value) if type(value) is int and value > 9999 else name_of(value)

    def block(self, at: int, key: str) -> Block:
        """The page keeps a handle where the hand left it for as long as `key` stays the same."""
        move = act("move", name=self.keyword, latest=True)
        if len(self.values) <= MOST_CHOICES and not self.is_numeric:
            choices = [
                button(self.shown(k), move | {"at": k}, pressed=k == at, say=str(k))
                for k in range(len(self.values))
            ]
            return buttons(*choices, label=self.label)
        return {
            "kind": "slider",
            "key": f"{self.keyword} {key}",
            "label": self.label,
            "text": self.shown(at),
            "at": at,
            "last": len(self.values) - 1,
            "act": move,
        }


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)
