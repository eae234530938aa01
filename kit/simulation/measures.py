"""Estimates from arrays with a value for each game, read a block at a time to spare memory."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sized, ValuesView
from dataclasses import replace
from math import inf
from numbers import Real
from typing import Any

import numpy as np

from kit import estimate
from kit.errors import BadQuestion
from kit.estimate import Estimate
from kit.odds.asking import no_number
from kit.rows import Array
from kit.words import _

BLOCK = 2**16
ONE_FOR_EACH = _("Give one number or truth for each game, such as results.scores[:, 0] > 3.")


def blocks(values: Array) -> Iterator[Array]:
    return (values[start : start + BLOCK] for start in range(0, len(values), BLOCK))


def numbers(given: Any) -> Array:
    """Truths or numbers as an array, or a message about the first that is neither."""
    try:
        values = np.asarray(given)
    except ValueError:  # lists of different lengths
        raise BadQuestion(ONE_FOR_EACH) from None
    if values.dtype.kind not in "biuf":
        if not values.ndim:
            raise BadQuestion(ONE_FOR_EACH)
        for value in np.asarray(given, object).flat:
            if not isinstance(value, Real | np.bool_):
                raise no_number(value)
        truths = all(isinstance(value, bool | np.bool_) for value in values.flat)
        values = values.astype(bool if truths else float)
    if values.dtype.kind == "f" and np.isinf(values).any():
        raise no_number(float("inf"))
    return values


def estimate_of(values: Any, assumes: str) -> Estimate:
    if isinstance(values, ValuesView) or (
        isinstance(values, Iterable) and not isinstance(values, Sized)
    ):
        values = list(values)
    values = numbers(values)
    if values.ndim != 1 or not len(values):
        raise BadQuestion(ONE_FOR_EACH)
    if np.isnan(values.min()):
        raise no_number(float("nan"))
    if values.dtype == bool:
        return estimate.share(int(np.count_nonzero(values)), len(values), assumes)
    return mean_of(values, assumes)


def mean_of(values: Array, assumes: str, among: Array | None = None) -> Estimate:
    """The mean. `among` holds values of the same kind, which show how large one can be."""
    value = sum(float(block.sum(dtype=float)) for block in blocks(values)) / len(values)
    spread = sum(float(np.square(block.astype(float) - value).sum()) for block in blocks(values))
    among = values if among is None else among
    span = float(among.min()), float(among.max())
    found = estimate.mean(value, spread, len(values), span, assumes)
    return found.within(0.0, inf) if span[0] >= 0 else found


def share_of(hits: Array, trials: Array, assumes: str) -> Estimate:
    """The share of all trials, such as rounds, that were hits. Only games are independent."""
    value, spread, total = _ratio(hits, trials)
    if not total:
        return Estimate(float("nan"), 0.0, 1.0, 0, assumes, is_share=True)
    games = len(hits)
    alike = spread > 1e-9 and games > 1
    worth = value * (1 - value) * total**2 / spread * (games - 1) / games if alike else games
    if trials.max() == 1:
        worth = total
    return estimate.share(value * total, total, assumes, worth=min(worth, total))


def rate_of(amounts: Array, trials: Array, assumes: str) -> Estimate:
    """The amount for each trial, such as cards a pile."""
    value, spread, total = _ratio(amounts, trials)
    if not total:
        return Estimate(float("nan"), 0.0, float("inf"), 0, assumes)
    each = total / len(amounts)
    gaps = [(gap.min(), gap.max()) for gap in _gaps(amounts, trials, value)]
    span = value + float(np.min(gaps)) / each, value + float(np.max(gaps)) / each
    found = estimate.mean(value, spread / each**2, len(amounts), span, assumes).within(0.0, inf)
    return replace(found, n=total)._resting_on(found._rests_on())


def _ratio(amounts: Array, trials: Array) -> tuple[float, float, int]:
    total = int(trials.sum(dtype=np.int64))
    value = int(amounts.sum(dtype=np.int64)) / max(total, 1)
    return value, sum(float(gap @ gap) for gap in _gaps(amounts, trials, value)), total


def _gaps(amounts: Array, trials: Array, rate: float) -> Iterator[Array]:
    for amount, count in zip(blocks(amounts), blocks(trials), strict=True):
        yield amount - rate * count.astype(float)
