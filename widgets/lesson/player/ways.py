"""The links out of a lesson. Each keeps the address's theme, projector and the like."""

from __future__ import annotations

from dataclasses import dataclass

from kit.words import Text, _, languages
from widgets.core.address import PLAY_PAGE, Address
from widgets.core.controls import Button, button
from widgets.core.settings import LANGUAGE
from widgets.lesson.course import LESSONS
from widgets.lesson.player.book import Book


@dataclass(frozen=True)
class Ways:
    book: Book
    address: Address
    lang: str

    def home(self) -> Button:
        return button(_("Front door"), None, "home", href=self._to(PLAY_PAGE, lang=self._asked))

    def within(self, step: int, view: str | None = None) -> str:
        return self.address.query(step=step, view=view)

    def translations(self, step: int) -> list[Button]:
        """The same step, or the whole lesson, in each other language that it has."""
        lesson = LESSONS.get(self.book.name)
        same = {"step": step, "view": self.address.given.get("view")}
        return [
            button(
                LANGUAGE.say(lang),
                None,
                "globe",
                href=self._to(lesson.path(lang), lang=lang, **same),
                lang=lang,
            )
            for lang in languages()
            if lesson and lesson.speaks(lang) and lang != self.book.lang
        ]

    def onward(self) -> list[Button]:
        """A real game after its rules, and the next lesson of the course."""
        lesson = LESSONS.get(self.book.name)
        if lesson is None:
            return []
        found = []
        if not lesson.stage:
            table = self._to(PLAY_PAGE, game=lesson.game.name, lang=self._asked)
            found.append(button(_("Play a real game"), None, "play", href=table))
        later = [each for each in LESSONS.values() if each.number > lesson.number]
        if later:
            label: Text = _("Next lesson: {title}", title=later[0].title)
            page = self._to(later[0].path(self.lang), lang=self._asked)
            found.append(button(label, None, "next", href=page))
        return found

    @property
    def _asked(self) -> str | None:
        """Another page cannot know that this lesson was a translation."""
        return self.address.lang or (self.lang if self.lang != "en" else None)

    def _to(self, page: str, **changes: object) -> str:
        query = self.address.query(**{"step": None, "view": None} | changes)
        return (self.address.own_link(page) or page) + query
