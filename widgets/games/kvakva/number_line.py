"""The frog's lily pads, and the numbers it says."""

from __future__ import annotations

from collections.abc import Collection

from kit.words import Phrase, Text, _
from widgets.core.pictures import art
from widgets.core.shapes import NumberLine, Stop
from widgets.games.kvakva import art as faces
from widgets.games.presenter import around

MOST_PADS = 13
WIDE_PADS = 9  # as many as a phone holds when every number has two digits

CALLS = (
    _("Zero!"), _("One!"), _("Two!"), _("Three!"), _("Four!"), _("Five!"), _("Six!"),
    _("Seven!"), _("Eight!"), _("Nine!"), _("Ten!"), _("Eleven!"), _("Twelve!"), _("Thirteen!"),
    _("Fourteen!"), _("Fifteen!"), _("Sixteen!"),
)  # fmt: skip


def call(total: int) -> Phrase:
    return CALLS[total] if total < len(CALLS) else _("{n}!", n=total)


def number_line(
    target: int, total: int, bubble: Text | None, hopped: Collection[int] = ()
) -> NumberLine:
    """Pads from 0 to the target, then open water. A long line shows the pads near the frog."""
    pads = around(total, 0, target, MOST_PADS if target < MOST_PADS else WIDE_PADS)
    over = total > target
    stops: list[Stop] = [
        {"text": text, "art": art(faces.pad), "goal": pad == target, "hopped": pad in hopped}
        for pad, text in pads.items()
    ]
    water: Stop = {"text": str(total), "art": art(faces.splash)} if over else {"text": ""}
    return {
        "kind": "line",
        "label": _("The sum is {total}. The goal is {target}.", total=total, target=target),
        "stops": [*stops, water],
        "at": len(pads) if over else list(pads).index(total),
        "hopper": art(faces.frog),
        "bubble": bubble,
    }
