"""A controller that gives the person to move odds and a hint."""

from __future__ import annotations

from kit.advice.players import Players
from kit.game import View
from kit.notation import PASS, Move, card_of
from kit.words import Phrase, _
from widgets.core.screen import Data, act, button
from widgets.games.catalogue import tutor_for
from widgets.games.tutor import Tutor
from widgets.table.controller import Controller
from widgets.table.features import advice, blocks


class AdvisingController(Controller):
    """Scenes carry no odds. The page asks for them once it shows a turn, so no move waits."""

    _hint: tuple[Phrase, list[Move]] | None = None

    @property
    def may_advise(self) -> bool:
        """Not behind the curtain, and not while a sum is asked for."""
        return self.person_may_act and not self.decision.quiz

    def changed(self, *, lifted: bool = False) -> None:
        super().changed(lifted=lifted)
        self._hint = None

    def on_odds(self, message: Data) -> None:
        if self.may_advise and message.get("of") == self._topic:
            odds = advice.odds_table(*self._coaching)
            if "rows" in odds:
                odds["more"] = button(_("Counting"), act("counting", of=self._topic))
            self.screen.reply(self.lang, odds={**odds, "of": self._topic})

    def on_counting(self, message: Data) -> None:
        if self.may_advise and message.get("of") == self._topic:
            panel = advice.counting(*self._coaching)
            self.screen.reply(self.lang, panel=panel)

    def on_hint(self, message: Data) -> None:
        if self.may_advise:
            self._hint = advice.hint(*self._coaching)
            self.screen.reply(self.lang, close=True)
            self.amend()

    def hint_button(self) -> Data:
        return button(_("Hint"), act("hint"), "hint", off=not self.may_advise, aid=True)

    def odds_switch(self) -> Data:
        on = self.settings.odds
        return button(_("Odds"), act("set", odds=not on), icon=blocks.ODDS, pressed=on, aid=True)

    def at_rest(self, *, arriving: bool = False) -> Data:
        scene = super().at_rest(arriving=arriving)
        if not self.may_advise:
            return scene
        if self.settings.odds:
            scene["odds"] = act("odds", of=self._topic)
        if self._hint:
            told, moves = self._hint
            cards = {str(card_of(move)) for move in moves if move != PASS}
            for face in scene["hand"]["cards"]:
                face["hinted"] = face["card"] in cards
            # The hint needs the prompt's room, unless that asks a question.
            prompt = scene["prompt"] if scene["choices"] else None
            scene |= {"told": told, "hinted": True, "prompt": prompt}
        return scene

    def surroundings(self) -> Data:
        around = super().surroundings()
        if self.settings.odds and self.session.people_in:
            around["odds"] = {"label": _("Odds"), "idle": _("The odds show on your turn.")}
        return around

    @property
    def _coaching(self) -> tuple[Tutor, View, Players]:
        return tutor_for(self.presenter), self.decision.view, self.session.players

    @property
    def _topic(self) -> str:
        """Names the odds that are due, so that the page drops any others."""
        return f"{self.turn} {self.lang}"
