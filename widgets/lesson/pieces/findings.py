"""What an experiment has found, in words and as charts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import isfinite
from numbers import Real
from typing import Any

from kit.odds.answers import Distribution, written
from kit.odds.cards import in_order
from kit.words import Phrase, Text, _, sentences
from widgets import charts
from widgets.figures import count, ends, figure
from widgets.lesson.pieces.faces import name_of
from widgets.lesson.pieces.outcomes import Outcomes, outcome
from widgets.lesson.pieces.predictions import Guess
from widgets.lesson.pieces.sketch import MOST_BARS as MOST_DRAWN

LONGEST_FRACTION = 10**12
FEW_VALUES, MOST_BARS = 15, 100


@dataclass(frozen=True)
class Findings:
    """`expected` is a seeded run, from which the axes get their room before the first deal."""

    expected: Outcomes
    quantity: Text
    names: Mapping[Any, str]
    coins: bool
    simple: bool
    most_trials: int
    mark: float | None
    mark_name: Text

    def name(self, value: Any, *, is_share: bool) -> Text:
        if value in self.names:
            return str(self.names[value])
        return name_of(bool(value) if is_share else value, coins=self.coins)

    def summary(self, tally: Outcomes) -> Phrase:
        left_out = tally.dealt - tally.n
        dropped = _("Left out by the condition: {n}.", n=count(left_out)) if left_out else None
        if not tally.n:
            return sentences(dropped)
        if self.simple or not tally.running:
            return sentences(self.headline(tally), dropped)
        found, rounded = tally.running[-1], None
        _value, low, high = ends(found)
        doubt = _("Long-run values that fit: {low} to {high} (a 95% interval).", low=low, high=high)
        if tally.places is not None:
            rounded = _(
                "Results are rounded to the nearest {step}.", step=figure(10**-tally.places)
            )
        bounded = isfinite(found.high - found.low)
        return sentences(self.headline(tally), doubt if bounded else None, rounded, dropped)

    def headline(self, tally: Outcomes) -> Phrase:
        hits, n = count(tally.counts[1]), count(tally.n)
        name = self.names.get(True) if tally.is_share else None
        if name and self.simple:
            return _("“{name}” in {hits} of {n}.", name=name, hits=hits, n=n)
        if self.simple and tally.is_share:
            return _("Yes in {hits} of {n}.", hits=hits, n=n)
        if self.simple or not tally.running:
            return _("Drawn so far: {n}.", n=n)
        value = ends(tally.running[-1])[0]
        if name:
            return _(
                "“{name}” in {hits} of {n}: **{value}**.", name=name, hits=hits, n=n, value=value
            )
        if tally.is_share:
            return _("Yes in {hits} of {n}: **{value}**.", hits=hits, n=n, value=value)
        if tally.n == 1:
            return _("The result: **{value}**.", value=value)
        return _("Trials: {n}. Their mean: **{value}**.", n=n, value=value)

    def truth(self, tally: Outcomes, exact: Distribution | None) -> Phrase:
        if exact is None:
            return _("There are too many different hands to count them all.")
        if not _are_numbers(exact):
            return _("The chart marks each exact chance.")
        mean = Fraction(exact.mean)
        shown = figure(float(mean), percent=tally.is_share, digits=4)
        if mean.denominator > LONGEST_FRACTION or written(mean) == str(shown):
            return _("Counting every possible hand gives **{value}**.", value=shown)
        return _(
            "Counting every possible hand gives exactly {fraction}, or **{value}**.",
            fraction=written(mean),
            value=shown,
        )

    def bars(
        self, tally: Outcomes, exact: Distribution | None, guess: Guess, pick: object = None
    ) -> charts.Chart:
        """With `simple`, the `exact` chances only give every card its place."""
        is_share = (tally if tally.n else self.expected).is_share
        chances = {outcome(value): chance for value, chance in (exact or {}).items()}
        if isinstance(guess, Mapping):
            guess = {outcome(value): share for value, share in guess.items()}
        elif is_share and guess is not None:
            guess = {1.0: guess, 0.0: 1 - guess}
        drawn = guess if isinstance(guess, Mapping) else {}
        values = in_order({*self.expected.counts, *tally.counts, *chances, *drawn})
        if exact and exact.tail:  # An endless wait lists only its first values.
            chances |= {value: exact[value] for value in values if value not in chances}
        is_axis = _are_numbers(values) and not (is_share or self.simple or self.names)
        if is_axis and not exact and self.expected.n < FEW_VALUES:
            values = list(_unbroken(values))
        places = {
            value: value if is_axis else self.name(value, is_share=is_share)
            for value in ((1.0, 0.0) if is_share else values)
        }
        if pick in places and not is_axis:
            places[pick] = _("{value} (your guess)", value=places[pick])

        def placed(amounts: Mapping[Any, Any]) -> dict[Any, Any]:
            found = dict.fromkeys(places.values(), 0)
            for value in places.keys() & amounts.keys():
                found[places[value]] += amounts[value]
            return found

        marks: dict[str, Any] = {
            "exact": placed(chances) if chances and not self.simple else None,
            "guess": placed(drawn) if drawn else guess if is_axis else None,
            "percent": not self.simple,
            "mark": self.mark if is_axis else None,
            "mark_name": self.mark_name,
        }
        if is_axis and (len(drawn) > MOST_DRAWN or _are_crowded(values)):
            chart = charts.histogram(placed(tally.counts), self.quantity, **marks)
        else:
            top = 1 if is_share and not self.simple else 0.001
            chart = charts.distribution(placed(tally.counts), self.quantity, top=top, **marks)
        return chart if self.simple or tally is self.expected else chart.held(self._long_run)

    @cached_property
    def _long_run(self) -> charts.Chart:
        return self.bars(self.expected, None, None)

    def line(self, tally: Outcomes, exact: Distribution | None, guess: Guess) -> charts.Chart:
        seen = sorted(self.expected.counts.elements()) if self.expected.are_numbers else []
        cut = len(seen) // 20  # The mean of a few keeps away from the rarest values.
        is_share = (tally if tally.n else self.expected).is_share
        return charts.frequency(
            tally.running,
            exact=float(exact.mean) if exact and _are_numbers(exact) else None,
            guess=None if isinstance(guess, Mapping) else guess,
            mark=self.mark,
            mark_name=self.mark_name,
            up_to=self.most_trials,
            span=(seen[cut], seen[-cut - 1]) if seen and not is_share else None,
            label="" if is_share else _("mean: {what}", what=self.quantity),
        )


def _unbroken(values: Sequence[float]) -> Sequence[float]:
    """With the whole numbers between. After few trials, a gap says nothing of a bar's width."""
    if not values or any(value % 1 for value in values) or values[-1] - values[0] > MOST_BARS:
        return values
    return [float(value) for value in range(int(values[0]), int(values[-1]) + 1)]


def _are_crowded(values: Sequence[float]) -> bool:
    """Whether a bar for each, as wide as the least gap, would be too thin to see."""
    gap = min((b - a for a, b in pairwise(values)), default=1)
    return len(values) > FEW_VALUES and values[-1] - values[0] > MOST_BARS * gap


def _are_numbers(values: Any) -> bool:
    return all(isinstance(value, Real) for value in values)
