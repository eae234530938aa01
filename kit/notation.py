"""Cards and moves are plain values, and `str` of one is its notation."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, TypeVar

from kit.checks import as_whole
from kit.errors import BadSetup
from kit.words import _, quoted

Card = int | str
"""A number, or `"Q"` for the Frog Queen."""

Move = int | str
"""A number plays that card. The other moves are `"=6"`, `"Q!"`, `"Q"` and `"pass"`."""

QUEEN: Final = "Q"
CALLED_QUEEN: Final = "Q!"
PASS: Final = "pass"

_WORDS = {word.lower(): word for word in (QUEEN, CALLED_QUEEN, PASS)}
_NUMBER = re.compile(r"(=?)\s*([+-]?[0-9]{1,9})")
_MINUSES = str.maketrans("−–", "--")  # Word processors turn a typed minus into a dash.
_BIGGEST = 10**9
_C = TypeVar("_C", bound=Card)


def read_move(value: object) -> Move | None:
    """The move that `value` names in any game, or `None`."""
    if not isinstance(value, str):
        number = as_whole(value)
        return number if number is not None and abs(number) < _BIGGEST else None
    return _read_text(value)


@lru_cache(maxsize=256)
def _read_text(value: str) -> Move | None:
    text = value.strip().lower().translate(_MINUSES)
    if match := _NUMBER.fullmatch(text):
        return new_sum(int(match[2])) if match[1] else int(match[2])
    return _WORDS.get(text)


def read_card(value: object) -> Card:
    card = read_move(value)
    if isinstance(card, int) or card == QUEEN:
        return card
    raise BadSetup(
        _(
            "{value} is not a card. A card is a whole number, or Q for the Frog Queen.",
            value=quoted(value),
        )
    )


def new_sum(card: int) -> str:
    """The move that makes a matching card the new sum."""
    return f"={card}"


def card_of(move: Move) -> Card:
    """The card that a move, other than a missed turn, puts down."""
    if isinstance(move, int):
        return move
    return int(move[1:]) if move[0] == "=" else QUEEN


def in_order(cards: Iterable[_C]) -> tuple[_C, ...]:
    """Cards as a hand holds them: low to high, Queens last."""
    return tuple(sorted(cards, key=lambda card: _BIGGEST if card == QUEEN else card))


def spelled(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards)) or "none"
