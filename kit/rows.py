"""NumPy tools for many games at once. A game is a column, so each step works on whole rows.

Whole rows of small integers are compared, added and masked dozens at a time by the processor.
Picking out single elements is ten times slower, so these tools avoid it.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, reduce
from math import prod
from operator import or_
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kit import deals, luck

Array = NDArray[Any]

BIGGEST_SIGNED = 127
IN_CACHE = 2**18
"""Bytes of an array that stay in the processor's cache, with a spare one, from step to step."""


def ones(condition: Array, kind: Any = np.uint8) -> Array:
    """A condition as 0s and 1s."""
    is_a_byte = kind is np.uint8 or np.dtype(kind).itemsize == 1
    return condition.view(kind) if is_a_byte else condition.astype(kind)


def either(condition: Array, yes: Any, no: Array) -> Array:
    """`np.where`, without its branches."""
    chosen: Array = yes - no
    chosen *= ones(condition, chosen.dtype)
    chosen += no
    return chosen


def looked_up(table: Sequence[int] | Array, places: Array, kind: Any = np.uint8) -> Array:
    values = np.asarray(table, kind)
    if places.itemsize > 1 or values.itemsize > 1:
        return values[places]
    found = bytearray(np.ascontiguousarray(places).data).translate(values.tobytes().ljust(256))
    return np.frombuffer(found, kind).reshape(places.shape)


def sort(cards: Array) -> Array:
    """Sort each column, in place, with a sorting network."""
    places, lower = list(cards), np.empty(cards.shape[1:], cards.dtype)
    for low, high in _network(len(cards)):
        np.minimum(places[low], places[high], out=lower)
        np.maximum(places[low], places[high], out=places[high])
        places[low][...] = lower
    return cards


def turn_round(by: Array, *tables: Array) -> None:
    """Bring row `by` of each column to the top, in place, keeping the rows' order round."""
    size = len(tables[0])
    turned_by = {steps: by == steps for steps in range(1, size)}
    for low, high, cases in _swaps(size):
        swapped = ones(reduce(or_, [turned_by[steps] for steps in cases]))
        for table in tables:
            one, other = table[low], table[high]
            gap = one ^ other
            gap *= swapped
            one ^= gap
            other ^= gap


@cache
def _swaps(size: int) -> list[tuple[int, int, list[int]]]:
    """Pairs of rows, each with the turns that swap it. Halving first leaves the fewest swaps."""
    goals = [[(row - steps) % size for row in range(size)] for steps in range(size)]
    halving = [(row, row + gap) for gap in (4, 2, 1) for row in range(size - gap) if not row & gap]
    swaps = []
    for low, high in halving + _network(size):
        if cases := [steps for steps, goal in enumerate(goals) if goal[low] > goal[high]]:
            swaps.append((low, high, cases))
        for goal in goals:
            goal[low], goal[high] = sorted((goal[low], goal[high]))
    return swaps


@cache
def _network(size: int) -> list[tuple[int, int]]:
    """Batcher's odd-even merge sort."""
    pairs, run = [], 1
    while run < size:
        gap = run
        while gap:
            for start in range(gap % run, size - gap, 2 * gap):
                pairs += [
                    (low, low + gap)
                    for low in range(start, min(start + gap, size - gap))
                    if low // (2 * run) == (low + gap) // (2 * run)
                ]
            gap //= 2
        run *= 2
    return pairs


def keys_of(seed: str, start: int, stop: int) -> Array:
    """`deals.key_of` for the codes `seed-start` up to `seed-stop`."""
    words = np.arange(start + 1, stop + 1, dtype=np.uint64)
    words *= np.uint64(deals.STEP)
    words += np.uint64(deals.digest(seed))
    return _stir(words, np.empty_like(words))


def shuffled(size: int, keys: Array, round_number: int, count: int) -> Array:
    """`deals.shuffled` for each key, as places in the sorted deck."""
    picks = np.empty((count, len(keys)), np.min_scalar_type(size))
    step = IN_CACHE // keys.itemsize
    for start in range(0, len(keys), step):
        _pick(size, keys[start : start + step], round_number, picks[:, start : start + step])
    return _decoded(picks, size)


def _pick(size: int, keys: Array, round_number: int, picks: Array) -> None:
    """Write each card's place among those that are left."""
    word, spare = np.empty_like(keys), np.empty_like(keys)
    for number, first in enumerate(range(0, len(picks), deals.PICKS_A_WORD)):
        step = deals.STEP * (deals.WORDS_A_ROUND * round_number + number) & deals.MASK
        _stir(np.add(keys, np.uint64(step), out=word), spare)
        digits = picks[first : first + deals.PICKS_A_WORD]
        lefts = range(size - first, size - first - len(digits), -1)
        whole = prod(lefts)
        np.floor_divide(word, np.uint64(whole), out=spare)
        _split(_remainder(word, spare, whole), lefts, digits)


def drawn(among: Sequence[int], n: int, rng: np.random.Generator) -> Array:
    """Different places, the k-th among the first `among[k]`, which must never fall."""
    kind = np.min_scalar_type(max(among, default=0))
    picks = np.empty((len(among), n), kind)
    for taken, size in enumerate(among):
        picks[taken] = rng.integers(size - taken, size=n, dtype=np.promote_types(kind, np.uint16))
    return _decoded(picks, max(among, default=0))


def _stir(words: Array, spare: Array) -> Array:
    for shift, factor in deals.STIRS:
        words ^= np.right_shift(words, np.uint64(shift), out=spare)
        words *= np.uint64(factor)
    words ^= np.right_shift(words, np.uint64(deals.LAST_SHIFT), out=spare)
    return words


def _split(number: Array, bases: range, digits: Array) -> None:
    """Write a number's digits, halving it so that each division is of the narrowest type."""
    if len(bases) == 1:
        digits[0] = number
        return
    half = len(bases) // 2
    unit = prod(bases[:half])
    high = (number // unit).astype(np.min_scalar_type(prod(bases[half:])), copy=False)
    _split(_remainder(number, high, unit), bases[:half], digits[:half])
    _split(high, bases[half:], digits[half:])


def _remainder(number: Array, quotient: Array, divisor: int) -> Array:
    """Worked out in a type that just holds it: what overflows on the way cancels."""
    kind = np.min_scalar_type(divisor)
    taken: Array = quotient.astype(kind)
    taken *= kind.type(divisor)
    np.subtract(number.astype(kind), taken, out=taken)
    return taken


def _decoded(picks: Array, size: int) -> Array:
    """From places among the cards left to places in the whole deck (a Lehmer code)."""
    rows = max(2, IN_CACHE // max(1, picks.shape[1]))
    above = np.empty(picks[:rows].shape, bool)
    # Signed bytes are compared sooner.
    places = picks.view(np.int8) if size <= BIGGEST_SIGNED else picks
    steps = above.view(np.int8 if size <= BIGGEST_SIGNED else np.uint8)
    for stop in range(len(picks), 1, -rows):
        for row in reversed(range(stop - 1)):
            later = places[max(row + 1, stop - rows) : stop]
            np.greater_equal(later, places[row], above[: len(later)])
            later += steps[: len(later)]
    return picks


class Luck:
    """`luck.Luck` for each column."""

    def __init__(self, keys: Array) -> None:
        self._state, self._factor, self._term = keys.astype(np.uint32), 1, 0

    def turn(self) -> None:
        """Turns that nobody looks at add up to one step, which is taken when somebody does."""
        self._factor = self._factor * luck.FACTOR & luck.MASK
        self._term = (self._term * luck.FACTOR + 1) & luck.MASK

    @property
    def state(self) -> Array:
        if self._term or self._factor != 1:
            self._state *= np.uint32(self._factor)
            self._state += np.uint32(self._term)
            self._factor, self._term = 1, 0
        return self._state

    def below(self, counts: Array) -> Array:
        picks: Array = self.state >> 16
        picks *= counts
        picks >>= 16
        return picks.astype(counts.dtype)
