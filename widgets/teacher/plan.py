"""What a lesson plan holds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from kit.game import Game
from kit.words import Phrase, _
from widgets.games.tasks import Task


@dataclass(frozen=True)
class Step:
    """`shows` is what goes on the projector."""

    minutes: int
    text: Phrase
    shows: Literal["lesson", "table", "pool", "rules"] | None = None


@dataclass(frozen=True, kw_only=True)
class Plan:
    notebook: str
    title: Phrase
    ages: str
    game: Game
    """What the class's table and the worksheet are dealt from."""
    deal: str | None = None
    """The deal of the lesson's own table, which the class's table must then share."""
    tasks: Callable[[Any, str], Sequence[Task]]
    goals: Phrase
    steps: Sequence[Step]
    ask: Sequence[Phrase]
    wrong: Sequence[Phrase]
    easier: Phrase
    harder: Phrase
    codes: str = ""
    samples: Phrase | None = None
    """What the pool counts, if there is one. Everybody then needs different cards."""

    @property
    def name(self) -> Phrase:
        return Phrase("{n}. {title}", {"n": int(self.notebook[:2]), "title": self.title})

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
