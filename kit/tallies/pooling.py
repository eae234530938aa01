"""What a class's tallies say together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import ceil, exp, floor, lgamma, log, pi, sqrt

from kit import estimate
from kit.estimate import Estimate, Z
from kit.tallies.tally import Tally

TAIL = 0.025
NORMAL_FROM = 1000
"""The variance from which the normal curve stands in for the binomial."""
RARE = 0.05
"""Equal counts are pointed out if chance would give a class fewer such pairs than this."""


def pooled(tallies: Sequence[Tally]) -> Estimate:
    hits, trials = sum(each.hits for each in tallies), sum(each.trials for each in tallies)
    return estimate.share(hits, trials, "Every trial is independent, and has the same chance.")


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


def repeats(tallies: Sequence[Tally]) -> dict[int, int]:
    """For each likely duplicate, the place of the earlier tally with its name or its counts."""
    sizes = Counter(each.trials for each in tallies)
    chance = pooled(tallies).value if tallies else 0
    first: dict[object, int] = {}
    found = {}
    for place, each in enumerate(tallies):
        marks: list[object] = [each.name.casefold()] if each.name else []
        pairs = sizes[each.trials] * (sizes[each.trials] - 1) / 2
        if pairs < RARE * 2 * sqrt(pi * each.trials * chance * (1 - chance)):
            marks.append((each.hits, each.trials))
        for mark in marks:
            if first.setdefault(mark, place) != place:
                found[place] = first[mark]
    return found
