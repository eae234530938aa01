"""The lessons at the front door, with how far the learner has got in each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from kit.words import Phrase, Text, _
from widgets.core.address import href
from widgets.core.controls import Button, button
from widgets.core.notebooks import NOTEBOOKS
from widgets.core.pictures import icon
from widgets.core.scenes import DoorLesson, DoorLessons, DoorReach
from widgets.lesson.course import LESSONS
from widgets.lesson.own import OwnLesson
from widgets.lesson.progress.reach import Reach
from widgets.lesson.progress.stored import Stored


@dataclass(frozen=True)
class Lessons:
    """`query` is what each link takes along, and `own` are the teacher's lessons."""

    lang: str
    query: str
    stored: Stored
    own: Sequence[OwnLesson]

    def course(self) -> list[DoorLessons]:
        stages: dict[Phrase, list[DoorLesson]] = {}
        for each in LESSONS.values():
            if each.stage and (NOTEBOOKS / (path := each.path(self.lang))).is_file():
                foreign = _("Age {ages}, in English", ages=each.ages)
                about = _("Age {ages}", ages=each.ages) if each.speaks(self.lang) else foreign
                card = self._card(each.number, each.title, about, path, each.notebook)
                stages.setdefault(each.stage, []).append(card)
        return [{"title": title, "lessons": lessons} for title, lessons in stages.items()]

    def teachers(self) -> DoorLessons | None:
        cards = [
            self._card(number, each.title, each.about, each.address, each.notebook)
            for number, each in enumerate(self.own, 1)
        ]
        return {"title": _("From your teacher"), "lessons": cards} if cards else None

    def go_on(self) -> Button | None:
        """The unfinished lesson that was worked at last. Its page knows the step."""
        listed: list[tuple[str, Text, str]] = [
            *((each.notebook, each.title, each.path(self.lang)) for each in LESSONS.values()),
            *((each.notebook, each.title, each.address) for each in self.own),
        ]
        begun = ((Reach.of(self.stored, name), title, path) for name, title, path in listed)
        unfinished = [each for each in begun if each[0].done and not each[0].finished]
        if not unfinished:
            return None
        _reach, title, path = max(unfinished, key=lambda each: each[0].at)
        label = _("Continue: {lesson}", lesson=title)
        return button(label, None, "next", href=href(path) + self.query, primary=True)

    def reach(self, notebook: str) -> DoorReach | None:
        reach = Reach.of(self.stored, notebook)
        done, steps, stars = reach.steps_done, len(reach.done), reach.stars_won
        if not steps:
            return None
        so_far = _("Steps done: {done} of {steps}", done=done, steps=steps)
        return {
            "done": done,
            "steps": steps,
            "text": _("Finished") if reach.finished else so_far,
            "stars": _("Stars: {n}", n=stars) if stars else None,
            "star": icon("star"),
        }

    def _card(self, number: int, title: Text, about: Text, path: str, notebook: str) -> DoorLesson:
        return {
            "number": str(number),
            "title": title,
            "about": about,
            "href": href(path) + self.query,
            "reach": self.reach(notebook),
        }
