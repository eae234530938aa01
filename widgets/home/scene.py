"""The front door: choose a game, then learn it or play it."""

from __future__ import annotations

from collections.abc import Sequence

from kit.words import Phrase, _, sentences
from widgets.core.address import DEAL_PARAMETERS, TEACHER_PAGE, Address
from widgets.core.controls import Button, act, button
from widgets.core.notebooks import NOTEBOOKS
from widgets.core.pictures import art, icon
from widgets.core.scenes import DoorGame, DoorLesson, DoorLessons, DoorReach, DoorScene
from widgets.games.catalogue import PRESENTERS
from widgets.games.kvakva import art as kvakva
from widgets.games.presenter import Box
from widgets.lesson.course import LESSONS, RULES_LESSONS
from widgets.lesson.progress.learners import WHO
from widgets.lesson.progress.reach import Reach
from widgets.lesson.progress.stored import Stored
from widgets.table import buttons
from widgets.table.kept import Kept

MOST_OFFERED = 3
LEARNERS = "learners"
"""The panel that says who is learning."""


def door(lang: str, address: Address, shelf: Sequence[Kept], stored: Stored) -> DoorScene:
    query = address.query(**dict.fromkeys(DEAL_PARAMETERS))
    return {
        "door": {
            "art": art(kvakva.frog),
            "title": "Pickle Pond",
            "welcome": _("Two small card games. Learn one in ten minutes, or jump straight in."),
            "games": [
                _game(presenter.box, lang, query, stored) for presenter in PRESENTERS.values()
            ],
            "courseLabel": _("The chance inside the games"),
            "course": _course(lang, query, stored),
            "shelf": buttons.for_games(shelf[:MOST_OFFERED]),
            "shelfLabel": _("Unfinished games"),
            "languages": buttons.for_languages(lang),
            "learner": buttons.opens(LEARNERS, stored.name or WHO, "person"),
            "goOn": _go_on(lang, query, stored),
            "buttons": [
                button(_("For teachers"), None, "log", href=TEACHER_PAGE + query),
                buttons.OPEN,
            ],
            "credit": sentences(
                _("An unofficial teaching kit with its own art."),
                *(presenter.box.credit for presenter in PRESENTERS.values()),
            ),
        }
    }


def _game(box: Box, lang: str, query: str, stored: Stored) -> DoorGame:
    name, lesson = box.kind.name, RULES_LESSONS.get(box.kind.name)
    rules = [lesson.path(lang) + query] if lesson else []
    return {
        "name": name,
        "theme": box.theme,
        "art": box.emblem,
        "title": box.kind.title,
        "blurb": box.blurb,
        "reach": _reach(Reach.of(stored, lesson.notebook)) if lesson else None,
        "about": _("From age {age} · 2 to 8 players", age=box.age),
        "buttons": [
            button(_("Play"), act("start", game=name), "play", primary=True),
            *(button(_("Learn the rules"), None, "hint", href=link) for link in rules),
            button(_("Set up a game"), act("panel", name="new", form={"game": name}), "new"),
        ],
    }


def _go_on(lang: str, query: str, stored: Stored) -> Button | None:
    """The unfinished lesson that was worked at last. Its page knows the step."""
    begun = [(Reach.of(stored, name), lesson) for name, lesson in LESSONS.items()]
    unfinished = [each for each in begun if each[0].done and not each[0].finished]
    if not unfinished:
        return None
    lesson = max(unfinished, key=lambda each: each[0].at)[1]
    label = _("Continue: {lesson}", lesson=lesson.title)
    return button(label, None, "next", href=lesson.path(lang) + query, primary=True)


def _reach(reach: Reach) -> DoorReach | None:
    done, steps, stars = reach.steps_done, len(reach.done), reach.all_stars
    if not steps:
        return None
    so_far = _("Steps done: {done} of {steps}", done=done, steps=steps)
    return {
        "done": done,
        "steps": steps,
        "text": _("Finished") if reach.finished else so_far,
        "stars": _("Stars: {n}", n=sum(stars)) if any(stars) else None,
        "star": icon("star"),
    }


def _course(lang: str, query: str, stored: Stored) -> list[DoorLessons]:
    stages: dict[Phrase, list[DoorLesson]] = {}
    for each in LESSONS.values():
        if each.stage and (NOTEBOOKS / each.path(lang)).is_file():
            foreign = _("Age {ages}, in English", ages=each.ages)
            about = _("Age {ages}", ages=each.ages) if each.speaks(lang) else foreign
            href = each.path(lang) + query
            link = DoorLesson(
                number=str(each.number),
                title=each.title,
                about=about,
                href=href,
                reach=_reach(Reach.of(stored, each.notebook)),
            )
            stages.setdefault(each.stage, []).append(link)
    return [{"title": title, "lessons": lessons} for title, lessons in stages.items()]
