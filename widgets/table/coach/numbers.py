"""Figures as each language writes them."""

from __future__ import annotations

from fractions import Fraction

from kit.words import Phrase, Text, _


def whole(number: int) -> Text:
    if number < 1000:
        return str(number)
    # Translators: how your language sets thousands apart, as in 10,000.
    return _("{thousands},{units}", thousands=whole(number // 1000), units=f"{number % 1000:03}")


def decimal(number: float, places: int = 2, *, signed: bool = False) -> Phrase:
    units, digits = f"{abs(number):.{places}f}".split(".")
    # Translators: your language's decimal mark, as in 0.25.
    return _("{units}.{digits}", units=sign(round(number, places), signed) + units, digits=digits)


def sign(number: float, signed: bool) -> str:
    return "−" if number < 0 else "+" if signed and number else ""


def percent(chance: float | Fraction) -> str:
    """Never rounded to 0% or 100% unless it is."""
    nearest = round(100 * chance)
    if 0 < chance < 1 and nearest in (0, 100):
        return ">99%" if nearest else "<1%"
    return f"{nearest}%"
