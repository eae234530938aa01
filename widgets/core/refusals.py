"""Puts a refusal under the control that caused it."""

from __future__ import annotations

from collections.abc import Sequence

from kit.words import Text
from widgets.core.controls import Act
from widgets.core.shapes import Block, Note

Rows = Sequence[Sequence[Text | Block]]
_CHOOSERS = {"open": "choose_file", "open_progress": "choose_progress"}
"""The button behind each act that brings a file."""


def beside(blocks: Sequence[Block], refused: Act, refusal: Note) -> list[Block]:
    """With no control that sends the act, the refusal comes last."""
    return _placed(blocks, refused, refusal) or [*blocks, refusal]


def _placed(blocks: Sequence[Block], refused: Act, refusal: Note) -> list[Block] | None:
    for place, block in enumerate(blocks):
        found: list[Block] = []
        if _sends(block, refused):
            found = [block, refusal]
        elif block["kind"] in ("form", "fold", "box"):
            if inner := _placed(block["blocks"], refused, refusal):
                holder = block.copy()
                holder["blocks"] = inner
                found = [holder]
        elif block["kind"] == "grid" and (rows := _in_rows(block["rows"], refused, refusal)):
            found = [block | {"rows": rows}]
        if found:
            return [*blocks[:place], *found, *blocks[place + 1 :]]
    return None


def _in_rows(rows: Rows, refused: Act, refusal: Note) -> Rows | None:
    for end, row in enumerate(rows, 1):
        if _placed([cell for cell in row if isinstance(cell, dict)], refused, refusal):
            return [*rows[:end], [refusal | {"spans": max(map(len, rows))}], *rows[end:]]
    return None


def _sends(block: Block, refused: Act) -> bool:
    do = refused.get("do")
    if block["kind"] == "entry":
        return do == "answer"
    if block["kind"] == "fields":
        return do == "change" and any(f["name"] == refused.get("field") for f in block["fields"])
    pressed = {"do": _CHOOSERS[do]} if do in _CHOOSERS else refused
    controls = block["buttons"] if block["kind"] == "buttons" else ()
    if block["kind"] == "form" and block["submit"]:
        controls = [block["submit"]]
    return any(each["act"] and each["act"].items() <= pressed.items() for each in controls)
