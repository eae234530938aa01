"""What is typed or picked in a question: how it reads, and how the journal holds it."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from kit.words import Phrase, Text, _
from widgets.core.activity import Deed
from widgets.core.forms import clean
from widgets.core.journal import Event
from widgets.figures import figure
from widgets.lesson.marking.marking import Marking
from widgets.lesson.marking.working import Unclear, Worked

MOST_HINTS = 20
WITH_VOTE = 2
"""The format of a memo that holds a class vote. One without is a plain list."""

_PLAIN = re.compile(r"(?!1$)[0-9]*[.,]?[0-9]+ ?%?|[0-9]+/[0-9]+")
"""An entry that reads as it looks. A bare 1 may be meant for 1%."""


@dataclass(frozen=True)
class Entries:
    marking: Marking
    question: str

    @property
    def options(self) -> list[str]:
        return [str(choice) for choice in self.marking.choices]

    def read(self, entry: object, lang: str) -> Any:
        return self.marking.read(entry, lang, self.question)

    # As it is typed.

    def needs_echo(self, entry: str) -> bool:
        """A prediction cannot be taken back, so the learner must have seen how it reads."""
        locks = self.marking.predict and self.marking.is_numeric
        return locks and not _PLAIN.fullmatch(entry.strip())

    def echo(self, entry: str, lang: str) -> Phrase | None:
        """Raises if it is no number. Working shows its value even if no chance could be that."""
        if not self.marking.predict:
            return self.value_of(self.marking.number(entry, lang, self.question))
        value = self._figure(self.read(entry, lang))
        return _("That reads as **{value}**. If you mean that, lock it in.", value=value)

    def value_of(self, read: object) -> Phrase | None:
        if not isinstance(read, Worked):
            return None
        return _("That comes to **{value}**.", value=self._figure(read))

    def _figure(self, value: Fraction) -> Text:
        percent = self.marking.kind == "chance" and 0 <= value <= 1
        return figure(float(value), percent=percent, digits=4 if percent else 6)

    # In the journal.

    def noted(self, entry: str, lang: str) -> dict[str, object]:
        """A choice is its number, and typing has its language, so that any language can replay."""
        if self.options:
            return {"choice": self.options.index(entry)}
        return {"entry": entry, "lang": lang}

    def entry_of(self, event: Event) -> str:
        if self.options:
            return dict(enumerate(self.options))[event.data["choice"]]
        return clean(event.data["entry"])

    def from_memo(self, memo: Any, lang: str) -> list[Deed]:
        voted = isinstance(memo, dict) and memo.get("format") == WITH_VOTE
        typed, tries, hints, done = memo["work"] if voted else memo
        deeds: list[Deed] = [("hinted", {})] * min(int(hints), MOST_HINTS)
        if voted:
            deeds.append(("voted", dict(zip(("typed", "hands"), memo["vote"], strict=True))))
        if int(tries) > 0:
            with suppress(Unclear):
                self.read(typed, lang)  # Nothing is taken from a damaged memo.
            deeds.append(("answered", self.noted(str(typed), lang) | {"tries": int(tries)}))
        elif typed:
            deeds.append(("drafted", self.noted(str(typed), lang)))
        return [*deeds, ("gave_up", {})] if done else deeds
