"""`Homework`: drop the pupils' files, and read the class's marks."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from kit.errors import KitError
from kit.words import Phrase, Text, _, sentences
from kit.workbook import XLSX
from widgets.core.acts import Hello
from widgets.core.blocks import box, buttons, heading, note
from widgets.core.controls import act, button
from widgets.core.messages import AroundPiece
from widgets.core.piece import Piece
from widgets.core.shapes import Block
from widgets.lesson.progress import files
from widgets.lesson.progress.learners import asks_first
from widgets.teacher.desk import TeacherDesk
from widgets.teacher.marks.markbook import Markbook
from widgets.teacher.marks.pages import FIRST, Pages
from widgets.teacher.marks.pile import Pile, shown_name
from widgets.teacher.marks.scheme import Scheme, scheme_of, title_of
from widgets.teacher.marks.sheets import as_workbook
from widgets.teacher.marks.showing import Showing, own_words

MOST_KEPT = 2_000_000
"""Letters in the browser's storage, which the learners' work and the games need too."""


@dataclass
class Batch:
    """The files that were dropped together."""

    read: int = 0
    size: int = 0
    news: Counter[str] = field(default_factory=Counter)
    lessons: Counter[str] = field(default_factory=Counter)
    troubles: list[Phrase] = field(default_factory=list)

    def report(self) -> list[Block]:
        told = {
            "new": _("Files added: {n}.", n=self.news["new"]),
            "later": _("Joined to the same pupil's earlier work: {n}.", n=self.news["later"]),
            "again": _("Here already, and counted once: {n}.", n=self.news["again"]),
        }
        said = [text for news, text in told.items() if self.news[news]]
        troubles = [own_words(trouble, "wrong") for trouble in self.troubles]
        return [*troubles, *([note(sentences(*said), "who")] if said else [])]


class Homework(Piece):
    """It speaks the language that is chosen at the `desk`. The browser keeps the files' work.

    After a reload the marks are put away, since the page may be on a projector.
    """

    def __init__(self, desk: TeacherDesk | None = None, *, lang: str | None = None) -> None:
        self._pile, self._batch = Pile(), Batch()
        self._lesson: str | None = None
        """The one whose marks are in view."""
        self._page, self._names = FIRST, True
        self._schemes: dict[tuple[str, str], Scheme] = {}
        self._book: Markbook | None = None
        self._unkept: Text | None = None
        super().__init__(lang=lang)
        if desk:
            desk.observe(lambda change: self._speak(change.new), "language")
        self._draw()

    def _speak(self, lang: str) -> None:
        self._lang = self._chosen_lang = lang
        self._draw()

    def on_hello(self, page: Hello) -> None:
        """Also when another tab has changed what is kept."""
        super().on_hello(page)
        if isinstance(page.kept, str) and page.kept != self._stored_text:
            try:
                self._pile, self._book, self._unkept = Pile.read(page.kept), None, None
            except KitError as error:
                self._unkept = error.phrase
            self._stored_text = page.kept
            self._draw()

    def on_open(
        self, file: bytes, name: str = "", place: int = 0, of: int = 1, too_big: bool = False
    ) -> None:
        """One of the files. A bad one does not stop the others."""
        batch = self._batch = self._batch if place else Batch()
        batch.read, batch.size = place + 1, of
        trouble: Text | None = None
        try:
            if too_big:
                raise files.too_big()
            opened = files.read_progress(file)
            news, lesson = self._pile.add(name, opened)
        except KitError as error:
            trouble = sentences(_("That file was not opened."), error.phrase)
        else:
            batch.news[news] += 1
            batch.lessons[lesson] += 1
            if opened.damaged:
                trouble = _("Damaged entries, which were left out: {n}.", n=opened.damaged)
        if trouble:
            batch.troubles.append(
                Phrase("{file}: {why}", {"file": shown_name(name), "why": trouble})
            )
        if batch.read >= batch.size and batch.lessons:
            self._keep_pile()
            self._lesson, self._page = batch.lessons.most_common(1)[0][0], FIRST

    def on_lesson(self, name: str) -> None:
        """With no lesson's name, the marks are put away."""
        self._lesson, self._page, self._batch = name, FIRST, Batch()

    def on_section(self, name: str) -> None:
        self._page = ("section", name)

    def on_task(self, name: str) -> None:
        self._page = ("task", name)

    def on_pupil(self, name: str) -> None:
        self._page = ("pupil", name)

    def on_names(self, shown: bool) -> None:
        self._names, self._batch = shown, Batch()  # The files are named after pupils.

    def on_remove(self, lesson: str, name: str | None = None) -> None:
        self._pile.remove(lesson, name)
        self._page, self._batch = FIRST, Batch()
        self._keep_pile()

    def on_save(self) -> None:
        if self._lesson in self._pile.lessons:
            contents = as_workbook(Showing(self._marked(self._lesson), self._lang))
            self._hand_over(f"{self._lesson}-marks.xlsx", XLSX, contents)

    def _keep_pile(self) -> None:
        self._unkept = None
        if len(text := self._pile.written()) <= MOST_KEPT:
            self._keep(text)
        else:
            self._unkept = _(
                "This is more than the browser keeps, so a reload would lose the latest files. "
                "Save the spreadsheet, or erase an older lesson's homework."
            )

    def _marked(self, lesson: str) -> Markbook:
        if (lesson, self._lang) not in self._schemes:
            self._schemes[lesson, self._lang] = scheme_of(lesson, self._lang)
        scheme, names = self._schemes[lesson, self._lang], self._pile.names(lesson)
        if self._book is None or self._book.scheme is not scheme:
            self._book = Markbook(scheme)
        for gone in {pupil.id for pupil in self._book.pupils} - names.keys():
            self._book.remove(gone)
        for handed in self._pile.lessons[lesson]:
            self._book.add(handed.id, names[handed.id], handed.journal)
        return self._book

    # What is shown.

    def _surroundings(self) -> AroundPiece:
        return {"slot": "homework", "look": "plain", "biggest": files.MOST_BYTES, "drops": True}

    def _blocks(self) -> list[Block]:
        batch = self._batch
        if batch.read < batch.size:
            label = _("Reading and marking…")
            bar: Block = {
                "kind": "progress",
                "label": label,
                "done": batch.read,
                "total": batch.size,
            }
            return [self._tray(), bar]
        news = batch.report()
        news += [note(self._unkept, "hint", "warning")] if self._unkept else []
        if self._lesson not in self._pile.lessons:
            return [self._tray(), *news]
        return [box("marks", "homework", *self._marks(self._lesson, news))]

    def _tray(self) -> Block:
        kept = [
            button(self._called(lesson), act("lesson", name=lesson), "eye")
            for lesson in sorted(self._pile.lessons)
        ]
        return box(
            "tray",
            "tray",
            note(_("**Homework.** Drop your pupils' files on this page, to see their marks.")),
            buttons(button(_("Choose files"), act("choose_file"), "open")),
            *([buttons(*kept, label=_("Kept in this browser"))] if kept else []),
        )

    def _called(self, lesson: str) -> Phrase:
        pupils = len(self._pile.lessons[lesson])
        return _("{lesson} (pupils: {n})", lesson=title_of(lesson) or lesson, n=pupils)

    def _marks(self, lesson: str, news: list[Block]) -> list[Block]:
        tools = buttons(
            button(_("Add files"), act("choose_file"), "open"),
            button(_("Spreadsheet"), act("save"), "save"),
            button(_("Hide names"), act("names", shown=not self._names), pressed=not self._names),
            button(_("Close"), act("lesson", name=""), "close"),
        )
        top: list[Block] = [box("top", "top", heading(self._called(lesson)), tools), *news]
        erasing = asks_first(
            _("Erase this lesson's homework"),
            _("It goes from this browser. The pupils' files stay as they are."),
            act("remove", lesson=lesson),
        )
        try:
            showing = Showing(self._marked(lesson), self._lang, self._names)
        except KitError as error:
            return [*top, own_words(error.phrase, "wrong"), erasing]
        page = Pages(showing).blocks(*self._page)
        for handed in self._pile.lessons[lesson]:
            if self._page == ("pupil", handed.id) and self._names:
                removing = button(
                    _("Remove"), act("remove", lesson=lesson, name=handed.id), "close"
                )
                page += [
                    own_words(_("From: {files}", files=handed.files), "who"),
                    buttons(removing),
                ]
        honest = _("These marks are for teaching. They are no proof against cheating.")
        return [*top, *page, note(honest, "who"), erasing]

    def __repr__(self) -> str:
        return "A place to drop the pupils' homework"
