"""What a question takes for an answer, and what it says about a wrong one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import isfinite
from numbers import Real
from typing import Any

from kit import checks
from kit.errors import BadQuestion
from kit.estimate import Estimate
from kit.odds.answers import Chance
from kit.words import Text, _, quoted
from widgets.figures import figure
from widgets.lesson.numbers import read_number

KINDS = ("chance", "number", "choice", "words")
MOST_CHOICES = 12
LONGEST_WORDS = 2000


@dataclass(frozen=True)
class Marking:
    kind: str
    answer: Any
    choices: tuple[Any, ...]
    wrong: Mapping[Any, str]
    within: float | None

    def read(self, entry: object) -> Any:
        """The learner's answer: one of the choices, a `Fraction` or their words."""
        if self.kind == "choice":
            named = {str(choice): choice for choice in self.choices}
            checks.choice(_("The answer"), str(entry), list(named))
            return named[str(entry)]
        if self.kind == "words":
            words = str(entry).strip().encode(errors="replace").decode()
            if not words:
                raise BadQuestion(_("Type your answer first."))
            if len(words) > LONGEST_WORDS:
                raise BadQuestion(
                    _(
                        "{what} is too long: the limit is {most}.",
                        what=_("The answer"),
                        most=LONGEST_WORDS,
                    )
                )
            return words
        value = Fraction(entry) if isinstance(entry, Fraction) else read_number(str(entry))
        if self.kind == "chance" and not 0 <= value <= 1 and self.thinking(value) is None:
            raise BadQuestion(
                _("A chance lies from 0 to 1, or 0% to 100%. For a percentage, add the % sign.")
            )
        return value

    def is_right(self, value: Any) -> bool:
        return (
            bool(value == self.answer) if self.kind == "choice" else self._near(value, self.answer)
        )

    def thinking(self, value: Any) -> str | None:
        """What probably led to this wrong answer."""
        if self.kind == "choice":
            return self.wrong.get(value)
        near = [slip for slip in self.wrong if self._near(value, slip)]
        return self.wrong[min(near, key=lambda slip: abs(float(slip) - value))] if near else None

    def shown(self, value: Any) -> Text:
        if self.kind in ("choice", "words"):
            return str(value)
        if isinstance(value, Estimate):
            coarse = 10 * (value.high - value.low)  # a digit fewer than beside its interval
            rough = figure(value.value, percent=self.kind == "chance", width=coarse)
            return _("about {value}", value=rough)
        return figure(float(value), percent=self.kind == "chance")

    def _near(self, value: Any, target: Any) -> bool:
        return abs(float(value) - float(target)) <= self._leeway(target) + 1e-9

    def _leeway(self, target: Any) -> float:
        """Enough for a whole percentage, or for two digits; a whole number must be exact."""
        if self.within is not None:
            return self.within
        size = abs(float(target))
        doubt = (target.high - target.low) / 2 if isinstance(target, Estimate) else 0
        if self.kind == "chance":
            return min(0.005, size / 10, abs(1 - size) / 2) + doubt
        return doubt + (0 if size.is_integer() else min(size / 20, 0.05))


def marking(
    answer: object,
    choices: object,
    wrong: object,
    kind: str | None,
    within: object,
    *,
    predict: bool,
) -> Marking:
    listed = () if choices is None else tuple(checks.listed("“choices”", choices, MOST_CHOICES))
    kind = kind or _kind_of(answer, listed, predict=predict)
    checks.choice("“kind”", kind, KINDS)
    if not isinstance(wrong, Mapping):
        raise BadQuestion(_("“wrong” must be a dictionary from answers to sentences."))
    if answer is None and not predict and kind != "words":
        raise BadQuestion(_("A question needs an answer, unless it is a prediction or open."))
    if kind == "choice" and len(set(map(str, listed))) < max(2, len(listed)):
        raise BadQuestion(_("“choices” must be two or more, all different."))
    for value in (*wrong, *([] if answer is None or kind == "words" else [answer])):
        if kind == "choice":
            checks.choice(_("The answer"), value, listed)
        else:
            _check_number(value)
    if within is not None:
        _check_number(within)
    found = Marking(
        kind, answer, listed, dict(wrong), None if within is None else abs(_check_number(within))
    )
    for slip in wrong if answer is not None and kind != "words" else ():
        if found.is_right(slip):
            raise BadQuestion(
                _(
                    "The wrong answer {value} would count as right. Change it, or “within”.",
                    value=quoted(slip),
                )
            )
    return found


def _kind_of(answer: Any, choices: tuple[object, ...], *, predict: bool) -> str:
    if choices:
        return "choice"
    if answer is None:
        return "chance" if predict else "words"
    if isinstance(answer, Estimate):
        return "chance" if answer.is_share else "number"
    return "chance" if isinstance(answer, Chance) or 0 < _check_number(answer) < 1 else "number"


def _check_number(value: object) -> float:
    if (
        isinstance(value, Real | Estimate)
        and not isinstance(value, bool)
        and isfinite(float(value))
    ):
        return float(value)
    raise BadQuestion(_("{value} is not a number. For words, give “choices”.", value=quoted(value)))
