"""A chart in words."""

from __future__ import annotations

from collections.abc import Sequence

from kit.words import Phrase, Text, _
from widgets.charts.reading import is_number
from widgets.figures import figure

MOST_TOLD = 40


def name_of(value: object) -> Text:
    """Any card or value, as a reader would write it."""
    if isinstance(value, Phrase | str):
        return value
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if is_number(value):
        return figure(float(value), digits=6)
    if type(value) is tuple:
        return Phrase("{x}", {"x": [_inner(each) for each in value]})
    return str(value)


def _inner(value: object) -> Text:
    return Phrase("({x})", {"x": name_of(value)}) if type(value) is tuple else name_of(value)


def valued(name: object, value: object) -> Phrase:
    return _("{name}: {value}", name=name, value=value)


def about(label: Text | None) -> Phrase | None:
    return Phrase("{x}.", {"x": label}) if label else None


def joined(parts: Sequence[Text], ending: str = "") -> Phrase:
    shown = {f"x{place}": part for place, part in enumerate(parts)}
    return Phrase("; ".join(f"{{{name}}}" for name in shown) + ending, shown)


def listed(parts: Sequence[Text]) -> Phrase:
    return joined(parts[:MOST_TOLD], "; …" if len(parts) > MOST_TOLD else ".")
