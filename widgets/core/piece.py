"""The widget behind questions, experiments, explanations and charts: a column of blocks."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import nullcontext

from kit.errors import cause
from kit.words import Text, languages
from widgets.core.activity import Activity
from widgets.core.acts import Handler, Hello, Request
from widgets.core.address import Address
from widgets.core.blocks import refusal
from widgets.core.controls import Act
from widgets.core.journal import Journal
from widgets.core.messages import AroundPiece
from widgets.core.notices import LOST, PIECE_WORDS, UNKEPT
from widgets.core.refusals import beside
from widgets.core.settings import Settings
from widgets.core.shapes import Block


def seal(*answers: object) -> str:
    """Changes when an answer does, so that nbval notices, but gives nothing away."""
    return hashlib.sha256(ascii(answers).encode()).hexdigest()[:6]


class Piece(Activity, Handler):
    """`on_x` answers a click. One that keeps no work, such as a chart, is done once it is open."""

    def __init__(self, *, after: Sequence[object] = (), lang: str | None = None) -> None:
        self._chosen_lang = Settings(lang=lang).lang
        super().__init__(after=after)
        self._lang = self._chosen_lang or "en"
        self._trouble: Text | None = None
        self._refused_act: Act = {}
        self._address = Address("")
        self._stored_text: str | None = None
        self._acts_taken: set[str] = set()
        self._drawn = False

    def join(self, journal: Journal, name: str, memos: Mapping[str, object] | None = None) -> None:
        super().join(journal, name, memos)
        self._draw()  # The page needs its name, to keep its acts while the server is away.

    def expect(self, lang: object) -> None:
        """The page's language, for a piece that may be given work before its view says hello."""
        if not (self._address.page or self._chosen_lang) and lang in languages():
            self._lang = str(lang)

    def take(self, act: Act) -> None:
        """An act that had to wait for the server."""
        self.expect(act.get("spoken"))
        self._inbox.receive(act)

    def _blocks(self) -> Sequence[Block]:
        raise NotImplementedError

    def _title(self) -> Text | None:
        return None

    def _surroundings(self) -> AroundPiece:
        """What the page needs to know besides the blocks."""
        return {}

    def _draw(self, said: Text | None = None) -> None:
        """Show the blocks. `said` is for screen readers."""
        if self._replaying:
            return
        if self.key is None:
            self.set_trait("done", self._is_open)
        blocks = self._blocks() if self._is_open else self._shut()
        if self._trouble:
            rest = [each for each in blocks if not each.get("news") and not each.get("refusal")]
            blocks = beside(rest, self._refused_act, refusal(self._trouble))
        about = {
            "isPiece": True,
            "title": self._title(),
            "said": self._trouble or said,
            "lost": LOST,
            "words": PIECE_WORDS,
            "unkept": UNKEPT,
            "shut": None,
            **self._surroundings(),
        }
        self._drawn = True
        self._screen.show_if_new(blocks, self._lang, **about)

    def _hand_over(self, name: str, kind: str, contents: bytes) -> None:
        self._screen.hand_over(name, kind, contents)

    def _keep(self, text: str) -> None:
        """Store text in the browser, under the `slot` of the surroundings. `hello` returns it."""
        self._stored_text = text
        self._screen.keep(text)

    def _handlers(self) -> Sequence[Handler]:
        return [self]

    def _refuse(self, request: Request, error: Exception) -> None:
        if not request.act.get("typing"):  # Half a word is no mistake yet.
            self._trouble, self._refused_act = cause(error), request.act | {"file": b""}
            self._draw()

    def _handle(self, request: Request) -> None:
        if request.do in ("hello", "art", "redraw"):
            request.run()
        elif self._is_open:
            self._act(request)

    def _act(self, request: Request) -> None:
        act_id = str(request.act.get("act_id") or request.act.get("row_id", ""))
        with nullcontext() if self._journal is None else self._journal.acting(act_id):
            if act_id in self._acts_taken or act_id in (self._journal or ()):
                # Sent again, since the answer went missing.
                if self._stored_text is not None:
                    self._keep(self._stored_text)
                return
            self._drawn, self._trouble = False, None
            request.run()
            if act_id:
                self._acts_taken.add(act_id)
            if not self._drawn:
                self._draw()

    def on_hello(self, page: Hello) -> None:
        if page.kept is not None:  # What the browser has kept takes their place.
            self._acts_taken.clear()
        before = self._page_facts()
        self._address = Address(page.address)
        self._lang = self._chosen_lang or self._address.language(page.languages)
        if self._page_facts() != before:
            self._draw()

    def on_redraw(self) -> None:
        self._screen.show_again()

    def _page_facts(self) -> tuple[object, ...]:
        """What the blocks take from the page. They are drawn again only if it changes."""
        return (self._lang,)
