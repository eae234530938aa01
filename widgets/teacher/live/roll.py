"""Pupils by steps: who is where, who has done what, and who needs help."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from kit.words import Phrase, Text, _
from widgets.core import shapes
from widgets.core.blocks import box, buttons, heading
from widgets.core.controls import act, button
from widgets.core.shapes import Block, MarkState
from widgets.teacher.live.watch import Watch
from widgets.teacher.marks.findings import slip, slips
from widgets.teacher.marks.markbook import Pupil, in_order
from widgets.teacher.marks.scheme import MARKED, Task, title_of
from widgets.teacher.marks.showing import ASKED, Showing

STUCK_TRIES, STUCK_MINUTES = 2, 3
ANOTHER_DAY = 3600
"""After so many seconds of silence, a pupil is coming back to a step, and not sitting at it."""
MOST_SLIPS = 3

SIGNS: dict[MarkState, tuple[str, Phrase]] = {
    "right": ("✓", _("done")),
    "begun": ("…", _("begun")),
    "stuck": ("!", _("stuck")),
    "wrong": ("✗", _("not right")),
    "none": ("", _("not begun")),
}


@dataclass(frozen=True)
class Roll:
    """For one drawing. With no lesson in view there is no `showing`, and only the names."""

    watch: Watch
    showing: Showing | None

    def blocks(self) -> list[Block]:
        beside = [*self._needing_help(), *self._slips()]
        side = [box("slips", "slips", *beside)] if beside else []
        return [box("glance", "glance", self._table(), *side)]

    @cached_property
    def stuck(self) -> dict[str, Phrase]:
        """Each stuck pupil's id, with the reason."""
        found = ((pupil.id, self._why_stuck(pupil)) for pupil in self._pupils)
        return {who: why for who, why in found if why}

    @cached_property
    def _pupils(self) -> Sequence[Pupil]:
        if self.showing:
            return self.showing.pupils
        named = (Pupil(who, each.name) for who, each in self.watch.pupils.items())
        return sorted(named, key=lambda each: in_order(each.name))

    @cached_property
    def _tasks(self) -> list[list[Task]]:
        """Those of each step."""
        if not self.showing:
            return []
        scheme = self.showing.book.scheme
        places = range(1, len(scheme.steps) + 1)
        return [[task for task in scheme.tasks.values() if task.place == n] for n in places]

    def _step_of(self, pupil: Pupil) -> int:
        """The step of this lesson that they have in sight, or 0."""
        there = self.watch.pupils[pupil.id]
        in_lesson = self.showing and there.page == self.showing.book.scheme.book.name
        return there.step if in_lesson and self.watch.is_here(pupil.id) else 0

    def _why_stuck(self, pupil: Pupil) -> Phrase | None:
        step = self._step_of(pupil)
        tasks = self._tasks[step - 1] if 0 < step <= len(self._tasks) else []
        left = [pupil.mark(t) for t in tasks if t.kind in ASKED and not pupil.mark(t).done]
        if not left:
            return None
        if (tries := max(len(mark.tries) for mark in left)) >= STUCK_TRIES:
            return _("wrong tries: {n}", n=tries)
        worked = max(pupil.journal.latest / 1000, self.watch.free_since.get(pupil.id, 0))
        if 60 * STUCK_MINUTES <= (silent := time.time() - worked) < ANOTHER_DAY:
            return _("nothing for {n} min", n=int(silent // 60))
        return None

    def _states(self, pupil: Pupil) -> list[MarkState]:
        states: list[MarkState] = []
        for step, (tasks, done) in enumerate(zip(self._tasks, pupil.steps_done, strict=True), 1):
            marks = [pupil.mark(task).state for task in tasks]
            if pupil.id in self.stuck and step == self._step_of(pupil):
                states.append("stuck")
            elif any(m == "wrong" and t.kind in MARKED for m, t in zip(marks, tasks, strict=True)):
                states.append("wrong")
            else:
                begun = pupil.steps_opened[step - 1] or {*marks} - {"none"}
                states.append("right" if done else "begun" if begun else "none")
        return states

    def _where(self, pupil: Pupil) -> Text:
        there, step = self.watch.pupils[pupil.id], self._step_of(pupil)
        if not self.watch.is_here(pupil.id):
            return _("away")
        if pupil.id in self.stuck:
            return _("stuck")
        if step:
            return _("step {n}", n=step) if step <= len(self._tasks) else _("finished")
        return _("other lesson") if title_of(there.page) else _("no lesson")

    def _table(self) -> shapes.Marks:
        is_live, book = self.watch.is_live, self.showing and self.showing.book.scheme.book
        rows: list[shapes.MarkRow] = [
            {
                "name": pupil.name,
                "act": act("pupil", name=pupil.id),
                "at": self.watch.pupils[pupil.id].step,
                "totals": [self._where(pupil)] if is_live else [],
                "states": self._states(pupil),
                "ringed": self._step_of(pupil),
                "away": is_live and not self.watch.is_here(pupil.id),
            }
            for pupil in self._pupils
        ]
        used = {state for row in rows for state in row["states"]}
        columns: list[shapes.MarkColumn] = [
            {
                "text": str(n),
                "label": f"{n}: {step.title}",
                "act": act("step", to=n),
                "sum": str(sum(pupil.steps_done[n - 1] for pupil in self._pupils) or ""),
            }
            for n, step in enumerate(book.steps if book else (), 1)
        ]
        return {
            "kind": "marks",
            "label": _("Pupils by steps"),
            "corner": _("Pupil"),
            "totals": [_("Now")] if is_live else [],
            "summed": _("Have done it") if columns else "",
            "ring": _("is here now") if any(row["ringed"] for row in rows) else None,
            "columns": columns,
            "rows": rows,
            "legend": [
                {"state": state, "sign": sign, "label": label}
                for state, (sign, label) in SIGNS.items()
                if state in used
            ],
        }

    def _needing_help(self) -> list[Block]:
        asking = [
            button(
                _("{name}, step {n}: {why}", name=p.name, n=self._step_of(p), why=self.stuck[p.id]),
                act("pupil", name=p.id),
            )
            for p in self._pupils
            if p.id in self.stuck
        ]
        return [box("stuck", "stuck", heading(_("Stuck")), buttons(*asking))] if asking else []

    def _slips(self) -> list[Block]:
        if not self.showing or not (common := slips(self.showing)[:MOST_SLIPS]):
            return []
        return [heading(_("Common wrong answers")), *(slip(self.showing, *each) for each in common)]
