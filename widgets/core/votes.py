"""A show of hands."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from kit import checks
from kit.errors import BadQuestion
from kit.words import Phrase, Text, _, all_of
from widgets.core.blocks import fields
from widgets.core.controls import field
from widgets.core.forms import Form
from widgets.core.settings import typed_number
from widgets.core.shapes import Fields

MOST_HANDS = 10_000


@dataclass(frozen=True)
class Vote:
    """The class's vote on one move: what its fields say, and what was last counted."""

    open: bool = False
    typed: Sequence[str] = ()
    counted: Sequence[int] = ()


def ballot(
    key: str, options: Sequence[Text], typed: Sequence[str], *, live: bool = False
) -> Fields:
    """`key` says what is voted on."""
    said = dict(enumerate(typed))
    listed = (
        field(f"hands{n}", label, said.get(n, ""), numeric=True, live=live)
        for n, label in enumerate(options)
    )
    return fields(*listed, row=True) | {"poll": key}


def typed_in(form: Form, options: int) -> list[str]:
    return [form.value(f"hands{n}").strip() for n in range(options)]


def counted(form: Form, options: int, cast: Sequence[int] = ()) -> list[int]:
    """The hands for each option, and the votes `cast` from devices. An empty field means none."""
    votes = [
        checks.whole(_("The number of hands up"), typed_number(text or "0"), 0, MOST_HANDS)
        for text in typed_in(form, options)
    ]
    for option, more in enumerate(cast):
        votes[option] = min(votes[option] + more, MOST_HANDS)
    if not any(votes):
        raise BadQuestion(_("Count the hands for each choice, and type the numbers."))
    return votes


def result(options: Sequence[Text], votes: Sequence[int]) -> Phrase:
    parts = [
        _("{votes} for {choice}", votes=hands, choice=option)
        for option, hands in zip(options, votes, strict=True)
        if hands
    ]
    return _("The class voted: {votes}.", votes=all_of(parts))
