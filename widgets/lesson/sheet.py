"""The anywidget behind questions, experiments, explanations and charts: a column of blocks."""

from __future__ import annotations

import hashlib
import logging
from collections.abc import Sequence
from pathlib import Path

import anywidget
import traitlets

from kit.errors import BadQuestion, KitError, cause
from kit.words import Text, _, quoted
from widgets import bundle
from widgets.table.address import Address
from widgets.table.screen import Data, Screen, act, button, icon
from widgets.table.settings import Settings, language_of

STATIC = Path(__file__).with_name("static")
TABLE_STATIC = STATIC.parents[1] / "table" / "static"

log = logging.getLogger("picklepond")


def note(text: Text, look: str = "plain", picture: str | None = None) -> Data:
    return {"kind": "note", "text": text, "look": look, "art": picture and icon(picture)}


def seal(*answers: object) -> str:
    """Changes when an answer does, so that nbval notices, but gives nothing away."""
    return hashlib.sha256(ascii(answers).encode()).hexdigest()[:6]


class Sheet(anywidget.AnyWidget):
    """Stays shut until the questions that it comes `after` are done. `on_x` answers a click."""

    _esm = bundle.script(STATIC / "sheet.js")
    _css = bundle.styles(TABLE_STATIC, STATIC)
    _reel = traitlets.Dict().tag(sync=True)

    done = traitlets.Bool(read_only=True)

    def __init__(self, *, after: Sequence[object] = (), lang: str | None = None) -> None:
        self._chosen_lang = Settings(lang=lang).lang
        self._gates = [_checked_gate(gate) for gate in after if gate is not None]
        super().__init__()
        self._lang = self._chosen_lang or "en"
        self._trouble: Text | None = None
        for gate in self._gates:
            gate.observe(lambda _change: self._draw(), "done")
        self.on_msg(lambda _widget, message, _buffers: self._receive(message))

    def _blocks(self) -> list[Data]:
        raise NotImplementedError

    def _title(self) -> Text | None:
        return None

    @property
    def _is_open(self) -> bool:
        return all(gate.done for gate in self._gates)

    def _draw(self, said: Text | None = None) -> None:
        """Show the blocks. `said` is for screen readers."""
        shut = note(_("This opens when you have done the steps above."), "shut", "eye")
        blocks = self._blocks() if self._is_open else [shut]
        if self._trouble:
            blocks.append(note(self._trouble, "wrong", "warning"))
        lost = {
            "art": icon("warning"),
            "text": _("The server is not answering. Reload the page to go on."),
            "buttons": [button(_("Reload"), act("reload"), "again", primary=True)],
        }
        # A new screen each time, so that every reel carries all its own pictures.
        screen = Screen(lambda reel: setattr(self, "_reel", reel), self.send)
        screen.show(blocks, self._lang, title=self._title(), said=self._trouble or said, lost=lost)

    def _receive(self, message: object) -> None:
        if not isinstance(message, dict):
            return
        answer = getattr(self, f"_on_{message.get('do')}", None)
        try:
            if message.get("do") == "hello":
                self._greet(message)
            elif answer and self._is_open:
                self._trouble = None
                answer(message)
        except Exception as error:  # It would show nowhere by itself.
            if not isinstance(error, KitError):
                log.exception("A lesson met an error.")
            self._trouble = cause(error)
            self._draw()
        finally:
            self.send({"answered": message.get("do") if answer else ""})

    def _greet(self, message: Data) -> None:
        tags = message.get("languages")
        spoken = [
            Address(str(message.get("address", ""))).lang,
            *(tags if isinstance(tags, list) else ()),
        ]
        lang = self._chosen_lang or next(filter(None, map(language_of, spoken)), "en")
        if lang != self._lang:
            self._lang = lang
            self._draw()

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            self.layout.close()  # ipywidgets would leave it open for ever
            super().close()


def _checked_gate(gate: object) -> Sheet:
    if not isinstance(gate, Sheet):
        raise BadQuestion(_("That must be a Question, not {value}.", value=quoted(gate)))
    return gate
