"""Checks on what people pass in, each ending in a message that names the cause."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from numbers import Integral, Real
from typing import SupportsInt, cast

from kit.errors import BadSetup
from kit.words import Phrase, Text, _, one_of, quoted


def as_whole(value: object) -> int | None:
    """`value` as a plain int if it is a whole number. `True` is not one."""
    if isinstance(value, bool):
        return None
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real) and value % 1 == 0:
        return int(cast(SupportsInt, value))
    return None


def whole(what: Text, value: object, low: int, high: int) -> int:
    number = as_whole(value)
    if number is None or not low <= number <= high:
        raise BadSetup(
            _(
                "{what} must be a whole number from {low} to {high}, not {value}.",
                what=what,
                low=low,
                high=high,
                value=quoted(value),
            )
        )
    return number


def choice(what: Text, value: object, choices: Sequence[object]) -> None:
    if not any(isinstance(value, type(option)) and value == option for option in choices):
        raise BadSetup(
            _(
                "{what} must be {choices}, not {value}.",
                what=what,
                choices=one_of(map(quoted, choices)),
                value=quoted(value),
            )
        )


def too_long(what: Text, most: int) -> Phrase:
    return _("{what} is too long: the limit is {most}.", what=what, most=most)


def listed(what: Text, value: object, most: int) -> list[object]:
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise BadSetup(_("{what} must be a list, not {value}.", what=what, value=quoted(value)))
    items = list(islice(value, most + 1))
    if len(items) > most:
        raise BadSetup(too_long(what, most))
    return items


def by_seat(what: Text, value: object, players: int) -> list[object]:
    items = listed(what, value, 1000)
    if len(items) != players:
        raise BadSetup(
            _(
                "{what} needs one entry for each player: {players}, not {count}.",
                what=what,
                players=players,
                count=len(items),
            )
        )
    return items
