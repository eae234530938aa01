"""The widget behind questions, experiments, explanations and charts: a column of blocks."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar

import traitlets

from kit.errors import BadQuestion, cause
from kit.words import Text, _, quoted
from widgets.core.acts import Handler, Hello, Request
from widgets.core.address import Address
from widgets.core.blocks import buttons, note, refusal
from widgets.core.controls import Act, act, button
from widgets.core.messages import AroundPiece
from widgets.core.notices import LOST, PIECE_WORDS, UNKEPT
from widgets.core.refusals import beside
from widgets.core.settings import Settings
from widgets.core.shapes import Block
from widgets.core.widget import Widget

_Shown = TypeVar("_Shown", bound=Widget)


def seal(*answers: object) -> str:
    """Changes when an answer does, so that nbval notices, but gives nothing away."""
    return hashlib.sha256(ascii(answers).encode()).hexdigest()[:6]


class Piece(Widget, Handler):
    """Stays shut until the questions that it comes `after` are done. `on_x` answers a click."""

    done = traitlets.Bool(read_only=True)

    _memo_slot: str | None = None
    """Its place in the tab's storage, from which a reload takes the learner's work."""

    def __init__(self, *, after: Sequence[object] = (), lang: str | None = None) -> None:
        self._chosen_lang = Settings(lang=lang).lang
        self._gates = [_checked_gate(gate) for gate in after if gate is not None]
        super().__init__()
        self._lang = self._chosen_lang or "en"
        self._trouble: Text | None = None
        self._refused_act: Act = {}
        self._address = Address("")
        self._stored_text: str | None = None
        self._rows_taken: set[str] = set()
        self._drawn = self._recalling = False
        for gate in self._gates:
            gate.observe(lambda _change: self._draw(), "done")

    def opens(self, widget: _Shown) -> _Shown:
        """Hide a table or a challenge until this piece is done."""

        def follow(_change: object = None) -> None:
            widget.layout.display = None if self.done else "none"

        self.observe(follow, "done")
        follow()
        return widget

    def _memo(self) -> Any:
        """The learner's work so far, as JSON can hold it, if there is any."""
        return None

    def _recall(self, memo: Any) -> None:
        """Take up the work that `_memo` gave."""

    def _blocks(self) -> Sequence[Block]:
        raise NotImplementedError

    def _title(self) -> Text | None:
        return None

    def _surroundings(self) -> AroundPiece:
        """What the page needs to know besides the blocks."""
        return {}

    @property
    def _is_open(self) -> bool:
        return all(gate.done for gate in self._gates)

    def _draw(self, said: Text | None = None) -> None:
        """Show the blocks. `said` is for screen readers."""
        if self._recalling:
            return
        blocks = self._blocks() if self._is_open else self._shut()
        if self._trouble:
            rest = [each for each in blocks if not each.get("news") and not each.get("refusal")]
            blocks = beside(rest, self._refused_act, refusal(self._trouble))
        memo = self._memo()
        about = {
            "isPiece": True,
            "name": str(id(self)),
            "title": self._title(),
            "said": self._trouble or said,
            "lost": LOST,
            "words": PIECE_WORDS,
            "unkept": UNKEPT,
            "memoSlot": self._memo_slot,
            "memo": json.dumps(memo) if memo else None,
            **self._surroundings(),
        }
        self._drawn = True
        self._screen.show_if_new(blocks, self._lang, **about)

    def _shut(self) -> list[Block]:
        gate = next(gate for gate in self._gates if not gate.done)
        go = act("go_to", name=str(id(gate)))
        return [
            note(_("This opens after an earlier step."), "shut", "eye"),
            buttons(button(_("Take me there"), go, quiet=True)),
        ]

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
        row = str(request.act.get("row_id", ""))
        if row in self._rows_taken:  # Sent again, since the answer went missing.
            if self._stored_text is not None:
                self._keep(self._stored_text)
            return
        self._drawn, self._trouble = False, None
        request.run()
        if row:
            self._rows_taken.add(row)
        if not self._drawn:
            self._draw()

    def on_hello(self, page: Hello) -> None:
        if page.kept is not None:  # What the browser has kept takes their place.
            self._rows_taken.clear()
        before = self._page_facts()
        self._address = Address(page.address)
        self._lang = self._chosen_lang or self._address.language(page.languages)
        if self._page_facts() != before:
            self._draw()
        if isinstance(page.memo, str) and not self._memo():
            self._recalling = True  # One picture, and nothing read out.
            try:
                with suppress(ValueError, TypeError, ArithmeticError, RecursionError):
                    self._recall(json.loads(page.memo))
            finally:
                self._recalling = False
            self._draw()

    def on_redraw(self) -> None:
        self._screen.show_again()

    def _page_facts(self) -> tuple[object, ...]:
        """What the blocks take from the page. They are drawn again only if it changes."""
        return (self._lang,)


def _checked_gate(gate: object) -> Piece:
    if not isinstance(gate, Piece):
        raise BadQuestion(_("That must be a Question, not {value}.", value=quoted(gate)))
    return gate
