"""One pupil: their work, and renaming, merging or removing them."""

from __future__ import annotations

from dataclasses import dataclass

from kit.words import Text, _
from widgets.core.acts import Handler
from widgets.core.blocks import box, fields, fold, form, heading, paragraph
from widgets.core.controls import act, button, field
from widgets.core.forms import Form
from widgets.core.shapes import Block
from widgets.lesson.progress.learners import asks_first
from widgets.room.errors import RoomError
from widgets.teacher.live.watch import Watch
from widgets.teacher.marks.markbook import in_order
from widgets.teacher.marks.showing import Showing, own_words
from widgets.teacher.marks.table import work_of


@dataclass
class Roster(Handler):
    watch: Watch

    def on_rename(self, name: str, form: Form) -> None:
        self.watch.store.pupils.rename(self._id(name), form.value("called"))

    def on_merge(self, name: str, form: Form) -> None:
        if not form.value("into"):
            raise RoomError(_("Choose two different pupils."))
        self.watch.store.pupils.merge(self._id(name), into=self._id(form.value("into")))

    def on_remove(self, name: str) -> None:
        self.watch.store.pupils.remove(self._id(name))

    def _id(self, pupil: str) -> int:
        """Not by way of a merge, or a late press would remove the pupil who was kept."""
        self.watch.refresh()
        if pupil not in self.watch.pupils:
            raise RoomError(_("That pupil is no longer in the class."))
        return self.watch.pupils[pupil].id

    def blocks(self, who: str, showing: Showing | None) -> list[Block]:
        name = self.watch.pupils[who].name
        removing = asks_first(
            _("Remove"),
            _("This erases {name} and all their work from the class, for good.", name=name),
            act("remove", name=who),
        )
        tools = box(f"tools {who}", "folds", self._renaming(who), *self._merging(who), removing)
        return [heading(name), tools, *(self._work(who, showing) if showing else [])]

    def _work(self, who: str, showing: Showing) -> list[Block]:
        (pupil,) = (each for each in showing.pupils if each.id == who)
        work = zip(showing.book.scheme.tasks.values(), work_of(showing, pupil), strict=True)
        begun = [block for task, block in work if pupil.mark(task).state != "none"]
        lesson = showing.book.scheme.book.name
        again = len(self.watch.store.work.earlier(int(who), lesson))
        said = [] if begun else [_("No work in this lesson yet.")]
        said += [_("Fresh starts: {n}. Only the latest work is shown.", n=again)] if again else []
        return [*(own_words(text, "who") for text in said), box("work", "tasks", *begun[::-1])]

    def _renaming(self, who: str) -> Block:
        called = fields(field("called", _("First name"), self.watch.pupils[who].name), row=True)
        renaming = button(_("Rename"), act("rename", name=who))
        return fold(_("Rename"), form("rename", called, submit=renaming))

    def _merging(self, who: str) -> list[Block]:
        pupils = sorted(self.watch.pupils.items(), key=lambda each: in_order(each[1].name))
        others: dict[str, Text] = {other: each.name for other, each in pupils if other != who}
        why = _(
            "For a child who has joined twice. This work goes to the other name, and that cannot "
            "be undone."
        )
        into = fields(field("into", _("The same child as"), "", {"": "", **others}), row=True)
        merging = button(_("Merge"), act("merge", name=who))
        asking = form("merge", paragraph(why), into, submit=merging)
        return [fold(_("Merge"), asking)] if others else []
