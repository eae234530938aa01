"""How a table is shown and paced. None of this changes a rule."""

from __future__ import annotations

from dataclasses import dataclass, replace
from numbers import Real
from typing import Any

from kit import checks
from kit.errors import BadSetup
from kit.words import Text, _, languages, quoted

USUAL_PACE = 1.0
SLOWEST_PACE = 10
LONGEST_CLOCK = 120

# Translators: give the name of your own language, as its speakers write it.
LANGUAGE = _("English")

LABELS = {
    "open_hands": _("Open hands"),
    "say_sum": _("Say the sum yourself"),
    "dots": _("Dots on the cards"),
    "sound": _("Sounds"),
    "odds": _("Odds"),
    "projector": _("Projector"),
}
"""The settings that are on or off."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    """`pace` is seconds a move and `clock` minutes a game. The page fills in a `None`."""

    open_hands: bool = False
    say_sum: bool = False
    dots: bool = False
    sound: bool = False
    odds: bool = False
    projector: bool = False
    clock: float | None = None
    pace: float | None = None
    lang: str | None = None

    def __post_init__(self) -> None:
        for name in LABELS:
            checks.choice(f"“{name}”", getattr(self, name), (True, False))
        clock, pace, lang = self.clock, self.pace, self.lang
        if clock is not None:
            clock = _number(_("The clock, in minutes,"), clock, LONGEST_CLOCK) or None
        if pace is not None:
            pace = _number(_("The pace, in seconds a move,"), pace, SLOWEST_PACE)
        if lang is not None:
            lang = language_of(lang) or lang
            checks.choice(_("The language"), lang, languages())
        vars(self).update(clock=clock, pace=pace, lang=lang)

    def projected(self) -> Settings:
        return replace(self, projector=True, open_hands=True)


def language_of(tag: object) -> str | None:
    """Our language for a tag such as `pl-PL`, if we speak it."""
    lang = str(tag).strip().lower().replace("_", "-").partition("-")[0]
    return lang if lang in languages() else None


def typed_number(text: str) -> Any:
    """The number that somebody typed, or else their text, for a check to refuse by name."""
    for kind in (int, float):
        try:
            return kind(text.replace(",", ".").replace("−", "-"))
        except ValueError:
            continue
    return text


def _number(what: Text, value: object, most: int) -> float:
    if isinstance(value, Real) and not isinstance(value, bool) and value <= most and not value < 0:
        return float(value)
    raise BadSetup(
        _(
            "{what} must be a number from 0 to {most}, not {value}.",
            what=what,
            most=most,
            value=quoted(value),
        )
    )
