"""Why a move is not allowed in Frog Kva-Kva."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kit.notation import CALLED_QUEEN, PASS, QUEEN, Card, Move, card_of
from kit.words import Phrase, _, one_of, sentences

if TYPE_CHECKING:
    from kit.kvakva.rules import KvaKvaTable

CANNOT_PLAY = _("You have no card that you may play, so you must miss your turn (pass).")


def objection(table: KvaKvaTable, hand: tuple[Card, ...], move: Move) -> Phrase:
    moves = table.moves_for(hand)
    if moves == (PASS,):
        advice = CANNOT_PLAY
    else:
        cards = dict.fromkeys(card_of(move) for move in moves)
        names = (_("the Frog Queen") if card == QUEEN else card for card in cards)
        advice = _("You may play {moves}.", moves=one_of(names))
    return sentences(_fault(table, hand, move), advice)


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
