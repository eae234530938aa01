"""The record of lesson 2."""

from kit import KvaKva
from kit.words import _
from widgets.games.kvakva import tasks as kvakva_tasks
from widgets.games.kvakva.box import BOX as KVAKVA
from widgets.lesson import devices
from widgets.lesson.record import Lesson, Step

LESSON = Lesson(
    notebook="02-kva-kva",
    title=KvaKva.title,
    ages=f"{KVAKVA.age}+",
    game=KvaKva(),
    tasks=kvakva_tasks.adding,
    goals=_("Pupils add and subtract small numbers, keep a running sum, and say it aloud."),
    steps=[
        Step(8, _("Steps 1 to 6, together. The class counts the frog's hops aloud.")),
        Step(
            12,
            _(
                "Pairs play with the plus cards only. They move a counter along the paper "
                "number line."
            ),
            shows=None,
        ),
        Step(
            8,
            _("Steps 8 to 16: the minus cards, the zero, twin cards and the Queen."),
            live=devices.STUCK,
        ),
        Step(12, _("Play with the whole deck."), shows=None, live=devices.SEAT),
        Step(5, _("The worksheet."), shows=None),
    ],
    ask=[
        _("Where is the frog now? How far is it to nine?"),
        _("Which pad is a safe place to leave the frog?"),
    ],
    wrong=[
        _(
            "The sum is one too small, because the child counted the starting pad. Count "
            "the hops, with a finger."
        ),
        _(
            "“A 0 changes nothing.” In sums that is right, so praise it. In this game the 0 "
            "sends the frog home."
        ),
    ],
    easier=_(
        "Keep to the plus cards: a table's “New game” can leave out the others. Turn on the dots."
    ),
    harder=_(
        "Turn on “Say the sum yourself” in a table's menu. Make 12 in place of 9, or score each "
        "card's number."
    ),
    codes="Common Core 1.OA.C.6, 7.NS.A.1",
)
