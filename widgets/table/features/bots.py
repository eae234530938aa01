"""Watching the bots: a move at a time, a pause, a skip to the end, and a bot that fails."""

from __future__ import annotations

import time

from kit.catalogue import USUAL_BOT
from kit.words import _
from widgets.core.controls import Button, act, button
from widgets.core.scenes import BoardScene
from widgets.table import scenes
from widgets.table.controller import LONGEST_THINK
from widgets.table.feature import Feature


class Bots(Feature):
    shareable = True

    def on_step(self, turn: int) -> None:
        self.table.session.bot_trouble = None
        self.table.let_bots_play(follows=False)

    def on_stand_in(self, turn: int) -> None:
        if self.table.session.bot_trouble:
            self.table.play(self.table.session.bot_move(USUAL_BOT))

    def on_pause(self, paused: bool = False, frame: int | None = None) -> None:
        """Finish the move on show, or a pause to look at a round's end would skip it."""
        table = self.table
        table.paused = paused
        moving = frame is not None and len(table.session.states) > 1
        left = scenes.of_move(table)[frame:] if moving else []
        if left:
            left[0] = scenes.stilled(left[0])
        table.show([*left, scenes.at_rest(table, arriving=bool(left))])

    def on_nudge(self) -> None:
        self.table.paused = True
        self.on_step(self.table.turn)

    def on_skip(self) -> None:
        table, deadline = self.table, time.monotonic() + LONGEST_THINK
        while table.bot_is_due and time.monotonic() < deadline:
            table.session.let_bot_play()
        for each in table.session.controllers:
            each.queued.clear()
        if table.bot_is_due:
            table.queued.append(scenes.at_rest(table) | {"auto": act("skip")})
        table.send_to_all(follows=False)

    def at_rest(self, scene: BoardScene, *, arriving: bool) -> None:
        table, session = self.table, self.table.session
        if not session.bot_to_move or table.stopped:
            return
        step = act("step", turn=table.turn)
        if session.bot_trouble:
            name = session.roster.names[table.state.turn or 0]
            why = "" if table.shared else session.bot_trouble  # It may list the bot's cards.
            scene["told"] = _("The bot {name} could not move. {why}", name=name, why=why)
            scene["choices"] = [
                button(_("Ask it again"), step, "again"),
                button(_("Let another bot move for it"), act("stand_in", turn=table.turn), "step"),
            ]
        elif table.settings.projector:
            next_move = button(_("Next move"), step, "step", next=True, primary=True)
            scene |= {"phase": "move", "choices": [next_move, *scenes.ways_out(table)]}
        else:
            scene |= {"auto": None if table.paused else step, "choices": scenes.watching(table)}

    def while_watching(self, frame: int | None) -> list[Button]:
        session, paused = self.table.session, self.table.paused
        if session.people_in:
            return []
        skip = button(_("Skip to the end"), act("skip"), "skip")
        if session.roster.people:
            return [skip]
        label, picture = (_("Go on"), "play") if paused else (_("Pause"), "pause")
        pause = button(label, act("pause", paused=not paused, frame=frame), picture)
        return [pause, button(_("One move"), act("nudge"), "step"), skip]
