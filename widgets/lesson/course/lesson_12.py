"""The record of lesson 12, and its worksheet."""

from fractions import Fraction
from random import Random

from kit import Deck, FiveCucumbers, how_many
from kit.words import Phrase, _, sentences
from widgets.figures import figure
from widgets.games.tasks import Task, as_chance
from widgets.lesson import devices, topics
from widgets.lesson.record import COUNT, Lesson, Step

DRAWS = 3


def repeating(game: FiveCucumbers, code: str) -> list[Task]:
    hand = game.start(code).hands[0]
    # At least two cards are high and two are not, so that every question has something to count.
    bars = [card for card in hand[2:-1] if card > hand[1]] or [hand[-2]]
    cards, bar = Deck(hand), Random(code).choice(bars)

    def is_high(card: int) -> bool:
        return bool(card >= bar)

    highs = cards.distribution(how_many(is_high), draw=DRAWS, put_back=True)
    kept_out = cards.distribution(how_many(is_high), draw=DRAWS)
    wait = cards.wait(is_high, put_back=True)
    table = "; ".join(f"P({k}) = {Fraction(highs[k])}" for k in range(DRAWS + 1))
    about = _("Call a card high if it is {bar} or more. You draw one of these.", bar=bar)
    return [
        Task(
            sentences(about, _("What is the chance that it is high?")), as_chance(wait[1]), [hand]
        ),
        Task(
            _(
                "You draw three times, putting the card back each time. Make a table of the "
                "probabilities of 0, 1, 2 and 3 high cards. Find the expected value."
            ),
            Phrase("{table}; E = {mean}", {"table": table, "mean": figure(highs.mean)}),
            long=True,
        ),
        Task(
            _("Now you draw three without putting back. Find the probability of exactly two high."),
            as_chance(kept_out[2]),
        ),
        Task(
            _(
                "You draw until a high card comes, putting each card back. Find the probability "
                "that it takes exactly three draws."
            ),
            as_chance(wait[DRAWS]),
        ),
        Task(_("How many draws does that wait take, on average?"), figure(wait.mean)),
    ]


LESSON = Lesson(
    notebook="12-how-many-how-long",
    title=_("How many 15s, and how long until one?"),
    ages="15–18",
    stage=COUNT,
    game=FiveCucumbers(rounds=1),
    tasks=repeating,
    topics=[
        topics.BERNOULLI_TRIALS,
        topics.BINOMIAL,
        topics.GEOMETRIC,
        _("Drawing with and without replacement"),
        topics.RANDOM_VARIABLE,
        topics.DISTRIBUTION,
        topics.EXPECTED_VALUE,
    ],
    goals=_(
        "Pupils build the binomial and geometric distributions from Bernoulli trials, and know "
        "when they do not apply. They need combinations, from lesson 5."
    ),
    steps=[
        Step(
            6,
            _("Steps 1 to 3: everybody sketches both distributions. Compare the sketches."),
            live=devices.SKETCHES,
        ),
        Step(
            14,
            _("Steps 4 to 9: deal sets of ten, then count and weigh the paths."),
            live=devices.POOL,
        ),
        Step(10, _("Steps 10 to 14: deal the waits, and explain their shape."), live=devices.POOL),
        Step(8, _("Steps 15 to 19: put the cards back, or keep them out.")),
        Step(10, _("Steps 20 to 22, or the worksheet."), shows=None),
        Step(2, _("The exit question."), live=devices.EXIT),
    ],
    ask=[
        _("Why does one distribution have a hump, and the other none?"),
        _("When does it hardly matter whether the cards are put back?"),
    ],
    wrong=[
        _("A hump for the wait. Ask what must happen before a first 15 in the second hand."),
        _("Counting only one path. Have pupils list the orders of two successes and a failure."),
    ],
    easier=_("Stay with three hands and the tree, and leave out steps 15 to 19."),
    harder=_("Find the mean wait for the second 15, with and without putting back."),
    codes="Common Core HSS-MD.A.3",
)
