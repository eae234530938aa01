"""Everybody's marks in one lesson. New events cost only the replay of the tasks that they touch."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from widgets.core.activity import Activity
from widgets.core.journal import Event, Journal
from widgets.lesson.player.book import ENDING
from widgets.teacher.marks.replaying import Mark, mark_of
from widgets.teacher.marks.scheme import MARKED, Scheme, Task

WORK = ("answered", "played", "dealt")


@dataclass
class Pupil:
    """`id` tells pupils apart, and `name` is only shown."""

    id: str
    name: str
    journal: Journal = field(default_factory=Journal)
    marks: dict[str, Mark] = field(default_factory=dict)
    strays: set[str] = field(default_factory=set)
    """Pieces that they worked at and the lesson lacks, since it has changed."""
    steps_done: list[bool] = field(default_factory=list)
    steps_opened: list[bool] = field(default_factory=list)
    at: int = 0
    """The step that they opened last, from 1. The ending comes after the last step."""

    def mark(self, task: Task) -> Mark:
        return self.marks.get(task.name, Mark())


class Markbook:
    def __init__(self, scheme: Scheme) -> None:
        self.scheme = scheme
        self._pupils: dict[str, Pupil] = {}
        self._names = {id(task.piece): name for name, task in scheme.tasks.items()}

    @property
    def pupils(self) -> list[Pupil]:
        """By name."""
        return sorted(self._pupils.values(), key=lambda each: (in_order(each.name), each.id))

    def add(self, pupil_id: str, name: str, events: Iterable[Event] = ()) -> Pupil:
        """Events may come in any order, and twice. A known pupil takes the new name."""
        pupil = self._pupils.setdefault(pupil_id, Pupil(pupil_id, name))
        pupil.name = name
        touched = {event.piece for event in pupil.journal.merge(events)}
        by_piece: dict[str, list[Event]] = {piece: [] for piece in touched}
        for event in pupil.journal if touched else ():
            by_piece.get(event.piece, []).append(event)
        for piece, own in by_piece.items():
            if task := self.scheme.tasks.get(piece):
                pupil.marks[piece] = mark_of(task, own)
            elif any(event.kind in WORK for event in own):
                pupil.strays.add(piece)
        self._follow_steps(pupil)
        return pupil

    def remove(self, pupil_id: str) -> None:
        self._pupils.pop(pupil_id, None)

    def score(self, pupil: Pupil) -> tuple[int, int, int]:
        """How many tasks were right at once, how many in the end, and how many are marked."""
        states = [pupil.mark(task).state for task in self.scheme.of_kind(*MARKED)]
        return states.count("right"), states.count("right") + states.count("later"), len(states)

    def _follow_steps(self, pupil: Pupil) -> None:
        """As the player's map has them."""

        def is_done(piece: Activity) -> bool:
            if name := self._names.get(id(piece)):
                return pupil.marks.get(name, Mark()).done
            return all(map(is_done, piece._gates))

        keys = [step.key for step in self.scheme.book.steps]
        opened = [each.data.get("step") for each in pupil.journal.of("") if each.kind == "opened"]
        pupil.steps_done = [
            all(map(is_done, made)) and (key in opened or any(each.key for each in made))
            for key, made in zip(keys, self.scheme.steps, strict=True)
        ]
        pupil.steps_opened = [key in opened for key in keys]
        keys.append(ENDING)
        pupil.at = next((keys.index(key) + 1 for key in reversed(opened) if key in keys), 0)


def in_order(name: str) -> str:
    """Taken apart, Ś comes among the S's. Ł does not come apart, and belongs after L."""
    return unicodedata.normalize("NFD", name.casefold()).replace("ł", "l\uffff")
