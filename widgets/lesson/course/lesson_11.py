"""The record of lesson 11, and its worksheet."""

from collections.abc import Sequence
from random import Random
from statistics import pstdev

from kit import Data, FiveCucumbers
from kit.words import Phrase, _
from widgets.figures import decimal
from widgets.games.tasks import Task
from widgets.lesson import devices, topics
from widgets.lesson.record import MEET, Lesson, Step

OUTLIER = 100
TRADES = 60


def twin(game: FiveCucumbers, hand: Sequence[int], code: str) -> list[int]:
    """Another hand with the same total, and a spread as unlike this one's as was found."""
    rng, counts = Random(code), game.deck.counts
    own = pstdev(hand)

    def pushed(outwards: bool) -> list[int]:
        cards = sorted(hand)
        for _trade in range(TRADES):
            low, high = sorted(rng.sample(range(len(cards)), 2))
            if outwards or cards[high] - cards[low] > 2:
                traded, step = [*cards], 1 if outwards else -1
                traded[low] -= step
                traded[high] += step
                if all(traded.count(card) <= counts.get(card, 0) for card in traded):
                    cards = sorted(traded)
        return cards

    return max(pushed(False), pushed(True), key=lambda cards: abs(pstdev(cards) - own))


def spreading(game: FiveCucumbers, code: str) -> list[Task]:
    hand = game.start(code).hands[0]
    other = twin(game, hand, code)
    a, b, wrong = Data(list(hand)), Data(other), Data([*hand[:-1], OUTLIER])

    def both(first: object, second: object) -> Phrase:
        return Phrase("A: {a}; B: {b}", {"a": first, "b": second})

    def five(cards: Sequence[int]) -> str:
        return " – ".join(map(str, (cards[0], *Data(list(cards)).quartiles, cards[-1])))

    return [
        Task(
            _("The first hand is A, and the second is B. Find each hand's mean."),
            both(decimal(a.mean.value), decimal(b.mean.value)),
            [hand, other],
        ),
        Task(
            _("Draw a box plot for each hand, on one scale from 1 to 15."),
            both(five(hand), five(other)),
            long=True,
        ),
        Task(_("Find each hand's interquartile range."), both(a.iqr, b.iqr)),
        Task(
            _("Find each hand's standard deviation, to one decimal place. Use n = 7."),
            both(decimal(a.sd, 1), decimal(b.sd, 1)),
        ),
        Task(
            _(
                "Somebody writes {n} for the highest card of hand A. Find the mean and median now.",
                n=OUTLIER,
            ),
            _(
                "mean {mean} and median {median}",
                mean=decimal(wrong.mean.value),
                median=wrong.median,
            ),
        ),
    ]


LESSON = Lesson(
    notebook="11-steady-or-wild",
    title=_("The same on average: steady or wild?"),
    ages="12–16",
    stage=MEET,
    game=FiveCucumbers(rounds=1),
    tasks=spreading,
    topics=[
        topics.MEAN,
        topics.MEDIAN,
        _("Dot plot"),
        topics.HISTOGRAM,
        topics.BOX_PLOT,
        _("Range and interquartile range"),
        _("Mean absolute deviation"),
        topics.VARIANCE,
        topics.STANDARD_DEVIATION,
        _("Outliers"),
    ],
    goals=_(
        "Pupils compare data by middle, spread and shape, and see that equal means can hide "
        "different risks."
    ),
    steps=[
        Step(7, _("Steps 1 to 4: vote on Fish's claim, then play both deals.")),
        Step(
            8,
            _("Steps 5 to 9: try each lead many times. Find the mean and the median."),
            live=devices.POOL,
        ),
        Step(
            6,
            _("Steps 10 to 13: predict the disasters, then compare the histograms."),
            live=devices.PREDICT_AND_POOL,
        ),
        Step(6, _("Steps 14 and 15: quartiles and box plots.")),
        Step(9, _("Steps 16 to 18: distances from the mean, and an outlier.")),
        Step(4, _("Steps 19 and 20: choose a lead for each jar.")),
        Step(8, _("Steps 21 to 23, or the worksheet."), shows=None),
        Step(2, _("Step 24: the exit question."), live=devices.EXIT),
    ],
    ask=[
        _("The mean cost is 1.2. Does any round cost that?"),
        _("When would you rather be wild than steady?"),
    ],
    wrong=[
        _("“The mean says it all.” Ask which lead they would choose with three in the jar."),
        _("“A longer box holds more values.” Count the values in each quarter."),
    ],
    easier=_("Leave out the standard deviation: skip steps 17 and 18, and end at step 20."),
    harder=_("Find seven cards with a mean of 8 and the greatest standard deviation."),
    codes="Common Core 6.SP.B.4–5, HSS-ID.A.1–3",
)
