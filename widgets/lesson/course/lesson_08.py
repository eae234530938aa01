"""The record of lesson 8."""

from kit import FiveCucumbers
from kit.words import _
from widgets.games.cucumbers import tasks as cucumber_tasks
from widgets.lesson import topics
from widgets.lesson.record import JUDGE, Lesson, Step

LESSON = Lesson(
    notebook="08-is-it-fair",
    title=_("Is the game fair?"),
    ages="15–18",
    stage=JUDGE,
    game=FiveCucumbers(rounds=1),
    tasks=cucumber_tasks.testing,
    topics=[
        topics.CONFIDENCE_INTERVAL,
        topics.SAMPLE_SIZE,
        topics.HYPOTHESIS_TEST,
        topics.SIGNIFICANCE_LEVEL,
        topics.P_VALUE,
    ],
    goals=_(
        "Pupils read a 95% interval, relate its width to the sample's size, and test a "
        "claim by simulation."
    ),
    steps=[
        Step(
            8,
            _(
                "Parts 1 and 2: predict. Each pupil plays 100 rounds and hands in the line, "
                "or uses the worksheet."
            ),
        ),
        Step(
            7,
            _("Pool the results. Who could have told alone that the seat matters?"),
            shows="pool",
        ),
        Step(10, _("Part 3: what an interval means.")),
        Step(12, _("Part 4: could it be luck?")),
        Step(8, _("Part 5: fair is not the same as skilful.")),
        Step(5, _("The exit question.")),
    ],
    ask=[
        _("Your interval holds 25%. Have you shown that the seat is fair?"),
        _("Why must we choose the number of rounds before we look?"),
    ],
    wrong=[
        _(
            "“No evidence of a difference, so there is none.” Set that pupil's interval "
            "beside the pool's."
        ),
        _("“The p-value is the chance that it is fair.” Ask what the spinner assumed."),
    ],
    easier=_("Leave out part 4. Ask only whether the interval holds 25%."),
    harder=_("Exercises 5 and 7: many tests, and a study of real players."),
    codes="Common Core HSS-MD.B.6, HSS-IC.A.2",
    samples=_("Last tricks taken by the first leader"),
)
