"""Numbers written for a reader, with their language's marks."""

from __future__ import annotations

from math import floor, isfinite, log10

from kit.words import Phrase, _


def figure(value: float, *, percent: bool = False, digits: int = 3, width: float = 0) -> Phrase:
    """With `digits` that matter, or as many as an interval of this `width` can bear."""
    scale = 100 if percent else 1
    value = value * scale
    if not isfinite(value):
        return Phrase("?")
    if 0 < width < float("inf"):
        text = f"{value:z.{max(0, 1 - floor(log10(width * scale)))}f}"
    else:
        places = max(0, digits - 1 - floor(log10(abs(value)))) if value else 0
        text = f"{value:z.{places}f}"
        text = text.rstrip("0").rstrip(".") if "." in text else text
    whole, _point, part = text.replace("-", "−").partition(".")
    # Translators: a decimal number. Put your language's decimal mark between the two parts.
    number = _("{whole}.{part}", whole=whole, part=part) if part else whole
    return Phrase("{x}%" if percent else "{x}", {"x": number})


def count(number: int) -> Phrase:
    """`1,000,000`."""
    if number < 1000:
        return Phrase("{x}", {"x": number})
    rest = f"{number % 1000:03}"
    # Translators: put your language's mark for thousands between the two parts.
    return _("{thousands},{rest}", thousands=count(number // 1000), rest=rest)
