"""A host for the front of a classroom: the class votes on each move."""

from __future__ import annotations

from collections import Counter

from kit.notation import card_of
from kit.words import Text, _, ngettext
from widgets.table import votes
from widgets.table.coach.reviewing import ReviewingHost
from widgets.table.coach.tutors import tutor_for
from widgets.table.screen import Data, act, button


class ProjectingHost(ReviewingHost):
    _voting = False
    _votes: list[int] | None = None

    def changed(self, *, lifted: bool = False) -> None:
        super().changed(lifted=lifted)
        self._voting, self._votes = False, None

    @property
    def _may_vote(self) -> bool:
        plain = self.decision.card is None and not self.decision.quiz
        several = len(self.state.legal_moves) > 1
        return self.settings.projector and self.person_may_act and plain and several

    def on_vote(self, message: Data) -> None:
        self._voting, self._votes = message.get("open") is True, None
        self.redraw()

    def on_votes(self, message: Data) -> None:
        if self._may_vote:
            self._votes = votes.counted(message.get("form"), len(self.state.legal_moves))
            self._voting = False
            self.redraw()

    def at_rest(self, *, arriving: bool = False) -> Data:
        scene = super().at_rest(arriving=arriving)
        if not self._may_vote:
            return scene
        tutor, moves = tutor_for(self.scenery), self.state.legal_moves
        names: list[Text] = [tutor.short(move) for move in moves]
        if self._voting:
            count = button(_("Count the hands"), act("votes", turn=self.turn), "check")
            back = button(_("Close"), act("vote", turn=self.turn), quiet=True)
            vote = {"fields": votes.ballot(names), "submit": count, "back": back}
            return scene | {
                "told": _("Hands up! Who would play each?"),
                "prompt": None,
                "vote": vote,
            }
        ask = button(_("Class vote"), act("vote", turn=self.turn, open=True), quiet=True)
        if not self._votes:
            return scene | {"choices": [*scene["choices"], ask]}
        most = max(self._votes)
        # More than three whole sentences would wrap, and push the hand off the screen.
        brief = self._votes.count(most) > 3
        chosen = [
            button(
                tutor.short(move) if brief else _("Play {move}", move=tutor.named(move)),
                act("move", turn=self.turn, move=str(move)),
                move=str(move),
                primary=True,
            )
            for move, hands in zip(moves, self._votes, strict=True)
            if hands == most
        ]
        told = scene["told"] if scene.get("hinted") else None
        prompt = _("Most votes: {n} of {total}.", n=most, total=sum(self._votes))
        by_card: Counter[str] = Counter()
        for move, hands in zip(moves, self._votes, strict=True):
            by_card[str(card_of(move))] += hands
        # Of a pair, one card gets the badge.
        cards = [_voted(face, by_card.pop(face["card"], 0)) for face in scene["hand"]["cards"]]
        hand = scene["hand"] | {"cards": cards}
        return scene | {"told": told, "prompt": prompt, "choices": [*chosen, ask], "hand": hand}


def _voted(face: Data, hands: int) -> Data:
    return face | {"badge": ngettext("{n} vote", "{n} votes", hands)} if hands else face
