"""Somebody's function of a hand, watched for the slips that would give a plausible wrong number."""

from __future__ import annotations

import dis
import inspect
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from math import isinf
from numbers import Real
from typing import Any

from kit.errors import BadQuestion
from kit.notation import Card, read_move
from kit.words import _, quoted

Hand = tuple[Any, ...]
Question = Callable[[Hand], Any]

WATCHED = 64
"""Watching is slow, so it is done for this many hands, and then for one in this many."""


class Asked:
    """Call `ask` for each hand, then `check`: some slips show only in all the answers together."""

    _plain: tuple[type, ...] = (bool,)
    """Answers of these types need no reading."""

    def __init__(self, function: object, name: str | None = None) -> None:
        self._function = check_function(function)
        self._name = quoted(name or getattr(function, "__name__", "question").strip("<>"))
        self._asked = self._blanks = 0
        self._answers: set[Hashable] = set()
        self._looked_up = False

    def ask(self, hand: Any) -> Any:
        self._asked = asked = self._asked + 1
        answer = self._function(hand) if asked > WATCHED and asked % WATCHED else self._watch(hand)
        if type(answer) not in self._plain:
            self._blanks += answer is None
            answer = self._read(answer, hand)
        self._answers.add(answer)
        return answer

    def check(self, cards: Iterable[Card]) -> None:
        if self._looked_up and len(self._answers) == 1 and _tells_apart(self._function, cards):
            raise self._about_a_card()
        if 0 < self._asked == self._blanks and not _may_answer(self._function):
            raise BadQuestion(
                _(
                    "The function {name} never gave an answer, only None. Is a “return” missing?",
                    name=self._name,
                )
            )

    def _read(self, answer: Any, hand: Any) -> Any:
        raise NotImplementedError

    def _watch(self, hand: Any) -> Any:
        if not isinstance(hand, tuple):
            return self._function(hand)
        watched = _WatchedHand(hand)
        try:
            answer = self._function(watched)
        except TypeError:
            self._check_use(watched)
            raise
        self._check_use(watched)
        return tuple(answer) if isinstance(answer, _WatchedHand) else answer

    def _check_use(self, hand: _WatchedHand) -> None:
        self._looked_up |= hand.looked_up
        if not any(isinstance(other, tuple) for other in hand.compared):
            if any(isinstance(other, Real | str) for other in hand.compared):
                raise self._about_a_card()
            if any(isinstance(other, list | set | frozenset) for other in hand.compared):
                raise BadQuestion(
                    _("A hand is a sorted tuple, such as (14, 15). It equals no list or set.")
                )
        for item in hand.sought:
            misspelt = isinstance(item, str) and read_move(item) not in (None, item, *hand.sought)
            if misspelt or isinstance(item, list | tuple | set | frozenset | range):
                raise BadQuestion(
                    _(
                        "No hand holds {value}. Look for one card at a time, as in “15 in hand”.",
                        value=quoted(item),
                    )
                )

    def _no_truth(self, answer: str) -> BadQuestion:
        return BadQuestion(
            _(
                "The function {name} must give True or False, not {value}. Use a comparison, "
                "any(…) or all(…). For the chance of each value, ask for a distribution.",
                name=self._name,
                value=answer,
            )
        )

    def _about_a_card(self) -> BadQuestion:
        return BadQuestion(
            _(
                "The function {name} compares the whole hand with a card. A hand is a tuple, even "
                "of one card: write “15 in hand”, or use hand[0].",
                name=self._name,
            )
        )


class Event(Asked):
    """Yes or no. As in an `if`, None, 0 and an empty list are no."""

    _always_yes: str | None = None
    """An answer that is true only because Python takes nearly anything for true."""

    def __init__(self, function: object, name: str | None = None) -> None:
        super().__init__(function, name)
        self._labels: set[object] = set()

    def check(self, cards: Iterable[Card]) -> None:
        super().check(cards)
        if self._always_yes and False not in self._answers:
            raise self._no_truth(self._always_yes)

    def _read(self, answer: Any, hand: Any) -> bool:
        if type(answer) is int or isinstance(answer, Real):
            if not answer:
                self._labels.add(0)
            # A count of cards may well be over 0 in every hand.
            plain = answer == 1 or (isinstance(hand, tuple) and answer in range(len(hand) + 1))
        else:
            if isinstance(answer, list | tuple | set) and any(map(_is_truth, answer)):
                raise self._no_truth(quoted(answer))
            if isinstance(answer, str) and answer:
                self._labels.add(answer)
            plain = _is_truth(answer)
        if len(self._labels) > 1:  # such as "yes" and "no"
            raise self._no_truth(quoted(answer))
        if answer and not plain and not self._always_yes:
            self._always_yes = quoted(answer)
        return bool(answer)


class Measure(Asked):
    """Any value by which hands can be sorted into heaps."""

    _plain = (int, bool, str)

    def _read(self, answer: Any, hand: Any) -> Any:
        if answer not in self._answers and (
            isinstance(answer, Iterator) or inspect.isroutine(answer) or answer != answer
        ):
            raise BadQuestion(
                _(
                    "The function {name} must give a value, such as a number, not {value}.",
                    name=self._name,
                    value=quoted(answer),
                )
            )
        return answer


class Result(Asked):
    """What an experiment counts: yes or no, where None is no; or else a number."""

    _gave_number = False

    def check(self, cards: Iterable[Card]) -> None:
        super().check(cards)
        numbers = [each for each in self._answers if each is not True]
        if len(numbers) == 1 < len(self._answers) and numbers[0]:  # as from “15 in hand or 14”
            raise self._no_truth(quoted(numbers[0]))
        if self._gave_number and self._blanks:
            raise BadQuestion(
                _(
                    "The function {name} gives a number for some hands, and None for others. "
                    "Return a number for each, or leave hands out with “given”.",
                    name=self._name,
                )
            )

    def _read(self, answer: Any, hand: Any) -> Any:
        if answer is None or _is_truth(answer):
            return bool(answer)
        if not isinstance(answer, Real) or isinf(answer):
            raise no_number(answer)
        self._gave_number = True
        return answer


def check_function(function: object) -> Callable[[Any], Any]:
    if not callable(function):
        raise BadQuestion(
            _(
                "Ask with a function of a hand, such as “lambda hand: 15 in hand”, not {value}.",
                value=quoted(function),
            )
        )
    return function


def condition(given: object) -> Event | None:
    return None if given is None else Event(given, "given")


def no_number(value: object) -> BadQuestion:
    return BadQuestion(
        _("Each trial must give a number, or true or false, not {value}.", value=quoted(value))
    )


def _comparing(name: str) -> Callable[[_WatchedHand, object], Any]:
    def compare(hand: _WatchedHand, other: object) -> Any:
        hand.compared.append(other)
        return getattr(tuple, name)(hand, other)

    return compare


class _WatchedHand(tuple[Any, ...]):
    """A hand like any other, which notes what it is compared with and searched for."""

    def __init__(self, cards: Hand) -> None:
        self.compared: list[object] = []
        self.sought: list[object] = []
        self.looked_up = False

    __eq__, __ne__ = _comparing("__eq__"), _comparing("__ne__")
    __lt__, __le__ = _comparing("__lt__"), _comparing("__le__")
    __gt__, __ge__ = _comparing("__gt__"), _comparing("__ge__")

    def __hash__(self) -> int:
        self.looked_up = True
        return super().__hash__()

    def __getitem__(self, where: Any) -> Any:
        if not isinstance(where, slice):
            return super().__getitem__(where)
        part = _WatchedHand(super().__getitem__(where))
        part.compared, part.sought = self.compared, self.sought
        return part

    def __contains__(self, item: object) -> bool:
        return self.count(item) > 0

    def count(self, item: object) -> int:
        self.sought.append(item)
        return super().count(item)


_WatchedHand.__name__ = "tuple"  # as Python's own messages should call it


def _is_truth(value: object) -> bool:
    return type(value).__name__ in ("bool", "bool_")  # NumPy's too, without loading it


def _tells_apart(function: Callable[[Any], Any], cards: Iterable[Card]) -> bool:
    """Whether it makes sense of bare cards, as “lambda card: card in {14, 15}” does."""
    try:
        return len({function(card) for card in cards}) > 1
    except Exception:
        return False


def _may_answer(function: Any) -> bool:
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
            passed_on = before.opname.startswith("CALL")  # as in “lambda hand: print(…)”
            if step.is_jump_target or not (nothing or passed_on):
                return True
    return False
