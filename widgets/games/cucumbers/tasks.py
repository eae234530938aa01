"""Worksheet tasks from a deal of Five Cucumbers. The engine gives every answer."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import comb
from random import Random

import kit
from kit import Deck, FiveCucumbers
from kit.cucumbers.rules import CucumberState, playable
from kit.notation import spelled
from kit.rounding import half_up
from kit.words import Phrase, _, sentences
from widgets.figures import decimal, figure
from widgets.games.tasks import Task, as_chance

HIGH = 10
ROUNDS_TESTED = 100


def following(game: FiveCucumbers, code: str) -> list[Task]:
    hand = game.start(code).hands[0]
    follow = [
        Task(
            _(
                "The highest card in the trick is {card:a}. Circle the cards you may play.",
                card=top,
            ),
            spelled(playable(hand, top)),
            [hand],
        )
        for top in (hand[3], int(max(game.deck)))
    ]
    shown = game.cucumbers_on(hand[-1])
    return [
        Task(_("You lead. Circle the cards you may play."), spelled(playable(hand, 0)), [hand]),
        *follow,
        Task(
            _("You take the last trick with this card. How many cucumbers?"),
            str(shown),
            [hand[-1:]],
        ),
        Task(_("And how many, if there is a 1 in that trick?"), str(shown * game.times(1))),
    ]


def tallying(game: FiveCucumbers, code: str) -> list[Task]:
    """The hands of the deal's rounds, which are the same whatever is played."""
    state = game.start(code)
    dealt: dict[int, tuple[int, ...]] = {}
    while not state.over:
        dealt.setdefault(state.round, state.hands[0])
        state = state.play(state.legal_moves[0])
    hands = list(dealt.values())
    hits = sum(15 in hand for hand in hands)
    exact = _chance_of_15(game)
    return [
        Task(_("Tick each hand that has a 15. How many did you tick?"), str(hits), hands),
        Task(_("What is your relative frequency?"), as_chance(Fraction(hits, len(hands)))),
        Task(_("After the lesson: what is the chance of a 15 in a hand?"), as_chance(exact)),
        Task(
            _("Three hands in a row have no 15. What is the chance for the next?"), as_chance(exact)
        ),
    ]


def pairing(game: FiveCucumbers, code: str) -> list[Task]:
    hand = game.start(code).hands[0]
    cards, bar = Deck(hand), Random(code).choice(hand[2:])

    def chance(highs: set[int]) -> Fraction:
        return cards.chance(lambda pair: sum(card >= bar for card in pair) in highs, draw=2)

    one = cards.chance(lambda drawn: drawn[0] >= bar)
    about = _("Call a card high if it is {bar} or more. You draw one of these.", bar=bar)
    return [
        Task(sentences(about, _("What is the chance that it is high?")), as_chance(one), [hand]),
        Task(
            _("Now you draw two. In how many ways can two of these cards be chosen?"),
            str(comb(len(hand), 2)),
        ),
        Task(_("Draw a tree. What is the chance that neither is high?"), as_chance(chance({0}))),
        Task(_("What is the chance that at least one is high?"), as_chance(chance({1, 2}))),
        Task(_("What is the chance that exactly one is high?"), as_chance(chance({1}))),
    ]


def conditioning(game: FiveCucumbers, code: str) -> list[Task]:
    view = game.start(code).view(0)
    unseen = view.unseen

    def is_high(cards: tuple[int, ...]) -> bool:
        return cards[0] >= HIGH

    def is_odd(cards: tuple[int, ...]) -> bool:
        return cards[0] % 2 == 1

    cells = unseen.distribution(lambda cards: (is_high(cards), is_odd(cards)))
    table = [int(cells.get((h, o), 0) * len(unseen)) for h in (True, False) for o in (True, False)]
    high, high_if_odd = unseen.chance(is_high), unseen.chance(is_high, given=is_odd)
    ask = _(
        "You hold these. Sort the {n} other cards in a two-way table: high ({bar} or more) or low, "
        "and odd or even.",
        n=len(unseen),
        bar=HIGH,
    )
    counts = _(
        "high: {a} odd, {b} even; low: {c} odd, {d} even",
        a=table[0],
        b=table[1],
        c=table[2],
        d=table[3],
    )
    return [
        Task(ask, counts, [view.hand]),
        Task(_("Duck draws one of those other cards. Find P(high)."), as_chance(high)),
        Task(_("Find P(high | odd)."), as_chance(high_if_odd)),
        Task(_("Find P(odd | high)."), as_chance(unseen.chance(is_odd, given=is_high))),
        Task(_("Are high and odd independent here?"), _("yes") if high == high_if_odd else _("no")),
    ]


def expecting(game: FiveCucumbers, code: str) -> list[Task]:
    view = game.start(code).view(0)
    duel = replace(game, players=2)

    def cost(card: int, other: int) -> int:
        return duel.position([[card], [other]]).play(card).play(other).scores[0]

    tasks = []
    for card in (view.hand[2], view.hand[-1]):
        costs = view.unseen.distribution(lambda other, card=card: cost(card, other[0]))  # type: ignore[misc]
        ask = _(
            "You lead your {card} in the last trick. How likely are you to take cucumbers?",
            card=card,
        )
        tasks += [
            Task(ask, as_chance(1 - costs.get(0, Fraction(0)))),
            Task(_("How many cucumbers do you expect?"), decimal(float(costs.mean))),
        ]
    about = _(
        "You were dealt these. Imagine one opponent, whose last card is any of the other {n}. "
        "What is the chance that it is a 1?",
        n=len(view.unseen),
    )
    return [
        Task(about, as_chance(view.unseen.chance(lambda other: 1 in other)), [view.hand]),
        *tasks,
    ]


def testing(game: FiveCucumbers, code: str) -> list[Task]:
    lost = kit.simulate(game, "steady", ROUNDS_TESTED, code, progress=False).per_game("last_tricks")
    hits = int(lost[:, 0].sum())
    share, fair = Fraction(hits, ROUNDS_TESTED), Fraction(1, game.players)
    reach = 1.96 * float(share * (1 - share) / ROUNDS_TESTED) ** 0.5
    # The verdict is on the ends as they are printed, which a whole percent would blur.
    low, high = (round(half_up(100 * end), 1) for end in (share - reach, share + reach))
    ends = [Phrase("{x}%", {"x": decimal(end, 1)}) for end in (low, high)]
    p = figure(float(share), percent=True)
    formula = sentences(
        _("Work out the 95% confidence interval: p ± 1.96 × √(p × (1 − p) ÷ n)."),
        _("Give its ends as percentages, to one decimal place."),
    )
    found = _(
        "Bots played {n} rounds, at a table for {players}. The bot that began the round took the "
        "last trick this many times: {hits}. Find its share, p.",
        players=game.players,
        n=ROUNDS_TESTED,
        hits=hits,
    )
    more = _("How many rounds would halve its width?")
    return [
        Task(found, p),
        Task(formula, _("{value} ({low} to {high})", value=p, low=ends[0], high=ends[1])),
        Task(
            _(
                "In a fair game each seat's share is {share}. Is that inside your interval?",
                share=figure(float(fair), percent=True),
            ),
            _("yes") if low <= 100 * fair <= high else _("no"),
        ),
        Task(more, str(2**2 * ROUNDS_TESTED)),
        _play_it(game, code),
    ]


def botting(game: FiveCucumbers, code: str) -> list[Task]:
    view = game.start(code).view(0)
    top = view.hand[3]
    steady = kit.bot(game, "steady")(view, Random(0))
    ask = _(
        "Steady plays its cheapest card of 8 or more, but never its lowest. If it has none, "
        "it plays its highest. Which does it lead?"
    )
    legal = _("The highest card in the trick is {card:a}. Write out view.legal_moves.", card=top)
    return [
        Task(ask, str(steady), [view.hand]),
        Task(legal, str(playable(view.hand, top))),
        Task(_("Which card is view.legal_moves[-1] then?"), str(playable(view.hand, top)[-1])),
        _play_it(game, code),
    ]


def _play_it(game: FiveCucumbers, code: str) -> Task:
    state: CucumberState = game.start(code)
    hand, steady = state.hands[0], kit.bot(game, "steady")
    while not state.over:
        state = state.play(steady(state.view(state.turn), Random(0)))
    answer = _("Any. Cucumbers for steady in your seat: {n}.", n=state.scores[0])
    return Task(_("Play this deal on a screen. How many cucumbers do you get?"), answer, [hand])


@cache
def _chance_of_15(game: FiveCucumbers) -> Fraction:
    return game.deck.chance(lambda hand: 15 in hand, draw=game.hand_size)
