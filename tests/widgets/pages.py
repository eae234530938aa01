"""Stands in for a browser: it sends what a click would, and keeps what comes back."""

import json

from tests.widgets.fitting import misfits
from widgets.core.messages import PieceUpdate, Reply, TableUpdate

PLAY_PAGE = "http://127.0.0.1:8866/voila/render/play.ipynb"


class Page:
    def __init__(self, widget):
        self.widget = widget
        self.updates = []
        self.replies = []
        self.file = None
        self.misfits = []
        self._see(widget._update)
        widget.observe(lambda change: self._see(change.new), "_update")
        widget._send = self._hear
        assert not self.misfits

    def _see(self, update):
        self.updates.append(as_sent(update))
        if update:  # Empty until the widget first draws.
            self._note_misfits(self.update, PieceUpdate if "isPiece" in update else TableUpdate)

    def _note_misfits(self, data, shape):
        """Raised here, an error would be taken for the widget's own."""
        self.misfits += misfits(data, shape)

    def _hear(self, message, buffers=None):
        if message["method"] == "custom":
            self.replies.append(as_sent(message["content"]))
            self._note_misfits(self.replies[-1], Reply)
            self.file = bytes(buffers[0]) if buffers else self.file

    def send(self, message, *buffers):
        self.replies.clear()
        self.widget._handle_custom_msg(message, [memoryview(each) for each in buffers])
        assert not self.misfits
        return self

    def hello(self, query="", **page):
        return self.send({"do": "hello", "address": PLAY_PAGE + query, **page})

    def reply(self, name):
        return next((reply[name] for reply in reversed(self.replies) if name in reply), None)

    @property
    def update(self):
        return self.updates[-1]

    @property
    def scene(self):
        return self.update["scenes"][-1]

    @property
    def hand(self):
        return [card.get("card") for card in self.scene["hand"]["cards"]]

    @property
    def choices(self):
        return [choice["label"] for choice in self.scene["choices"]]

    def card(self, card):
        return next(each for each in self.scene["hand"]["cards"] if each["card"] == str(card))

    def click(self, card):
        return self.send(self.card(card)["act"])

    def press(self, label):
        buttons = [*self.scene["choices"], *self.scene.get("keys", ()), *self.update["tools"]]
        return self.send(next(each["act"] for each in buttons if each["label"] == label))

    def panel(self, name, **form):
        return self.send({"do": "panel", "name": name, "form": form}).reply("panel")

    def go_on(self):
        """Take the first thing on offer."""
        scene = self.scene
        if "auto" in scene:
            return self.send(scene["auto"])
        offers = [*scene["choices"], *scene["hand"]["cards"]]
        return self.send(next(each["act"] for each in offers if "act" in each))

    def play_out(self):
        while self.scene["phase"] != "over":
            self.go_on()
        return self

    def told(self):
        return [scene.get("told") for update in self.updates for scene in update["scenes"]]


def as_sent(data):
    return json.loads(json.dumps(data, ensure_ascii=False, allow_nan=False).encode())
