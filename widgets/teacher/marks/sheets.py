"""The marks as a workbook. Names and answers are text, whatever they look like."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from kit.tallies.tally import Tally, tidy
from kit.words import Phrase, _
from kit.workbook import Sheet, workbook_of
from widgets.lesson.pieces.experiment import Experiment
from widgets.teacher.marks import gathering
from widgets.teacher.marks.scheme import MARKED
from widgets.teacher.marks.showing import ASKED, STATES, Showing, bare
from widgets.teacher.marks.table import answer

Row = Sequence[object]


def as_workbook(showing: Showing) -> bytes:
    sheets = {
        _("Marks"): _marks,
        _("Answers"): _answers,
        _("Wrong answers"): _wrong,
        _("Experiments"): _experiments,
    }
    return written({title: rows(showing) for title, rows in sheets.items()}, showing.lang)


def written(sheets: Mapping[Phrase, Iterable[Row]], lang: str) -> bytes:
    """Each sheet's first row has its headings."""

    def said(cell: object) -> object:
        return tidy(bare(cell, lang)) if isinstance(cell, Phrase) else _tidied(cell)

    made = []
    for title, listed in sheets.items():
        headings, *rows = ([*map(said, row)] for row in listed)
        made.append(Sheet(title.say(lang), [*map(str, headings)], rows))
    return workbook_of(made)


def _tidied(cell: object) -> object:
    return tidy(cell) or None if isinstance(cell, str) else cell


def _marks(showing: Showing) -> Iterator[Row]:
    book = showing.book
    tasks = book.scheme.of_kind(*ASKED)
    totals = (_("Right at once"), _("Right in the end"), _("Out of"), _("Steps done"))
    yield [_("Pupil"), *totals, *(task.label for task in tasks)]
    for pupil in showing.pupils:
        states = (STATES[pupil.mark(task).state][1] for task in tasks)
        yield [showing.name(pupil), *book.score(pupil), sum(pupil.steps_done), *states]


def _answers(showing: Showing) -> Iterator[Row]:
    yield [_("Pupil"), _("Step"), _("Question"), _("Mark"), _("Answers"), _("Hints")]
    for pupil in showing.pupils:
        for task in showing.book.scheme.of_kind(*ASKED):
            mark, asked = pupil.mark(task), bare(task.title, showing.lang)
            given = answer(showing, pupil, task)
            yield [showing.name(pupil), task.label, asked, STATES[mark.state][1], given, mark.hints]


def _wrong(showing: Showing) -> Iterator[Row]:
    yield [_("Question"), _("Step"), _("Answers"), _("Pupils"), _("What the lesson says"), _("Who")]
    for task in showing.book.scheme.of_kind(*MARKED, "prediction"):
        for group in gathering.groups(task, showing.pupils):
            if not group.right and (task.kind in MARKED or group.thinking):
                asked, why = (
                    bare(text or "", showing.lang) for text in (task.title, group.thinking)
                )
                who = ", ".join(str(showing.name(pupil)) for pupil in group.pupils)
                yield [asked, task.label, "; ".join(group.entries), len(group.pupils), why, who]


def _experiments(showing: Showing) -> Iterator[Row]:
    """An experiment whose outcomes are no numbers has a row for each outcome."""
    counts = (_("trials"), _("hits"), _("mean"), _("result"))
    yield [_("Pupil"), _("Step"), _("Experiment"), *counts]
    for task in showing.book.scheme.of_kind("experiment"):
        assert isinstance(task.piece, Experiment)
        pool = gathering.pooled(task, [*showing.pupils, *showing.paper])
        about = (task.label, bare(task.title, showing.lang))
        for place, pupil in enumerate(pool.pupils):
            is_paper = any(pupil is each for each in showing.paper)
            name = _("{name} (paper)", name=pupil.name) if is_paper else showing.name(pupil)
            start = [name, *about]
            if pool.results:
                each = pool.results[place]
                found = (each.hits, None) if isinstance(each, Tally) else (None, each.mean)
                yield [*start, each.trials, *found]
            elif tally := pupil.mark(task).tally:
                for value, times in tally.counts.items():
                    name = task.piece._findings.name(value, is_share=False)
                    yield [*start, tally.n, times, None, name]
