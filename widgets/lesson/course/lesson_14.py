"""The record of lesson 14."""

from fractions import Fraction
from random import Random

import kit
from kit import Deck, FiveCucumbers
from kit.words import Phrase, _, sentences
from widgets.figures import decimal, figure, percent
from widgets.games.tasks import Task
from widgets.lesson import devices, topics
from widgets.lesson.record import JUDGE, Lesson, Step

HIGH, LEVEL = 11, Fraction(5, 100)
TAMPERED = Deck({1: 20, HIGH: 40})
ROLLS = 60


def suspecting(game: FiveCucumbers, code: str) -> list[Task]:
    """The deal is honest, so a sheet that rejects H₀ has met a false alarm."""
    hand = game.start(code).hands[0]
    highs = kit.how_many(lambda card: card >= HIGH)
    honest, tampered = (deck.distribution(highs, len(hand)) for deck in (game.deck, TAMPERED))
    hits, cut = sum(card >= HIGH for card in hand), int(honest.quantile(1 - LEVEL)) + 1
    p = honest.at_least(hits)
    verdict = _("Reject H₀.") if p <= LEVEL else _("Do not reject H₀.")
    share = Fraction(game.deck.chance(lambda drawn: drawn[0] >= HIGH, draw=1))
    rolls = Random(code).choices(range(1, 7), k=ROLLS)
    return [
        Task(
            _(
                "You suspect that this hand's deck has extra high cards ({bar} or more). "
                "State H₀ and H₁ for their share, q.",
                bar=HIGH,
            ),
            Phrase("H₀: q = {q}; H₁: q > {q}", {"q": str(share)}),
            [hand],
        ),
        Task(
            sentences(
                _("X is the number of high cards in a hand. For an honest deck:"),
                _listed(honest),
                _("Find your hand's p-value, and decide at the 5% level."),
            ),
            sentences(Phrase("X = {x}; p ≈ {p}.", {"x": hits, "p": _rough(p)}), verdict),
        ),
        Task(
            _("Find the critical region, and the probability of a type I error."),
            Phrase("X ≥ {cut}; {p}", {"cut": cut, "p": _rough(honest.at_least(cut))}),
        ),
        Task(
            sentences(_("For one tampered deck:"), _listed(tampered), _("Find the test's power.")),
            _rough(tampered.at_least(cut)),
        ),
        Task(
            _(
                "In {n} throws, a die's faces come {counts} times. Work out chi-square.",
                n=ROLLS,
                counts=", ".join(str(rolls.count(face)) for face in range(1, 7)),
            ),
            decimal(kit.chi_square(rolls, Deck.die()), 1),
        ),
        Task(
            _("Is your p-value the probability that the deck is honest?"),
            _("No. It assumes an honest deck, and says how often one gives at least your count."),
        ),
    ]


def _listed(chances: kit.Distribution) -> Phrase:
    each = (Phrase("P({x}) = {p}", {"x": x, "p": percent(p, 2)}) for x, p in chances.items())
    parts = {f"x{place}": part for place, part in enumerate(each)}
    return Phrase("; ".join(f"{{{name}}}" for name in parts) + ".", parts)


def _rough(chance: Fraction) -> Phrase:
    """Two digits, which sums of the sheet's rounded figures can match."""
    return figure(chance, percent=True, digits=2)


LESSON = Lesson(
    notebook="14-is-the-deck-honest",
    title=_("Is the deck honest?"),
    ages="16–18",
    stage=JUDGE,
    game=FiveCucumbers(rounds=1),
    tasks=suspecting,
    topics=[
        topics.HYPOTHESIS_TEST,
        topics.SIGNIFICANCE_LEVEL,
        topics.P_VALUE,
        _("Critical region"),
        topics.ERRORS,
        topics.POWER,
        topics.CHI_SQUARE,
    ],
    goals=_(
        "Pupils test a hypothesis, say what a p-value does and does not mean, and weigh both "
        "errors and power."
    ),
    steps=[
        Step(13, _("Steps 1 to 7: hypotheses, a p-value and a rule for accusing.")),
        Step(
            6,
            _("Steps 8 to 10: each pupil tests Fish's deck. Compare the verdicts."),
            live=_("Project step 9 for the verdicts, and step 8 for the pooled cards."),
        ),
        Step(7, _("Steps 11 to 14: both errors, and what raises the power.")),
        Step(
            7,
            _("Steps 15 to 17: vote on what p means, then count the accused."),
            live=_("Project the class's answers to step 15."),
        ),
        Step(8, _("Steps 18 to 20: chi-square, by hand and by simulation.")),
        Step(7, _("Steps 21 to 22, or the worksheet.")),
        Step(
            7,
            _("Steps 23 to 25: the formula, the tea taster and the exit question."),
            live=devices.EXIT,
        ),
    ],
    ask=[
        _("You all tested the same deck by the same rule. Why do your verdicts differ?"),
        _("Which error is worse for a smoke alarm? And in a court?"),
    ],
    wrong=[
        _("“p is the chance that it is honest.” Begin each answer with “If it is honest…”."),
        _("“Not significant, so honest.” Ask how many detectives missed Fish."),
    ],
    easier=_("Take two periods, and begin the second with chi-square."),
    harder=_("Pairs tamper with paper decks, swap them, and plan a test before drawing."),
    codes="Common Core HSS-IC.A.2, B.5",
)
