"""Many hands drawn at random. They are drawn a block at a time, and again when read again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, overload

import numpy as np

from kit import rows
from kit.deals import digest
from kit.errors import BadQuestion
from kit.estimate import Estimate, share
from kit.frames import data_frame
from kit.odds.asking import Asked, Event, Hand, Question, condition, measure_of, side_by_side
from kit.odds.counting import check_answers, failed_on, introduce
from kit.odds.data import Data
from kit.odds.drawing import Drawing
from kit.rows import Array
from kit.words import _

MOST_CARDS = 200_000_000
BLOCK = 2**15
LONGEST_DECODED = 200
CARDS_AT_ONCE = 2**15
"""As Python's objects, which take far more room than a block's bytes."""
MOST_REMEMBERED = 2**18

LEFT_OUT: Any = object()
"""The answer for a hand that fails the condition."""


class Sample(Sequence[Hand]):
    """Hands, each drawn from the whole deck. Only one block of them is in memory."""

    def __init__(self, counts: Mapping[Any, int], drawing: Drawing, n: int, seed: str) -> None:
        if n * max(drawing.draw, 1) > MOST_CARDS:
            raise BadQuestion(
                _("That sample is too large: the limit is {most} cards in all.", most=MOST_CARDS)
            )
        self.seed, self.drawing, self._n, self._counts = seed, drawing, n, counts
        self._cards = np.fromiter(counts, object, len(counts))
        kinds = np.arange(len(counts), dtype=np.min_scalar_type(len(counts)))
        self._deck = np.repeat(kinds, list(counts.values()))
        self._starts = [np.random.PCG64(digest(seed)).state]
        self._held: tuple[int, Array] = (-1, kinds)

    def chance(self, event: Question, *, given: Question | None = None) -> Estimate:
        """The share of these hands of which `event` is true, among those that meet `given`."""
        ways = self._tally(Event(event), condition(given))
        assumes = "Each hand is drawn from the whole shuffled deck."
        return share(ways[True], ways.total(), assumes)

    def distribution(self, measure: Question, *, given: Question | None = None) -> Data:
        """How often `measure` gave each value, with their `mean` and the rest."""
        drawn = self.drawing.caption if self.drawing.draw > 1 else None
        return Data(self._tally(measure_of(measure), condition(given)), drawn)

    def joint(self, first: Question, second: Question, *, given: Question | None = None) -> Data:
        """How often two measures gave each pair of values."""
        return self.distribution(side_by_side(first, second), given=given)

    def to_pandas(self) -> Any:
        """A row for each hand, and a column for each of its cards."""
        cards = self._cards[np.concatenate(list(self.blocks()))]
        return data_frame(cards).infer_objects().add_prefix("card_").rename_axis("hand")

    def blocks(self) -> Iterator[Array]:
        """The hands, a row each and up to `BLOCK` at once, as places in the deck's `counts`."""
        return map(self._block, range(-(-self._n // BLOCK)))

    def slices(self, question: Asked, given: Asked | None) -> Iterator[tuple[list[Any], Array]]:
        """For each block: the different answers so far, and each hand's place among them.

        Each different hand is asked about once. Slips that show only in all the answers
        together are raised after the last block.
        """
        introduce(self._counts, self.drawing, question, given)
        answers = _Answers(self._cards, question, given)
        for block in self.blocks():
            yield answers.different, answers.of(block)
        check_answers(self._counts, question, given)

    def _tally(self, question: Asked, given: Asked | None) -> Counter[Any]:
        ways = Counter[Any]()
        for answers, places in self.slices(question, given):
            found, copies = np.unique(places, return_counts=True)
            for place, times in zip(found.tolist(), copies.tolist(), strict=True):
                ways[answers[place]] += times
        del ways[LEFT_OUT]
        if not ways:
            raise BadQuestion(_("No hand in this sample meets the condition. Draw more hands."))
        return ways

    def _block(self, number: int) -> Array:
        while self._held[0] != number:
            next_up = min(number, len(self._starts) - 1)
            bits = np.random.PCG64(0)
            bits.state = self._starts[next_up]
            size = min(BLOCK, self._n - next_up * BLOCK)
            self._held = next_up, _drawn(self._deck, self.drawing, size, bits)
            self._starts[next_up + 1 : next_up + 2] = [bits.state]
        return self._held[1]

    def __len__(self) -> int:
        return self._n

    def __iter__(self) -> Iterator[Hand]:
        for block in self.blocks():
            yield from _hands(self._cards, block)

    @overload
    def __getitem__(self, place: int) -> Hand: ...
    @overload
    def __getitem__(self, place: slice) -> list[Hand]: ...
    def __getitem__(self, place: int | slice) -> Hand | list[Hand]:
        if isinstance(place, slice):
            return [self[each] for each in range(self._n)[place]]
        number, row = divmod(range(self._n)[place], BLOCK)
        return tuple(self._cards[self._block(number)[row]].tolist())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sample):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other, strict=True))

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        first = ", ".join(map(str, self[:3]))
        return f"{len(self):,} hands: {first}{', …' if len(self) > 3 else ''}"


class _Answers:
    """Asks about blocks of hands, and remembers each hand's answer by a code for its cards."""

    def __init__(self, cards: Array, question: Asked, given: Asked | None) -> None:
        self._cards, self._question, self._given = cards, question, given
        self.different: list[Any] = []
        self._places: dict[tuple[bool, Any], int] = {}
        self._codes, self._known = np.array([2**63 - 1]), np.zeros(1, np.int32)

    def of(self, block: Array) -> Array:
        base = len(self._cards)
        if base ** min(block.shape[1], 64) >= 2**63:
            return self._ask(block)
        codes = np.zeros(len(block), np.int64)
        for column in block.T:
            codes *= base
            codes += column
        codes, whose = np.unique(codes, return_inverse=True)
        slots = self._codes.searchsorted(codes)
        places, new = self._known[slots], self._codes[slots] != codes
        examples = np.empty(len(codes), np.intp)
        examples[whose] = np.arange(len(block))
        places[new] = self._ask(block[examples[new]])
        if len(self._codes) < MOST_REMEMBERED:
            self._codes = np.insert(self._codes, slots[new], codes[new])
            self._known = np.insert(self._known, slots[new], places[new])
        found: Array = places[whose]
        return found

    def _ask(self, block: Array) -> Array:
        ask, given, known, places = self._question.ask, self._given, self._places, []
        for hand in _hands(self._cards, block):
            try:
                answer = ask(hand) if given is None or given.ask(hand) else LEFT_OUT
                place = known.setdefault((type(answer) is bool, answer), len(known))
            except Exception as error:
                raise failed_on(hand, error) from error
            if place == len(self.different):
                self.different.append(answer)
            places.append(place)
        return np.array(places, np.int32)


def uniform(n: int, width: int, seed: str) -> Iterator[Array]:
    """`n` rows of numbers from 0 up to 1, in blocks. They are the same with every NumPy."""
    bits, step = np.random.PCG64(digest(seed)), max(1, BLOCK // width)
    for start in range(0, n, step):
        yield (bits.random_raw((min(step, n - start), width)) >> np.uint64(11)) / 2**53


def _hands(cards: Array, block: Array) -> Iterator[Hand]:
    step = max(1, CARDS_AT_ONCE // max(block.shape[1], 1))
    for start in range(0, len(block), step):
        yield from map(tuple, cards[block[start : start + step]].tolist())


def _drawn(deck: Array, drawing: Drawing, n: int, bits: np.random.PCG64) -> Array:
    draw, ordered, rng = drawing.draw, bool(drawing.ordered), np.random.Generator(bits)
    hands = np.empty((n, draw), deck.dtype)
    if drawing.put_back:
        step = max(1, BLOCK // max(draw, 1))
        for start in range(0, n if draw else 0, step):
            part = hands[start : start + step]
            part[:] = deck[bits.random_raw(part.shape) % np.uint64(len(deck))]
    elif draw > LONGEST_DECODED:  # Decoding takes draw² steps.
        for hand in hands:
            hand[:] = rng.choice(deck, draw, replace=False, shuffle=ordered)
    elif draw:
        hands = deck[rows.drawn([len(deck)] * draw, n, rng)].T
    if ordered:
        return hands
    if draw > LONGEST_DECODED:
        return np.sort(hands)
    return rows.sort(np.ascontiguousarray(hands.T)).T
