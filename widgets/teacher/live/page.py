"""`LiveClass`: the teacher's live page. It asks the class's store for news a few times a second."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress

from kit.errors import KitError
from kit.words import Text, _
from widgets.core.acts import Handler, Hello, Request
from widgets.core.blocks import box, heading, note
from widgets.core.hosting import is_pupil
from widgets.core.messages import AroundPiece
from widgets.core.piece import Piece
from widgets.core.shapes import Block
from widgets.room.here import visit
from widgets.room.store import Store
from widgets.teacher.live.archive import Archive
from widgets.teacher.live.office import elsewhere
from widgets.teacher.live.projector import Projector
from widgets.teacher.live.tabs import TABS, Tabs
from widgets.teacher.live.watch import Watch
from widgets.teacher.marks.scheme import title_of
from widgets.teacher.marks.showing import own_words

FORMAT = 1
LOOK_MS = 200
NO_CLASS = _(
    "There is no live class here. Start one on your own computer, with: python run.py --classroom. "
    "On Binder, JupyterHub and the site, pupils hand their work in as files."
)


class LiveClass(Piece):
    """It draws nothing of a class until the page has said whether it is a projector."""

    _kind = "live"

    def __init__(self, *, lang: str | None = None) -> None:
        self._watch: Watch | None = None
        self._view: Tabs | Projector | None = None
        self._archive = Archive()
        self._unopened: Text | None = None
        self._slot = ""
        self._greeted = self._touched = False
        super().__init__(lang=lang)
        self._draw()

    def _handlers(self) -> Sequence[Handler]:
        if isinstance(self._view, Tabs):
            return [self, *self._view.handlers]
        if self._view:
            return [self, self._view]
        return [self, self._archive] if self._lists_classes else [self]

    @property
    def _lists_classes(self) -> bool:
        return self._greeted and not (is_pupil() or self._address.projector)

    def _handle(self, request: Request) -> None:
        if request.do == "look":  # It is no press, so a refusal stays in sight.
            request.run()
            return
        super()._handle(request)
        if isinstance(view := self._view, Tabs) and request.do not in ("hello", "art", "redraw"):
            self._touched = True
            place = [view.tab, "" if view.follows else view.lesson, view.step]
            if (text := json.dumps({"format": FORMAT, "place": place})) != self._stored_text:
                self._keep(text)

    def on_hello(self, page: Hello) -> None:
        if not self._greeted:
            super().on_hello(page)
            self._greeted = True
            try:
                self._open()
            except KitError as error:
                self._unopened = error.phrase
        elif isinstance(self._view, Tabs) and not self._touched:
            self._touched = True
            _go_back(self._view, page.kept)
        self._draw()

    def on_look(self) -> None:
        is_opening = isinstance(self._view, Tabs) and self._view.is_opening
        if self._watch and (is_opening or self._watch.has_news):
            self._draw()

    def _open(self) -> None:
        if is_pupil():
            return
        here, asked = visit(), self._address.given.get("class")
        if here and asked in (None, here.store.about().id):
            watch = Watch(here.store, self._lang, is_live=True)
        elif asked:
            watch = Watch(Store(Archive.find(asked).file), self._lang, is_live=False)
        else:
            return
        self._watch, self._slot = watch, f"live:{watch.store.about().id}"
        is_projected = self._address.projector
        self._view = (
            Projector(watch) if is_projected else Tabs(watch, self._address, self._hand_over)
        )

    def _surroundings(self) -> AroundPiece:
        around: AroundPiece = {"look": "plain", "polls": LOOK_MS}
        return around | {"slot": self._slot} if isinstance(self._view, Tabs) else around

    def _blocks(self) -> list[Block]:
        if not (self._watch and self._view):
            return [box("none", "live", *self._without_a_class())] if self._greeted else []
        try:
            self._watch.catch_up()
            blocks = self._view.blocks()
        except KitError as error:
            blocks = [own_words(error.phrase, "wrong")]
        return [box("live", "live", *blocks)]

    def _without_a_class(self) -> list[Block]:
        title = heading(_("Live class"), top=True)
        if is_pupil():
            return [title, note(_("This page is for the teacher."))]
        said = own_words(self._unopened, "wrong") if self._unopened else note(NO_CLASS, "hint")
        past = self._archive.blocks(self._lang, set()) if self._lists_classes else []
        return [title, said, *past, elsewhere(self._address, self._lang)]

    def close(self) -> None:
        if self._watch and not self._watch.is_live:
            self._watch.store.close()
        super().close()

    def __repr__(self) -> str:
        return "The teacher's live page"


def _go_back(tabs: Tabs, kept: object) -> None:
    """To where the teacher was before a reload, such as the one after a restart."""
    with suppress(ValueError, RecursionError):
        match json.loads(str(kept)):
            case {"format": 1, "place": [str(tab), str(lesson), int(step)]} if tab in TABS:
                tabs.tab = tab
                if tab == "steps" and title_of(lesson):
                    tabs.lesson, tabs.step, tabs.follows = lesson, step, False
