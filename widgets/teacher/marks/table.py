"""The table of pupils by questions, and one pupil's work."""

from __future__ import annotations

from kit.words import Phrase, Text, _
from widgets.core import shapes
from widgets.core.blocks import box, note
from widgets.core.controls import act
from widgets.core.shapes import Block
from widgets.lesson.pieces.experiment import Experiment
from widgets.teacher.marks.markbook import Pupil
from widgets.teacher.marks.scheme import MARKED, Task
from widgets.teacher.marks.showing import ASKED, STATES, Showing, asking, bare, own_words


def table(showing: Showing) -> shapes.Marks:
    """A press on a name sends the act `pupil`, and one on a column's head `task`."""
    tasks, pupils = showing.book.scheme.of_kind(*ASKED), showing.pupils
    used = {showing.state(pupil, task) for pupil in pupils for task in tasks} - {"none"}
    return {
        "kind": "marks",
        "label": _("Pupils by questions"),
        "corner": _("Pupil"),
        "totals": [_("Right"), _("Steps")] if showing.answers else [_("Steps")],
        "summed": _("Right at once") if showing.answers else _("Answered"),
        "columns": [_column(showing, task) for task in tasks],
        "rows": [_row(showing, pupil, tasks) for pupil in pupils],
        "legend": [_sign(state) for state in STATES if state in used],
    }


def _sign(state: shapes.MarkState) -> shapes.MarkSign:
    sign, label = STATES[state]
    return {"state": state, "sign": sign, "label": label}


def _column(showing: Showing, task: Task) -> shapes.MarkColumn:
    states = [showing.state(pupil, task) for pupil in showing.book.pupils]
    counted = states.count("right" if showing.answers else "done")
    return {
        "text": task.label,
        "label": f"{task.label}: {bare(task.title, showing.lang)}",
        "act": act("task", name=task.name),
        "sum": str(counted) if task.kind in MARKED or not showing.answers else "",
    }


def _row(showing: Showing, pupil: Pupil, tasks: list[Task]) -> shapes.MarkRow:
    _at_once, right, marked = showing.book.score(pupil)
    steps = f"{sum(pupil.steps_done)}/{len(pupil.steps_done)}"
    return {
        "name": showing.name(pupil),
        "act": act("pupil", name=pupil.id),
        "at": pupil.at,
        "totals": [f"{right}/{marked}", steps] if showing.answers else [steps],
        "states": [showing.state(pupil, task) for task in tasks],
    }


def work_of(showing: Showing, pupil: Pupil) -> list[Block]:
    """All that one pupil has answered and dealt."""
    blocks: list[Block] = []
    for task in showing.book.scheme.tasks.values():
        state = showing.state(pupil, task)
        parts = [asking(task), note(verdict(showing, pupil, task), f"mark-{state}")]
        if showing.answers and (said := answer(showing, pupil, task)):
            parts.append(own_words(said, "answer"))
        blocks.append(box(task.name, "task", *parts))
    return blocks


def verdict(showing: Showing, pupil: Pupil, task: Task) -> Text:
    state = showing.state(pupil, task)
    sign, words = STATES[state]
    if state == "done" and task.kind not in ASKED:
        words = _("done")
    return Phrase("{sign} {words}", {"sign": sign, "words": words}) if sign else words


def answer(showing: Showing, pupil: Pupil, task: Task) -> str:
    """Each try in turn, or else what was drawn or found."""
    mark = pupil.mark(task)
    if isinstance(task.piece, Experiment) and not mark.tally:
        return ""
    return " → ".join(each.entry for each in mark.tries) or bare(mark.said or "", showing.lang)
