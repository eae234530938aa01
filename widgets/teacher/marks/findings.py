"""What the class made of each task, as blocks."""

from __future__ import annotations

from dataclasses import replace

from kit.errors import KitError
from kit.words import Text, _, sentences
from widgets import charts
from widgets.core.blocks import beside, box, note
from widgets.core.shapes import Block, Box
from widgets.lesson.pieces.experiment import Experiment
from widgets.lesson.pieces.question import Question
from widgets.lesson.pieces.sketch import Sketch
from widgets.lesson.pool.pooled import closing_in, picture
from widgets.table.widget import Table
from widgets.teacher.marks import gathering
from widgets.teacher.marks.games import compared
from widgets.teacher.marks.gathering import Group
from widgets.teacher.marks.scheme import MARKED, Task
from widgets.teacher.marks.showing import Showing, asking, own_words

MOST_ENTRIES = 3
"""The ways of writing one answer that are shown."""
BETWEEN = "; "
"""Parts answers. A raised dot would read as times, and a comma as a decimal point."""


def finding(showing: Showing, task: Task) -> Box:
    """Everything about one task."""
    pupils = showing.book.pupils
    took_part = [p for p in pupils if p.mark(task).state not in ("none", "begun")]
    told = _("Pupils who did this: {n} of {count}.", n=len(took_part), count=len(pupils))
    parts: list[Block] = []
    on_paper = any(task.name in each.marks for each in showing.paper)
    if (took_part or on_paper) and showing.answers:
        match task.piece:
            case Experiment():
                parts = _pool(showing, task, task.piece)
            case Sketch():
                parts = _drawings(showing, task, task.piece)
            case Question() if task.kind == "open":
                parts = _words(showing, task)
            case Question() if task.kind == "prediction" and task.piece._marking.is_numeric:
                parts = _numbers(showing, task, task.piece)
            case Table():
                games = [replace(g, name=p.name) for p in pupils if (g := p.mark(task).game)]
                parts = compared(games, showing.lang, names=showing.names)
            case _:
                parts = _groups(showing, task)
    return box(task.name, "task", asking(task), note(told, "who"), *parts)


def slips(showing: Showing) -> list[tuple[Task, Group]]:
    """The lesson's wrong answers, the commonest first. One pupil's own slip is not common."""
    book = showing.book
    tasks = book.scheme.of_kind(*MARKED) if showing.answers else []
    found = [
        (task, group)
        for task in tasks
        for group in gathering.groups(task, book.pupils)
        if not group.right and (group.thinking or len(group.pupils) > 1)
    ]
    return sorted(found, key=lambda each: -len(each[1].pupils))


def slip(showing: Showing, task: Task, group: Group) -> Block:
    return box(f"{task.name} {entries(group)}", "task", asking(task), _group(showing, task, group))


def entries(group: Group) -> str:
    listed = [entry for entry, _times in group.entries.most_common()]
    return BETWEEN.join(listed[:MOST_ENTRIES] + ["…"] * (len(listed) > MOST_ENTRIES))


def _groups(showing: Showing, task: Task) -> list[Block]:
    """Slips that one pupil made, and that the lesson does not know, share a line."""
    groups = gathering.groups(task, showing.pupils, judged=showing.judged)
    lone = [g for g in groups if len(g.pupils) == 1 and not (g.right or g.thinking)]
    if len(lone) < 2 or not (isinstance(task.piece, Question) and task.piece._marking.is_numeric):
        lone = []
    blocks = [_group(showing, task, g) for g in groups if not any(g is each for each in lone)]
    others = [entries(g) + (f" ({g.pupils[0].name})" if showing.names else "") for g in lone]
    if others:
        blocks.append(own_words(_("Others: {answers}", answers=BETWEEN.join(others)), "who"))
    if sum(len(g.pupils) for g in groups) > len(gathering.answered(task, showing.pupils)):
        blocks.append(note(_("Every try counts, so a pupil can be in several rows."), "who"))
    return blocks


def _group(showing: Showing, task: Task, group: Group) -> Block:
    piece, size = task.piece, len(group.pupils)
    picked = isinstance(piece, Question) and piece._marking.kind == "choice"
    has_answer = not isinstance(piece, Question) or piece._marking.answer is not None
    judged = showing.judged and has_answer
    said: Text = entries(group)
    if task.kind == "challenge":
        said = _("Played: {moves}", moves=said)
    bar: Block = {
        "kind": "share",
        "text": f"{size}/{len(showing.book.pupils)}",
        "share": size / len(showing.book.pupils),
        "sign": "✓" if group.right else "✗" if judged else "",
        "state": "right" if group.right else "wrong" if judged else "done",
    }
    return box(
        entries(group),
        "group",
        bar,
        note(said, "answer") if picked else own_words(said, "answer"),
        *([note(group.thinking, "thinking")] if group.thinking else []),
        *([] if group.right else showing.who(group.pupils)),
    )


def _numbers(showing: Showing, task: Task, question: Question) -> list[Block]:
    pupils, marking = showing.book.pupils, question._marking
    groups = _groups(showing, task)
    try:
        values = [float(p.mark(task).tries[0].value) for p in gathering.answered(task, pupils)]
        chart = charts.dot_plot(
            [round(value, 2) if marking.kind == "chance" else value for value in values],
            _("each pupil's prediction").say(showing.lang),
            mark=None if marking.answer is None or not showing.judged else float(marking.answer),
            mark_name=_("the answer"),
            percent=marking.kind == "chance",
        )
    except (KitError, OverflowError):  # Somebody has predicted more than a chart can hold.
        return groups
    return [beside([chart.block(showing.lang)], groups)]


def _drawings(showing: Showing, task: Task, sketch: Sketch) -> list[Block]:
    mean = gathering.mean_drawing(task, showing.book.pupils)
    if not showing.judged:
        label = _("the mean of the pupils' drawings")
        return [
            charts.distribution(mean, sketch._label, percent=True).block(showing.lang),
            note(label, "who"),
        ]
    chart = sketch.chart_over(mean)
    return [
        chart.block(showing.lang),
        note(_("Here the guess is the mean of the pupils' drawings.")),
    ]


def _words(showing: Showing, task: Task) -> list[Block]:
    return [
        box(pupil.id, "words", own_words(pupil.mark(task).tries[0].entry), *showing.who([pupil]))
        for pupil in gathering.answered(task, showing.pupils)
    ]


def _pool(showing: Showing, task: Task, experiment: Experiment) -> list[Block]:
    pupils = replace(showing, names=False).pupils  # so that the wall draws the teacher's line
    pool, found = gathering.pooled(task, [*pupils, *showing.paper]), experiment._findings
    if not pool.total.n:
        return []
    exact = experiment._exact if showing.judged and experiment._trials.has_exact else None
    truth = [note(found.truth(pool.total, exact), "right", "check")] if exact else []
    are_things = not pool.total.is_share and (found.simple or found.names)
    summed = note(sentences(found.summary(pool.total), _("That is everybody together.")), "hint")
    if pool.results and not are_things:
        dots, together, luck = picture(results := tuple(pool.results), showing.lang)
        if found.simple:  # The youngest have met no intervals.
            return [dots, summed]
        line = closing_in(results, float(exact.mean) if exact else None, showing.lang)
        # `luck` says "that chance" of the estimate, so the exact value must not come between.
        both: Block = {"kind": "charts", "charts": [dots, line]}
        return [both, *truth, together, luck | {"look": "who"}]
    return [found.bars(pool.total, exact, None).block(showing.lang), summed]
