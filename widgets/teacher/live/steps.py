"""What the class has made of one step, for the teacher or for the projector."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from kit.errors import KitError, cause
from kit.words import _
from widgets.core.blocks import beside, box, note
from widgets.core.shapes import Block
from widgets.lesson.pieces.exhibits import block_of
from widgets.lesson.pieces.question import Question
from widgets.teacher.marks.findings import finding
from widgets.teacher.marks.scheme import Task
from widgets.teacher.marks.showing import Showing, asking, own_words


def step_blocks(
    showing: Showing, step: int, under: Callable[[Task], Sequence[Block]] = lambda _task: ()
) -> Block:
    """`under` gives more blocks for a task."""
    book = showing.book
    found = [
        _task(showing, task, under(task))
        for task in book.scheme.tasks.values()
        if task.place == step
    ]
    done = sum(pupil.steps_done[step - 1] for pupil in book.pupils)
    told = _("Pupils who did this: {n} of {count}.", n=done, count=len(book.pupils))
    unasked = [note(_("This step has nothing to answer.")), note(told, "who")]
    return box(f"{book.scheme.book.name} {step}", "findings", *(found or unasked))


def _task(showing: Showing, task: Task, under: Sequence[Block]) -> Block:
    if task.kind == "experiment":  # The dots are nobody's answers, so they are never held back.
        showing = replace(showing, answers=True)
    piece, more = task.piece, list(under)
    try:
        found = finding(showing, task)
    except (KitError, ArithmeticError) as error:  # One pupil's data must not take the page away.
        found = box(task.name, "task", asking(task), own_words(cause(error), "wrong"))
    is_told = showing.answers and showing.judged and task.kind != "open"
    if is_told and isinstance(piece, Question) and piece._marking.answer is not None:
        more.insert(0, note(piece._the_answer(), "right", "check"))
    if not showing.answers:
        more = [*_while_held(showing, task), *more]
    asked, rest = found["blocks"][0], [*found["blocks"][1:], *more]
    if isinstance(piece, Question) and piece._show:
        rest = [beside([block_of(part, showing.lang) for part in piece._show], rest)]
    return found | {"blocks": [asked, *rest]}


def _while_held(showing: Showing, task: Task) -> list[Block]:
    """The choices, and a bar that fills as the class answers."""
    pupils = showing.pupils
    answered = sum(showing.state(pupil, task) == "done" for pupil in pupils)
    bar: Block = {
        "kind": "share",
        "text": f"{answered}/{len(pupils)}",
        "share": answered / max(len(pupils), 1),
        "sign": "",
        "state": "done",
    }
    options = task.piece._options if isinstance(task.piece, Question) else ()
    return [bar, *(note(option, "hint") for option in options)]
