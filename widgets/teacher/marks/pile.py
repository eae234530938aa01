"""The work that has been handed in as files, sorted by lesson and by pupil."""

from __future__ import annotations

import json
import secrets
import zlib
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from kit.errors import BadRecord
from kit.tallies.tally import tidy
from kit.words import _, quoted
from widgets.core.journal import DAMAGE, Event, Journal
from widgets.lesson.progress.files import DAMAGED, ProgressFile
from widgets.teacher.marks.scheme import title_of

FORMAT = 1
MOST_PUPILS = 200
"""In one lesson."""
LONGEST_FILE_NAME = 80

News = Literal["new", "later", "again"]


@dataclass
class Handed:
    """One pupil's work in one lesson. `learners` are the ids that their files had."""

    id: str = field(default_factory=lambda: secrets.token_hex(4))
    names: list[str] = field(default_factory=list)
    learners: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    journal: Journal = field(default_factory=Journal)

    @property
    def name(self) -> str:
        """Every name that the work has come under, so that no child goes missing."""
        return " / ".join(self.names) or self.files[0]

    def is_author_of(self, other: Handed) -> bool:
        """A name alone proves nothing, and nor does a browser, which children share."""
        events = list(other.journal)
        # Any other event has its slot for an id, which is the same for everybody.
        drawn_by_lot = (each for each in events if not each.id.startswith(f"{each.piece}:"))
        if any(each.id in self.journal for each in drawn_by_lot):
            return True
        named_alike = {*map(str.casefold, self.names)} >= {*map(str.casefold, other.names)}
        same_learner = bool({*self.learners} & {*other.learners})
        copied = all(self.journal.get(each.id) == each for each in events)
        return named_alike and (same_learner or copied)

    def take(self, other: Handed) -> bool:
        """Whether it brought anything new."""
        known = {name.casefold() for name in self.names}
        names = [name for name in other.names if name.casefold() not in known]
        self.names += names
        self.learners = [*dict.fromkeys([*self.learners, *other.learners])]
        self.files = [*dict.fromkeys([*self.files, *other.files])]
        return bool(self.journal.merge(other.journal) or names)


class Pile:
    def __init__(self) -> None:
        self.lessons: dict[str, list[Handed]] = {}

    def add(self, file_name: str, file: ProgressFile) -> tuple[News, str]:
        """Gives what the file was, and the lesson that it was last at. A refusal adds nothing."""
        worked = {n: each for n, each in file.lessons.items() if any(e.piece for e in each)}
        offered = worked or file.lessons
        if not offered and file.damaged:
            raise BadRecord(DAMAGED)
        if not offered:
            raise BadRecord(_("It has no work in it."))
        lessons = {name: events for name, events in offered.items() if title_of(name)}
        if not lessons:
            raise BadRecord(
                _(
                    "Its lesson, {name}, is not here. For your own lessons, start the kit with "
                    "--lessons.",
                    name=quoted(next(iter(offered))),
                )
            )
        arrivals = {name: _handed(file_name, file, events) for name, events in lessons.items()}
        for name, handed in arrivals.items():
            known = self.lessons.get(name, [])
            if len(known) >= MOST_PUPILS and not any(k.is_author_of(handed) for k in known):
                raise BadRecord(_("A lesson's marks hold up to {most} pupils.", most=MOST_PUPILS))
        news = {self._file(name, handed) for name, handed in arrivals.items()}
        latest = max(lessons, key=lambda name: max(event.at for event in lessons[name]))
        return "again" if news == {"again"} else "new" if news == {"new"} else "later", latest

    def _file(self, lesson: str, handed: Handed) -> News:
        known = self.lessons.setdefault(lesson, [])
        same = [each for each in known if each.is_author_of(handed)]
        if not same:
            known.append(handed)
            return "new"
        for other in same[1:]:  # This file shows that two were one.
            known.remove(other)
        news = [same[0].take(other) for other in (*same[1:], handed)]
        return "later" if any(news) else "again"

    def remove(self, lesson: str, pupil_id: str | None = None) -> None:
        """One pupil's work in a lesson, or everybody's."""
        left = [each for each in self.lessons.get(lesson, ()) if pupil_id not in (None, each.id)]
        self.lessons[lesson] = left
        if not left:
            del self.lessons[lesson]

    def names(self, lesson: str) -> dict[str, str]:
        """By id. Namesakes are numbered in the order in which they came."""
        handed = self.lessons.get(lesson, ())
        bearers, seen = Counter(each.name.casefold() for each in handed), Counter[str]()
        names = {}
        for each in handed:
            seen[name := each.name.casefold()] += 1
            names[each.id] = f"{each.name} ({seen[name]})" if bearers[name] > 1 else each.name
        return names

    def written(self) -> str:
        """Packed, since it shares the browser's storage with the learners' own work."""
        lessons = {
            lesson: [vars(each) | {"journal": [*map(vars, each.journal)]} for each in handed]
            for lesson, handed in self.lessons.items()
        }
        packed = b64encode(zlib.compress(json.dumps(lessons).encode())).decode()
        return json.dumps({"format": FORMAT, "lessons": packed})

    @staticmethod
    def read(text: str) -> Pile:
        pile = Pile()
        try:
            stored = json.loads(text)
            if stored["format"] != FORMAT:
                raise ValueError("another format")
            for lesson, handed in json.loads(zlib.decompress(b64decode(stored["lessons"]))).items():
                pile.lessons[lesson] = [
                    Handed(**each | {"journal": Journal(map(Event.read, each["journal"]))})
                    for each in handed
                ]
        except (*DAMAGE, zlib.error):
            raise BadRecord(
                _(
                    "The homework that this browser kept is damaged, or from a newer Pickle Pond. "
                    "Open the files again."
                )
            ) from None
        return pile


def shown_name(file_name: str) -> str:
    name = tidy(file_name) or "?"
    return name if len(name) <= LONGEST_FILE_NAME else name[:LONGEST_FILE_NAME] + "…"


def _handed(file_name: str, file: ProgressFile, events: Sequence[Event]) -> Handed:
    return Handed(
        names=[name] if (name := tidy(file.name)) else [],
        learners=[file.learner] if file.learner else [],
        files=[shown_name(file_name)],
        journal=Journal(event for event in events if event.kind != "shown"),
    )
