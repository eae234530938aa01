"""A record for each lesson. The plans are model-written, and have not been tried in a classroom.

Each module here has one `LESSON`, and their names give the order of the course.
"""

from importlib import import_module
from pkgutil import iter_modules

from kit.words import Phrase
from widgets.lesson.record import Lesson

_COURSE: list[Lesson] = [
    import_module(f"{__name__}.{name}").LESSON
    for name in sorted(module.name for module in iter_modules(__path__))
]
LESSONS = {lesson.notebook: lesson for lesson in _COURSE}
RULES_LESSONS = {lesson.game.name: lesson for lesson in _COURSE if not lesson.stage}
"""By the name of the game that each teaches."""


def by_topic() -> dict[Phrase, list[Lesson]]:
    index: dict[Phrase, list[Lesson]] = {}
    for lesson in _COURSE:
        for topic in lesson.topics:
            index.setdefault(topic, []).append(lesson)
    return index
