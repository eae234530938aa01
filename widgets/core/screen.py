"""The way out to the browser: scenes and replies, as plain data in one language."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from kit.words import Phrase, Text
from widgets.core.icons import ICONS

Data = dict[str, Any]
"""What `static/scene.d.ts` describes, with phrases and art still to be spelled out."""


@dataclass(frozen=True)
class Art:
    """A picture yet to be drawn. Each is drawn and sent once, then named by a key."""

    draw: Callable[..., str]
    arguments: tuple[object, ...]
    options: tuple[tuple[str, object], ...]


def art(draw: Callable[..., str], *arguments: object, **options: object) -> Art:
    return Art(draw, arguments, tuple(options.items()))


def icon(name: str) -> Art:
    return art(ICONS.__getitem__, name)


def act(do: str, **details: object) -> Data:
    """The message that a control sends back."""
    return {"do": do, **details}


def button(label: Text, sends: Data | None, picture: str | None = None, **looks: object) -> Data:
    return {"label": label, "act": sends, "icon": picture and icon(picture), **looks}


class Screen:
    """`publish` gets each update of scenes, for every view; `send` gets a reply to one view."""

    def __init__(self, publish: Callable[[Data], None], send: Callable[[Data], None]) -> None:
        self._publish, self._send = publish, send
        self._keys: dict[Art, str] = {}
        self._drawn: dict[str, str] = {}
        self._unsent: dict[str, str] = {}
        self.updates = 0
        self.asker: object = None

    def show(self, scenes: Sequence[Data], lang: str, **about: object) -> None:
        self.updates += 1
        update = self._spelled({"n": self.updates, "lang": lang, "scenes": scenes, **about}, lang)
        self._publish({**update, "art": self._new_art()})

    def reply(self, lang: str, **reply: object) -> None:
        self._send({**self._spelled(reply, lang), "to": self.asker, "art": self._new_art()})

    def resend_art(self) -> None:
        """For a page that was opened after the pictures went out."""
        self._unsent = dict(self._drawn)

    def _new_art(self) -> dict[str, str]:
        new, self._unsent = self._unsent, {}
        return new

    def _spelled(self, data: Any, lang: str) -> Any:
        if isinstance(data, dict):
            return {k: self._spelled(v, lang) for k, v in data.items() if v is not None}
        if isinstance(data, list | tuple):
            return [self._spelled(item, lang) for item in data]
        if isinstance(data, Phrase):
            return data.say(lang)
        if isinstance(data, Art):
            if data not in self._keys:
                key = self._keys[data] = f"a{len(self._keys)}"
                picture = data.draw(*data.arguments, **dict(data.options))
                self._drawn[key] = self._unsent[key] = picture
            return self._keys[data]
        return data
