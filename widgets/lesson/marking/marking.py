"""What a question takes for an answer, and what it says about a wrong one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import isfinite
from numbers import Rational, Real
from typing import Any

from kit import checks
from kit.errors import BadQuestion
from kit.estimate import Estimate
from kit.odds.answers import Chance
from kit.rounding import half_up
from kit.words import Text, _, quoted, sentences
from widgets.figures import figure
from widgets.lesson.marking.nearness import Target, is_rough
from widgets.lesson.marking.numbers import Asking, Rounded, read_number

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
    predict: bool
    working: bool

    @property
    def is_numeric(self) -> bool:
        return self.kind in ("chance", "number")

    def read(self, entry: object, lang: str, question: str) -> Any:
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
                raise BadQuestion(checks.too_long(_("The answer"), LONGEST_WORDS))
            return words
        value: Fraction
        if isinstance(entry, Rational) and not isinstance(entry, bool):
            value = Fraction(entry)
        elif isinstance(entry, float | Estimate) and isfinite(entry):
            value = Rounded.of(f"{Decimal(str(float(entry))):f}")
        else:
            value = self.number(str(entry), lang, question)
        if self.kind == "chance" and not 0 <= value <= 1 and self.thinking(value) is None:
            raise BadQuestion(
                _("A chance lies from 0 to 1, or 0% to 100%. For a percentage, add the % sign.")
            )
        return value

    def number(self, typed: str, lang: str, question: str) -> Fraction:
        """What was typed comes to this, whether or not it could be the answer."""
        answer = None if self.answer is None else float(self.answer)
        asking = Asking(lang, question, self.kind == "chance", answer, self.working)
        return read_number(typed, asking)

    def fits(self, value: Any) -> bool:
        if self.kind == "choice":
            return bool(value == self.answer)
        return self._target(self.answer).is_hit(value, roughly=self.predict)

    def is_right(self, value: Any) -> bool:
        """A named wrong answer stays wrong, even if it is the right one cut off."""
        named = self.is_numeric and any(self._target(slip).equals(value) for slip in self.wrong)
        return self.fits(value) and not named

    def thinking(self, value: Any) -> str | None:
        """What probably led to this wrong answer."""
        if self.kind == "choice":
            return self.wrong.get(value)
        roughly = self.predict or isinstance(value, Rounded)
        near = [slip for slip in self.wrong if self._target(slip).is_hit(value, roughly=roughly)]
        return self.wrong[min(near, key=lambda slip: abs(float(slip) - value))] if near else None

    def pointer(self, value: Any) -> Text:
        """What to say about a wrong answer."""
        if thinking := self.thinking(value):
            return thinking
        if self.kind == "choice":
            return _("Think it over, and try another.")
        target = self._target(self.answer)
        if target.is_shortened_to(value) or (is_rough(value) and target.is_near(value)):
            return _("You are close. Give more digits.")
        way = _("That is too high.") if value > target.exact else _("That is too low.")
        if self.within is None and target.is_near(value) and not isinstance(value, Rounded):
            return sentences(way, _("It is close, but a fraction must be exact."))
        return way

    def shown(self, value: Any) -> Text:
        if not self.is_numeric:
            return str(value)
        percent = self.kind == "chance"
        if isinstance(value, Estimate):
            coarse = 10 * (value.high - value.low)  # a digit fewer than beside its interval
            if self.within is not None:
                coarse = min(coarse, 10 * self.within)
            return _("about {value}", value=figure(value.value, percent=percent, width=coarse))
        number, digits = float(value), 3
        while self.within is not None and digits < 15:  # Enough to be right, if it is copied.
            if abs(float(f"{half_up(number):.{digits}g}") - number) <= self.within + 1e-10:
                break
            digits += 1
        return figure(number, percent=percent, digits=digits)

    def fraction(self) -> Text | None:
        """The answer as a fraction, if a pupil could write that and `shown` has to round it."""
        if self.is_numeric and self.within is None:
            target = self._target(self.answer)
            if target.is_wieldy and not target.equals(float(f"{float(target.exact):.3g}")):
                return str(target.exact).replace("-", "−") if target.exact % 1 else None
        return None

    def _target(self, number: Any) -> Target:
        return Target(number, self.kind == "chance", self.within)


def marking(
    answer: object,
    choices: object,
    wrong: object,
    kind: str | None,
    within: object,
    *,
    predict: bool,
    working: bool = True,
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
    leeway = None if within is None else abs(_check_number(within))
    found = Marking(kind, answer, listed, dict(wrong), leeway, predict, working)
    for slip in wrong if answer is not None and kind != "words" else ():
        if found.fits(slip):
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
