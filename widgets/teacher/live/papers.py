"""Adding tallies from paper to an experiment's pool: typed one by one, or pasted."""

from __future__ import annotations

from collections.abc import Sequence

from kit.errors import BadTally
from kit.tallies.reading import typed_result
from kit.tallies.tally import Result, Tally, Values
from kit.words import Phrase, _, sentences
from widgets.charts.plots import MOST_DOTS
from widgets.core.acts import Handler
from widgets.core.blocks import box, buttons, fold, form
from widgets.core.controls import act, button
from widgets.core.forms import Form
from widgets.core.shapes import Block
from widgets.figures import count, figure
from widgets.lesson.pieces.experiment import Experiment
from widgets.lesson.pool import rows
from widgets.lesson.pool.arrivals import counted
from widgets.lesson.pool.preview import Preview
from widgets.room.pupils import MOST_PUPILS
from widgets.teacher.live.watch import Watch
from widgets.teacher.marks.scheme import Task

MOST_PAPERS = MOST_DOTS - MOST_PUPILS
"""For one experiment."""


class Papers(Handler):
    """Its form is open for one experiment at a time. `preview` answers the acts of pasting."""

    def __init__(self, watch: Watch) -> None:
        self._watch, self.preview = watch, Preview()
        self._open: tuple[str, str] | None = None
        self._added: Phrase | None = None

    def on_paper(self, lesson: str, name: str) -> None:
        self._open = None if self._open == (lesson, name) else (lesson, name)
        self._added = None
        self.preview.on_discard()

    def on_add(self, lesson: str, name: str, form: Form, row_id: str = "") -> None:
        self._added = None
        result = typed_result(rows.entries_in(form))
        self._add(lesson, name, [result], row_id)
        self._added = _("Added: {row}.", row=rows.told(result))

    def on_accept(self, seen: int) -> None:
        if self._open and seen == self.preview.edition:
            lines = self.preview.lines(()).values()
            results = [each for listed in lines for each in counted(listed)]
            self._add(*self._open, results)
            self.preview.on_discard()
            left = sum(map(len, lines)) - len(results)
            passed = _("Rows passed over: {n}.", n=left) if left else None
            self._added = sentences(_("Rows added: {n}.", n=len(results)), passed)

    def on_remove_paper(self, name: int) -> None:
        self._watch.store.papers.remove(name)
        self._added = None

    def _add(self, lesson: str, name: str, results: Sequence[Result], press: str = "") -> None:
        task, papers = (
            self._watch.showing(lesson).book.scheme.tasks.get(name),
            self._watch.store.papers,
        )
        if task is None or _kind(task) is None:
            return
        for result in results:
            _check(task, result)
        if sum(each.task == name for each in papers.of(lesson)) + len(results) > MOST_PAPERS:
            raise BadTally(_("A pool holds up to {most} rows.", most=count(MOST_PAPERS)))
        papers.add(lesson, name, results, press)

    def blocks(self, lesson: str, task: Task) -> list[Block]:
        if (kind := _kind(task)) is None:
            return []
        papers = [each for each in self._watch.store.papers.of(lesson) if each.task == task.name]
        which, is_open = {"lesson": lesson, "name": task.name}, self._open == (lesson, task.name)
        label = _("Paper tallies: {n}", n=len(papers)) if papers else _("Add paper tallies")
        opener = buttons(button(label, act("paper", **which), "new", pressed=is_open))
        if not is_open:
            return [opener]
        # The key and the blanks never change, so that no update takes a half-typed row away.
        blank = ["", "", ""] if kind is Tally else ["", ""]
        add = button(_("Add"), act("add", **which, clears=["name", "hits", "values"]), "new")
        blocks: list[Block] = [form("add", rows.entry_fields(blank), submit=add)]
        blocks += [rows.plain(self._added, "right", "check")] if self._added else []
        blocks += [*rows.repeats([each.result for each in papers]), self.preview.paste_box()]
        blocks += [self.preview.block(())] if self.preview.arrivals else []
        listed = [
            box(
                str(each.id),
                "bar",
                rows.plain(rows.told(each.result)),
                buttons(button(_("Remove"), act("remove_paper", name=each.id, once=True))),
            )
            for each in papers
        ]
        blocks += [fold(_("Remove a row"), *listed)] if listed else []
        return [opener, box("paper", "paper", *blocks, calls=True)]


def _kind(task: Task) -> type[Result] | None:
    """What a row must be. Outcomes that are no numbers have no rows."""
    if not isinstance(task.piece, Experiment):
        return None
    expected = task.piece._findings.expected
    return Tally if expected.is_share else Values if expected.are_numbers else None


def _check(task: Task, result: Result) -> None:
    assert isinstance(task.piece, Experiment)
    if type(result) is not _kind(task):
        raise BadTally(
            _("This experiment counts hits: give a name, the hits and the trials.")
            if isinstance(result, Values)
            else _("This experiment has a mean: give a name and the values.")
        )
    exact = task.piece._exact if task.piece._trials.has_exact else None
    if isinstance(result, Values) and exact and not exact.tail:
        for value, _times in result.counts:
            if not float(min(exact)) <= value <= float(max(exact)):
                raise BadTally(_("This experiment cannot give {value}.", value=figure(value)))
