"""One pupil's mark for one task. The task's own piece replays the work, and so judges it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from kit.tallies.tally import MOST_TRIALS
from kit.words import Text
from widgets.core.activity import Activity
from widgets.core.journal import DAMAGE, Event
from widgets.core.shapes import MarkState
from widgets.lesson.pieces.challenge import Challenge
from widgets.lesson.pieces.experiment import Experiment
from widgets.lesson.pieces.outcomes import Outcomes
from widgets.lesson.pieces.question import Question
from widgets.lesson.pieces.sketch import Sketch
from widgets.table.widget import Table
from widgets.teacher.marks.games import Played
from widgets.teacher.marks.scheme import MARKED, Task

State = MarkState
"""`later` is right after a wrong try or a hint. `done` is for what is not marked."""


@dataclass(frozen=True)
class Try:
    """`entry` is as it was typed or picked, and `value` as it was read."""

    entry: str
    value: Any
    right: bool
    thinking: str | None = None
    """What the lesson says of this wrong answer."""


@dataclass(frozen=True)
class Mark:
    state: State = "none"
    done: bool = False
    """The lesson lets them go on, as it does after "Show me how"."""
    tries: Sequence[Try] = ()
    hints: int = 0
    tally: Outcomes | None = None
    drawn: Mapping[Any, Fraction] | None = None
    """A sketch's share for each value."""
    said: Text | None = None
    """What was predicted or found, for a task that has no `tries`."""
    game: Played | None = None
    """At a table whose cards are the same for everybody."""


def mark_of(task: Task, events: Sequence[Event]) -> Mark:
    """`events` are this task's, in order."""
    piece = task.piece
    piece.set_trait("done", False)
    piece._forget()
    tries, hints = list[Try](), 0
    for event in events:
        hints += event.kind == "hinted" and not piece.done
        with suppress(*DAMAGE):
            tries += _replayed(piece, event)
    state: State = "done" if piece.done else "begun" if events else "none"
    if task.kind in MARKED and tries:
        at_once = tries[0].right and not hints
        state = "right" if at_once else "later" if any(each.right for each in tries) else "wrong"
    tally = piece._tally if isinstance(piece, Experiment) else None
    if tally and not 0 < tally.n <= MOST_TRIALS:
        tally = None
    drawn = piece.value if isinstance(piece, Sketch) else None
    said = None
    if piece.done and not tries:
        with suppress(*DAMAGE):
            summary = piece.summary()
            said = summary.predicted if drawn else summary.found
    game = _game(piece, events) if isinstance(piece, Table) else None
    return Mark(state, piece.done, tries, hints, tally, drawn, said, game)


def _game(table: Table, events: Sequence[Event]) -> Played | None:
    """The first game that was finished on the table's own deal, or else the one in play."""
    original = table._keeping.original
    texts = [each.data.get("game") for each in sorted(events, key=lambda e: e.kind != "finished")]
    for kept in table._keeping.read(texts):
        session, people = kept.session, original.roster.people
        if len(people) == 1 and session.roster.people == people and session.contains(original):
            return Played(
                "", session.state, min(people), session.finished, len(original.state.moves)
            )
    return None


def _replayed(piece: Activity, event: Event) -> Iterator[Try]:
    """Gives the try that the event was, if it was one."""
    if event.kind == "shown":  # An experiment's last cards only take time.
        return
    was_done = piece.done
    if isinstance(piece, Question) and not was_done:
        piece._read = None  # It stays so unless this is an answer that can be read.
    piece._replay(event)
    if was_done:
        return
    if isinstance(piece, Question) and (read := piece._read) is not None:
        judged = piece._marking.kind != "words" and not piece.right
        thinking = piece._marking.thinking(read) if judged else None
        yield Try(piece._in_box, piece.value, piece.right, thinking)
    elif isinstance(piece, Challenge) and event.kind == "played" and piece._attempts.ended:
        attempts = piece._attempts
        why = None if piece.solved else attempts.puzzle.reason(attempts.table.state) or None
        yield Try(_own_moves(piece), tuple(attempts.moves), piece.solved, why)


def _own_moves(challenge: Challenge) -> str:
    attempts = challenge._attempts
    state, own = attempts.puzzle.position, []
    for move in attempts.moves:
        own += [str(move)] if state.turn == attempts.puzzle.position.turn else []
        state = state.play(move)
    return ", ".join(own)
