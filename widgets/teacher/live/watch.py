"""A class's marks, kept up with its store. A look costs only what has changed since the last."""

from __future__ import annotations

import time
from collections import Counter
from dataclasses import dataclass

from kit.words import Text
from widgets.core.journal import Journal
from widgets.room import pupils
from widgets.room.store import Store
from widgets.teacher.marks import gathering
from widgets.teacher.marks.markbook import Markbook
from widgets.teacher.marks.scheme import scheme_of, title_of
from widgets.teacher.marks.showing import Showing

TICK_SECONDS = 5
"""Time alone makes a pupil stuck, so the page is drawn this often in any case."""


@dataclass
class _Followed:
    book: Markbook
    upto: int = 0


class Watch:
    """Only a class that `is_live` has anybody here, and can be paced."""

    def __init__(self, store: Store, lang: str, *, is_live: bool) -> None:
        self.store, self.lang, self.is_live = store, lang, is_live
        self.pupils: dict[str, pupils.Pupil] = {}
        """By their ids in a markbook."""
        self.free_since: dict[str, float] = {}
        """When each was last seen to be paused, or away."""
        self._books: dict[str, _Followed] = {}
        self._seen: object = None

    @property
    def has_news(self) -> bool:
        return self._seen != self._stamp()

    def _stamp(self) -> object:
        return self.store.version(), time.time() // TICK_SECONDS

    def catch_up(self) -> None:
        """Before a drawing. Whatever is written from here on is news for the next."""
        self._seen = self._stamp()
        self.refresh()

    def refresh(self) -> None:
        paused = self.store.pacing.paused
        self.pupils = {str(each.id): each for each in self.store.pupils.all()}
        waiting = (who for who in self.pupils if paused or not self.is_here(who))
        self.free_since |= dict.fromkeys(waiting, time.time())

    def is_here(self, pupil: str) -> bool:
        return self.is_live and self.pupils[pupil].here

    def lessons(self) -> list[str]:
        """Those that have work, and that this computer has."""
        worked = {*self.store.work.lessons(), *self.store.papers.lessons()}
        return [name for name in sorted(worked) if title_of(name)]

    def busiest(self, so_far: str = "") -> str:
        """The lesson that most pupils are in. It takes more pupils to leave the one `so_far`."""
        present = [each for who, each in self.pupils.items() if self.is_here(who)]
        crowds = Counter(each.page for each in present or self.pupils.values())
        pages = sorted(crowds, key=lambda page: (-crowds[page], page != so_far))
        return next(filter(title_of, pages), so_far or next(reversed(self.lessons()), ""))

    def busiest_step(self, lesson: str) -> int:
        steps = Counter(each.step for each in self.pupils.values() if each.page == lesson)
        return next((step for step, _pupils in steps.most_common() if step), 1)

    def has_opened(self, lesson: str) -> bool:
        return lesson in self._books

    def showing(self, lesson: str) -> Showing:
        """The first time, it runs the lesson's cells."""
        if lesson not in self._books:
            self._books[lesson] = _Followed(Markbook(scheme_of(lesson, self.lang)))
        followed = self._books[lesson]
        book, news = followed.book, self.store.work.news(followed.upto)
        followed.upto = news.upto
        self.refresh()  # After the news, so that no newcomer's first work is passed over.
        known = {pupil.id: pupil for pupil in book.pupils}
        for gone in known.keys() - self.pupils.keys():
            book.remove(gone)
        for who, pupil in self.pupils.items():
            if who not in known or (pupil.id, lesson) in news.journals:
                journal = self.store.work.journal(pupil.id, lesson)
                if who in known and _began_afresh(known[who].journal, journal):
                    book.remove(who)
                book.add(who, pupil.name, (each for each in journal if each.kind != "shown"))
            else:
                known[who].name = pupil.name
        paper = [
            gathering.on_paper(str(each.id), each.task, each.result)
            for each in self.store.papers.of(lesson)
        ]
        return Showing(book, self.lang, paper=paper)


def _began_afresh(before: Journal, now: Journal) -> bool:
    return any(event.id not in now for event in before)


def lesson_name(lesson: str) -> Text:
    return title_of(lesson) or lesson
