"""The record of lesson 13."""

from math import sqrt

import kit
from kit import FiveCucumbers
from kit.words import Phrase, _
from widgets.figures import decimal, percent
from widgets.games.tasks import Task
from widgets.lesson import devices, topics
from widgets.lesson.record import JUDGE, Lesson, Step

DRAWS = 25


def totals(game: FiveCucumbers, code: str) -> list[Task]:
    """The answers are worked from the rounded figures that the sheet gives."""
    hand = game.start(code).hands[0]
    total, card = game.deck.distribution(sum, draw=len(hand)), game.deck.distribution(sum)
    curve, card_sd = kit.normal(total.mean, round(total.sd, 1)), round(card.sd, 1)
    low, high = (decimal(curve.mean + side * 2 * curve.sd, 1) for side in (-1, 1))
    return [
        Task(
            _(
                "Totals of a hand have the mean {mean} and the standard deviation {sd}. "
                "Add up this hand, and find its z-score.",
                mean=round(total.mean),
                sd=decimal(curve.sd, 1),
            ),
            Phrase("{x}; z = {z}", {"x": sum(hand), "z": decimal(curve.z(sum(hand)), 2)}),
            [hand],
        ),
        Task(
            _("Use a normal table or a calculator. About what share of hands have a higher total?"),
            _(
                "About {share}. The exact count gives {exact}.",
                share=percent(curve.at_least(sum(hand)), 1),
                exact=percent(total.at_least(sum(hand) + 1), 1),
            ),
        ),
        Task(
            _("Which totals lie two standard deviations from the mean?"),
            Phrase("{low}; {high}", {"low": low, "high": high}),
        ),
        Task(
            _(
                "One card has the standard deviation {sd}. You draw {n}, putting each back. "
                "What is the standard error of their mean?",
                sd=decimal(card_sd, 1),
                n=DRAWS,
            ),
            decimal(card_sd / sqrt(DRAWS), 2),
        ),
        Task(_("How many draws would halve that standard error?"), str(4 * DRAWS)),
        Task(
            _("Does a hand's lowest card follow a normal curve? Sketch its shape, and say why."),
            _("No: the bars fall from 1 onwards. A lowest card is neither a sum nor a mean."),
            long=True,
        ),
    ]


LESSON = Lesson(
    notebook="13-why-the-bell",
    title=_("What shape is a hand's total?"),
    ages="16–18",
    stage=JUDGE,
    game=FiveCucumbers(rounds=1),
    tasks=totals,
    topics=[
        topics.NORMAL,
        _("Z-score"),
        topics.CENTRAL_LIMIT,
        topics.STANDARD_DEVIATION,
        _("Standard error"),
        topics.SAMPLE_SIZE,
    ],
    goals=_(
        "Pupils explain why sums are nearly normal, use z-scores and the standard error of a "
        "mean, and know when the normal curve fails."
    ),
    steps=[
        Step(
            8,
            _("Steps 1 to 4: everyone sketches the totals before any are dealt."),
            live=devices.SKETCHES,
        ),
        Step(12, _("Steps 5 to 10: two cards, more cards, the normal curve and z-scores.")),
        Step(
            7,
            _("Steps 11 to 13: predict the spread of a mean, then find the rule."),
            live=_("Project the spread of their predictions."),
        ),
        Step(7, _("Steps 14 to 17: three ways to lose the bell.")),
        Step(9, _("Steps 18 to 20, or the worksheet.")),
        Step(
            7, _("Steps 21 to 23: the formula, the boat and the exit question."), live=devices.EXIT
        ),
    ],
    ask=[
        _("Why are there more ways to make a middle total than an extreme one?"),
        _("Cards in a real hand are not put back. Why do they still make a bell?"),
    ],
    wrong=[
        _("Dividing the spread by n. Compare 1, 4 and 16 cards on the slider."),
        _("Expecting any large sample to be normal. Ask what was added up."),
    ],
    easier=_("Start with the totals of two dice, and stop before the general formula."),
    harder=_("In JupyterLab, find how many draws the deck with the giant card needs for a bell."),
    codes="Common Core HSS-ID.A.4, HSS-IC.B.4",
)
