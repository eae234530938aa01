"""Totals, highest and lowest of many cards, worked out with no list of hands."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Sequence
from math import comb
from typing import Any

from kit.odds.drawing import Drawing
from kit.odds.polynomials import MOST_STEPS, TooMuchWork, afford, on_a_grid, repeated

Summary = tuple[Any, tuple[Any, ...]]
"""`sum`, `max` or `min`, and the int or fraction that each kind of card brings to it.

With `set`, it is the number of different cards, and each kind brings a number of its own.
"""

MOST_JOINT_STEPS = 2_000_000


def summarised(
    summaries: Sequence[Summary], copies: Sequence[int], drawing: Drawing
) -> dict[tuple[Any, ...], int]:
    """The ways to get each combination of the summaries' values."""
    if not summaries:
        return {(): 1}
    groups: Counter[Any] = Counter()
    for *brings, held in zip(*(table for _work, table in summaries), copies, strict=True):
        groups[tuple(brings)] += held
    works, draw = [work for work, _table in summaries], drawing.draw
    if len(works) == 1:
        alone = {values[0]: held for values, held in groups.items()}
        if works[0] in (max, min):
            return _singly(_extreme(alone, drawing, lowest=works[0] is min))
        if works[0] is set and len(set(copies)) == 1:
            return _singly(_different(len(copies), copies[0], drawing))
        if works[0] is sum and (
            totals := repeated(alone, draw) if drawing.put_back else _totals(alone, draw)
        ):
            return _singly(totals)
    return _joint(works, groups, drawing)


def _singly(ways: dict[Any, int]) -> dict[tuple[Any, ...], int]:
    return {(value,): each for value, each in ways.items() if each}


def _bits(size: int, draw: int, put_back: bool) -> int:
    """At least as many as the number of hands has."""
    if put_back:
        return draw * size.bit_length()
    return min(size, min(draw, size - draw) * size.bit_length()) + 1


def _extreme(groups: dict[Any, int], drawing: Drawing, *, lowest: bool) -> dict[Any, int]:
    """The hands with nothing past a value, less those with nothing past the one before it."""
    afford(0, len(groups), _bits(sum(groups.values()), drawing.draw, drawing.put_back))
    ways, within, before = {}, 0, 0
    for value in sorted(groups, reverse=lowest):
        within += groups[value]
        hands = within**drawing.draw if drawing.put_back else comb(within, drawing.draw)
        ways[value], before = hands - before, hands
    return ways


def _different(kinds: int, copies: int, drawing: Drawing) -> dict[int, int]:
    """A card at a time: it is of a kind that has been seen, or of a new one."""
    most = min(kinds, drawing.draw)
    afford(3 * most * drawing.draw, most, _bits(kinds * copies, drawing.draw, True))
    ways = [1] + [0] * most
    for drawn in range(drawing.draw):
        gone = 0 if drawing.put_back else drawn
        for seen in range(most, 0, -1):
            again, new = seen * copies - gone, (kinds - seen + 1) * copies
            ways[seen] = ways[seen] * again + ways[seen - 1] * new
        ways[0] = 0
    return dict(enumerate(ways))


def _totals(groups: dict[Any, int], draw: int) -> dict[Any, int] | None:
    """Without putting back. `None` if the totals are too far apart for this way to pay.

    The ways to make every total of k cards lie side by side in one long integer, so that one
    shift adds a card to them all.
    """
    size = left = sum(groups.values())
    taken = min(draw, size - draw)  # Past half, it is quicker to add up the cards left behind.
    low, step, places = on_a_grid(list(groups))
    width, span = _bits(size, taken, False) // 8 + 1, max(places) * taken + 1
    shifts = taken * sum(min(held, taken) for held in groups.values())
    if len(groups) < 3 or span > 50 * len(groups) ** min(taken, 9):
        return None
    if shifts * span * width > 200 * MOST_STEPS or span * width * taken > 10**8:
        return None
    afford(0, span, 8 * width)
    packed = [1] + [0] * taken
    for place, held in sorted(zip(places, groups.values(), strict=True)):
        left -= held
        choices = [comb(held, more) for more in range(min(held, taken) + 1)]
        for k in range(taken, max(taken - left, 1) - 1, -1):
            for more in range(1, min(held, k) + 1):
                packed[k] += packed[k - more] * choices[more] << 8 * width * place * more
    data = packed[taken].to_bytes(span * width, "little")
    ways = {
        low * taken + step * i: int.from_bytes(data[i * width : (i + 1) * width], "little")
        for i in range(span)
    }
    whole = sum(value * held for value, held in groups.items())
    return ways if taken == draw else {whole - total: each for total, each in ways.items()}


def _joint(
    works: Sequence[Any], groups: Counter[Any], drawing: Drawing
) -> dict[tuple[Any, ...], int]:
    """A group of cards at a time, keeping only the summaries of the cards taken so far."""
    draw, put_back, left = drawing.draw, drawing.put_back, groups.total()
    bits = _bits(left, draw, put_back)
    afford(0, draw if put_back else min(draw, left - draw, left - max(groups.values())), bits)
    joins = [operator.add if work in (sum, set) else work for work in works]
    by_size: dict[int, dict[tuple[Any, ...], int]] = {0: {(): 1}}
    steps = 0
    for number, (brings, held) in enumerate(groups.items()):
        left -= held
        spans = {
            k: range(
                0 if put_back and left else max(0, draw - k - left),
                (draw - k if put_back else min(held, draw - k)) + 1,
            )
            for k in by_size
        }
        more_steps = sum(len(by_size[k]) * len(spans[k]) for k in spans) * (1 + bits // 2000)
        steps += more_steps
        if steps + more_steps * (len(groups) - number - 1) // 4 > MOST_JOINT_STEPS:
            raise TooMuchWork
        after: dict[int, dict[tuple[Any, ...], int]] = {}
        for k, states in by_size.items():
            for more in spans[k]:
                choices = comb(k + more, more) * held**more if put_back else comb(held, more)
                new = tuple(
                    x * more if work is sum else 1 if work is set else x
                    for work, x in zip(works, brings, strict=True)
                )
                heap = after.setdefault(k + more, {})
                for state, ways in states.items():
                    key = state
                    if more:
                        key = tuple(map(operator.call, joins, state, new)) if k else new
                    heap[key] = heap.get(key, 0) + ways * choices
        by_size = after
    return by_size[draw]
