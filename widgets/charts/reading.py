"""Checks on what a chart is given."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sized
from contextlib import suppress
from decimal import Decimal
from numbers import Real
from typing import Any, SupportsFloat, TypeGuard

from kit import checks
from kit.errors import BadQuestion
from kit.odds.asking import Event
from kit.odds.spread import failed_at
from kit.words import Text, _, quoted

MOST_VALUES = 1_000_000
LARGEST = 1e100


def is_number(value: object) -> TypeGuard[SupportsFloat]:
    return isinstance(value, float | Real | Decimal) and not isinstance(value, bool)


def number(what: Text, value: Any) -> float:
    if isinstance(value, float) and abs(value) < LARGEST:  # There may be a million.
        return float(value)
    if not isinstance(value, str | bytes):
        with suppress(TypeError, ValueError, OverflowError):
            if abs(found := float(value)) < LARGEST:
                return found
    raise BadQuestion(
        _("{what}: a chart needs a number, not {value}.", what=what, value=quoted(value))
    )


def pair(
    what: Text, value: object, unless: tuple[float, float] | None = None
) -> tuple[float, float]:
    """`unless` has the numbers for which None may stand."""
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise BadQuestion(
            _("{what}: a chart needs two numbers, not {value}.", what=what, value=quoted(value))
        )
    first, second = (
        unless[k] if unless and value[k] is None else number(what, value[k]) for k in (0, 1)
    )
    return first, second


def check_some(values: Sized) -> None:
    if not len(values):
        raise BadQuestion(_("A chart needs at least one value."))


def by_name(what: Text, given: Any, most: int) -> dict[Any, Any]:
    """A dictionary, or whatever has its `items`, such as a pandas Series."""
    if not hasattr(given, "items"):
        raise BadQuestion(
            _("{what}: a chart needs a dictionary, not {value}.", what=what, value=quoted(given))
        )
    check_some(given)
    if len(given) > most:
        raise BadQuestion(checks.too_long(what, most))
    return dict(given.items())


def amounts_of(what: Text, given: object, most: int = MOST_VALUES) -> dict[Any, float]:
    """Counts or chances, by value. A deck and a sample's data give their counts."""
    given = getattr(given, "counts", given)
    found = {value: number(what, amount) for value, amount in by_name(what, given, most).items()}
    if (least := min(found.values())) < 0:
        raise BadQuestion(
            _("{what}: a count or a chance cannot be {value}.", what=what, value=quoted(least))
        )
    return found


def answer(function: Callable[[Any], object], value: object) -> object:
    """What a user's function makes of a value."""
    try:
        return function(value)
    except Exception as error:
        raise failed_at(value, error) from error


def passing(test: object, values: Iterable[Any], name: str) -> list[Any]:
    """The values of which a user's function is true."""
    asked = Event(test, name)
    passed = [value for value in values if answer(asked.ask, value)]
    asked.check(())
    return passed


def numbers_of(what: Text, given: Any, most: int = MOST_VALUES) -> dict[float, float]:
    """How much of each number a list or a distribution has, from the least number up."""
    found = Counter[float]()
    if isinstance(given, Mapping):
        for value, amount in amounts_of(what, given, most).items():
            found[number(what, value)] += amount  # type: ignore[assignment]
    else:
        found.update(number(what, value) for value in checks.listed(what, given, most))
    check_some(found)
    return {value: found[value] for value in sorted(found)}
