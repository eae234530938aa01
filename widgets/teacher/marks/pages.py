"""The ways to look at a class's marks, and the buttons between them."""

from __future__ import annotations

from dataclasses import dataclass

from kit.words import _
from widgets.core.blocks import box, buttons, heading, note
from widgets.core.controls import act, button
from widgets.core.shapes import Block
from widgets.teacher.marks.findings import finding, slip, slips
from widgets.teacher.marks.markbook import Markbook
from widgets.teacher.marks.scheme import MARKED
from widgets.teacher.marks.showing import Showing
from widgets.teacher.marks.table import table, work_of

FIRST = ("section", "table")
AT_A_GLANCE = 4
"""The wrong answers that stand beside the table."""

SECTIONS = {
    "questions": (_("Answers"), MARKED),
    "predictions": (_("Predictions"), ("prediction", "sketch")),
    "open": (_("In their own words"), ("open",)),
    "experiments": (_("Experiments"), ("experiment",)),
}


@dataclass(frozen=True)
class Pages:
    """Its buttons send `section`, `task` or `pupil`, with a `name`. `blocks` takes those two."""

    showing: Showing

    def blocks(self, look: str, name: str) -> list[Block]:
        showing, scheme = self.showing, self.showing.book.scheme
        pupils = {pupil.id: pupil for pupil in showing.pupils}
        page: list[Block]
        if look == "pupil" and name in pupils:
            work = box("work", "tasks", *work_of(showing, pupils[name]))
            page = [heading(showing.name(pupils[name])), work]
        elif look == "task" and name in scheme.tasks:
            page = [finding(showing, scheme.tasks[name])]
        elif look == "section" and name in SECTIONS:
            tasks = scheme.of_kind(*SECTIONS[name][1])
            page = [box(name, "tasks", *(finding(showing, task) for task in tasks))]
        else:
            (look, name), page = FIRST, [self._glance()]
        return [*warnings(showing.book), self._tabs(name if look == "section" else None), *page]

    def _tabs(self, here: str | None) -> Block:
        scheme = self.showing.book.scheme
        labels = {"table": _("The class")}
        labels |= {name: label for name, (label, of) in SECTIONS.items() if scheme.of_kind(*of)}
        tabs = (button(labels[n], act("section", name=n), pressed=n == here) for n in labels)
        return box("tabs", "tabs", buttons(*tabs))

    def _glance(self) -> Block:
        common = [slip(self.showing, *each) for each in slips(self.showing)[:AT_A_GLANCE]]
        beside = [box("slips", "slips", heading(_("Common wrong answers")), *common)]
        return box("glance", "glance", table(self.showing), *(beside if common else []))


def warnings(book: Markbook) -> list[Block]:
    said = [_("Cell {n} of this notebook did not work.", n=n) for n in book.scheme.failed[:1]]
    if strays := sum(bool(pupil.strays) for pupil in book.pupils):
        said.append(
            _(
                "Some work is not shown, since its questions are not in the lesson as it is "
                "now. Pupils with such work: {n}.",
                n=strays,
            )
        )
    return [note(text, "hint", "warning") for text in said]
