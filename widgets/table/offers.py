"""What a scene lets people do: play a card, answer a question, lift the curtain, watch."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from kit.errors import IllegalMove
from kit.game import View
from kit.notation import PASS, Card, Move, card_of, read_card, read_move
from kit.words import Phrase, _, sentences
from widgets.core.screen import Data, act, button
from widgets.games.presenter import Frame, Presenter, Quiz
from widgets.table.session import Session


@dataclass(frozen=True)
class Decision:
    """A person's move in the making: a card is picked, a way is chosen, a sum is said."""

    view: View
    turn: int
    card: Card | None = None
    move: Move | None = None
    quiz: Quiz | None = None
    missed: bool = False

    def picked(self, text: object) -> Decision:
        card = read_card(text)
        return Decision(self.view, self.turn, card if len(self._ways(card)) > 1 else None)

    def chosen(self, text: Any, presenter: Presenter) -> Decision:
        if objection := self.view.why_not(text):
            raise IllegalMove(objection)
        move = read_move(text)
        if move is None or (quiz := presenter.quiz(self.view, move)) is None:
            return Decision(self.view, self.turn)
        return Decision(self.view, self.turn, move=move, quiz=quiz)

    @property
    def frame(self) -> Frame | None:
        """The picture that a quiz puts in place of the usual one."""
        if self.quiz is None:
            return None
        return replace(self.quiz.working[-1], sound=None) if self.missed else self.quiz.asking

    def offered(self, scene: Data, presenter: Presenter) -> Data:
        if self.quiz:
            return scene | {"phase": "move", "prompt": self.quiz.question, "keys": self.keys()}
        prompt, choices = self._question(presenter)
        held = dict(zip(map(str, self.view.hand), self.view.hand, strict=True))
        cards = [
            face | self._offer(held[face["card"]], presenter) for face in scene["hand"]["cards"]
        ]
        # Of a pair, one card is raised.
        for face in cards:
            if face["card"] == str(self.card):
                face["picked"] = True
                break
        hand = {**scene["hand"], "cards": cards}
        return scene | {"phase": "move", "hand": hand, "prompt": prompt, "choices": choices}

    def curtained(self, scene: Data, presenter: Presenter) -> Data:
        name = presenter.roster.names[self.view.seat or 0]
        lift = button(_("Show my cards"), self._act("lift"), "eye", next=True, primary=True)
        prompt = _("{name}, it is your turn. Everybody else, look away!", name=name)
        return scene | {"phase": "move", "prompt": prompt, "choices": [lift], "curtain": True}

    def keys(self, *, off: bool = False) -> list[Data]:
        numbers = self.quiz.keys if self.quiz else ()
        keys = [button(str(n), self._act("say", number=n), say=str(n), off=off) for n in numbers]
        return [*keys, self._back()]

    def _back(self) -> Data:
        return button(_("Put it back"), self._act("put_back"), "undo", quiet=True)

    def _question(self, presenter: Presenter) -> tuple[Phrase, list[Data]]:
        if self.card is not None:
            question, ways = presenter.question(self.view, self.card)
            return question, [*(self._button(*way) for way in ways.items()), self._back()]
        yours = presenter.roster.about(
            self.view.seat or 0, _("Your turn."), _("{name}, your turn.")
        )
        choices = [self._button(*way) for way in presenter.cardless(self.view).items()]
        return sentences(yours, presenter.prompt(self.view)), choices

    def _offer(self, card: Card, presenter: Presenter) -> Data:
        ways = self._ways(card)
        if not ways:
            return {"why": self.view.why_not(card)}
        if len(ways) == 1:
            return {"act": self._act("move", move=str(ways[0]))}
        if card == self.card and (move := presenter.unanswered(card)):
            return {"act": self._act("move", move=str(move))}
        return {"act": self._act("pick", card=str(card))}

    def _ways(self, card: Card) -> list[Move]:
        return [move for move in self.view.legal_moves if move != PASS and card_of(move) == card]

    def _button(self, move: Move, label: Phrase) -> Data:
        return button(label, self._act("move", move=str(move)), move=str(move), primary=True)

    def _act(self, do: str, **details: object) -> Data:
        return act(do, turn=self.turn, **details)


def watching(session: Session, frame: int | None, *, paused: bool) -> list[Data]:
    """The controls of a game in which only bots are left, during this beat of a move."""
    if session.people_in:
        return []
    skip = button(_("Skip to the end"), act("skip"), "skip")
    if session.roster.people:
        return [skip]
    label, picture = (_("Go on"), "play") if paused else (_("Pause"), "pause")
    pause = button(label, act("pause", paused=not paused, frame=frame), picture)
    return [pause, button(_("One move"), act("nudge"), "step"), skip]
