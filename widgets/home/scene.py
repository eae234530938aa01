"""The front door: choose a game, then learn it or play it."""

from __future__ import annotations

from collections.abc import Sequence

from kit.words import _, sentences
from widgets.core.address import DEAL_PARAMETERS, TEACHER_PAGE, Address, href
from widgets.core.controls import act, button
from widgets.core.hosting import is_pupil
from widgets.core.pictures import art
from widgets.core.scenes import DoorGame, DoorScene
from widgets.games.catalogue import PRESENTERS
from widgets.games.kvakva import art as kvakva
from widgets.games.presenter import Box
from widgets.home.lessons import Lessons
from widgets.lesson.course import RULES_LESSONS
from widgets.lesson.own import OwnLesson
from widgets.lesson.progress.learners import WHO
from widgets.lesson.progress.stored import Stored
from widgets.table import buttons
from widgets.table.kept import Kept

WELCOME = _("Two small card games. Learn one in ten minutes, or jump straight in.")
MOST_OFFERED = 3
LEARNERS = "learners"
"""The panel that says who is learning."""


def door(
    lang: str, address: Address, shelf: Sequence[Kept], stored: Stored, own: Sequence[OwnLesson]
) -> DoorScene:
    query = address.query(**dict.fromkeys(DEAL_PARAMETERS))
    lessons = Lessons(lang, query, stored, own)
    learner = buttons.opens(LEARNERS, stored.name or WHO, "person")
    teachers = button(_("For teachers"), None, "log", href=href(TEACHER_PAGE) + query)
    return {
        "door": {
            "art": art(kvakva.frog),
            "title": "Pickle Pond",
            "welcome": WELCOME,
            "games": [_game(presenter.box, lessons) for presenter in PRESENTERS.values()],
            "courseLabel": _("The chance inside the games"),
            "course": lessons.course(),
            "own": lessons.teachers(),
            "shelf": buttons.for_games(shelf[:MOST_OFFERED]),
            "shelfLabel": _("Unfinished games"),
            "languages": buttons.for_languages(lang),
            "learner": learner | {"worded": bool(stored.name)},
            "goOn": lessons.go_on(),
            "buttons": [buttons.OPEN] if is_pupil() else [teachers, buttons.OPEN],
            "credit": sentences(
                _("An unofficial teaching kit with its own art."),
                *(presenter.box.credit for presenter in PRESENTERS.values()),
            ),
        }
    }


def _game(box: Box, lessons: Lessons) -> DoorGame:
    name, lesson = box.kind.name, RULES_LESSONS.get(box.kind.name)
    rules = [href(lesson.path(lessons.lang)) + lessons.query] if lesson else []
    reach = lessons.reach(lesson.notebook) if lesson else None
    return {
        "name": name,
        "theme": box.theme,
        "art": box.emblem,
        "title": box.kind.title,
        "blurb": box.blurb,
        "reach": reach and reach | {"text": _("The rules. {so_far}", so_far=reach["text"])},
        "about": _("From age {age} · 2 to 8 players", age=box.age),
        "buttons": [
            button(_("Play"), act("start", game=name), "play", primary=True),
            *(button(_("Learn the rules"), None, "hint", href=link) for link in rules),
            button(_("Set up a game"), act("panel", name="new", form={"game": name}), "new"),
        ],
    }
