"""Who is learning at this browser, and their files. The front door and a lesson both offer this."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from typing import Unpack

from kit import checks
from kit.errors import BadRecord, BadSetup
from kit.words import Phrase, Text, _, ngettext, quoted, sentences
from widgets.core.acts import Handler, Hello
from widgets.core.blocks import buttons, fields, fold, form, note, paragraph
from widgets.core.controls import Act, act, button, field
from widgets.core.forms import Form
from widgets.core.journal import Event, Journal
from widgets.core.messages import KeepsProgress, Storing
from widgets.core.notices import UNKEPT
from widgets.core.screen import Screen
from widgets.core.shapes import Block, Note
from widgets.lesson.progress import files
from widgets.lesson.progress.reach import Reach
from widgets.lesson.progress.stored import LONGEST_NAME, Stored, entries_for

GUEST = _("Guest")
WHO = _("Who is learning?")


class Learners(Handler):
    """`changed` is called whenever `stored` has. Nobody needs a name to begin."""

    def __init__(self, screen: Screen, changed: Callable[[], None]) -> None:
        self._screen, self._changed = screen, changed
        self.stored = Stored()
        self.journals: dict[str, Journal] = {}
        """Those in use, by lesson. A file has them even if the browser stores nothing."""
        self.news: Note | None = None

    def around(self, waits_at: str | None = None) -> KeepsProgress:
        way_out = sentences(UNKEPT["text"], _("The menu can save it to a file."))
        return {
            "unkept": UNKEPT | {"text": way_out},
            "biggest": files.MOST_BYTES,
            "waitsAt": waits_at,
        }

    def store(self, **changes: Unpack[Storing]) -> None:
        self.stored.entries |= changes.get("put", {})
        self._screen.reply("en", store=changes)

    def on_hello(self, page: Hello) -> None:
        self.stored = Stored.read(page.progress)

    def on_sync(self, progress: object) -> None:
        """Another tab has written, or somebody else is learning."""
        self.stored = Stored.read(progress)
        self._changed()

    # Names.

    def on_name(self, form: Form) -> None:
        name = _name_in(form)
        if self._called(name) not in (None, self.stored.learner):
            raise BadSetup(
                _("Somebody here is called {name} already. Add a letter.", name=quoted(name))
            )
        self.news = None
        self.store(put={f"{self.stored.learner}:name": name})
        self._changed()

    def on_someone_else(self, form: Form) -> None:
        name = _name_in(form)
        learner = self._called(name) or _new_learner()
        self._switch(learner, {f"{learner}:name": name})

    def on_learner(self, name: str) -> None:
        if name in self.stored.names:
            self._switch(name, {})

    def on_remove_learner(self, name: str) -> None:
        if name == self.stored.learner:  # A second press must not remove whoever comes next.
            self.store(erase=[f"{name}:"], learner=_new_learner())

    def _called(self, name: str) -> str | None:
        names = self.stored.names.items()
        return next((who for who, theirs in names if theirs.casefold() == name.casefold()), None)

    def _switch(self, learner: str, put: Mapping[str, str]) -> None:
        """A guest who has done some work stays on the list."""
        stored, self.news = self.stored, None
        guest = {f"{stored.learner}:name": ""} if stored.has_work and not stored.name else {}
        self.store(put={**guest, **put}, learner=learner)

    # Files.

    def file(self, lessons: Iterable[str]) -> files.ProgressFile:
        stored = self.stored
        if (key := f"{stored.learner}:id") not in stored.entries:
            self.store(put={key: secrets.token_hex(8)})
        work = {
            lesson: list(Journal([*stored.events(lesson), *self.journals.get(lesson, ())]))
            for lesson in lessons
        }
        return files.ProgressFile(stored.name, work, learner=stored.entries[key])

    def on_save_progress(self) -> None:
        file = self.file(sorted({*self.stored.lessons, *self.journals}))
        self._screen.reply("en", download={"name": file.file_name, "text": file.written()})

    def on_open_progress(self, file: bytes, too_big: bool = False) -> None:
        """It adds to the work of the learner whom it names, and takes nothing away."""
        self.news = None
        try:
            if too_big:
                raise files.too_big()
            opened = files.read_progress(file)
        except BadRecord as error:
            raise BadRecord(sentences(_("That file was not opened."), error.phrase)) from None
        learner = self._owner_of(opened.name)
        put = {f"{learner}:name": opened.name} if opened.name else {}
        for lesson, events in opened.lessons.items():
            ours = self.stored.events(lesson) if learner == self.stored.learner else ()
            put |= entries_for(learner, lesson, _news(ours, events))
        if learner == self.stored.learner:
            self.store(put=put)
        else:
            self._switch(learner, put)
        self.news = _opened(opened)
        self._changed()

    def _owner_of(self, name: str) -> str:
        stored = self.stored
        if not name:
            return stored.learner
        is_free = not (stored.name or stored.has_work)
        return self._called(name) or (stored.learner if is_free else _new_learner())

    # What is shown.

    def blocks(self, *more: Block) -> list[Block]:
        stored = self.stored
        name, here = stored.name, stored.learner
        everybody = sorted(stored.names.items(), key=lambda each: each[1].casefold())
        chips = (
            button(theirs or GUEST, act("learner", name=who), pressed=who == here)
            for who, theirs in everybody
        )
        naming = name_form(f"{here} {name}", name, _("Keep my work under this name"), "name")
        joining = name_form(f"after {here}", "", _("Start"), "someone_else")
        removing = asks_first(
            _("Remove {name}", name=name or GUEST),
            _("This erases all of this learner's answers and stars, in every lesson."),
            act("remove_learner", name=here),
        )
        return [
            buttons(*chips, label=WHO),
            fold(_("Change my name") if name else _("Add my name"), naming),
            fold(_("Someone else"), joining),
            *more,
            *([removing] if name or len(everybody) > 1 else []),
            buttons(
                button(_("Save my progress"), act("save_progress"), "save"),
                button(_("Open saved progress"), act("choose_progress"), "open"),
            ),
            *([self.news] if self.news else []),
        ]


def asks_first(label: Text, warning: Text, erases: Act) -> Block:
    return fold(label, paragraph(warning), buttons(button(_("Yes, erase"), erases, "warning")))


def name_form(key: str, name: str, label: Text, do: str) -> Block:
    box = fields(field("learner", _("First name"), name))
    return form(key, box, submit=button(label, act(do), "check"))


def _name_in(sent: Form) -> str:
    name = " ".join(sent.value("learner").split())
    if not name:
        raise BadSetup(_("Type a name first."))
    if len(name) > LONGEST_NAME:
        raise BadSetup(checks.too_long(_("First name"), LONGEST_NAME))
    return name


def _new_learner() -> str:
    return secrets.token_hex(4)


def _news(ours: Iterable[Event], theirs: Iterable[Event]) -> list[Event]:
    """The events to store. The front door must not show less than it did before."""
    journal, other = Journal(ours), Journal(theirs)
    before = {event.id: event for event in journal}
    reaches = [Reach.within(journal), Reach.within(other)]
    journal.merge(other)
    latest = Reach.within(journal)
    if (both := reduce(Reach.with_gains_of, reaches, latest)) != latest:
        both.note_in(journal)
    return [event for event in journal if before.get(event.id) != event]


def _opened(file: files.ProgressFile) -> Note:
    said: Phrase = ngettext(
        "Progress in {n} lesson was added.", "Progress in {n} lessons was added.", len(file.lessons)
    )
    if not file.damaged:
        return note(said, "right", "check")
    lost = _("Damaged entries, which were left out: {n}.", n=file.damaged)
    return note(sentences(said, lost), "hint", "warning")
