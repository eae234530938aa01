"""Worksheet tasks from a deal of Kva-Kva. The engine gives every answer."""

from __future__ import annotations

from random import Random

from kit import Deck, KvaKva
from kit.notation import QUEEN, Card
from kit.words import Phrase, _
from widgets.core.pictures import Art, art
from widgets.games.kvakva.art import frog
from widgets.games.tasks import Task, as_chance

STARTS = (4, 5, 6)
"""High enough for any minus card to be played."""


def adding(game: KvaKva, code: str) -> list[Task]:
    hand = game.start(code).hands[0]
    tasks = []
    for card, total in zip(hand, STARTS, strict=False):
        if card == QUEEN:
            tasks.append(Task(_("You play this card. What do you say?"), _("Kva-Kva!"), [[card]]))
        else:
            ask = _("The frog is on {total}. You play this card. What is the sum?", total=total)
            tasks.append(
                Task(ask, str(game.sum_after(total, card)), [[card]], line=_line(game, total))
            )
    return [*tasks, _missing(game, STARTS[1])]


def making_nine(game: KvaKva, code: str) -> list[Task]:
    hand = game.start(code).hands[0]
    totals = [int(card) for card in dict.fromkeys(hand)][:2]
    absent = next(card for card in game.deck if card not in hand)
    draws = [(hand, hand[1]), (hand, absent), (hand[:1] * len(hand), hand[0])]
    Random(code).shuffle(draws)
    words = [
        Task(
            _("Take one without looking. Is {card:a} certain, possible or impossible?", card=card),
            _word(Deck(cards), card),
            [cards],
        )
        for cards, card in draws
    ]
    return [*(_missing(game, total) for total in totals), *words]


def designing(game: KvaKva, code: str) -> list[Task]:
    view = game.start(code).view(0)
    unseen, total = view.unseen, STARTS[2]
    needed = _needed(game, total)

    def chance(deck: Deck, card: Card) -> Phrase:
        return as_chance(deck.chance(lambda drawn: card in drawn))

    ask = _(
        "The whole deck has {copies} cards with +{card}, and {queens} Queens. You hold these, and "
        "{n} cards are unseen. What is the chance that you draw a +{card}?",
        queens=game.deck.counts[QUEEN],
        n=len(unseen),
        card=needed,
        copies=game.deck.counts[needed],
    )
    return [
        Task(ask, chance(unseen, needed), [view.hand]),
        Task(
            _("You add five more of that card to the unseen ones. What is the chance now?"),
            chance(Deck([*unseen, *[needed] * 5]), needed),
        ),
        Task(
            _("Start again, but take the Queens out of the unseen cards. What is it now?"),
            chance(Deck(card for card in unseen if card != QUEEN), needed),
        ),
        Task(
            _("Your own rule: what do you change, what do you predict, and what did you measure?"),
            _("Any, if only one thing was changed."),
            long=True,
        ),
    ]


def _line(game: KvaKva, total: int) -> list[Art | None]:
    return [art(frog) if number == total else None for number in range(game.target + 1)]


def _needed(game: KvaKva, total: int) -> int:
    cards = range(1, game.target + 1)
    return next(card for card in cards if game.sum_after(total, card) == game.target)


def _missing(game: KvaKva, total: int) -> Task:
    ask = _("The frog is on {total}. Which card makes {target}?", total=total, target=game.target)
    return Task(ask, str(_needed(game, total)), line=_line(game, total))


def _word(cards: Deck, card: Card) -> Phrase:
    chance = cards.chance(lambda drawn: card in drawn)
    return _("certain") if chance == 1 else _("possible") if chance else _("impossible")
