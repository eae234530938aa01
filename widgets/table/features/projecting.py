"""A controller for the front of a classroom: the class votes on each move."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from kit.notation import card_of
from kit.words import Text, _, ngettext
from widgets.core.screen import Data, act, button
from widgets.games.catalogue import tutor_for
from widgets.table import votes
from widgets.table.features.reviewing import ReviewingController

LONGEST_TYPED = 20


class ProjectingController(ReviewingController):
    @property
    def _may_vote(self) -> bool:
        plain = self.decision.card is None and not self.decision.quiz
        several = len(self.state.legal_moves) > 1
        return self.settings.projector and self.person_may_act and plain and several

    def on_vote(self, message: Data) -> None:
        self.session.vote = replace(self.session.vote, open=message.get("open") is True)
        self.redraw()

    def on_ballot(self, message: Data) -> None:
        """Comes with each key, so that a reload finds what was typed."""
        if self._may_vote and message.get("of") == self.turn:
            typed = votes.typed_in(message.get("form"), len(self.state.legal_moves))
            typed = [text[:LONGEST_TYPED] for text in typed]
            self.session.vote = replace(self.session.vote, typed=typed)

    def on_votes(self, message: Data) -> None:
        if self._may_vote:
            counted = votes.counted(message.get("form"), len(self.state.legal_moves))
            typed = [str(hands or "") for hands in counted]
            self.session.vote = votes.Vote(typed=typed, counted=counted)
            self.redraw()

    def at_rest(self, *, arriving: bool = False) -> Data:
        scene = super().at_rest(arriving=arriving)
        if not self._may_vote:
            return scene
        tutor, moves = tutor_for(self.presenter), self.state.legal_moves
        names: list[Text] = [tutor.short(move) for move in moves]
        vote = self.session.vote
        if vote.open:
            count = button(_("Count the hands"), act("votes", turn=self.turn), "check")
            back = button(_("Close"), act("vote", turn=self.turn), quiet=True)
            return scene | {
                "told": _("Hands up! Who would play each?"),
                "prompt": None,
                "vote": {
                    "fields": votes.ballot(names, vote.typed),
                    "typed": act("ballot", of=self.turn),
                    "submit": count,
                    "back": back,
                    "why": _("Count the hands first, or close the vote."),
                },
            }
        ask = button(_("Class vote"), act("vote", turn=self.turn, open=True), quiet=True)
        if not vote.counted:
            return scene | {"choices": [*scene["choices"], ask]}
        most = max(vote.counted)
        # More than three whole sentences would wrap, and push the hand off the screen.
        brief = vote.counted.count(most) > 3
        chosen = [
            button(
                tutor.short(move) if brief else _("Play {move}", move=tutor.named(move)),
                act("move", turn=self.turn, move=str(move)),
                move=str(move),
                primary=True,
            )
            for move, hands in zip(moves, vote.counted, strict=True)
            if hands == most
        ]
        told = scene["told"] if scene.get("hinted") else None
        prompt = _("Most votes: {n} of {total}.", n=most, total=sum(vote.counted))
        by_card: Counter[str] = Counter()
        for move, hands in zip(moves, vote.counted, strict=True):
            by_card[str(card_of(move))] += hands
        # Of a pair, one card gets the badge.
        cards = [_voted(face, by_card.pop(face["card"], 0)) for face in scene["hand"]["cards"]]
        hand = scene["hand"] | {"cards": cards}
        return scene | {"told": told, "prompt": prompt, "choices": [*chosen, ask], "hand": hand}


def _voted(face: Data, hands: int) -> Data:
    return face | {"badge": ngettext("{n} vote", "{n} votes", hands)} if hands else face
