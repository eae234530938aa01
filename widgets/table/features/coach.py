"""Odds and a hint for the person to move."""

from __future__ import annotations

from kit.notation import PASS, card_of
from kit.words import _
from widgets.core.controls import Button, act, button
from widgets.core.messages import AroundTable
from widgets.core.scenes import BoardScene
from widgets.games.catalogue import tutor_for
from widgets.table.feature import Feature
from widgets.table.features.advice import Advice, Hint


class Coach(Feature):
    """Scenes carry no odds. The page asks for them once it shows a turn, so no move waits."""

    shareable = True

    def __init__(self) -> None:
        self._hints: dict[int, Hint] = {}
        """The latest one, by its turn."""

    def on_odds(self, of: str) -> None:
        if self._may_advise and of == self._topic:
            odds = self._advice().odds() | {"of": of}
            if "rows" in odds:
                odds["more"] = button(_("Counting"), act("counting", of=of))
            self.table.screen.reply(self.table.lang, odds=odds)

    def on_counting(self, of: str) -> None:
        if self._may_advise and of == self._topic:
            self.table.screen.reply(self.table.lang, panel=self._advice().counting())

    def on_hint(self) -> None:
        if self._may_advise:
            self._hints = {self.table.turn: self._advice().hint()}
            self.table.close_panel()
            self.table.amend()

    def at_rest(self, scene: BoardScene, *, arriving: bool) -> None:
        if not self._may_advise:
            return
        if self.table.settings.odds:
            scene["odds"] = act("odds", of=self._topic)
        if (hint := self._hints.get(self.table.turn)) and scene["hand"]:
            cards = {str(card_of(move)) for move in hint.moves if move != PASS}
            for face in scene["hand"]["cards"]:
                face["hinted"] = face["card"] in cards
            # The hint needs the prompt's room, unless that asks a question.
            prompt = scene["prompt"] if scene["choices"] else None
            scene |= {"told": hint.text, "hinted": True, "prompt": prompt}

    def around(self, around: AroundTable) -> None:
        table = self.table
        if table.settings.odds and not set(table.viewpoint.seats).isdisjoint(table.state.playing):
            around["odds"] = {"label": _("Odds"), "idle": _("The odds show on your turn.")}

    def tools(self) -> list[Button]:
        if not self.table.viewpoint.seats:
            return []
        on = self.table.settings.odds
        return [
            button(
                _("Hint"), act("hint"), "hint", off=not self._may_advise, aid=True, forTurn=True
            ),
            button(_("Odds"), act("set", odds=not on), "odds", pressed=on, aid=True),
        ]

    def in_menu(self) -> list[Button]:
        off = not self._may_advise or bool(self.table.unread)
        return [button(_("Hint"), act("hint"), "hint", off=off, aid=True)]

    def _advice(self) -> Advice:
        table = self.table
        return Advice(tutor_for(table.presenter), table.decision.view, table.session.players)

    @property
    def _may_advise(self) -> bool:
        """Not behind the curtain, and not while a sum is asked for."""
        return self.table.may_act and not self.table.decision.quiz

    @property
    def _topic(self) -> str:
        """Names the odds that are due, so that the page drops any others."""
        return f"{self.table.turn} {self.table.lang}" + " dots" * self.table.settings.dots
