"""A prediction, as the pieces that wait for one see it."""

from __future__ import annotations

from kit.errors import BadQuestion
from kit.words import _, quoted
from widgets.lesson.pieces.question import Question

Prediction = Question


def checked_prediction(given: object) -> Prediction | None:
    if not (given is None or isinstance(given, Prediction)):
        raise BadQuestion(_("That must be a Question, not {value}.", value=quoted(given)))
    return given
