"""The way out to the browser: scenes and replies, as plain data in one language."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Unpack

from kit.words import Phrase
from widgets.core.controls import Act
from widgets.core.messages import Reply
from widgets.core.pictures import Art, drawn
from widgets.core.scenes import Scene
from widgets.core.shapes import Block

Json = dict[str, Any]
_PLAIN = {str, int, float, bool}
HEAD_START = 0.015
"""Seconds. On two cores, more work meanwhile would slow the server and the page by half."""


class Screen:
    """`publish` gets each update of scenes, for every view; `send` gets a reply to one view.

    The screens of one page share `album`, the keys of the pictures that the page has been sent.
    """

    def __init__(
        self,
        publish: Callable[[Json], None],
        send: Callable[..., None],
        album: set[str] | None = None,
    ) -> None:
        self._publish, self.send = publish, send
        self._album = set() if album is None else album
        self._pictures: dict[str, str] = {}
        self._unsent: dict[str, str] = {}
        self._watched = False
        """Until then only the latest update is sure to be seen, so it repeats the others' art."""
        self._shown: Json = {}
        self.updates = 0
        self.about: Callable[[], Mapping[str, object]] = dict
        """What every update says besides."""
        self._asker: object = None
        self._answer: Reply | None = None

    @contextmanager
    def answering(self, act: Act) -> Iterator[Reply]:
        """Meanwhile replies go to the view that sent `act`. The answer follows, come what may."""
        if not self._watched:
            self._watched, self._unsent = True, {}
        answer: Reply = {"serial": act.get("serial")}
        self._asker, self._answer = act.get("view"), answer
        try:
            yield answer
        finally:
            self._answer = None
            answer["update"] = self.updates
            self.reply("en", **answer)
            self._asker = None

    def show(self, scenes: Sequence[Scene], lang: str, **about: object) -> None:
        self._shown = self._spelled({"lang": lang, "scenes": scenes, **self.about(), **about}, lang)
        self.show_again()

    def show_if_new(self, scenes: Sequence[Block], lang: str, **about: object) -> None:
        """A piece draws after every act, and some change nothing. Its charts are heavy."""
        shown = self._spelled({"lang": lang, "scenes": scenes, **self.about(), **about}, lang)
        if shown != self._shown:
            self._shown = shown
            self.show_again()

    def show_again(self) -> None:
        self.updates += 1
        self._publish({**self._shown, "n": self.updates, "art": self._new_art()})

    def let_out(self) -> None:
        """Wait until what has been shown has left, and give the page time to draw it.

        A kernel sends from another thread, which gets no turn for 5 ms at a time while this one is
        busy. Its `flush` waits for that thread.
        """
        sys.stdout.flush()
        if self._answer is not None and hasattr(sys.stdout, "pub_thread"):  # a press, in a kernel
            time.sleep(HEAD_START)

    def reply(self, lang: str, **reply: Unpack[Reply]) -> None:
        self.send({**self._spelled({**reply, "to": self._asker}, lang), "art": self._new_art()})

    def hand_over(self, name: str, kind: str, contents: bytes) -> None:
        """Let the view that asked save a file."""
        reply = {"download": {"name": name, "type": kind}, "to": self._asker}
        self.send(self._spelled(reply, "en"), [contents])

    def keep(self, text: str) -> None:
        """Have the browser store text, under the update's `slot`."""
        if self._answer is None:
            self.send({"keep": {"text": text}})
        else:  # With the answer, so that a row is either kept or still waiting, and never both.
            self._answer["keep"] = {"text": text}

    def resend_art(self) -> None:
        """For a page that was opened after the pictures went out."""
        self._unsent = dict(self._pictures)

    def _new_art(self) -> dict[str, str]:
        new = dict(self._unsent)
        if self._watched:
            self._unsent.clear()
        return new

    def _spelled(self, data: Any, lang: str) -> Any:
        """Most of a scene is plain already, and is spared a call."""
        if isinstance(data, Phrase):
            return data.say(lang)
        if isinstance(data, dict):
            return {
                k: v if type(v) in _PLAIN else self._spelled(v, lang)
                for k, v in data.items()
                if v is not None
            }
        if isinstance(data, (list, tuple)):
            return [v if type(v) in _PLAIN else self._spelled(v, lang) for v in data]
        if isinstance(data, Art):
            key, svg = drawn(data)
            self._pictures[key] = svg
            if key not in self._album:
                self._album.add(key)
                self._unsent[key] = svg
            return key
        return data
