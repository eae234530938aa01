"""A slice of an experiment's trials, and the asking of a question that fills it."""

from __future__ import annotations

import inspect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from math import isfinite
from numbers import Real
from typing import Any

import numpy as np

from kit.odds.asking import Result, no_number
from kit.odds.decimals import tidy
from kit.odds.sample import LEFT_OUT
from kit.rows import Array
from widgets.lesson.pieces.outcomes import outcome

MOST_REMEMBERED = 10_000


@dataclass(frozen=True)
class Batch:
    """`values` are floats, or objects if one is no number. NaN is a trial that was left out.

    `hand(i)` gives trial i's cards.
    """

    values: Array
    is_share: bool
    hand: Callable[[int], Sequence[Any]] = lambda _place: ()

    @property
    def counted(self) -> Array:
        kept: Array = self.values[self.values == self.values]
        return kept

    @staticmethod
    def tally(values: Array, places: int | None) -> dict[Any, int]:
        if values.dtype != float:
            return Counter(values.tolist())
        kinds, copies = np.unique(
            values if places is None else values.round(places), return_counts=True
        )
        return dict(zip(kinds.tolist(), copies.tolist(), strict=True))


class Outcome(Result):
    """Also a word, a pair, or anything else by which trials can be sorted into heaps."""

    def check(self, cards: Iterable[Any]) -> None:
        super().check(cards)
        if len(self._answers) > MOST_REMEMBERED:  # A few show as well that they differ.
            self._answers = set(islice(self._answers, 3))

    def _read(self, answer: Any, hand: Any) -> Any:
        if isinstance(answer := checked(answer), Real):
            return super()._read(answer, hand)
        is_card = isinstance(hand, tuple) and any(card is answer for card in hand)
        if answer in ("yes", "no") and not is_card:  # As words, they would get no share.
            raise no_number(answer)
        self._gave_number = True  # So a None among such answers is named too.
        return tidy(answer)


def checked(answer: Any) -> Any:
    """An answer that can be counted. `None` is no."""
    if answer is None or isinstance(answer, np.bool_):
        return bool(answer)
    if isinstance(answer, Decimal):
        answer = float(answer)
    try:
        hash(answer)
    except TypeError:
        raise no_number(answer) from None
    if isinstance(answer, Iterator) or inspect.isroutine(answer):
        raise no_number(answer)
    if isinstance(answer, Real) and not isfinite(answer):
        raise no_number(answer)
    return answer


def as_values(answers: Sequence[Any]) -> tuple[Array, bool]:
    """A batch's `values` and `is_share`."""
    counted = [np.nan if answer is LEFT_OUT else outcome(answer) for answer in answers]
    numbers = all(type(value) is float for value in counted)
    is_share = all(type(answer) is bool or answer is LEFT_OUT for answer in answers)
    return np.fromiter(counted, float if numbers else object, len(counted)), is_share
