"""What any card looks like and is called: a game's own, a coin, a die, a ball, or plain text."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from numbers import Integral, Real
from typing import Any, cast

from kit.catalogue import GAMES
from kit.deck import Deck
from kit.game import Game
from kit.notation import QUEEN
from kit.words import Phrase, Text, _
from widgets.art import things
from widgets.core.forms import clean
from widgets.core.pictures import art
from widgets.core.settings import Settings
from widgets.core.shapes import CardFace
from widgets.figures import figure
from widgets.games.catalogue import PRESENTERS
from widgets.games.seats import Roster

Faces = Callable[[Any], CardFace]

# Translators: the two sides of a coin.
HEADS, TAILS = _("heads"), _("tails")
SIDES = {"h": HEADS, "heads": HEADS, "t": TAILS, "tails": TAILS}
# Translators: the colour of a ball that is drawn from a bag.
COLOURS = {
    "red": _("red"),
    "blue": _("blue"),
    "green": _("green"),
    "yellow": _("yellow"),
    "orange": _("orange"),
    "purple": _("purple"),
    "pink": _("pink"),
    "brown": _("brown"),
    "grey": _("grey"),
    "black": _("black"),
    "white": _("white"),
}
SUITS = {"♠": _("spades"), "♥": _("hearts"), "♦": _("diamonds"), "♣": _("clubs")}

_SUIT_OF = {name: suit for suit, said in SUITS.items() for name in (suit, said.text, said.text[0])}
_RANK_OF = {str(number): str(number) for number in range(2, 11)} | {
    name: word[0].upper()
    for word, number in (("ace", 1), ("jack", 11), ("queen", 12), ("king", 13), ("ace", 14))
    for name in (word, word[0], str(number))
}
_PIPS = set(range(1, 7))


def faces_of(source: Game | Deck, *, dots: bool = False) -> Faces:
    """A deck is judged as a whole: its H is a coin only if there is nothing but H and T."""
    game = source if isinstance(source, Game) else _game_of(source)
    if game:
        return PRESENTERS[game.name](game, Roster(()), Settings(dots=dots)).card
    assert isinstance(source, Deck)
    if set(source.counts) == _PIPS:
        return _die
    return faces_among(source.counts)


def faces_among(cards: Collection[object]) -> Faces:
    if are_coins(cards):
        return _coin
    # Beside (3, "T"), the pair (3, "H") is a die and a coin, and not the three of hearts.
    is_pack = all(_rank_and_suit(card) for card in cards if isinstance(card, tuple))
    return _from_pack if is_pack else face


def are_coins(cards: Collection[object]) -> bool:
    return all(_word(card) in SIDES for card in cards)


def face(card: object) -> CardFace:
    """Without a picture, the page writes the label on a blank card."""
    if (colour := _word(card)) in COLOURS:
        name = COLOURS[colour]
        return {"art": art(things.ball, colour), "label": name, "caption": name, "square": True}
    if isinstance(card, bool):
        return {"art": art(things.tick, yes=card), "label": name_of(card), "square": True}
    return {"label": name_of(card)}


def name_of(value: object, *, coins: bool = False) -> Text:
    """A card or an outcome, in the reader's language as far as it is ours."""
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, Integral | Fraction):
        return Fraction.__str__(Fraction(value)).replace("-", "−")
    if isinstance(value, Real):
        return figure(float(value), digits=6)
    if (pair := _rank_and_suit(value)) and _word(cast(Sequence[object], value)[1]) not in SIDES:
        return "".join(pair)
    if isinstance(value, tuple | frozenset):
        parts = value if isinstance(value, tuple) else sorted(value, key=repr)
        named = {f"x{place}": name_of(part, coins=coins) for place, part in enumerate(parts)}
        return Phrase(", ".join(f"{{{name}}}" for name in named), named)
    return (SIDES if coins else COLOURS).get(_word(value)) or clean(value)


def _die(card: Any) -> CardFace:
    if card not in _PIPS:
        return face(card)
    return {"art": art(things.die, int(card)), "label": name_of(card), "square": True}


def _coin(card: object) -> CardFace:
    if not (side := SIDES.get(_word(card))):
        return face(card)
    picture = art(things.coin, heads=side == HEADS)
    return {"art": picture, "label": side, "caption": side, "square": True}


def _from_pack(card: object) -> CardFace:
    if not (pair := _rank_and_suit(card)):
        return face(card)
    label = _("{rank} of {suit}", rank=pair[0], suit=SUITS[pair[1]])
    return {"art": art(things.playing_card, *pair), "label": label}


def _word(card: object) -> str:
    return card.lower().replace("gray", "grey") if isinstance(card, str) else ""


def _rank_and_suit(card: object) -> tuple[str, str] | None:
    if not (isinstance(card, tuple) and len(card) == 2):
        return None
    rank, suit = _RANK_OF.get(str(card[0]).lower()), _SUIT_OF.get(_word(card[1]))
    return (rank, suit) if rank and suit else None


def _game_of(deck: Deck) -> Game | None:
    """The game whose deck this is most of, or whose Frog Queen it has among numbers."""
    for game in (kind() for kind in GAMES.values()):
        within = deck.counts.keys() <= game.deck.counts.keys()
        is_most = deck.counts.keys() != _PIPS and len(game.deck) / 2 < len(deck) <= len(game.deck)
        if within and (is_most or QUEEN in deck.counts):
            return game
    return None
