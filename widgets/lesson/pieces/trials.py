"""What an experiment repeats, and the running count of how it came out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

import kit
from kit import estimate
from kit.deck import Deck
from kit.errors import BadQuestion
from kit.estimate import Estimate
from kit.game import Bot, Game
from kit.notation import Card
from kit.odds.answers import Distribution
from kit.odds.asking import Event, Result
from kit.odds.counting import check_answers
from kit.rows import Array
from kit.simulation import measures
from kit.words import _

MOST_VALUES = 1000
STEP = 1.05
"""The running estimate is noted each time that the trials have grown by this much."""
SECOND_LOOK = 10_000


@dataclass(frozen=True)
class Batch:
    """`values` has NaN where the condition was not met. `hand(i)` gives trial i's cards."""

    values: Array
    is_share: bool
    hand: Callable[[int], Sequence[Card]]


@dataclass(frozen=True)
class Hands:
    deck: Deck
    draw: int
    question: Result
    given: Event | None

    def first_run(self, n: int, seed: str) -> Batch:
        """Refuse a faulty question. What looks like one in `n` hands may only be a rare event."""
        try:
            return self.run(n, seed)
        except BadQuestion as error:
            if error.__cause__:
                raise
        self.run(SECOND_LOOK, seed)
        return self.run(n, seed)

    def run(self, n: int, seed: str | None) -> Batch:
        sample = self.deck.sample(self.draw, n=n, seed=seed)
        answers, places = sample._answers(self.question, self.given)
        is_share = all(isinstance(answer, bool | None) for answer in answers)
        values = np.array([np.nan if answer is None else answer for answer in answers], float)
        return Batch(values[places], is_share, sample.__getitem__)

    def exact(self) -> Distribution | None:
        try:
            ways = self.deck.distribution(
                self.question.ask, self.draw, given=self.given.ask if self.given else None
            )
        except BadQuestion as error:
            if error.__cause__:
                raise
            return None  # too many hands to count, or none that meets the condition
        check_answers(self.deck.counts, self.question, self.given)
        return ways


@dataclass(frozen=True)
class Games:
    game: Game
    bots: str | Bot | Sequence[str | Bot]
    question: Callable[[Any], Any]
    cards: Callable[[Any], Sequence[Card]] | None

    def run(self, n: int, seed: str | None) -> Batch:
        results = kit.simulate(self.game, self.bots, n, seed, progress=False)
        values = measures.numbers(self.question(results))
        if values.shape != (n,):
            raise BadQuestion(measures.ONE_FOR_EACH)

        def hand(i: int) -> Sequence[Card]:
            return self.cards(results.replay(i)) if self.cards else results._plan.start(i).hands[0]

        return Batch(values.astype(float), values.dtype == bool, hand)

    first_run = run

    def exact(self) -> None:
        return None


@dataclass
class Outcomes:
    is_share: bool = True
    dealt: int = 0
    counts: Counter[float] = field(default_factory=Counter)
    running: list[Estimate] = field(default_factory=list)

    @property
    def n(self) -> int:
        return self.counts.total()

    def written(self) -> list[Any]:
        """As plain data, for `read`."""
        running = [(each.value, each.low, each.high, each.n) for each in self.running]
        return [self.is_share, self.dealt, list(self.counts.items()), running]

    @staticmethod
    def read(written: Any) -> Outcomes:
        is_share, dealt, counts, running = written
        read = Outcomes(
            bool(is_share),
            int(dealt),
            Counter({float(value): int(copies) for value, copies in counts}),
            [
                Estimate(float(value), float(low), float(high), int(n), is_share=bool(is_share))
                for value, low, high, n in running
            ],
        )
        if not read.dealt >= read.n == (read.running[-1].n if read.running else 0):
            raise ValueError("the counts do not add up")
        if read.running:
            read.running[-1] = read._estimate()
        return read

    def add(self, batch: Batch) -> None:
        values = batch.values[~np.isnan(batch.values)]
        if len(np.union1d(list(self.counts), values)) > MOST_VALUES:
            raise BadQuestion(
                _("That gives over {most} different values. Round them.", most=MOST_VALUES)
            )
        if len(values):
            self.is_share = batch.is_share and (self.is_share or not self.counts)
        self.dealt += len(batch.values)
        while len(values):
            size = max(1, int(self.n * (STEP - 1)))
            kinds, copies = np.unique(values[:size], return_counts=True)
            self.counts.update(dict(zip(kinds.tolist(), copies.tolist(), strict=True)))
            self.running.append(self._estimate())
            values = values[size:]

    def _estimate(self) -> Estimate:
        if self.is_share:
            return estimate.share(self.counts[1], self.n)
        return estimate.mean_of(self.counts)
