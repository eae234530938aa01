"""The record of lesson 10."""

from kit import KvaKva
from kit.words import _
from widgets.games.kvakva import tasks as kvakva_tasks
from widgets.lesson import devices, topics
from widgets.lesson.record import MAKE, Lesson, Step

LESSON = Lesson(
    notebook="10-change-the-rules",
    title=_("What makes a good game?"),
    ages="12+",
    stage=MAKE,
    game=KvaKva(),
    tasks=kvakva_tasks.designing,
    topics=[
        topics.SIMULATION,
        topics.MEAN,
        topics.EXPECTED_VALUE,
        topics.RELATIVE_FREQUENCY,
        topics.INDEPENDENT,
    ],
    goals=_("Pupils change one rule, predict its effect, and measure a game's length and luck."),
    steps=[
        Step(
            9,
            _("Steps 1 to 6: predict and measure the length of a game."),
            live=devices.PREDICT_AND_POOL,
        ),
        Step(7, _("Steps 7 to 11: a way to measure luck.")),
        Step(
            12,
            _(
                "Steps 12 and 13: groups choose whom their game is for, and try rules in the "
                "workshop."
            ),
        ),
        Step(8, _("Groups swap games, and play them."), shows=None),
        Step(
            4,
            _("Each group gives one number, and one thing that the bots could not tell."),
            shows=None,
        ),
        Step(5, _("Steps 21 and 22: the formula, and the exit question."), live=devices.EXIT),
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
