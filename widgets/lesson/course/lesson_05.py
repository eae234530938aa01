"""The record of lesson 5."""

from kit import FiveCucumbers
from kit.words import _
from widgets.games.cucumbers import tasks as cucumber_tasks
from widgets.lesson import devices, topics
from widgets.lesson.record import COUNT, Lesson, Step

LESSON = Lesson(
    notebook="05-counting-hands",
    title=_("Why is it not 7 × 4/60?"),
    ages="13–16",
    stage=COUNT,
    game=FiveCucumbers(rounds=1),
    tasks=cucumber_tasks.pairing,
    topics=[
        topics.PROBABILITY,
        topics.SAMPLE_SPACE,
        topics.EVENT,
        topics.COMPLEMENT,
        topics.TREE,
        topics.VENN,
        topics.PRODUCT_RULE,
        topics.SUM_RULE,
        topics.COMBINATIONS,
    ],
    goals=_(
        "Pupils use a tree, the complement and combinations, and know when chances may be added."
    ),
    steps=[
        Step(
            10,
            _("Steps 1 to 5: hear Duck's argument, predict, and deal until it fails."),
            live=devices.PREDICT_AND_POOL,
        ),
        Step(7, _("Steps 6 and 7: pupils lay out all the pairs of six paper cards.")),
        Step(9, _("Steps 8 to 10: the same draw in a grid, a Venn diagram and a tree.")),
        Step(8, _("Steps 11 and 12: count the real deck.")),
        Step(9, _("The worksheet, or the exercises."), shows=None, live=devices.STUCK),
        Step(
            7,
            _("Steps 23 to 25: the formulas, a problem with no cards, and the exit question."),
            live=devices.EXIT,
        ),
    ],
    ask=[
        _("What would Duck's rule say about sixteen cards?"),
        _("Why is the opposite easier to count?"),
    ],
    wrong=[
        _("Adding the chances. Ask which hand was counted twice."),
        _("Using the same fraction for both cards. Take the first card away, and count again."),
    ],
    easier=_("Stay with the six cards, and list every pair."),
    harder=_("Steps 13 to 15, then exercises 5 and 6."),
    codes="Common Core 7.SP.C.8, HSS-CP.B.7–9; GCSE P6–P8",
)
