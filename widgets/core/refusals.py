"""Puts a refusal under the control that caused it."""

from __future__ import annotations

from collections.abc import Sequence

from widgets.core.screen import Data


def beside(blocks: Sequence[Data], message: Data, refusal: Data) -> list[Data]:
    """With no control that sends `message`, the refusal comes last."""
    return _placed(blocks, message, refusal) or [*blocks, refusal]


def _placed(blocks: Sequence[Data], message: Data, refusal: Data) -> list[Data] | None:
    for place, block in enumerate(blocks):
        if _sends(block, message):
            found = [block, refusal]
        elif inner := _placed(block.get("blocks", ()), message, refusal):
            found = [block | {"blocks": inner}]
        elif block["kind"] == "grid" and (rows := _in_rows(block["rows"], message, refusal)):
            found = [block | {"rows": rows}]
        else:
            continue
        return [*blocks[:place], *found, *blocks[place + 1 :]]
    return None


def _in_rows(rows: Sequence[Sequence[object]], message: Data, refusal: Data) -> list[object] | None:
    for end, row in enumerate(rows, 1):
        if _placed([cell for cell in row if isinstance(cell, dict)], message, refusal):
            return [*rows[:end], [refusal | {"spans": max(map(len, rows))}], *rows[end:]]
    return None


def _sends(block: Data, message: Data) -> bool:
    do = message.get("do")
    if block["kind"] == "entry":
        return do == "answer"
    if block["kind"] == "fields":
        return do == "change" and any(f["name"] == message.get("field") for f in block["fields"])
    pressed = {"do": "choose_file"} if do == "open" else message
    controls = [*block.get("buttons", ()), block.get("submit")]
    return any(each and each["act"] and each["act"].items() <= pressed.items() for each in controls)
