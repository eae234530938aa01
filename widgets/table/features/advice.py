"""The coach's words: the odds beside the hand, the counting behind them, and the hint."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from kit.advice.players import Players
from kit.advice.weighing import weigh
from kit.game import View
from kit.notation import Move
from kit.words import Phrase, _, one_of, sentences
from widgets.core import blocks
from widgets.core.messages import Odds, Panel
from widgets.games.tutor import Tutor

MOST_NAMED = 3


@dataclass(frozen=True)
class Hint:
    """One sentence, and the moves that it suggests."""

    text: Phrase
    moves: Sequence[Move] = ()


@dataclass(frozen=True)
class Advice:
    tutor: Tutor
    view: View
    players: Players

    def odds(self) -> Odds:
        odds = self.tutor.odds(self.view, self.players)
        if not odds.columns:
            return {"text": _("There is nothing to choose this turn.")}
        return {
            "text": odds.kind,
            "corner": _("If you play"),
            "moves": [{"text": self.tutor.short(c.move), "note": c.note} for c in odds.columns],
            "rows": [
                {"label": label, "cells": [each.cells[place] for each in odds.columns]}
                for place, label in enumerate(odds.rows)
            ],
        }

    def counting(self) -> Panel:
        odds = self.tutor.odds(self.view, self.players)
        moves = [
            blocks.working(
                _("If you play {move}", move=self.tutor.named(each.move)),
                each.counting,
                opened=not place,
            )
            for place, each in enumerate(odds.columns)
        ]
        assumes = blocks.working(_("What this assumes"), odds.assumes, opened=True)
        method = blocks.paragraph(sentences(*odds.method))
        return {"name": "counting", "title": _("The counting"), "blocks": [method, *moves, assumes]}

    def hint(self) -> Hint:
        """It compares moves only across a clear gap."""
        tutor, view = self.tutor, self.view
        if len(view.legal_moves) == 1:
            only = _("You have only one move, so there is nothing to choose.")
            return Hint(only, view.legal_moves)
        weighing = weigh(view, self.players)
        move, level = tutor.named(weighing.best), weighing.level[:MOST_NAMED]
        promise = tutor.promise(view, weighing)
        if not weighing.worse:
            close = _(
                "Your moves are too close to call: if you play {move}, {promise}.",
                move=move,
                promise=promise,
            )
            return Hint(close)
        other = weighing.worse[0]
        why = _(
            "{promise}, against {figure} if you play {other}",
            promise=promise,
            figure=tutor.figure(weighing.trials[other].hundredths),
            other=tutor.named(other),
        )
        if len(level) > 1:
            moves = one_of(map(tutor.named, level))
            text = _("Play {moves} (too close to call): {why}.", moves=moves, why=why)
        elif reason := tutor.reason(view, weighing, other):
            text = _("Play {move}: {reason}, and {why}.", move=move, reason=reason, why=why)
        else:
            text = _("Play {move}: {why}.", move=move, why=why)
        return Hint(text, level)
