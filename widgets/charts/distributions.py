"""Charts of bars: a distribution, and a histogram."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from itertools import accumulate
from math import fsum, sqrt
from typing import Any

from kit import checks
from kit.odds.answers import Distribution
from kit.words import Text
from widgets.charts import reading
from widgets.charts.bars import Bars, Normal, Shade
from widgets.charts.chart import Chart
from widgets.charts.references import References
from widgets.charts.slots import USUAL_BINS, for_bins, for_values

MOST_UNTRIMMED = 60
NEGLIGIBLE = 1e-6


def distribution(
    amounts: Mapping[Any, Any],
    label: Text = "",
    *,
    exact: Mapping[Any, Any] | None = None,
    percent: bool = True,
    guess: Mapping[Any, Any] | float | None = None,
    mark: float | None = None,
    mark_name: Text | None = None,
    shade: Shade | None = None,
    shade_name: Text | None = None,
    normal: Normal = False,
    values: Iterable[Any] = (),
    top: float = 0,
) -> Chart:
    """Bars for each value's share, or without `percent` its count. `exact` chances are dashes.

    `guess` is a value, or a share for each. `values` and `top` make room for what is to come.
    """
    found = _trimmed(reading.amounts_of("“amounts”", amounts), amounts)
    others, lines = _others(exact, guess, mark, mark_name)
    expected = (
        values
        if isinstance(values, Mapping)
        else checks.listed("“values”", values, reading.MOST_VALUES)
    )
    every = [*expected, *found, *(value for shares in others.values() for value in shares)]
    slots = for_values(list(dict.fromkeys(every)))
    bars = Bars(found, slots, percent, amounts)
    return bars.chart(label, others, lines, shade, shade_name, normal, reading.number("“top”", top))


def histogram(
    values: Iterable[Any],
    label: Text = "",
    *,
    bins: int | Iterable[float] | None = None,
    percent: bool | None = None,
    exact: Mapping[Any, Any] | None = None,
    guess: Mapping[Any, Any] | float | None = None,
    mark: float | None = None,
    mark_name: Text | None = None,
    shade: Shade | None = None,
    shade_name: Text | None = None,
    normal: Normal = False,
) -> Chart:
    """Numbers, or their distribution, gathered in `bins`: so many equal ones, or their edges."""
    found = reading.numbers_of("“values”", values)
    found = found if bins is not None else _trimmed(found, values)
    others, lines = _others(exact, guess, mark, mark_name)
    every = [*found, *(reading.number("“exact”", v) for shares in others.values() for v in shares)]
    counted = not isinstance(values, Distribution) and all(
        amount % 1 == 0 for amount in found.values()
    )
    # Values with no count yet hold room for more to come, so their bins must not change.
    complete = counted and all(found.values())
    usual = min(USUAL_BINS, 3 + 1.5 * sqrt(fsum(found.values()))) if complete else USUAL_BINS
    slots = for_bins(every, bins, usual)
    bars = Bars(found, slots, not counted if percent is None else percent, values)
    return bars.chart(label, others, lines, shade, shade_name, normal, 0)


def _others(
    exact: object, guess: object, marked: object, mark_name: Text | None
) -> tuple[dict[str, dict[Any, float]], References]:
    """The shares to set against the bars, by their look, and the lines across them."""
    shares = {"truth": _shares("“exact”", exact)} if exact else {}
    if isinstance(guess, Mapping):
        shares["guess"], guess = _shares("“guess”", guess), None
    return shares, References.of(guess=guess, mark=marked, mark_name=mark_name)


def _shares(what: Text, given: object) -> dict[Any, float]:
    amounts = _trimmed(reading.amounts_of(what, given), given)
    total = max(1, fsum(amounts.values()))
    return {value: amount / total for value, amount in amounts.items()}


def _trimmed(amounts: dict[Any, float], source: object) -> dict[Any, float]:
    """A long exact distribution, without the far ends that would squeeze the rest."""
    values = list(amounts)
    is_long = isinstance(source, Distribution) and len(values) > MOST_UNTRIMMED
    if not is_long or not all(map(reading.is_number, values)):
        return amounts
    low, high = (
        bisect_left([*accumulate(order)], NEGLIGIBLE)
        for order in (amounts.values(), reversed(amounts.values()))
    )
    return {value: amounts[value] for value in values[low : len(values) - high]} or amounts
