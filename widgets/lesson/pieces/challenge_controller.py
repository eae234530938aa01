"""A controller that stops at a puzzle's end and gives its verdict."""

from __future__ import annotations

import json

from kit.words import _, sentences
from widgets.core.screen import Data, Screen, act, button, icon
from widgets.core.settings import Settings
from widgets.core.unkept import UNKEPT
from widgets.lesson.pieces.puzzle import Puzzle
from widgets.table.controller import Controller
from widgets.table.keeping import fingerprint
from widgets.table.session import Session


class ChallengeController(Controller):
    def __init__(self, screen: Screen, puzzle: Puzzle, settings: Settings) -> None:
        self.puzzle = puzzle
        self.hints_given = 0
        position = puzzle.position
        self._memo_slot = fingerprint(puzzle.goal, position.game, position.opening, position.moves)
        super().__init__(screen, Session(puzzle.position, puzzle.seats), settings)

    @property
    def ended(self) -> bool:
        return self.puzzle.ends_at(self.state)

    @property
    def solved(self) -> bool:
        return self.ended and bool(self.puzzle.success(self.state))

    @property
    def bot_is_due(self) -> bool:
        return super().bot_is_due and not self.ended

    @property
    def person_may_act(self) -> bool:
        return super().person_may_act and not self.ended

    @property
    def holds(self) -> bool:
        return not self.ended or self._stops_in_new_round

    @property
    def _stops_in_new_round(self) -> bool:
        dealt = not self.state.over and any(event.ends == "round" for event in self.state.events)
        return dealt and self.puzzle.until == "turn"

    def on_hello(self, message: Data) -> None:
        super().on_hello(message)
        untouched = self.state is self.puzzle.position and not self.hints_given
        if untouched and isinstance(memo := message.get("memo"), str):
            self._recall(memo)

    def _recall(self, memo: str) -> None:
        """Take up the try that a reload cut off. A damaged memo changes nothing."""
        session = Session(self.puzzle.position, self.puzzle.seats)
        try:
            hints, moves = json.loads(memo)
            hints_given = range(len(self.puzzle.hints) + 1).index(hints)
            for move in moves:
                if self.puzzle.ends_at(session.state):
                    return
                session.play(move)
        except (ValueError, TypeError, RecursionError):
            return
        self.hints_given = hints_given
        self.seat(session)
        self.redraw()

    def on_hint(self, message: Data) -> None:
        self.hints_given = min(self.hints_given + 1, len(self.puzzle.hints))
        self.amend()

    def on_again(self, message: Data) -> None:
        self.seat(Session(self.puzzle.position, self.puzzle.seats))
        self.redraw()

    def at_rest(self, *, arriving: bool = False) -> Data:
        if not self.ended:
            scene = super().at_rest(arriving=arriving)
            return scene | {"told": None} if self.state is self.puzzle.position else scene
        if self.state.over and self.puzzle.until == "game":
            scene = super().at_rest()
        elif self._stops_in_new_round:
            scene = self.picture(self.presenter.at_rest(self.state.view(None)))
        else:  # The last move stays on the table, to be looked at.
            scene = self.last_move()[-1]
        if scene["hand"]:
            scene["hand"]["why"] = _("This try is over. Press “Try again”.")
        solved = self.solved
        return scene | {
            "phase": "over",
            "flights": [],
            "cheer": solved and arriving,
            "sound": ("win" if solved else "plop") if arriving else None,
            "verdict": {
                "solved": solved,
                "art": icon("check" if solved else "again"),
                "text": sentences(
                    _("Well done!") if solved else _("Not this time."),
                    self.puzzle.reason(self.state),
                ),
            },
            "choices": [button(_("Try again"), act("again"), "again", primary=not solved)],
        }

    def surroundings(self) -> Data:
        hints = self.puzzle.hints
        label = _("Another hint") if 0 < self.hints_given < len(hints) else _("Hint")
        hint = button(label, act("hint"), "hint", off=self.hints_given == len(hints), worded=True)
        moves = self.state.moves[len(self.puzzle.position.moves) :]
        return super().surroundings() | {
            "memoSlot": self._memo_slot,
            "memo": json.dumps([self.hints_given, moves]),
            "unkept": UNKEPT,
            "goal": self.puzzle.goal,
            "hints": hints[: self.hints_given],
            "tools": [hint] if hints else [],
        }
