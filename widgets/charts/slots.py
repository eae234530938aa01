"""Where the bars of a chart stand: one for each value, or one for each bin of values."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import floor
from typing import Any

from kit import checks
from kit.errors import BadQuestion
from kit.words import Text, _
from widgets.charts.reading import is_number, number
from widgets.charts.scales import Scale, named, round_step
from widgets.charts.telling import name_of

MOST_BARS = 120
MOST_NAMES = 1000
MOST_BINS = 200
USUAL_BINS = 30


@dataclass(frozen=True)
class Slots:
    """Each slot has its `edges` and a name. `index` finds a value's."""

    edges: Sequence[tuple[float, float]]
    names: Sequence[Text]
    index: Callable[[Any], int]
    scale: Scale
    binned: bool = False

    def filled(self, amounts: Mapping[Any, float]) -> list[float]:
        totals = [0.0] * len(self.edges)
        for value, amount in amounts.items():
            totals[self.index(value)] += amount
        return totals


def for_values(values: Sequence[Any]) -> Slots:
    if not all(map(is_number, values)):
        if len(values) > MOST_NAMES:
            raise BadQuestion(checks.too_long("“amounts”", MOST_NAMES))
        names = [name_of(value) for value in values]
        edges = [(place - 0.5, place + 0.5) for place in range(len(values))]
        index = {value: place for place, value in enumerate(values)}
        return Slots(edges, names, index.__getitem__, named(names))
    places = list(dict.fromkeys(map(_place, values)))
    if len(places) > MOST_BARS:
        return for_bins([*map(float, values)], None, USUAL_BINS * 2)
    ordered, whole = sorted(places), all(place % 1 == 0 for place in places)
    gap = min((b - a for a, b in pairwise(ordered)), default=max(1, abs(places[0]) / 1e6))
    low, high = ordered[0] - gap * 0.6, ordered[-1] + gap * 0.6
    own = ordered if high - low < 17 * gap and not (whole and gap == 1) else ()
    index = {value: place for place, value in enumerate(places)}
    return Slots(
        [(place - gap / 2, place + gap / 2) for place in places],
        [name_of(place) for place in places],
        lambda value: index[_place(value)],
        Scale(low, high, whole=whole, places=own),
    )


def for_bins(values: Sequence[float], bins: object, about: float = USUAL_BINS) -> Slots:
    """`bins` is their number or their edges. A bin has its lower edge, and the last has both."""
    low, high = min(values), max(values)
    whole = bins is None and all(value % 1 == 0 for value in values) and high - low < 1e12
    if bins is None:
        edges = _round_edges(low, high, about, whole=whole)
    elif is_number(bins):
        edges = _even_edges(low, high, checks.whole("“bins”", bins, 1, MOST_BINS))
    else:
        edges = [number("“bins”", edge) for edge in checks.listed("“bins”", bins, MOST_BINS + 1)]
    if len(edges) < 2 or any(a >= b for a, b in pairwise(edges)):
        raise BadQuestion(_("“bins” needs two or more edges, from the least to the greatest."))
    if low < edges[0] or high > edges[-1]:
        outside = name_of(low if low < edges[0] else high)
        raise BadQuestion(_("The value {value} is in none of the bins.", value=outside))
    pairs = list(pairwise(edges))
    names = [_bin_name(a, b, whole=whole, last=b == edges[-1]) for a, b in pairs]
    own = edges if not whole and len(edges) <= 13 else ()
    return Slots(
        pairs,
        names,
        lambda value: min(bisect_right(edges, float(value)), len(pairs)) - 1,
        Scale(edges[0], edges[-1], whole=whole, places=own),
        binned=True,
    )


def _place(value: object) -> float:
    """0.1 + 0.2 stands where 0.3 does."""
    return float(f"{number('“amounts”', value):.14g}")


def _round_edges(low: float, high: float, about: float, *, whole: bool) -> list[float]:
    """Between whole numbers, so that each bin holds as many of them, and stands over them."""
    width = Fraction(str(round_step(max((high - low) / about, abs(high) / 1e12) or 1)))
    width, shift = (max(width, Fraction(1)), Fraction(1, 2)) if whole else (width, Fraction(0))
    start = int(whole and low == 1)  # What is counted from 1 has no room for a 0.
    first, last = (floor((Fraction(str(end)) - start) / width) for end in (low, high))
    return [float(start + each * width - shift) for each in range(first, last + 2)]


def _even_edges(low: float, high: float, bins: int) -> list[float]:
    spare = Fraction(low == high, 2)
    start, end = Fraction(str(low)) - spare, Fraction(str(high)) + spare
    return [float(start + (end - start) * each / bins) for each in range(bins + 1)]


def _bin_name(low: float, high: float, *, whole: bool, last: bool) -> Text:
    if whole and high - low == 1:
        return name_of(low + 0.5)
    if whole or last:
        inset = 0.5 * whole
        return _("{low} to {high}", low=name_of(low + inset), high=name_of(high - inset))
    return _("{low} to under {high}", low=name_of(low), high=name_of(high))
