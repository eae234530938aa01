"""The feature that makes a table a challenge: it stops at a puzzle's end and gives a verdict."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from kit.notation import Move
from kit.words import _, sentences
from widgets.core.controls import Button, act, button
from widgets.core.messages import AroundTable
from widgets.core.pictures import icon
from widgets.core.scenes import BoardScene
from widgets.lesson.pieces.puzzle import Puzzle
from widgets.table import scenes
from widgets.table.feature import Feature
from widgets.table.kept import Kept


class Attempts(Feature):
    def __init__(self, puzzle: Puzzle, won: Callable[[], None]) -> None:
        self.puzzle, self._won = puzzle, won
        self.hints_given = 0

    @property
    def moves(self) -> list[Move]:
        """Those of this try, the bots' too."""
        return list(self.table.state.moves[len(self.puzzle.position.moves) :])

    @property
    def ended(self) -> bool:
        return self.puzzle.ends_at(self.table.state)

    @property
    def solved(self) -> bool:
        return self.ended and bool(self.puzzle.success(self.table.state))

    def moved(self) -> None:
        if self.solved:
            self._won()

    def on_hint(self) -> None:
        self.hints_given = min(self.hints_given + 1, len(self.puzzle.hints))
        self.table.amend()

    def on_again(self) -> None:
        self.take_up(())
        self.table.redraw()

    def stops_play(self) -> bool:
        return self.ended

    def waits_at_round_end(self) -> bool:
        return not self.ended or self._stops_in_new_round

    def at_rest(self, scene: BoardScene, *, arriving: bool) -> None:
        if self.table.state is self.puzzle.position:
            scene["told"] = None
        if not self.ended:
            return
        if not (self.table.state.over and self.puzzle.until == "game"):
            scene |= self._last_look()
        solved = self.solved
        # To a child who has just won, "try again" says that something went wrong.
        again = _("Play again") if solved else _("Try again")
        if scene["hand"]:
            over = _("This try is over. Press “Try again”.")
            scene["hand"]["why"] = _("You have done it!") if solved else over
        scene |= {
            "phase": "over",
            "flights": [],
            "cheer": solved and arriving,
            "sound": ("win" if solved else "plop") if arriving else None,
            "verdict": {
                "solved": solved,
                "art": icon("check" if solved else "again"),
                "text": sentences(
                    _("Well done!") if solved else _("Not this time."),
                    self.puzzle.reason(self.table.state),
                ),
            },
            "choices": [button(again, act("again"), "again", primary=not solved)],
        }

    def tools(self) -> list[Button]:
        given, hints = self.hints_given, len(self.puzzle.hints)
        label = _("Another hint") if 0 < given < hints else _("Hint")
        off = given == hints or self.solved
        return [button(label, act("hint"), "hint", off=off, worded=True)] if hints else []

    def around(self, around: AroundTable) -> None:
        around |= {
            "goal": self.puzzle.goal,
            "hints": self.puzzle.hints[: self.hints_given],
        }

    def _last_look(self) -> BoardScene:
        """The last move stays on the table, to be looked at, unless new cards have been dealt."""
        table = self.table
        if self._stops_in_new_round:
            return scenes.picture(table, table.presenter.at_rest(table.state.view(None)))
        return scenes.of_move(table)[-1]

    @property
    def _stops_in_new_round(self) -> bool:
        state = self.table.state
        dealt = not state.over and any(event.ends == "round" for event in state.events)
        return dealt and self.puzzle.until == "turn"

    def take_up(self, moves: Sequence[Move]) -> None:
        """Put a try on the table, without showing it yet. One that cannot be changes nothing."""
        session = self.puzzle.session()
        for move in moves:
            if self.puzzle.ends_at(session.state):
                raise ValueError("a move after the end")
            session.play(move)
        self.table.switch_to(Kept(session, self.table.settings))
        self.moved()
