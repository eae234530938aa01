"""Keeps one lesson's journal in the browser, and gives each piece its part."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence

from kit.words import _
from widgets.core.activity import Activity
from widgets.core.acts import Handler, Hello
from widgets.core.controls import Act, act
from widgets.core.journal import Event, Journal
from widgets.core.messages import KeepsProgress
from widgets.core.piece import Piece
from widgets.core.screen import Screen
from widgets.core.shapes import Block
from widgets.lesson.progress.handing import Handing
from widgets.lesson.progress.learners import Learners, asks_first
from widgets.lesson.progress.names import Names
from widgets.lesson.progress.reach import Reach
from widgets.lesson.progress.stored import entries_for, place


class Progress(Handler):
    """It serves one learner from one start. For another, or a fresh start, the page reloads."""

    def __init__(
        self,
        lesson: str,
        lang: str,
        keys: Mapping[str, str],
        screen: Screen,
        changed: Callable[[], None],
    ) -> None:
        self._lesson, self._lang, self._changed = lesson, lang, changed
        self.journal = Journal(listener=self._store)
        self.learners = Learners(screen, self._follow_storage)
        self.learners.journals[lesson] = self.journal
        self.handing = Handing(lesson, self.learners, screen)
        self.handlers: Sequence[Handler] = [self.learners, self.handing, self]
        self._pieces: dict[str, Activity] = {}
        self._names = Names(keys)
        self._learner: str | None = None
        """Known once the page has said hello, and forgotten when it is told to reload."""
        self._greeted, self._afresh = False, ""
        self._memos: dict[str, object] = {}
        self._waiting: list[Act] = []
        self._reach: Reach | None = None

    # The player's side.

    def add(self, widget: object) -> None:
        """Take up what a cell has made."""
        if not isinstance(widget, Activity) or widget.key is None:
            return
        name = self._names.next_for(widget.key)
        self._pieces[name] = widget
        if self._learner:
            self._join(name)

    def remove(self, widget: Activity) -> None:
        """For the latest pieces, whose cells are about to run again. Their work stays."""
        for name in [name for name, piece in self._pieces.items() if piece is widget]:
            del self._pieces[name]
            self._names.give_back(str(widget.key))
            self._waiting = [each for each in self._waiting if each.get("of_piece") != name]

    def open(self, step: str) -> None:
        if step != self.last:
            self.journal.write("", "opened", {"step": step}, slot=step)

    @property
    def opened(self) -> list[str]:
        """The steps' keys, the latest last."""
        return [str(each.data.get("step")) for each in self.journal.of("") if each.kind == "opened"]

    @property
    def last(self) -> str | None:
        return next(reversed(self.opened), None)

    @property
    def remembered(self) -> Reach:
        """For the steps whose cells have yet to run."""
        return Reach.within(self.journal)

    def sum_up(self, reach: Reach) -> None:
        """Only a change in this tab is written, or two tabs could correct each other for ever."""
        if self._learner and self.last and reach != self._reach:
            self._reach = reach
            if reach != self.remembered:
                reach.note_in(self.journal)

    def around(self) -> KeepsProgress:
        return self.learners.around(self._learner and self._place("waiting"))

    def menu(self) -> list[Block]:
        warning = _("This erases your answers, experiments and stars in this lesson.")
        return self.learners.blocks(asks_first(_("Start afresh"), warning, act("afresh")))

    # The page's side.

    def on_hello(self, page: Hello) -> None:
        if self._greeted:
            self._follow_storage()
            return
        stored = self.learners.stored
        self._greeted, self._learner = True, stored.learner
        self._afresh = stored.afresh(self._lesson)
        match page.progress:
            case {"memos": dict(memos)}:
                self._memos = memos
        self._waiting = list(stored.waiting(self._lesson))
        self.journal.merge(stored.events(self._lesson))
        for name in self._pieces:
            self._join(name)

    def on_resend(self, acts: list[dict[str, object]]) -> None:
        self._deliver(acts)

    def on_afresh(self) -> None:
        if self._learner:
            erase = [self._place("event"), self._place("waiting")]
            mark = {self._place("afresh"): secrets.token_hex(4)}
            self._learner = None
            self.learners.store(erase=erase, put=mark, reopen=True)

    def _follow_storage(self) -> None:
        stored = self.learners.stored
        if not self._learner:
            return
        if (stored.learner, stored.afresh(self._lesson)) != (self._learner, self._afresh):
            self._learner = None
            self.learners.store(reopen=True)
            return
        touched = {event.piece for event in self.journal.merge(stored.events(self._lesson))}
        for name, piece in self._pieces.items():
            if name in touched:
                piece.catch_up()
        self._changed()

    def _join(self, name: str) -> None:
        piece = self._pieces[name]
        if isinstance(piece, Piece):
            piece.expect(self._lang)
        known = self.journal.of(name)
        piece.join(self.journal, name, self._memos)
        if migrated := [event for event in self.journal.of(name) if event not in known]:
            self._store(migrated, "", memos=[str(piece._memo_slot)])
        self._deliver([each for each in self._waiting if each.get("of_piece") == name])

    def _deliver(self, acts: Sequence[Act]) -> None:
        """They leave the storage first, so that one which hangs Python is not met at each visit."""
        if not (acts and self._learner):
            return
        self.learners.store(drop=[f"{self._place('waiting')}{each.get('act_id')}" for each in acts])
        for each in acts:
            if isinstance(piece := self._pieces.get(str(each.get("of_piece"))), Piece):
                piece.take(each)

    def _store(self, events: Iterable[Event], act_id: str, memos: Sequence[str] = ()) -> None:
        if not self._learner:
            return
        self.learners.store(
            provided={self._place("afresh"): self._afresh},
            put=entries_for(self._learner, self._lesson, events),
            drop=[self._place("waiting") + act_id] if act_id else [],
            memos=memos,
        )
        self._changed()

    def _place(self, kind: str) -> str:
        return place(self._learner or "", kind, self._lesson)
