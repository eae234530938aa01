"""The record of lesson 7."""

from kit import FiveCucumbers
from kit.words import _
from widgets.games.cucumbers import tasks as cucumber_tasks
from widgets.lesson import topics
from widgets.lesson.record import JUDGE, Lesson, Step

LESSON = Lesson(
    notebook="07-bad-move-or-bad-luck",
    title=_("Bad move, or bad luck?"),
    ages="15–18",
    stage=JUDGE,
    game=FiveCucumbers(rounds=1),
    deal="same for all",
    tasks=cucumber_tasks.expecting,
    topics=[topics.RANDOM_VARIABLE, topics.DISTRIBUTION, topics.EXPECTED_VALUE, topics.VARIANCE],
    goals=_(
        "Pupils work out an expected value, and judge a move by what was known when it was made."
    ),
    steps=[
        Step(
            7,
            _(
                "Everybody plays the same deal, from the table's link. With one screen, "
                "vote on each card."
            ),
            shows="table",
            live=_(
                "Hold all at step 1 in place of the link. Project “Their answers”: each "
                "score, and the plays that led to it."
            ),
        ),
        Step(
            5,
            _("Step 2: vote on the card at trick six, and lock it in."),
            live=_(
                "Hold all there, so each locks in a card. Project “Their answers”, but not "
                "yet the right one."
            ),
        ),
        Step(
            10,
            _("Steps 3 to 5: pairs work out the expected cucumbers of both cards."),
            live=_("Hold all within them. Project step 4 to discuss the wrong answers."),
        ),
        Step(
            6,
            _("Steps 6 to 10: see Duck's hand, then deal 1,000 other possible ones."),
            live=_("Let them go. Project steps 7 and 8: each pupil's mean is a dot."),
        ),
        Step(
            11,
            _(
                "Steps 11 to 15: compare two strategies on identical deals, and then two leads "
                "by cost and by risk."
            ),
            live=_("Project the predictions of steps 11 and 13."),
        ),
        Step(
            6,
            _("Step 22: defend a choice, and name what it assumes of the opponent."),
            live=_(
                "Send all there. Read the answers first, then project them: no names are shown."
            ),
        ),
    ],
    ask=[
        _("You all had the same cards. Why did you not all end alike?"),
        _("Would you play the same card again, knowing only what you knew then?"),
    ],
    wrong=[
        _("“It lost, so it was wrong.” Deal 1,000 other hands for both moves."),
        _(
            "The likeliest value, given as the expected one. Ask for the total of 57 games, "
            "one for each card."
        ),
    ],
    easier=_("Pupils count only the chance of taking the last trick. You work out the two means."),
    harder=_("Steps 19 to 23: variance, the general formulas and insurance."),
    codes="Common Core HSS-MD.A.1–4, B.5",
)
