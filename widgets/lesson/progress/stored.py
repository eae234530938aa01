"""What the browser's storage holds: everybody's name, and the work of whoever is learning."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from widgets.core.controls import Act
from widgets.core.forms import clean
from widgets.core.journal import DAMAGE, Event

LONGEST_NAME = 40


def place(learner: str, kind: str, lesson: str) -> str:
    """How the keys of one learner's `event`s, `waiting` acts or `afresh` mark in a lesson start."""
    return f"{learner}:{kind}:{quote(lesson, safe='')}:"


def entries_for(learner: str, lesson: str, events: Iterable[Event]) -> dict[str, str]:
    return {place(learner, "event", lesson) + event.id: event.written() for event in events}


@dataclass
class Stored:
    """Any entry may be damaged, and then only that one is passed over."""

    learner: str = "0"
    entries: dict[str, str] = field(default_factory=dict)

    @staticmethod
    def read(sent: object) -> Stored:
        match sent:
            case {"learner": str(learner), "entries": dict(entries)}:
                texts = {key: text for key, text in entries.items() if isinstance(text, str)}
                return Stored(clean(learner), texts)
        return Stored()

    @property
    def names(self) -> dict[str, str]:
        """By learner. Somebody who has given none has an empty one."""
        keys = ((*key.partition(":")[::2], text) for key, text in self.entries.items())
        found = {
            clean(who): clean(text[:LONGEST_NAME]) for who, kind, text in keys if kind == "name"
        }
        return {self.learner: ""} | found

    @property
    def name(self) -> str:
        return self.names[self.learner]

    @property
    def lessons(self) -> list[str]:
        start = f"{self.learner}:event:"
        keys = (key.removeprefix(start) for key in self.entries if key.startswith(start))
        return sorted({clean(unquote(key.partition(":")[0])) for key in keys})

    @property
    def has_work(self) -> bool:
        """More than having looked at a lesson."""
        return any(event.piece for lesson in self.lessons for event in self.events(lesson))

    def events(self, lesson: str) -> Iterator[Event]:
        for _key, text in self._under(place(self.learner, "event", lesson)):
            with suppress(*DAMAGE):
                yield Event.read(json.loads(text))

    def event(self, lesson: str, event_id: str) -> Event | None:
        with suppress(*DAMAGE):
            text = self.entries[place(self.learner, "event", lesson) + event_id]
            return Event.read(json.loads(text))
        return None

    def waiting(self, lesson: str) -> Iterator[Act]:
        """The acts that no kernel has answered, in the order in which they were done."""
        for _key, text in sorted(self._under(place(self.learner, "waiting", lesson))):
            with suppress(*DAMAGE):
                if isinstance(act := json.loads(text), dict):
                    yield act

    def afresh(self, lesson: str) -> str:
        """Changes each time that the lesson is started afresh."""
        return self.entries.get(place(self.learner, "afresh", lesson), "")

    def _under(self, start: str) -> list[tuple[str, str]]:
        return [(key, text) for key, text in self.entries.items() if key.startswith(start)]
