"""One question on a worksheet, with its answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from kit.notation import Card
from kit.odds.answers import written
from kit.words import Phrase, Text
from widgets.core.pictures import Art
from widgets.figures import figure


@dataclass(frozen=True)
class Task:
    text: Phrase
    answer: Text
    hands: Sequence[Sequence[Card]] = ()
    line: Sequence[Art | None] = ()
    """A number line: what sits on each of its numbers, from 0."""
    long: bool = False
    """Whether the answer needs room for sentences."""


def as_chance(chance: Fraction) -> Phrase:
    values = {"fraction": written(chance), "percent": figure(float(chance), percent=True)}
    return Phrase("{fraction} ({percent})" if chance.denominator < 10**4 else "{percent}", values)
