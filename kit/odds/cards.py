"""Any cards: numbers, words, pairs, or whatever else can be a dictionary's key."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from decimal import Decimal
from numbers import Real
from typing import Any, NamedTuple

from kit.checks import as_whole
from kit.errors import BadSetup
from kit.notation import QUEEN, read_move
from kit.odds.decimals import ExactFloat, is_number, tidy
from kit.words import _, quoted

RANKS = (*range(2, 11), "J", "Q", "K", "A")
SUITS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}


class PackCard(NamedTuple):
    """One of the 52. It equals the plain pair, such as `("A", "spades")`."""

    rank: int | str
    suit: str

    @property
    def colour(self) -> str:
        return "red" if self.suit in ("hearts", "diamonds") else "black"

    def __repr__(self) -> str:
        return f"{self.rank}{SUITS[self.suit]}"


def read_cards(names: Sequence[Any]) -> list[Any]:
    """Text is notation, as "7" and "q" are, only where all of the cards are a game's."""
    if all(type(name) is int for name in names):
        return list(names)
    read = []
    for name in names:
        card = read_move(name)
        if not (isinstance(card, int) or card == QUEEN):
            return list(map(_any_card, names))
        read.append(card)
    return read


def _any_card(value: Any) -> Any:
    try:
        hash(value)
    except TypeError:
        raise BadSetup(
            _(
                "{value} cannot be a card. Use a number, text, or a tuple in round brackets.",
                value=quoted(value),
            )
        ) from None
    if isinstance(value, Real | Decimal) and not is_number(value):
        raise BadSetup(_("{value} cannot be a card: it is no finite number.", value=quoted(value)))
    return tidy(value) if (whole := as_whole(value)) is None else whole


def in_order(values: Iterable[Any]) -> list[Any]:
    """Low to high. Where Python cannot compare them: numbers, then text, tuples and the rest."""
    values = list(values)
    kinds = set(map(type, values))
    if kinds <= {int, ExactFloat}:  # Plain floats compare far sooner.
        return sorted(values, key=lambda value: value if type(value) is int else float(value))
    if frozenset not in kinds:  # Their “<” is no order.
        try:
            return sorted(values)
        except TypeError:
            pass
    return sorted(values, key=_place)


def _place(value: object) -> tuple[int, Any]:
    if isinstance(value, Real | Decimal):
        return 0, value
    if isinstance(value, str):
        return 1, value
    if isinstance(value, tuple):
        return 2, tuple(map(_place, value))
    if isinstance(value, frozenset):
        return 3, sorted(map(_place, value))
    return 4, repr(value)
