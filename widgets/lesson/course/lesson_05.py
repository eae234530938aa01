"""The record of lesson 5."""

from kit import FiveCucumbers
from kit.words import _
from widgets.games.cucumbers import tasks as cucumber_tasks
from widgets.lesson import topics
from widgets.lesson.record import COUNT, Lesson, Step

LESSON = Lesson(
    notebook="05-counting-hands",
    title=_("Why is it not 7 × 4/60?"),
    ages="13–16",
    stage=COUNT,
    game=FiveCucumbers(rounds=1),
    tasks=cucumber_tasks.pairing,
    topics=[
        topics.SAMPLE_SPACE,
        topics.EVENT,
        topics.COMPLEMENT,
        topics.TREE,
        topics.PRODUCT_RULE,
        topics.SUM_RULE,
        topics.COMBINATIONS,
    ],
    goals=_(
        "Pupils use a tree, the complement and combinations, and know when chances may be added."
    ),
    steps=[
        Step(5, _("Part 1: hear Duck's argument, and lock in both predictions.")),
        Step(7, _("Part 2: deal fifteen cards until a hand has no 15.")),
        Step(
            10,
            _("Part 3: pairs lay out all the pairs of six paper cards, then follow the tree."),
        ),
        Step(10, _("Part 4: count the real deck.")),
        Step(13, _("The worksheet, or the exercises."), shows=None),
        Step(5, _("The exit question.")),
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
    harder=_("Part 5, then exercises 5 and 6."),
    codes="Common Core 7.SP.C.8, HSS-CP.B.7–9; GCSE P6–P8",
)
