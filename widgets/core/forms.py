"""Forms: the fields that go out, and the text that comes back."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from kit.words import Text

Data = dict[str, Any]


class Form:
    """What a form says, by field name."""

    def __init__(self, sent: object = None) -> None:
        items = sent.items() if isinstance(sent, dict) else ()
        self.said = {str(name): clean(text) for name, text in items}

    def value(self, name: str, otherwise: object = None) -> str:
        return self.said.get(name, "" if otherwise is None else str(otherwise))

    def is_on(self, name: str, *, otherwise: bool = False) -> bool:
        return self.value(name, otherwise).lower() == "true"


def field(
    name: str, label: Text, value: object, choices: Mapping[Any, Text] | None = None, **looks: bool
) -> Data:
    options = [{"value": str(key), "label": text} for key, text in (choices or {}).items()]
    shown = clean(value)
    return {"name": name, "label": label, "value": shown, "options": options or None, **looks}


def fields(*listed: Data, **looks: object) -> Data:
    return {"kind": "fields", "fields": listed, **looks}


def clean(text: object) -> str:
    """Half of a character pair, which a page can send, could not be sent back."""
    return str(text).encode(errors="replace").decode()
