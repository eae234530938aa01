"""Frog Kva-Kva in words: why a move is not allowed, and where the game stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kit.display import Rows
from kit.game import Public
from kit.notation import CALLED_QUEEN, PASS, QUEEN, Card, Move, card_of, spelled
from kit.words import Phrase, _, ngettext, one_of, sentences

if TYPE_CHECKING:
    from kit.kvakva.rules import KvaKvaTable

CANNOT_PLAY = _("You have no card that you may play, so you must miss your turn (pass).")


def objection(table: KvaKvaTable, hand: tuple[Card, ...], move: Move) -> Phrase:
    moves = table.moves_for(hand)
    if moves == (PASS,):
        instead = CANNOT_PLAY
    else:
        cards = dict.fromkeys(card_of(move) for move in moves)
        names = (_("the Frog Queen") if card == QUEEN else card for card in cards)
        instead = _("You may play {moves}.", moves=one_of(names))
    return sentences(_fault(table, hand, move), instead)


def advice(table: KvaKvaTable, hand: tuple[Card, ...]) -> Phrase:
    return CANNOT_PLAY if table.moves_for(hand) == (PASS,) else Public._advice(table, hand)


def summary(table: KvaKvaTable) -> tuple[str, Rows]:
    rows = [("pile", spelled(table.pile), ""), ("to draw", table.draw_size, "")]
    return f"the sum is {table.total}", rows


def score(table: KvaKvaTable, seat: int) -> str:
    return str(ngettext("{n} point", "{n} points", table.scores[seat]))


def _fault(table: KvaKvaTable, hand: tuple[Card, ...], move: Move) -> Phrase:
    if move == PASS:
        return _("You miss a turn only when you have no card that you may play.")
    card = card_of(move)
    if card not in hand:
        if move in (QUEEN, CALLED_QUEEN):
            return _("You have no Frog Queen.")
        return _("You have no {card}.", card=card)
    if isinstance(move, int):
        return _(
            "The sum is {total}, so the {card} would take it below zero.",
            total=table.total,
            card=card,
        )
    if not table.game.matching:
        return _("In this game a matching card cannot be the new sum.")
    return _("Only a plus card that matches the top card of the pile can be the new sum.")
