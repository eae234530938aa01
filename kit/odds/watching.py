"""Ways to see what somebody's function does with a hand."""

from __future__ import annotations

import dis
import inspect
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from kit.words import Phrase


class Slip(UserWarning):
    """A question has been answered as it was put, but is probably not the one meant."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase


def warn(phrase: Phrase) -> None:
    """The warning points at the line that asked."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__name__", "").startswith(("kit.", "widgets.")):
        frame, level = frame.f_back, level + 1
    warnings.warn(Slip(phrase), stacklevel=level)


def _comparing(name: str) -> Callable[[WatchedHand, object], Any]:
    def compare(hand: WatchedHand, other: object) -> Any:
        hand.compared.append(other)
        return getattr(tuple, name)(hand, other)

    return compare


class WatchedHand(tuple[Any, ...]):
    """A hand like any other, which notes what it is compared with and searched for."""

    def __init__(self, cards: tuple[Any, ...]) -> None:
        self.compared: list[object] = []
        self.sought: list[object] = []
        self.looked_up = self.read_in_order = False

    __eq__, __ne__ = _comparing("__eq__"), _comparing("__ne__")
    __lt__, __le__ = _comparing("__lt__"), _comparing("__le__")
    __gt__, __ge__ = _comparing("__gt__"), _comparing("__ge__")

    def __hash__(self) -> int:
        self.looked_up = True
        return super().__hash__()

    def __getitem__(self, where: Any) -> Any:
        self.read_in_order = True
        if not isinstance(where, slice):
            return super().__getitem__(where)
        part = WatchedHand(super().__getitem__(where))
        part.compared, part.sought = self.compared, self.sought
        return part

    def __iter__(self) -> Iterator[Any]:
        self.read_in_order = True
        return super().__iter__()

    def index(self, item: object, *span: Any) -> int:
        self.read_in_order = True
        return super().index(item, *span)

    def __contains__(self, item: object) -> bool:
        return self.count(item) > 0

    def count(self, item: object) -> int:
        self.sought.append(item)
        return super().count(item)


WatchedHand.__name__ = "tuple"  # as Python's own messages should call it


def tells_apart(function: Callable[[Any], Any], cards: Iterable[Any]) -> bool:
    """Whether it makes sense of bare cards, as “lambda card: card in {14, 15}” does."""
    try:
        return len({function(card) for card in cards}) > 1
    except Exception:
        return False


def may_answer(function: Any, *, by_a_call: bool = False) -> bool:
    """Whether it has a `return` with something to say, which an impossible event never reaches."""
    while isinstance(function, partial):
        function = function.func
    if inspect.isbuiltin(function):  # A dictionary's `get` may; `print` does not.
        return not inspect.ismodule(function.__self__)
    code = getattr(inspect.unwrap(function), "__code__", None)
    for before, step in pairwise(dis.get_instructions(code) if code else ()):
        if step.opname == "RETURN_CONST" and step.argval is not None:
            return True
        if step.opname == "RETURN_VALUE":
            nothing = "CONST" in before.opname and before.argval is None
            # As in “lambda hand: print(…)”.
            passed_on = before.opname.startswith("CALL") and not by_a_call
            if step.is_jump_target or not (nothing or passed_on):
                return True
    return False
