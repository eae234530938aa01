"""A class's show of hands on a question's choices."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from kit.words import Phrase, _
from widgets.core import votes
from widgets.core.blocks import fold, form, note
from widgets.core.controls import act, button
from widgets.core.forms import Form, clean
from widgets.core.shapes import Block
from widgets.room.here import count_votes


class ClassVote:
    """`typed` is what the fields say, and `hands` what was last counted."""

    def __init__(self, options: Sequence[str]) -> None:
        self.options = options
        self.typed: list[str] = []
        self.hands: list[int] = []

    @property
    def favourite(self) -> str:
        return self.options[self.hands.index(max(self.hands))] if self.hands else ""

    @property
    def result(self) -> Phrase:
        return votes.result(self.options, self.hands)

    def note_down(self, sent: Form) -> None:
        self.typed = votes.typed_in(sent, len(self.options))

    def count(self, key: str, sent: Form) -> None:
        self.note_down(sent)
        self.hands = count_votes(key, len(self.options), sent)

    def written(self) -> dict[str, object]:
        return {"typed": self.typed, "hands": self.hands}

    def recall(self, written: Mapping[str, Any]) -> None:
        typed, hands = written["typed"], written["hands"]
        if len(typed) != len(self.options) or len(hands) not in (0, len(self.options)):
            raise ValueError("a vote on other choices")
        if hands and not any(map(int, hands)):
            raise ValueError("a vote with no hands up")
        self.typed, self.hands = [*map(clean, typed)], [*map(int, hands)]

    def blocks(self, key: str, *, asking: bool) -> list[Block]:
        blocks: list[Block] = []
        if asking:
            ballot = votes.ballot(key, self.options, self.typed, live=True)
            count = button(_("Count the hands"), act("votes"), "check")
            blocks.append(fold(_("Class vote"), form("vote", ballot, submit=count)))
        if self.hands:
            blocks.append(note(self.result, "hint") | {"key": "votes"})
        return blocks
