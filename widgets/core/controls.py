"""What a reader can press or fill in, and the acts that come back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict, Unpack

from kit.words import Text
from widgets.core.forms import clean
from widgets.core.pictures import Art, icon

Act = dict[str, Any]
"""A message for Python, unless the page handles its `do` itself."""


def act(do: str, **details: object) -> Act:
    return {"do": do, **details}


class ButtonLooks(TypedDict, total=False):
    href: str
    apart: bool
    """A link that opens in a new tab."""
    move: str
    say: str
    next: bool
    primary: bool
    quiet: bool
    off: bool
    pressed: bool | None
    lang: str
    data: dict[str, str]
    """Its `data-` attributes."""
    wide: bool
    """A tool that a narrow table leaves to its menu."""
    worded: bool
    """A tool that always shows its label."""
    aid: bool
    """A tool that a phone has by the hand, to leave the title its room."""
    forTurn: bool
    """A tool for the coming turn, and so off until the last round's end has been read."""


class Button(ButtonLooks):
    label: Text
    act: Act | None
    icon: Art | None


def button(
    label: Text, sends: Act | None, picture: str | Art | None = None, **looks: Unpack[ButtonLooks]
) -> Button:
    shown = icon(picture) if isinstance(picture, str) else picture
    return {"label": label, "act": sends, "icon": shown, **looks}


class FieldLooks(TypedDict, total=False):
    check: bool
    numeric: bool
    long: bool
    starts: bool
    redraws: bool
    """Its form is sent when it has changed."""
    live: bool
    """Its form is sent at each letter typed."""


class Option(TypedDict):
    value: str
    label: Text


class Field(FieldLooks):
    name: str
    label: Text
    value: str
    options: Sequence[Option] | None


def field(
    name: str,
    label: Text,
    value: object,
    choices: Mapping[Any, Text] | None = None,
    **looks: Unpack[FieldLooks],
) -> Field:
    options = [Option(value=str(key), label=text) for key, text in (choices or {}).items()]
    shown = clean(value)
    return {"name": name, "label": label, "value": shown, "options": options or None, **looks}
