"""A controller that looks back on finished rounds and games."""

from __future__ import annotations

import time

from kit.advice import review
from kit.advice.review import Stretch
from kit.advice.weighing import weigh
from kit.game import State
from kit.words import _
from widgets.core.screen import Data, act, button
from widgets.games.catalogue import tutor_for
from widgets.table.features import blocks
from widgets.table.features.advising import AdvisingController
from widgets.table.features.review_pages import Pages

SLICE = 0.4
"""Seconds of work between two answers. The page asks for the rest."""
MOST_ROUNDS = 30


class ReviewingController(AdvisingController):
    """A review's place is in its buttons, so each view of a table can read its own page."""

    def on_review(self, message: Data) -> None:
        end = message.get("end")
        played = self._reviewable(end) if message.get("game") == self.session.name else {}
        if not played:
            self.screen.reply(self.lang, close=True)
            self.notify(_("There is no finished round or game to review yet."))
            return
        seat = next((s for s in (message.get("seat"), self.chair) if s in [*played]), min(played))
        asks = act("review", game=self.session.name, end=end, seat=seat)
        pages = Pages(tutor_for(self.presenter), played[seat], asks)
        turns, deadline = list(review.to_weigh(played[seat])), time.monotonic() + SLICE
        for done, turn in enumerate(turns, start=1):
            weigh(turn.view, turn.players)
            if done < len(turns) and time.monotonic() > deadline:
                panel = pages.waiting(done, len(turns))
                break
        else:
            step = message.get("step")
            if isinstance(step, int) and 0 < step <= len(pages.choices):
                panel = pages.step(step, redealt=message.get("redeal") is True)
            else:
                names = self.session.roster.names
                panel = pages.summary(
                    [button(names[s], asks | {"seat": s}, pressed=s == seat) for s in played]
                )
        self.screen.reply(self.lang, panel=panel, refresh=message.get("refresh") is True)

    def review_button(self, end: int | None = None) -> Data:
        """For the round that ended with move `end`, or else for all finished play."""
        asks = act("review", game=self.session.name, end=end)
        return button(_("Review"), asks, icon=blocks.REVIEW, off=not self._reviewable(end))

    def review_offer(self, end: int | None = None) -> list[Data]:
        offer = self.review_button(end)
        return [] if offer["off"] else [offer]

    def scenes_of(
        self, before: State, after: State, shown: range | list[int], chair: int
    ) -> list[Data]:
        scenes = super().scenes_of(before, after, shown, chair)
        for scene in scenes:
            if "result" in scene:
                scene["choices"] += self.review_offer(scene["result"])
        return scenes

    def _reviewable(self, end: object) -> dict[int, list[Stretch]]:
        found = {}
        for seat in self.session.roster.people:
            played = review.stretches(self.session.states, seat, self.session.players)
            if played := [each for each in played if end in (None, each.end)]:
                found[seat] = played[-MOST_ROUNDS:]
        return found
