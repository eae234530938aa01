"""Builders for the blocks that many widgets use. Any other is written out, as `shapes` has it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from kit.words import Text, _
from widgets.core import shapes
from widgets.core.controls import Button, Field, act, button
from widgets.core.formulas import formulas_in
from widgets.core.pictures import icon
from widgets.core.shapes import Block

_Block = TypeVar("_Block", bound=shapes.Placed)


def paragraph(text: Text | None) -> shapes.Paragraph:
    return {"kind": "text", "text": text}


def heading(text: Text, *, top: bool = False) -> shapes.Heading:
    return {"kind": "heading", "text": text, "top": top}


def lead(text: Text, mark: str | None = None) -> shapes.Lead:
    """The sentence that matters most on a page."""
    return {"kind": "lead", "text": text, "mark": mark}


def note(text: Text, look: str = "plain", picture: str | None = None) -> shapes.Note:
    art = icon(picture) if picture else None
    # Only a lesson's own words hold formulas, and those are the same in any language.
    formulas = formulas_in(str(text)) or None
    return {"kind": "note", "text": text, "look": look, "art": art, "formulas": formulas}


def refusal(text: Text) -> shapes.Note:
    """The page brings it into sight. It may quote what was typed, which is no formula."""
    return note(text, "wrong", "warning") | {"key": "refusal", "refusal": True, "formulas": None}


def news(block: _Block) -> _Block:
    marked = block.copy()
    marked["news"] = True
    return marked


def buttons(*listed: Button, label: Text | None = None, tiles: bool = False) -> shapes.Buttons:
    return {"kind": "buttons", "buttons": listed, "label": label, "tiles": tiles}


def copyable(label: Text, text: str) -> shapes.Copyable:
    copy = button(_("Copy"), act("copy", art=icon("check"), done=_("Copied.")), "link")
    return {"kind": "copy", "label": label, "text": text, "button": copy}


def fields(
    *listed: Field, label: Text | None = None, folded: bool = False, row: bool = False
) -> shapes.Fields:
    return {"kind": "fields", "fields": listed, "label": label, "folded": folded, "row": row}


def form(
    key: str, *blocks: Block, submit: Button | None = None, resumes: bool = False
) -> shapes.FormBlock:
    """The page keeps what was typed in a form for as long as its `key` stays the same."""
    return {"kind": "form", "key": key, "blocks": blocks, "submit": submit, "resumes": resumes}


def fold(text: Text, *blocks: Block) -> shapes.Fold:
    return {"kind": "fold", "text": text, "blocks": blocks}


def working(label: Text, lines: Iterable[Text | None], *, opened: bool = False) -> shapes.Working:
    """The steps of a sum, folded away."""
    return {"kind": "working", "label": label, "lines": list(filter(None, lines)), "open": opened}


def box(key: str, look: str, *blocks: Block, calls: bool = False) -> shapes.Box:
    return {"kind": "box", "key": key, "look": look, "blocks": blocks, "calls": calls}


def beside(picture: Sequence[Block], words: Sequence[Block]) -> shapes.Box:
    """Side by side where there is room, since nobody scrolls a projector."""
    return box(
        "beside", "beside", box("picture", "column", *picture), box("words", "column", *words)
    )


def grid(
    text: Text, rows: Sequence[Sequence[Text | Block]], *, headed: bool = False, wraps: bool = False
) -> shapes.Grid:
    return {"kind": "grid", "text": text, "rows": rows, "headed": headed, "wraps": wraps}
