"""The way out to the browser: scenes and replies, as plain data in one language."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from kit.words import Phrase, Text
from widgets.core.controls import Act
from widgets.core.messages import Reply
from widgets.core.pictures import Art as Art
from widgets.core.pictures import art as art
from widgets.core.pictures import icon as icon

Data = dict[str, Any]


def act(do: str, **details: object) -> Data:
    """The message that a control sends back."""
    return {"do": do, **details}


def button(label: Text, sends: Data | None, picture: str | None = None, **looks: object) -> Data:
    return {"label": label, "act": sends, "icon": picture and icon(picture), **looks}


class Screen:
    """`publish` gets each update of scenes, for every view; `send` gets a reply to one view."""

    def __init__(self, publish: Callable[[Data], None], send: Callable[..., None]) -> None:
        self._publish, self.send = publish, send
        self._keys: dict[Art, str] = {}
        self._drawn: dict[str, str] = {}
        self._unsent: dict[str, str] = {}
        self.updates = 0
        self._asker: object = None
        self._answer: Reply | None = None

    @contextmanager
    def answering(self, act: Act) -> Iterator[Reply]:
        """Meanwhile replies go to the view that sent `act`. The answer follows, come what may."""
        answer: Reply = {"serial": act.get("serial")}
        self._asker, self._answer = act.get("view"), answer
        try:
            yield answer
        finally:
            self._answer = None
            self.reply("en", **answer, update=self.updates)
            self._asker = None

    def show(self, scenes: Sequence[object], lang: str, **about: object) -> None:
        self.updates += 1
        update = self._spelled({"n": self.updates, "lang": lang, "scenes": scenes, **about}, lang)
        self._publish({**update, "art": self._new_art()})

    def reply(self, lang: str, **reply: object) -> None:
        self.send({**self._spelled(reply, lang), "to": self._asker, "art": self._new_art()})

    def hand_over(self, name: str, kind: str, contents: bytes) -> None:
        """Let the view that asked save a file."""
        self.send({"download": {"name": name, "type": kind}, "to": self._asker}, [contents])

    def keep(self, text: str) -> None:
        """Have the browser store text, under the update's `slot`."""
        if self._answer is None:
            self.send({"keep": {"text": text}})
        else:  # With the answer, so that a row is either kept or still waiting, and never both.
            self._answer["keep"] = {"text": text}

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
