"""The record of lesson 8."""

from kit import FiveCucumbers
from kit.words import _
from widgets.games.cucumbers import tasks as cucumber_tasks
from widgets.lesson import devices, topics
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
        _("Standard error"),
        topics.SAMPLE_SIZE,
        topics.HYPOTHESIS_TEST,
        _("Null hypothesis"),
        topics.SIGNIFICANCE_LEVEL,
    ],
    goals=_(
        "Pupils work out a confidence interval, relate its width to the sample's size, and test "
        "a null hypothesis by simulation."
    ),
    steps=[
        Step(
            10,
            _(
                "Steps 1 to 3: predict. Each pupil runs 100 rounds and hands in the line, "
                "or uses the worksheet."
            ),
            live=_("Hold all within them. Nobody needs to hand in a line."),
        ),
        Step(
            5,
            _("Pool the results. Who could have told alone that the seat matters?"),
            shows="pool",
            live=_("Project step 3: it has pooled by itself. Then let them go."),
        ),
        Step(
            14,
            _("Steps 4 to 8: pairs work out a standard error and a confidence interval."),
            live=devices.STUCK,
        ),
        Step(10, _("Steps 9 to 12: test the null hypothesis at the 5% significance level.")),
        Step(6, _("Steps 13 to 16: the other seats, and the Queen.")),
        Step(5, _("Steps 24 and 25: a poll, and the exit question."), live=devices.EXIT),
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
        _("“The true share moves about.” Show step 6: the line stays, and the nets move."),
    ],
    easier=_("Leave out steps 8 to 12. Ask only whether the interval holds 25%."),
    harder=_("Exercises 5 and 7: many tests, and a study of real players."),
    codes="Common Core HSS-MD.B.6, HSS-IC.A.2",
    samples=_("Last tricks taken by the first leader"),
)
