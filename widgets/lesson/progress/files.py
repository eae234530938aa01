"""A learner's progress in every lesson, as a file."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from kit.errors import BadRecord
from kit.words import _
from widgets.core.forms import clean
from widgets.core.journal import DAMAGE, FORMAT, LONGEST_ID, Event
from widgets.lesson.progress.stored import LONGEST_NAME

MARK = "picklepond-progress"
MOST_BYTES = 6_000_000
"""A little more than a browser stores."""
FAR_FUTURE = 10**13
DAMAGED = _("It has been damaged or cut short. Save it again where it was made.")


@dataclass(frozen=True)
class ProgressFile:
    name: str
    lessons: Mapping[str, Sequence[Event]]
    damaged: int = 0
    """How many of its events could not be read."""
    learner: str = ""
    """Drawn by lot once for each learner, so that a teacher can tell namesakes apart."""

    @property
    def file_name(self) -> str:
        return "-".join([MARK, *re.findall(r"\w+", self.name)]) + ".json"

    def written(self) -> str:
        """Plain ASCII, which no editor's encoding can harm, with an event on each line."""
        lessons = ",\n".join(
            json.dumps(lesson) + ": [\n" + ",\n".join(event.written() for event in events) + "\n]"
            for lesson, events in self.lessons.items()
        )
        about = f'"kind": "{MARK}", "format": {FORMAT}, "name": {json.dumps(self.name)}'
        about += f', "learner": {json.dumps(self.learner)}' if self.learner else ""
        return f'{{{about}, "lessons": {{\n{lessons}\n}}}}\n'


def too_big() -> BadRecord:
    return BadRecord(_("It is over {most} MB, too big to be progress.", most=MOST_BYTES // 10**6))


def read_progress(contents: bytes) -> ProgressFile:
    if len(contents) > MOST_BYTES:
        raise too_big()
    damaged = BadRecord(DAMAGED)
    foreign = BadRecord(_("It is not a file of progress from Pickle Pond."))
    try:
        fields = json.loads(contents)
    except DAMAGE:
        raise (damaged if MARK.encode() in contents else foreign) from None
    if not isinstance(fields, dict) or fields.get("kind") != MARK:
        raise foreign
    match fields:
        case {"format": int(number)} if number > FORMAT:
            raise BadRecord(_("It was saved by a newer Pickle Pond. Update this one to open it."))
        case {"format": 1, "name": str(name), "lessons": dict(lessons)} if _are_lessons(lessons):
            read = {lesson: _sound(events) for lesson, events in lessons.items()}
            lost = sum(map(len, lessons.values())) - sum(map(len, read.values()))
            kept = {lesson: events for lesson, events in read.items() if events}
            learner = fields["learner"] if isinstance(fields.get("learner"), str) else ""
            name = " ".join(clean(name).split())[:LONGEST_NAME]
            return ProgressFile(name, kept, lost, learner[:LONGEST_ID])
    raise damaged


def _are_lessons(lessons: dict[str, object]) -> bool:
    return all(
        len(name) <= LONGEST_ID and name == clean(name) and isinstance(events, list)
        for name, events in lessons.items()
    )


def _sound(listed: list[object]) -> list[Event]:
    events = []
    for fields in listed:
        with suppress(*DAMAGE):
            if (event := Event.read(fields)).at < FAR_FUTURE and event.written():
                events.append(event)
    return events
