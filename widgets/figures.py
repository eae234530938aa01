"""Numbers written for a reader, with their language's marks."""

from __future__ import annotations

from fractions import Fraction
from math import floor, isfinite, log10
from typing import SupportsFloat

from kit.estimate import Estimate
from kit.rounding import half_up
from kit.words import Phrase, Text, _


def figure(
    value: SupportsFloat, *, percent: bool = False, digits: int = 3, width: float = 0
) -> Phrase:
    """With `digits` that matter, or as many as an interval of this `width` can bear."""
    scale = 100 if percent else 1
    value = half_up(float(value) * scale)
    if not isfinite(value):
        return Phrase("?")
    if 0 < width < float("inf"):
        text = f"{value:z.{max(0, 1 - floor(log10(width * scale)))}f}"
    else:
        places = max(0, digits - 1 - floor(log10(abs(value)))) if value else 0
        while percent and round(value, places) == 100 and value < 100 - 1e-9:
            places += 1  # What is not certain never shows as 100%.
        text = f"{value:z.{places}f}"
        text = text.rstrip("0").rstrip(".") if "." in text else text
    return Phrase("{x}%" if percent else "{x}", {"x": pointed(text)})


def percent(share: SupportsFloat, places: int | None = None) -> Phrase:
    """With three digits that matter, or with so many `places`."""
    if places is None:
        return figure(share, percent=True)
    return Phrase("{x}%", {"x": decimal(100 * float(share), places)})


def pointed(number: str) -> Text:
    """A number as Python writes it, with the reader's minus sign and decimal mark."""
    whole, _point, part = number.replace("-", "−").partition(".")
    # Translators: a decimal number. Put your language's decimal mark between the two parts.
    return _("{whole}.{part}", whole=whole, part=part) if part else whole


def count(number: int) -> Phrase:
    """`1,000,000`."""
    if number < 1000:
        return Phrase("{x}", {"x": number})
    rest = f"{number % 1000:03}"
    # Translators: put your language's mark for thousands between the two parts.
    return _("{thousands},{rest}", thousands=count(number // 1000), rest=rest)


def ends(found: Estimate) -> list[Phrase]:
    """The value, the low end and the high end, to the same places."""
    numbers, width = (found.value, found.low, found.high), found.high - found.low
    return [figure(each, percent=found.is_share, width=width) for each in numbers]


def interval(found: Estimate) -> Phrase:
    value, low, high = ends(found)
    return _("{value} ({low} to {high})", value=value, low=low, high=high)


def decimal(number: SupportsFloat, places: int = 2, *, signed: bool = False) -> Text:
    rounded = round(half_up(number), places)
    return pointed(sign(rounded, signed) + f"{abs(rounded):.{places}f}")


def sign(number: float, signed: bool) -> str:
    return "−" if number < 0 else "+" if signed and number else ""


def whole_percent(chance: float | Fraction) -> str:
    """Never rounded to 0% or 100% unless it is."""
    nearest = round(half_up(100 * chance))
    if 0 < chance < 1 and nearest in (0, 100):
        return ">99%" if nearest else "<1%"
    return f"{nearest}%"
