"""How far a lesson has got. It is kept in the journal, so the front door runs no notebook."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import zip_longest

from widgets.core.journal import DAMAGE, Event, Journal
from widgets.lesson.progress.stored import Stored

KIND = "reached"


@dataclass(frozen=True)
class Reach:
    """By each step's key: whether it is `done`, and whether each of its `stars` is won.

    `place` is the step in view, so that moving on also counts as work at the lesson.
    """

    done: Mapping[str, bool] = field(default_factory=dict)
    stars: Mapping[str, Sequence[bool]] = field(default_factory=dict)
    place: int = 1
    at: int = field(default=0, compare=False)

    @staticmethod
    def read(event: Event | None) -> Reach:
        with suppress(*DAMAGE):
            if event is not None:
                data = event.data
                done = {step: is_done is True for step, is_done in data["done"].items()}
                stars = {
                    step: [won is True for won in each] for step, each in data["stars"].items()
                }
                return Reach(done, stars, int(data["place"]), event.at)
        return Reach()

    @staticmethod
    def of(stored: Stored, lesson: str) -> Reach:
        return Reach.read(stored.event(lesson, f":{KIND}"))

    @staticmethod
    def within(journal: Journal) -> Reach:
        return Reach.read(journal.get(f":{KIND}"))

    def note_in(self, journal: Journal) -> None:
        journal.write("", KIND, {"done": self.done, "stars": self.stars, "place": self.place}, KIND)

    def with_gains_of(self, other: Reach) -> Reach:
        """Two devices' work together is at least as far on as either's."""
        done = {step: so or other.done.get(step, False) for step, so in self.done.items()}
        stars = {
            step: [*map(any, zip_longest(self.stars.get(step, ()), other.stars.get(step, ())))]
            for step in done
            if step in self.stars or step in other.stars
        }
        return Reach(done, stars, self.place)

    @property
    def steps_done(self) -> int:
        return sum(self.done.values())

    @property
    def finished(self) -> bool:
        return bool(self.done) and all(self.done.values())

    @property
    def stars_won(self) -> int:
        return sum(map(sum, self.stars.values()))
