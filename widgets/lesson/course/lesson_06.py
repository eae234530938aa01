"""The record of lesson 6."""

from kit import FiveCucumbers
from kit.words import _
from widgets.games.cucumbers import tasks as cucumber_tasks
from widgets.lesson import devices, topics
from widgets.lesson.record import COUNT, Lesson, Step

LESSON = Lesson(
    notebook="06-what-a-discard-tells",
    title=_("They threw a 6: what do they hold?"),
    ages="15–18",
    stage=COUNT,
    game=FiveCucumbers(players=2, rounds=1),
    tasks=cucumber_tasks.conditioning,
    topics=[
        topics.CONDITIONAL,
        topics.SAMPLE_SPACE,
        topics.VENN,
        topics.TWO_WAY_TABLE,
        topics.BAYES,
        topics.TOTAL_PROBABILITY,
        topics.INDEPENDENT,
    ],
    goals=_(
        "Pupils find conditional chances from a two-way table, and tell P(A | B) from P(B | A)."
    ),
    steps=[
        Step(
            5,
            _("Play two tricks with open hands. Who had to throw which card?"),
            shows="table",
            live=devices.VOTE,
        ),
        Step(
            6,
            _("Steps 1 to 3: predict, then keep only the deals that fit."),
            live=devices.PREDICT_AND_POOL,
        ),
        Step(14, _("Steps 4 to 8: the small deck, the Venn diagram, the table and Bayes' rule.")),
        Step(8, _("Steps 9 to 13: another habit, and the missing 1s.")),
        Step(9, _("The worksheet, or the exercises."), shows=None, live=devices.STUCK),
        Step(
            8,
            _("Steps 21 to 24: the formulas, a medical test, and the exit question."),
            live=devices.EXIT,
        ),
    ],
    ask=[
        _("Which hands has the 6 ruled out?"),
        _("What do you assume about how Duck plays?"),
    ],
    wrong=[
        _("Dividing by everything. Cover the rows that do not fit with a sheet of paper."),
        _("Turning the condition round. Have the pupil say “out of those that…” before dividing."),
    ],
    easier=_("Use the small deck, and exercises 1 and 2."),
    harder=_("Exercises 4 to 6."),
    codes="Common Core HSS-CP.A.2–5, B.6; GCSE P9",
)
