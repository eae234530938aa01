"""What a class's tallies say together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil, exp, floor, lgamma, log, pi, sqrt

from kit import estimate
from kit.estimate import Estimate
from kit.intervals import Z
from kit.tallies.tally import Result, Tally, Values
from kit.words import Phrase, _

TAIL = 0.025
NORMAL_FROM = 1000
"""The variance from which the normal curve stands in for the binomial."""
RARE = 0.05
"""Equal counts are pointed out if chance would give a class fewer such pairs than this."""
RERUNS = 4000


def pooled(results: Sequence[Result]) -> Estimate:
    """Every trial weighs the same, whoever made it."""
    assumes = "Every trial is independent, and has the same chance."
    seen, n = all_seen(results), sum(each.trials for each in results)
    if isinstance(results[0], Values):
        return estimate.mean_of(seen, assumes)
    return estimate.share(seen[1], n, assumes)


def all_seen(results: Sequence[Result]) -> Counter[float]:
    """The times that each value was seen. A hit is a 1, and a miss a 0."""
    seen = Counter[float]()
    for each in results:
        if isinstance(each, Values):
            seen.update(dict(each.counts))
        else:
            seen.update({1: each.hits, 0: each.trials - each.hits})
    return seen


def misfit(first: Result, other: Result) -> Phrase | None:
    """Why `other` cannot join a pool that starts with `first`."""
    if type(first) is type(other):
        return None
    if isinstance(first, Tally):
        return _("This pool counts hits. To pool values for a mean, save it and empty it first.")
    return _("This pool holds values for a mean. To pool hits, save it and empty it first.")


def usual_means(trials: int, seen: Counter[float]) -> tuple[float, float]:
    """The least and the greatest mean that chance alone gives, about 95 times in 100 or more.

    A few trials of a lopsided value follow no normal curve, so they are run again and again.
    """
    import numpy as np

    values, times = np.array(sorted(seen.items())).T
    reruns = np.random.default_rng(0).multinomial(trials, times / times.sum(), RERUNS)
    means = np.sort(reruns @ values / trials)
    return float(means[int(TAIL * RERUNS)]), float(means[-1 - int(TAIL * RERUNS)])


@lru_cache(maxsize=4096)
def usual_hits(trials: int, chance: float) -> tuple[int, int]:
    """The fewest and the most hits that chance alone gives, at least 95 times in 100."""
    mean, variance = trials * chance, trials * chance * (1 - chance)
    if not variance:
        return round(mean), round(mean)
    if variance > NORMAL_FROM:
        return floor(mean - Z * sqrt(variance)), ceil(mean + Z * sqrt(variance))
    if chance > 1 / 2:
        fewest, most = usual_hits(trials, 1 - chance)
        return trials - most, trials - fewest
    ends: list[int] = []
    hits, below = max(0, floor(mean - 10 * sqrt(variance))), 0.0
    while len(ends) < 2 and hits <= trials:
        ways = lgamma(trials + 1) - lgamma(hits + 1) - lgamma(trials - hits + 1)
        below += exp(ways + hits * log(chance) + (trials - hits) * log(1 - chance))
        ends += [hits for edge in (TAIL, 1 - TAIL)[len(ends) :] if below > edge]
        hits += 1
    return ends[0], ends[1]


def unusual(tallies: Sequence[Tally], chance: float) -> list[int]:
    """The places of those outside what chance alone usually gives."""
    return [
        place
        for place, each in enumerate(tallies)
        for fewest, most in [usual_hits(each.trials, chance)]
        if not fewest <= each.hits <= most
    ]


def repeats(tallies: Sequence[Result]) -> dict[int, int]:
    """For each likely duplicate, the place of the earlier tally with its name or its counts."""
    sizes = Counter(each.trials for each in tallies)
    seen = all_seen(tallies)
    # Equal rows agree at least on how often the commonest value came up.
    chance = max(seen.values()) / seen.total() if tallies else 0
    first: dict[object, int] = {}
    found = {}
    for place, each in enumerate(tallies):
        marks: list[object] = [each.name.casefold()] if each.name else []
        pairs = sizes[each.trials] * (sizes[each.trials] - 1) / 2
        if pairs < RARE * 2 * sqrt(pi * each.trials * chance * (1 - chance)):
            marks.append(replace(each, name=""))
        for mark in marks:
            if first.setdefault(mark, place) != place:
                found[place] = first[mark]
    return found
