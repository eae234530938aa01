"""Frog Kva-Kva before the deal: its blurb, its rules card and its house rules."""

from __future__ import annotations

from kit.deck import Deck
from kit.kvakva.rules import DECK, KvaKva
from kit.notation import QUEEN
from kit.words import Phrase, _, ngettext
from widgets.core.pictures import art
from widgets.games.kvakva import art as faces
from widgets.games.presenter import Box, Extra, HouseRule

_NUMBERS = [card for card in DECK if isinstance(card, int)]
PLUS_CARDS = Deck(card for card in _NUMBERS if card > 0)


def rules_card(game: KvaKva) -> list[Phrase | None]:
    cards = game.deck.counts
    zero = _("A 0 makes the sum zero. The cards stay on the pile.")
    minus = _("The sum may never go below zero. If you have no card to play, you miss your turn.")
    match = _("Does your card match the top card? Add it, or make it the new sum.")
    queen = ngettext(
        "The Frog Queen takes the pile and is worth {n} point, if you call “Kva-Kva!”.",
        "The Frog Queen takes the pile and is worth {n} points, if you call “Kva-Kva!”.",
        game.queen_points,
    )
    silent = _("A Queen played without the call takes nothing, but keeps her points.")
    return [
        _("Play one card on the pile, say the new sum, and draw a card."),
        _("Make exactly {target} and you take the pile.", target=game.target),
        _("Go over {target} and the next player, on your left, takes it.", target=game.target),
        zero if 0 in cards else None,
        minus if any(isinstance(card, int) and card < 0 for card in cards) else None,
        match if game.matching else None,
        queen if QUEEN in cards else None,
        silent if QUEEN in cards and game.silent_queen_scores else None,
        _("The game ends when nobody can play a card."),
        _("Each card you take is 1 point. The most points win.")
        if game.scoring == "cards"
        else _("Each card you take is worth its number. The most points win."),
    ]


BOX = Box(
    kind=KvaKva,
    theme="pond",
    emblem=art(faces.emblem),
    blurb=_("Add up the cards and hop the frog to exactly nine. Then the whole pile is yours!"),
    credit=_(
        "Frog Kva-Kva follows the rules of the Russian children's game, with a deck of our own."
    ),
    age=6,
    who_starts=_("Who is the youngest? They start."),
    last=_("Previous pile"),
    house_rules=(
        HouseRule("target", _("The sum to make")),
        HouseRule("hand_size", _("Cards in a hand")),
        HouseRule(
            "matching",
            _("A card that matches the top card"),
            {True: _("may be the new sum"), False: _("is always added")},
        ),
        HouseRule(
            "scoring",
            _("A card that you take is worth"),
            {"cards": _("one point"), "face": _("its number")},
        ),
        HouseRule("queen_points", _("The Queen's worth in points")),
        HouseRule(
            "silent_queen_scores",
            _("A Queen without the call"),
            {False: _("is an ordinary card"), True: _("keeps her points")},
        ),
    ),
    decks={
        DECK: _("The usual deck"),
        PLUS_CARDS: _("Plus cards only"),
        Deck(card for card in _NUMBERS if card >= 0): _("Plus cards and zeros"),
        Deck(_NUMBERS): _("Everything but the Queens"),
    },
    aids=("say_sum", "dots", "clock"),
    rules_card=rules_card,
    extras={
        "number-line": Extra(
            _("Number line"),
            "kvakva/number_line.html",
            {"pad": art(faces.pad), "frog": art(faces.frog), "splash": art(faces.splash)},
        )
    },
)
