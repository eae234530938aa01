"""Questions that look only at a hand's totals, counts, highest and lowest.

Such a function is asked about a stand-in for the hand, which answers just those things, once for
each combination of them. Whatever else is tried on the stand-in ends the shortcut, so an answer
never rests on a guess about what the function does.
"""

from __future__ import annotations

import statistics
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from types import FunctionType, GeneratorType, SimpleNamespace
from typing import Any, NoReturn

from kit.odds.asking import Asked
from kit.odds.decimals import ExactFloat, exact, plain
from kit.odds.drawing import Drawing
from kit.odds.polynomials import TooMuchWork
from kit.odds.rebinding import Impure, rebound
from kit.odds.summaries import Summary, summarised

MOST_SUMMARIES = 4
_RANKED = (int, float, str, tuple, Fraction)


class _Stop(BaseException):
    """Not an `Exception`, so that the function's own `except` lets it by."""


class _Opaque:
    """Stops the shortcut at whatever every object would otherwise answer."""

    def _stop(self, *_anything: object) -> NoReturn:
        self._hand._stopped = True
        raise _Stop

    _hand: StandIn
    __getattr__ = __getitem__ = __reversed__ = __add__ = __radd__ = __mul__ = __rmul__ = _stop
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = __repr__ = _stop
    __class__ = property(_stop)  # for `isinstance`


class StandIn(_Opaque):
    def __init__(self, counts: Mapping[Any, int], draw: int) -> None:
        self._cards, self._draw = tuple(counts), draw
        self._summaries: list[Summary] = []
        self._values: tuple[Any, ...] = ()
        self._readers: dict[Hashable, Callable[[], Any]] = {}
        self._hand, self._stopped = self, False

    def __len__(self) -> int:
        return self._draw

    def count(self, card: object) -> Any:
        return self._summary(("count", card), sum, lambda: [x == card for x in self._cards])

    def __contains__(self, card: object) -> Any:
        return self._summary(("in", card), max, lambda: [x == card for x in self._cards])

    def __iter__(self) -> _Cards:
        return _Cards(self)

    def _summary(self, key: Hashable, work: Any, table: Callable[[], list[Any]]) -> Any:
        """Its value now. One that is new is noted, and the asking must begin again."""
        reader = self._readers.get(key) if key else None
        if reader is None:
            numbers, read = _numbered(work, table())
            if (work, numbers) not in self._summaries:
                self._summaries.append((work, numbers))
                raise _Stop
            place = self._summaries.index((work, numbers))
            reader = self._readers[key] = lambda: read(self._values[place])
        return reader()


class _Kinds(_Opaque):
    """`set(hand)`, which knows only its size."""

    def __init__(self, hand: StandIn) -> None:
        self._hand = hand

    def __len__(self) -> Any:
        return self._hand._summary(set, set, lambda: list(range(len(self._hand._cards))))


class _Cards:
    """Gives each kind of card once, but only to a generator that we are reading."""

    def __init__(self, hand: StandIn) -> None:
        self.hand, self.place = hand, -1
        self.open = False

    def __iter__(self) -> _Cards:
        return self

    def __next__(self) -> Any:
        if not self.open:
            self.hand._stop()
        self.place += 1
        if self.place == len(self.hand._cards):
            raise StopIteration
        return self.hand._cards[self.place]

    def brought(self, work: Any, generator: Iterator[Any]) -> list[Any]:
        """What `work` makes of each kind of card's own items."""
        self.open = True
        items: list[list[Any]] = [[] for _card in self.hand._cards]
        for item in generator:
            items[self.place].append(item)
        return list(map(work, items))


def _numbered(work: Any, table: list[Any]) -> tuple[tuple[Any, ...], Callable[[Any], Any]]:
    """The table as plain numbers, and what turns their summary into the real one."""
    if work in (max, min):
        if not all(isinstance(each, _RANKED) for each in table):
            raise TypeError  # Others, such as sets, may have no highest.
        ranked = sorted(set(table))
        ranks = {value: rank for rank, value in enumerate(ranked)}
        return tuple(ranks[value] for value in table), ranked.__getitem__
    if all(isinstance(each, int) for each in table):
        return tuple(map(int, table)), int
    kind = type(sum(table))
    if not issubclass(kind, float | Fraction):
        raise TypeError
    return tuple(map(exact, table)), ExactFloat if issubclass(kind, float) else Fraction


def _summarise(builtin: Any, *given: Any, **options: Any) -> Any:
    """`sum`, `max`, `min`, `any` or `all`, of the hand or of a generator over it."""
    work = {any: max, all: min}.get(builtin, builtin)
    cards = given[0] if len(given) == 1 and not options else None
    if type(cards) is StandIn:
        return cards._summary(builtin, work, lambda: [builtin([card]) for card in cards._cards])
    if type(cards) is GeneratorType and cards.gi_frame:
        names = dict(cards.gi_frame.f_locals)
        if type(source := names.pop(".0", None)) is _Cards:
            fixed = all(map(_is_fixed, names.values()))
            key = (builtin, cards.gi_code, *names.values()) if fixed else None
            return source.hand._summary(key, work, partial(source.brought, builtin, cards))
    return builtin(*given, **options)


def _is_fixed(value: object) -> bool:
    """Whether a generator that uses it is sure to give the same items next time."""
    if type(value) is FunctionType:
        return not (value.__closure__ or value.__defaults__ or value.__kwdefaults__)
    return type(value) in (int, str)


def _mean(original: Any, cards: Any) -> Any:
    if type(cards) is not StandIn:
        return original(cards)
    total = _summarise(sum, cards)
    return plain(Fraction(total, len(cards))) if type(total) is int else total / len(cards)


def _map(function: Any, *given: Any) -> Any:
    if len(given) == 1 and type(given[0]) is StandIn:
        return (function(card) for card in given[0])
    return map(function, *given)


def _set(*given: Any) -> Any:
    return _Kinds(given[0]) if len(given) == 1 and type(given[0]) is StandIn else set(*given)


_MEANS = {each: partial(_mean, each) for each in (statistics.mean, statistics.fmean)}
_OURS: dict[Any, Any] = {
    **{builtin: partial(_summarise, builtin) for builtin in (sum, max, min, any, all)},
    **_MEANS,
    map: _map,
    set: _set,
    len: len,
    statistics: SimpleNamespace(**vars(statistics) | {f.__name__: _MEANS[f] for f in _MEANS}),
}


def shortcut(
    counts: Mapping[Any, int], drawing: Drawing, question: Asked, given: Asked | None
) -> Counter[Hashable] | None:
    """The ways to get each answer, or `None` if the hands must be listed after all."""
    if given is None and question.function in (sum, max, min):
        return _directly(counts, drawing, question)
    try:
        ask = rebound(question.function, _OURS)
        meets = rebound(given.function, _OURS) if given else None
    except Impure:
        return None
    hand = StandIn(counts, drawing.draw)
    while (known := len(hand._summaries)) <= MOST_SUMMARIES:
        try:
            states = summarised(hand._summaries, list(counts.values()), drawing)
        except TooMuchWork:
            return None
        found = []
        try:
            for hand._values, weight in states.items():
                met = meets(hand) if meets else True
                found.append((met, ask(hand) if met else None, weight))
            # Neither may be, or hold, the stand-in or its cards.
            if hand._stopped or not all(_is_value((met, answer)) for met, answer, _w in found):
                return None
        except (_Stop, Exception):
            if hand._stopped or len(hand._summaries) == known:
                return None
        else:
            if len(hand._summaries) == known:
                return _tallied(found, question, given, drawing.draw)
    return None


def _directly(
    counts: Mapping[Any, int], drawing: Drawing, question: Asked
) -> Counter[Hashable] | None:
    """The function is itself a summary, so there is nothing to find out."""
    try:
        numbers, read = _numbered(question.function, list(counts))
        states = summarised([(question.function, numbers)], list(counts.values()), drawing)
    except (TypeError, TooMuchWork):
        return None
    found = [(True, read(value), weight) for (value,), weight in states.items()]
    return _tallied(found, question, None, drawing.draw)


def _is_value(answer: object) -> bool:
    if type(answer) is tuple:
        return all(map(_is_value, answer))
    return answer is None or isinstance(answer, int | float | Fraction | str)


def _tallied(
    found: list[tuple[Any, Any, int]], question: Asked, given: Asked | None, draw: int
) -> Counter[Hashable]:
    ways: Counter[Hashable] = Counter()
    blank = (None,) * draw
    for met, answer, weight in found:
        if given is None or given.note(met, blank):
            ways[question.note(answer, blank)] += weight
    return ways
