"""What the blocks of marks share: their words, and how much they may give away."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from kit.words import Phrase, Text, _
from widgets.core.blocks import note
from widgets.core.digests import fingerprint
from widgets.core.shapes import Block
from widgets.teacher.marks.markbook import Markbook, Pupil
from widgets.teacher.marks.replaying import State
from widgets.teacher.marks.scheme import Task

ASKED = ("question", "challenge", "prediction", "sketch", "open")
"""The kinds that have a column in the table."""

STATES: dict[State, tuple[str, Phrase]] = {
    "right": ("✓", _("right at once")),
    "later": ("✓*", _("right after a slip or a hint")),
    "wrong": ("✗", _("not right")),
    "done": ("●", _("answered, not marked")),
    "begun": ("…", _("begun")),
    "none": ("", _("not begun")),
}


@dataclass(frozen=True)
class Showing:
    """For one drawing. A projector has no `names`; without `answers` it says who has answered."""

    book: Markbook
    lang: str = "en"
    names: bool = True
    answers: bool = True
    judged: bool = True
    """Without it, nothing tells the right answer or the exact value."""
    paper: Sequence[Pupil] = ()
    """Tallies from paper, each as a pupil who did only that experiment."""

    @cached_property
    def pupils(self) -> list[Pupil]:
        """The alphabet would give hidden names away."""
        pupils = self.book.pupils
        return pupils if self.names else sorted(pupils, key=lambda each: fingerprint(each.id))

    def name(self, pupil: Pupil) -> Text:
        if self.names:
            return pupil.name
        return _("Pupil {n}", n=[each.id for each in self.pupils].index(pupil.id) + 1)

    def who(self, pupils: Sequence[Pupil]) -> list[Block]:
        return [own_words(", ".join(each.name for each in pupils), "who")] if self.names else []

    def state(self, pupil: Pupil, task: Task) -> State:
        state = pupil.mark(task).state
        return state if self.answers or state in ("none", "begun") else "done"


def own_words(text: Text, look: str = "plain") -> Block:
    """A pupil's text, in which stars and dollars mean nothing."""
    return {"kind": "note", "text": text, "look": look, "art": None, "plain": True}


def asking(task: Task) -> Block:
    return note(_("**Step {label}** · {title}", label=task.label, title=task.title), "task")


def bare(text: Text, lang: str) -> str:
    """A lesson's sentence, for where nothing can be bold."""
    return (text if isinstance(text, str) else text.say(lang)).replace("**", "")
