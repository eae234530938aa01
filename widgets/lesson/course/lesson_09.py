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
    topics=[topics.SIMULATION, topics.DIFFERENCE_OF_MEANS, topics.CONFIDENCE_INTERVAL],
    goals=_(
        "Pupils write a strategy as a Python function, and compare it fairly. Each computer "
        "needs JupyterLab."
    ),
    steps=[
        Step(8, _("The worksheet: pupils think as a bot does."), shows=None),
        Step(10, _("Parts 1 and 2: what a bot sees, and a first bot.")),
        Step(10, _("Part 3: why both bots get the same deals.")),
        Step(24, _("Part 4: pairs write and tune a bot in JupyterLab."), shows=None),
        Step(8, _("The final: announce a new seed, and everybody measures once."), shows=None),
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
    easier=_("Change only the number in the given bot."),
    harder=_("Use the unseen cards, or write a bot for Kva-Kva."),
    codes="Common Core HSS-MD.B.7, HSS-IC.B.5",
)
