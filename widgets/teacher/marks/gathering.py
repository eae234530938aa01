"""What the class as a whole made of one task."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from kit.errors import KitError
from kit.tallies import pooling
from kit.tallies.tally import Result, Tally, Values
from widgets.lesson.pieces.experiment import Experiment
from widgets.lesson.pieces.outcomes import Outcomes
from widgets.teacher.marks.markbook import Pupil
from widgets.teacher.marks.replaying import Mark, Try
from widgets.teacher.marks.scheme import Task


@dataclass
class Group:
    """Answers that share a misconception, or are right, or else have one value."""

    right: bool
    thinking: str | None
    entries: Counter[str] = field(default_factory=Counter)
    pupils: list[Pupil] = field(default_factory=list)


def answered(task: Task, pupils: Sequence[Pupil]) -> list[Pupil]:
    return [pupil for pupil in pupils if pupil.mark(task).tries]


def groups(task: Task, pupils: Sequence[Pupil], *, judged: bool = True) -> list[Group]:
    """The largest first. Every try counts, but a pupil only once in a group.

    Unless they are `judged`, only first tries count, and only equal answers are grouped.
    """
    found: dict[object, Group] = {}
    for pupil in pupils:
        tries = pupil.mark(task).tries
        for each in tries if judged else [Try(t.entry, t.value, False) for t in tries[:1]]:
            key = (each.right, each.thinking, None if each.right or each.thinking else each.entry)
            if key[-1] is not None and isinstance(each.value, Fraction):
                key = (False, None, str(each.value))  # 1/2 and 50% are one answer
            group = found.setdefault(key, Group(each.right, each.thinking))
            if not group.pupils or group.pupils[-1] is not pupil:
                group.pupils.append(pupil)
                group.entries[each.entry] += 1
    return sorted(found.values(), key=lambda group: (-len(group.pupils), group.thinking is None))


def mean_drawing(task: Task, pupils: Sequence[Pupil]) -> dict[Any, Fraction]:
    """Of a sketch. Each pupil weighs the same."""
    drawings = [drawn for pupil in pupils if (drawn := pupil.mark(task).drawn)]
    mean: dict[Any, Fraction] = {}
    for value, share in (pair for drawn in drawings for pair in drawn.items()):
        mean[value] = mean.get(value, Fraction()) + share / len(drawings)
    return mean


@dataclass(frozen=True)
class Pooled:
    """`results` has each pupil's hits or values, unless the outcomes are no numbers."""

    total: Outcomes
    pupils: Sequence[Pupil]
    results: Sequence[Result]


def pooled(task: Task, pupils: Sequence[Pupil]) -> Pooled:
    """A tally that this experiment cannot have given is left out."""
    assert isinstance(task.piece, Experiment)
    expected = task.piece._findings.expected
    total, counted, results = Outcomes(), [], list[Result]()
    for pupil in pupils:
        tally = pupil.mark(task).tally
        if tally is None or (expected.n and _sort(tally) != _sort(expected)):
            continue
        with suppress(KitError):
            values = Values("", tuple(tally.counts.items())) if tally.are_numbers else None
            (joined := total.copy()).join(tally, -1)
            total = joined
            counted.append(pupil)
            results += [values] if values else []
    if total.is_share and results:
        tallies = (pupil.mark(task).tally for pupil in counted)
        results = [Tally("", each.counts[1], each.n) for each in tallies if each]
    return Pooled(total, counted, results)


def on_paper(number: str, task: str, result: Result) -> Pupil:
    """So that it is pooled and exported as a pupil's tally is."""
    counts = +pooling.all_seen([result])
    seen = Counter({float(value): times for value, times in counts.items()})
    tally = Outcomes(isinstance(result, Tally), result.trials, seen)
    return Pupil(f"paper {number}", result.name, marks={task: Mark("done", True, tally=tally)})


def _sort(tally: Outcomes) -> tuple[bool, bool]:
    return tally.is_share, tally.are_numbers
