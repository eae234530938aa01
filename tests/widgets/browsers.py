"""Stands in for a browser's storage, and for the tabs of a lesson that share it."""

import json
from dataclasses import dataclass, field

from tests.widgets.fitting import misfits
from tests.widgets.pages import as_sent
from tests.widgets.pieces import Paper
from widgets.core.acts import Inbox, Request
from widgets.core.messages import Reply
from widgets.core.screen import Screen
from widgets.lesson.progress.keeping import Progress


@dataclass
class Browser:
    learner: str = "0"
    entries: dict = field(default_factory=dict)
    memos: dict = field(default_factory=dict)
    is_full: bool = False

    @property
    def progress(self):
        entries = {
            key: text
            for key, text in self.entries.items()
            if key.endswith(":name") or key.startswith(f"{self.learner}:")
        }
        return {"learner": self.learner, "entries": entries, "memos": dict(self.memos)}

    def store(self, changes):
        if any(self.entries.get(key, "") != so for key, so in changes.get("provided", {}).items()):
            return
        for key in list(self.entries):
            if key.startswith(tuple(changes.get("erase", ()))) or key in changes.get("drop", ()):
                del self.entries[key]
        if not self.is_full:
            self.entries |= changes.get("put", {})
            self.learner = changes.get("learner", self.learner)
            for slot in changes.get("memos", ()):
                del self.memos[slot]


class Tab:
    """A lesson of these pieces. `tab[0]` is the first one's page."""

    def __init__(self, browser, *pieces, lesson="dice", lang="en", keys=None):
        self.browser, self.reopens, self.file, self.refusal = browser, False, None, None
        screen = Screen(lambda _update: None, self._hear)
        self.progress = Progress(lesson, lang, keys or {}, screen, lambda: None)
        self._inbox = Inbox(screen, lambda: self.progress.handlers, Request.run, self._refuse)
        self.send("hello", progress=browser.progress)
        for piece in pieces:
            self.progress.add(piece)
        self._pages = [Paper(piece).hello(f"?lang={lang}") for piece in pieces]

    def __getitem__(self, place):
        return self._pages[place]

    def _hear(self, reply):
        reply = as_sent(reply)
        assert not misfits(reply, Reply)
        self.browser.store(changes := reply.get("store", {}))
        self.reopens |= changes.get("reopen", False)
        self.file = reply["download"]["text"].encode() if "download" in reply else self.file

    def _refuse(self, _request, error):
        self.refusal = str(error.phrase)

    def send(self, do, file=b"", **details):
        self.refusal = None
        self._inbox.receive(json.loads(json.dumps({"do": do, **details})), [memoryview(file)])
        return self

    def sync(self):
        return self.send("sync", progress=self.browser.progress)

    def name(self, name, do="name"):
        return self.send(do, form={"learner": name}).sync()
