"""The record of lesson 9."""

from kit import FiveCucumbers
from kit.words import _
from widgets.games.cucumbers import tasks as cucumber_tasks
from widgets.lesson import topics
from widgets.lesson.record import MAKE, Lesson, Step

LESSON = Lesson(
    notebook="09-write-a-bot",
    title=_("Can your own bot beat ours?"),
    ages="14+",
    stage=MAKE,
    game=FiveCucumbers(rounds=1),
    tasks=cucumber_tasks.botting,
    topics=[
        topics.SIMULATION,
        topics.EXPECTED_VALUE,
        _("Standard error"),
        topics.DIFFERENCE_OF_MEANS,
        _("Paired comparison"),
        topics.CONFIDENCE_INTERVAL,
    ],
    goals=_(
        "Pupils write a strategy as a Python function, and compare it fairly. To change the "
        "code, they need JupyterLab or the kit's website."
    ),
    steps=[
        Step(12, _("Steps 1 to 5: what a bot sees, and a first bot.")),
        Step(12, _("Steps 6 to 10: why both bots get the same deals.")),
        Step(21, _("Steps 11 to 15: pairs mend one bot, and tune their own."), shows=None),
        Step(5, _("Step 16: announce a new seed, and everybody measures once."), shows=None),
        Step(10, _("Steps 24 and 25: the formula, and the exit question.")),
    ],
    ask=[
        _("Can you say your strategy so exactly that I could play it?"),
        _("Why was your score in the final worse than in practice?"),
    ],
    wrong=[
        _(
            "Returning a card that may not be played. Read the message together, and choose "
            "from the legal moves."
        ),
        _("Trusting a small gain. Ask whether the interval holds 0."),
    ],
    easier=_("Start with the worksheet. Leave out step 7, and use the slider in step 15."),
    harder=_("Use the unseen cards, or write a bot for Kva-Kva."),
    codes="Common Core HSS-MD.B.7, HSS-IC.B.5",
)
