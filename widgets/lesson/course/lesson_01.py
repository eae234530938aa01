"""The record of lesson 1."""

from kit import FiveCucumbers
from kit.words import _
from widgets.games.cucumbers import tasks as cucumber_tasks
from widgets.games.cucumbers.box import BOX as CUCUMBERS
from widgets.lesson import devices
from widgets.lesson.record import Lesson, Step

LESSON = Lesson(
    notebook="01-five-cucumbers",
    title=FiveCucumbers.title,
    ages=f"{CUCUMBERS.age}+",
    game=FiveCucumbers(),
    tasks=cucumber_tasks.following,
    goals=_("Pupils know which cards they may play, and why the last trick is the one to avoid."),
    steps=[
        Step(
            10,
            _("Steps 1 to 7, together. Pupils point at a card before you play it."),
        ),
        Step(
            10, _("Steps 8 to 16, in pairs. With one screen, go on together."), live=devices.STUCK
        ),
        Step(
            5,
            _("Play a round with open hands. The class votes on each card."),
            shows="table",
            live=devices.VOTE,
        ),
        Step(
            15,
            _("Fours play with paper cards, tokens and a rules card."),
            shows=None,
            live=devices.SEAT,
        ),
        Step(5, _("The worksheet."), shows=None),
    ],
    ask=[
        _("Which card would you like to hold in the last trick? How can you keep it?"),
        _("When is it good to take a trick?"),
    ],
    wrong=[
        _(
            "“I can throw any low card.” Only the lowest. Lay the hand out in order, and "
            "point to its end."
        ),
        _(
            "“Taking a trick is bad.” Only the last one costs. Ask what the first six "
            "tricks gave anybody."
        ),
    ],
    easier=_("Deal four cards each, with open hands."),
    harder=_("Before each card, say which hands could still beat it."),
)
