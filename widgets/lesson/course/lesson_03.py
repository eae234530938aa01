"""The record of lesson 3."""

from kit import KvaKva
from kit.words import _
from widgets.games.kvakva import tasks as kvakva_tasks
from widgets.games.kvakva.box import PLUS_CARDS
from widgets.lesson import topics
from widgets.lesson.record import MEET, Lesson, Step

LESSON = Lesson(
    notebook="03-make-nine",
    title=_("Which card do I need, and will it come?"),
    ages="7–10",
    stage=MEET,
    game=KvaKva(players=2, deck=PLUS_CARDS),
    tasks=kvakva_tasks.making_nine,
    topics=[topics.CERTAIN_AND_IMPOSSIBLE, topics.BAR_CHART],
    goals=_(
        "Pupils find a missing number, use the words certain, possible and impossible, and "
        "read a bar graph."
    ),
    steps=[
        Step(
            5,
            _("The frog hops along the number line. The class counts the hops to nine."),
            shows="table",
            live=_("Pupils join first. Then “Pause all”, so that they watch the frog."),
        ),
        Step(
            7,
            _("Steps 1 to 4: everybody holds up the missing paper card."),
            live=_(
                "Resume, and hold all within steps 1 to 4. Each taps the card; you see who "
                "counted the starting pad."
            ),
        ),
        Step(
            13,
            _("Pairs play with paper cards and a number line. Use the plus cards only."),
            shows=None,
            live=_("“Pause all” while the paper cards are out."),
        ),
        Step(7, _("Add the zeros and the minus cards."), shows=None),
        Step(
            8,
            _(
                "Steps 5 to 12: vote on certain, possible or impossible. Guess, draw 20 times and "
                "read the graph."
            ),
            live=_(
                "Use “Class vote” for the three words. Resume, hold all within steps 9 to 12, "
                "and project step 11: everybody's draws make one graph."
            ),
        ),
        Step(
            5,
            _("The worksheet is the exit slip."),
            shows=None,
            live=_("Or hold all at step 24, and the answers are marked as they come."),
        ),
    ],
    ask=[
        _("How did you know which card was missing?"),
        _("What could we change to make a 4 certain? To make it impossible?"),
    ],
    wrong=[
        _(
            "The card is one too big, because the child counted the starting pad. Count the "
            "hops, with a finger."
        ),
        _(
            "“Certain”, for something that is only likely. Hold up the odd card, and ask if "
            "it could come."
        ),
    ],
    easier=_("Start the frog on 5 or more, so that there are few hops to count."),
    harder=_("Steps 13 to 24. Or find all the pairs of cards that take the frog from 3 to 9."),
    codes="Common Core 1.OA.D.8, 2.MD.D.10, 7.SP.C.5",
)
