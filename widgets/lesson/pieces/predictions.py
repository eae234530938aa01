"""A prediction, as the pieces that wait for one see it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from numbers import Real
from typing import Any

from kit.errors import BadQuestion
from kit.words import _, quoted
from widgets.lesson.pieces.outcomes import outcome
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
    """Nothing, where it is in other units. A count is a share once we know what it is `out_of`."""
    if not isinstance(prediction, Question):
        return prediction.value if prediction else None
    value: Any = prediction.value
    if isinstance(value, bool) or not isinstance(value, Real):
        return None
    number, is_chance = float(value), prediction._marking.kind == "chance"
    if not is_share:
        return None if is_chance or out_of else number
    if out_of and not is_chance:
        number /= out_of
    elif not is_chance and number % 1 == 0:
        return None
    return number if 0 <= number <= 1 else None


def pick_of(prediction: Prediction | None, results: Collection[Any]) -> Any:
    """The result that was chosen, if the choice was among the results."""
    if not isinstance(prediction, Question) or prediction.value is None:
        return None
    choices = prediction._marking.choices
    among = choices and all(outcome(choice) in results for choice in choices)
    return outcome(prediction.value) if among else None
