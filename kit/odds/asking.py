"""Somebody's function of a hand, watched for the slips that would give a plausible wrong number."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from math import isinf
from numbers import Real
from typing import Any

from kit.errors import BadQuestion, cause
from kit.notation import read_move
from kit.odds.decimals import tidy
from kit.odds.drawing import Drawing
from kit.odds.watching import WatchedHand, may_answer, tells_apart, warn
from kit.words import _, quoted

Hand = tuple[Any, ...]
Question = Callable[[Hand], Any]

WATCHED = 64
"""Watching is slow, so it is done for this many hands, and then for one in this many."""


class Asked:
    """Call `ask` for each hand, then `check`: some slips show only in all the answers together.

    Until `about` says how the hands are drawn, it is asked about plain values, such as cards.
    """

    _plain: tuple[type, ...] = (bool,)
    """Answers of these types need no reading."""

    def __init__(self, function: object, name: str | None = None) -> None:
        self.function = check_function(function)
        self._name = quoted(name or getattr(function, "__name__", "question").strip("<>"))
        self._asked = self._blanks = 0
        self._answers: set[Hashable] = set()
        self._looked_up = self._needs_order = self._warned = False
        self._cards: Collection[Any] = ()
        self._drawing: Drawing | None = None

    def about(self, cards: Collection[Any], drawing: Drawing) -> None:
        self._cards, self._drawing = cards, drawing

    def ask(self, hand: Any) -> Any:
        asked = self._asked + 1
        answer = self.function(hand) if asked > WATCHED and asked % WATCHED else self._watch(hand)
        return self.note(answer, hand)

    def note(self, answer: Any, hand: Any) -> Any:
        """Read an answer that the function has given."""
        self._asked += 1
        if type(answer) not in self._plain:
            self._blanks += answer is None
            answer = self._read(answer, hand)
        self._answers.add(answer)
        return answer

    def check(self, cards: Iterable[Any]) -> None:
        if len(self._answers) == 1 and self._may_take_cards() and tells_apart(self.function, cards):
            raise self._about_a_card()
        if self._needs_order and not self._warned:
            self._warned = True
            warn(
                _(
                    "The function {name} depends on the order of the cards, but the hand is "
                    "sorted. For the order in which they are drawn, add ordered=True; for the "
                    "wait until a card comes, use deck.wait(…). If you do mean a sorted hand, "
                    "add ordered=False.",
                    name=self._name,
                )
            )
        if 0 < self._asked == self._blanks and not may_answer(self.function):
            raise _no_answer(self._name)

    def _read(self, answer: Any, hand: Any) -> Any:
        raise NotImplementedError

    def _may_take_cards(self) -> bool:
        """A hand of one pair is easily taken for the pair, as in “card[0] == "A"”."""
        one = self._drawing is not None and self._drawing.draw == 1
        return self._looked_up or (one and all(isinstance(card, tuple) for card in self._cards))

    def _watch(self, hand: Any) -> Any:
        if self._drawing is None or not isinstance(hand, tuple):
            return self.function(hand)
        watched = WatchedHand(hand)
        try:
            answer = self.function(watched)
        except TypeError:
            self._check_use(watched)
            raise
        self._check_use(watched)
        if self._drawing.ordered is None and (watched.read_in_order or watched.compared):
            self._needs_order = self._needs_order or self._differs_backwards(hand, answer)
        return tuple(answer) if isinstance(answer, WatchedHand) else answer

    def _differs_backwards(self, hand: Hand, answer: object) -> bool:
        if not isinstance(answer, Real | str) or hand == hand[::-1]:
            return False
        try:
            return bool(tidy(self.function(hand[::-1])) != tidy(answer))
        except Exception:
            return True

    def _check_use(self, hand: WatchedHand) -> None:
        self._looked_up |= hand.looked_up
        if not any(isinstance(other, tuple) and not self._holds(other) for other in hand.compared):
            if any(isinstance(other, Real | str) or self._holds(other) for other in hand.compared):
                raise self._about_a_card()
            if any(isinstance(other, list | set | frozenset) for other in hand.compared):
                raise BadQuestion(
                    _("A hand is a sorted tuple, such as (14, 15). It equals no list or set.")
                )
        for item in hand.sought:
            if self._holds(item):
                continue
            if any(isinstance(card, tuple) and item in card for card in self._cards):
                raise BadQuestion(
                    _(
                        "{value} is only a part of a card. Look into each card, as in "
                        "“any({value} in card for card in hand)”.",
                        value=repr(item),
                    )
                )
            misspelt = isinstance(item, str) and read_move(item) not in (None, item, *hand.sought)
            several = isinstance(item, list | tuple | set | frozenset | range)
            if misspelt or (several and not self._like_a_card(item)):
                raise BadQuestion(
                    _(
                        "No hand holds {value}. Look for one card at a time, as in “15 in hand”.",
                        value=quoted(item),
                    )
                )

    def _holds(self, item: object) -> bool:
        try:
            return item in self._cards
        except TypeError:  # unhashable
            return False

    def _like_a_card(self, item: object) -> bool:
        """A pair that has been taken out of a pack may still be looked for."""
        return (
            isinstance(item, tuple)
            and not all(map(self._holds, item))
            and any(isinstance(card, tuple) for card in self._cards)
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

    def check(self, cards: Iterable[Any]) -> None:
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
        return tidy(answer)


class Result(Asked):
    """What an experiment counts: yes or no, where None is no; or else a number."""

    _gave_number = False

    def check(self, cards: Iterable[Any]) -> None:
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
        return tidy(answer)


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
    return given if given is None or isinstance(given, Event) else Event(given, "given")


def measure_of(measure: object) -> Asked:
    return measure if isinstance(measure, Asked) else Measure(measure)


def how_many(test: Any) -> Question:
    """A measure: how many of a hand's cards pass a test, or are the card or cards given."""
    if isinstance(test, list | set | range):
        return lambda hand: sum(1 for card in hand if card in test)
    if not callable(test):
        return lambda hand: hand.count(test)
    if inspect.isfunction(test) and not may_answer(test, by_a_call=True):
        raise _no_answer(quoted(test.__name__.strip("<>")))
    return lambda hand: sum(1 for card in hand if test(card))


def side_by_side(first: object, second: object) -> Question:
    """Two measures as one, whose values are pairs."""
    one, other = check_function(first), check_function(second)

    def joint(hand: Hand) -> tuple[Any, Any]:
        return one(hand), other(hand)

    return joint


def passing(counts: Mapping[Any, int], test: object) -> list[Any]:
    """The cards that pass a test of one card. A card is a test too: for itself."""
    if not callable(test):
        if isinstance(test, Hashable) and test in counts:
            return [test]
        raise BadQuestion(_("This deck has no {card}.", card=quoted(test)))
    asked = Event(test)
    try:
        found = [card for card in counts if asked.ask(card)]
    except Exception as error:
        raise BadQuestion(
            _(
                "Ask about one card here, as “lambda card: card == 15” does. {why}",
                why=cause(error),
            )
        ) from error
    asked.check(counts)
    return found


def no_number(value: object) -> BadQuestion:
    return BadQuestion(
        _("Each trial must give a number, or true or false, not {value}.", value=quoted(value))
    )


def _no_answer(name: str) -> BadQuestion:
    return BadQuestion(
        _("The function {name} never gave an answer, only None. Is a “return” missing?", name=name)
    )


def _is_truth(value: object) -> bool:
    return type(value).__name__ in ("bool", "bool_")  # NumPy's too, without loading it
