"""All that people see of Pickle Pond: card tables, the pieces of lessons, and the front door."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from widgets import charts
    from widgets.home.widget import FrontDoor
    from widgets.lesson.pieces.challenge import Challenge
    from widgets.lesson.pieces.exhibits import Cards
    from widgets.lesson.pieces.experiment import Experiment
    from widgets.lesson.pieces.explain import Explain
    from widgets.lesson.pieces.explore import Explore
    from widgets.lesson.pieces.question import Question
    from widgets.lesson.pieces.sketch import Sketch
    from widgets.lesson.pieces.workshop import Workshop
    from widgets.lesson.pool.pool import Pool
    from widgets.table.widget import Table
    from widgets.teacher.desk import TeacherDesk
    from widgets.teacher.marks.homework import Homework

__all__ = [
    "Cards",
    "Challenge",
    "Experiment",
    "Explain",
    "Explore",
    "FrontDoor",
    "Homework",
    "Pool",
    "Question",
    "Sketch",
    "Table",
    "TeacherDesk",
    "Workshop",
    "charts",
]

# Loaded on first use, so that the launcher and the scenes run without ipywidgets.
_HOMES = {
    "Challenge": "lesson.pieces.challenge",
    "FrontDoor": "home.widget",
    "Table": "table.widget",
    "Cards": "lesson.pieces.exhibits",
    "Experiment": "lesson.pieces.experiment",
    "Explain": "lesson.pieces.explain",
    "Explore": "lesson.pieces.explore",
    "Homework": "teacher.marks.homework",
    "Pool": "lesson.pool.pool",
    "TeacherDesk": "teacher.desk",
    "Question": "lesson.pieces.question",
    "Sketch": "lesson.pieces.sketch",
    "Workshop": "lesson.pieces.workshop",
}


def __getattr__(name: str) -> object:
    if name == "charts":
        return import_module(f"{__name__}.charts")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
