"""The odds beside the hand, the counting behind them, and the hint."""

from __future__ import annotations

from kit.advice.players import Players
from kit.advice.weighing import weigh
from kit.game import View
from kit.notation import Move
from kit.words import Phrase, _, one_of, sentences
from widgets.core.screen import Data
from widgets.games.tutor import Tutor
from widgets.table.features import blocks

MOST_NAMED = 3


def odds_table(tutor: Tutor, view: View, players: Players) -> Data:
    odds = tutor.odds(view, players)
    if not odds.columns:
        return {"text": _("There is nothing to choose this turn.")}
    return {
        "text": odds.kind,
        "corner": _("If you play"),
        "moves": [{"text": tutor.short(each.move), "note": each.note} for each in odds.columns],
        "rows": [
            {"label": label, "cells": [each.cells[place] for each in odds.columns]}
            for place, label in enumerate(odds.rows)
        ],
    }


def counting(tutor: Tutor, view: View, players: Players) -> Data:
    odds = tutor.odds(view, players)
    moves = [
        blocks.fold(
            _("If you play {move}", move=tutor.named(each.move)), each.counting, opened=not place
        )
        for place, each in enumerate(odds.columns)
    ]
    assumes = blocks.fold(_("What this assumes"), odds.assumes, opened=True)
    return {
        "name": "counting",
        "title": _("The counting"),
        "blocks": [blocks.text(sentences(*odds.method)), *moves, assumes],
    }


def hint(tutor: Tutor, view: View, players: Players) -> tuple[Phrase, list[Move]]:
    """One sentence, and the moves that it suggests. It compares only across a clear gap."""
    if len(view.legal_moves) == 1:
        return _("You have only one move, so there is nothing to choose."), [*view.legal_moves]
    weighing = weigh(view, players)
    best, level = weighing.best, weighing.level[:MOST_NAMED]
    promise = tutor.promise(view, weighing)
    if not weighing.worse:
        close = _(
            "Your moves are too close to call: if you play {move}, {promise}.",
            move=tutor.named(best),
            promise=promise,
        )
        return close, []
    other = weighing.worse[0]
    against = _(
        "{promise}, against {figure} if you play {other}",
        promise=promise,
        figure=tutor.figure(weighing.trials[other].hundredths),
        other=tutor.named(other),
    )
    if len(level) > 1:
        moves = one_of(map(tutor.named, level))
        return _("Play {moves} (too close to call): {why}.", moves=moves, why=against), level
    move = tutor.named(best)
    if reason := tutor.reason(view, weighing, other):
        return _("Play {move}: {reason}, and {why}.", move=move, reason=reason, why=against), level
    return _("Play {move}: {why}.", move=move, why=against), level
