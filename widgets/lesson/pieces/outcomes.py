"""The running count of how an experiment's trials came out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import floor, isfinite, log10
from numbers import Real
from typing import TYPE_CHECKING, Any

from kit import estimate
from kit.errors import BadQuestion
from kit.estimate import Estimate
from kit.words import _

if TYPE_CHECKING:
    from widgets.lesson.pieces.batches import Batch

MOST_VALUES = 1000
"""More different numbers than this are rounded."""
MOST_NAMES = 64
STEP = 1.05
"""The running estimate is noted each time that the trials have grown by this much."""


def plain(value: object) -> Any:
    """A card or an outcome as it comes back from JSON. A list becomes a tuple again."""
    if isinstance(value, tuple | list):
        return tuple(map(plain, value))
    if isinstance(value, frozenset):
        return tuple(map(plain, sorted(value, key=repr)))
    return value if value is None or isinstance(value, int | float | str) else str(value)


def outcome(value: object) -> Any:
    """What is counted. Every number is a float, and yes is 1."""
    return float(value) if isinstance(value, float | int | Real) else plain(value)


@dataclass
class Outcomes:
    is_share: bool = True
    dealt: int = 0
    counts: Counter[Any] = field(default_factory=Counter)
    running: list[Estimate] = field(default_factory=list)
    """Empty if an outcome is no number."""
    places: int | None = None
    """The decimal places to which values are rounded, once there are too many."""

    @property
    def n(self) -> int:
        return self.counts.total()

    @property
    def are_numbers(self) -> bool:
        return all(type(value) is float for value in self.counts)

    def copy(self) -> Outcomes:
        return replace(self, counts=self.counts.copy(), running=[*self.running])

    def add(self, batch: Batch, *, follow: bool = True) -> None:
        """With `follow`, note the estimate on the way."""
        left = batch.counted
        self._include(len(batch.values), is_share=batch.is_share, some=bool(len(left)))
        while len(left):
            following = follow and self.are_numbers and left.dtype == float
            size = max(1, int(self.n * (STEP - 1))) if following else len(left)
            self._count(batch.tally(left[:size], self.places), follow=follow)
            left = left[size:]

    def join(self, more: Outcomes, before: int) -> None:
        """Add trials that began after `before` others. Another tab's may have come between."""
        follows = before == self.n
        self._include(more.dealt, is_share=more.is_share, some=bool(more.counts))
        for found in more.running[:-1] if follows else ():
            self._note(found)
        self.round(more.places)
        if more.counts:
            self._count(_rounded(more.counts, self.places))

    def round(self, places: int | None) -> None:
        """To so many places, unless it has fewer already."""
        if places is not None and (self.places is None or places < self.places):
            self.counts, self.places = _rounded(self.counts, places), places

    def written(self) -> list[Any]:
        """As plain data, for `read`. JSON has no infinity, so an open end is text."""
        running = [
            (*map(_short, (each.value, each.low, each.high)), each.n) for each in self.running
        ]
        return [self.is_share, self.dealt, list(self.counts.items()), running, self.places]

    @staticmethod
    def read(written: Any) -> Outcomes:
        is_share, dealt, counts, running, places = written
        read = Outcomes(
            bool(is_share),
            int(dealt),
            Counter({outcome(value): int(copies) for value, copies in counts}),
            [
                Estimate(float(value), float(low), float(high), int(n), is_share=bool(is_share))
                for value, low, high, n in running
            ],
            None if places is None else int(places),
        )
        numbers = [each.value for each in read.running]
        numbers += [value for value in read.counts if type(value) is float]
        sound = all(map(isfinite, numbers)) and all(each.n > 0 for each in read.running)
        sound &= not read.is_share or read.counts.keys() <= {0, 1}
        sound &= read.are_numbers or len(read.counts) <= MOST_NAMES
        if not sound or read.dealt < read.n or min(read.counts.values(), default=1) < 1:
            raise ValueError("the counts do not add up")
        return read

    def _include(self, dealt: int, *, is_share: bool, some: bool) -> None:
        if some:
            self.is_share = is_share and (self.is_share or not self.counts)
        self.dealt += dealt

    def _count(self, counts: Mapping[Any, int], *, follow: bool = True) -> None:
        self.counts.update(counts)
        if not self.are_numbers:
            self.running = []
            if len(self.counts) > MOST_NAMES:
                raise BadQuestion(
                    _(
                        "Each trial must give a number, or true or false, or one of at most "
                        "{most} other values.",
                        most=MOST_NAMES,
                    )
                )
            return
        if len(self.counts) > MOST_VALUES:
            places = 5 - floor(log10(max(self.counts) - min(self.counts)))
            while len({round(value, places) for value in self.counts}) > MOST_VALUES:
                places -= 1
            self.round(places)
        if follow:
            self._note(self._estimate())

    def _note(self, found: Estimate) -> None:
        if len(self.running) > 1 and self.running[-1].n < self.running[-2].n * (STEP + 1) / 2:
            self.running.pop()  # A Run adds a few at a time, for as long as it likes.
        self.running.append(found)

    def _estimate(self) -> Estimate:
        if self.is_share:
            return estimate.share(self.counts[1], self.n)
        return estimate.mean_of(self.counts)


def _rounded(counts: Counter[Any], places: int | None) -> Counter[Any]:
    if places is None:
        return counts
    rounded = Counter[Any]()
    for value, copies in counts.items():
        rounded[round(value, places) if type(value) is float else value] += copies
    return rounded


def _short(number: float) -> float | str:
    return float(f"{number:.6g}") if isfinite(number) else str(number)
