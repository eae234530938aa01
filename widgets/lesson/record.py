"""All that is known of a lesson without running its notebook."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from kit.game import Game
from kit.words import Phrase, _
from widgets.core.notebooks import NOTEBOOKS
from widgets.games.tasks import Task

# The stages of the probability course.
MEET, COUNT = _("Meet chance"), _("Count it")
JUDGE, MAKE = _("Judge it"), _("Make your own")


@dataclass(frozen=True)
class Step:
    """`text` needs no more than a projector, and `shows` is what goes on it."""

    minutes: int
    text: Phrase
    shows: Literal["lesson", "table", "pool", "rules"] | None = "lesson"
    live: Phrase | None = None
    """What the teacher does on the live page, where pupils have devices."""

    @property
    def with_devices(self) -> Phrase | None:
        return _("Live class: {what}", what=self.live) if self.live else None


@dataclass(frozen=True, kw_only=True)
class Lesson:
    notebook: str
    title: Phrase
    ages: str
    stage: Phrase | None = None
    """Its part of the probability course. A lesson with none teaches the rules of its game."""
    game: Game
    """What the class's table and the worksheet are dealt from."""
    deal: str | None = None
    """The deal of the lesson's own table, which the class's table must then share."""
    tasks: Callable[[Any, str], Sequence[Task]]
    """The worksheet for a game and a deal code."""
    topics: Sequence[Phrase] = ()
    """What a textbook calls its ideas, from `widgets.lesson.topics`."""
    goals: Phrase
    steps: Sequence[Step]
    ask: Sequence[Phrase]
    wrong: Sequence[Phrase]
    easier: Phrase
    harder: Phrase
    codes: str = ""
    samples: Phrase | None = None
    """What the pool counts, if there is one. Everybody then needs different cards."""

    def path(self, lang: str) -> str:
        """Its notebook in this language if it has been translated, and otherwise in English."""
        file = f"{self.notebook}.ipynb"
        return f"{lang}/{file}" if (NOTEBOOKS / lang / file).is_file() else file

    def speaks(self, lang: str) -> bool:
        return lang == "en" or self.path(lang) != self.path("en")

    @property
    def number(self) -> int:
        return int(self.notebook[:2])

    @property
    def name(self) -> Phrase:
        return Phrase("{n}. {title}", {"n": self.number, "title": self.title})

    @property
    def about(self) -> Phrase:
        minutes = sum(step.minutes for step in self.steps)
        return _("Age {ages} · {minutes} minutes", ages=self.ages, minutes=minutes)

    @property
    def advice(self) -> dict[Phrase, Sequence[Phrase]]:
        """All that follows the steps, by its heading."""
        codes = _(
            "{codes}. A guide only: check them against your own curriculum.", codes=self.codes
        )
        return {
            _("What to ask"): self.ask,
            _("Wrong answers, and what to do"): self.wrong,
            _("Easier"): [self.easier],
            _("Harder"): [self.harder],
            **({_("Curriculum"): [codes]} if self.codes else {}),
        }
