"""The record of lesson 4."""

from kit import FiveCucumbers
from kit.words import _
from widgets.games.cucumbers import tasks as cucumber_tasks
from widgets.lesson import devices, topics
from widgets.lesson.record import MEET, Lesson, Step

LESSON = Lesson(
    notebook="04-am-i-due-a-15",
    title=_("Three hands without a 15: is one due?"),
    ages="11–14",
    stage=MEET,
    game=FiveCucumbers(rounds=10),
    tasks=cucumber_tasks.tallying,
    topics=[
        topics.PROBABILITY,
        topics.EVENT,
        topics.RELATIVE_FREQUENCY,
        topics.LARGE_NUMBERS,
        topics.COMPLEMENT,
        topics.TREE,
        topics.INDEPENDENT,
    ],
    goals=_(
        "Pupils see that small samples vary and large ones settle, and that a fresh shuffle "
        "has no memory."
    ),
    steps=[
        Step(
            8,
            _("Play a few guided tricks, so that everybody knows what a 15 is good for."),
            shows="rules",
            live=_("Pupils join meanwhile. Then “Pause all”."),
        ),
        Step(
            4,
            _("Steps 1 to 3: everybody writes down both predictions. Lock in the class's own."),
            live=_(
                "Resume, and hold all within steps 1 to 3. Project “Their answers”, but not "
                "yet the right one."
            ),
        ),
        Step(
            10,
            _(
                "Each pair tallies ten different deals: from its own worksheet, with paper "
                "cards, or in step 4."
            ),
            shows=None,
            live=_("Hold all at step 4, and project it. Each device is a dot."),
        ),
        Step(
            4,
            _("Type each pair's count into the pool. Look at the spread."),
            shows="pool",
            live=_("The dots are there already. “Add paper tallies” for the other pairs."),
        ),
        Step(
            3,
            _("Step 7: deal 10,000, and compare it with the pool."),
            live=_("Hold all there. Project it, and then step 3 with “The right answer”."),
        ),
        Step(
            8,
            _("Steps 8 to 10: the tree for two cards out of six."),
            live=_("Hold all within them. Project step 9 to discuss the wrong answers."),
        ),
        Step(
            5,
            _("Steps 11 to 13: what follows a drought?"),
            live=_(
                "Let them go, and send all to step 11. Project its pool, and then step 2 again."
            ),
        ),
        Step(3, _("Step 26: the exit question."), live=devices.EXIT),
    ],
    ask=[
        _("Two pairs got very different counts. Did one of them make a mistake?"),
        _("How could the deck know what you were dealt last time?"),
    ],
    wrong=[
        _(
            "“One is due.” Shuffle in front of the class, and ask which card remembers. "
            "Then show steps 11 and 12."
        ),
        _("“It is 50%: a 15 or none.” Ask if the same goes for being dealt all four 15s."),
    ],
    easier=_(
        "Answer steps 8 and 9 yourself, at the front. "
        "Spend the time on the pool and the 10,000 deals."
    ),
    harder=_("Steps 14 to 16: the frog's deck does remember. What is the difference?"),
    codes="Common Core 7.SP.C.6–7; GCSE P1–P3, P5",
    samples=_("Hands with a 15"),
)
