"""The probability course, as the front door maps it."""

from __future__ import annotations

from kit.words import _
from widgets.core.notebooks import NOTEBOOKS
from widgets.core.screen import Data

STAGES = {
    _("Meet chance"): [
        ("03-make-nine", "7–10", _("Which card do I need, and will it come?")),
        ("04-am-i-due-a-15", "11–14", _("Three hands without a 15: is one due?")),
    ],
    _("Count it"): [
        ("05-counting-hands", "13–16", _("Why is it not 7 × 4/60?")),
        ("06-what-a-discard-tells", "15–18", _("They threw a 6: what do they hold?")),
    ],
    _("Judge it"): [
        ("07-bad-move-or-bad-luck", "15–18", _("Bad move, or bad luck?")),
        ("08-is-it-fair", "15–18", _("Is the game fair?")),
    ],
    _("Make your own"): [
        ("09-write-a-bot", "14+", _("Can your own bot beat ours?")),
        ("10-change-the-rules", "12+", _("What makes a good game?")),
    ],
}
LESSONS: dict[str, Data] = {
    name: {"ages": ages, "title": title} for stage in STAGES.values() for name, ages, title in stage
}


def lesson_path(name: str, lang: str) -> str:
    """The lesson in this language if it has been translated, and otherwise in English."""
    return f"{lang}/{name}" if (NOTEBOOKS / lang / name).is_file() else name


def course(lang: str, query: str) -> list[Data]:
    stages = []
    for title, listed in STAGES.items():
        lessons = []
        for name, ages, question in listed:
            path = lesson_path(f"{name}.ipynb", lang)
            foreign = lang != "en" and "/" not in path
            about = (
                _("Age {ages}, in English", ages=ages) if foreign else _("Age {ages}", ages=ages)
            )
            link = {"number": str(int(name[:2])), "title": question, "about": about}
            if (NOTEBOOKS / path).is_file():
                lessons.append(link | {"href": path + query})
        if lessons:
            stages.append({"title": title, "lessons": lessons})
    return stages
