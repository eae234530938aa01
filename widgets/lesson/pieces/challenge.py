"""`Challenge`: a prepared position with a goal."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import traitlets

import kit
from kit import checks
from kit.catalogue import USUAL_BOT
from kit.errors import BadSetup, IllegalMove
from kit.game import Bot, State
from kit.notation import Move
from kit.words import _, quoted
from widgets.core.activity import After, Deed
from widgets.core.digests import fingerprint
from widgets.core.journal import Event, Summary
from widgets.core.settings import Settings
from widgets.games.seats import alone
from widgets.lesson.pieces.attempts import Attempts
from widgets.lesson.pieces.puzzle import Puzzle, Reason
from widgets.table.controller import Controller
from widgets.table.features.bots import Bots
from widgets.table.setting_up import check_aids
from widgets.table.surface import Surface

MOST_HINTS = 20


class Challenge(Surface):
    """The learner takes the seat that is to move in `position`, and tries to reach `goal`.

    Play goes on `until` the end of this "move", "trick", "round", "pile" or "game", or the
    learner's next "turn". Then `success` is called with the state. `right` and `wrong` explain
    the outcome; each is a sentence, or a function of that state. The first success wins a star,
    and the challenge is `done` from then on.
    """

    state: traitlets.Any = traitlets.Any(read_only=True)

    def __init__(
        self,
        position: State,
        goal: str,
        *,
        success: Callable[[Any], object],
        until: str = "move",
        hints: str | Sequence[str] = (),
        right: Reason = "",
        wrong: Reason = "",
        bots: str | Bot = USUAL_BOT,
        open_hands: bool = False,
        say_sum: bool = False,
        dots: bool = False,
        pace: float | None = None,
        after: After = None,
        lang: str | None = None,
    ) -> None:
        _check(position, success, until, bots)
        settings = Settings(open_hands=open_hands, say_sum=say_sum, dots=dots, pace=pace, lang=lang)
        check_aids(position.game, settings)
        listed = [hints] if isinstance(hints, str) else checks.listed("“hints”", hints, MOST_HINTS)
        seats = alone(position.game.players, position.turn, bots)
        reasons = {True: right, False: wrong}
        puzzle = Puzzle(
            position, str(goal), success, until, seats, tuple(map(str, listed)), reasons
        )
        endings = puzzle.endings()
        if endings is not None and not any(map(success, endings)):
            raise BadSetup(
                _(
                    "The challenge {goal} cannot be solved: no way to play it is a success. "
                    "Check the position, “until” and “success”.",
                    goal=quoted(goal),
                )
            )
        super().__init__(after=[after])
        self._memo_slot = fingerprint(puzzle.goal, position.game, position.opening, position.moves)
        self._endings = endings
        self._attempts = Attempts(puzzle, won=lambda: self.set_trait("done", True))
        self._hints_noted, self._moves_noted = 0, list[Move]()
        features = [Bots(), self._attempts]
        self._controller = Controller(self._screen, puzzle.session(), settings, features)
        self._controller.redraw()
        self._announce()

    @property
    def solved(self) -> bool:
        return self._attempts.solved

    def play(self, move: Move) -> None:
        """Play the learner's move. The bots then reply."""
        if self._attempts.ended:
            raise IllegalMove(_("This try is over. Call again() for another."))
        self._controller.play(move)
        self._announce()

    def again(self) -> None:
        """Go back to the position."""
        self._attempts.on_again()
        self._announce()

    def summary(self) -> Summary:
        return replace(super().summary(), title=self._attempts.puzzle.goal, star=self.done)

    def _content(self) -> Sequence[object]:
        return (self._memo_slot, self._attempts.puzzle.until)

    def _note_play(self) -> None:
        """Each way of playing it to the end is noted once, and of the others only the last."""
        attempts, moves = self._attempts, self._attempts.moves
        for _hint in range(self._hints_noted, attempts.hints_given):
            self._write("hinted")
        if moves != self._moves_noted:
            slot = fingerprint(moves) if attempts.ended else "try"
            self._write("played", {"moves": moves}, slot=slot)
        self._hints_noted, self._moves_noted = attempts.hints_given, moves

    def _forget(self) -> None:
        self._attempts.hints_given = self._hints_noted = 0
        self._attempts.take_up(())
        self._moves_noted = []

    def _replay(self, event: Event) -> None:
        attempts = self._attempts
        if event.kind == "hinted":
            attempts.hints_given = min(attempts.hints_given + 1, len(attempts.puzzle.hints))
        elif event.kind == "played":
            attempts.take_up(event.data["moves"])
        self._hints_noted, self._moves_noted = attempts.hints_given, attempts.moves

    def _from_memo(self, memo: Any) -> list[Deed]:
        hints, moves = memo
        given = range(len(self._attempts.puzzle.hints) + 1).index(hints)
        hinted: list[Deed] = [("hinted", {})] * given
        return [*hinted, ("played", {"moves": moves})] if moves else hinted

    def __repr__(self) -> str:
        """Tells how play can end but not which move leads where, so that it spoils nothing."""
        puzzle, endings = self._attempts.puzzle, self._endings
        lines = [f"Challenge: {puzzle.goal}", str(puzzle.position.view(puzzle.position.turn))]
        if endings is not None:
            good = sum(bool(puzzle.success(end)) for end in endings)
            lines.append(f"Ways to play: {len(endings)}. Ways to succeed: {good}. It can end with")
            lines += sorted({_outcome(end) for end in endings})
        return "\n".join(lines)


def _outcome(end: State) -> str:
    standing = str(end.view(None)).partition("\n")[0].rpartition(": ")[2]
    turn = "" if end.over else f", seat {end.turn} to play"
    return f"  scores {' '.join(map(str, end.scores))}; {standing}{turn}"


def _check(position: object, success: object, until: object, bots: str | Bot) -> None:
    if not isinstance(position, State) or position.over:
        raise BadSetup(
            _(
                "A challenge needs a position with a move to make, such as game.position(...), "
                "not {value}.",
                value=quoted(position),
            )
        )
    if not callable(success):
        raise BadSetup(
            _(
                "“success” must be a function of the final state, not {value}.",
                value=quoted(success),
            )
        )
    checks.choice("“until”", until, ("turn", *position.game.stretches))
    if not callable(bots):
        kit.bot(position.game, bots)
