"""Looking back on finished rounds and games."""

from __future__ import annotations

import time
from collections.abc import Sequence

from kit.advice import review
from kit.advice.review import Stretch
from kit.advice.weighing import weigh
from kit.words import _
from widgets.core.controls import Button, act, button
from widgets.core.messages import Panel
from widgets.core.scenes import BoardScene
from widgets.games.catalogue import tutor_for
from widgets.table.feature import Feature
from widgets.table.features.review_pages import Pages

SLICE = 0.4
"""Seconds of work between two answers. The page asks for the rest."""
MOST_ROUNDS = 30


class Review(Feature):
    """A review's place is in its buttons, so each view of a table can read its own page."""

    shareable = True

    def on_review(
        self,
        game: str = "",
        end: int | None = None,
        seat: int | None = None,
        step: int = 0,
        redeal: bool = False,
        refresh: bool = False,
    ) -> None:
        """For the round that ended with move `end`, or else for all finished play."""
        table = self.table
        played = self._reviewable(end) if game == table.session.name else {}
        if not played:
            table.close_panel()
            table.notify(_("There is no finished round or game to review yet."))
            return
        whose = next(each for each in (seat, table.viewpoint.chair, min(played)) if each in played)
        asks = act("review", game=game, end=end, seat=whose)
        pages = Pages(tutor_for(table.presenter), played[whose], asks, retries=not table.shared)
        if waiting := _weigh_a_slice(pages):
            panel = waiting
        elif 0 < step <= len(pages.choices):
            panel = pages.step(step, redealt=redeal)
        else:
            names = table.session.roster.names
            panel = pages.summary(
                [button(names[s], asks | {"seat": s}, pressed=s == whose) for s in played]
            )
        table.screen.reply(table.lang, panel=panel, refresh=refresh)

    def at_rest(self, scene: BoardScene, *, arriving: bool) -> None:
        if self.table.state.over:
            scene["choices"] = [*scene["choices"], *self.at_round_end(None)]

    def at_round_end(self, end: int | None) -> list[Button]:
        offer = self._button(end)
        return [] if offer["off"] else [offer]

    def in_menu(self) -> list[Button]:
        return [self._button(None)]

    def _button(self, end: int | None) -> Button:
        asks = act("review", game=self.table.session.name, end=end)
        return button(_("Review"), asks, "review", off=not self._reviewable(end))

    def _reviewable(self, end: int | None) -> dict[int, Sequence[Stretch]]:
        session = self.table.session
        found: dict[int, Sequence[Stretch]] = {}
        for seat in self.table.viewpoint.seats:
            played = review.stretches(
                session.states, seat, session.players, session.not_their_own()
            )
            if played := [each for each in played if end in (None, each.end)]:
                found[seat] = played[-MOST_ROUNDS:]
        return found


def _weigh_a_slice(pages: Pages) -> Panel | None:
    """Gives the page to show meanwhile, if some turns are left. `weigh` remembers its work."""
    turns, deadline = list(review.to_weigh(pages.played)), time.monotonic() + SLICE
    for done, turn in enumerate(turns, start=1):
        weigh(turn.view, turn.players)
        if done < len(turns) and time.monotonic() > deadline:
            return pages.waiting(done, len(turns))
    return None
