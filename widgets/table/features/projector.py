"""The front of a classroom: the class votes on each move."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from kit.notation import card_of
from kit.words import _, ngettext
from widgets.core import votes
from widgets.core.controls import act, button
from widgets.core.digests import fingerprint
from widgets.core.forms import Form
from widgets.core.messages import AroundTable
from widgets.core.scenes import BoardScene
from widgets.games.catalogue import tutor_for
from widgets.room.here import count_votes
from widgets.table.feature import Feature

LONGEST_TYPED = 20


class Projector(Feature):
    def on_vote(self, turn: int, open: bool = False) -> None:  # noqa: A002
        session = self.table.session
        session.vote = replace(session.vote, open=open)
        self.table.redraw()

    def on_ballot(self, of: int, form: Form) -> None:
        """Comes with each key, so that a reload finds what was typed."""
        session = self.table.session
        if self._may_vote and of == self.table.turn:
            typed = votes.typed_in(form, len(session.state.legal_moves))
            session.vote = replace(session.vote, typed=[text[:LONGEST_TYPED] for text in typed])

    def on_votes(self, turn: int, form: Form) -> None:
        if self._may_vote:
            options = len(self.table.state.legal_moves)
            counted = count_votes(self._poll, options, form)
            typed = [text[:LONGEST_TYPED] for text in votes.typed_in(form, options)]
            self.table.session.vote = votes.Vote(typed=typed, counted=counted)
            self.table.redraw()

    def around(self, around: AroundTable) -> None:
        around["projector"] = self.table.settings.projector

    def at_rest(self, scene: BoardScene, *, arriving: bool) -> None:
        if not self._may_vote:
            return
        vote = self.table.session.vote
        if vote.open:
            self._add_ballot(scene)
            return
        if vote.counted:
            self._add_result(scene)
        ask = button(_("Class vote"), act("vote", turn=self.table.turn, open=True), quiet=True)
        scene["choices"] = [*scene["choices"], ask]

    def _add_ballot(self, scene: BoardScene) -> None:
        table, turn = self.table, self.table.turn
        names = list(map(tutor_for(table.presenter).short, table.state.legal_moves))
        scene |= {"told": _("Hands up! Who would play each?"), "prompt": None}
        scene["vote"] = {
            "fields": votes.ballot(self._poll, names, table.session.vote.typed),
            "typed": act("ballot", of=turn),
            "submit": button(_("Count the hands"), act("votes", turn=turn), "check"),
            "back": button(_("Close"), act("vote", turn=turn), quiet=True),
            "why": _("Count the hands first, or close the vote."),
        }

    def _add_result(self, scene: BoardScene) -> None:
        table, tutor = self.table, tutor_for(self.table.presenter)
        counted = dict(zip(table.state.legal_moves, table.session.vote.counted, strict=True))
        most = max(counted.values())
        leading = [move for move, hands in counted.items() if hands == most]
        # More than three whole sentences would wrap, and push the hand off the screen.
        brief = len(leading) > 3
        scene["choices"] = [
            button(
                tutor.short(move) if brief else _("Play {move}", move=tutor.named(move)),
                act("move", turn=table.turn, move=str(move)),
                move=str(move),
                primary=True,
            )
            for move in leading
        ]
        scene["told"] = scene["told"] if scene.get("hinted") else None
        scene["prompt"] = _("Most votes: {n} of {total}.", n=most, total=sum(counted.values()))
        by_card: Counter[str] = Counter()
        for move, hands in counted.items():
            by_card[str(card_of(move))] += hands
        for face in scene["hand"]["cards"] if scene["hand"] else ():
            if hands := by_card.pop(face["card"], 0):  # Of a pair, one card gets the badge.
                face["badge"] = ngettext("{n} vote", "{n} votes", hands)

    @property
    def _poll(self) -> str:
        state = self.table.state
        return fingerprint(state.game, state.opening, state.moves)

    @property
    def _may_vote(self) -> bool:
        table = self.table
        several = len(table.state.legal_moves) > 1
        return table.settings.projector and table.may_act and several and not table.decision.begun
