"""A prediction, as the pieces that wait for one see it."""

from __future__ import annotations

from collections.abc import Mapping
from numbers import Real
from typing import Any

from kit.errors import BadQuestion
from kit.words import _, quoted
from widgets.lesson.pieces.question import Question
from widgets.lesson.pieces.sketch import Sketch

Prediction = Question | Sketch
Guess = float | Mapping[Any, Any] | None
"""In an experiment's own units: a share, a value, or the share of each value."""


def taken_over(given: object) -> Prediction:
    """The piece that takes a prediction is the one to show how it turns out."""
    if not isinstance(given, Prediction):
        raise BadQuestion(
            _("That must be a Question or a Sketch, not {value}.", value=quoted(given))
        )
    if isinstance(given, Sketch):
        given.hold_back()
    return given


def guess_of(prediction: Prediction | None, out_of: int | None, *, is_share: bool) -> Guess:
    """A predicted count is a share only once we know what it is `out_of`."""
    if not isinstance(prediction, Question):
        return prediction.value if prediction else None
    value: Any = prediction.value
    if isinstance(value, bool) or not isinstance(value, Real):
        return None
    if not is_share:
        return float(value)
    share, is_chance = float(value), prediction._marking.kind == "chance"
    if out_of and not is_chance:
        share /= out_of
    elif not is_chance and share % 1 == 0:
        return None
    return share if 0 <= share <= 1 else None
