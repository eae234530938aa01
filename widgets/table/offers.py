"""What a scene lets people do: play a card, answer a question, lift the curtain."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kit.errors import IllegalMove
from kit.game import View
from kit.notation import PASS, Card, Move, card_of, read_card, read_move
from kit.words import Phrase, _, sentences
from widgets.core.controls import Act, Button, act, button
from widgets.core.scenes import BoardScene, HandCard
from widgets.games.presenter import Frame, Presenter, Quiz


@dataclass(frozen=True)
class Decision:
    """A person's move in the making: a card is picked, a way is chosen, a sum is said."""

    view: View
    turn: int
    card: Card | None = None
    move: Move | None = None
    quiz: Quiz | None = None
    missed: bool = False

    def afresh(self) -> Decision:
        return Decision(self.view, self.turn)

    def picked(self, text: object) -> Decision:
        card = read_card(text)
        return Decision(self.view, self.turn, card if len(self._ways(card)) > 1 else None)

    def chosen(self, text: Move, presenter: Presenter) -> Decision:
        if objection := self.view.why_not(text):
            raise IllegalMove(objection)
        move = read_move(text)
        if move is None or (quiz := presenter.quiz(self.view, move)) is None:
            return self.afresh()
        return Decision(self.view, self.turn, move=move, quiz=quiz)

    @property
    def frame(self) -> Frame | None:
        """The picture that a quiz puts in place of the usual one."""
        if self.quiz is None:
            return None
        return replace(self.quiz.working[-1], sound=None) if self.missed else self.quiz.asking

    @property
    def begun(self) -> bool:
        """Whether a card has been picked, or a sum is being asked for."""
        return self.card is not None or self.quiz is not None

    def offer(self, scene: BoardScene, presenter: Presenter) -> None:
        scene["phase"] = "move"
        if self.quiz:
            scene |= {"prompt": self.quiz.question, "keys": self.keys()}
            return
        scene["prompt"], scene["choices"] = self._question(presenter)
        faces = scene["hand"]["cards"] if scene["hand"] else ()
        for face, card in zip(faces, self.view.hand, strict=True):
            face.update(self._offer(card, presenter))
        if self.card is not None:  # Of a pair, one card is raised.
            faces[self.view.hand.index(self.card)]["picked"] = True

    def draw_curtain(self, scene: BoardScene, presenter: Presenter) -> None:
        name = presenter.roster.names[self.view.seat or 0]
        lift = button(_("Show my cards"), self._act("lift"), "eye", next=True, primary=True)
        prompt = _("{name}, it is your turn. Everybody else, look away!", name=name)
        scene |= {"phase": "move", "prompt": prompt, "choices": [lift], "curtain": True}

    def keys(self, *, off: bool = False) -> list[Button]:
        numbers = self.quiz.keys if self.quiz else ()
        keys = [button(str(n), self._act("say", number=n), say=str(n), off=off) for n in numbers]
        return [*keys, self._back()]

    def _back(self) -> Button:
        return button(_("Put it back"), self._act("put_back"), "undo", quiet=True)

    def _question(self, presenter: Presenter) -> tuple[Phrase, list[Button]]:
        if self.card is not None:
            question, ways = presenter.question(self.view, self.card)
            return question, [*(self._button(*way) for way in ways.items()), self._back()]
        yours = presenter.roster.about(
            self.view.seat or 0, _("Your turn."), _("{name}, your turn.")
        )
        choices = [self._button(*way) for way in presenter.cardless(self.view).items()]
        return sentences(yours, presenter.prompt(self.view)), choices

    def _offer(self, card: Card, presenter: Presenter) -> HandCard:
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

    def _button(self, move: Move, label: Phrase) -> Button:
        return button(label, self._act("move", move=str(move)), move=str(move), primary=True)

    def _act(self, do: str, **details: object) -> Act:
        return act(do, turn=self.turn, **details)
