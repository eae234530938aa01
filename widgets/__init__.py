"""All that people see of Pickle Pond: card tables, the pieces of lessons, and the front door."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from widgets import charts
    from widgets.door.widget import FrontDoor
    from widgets.lesson.challenge import Challenge
    from widgets.lesson.exhibits import Cards
    from widgets.lesson.experiment import Experiment
    from widgets.lesson.explain import Explain
    from widgets.lesson.pool import Pool
    from widgets.lesson.question import Question
    from widgets.lesson.workshop import Workshop
    from widgets.table.widget import Table
    from widgets.teacher.desk import TeacherDesk

__all__ = [
    "Cards",
    "Challenge",
    "Experiment",
    "Explain",
    "FrontDoor",
    "Pool",
    "Question",
    "Table",
    "TeacherDesk",
    "Workshop",
    "charts",
]

# Loaded on first use, so that the launcher and the scenes run without ipywidgets.
_HOMES = {
    "Challenge": "lesson.challenge",
    "FrontDoor": "door.widget",
    "Table": "table.widget",
    "Cards": "lesson.exhibits",
    "Experiment": "lesson.experiment",
    "Explain": "lesson.explain",
    "Pool": "lesson.pool",
    "TeacherDesk": "teacher.desk",
    "Question": "lesson.question",
    "Workshop": "lesson.workshop",
}


def __getattr__(name: str) -> object:
    if name == "charts":
        return import_module(f"{__name__}.charts")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
