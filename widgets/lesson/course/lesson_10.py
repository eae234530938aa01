"""The record of lesson 10."""

from kit import KvaKva
from kit.words import _
from widgets.games.kvakva import tasks as kvakva_tasks
from widgets.lesson import topics
from widgets.lesson.record import MAKE, Lesson, Step

LESSON = Lesson(
    notebook="10-change-the-rules",
    title=_("What makes a good game?"),
    ages="12+",
    stage=MAKE,
    game=KvaKva(),
    tasks=kvakva_tasks.designing,
    topics=[topics.SIMULATION, topics.MEAN],
    goals=_("Pupils change one rule, predict its effect, and measure a game's length and luck."),
    steps=[
        Step(8, _("Part 1: predict and measure the length of a game.")),
        Step(7, _("Part 2: a way to measure luck.")),
        Step(
            15,
            _("Part 3: groups choose whom their game is for, and try rules in the workshop."),
        ),
        Step(10, _("Groups swap games, and play them."), shows=None),
        Step(
            5,
            _("Each group gives one number, and one thing that the bots could not tell."),
            shows=None,
        ),
    ],
    ask=[
        _("Whom is your game for? How much luck do they want?"),
        _("What did you expect, and what surprised you?"),
    ],
    wrong=[
        _("Changing three rules at once. Ask which one did it."),
        _("“Less luck is always better.” Ask who would play against a parent who never loses."),
    ],
    easier=_("Change only the number of cards in a hand. Start with the worksheet."),
    harder=_("Design a deck in which the better player wins as often as possible."),
    codes="Common Core 7.SP.C.7",
)
