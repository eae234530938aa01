"""How far a learner has got in each step, as the map and the ending need it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from kit.words import Text, _, sentences
from widgets.core.journal import Summary
from widgets.core.messages import Stop
from widgets.lesson.player.book import Step


@dataclass(frozen=True)
class Standing:
    """`place` counts from 1. A step is `passed` once it, or a later one, has been opened."""

    place: int
    step: Step
    tasks: Sequence[Summary]
    done: bool
    passed: bool
    stars: Sequence[bool]
    """Whether each has been won."""

    def stop(self, count: int) -> Stop:
        said: Text | None = _("Done.") if self.done else _("Still open.") if self.passed else None
        name = _("Step {n} of {count}: {title}", n=self.place, count=count, title=self.step.title)
        return {
            "title": self.step.title,
            "chapter": self.step.chapter,
            "name": name,
            "said": sentences(said, stars_won(self.stars)),
            "state": "done" if self.done else "open" if self.passed else "ahead",
            "stars": self.stars,
        }


def stars_won(stars: Sequence[bool]) -> Text | None:
    return _("Stars: {won} of {count}.", won=sum(stars), count=len(stars)) if stars else None
