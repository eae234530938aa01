"""The links and the paper that a teacher's choices lead to."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from kit.catalogue import GAMES
from kit.words import Phrase, Text, _
from widgets.core.address import PLAY_PAGE, POOL_PAGE, Address, page_address, table_parameters
from widgets.games.catalogue import PRESENTERS
from widgets.lesson.course import LESSONS, RULES_LESSONS
from widgets.lesson.record import Lesson, Step
from widgets.teacher.choices import Choices
from widgets.teacher.own_paper import own_paper
from widgets.teacher.paper import materials, worksheets
from widgets.teacher.paper.press import Press
from widgets.teacher.site import link_to

UNTRIED = _("The plans are model-written, and have not been tried in a classroom.")


@dataclass(frozen=True)
class Paper:
    label: Text
    make: Callable[[], str]


def page(choices: Choices, shows: str, **more: object) -> str:
    """The address of what a step `shows`, from the notebooks' folder."""
    lesson, lang = choices.lesson, choices.press.lang
    if choices.own:
        return page_address(choices.own.address, lang=lang, **more)
    if shows == "table":
        dealt = table_parameters(lesson.game) | {"deal": lesson.deal or choices.code, "lang": lang}
        return page_address(PLAY_PAGE, **dealt | more)
    if shows == "pool" and lesson.samples:
        more["about"] = lesson.samples.say(lang)
    shown = RULES_LESSONS[lesson.game.name] if shows == "rules" else lesson
    return page_address(POOL_PAGE if shows == "pool" else shown.path(lang), lang=lang, **more)


def pupils_link(choices: Choices, address: Address, shows: str, **more: object) -> str | None:
    wanted = page(choices, shows, **more)
    return link_to(wanted, choices.site) if choices.site else address.link(wanted)


def lesson_papers(choices: Choices, address: Address) -> dict[str, Paper]:
    lesson, press = choices.lesson, choices.press
    if choices.own:
        order = (choices.own, press, pupils_link(choices, address, "lesson"))
        labels = {"worksheets": _("Worksheets"), "key": _("Answer key")}
        return {name: Paper(labels[name], partial(own_paper, name, *order)) for name in labels}
    links = {code: pupils_link(choices, address, "table", deal=code) for code in choices.codes}
    about = (press, lesson.title, lesson.game, lesson.tasks)
    return {
        "plan": Paper(_("This plan"), partial(guide, press, [lesson])),
        "worksheets": Paper(_("Worksheets"), partial(worksheets.worksheets, *about, links)),
        "key": Paper(_("Answer key"), partial(worksheets.answer_key, *about, choices.codes)),
    }


def common_papers(press: Press) -> dict[str, Paper]:
    papers = {}
    for name, kind in GAMES.items():
        deck, rules = _("Cards: {game}", game=kind.title), _("Rules: {game}", game=kind.title)
        papers[f"cards-{name}"] = Paper(deck, partial(materials.deck, press, kind()))
        papers[f"rules-{name}"] = Paper(rules, partial(materials.rules_card, press, kind()))
    for game, kind in GAMES.items():
        for name, extra in PRESENTERS[game].box.extras.items():
            papers[name] = Paper(extra.title, partial(materials.extra, press, kind(), extra))
    return papers | {
        "tally-sheet": Paper(_("Tally sheet"), partial(materials.tally_sheet, press)),
        "guide": Paper(_("All the plans"), partial(guide, press, list(LESSONS.values()))),
    }


def guide(press: Press, plans: list[Lesson]) -> str:
    title = plans[0].name if len(plans) == 1 else _("All the plans")
    return press.document("plans.html", title, plans=plans, minutes=minutes, caveat=UNTRIED)


def minutes(step: Step) -> Phrase:
    return _("{n} min", n=step.minutes)
