"""What a piece, a challenge and a table share: they wait their turn, and their work is kept."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

import traitlets

from kit.errors import BadQuestion
from kit.words import _, quoted
from widgets.core.blocks import buttons, note
from widgets.core.controls import act, button
from widgets.core.digests import fingerprint
from widgets.core.journal import DAMAGE, Event, Journal, Summary
from widgets.core.messages import AroundActivity
from widgets.core.shapes import Block
from widgets.core.widget import Widget

_Shown = TypeVar("_Shown", bound=Widget)
After: TypeAlias = "Activity | Sequence[Activity] | None"
Deed = tuple[str, Mapping[str, Any]]
"""An event's kind and data."""

_watchers: list[list[Activity]] = []


@contextmanager
def making() -> Iterator[list[Activity]]:
    """Lists the activities that are made meanwhile, in order."""
    _watchers.append([])
    try:
        yield _watchers[-1]
    finally:
        _watchers.pop()


class Activity(Widget):
    """Stays shut until those that it comes `after` are done.

    To keep work, a subclass gives its `_content`, calls `_write` after each change, and can
    `_forget` everything and `_replay` what it wrote.
    """

    done = traitlets.Bool(read_only=True)

    _kind = ""
    """For `data-piece`, if that is not the class's name."""
    _memo_slot: str | None = None
    """Where the first release kept its work, in the tab's storage."""

    def __init__(self, *, after: Sequence[object] = ()) -> None:
        gates = _checked_gates(after)
        self._gates: list[Activity] = []
        self._journal: Journal | None = None
        self._name_in_journal: str | None = None
        self._replaying = self._making_offstage  # There it never draws and never writes.
        super().__init__()
        self._screen.about = self._about
        for gate in gates:
            self._wait_for(gate)
        for made in _watchers:
            made.append(self)

    # Waiting.

    def opens(self, widget: _Shown) -> _Shown:
        """Keep a widget shut until this is done. Another library's widget is hidden."""

        def follow(_change: object = None) -> None:
            widget.layout.display = None if self.done else "none"

        if isinstance(widget, Activity):
            widget._wait_for(self)
            widget._draw()
        else:
            self.observe(follow, "done")
            follow()
        return widget

    def _wait_for(self, gate: Activity) -> None:
        self._gates.append(gate)
        gate.observe(lambda _change: self._draw(), "done")

    @property
    def _is_open(self) -> bool:
        return all(gate.done for gate in self._gates)

    def _next_to_do(self) -> Activity:
        return next((gate._next_to_do() for gate in self._gates if not gate.done), self)

    def _shut(self) -> list[Block]:
        go = act("go_to", name=str(id(self._next_to_do())))
        return [
            note(_("This opens after an earlier step."), "shut", "eye"),
            buttons(button(_("Take me there"), go, quiet=True)),
        ]

    def _draw(self) -> None:
        raise NotImplementedError

    def _about(self) -> AroundActivity:
        return {
            "name": str(id(self)),
            "piece": self._kind_name,
            "done": self.done,
            "key": self._name_in_journal,
            "shut": None if self._is_open else self._shut(),
        }

    @property
    def _kind_name(self) -> str:
        return self._kind or type(self).__name__.lower()

    # The journal.

    @cached_property
    def key(self) -> str | None:
        """A digest of what it asks, under which its work is kept. `None` if it has none to keep."""
        content = self._content()
        return None if content is None else fingerprint(self._kind_name, *content)

    def summary(self) -> Summary:
        return Summary(self._kind_name, "", self.done)

    def _content(self) -> Sequence[object] | None:
        """What it asks, shows and takes for right, as values whose reprs never change."""
        return (self._memo_slot,) if self._memo_slot else None

    def _write(self, kind: str, data: Mapping[str, Any] | None = None, *, slot: str = "") -> None:
        """Note what has just been done. It replaces the last that was noted in the same `slot`."""
        if self._journal is not None and self._name_in_journal and not self._replaying:
            self._journal.write(self._name_in_journal, kind, data or {}, slot)

    def _forget(self) -> None:
        """Go back to being untouched."""

    def _replay(self, event: Event) -> None:
        """Do again what `_write` noted. An event that makes this raise is passed over."""

    def _from_memo(self, memo: Any) -> Sequence[Deed]:
        """The work that the first release kept, as what `_write` would have noted."""
        return ()

    def join(self, journal: Journal, name: str, memos: Mapping[str, object] | None = None) -> None:
        """Take up the work that `journal` has under `name`, and write there from now on."""
        self._journal, self._name_in_journal = journal, name
        with suppress(*DAMAGE):
            memo = json.loads(str((memos or {})[self._memo_slot or ""]))
            deeds = enumerate(self._from_memo(memo))
            journal.merge([Event(f"{name}:memo-{n}", name, n, *deed) for n, deed in deeds])
        if journal.of(name):
            self.catch_up()

    def catch_up(self) -> None:
        """Replay from the start, since another tab's events may belong before this one's."""
        if self._journal is None or self._name_in_journal is None:
            return
        self._replaying = True
        with self.hold_trait_notifications():  # Those that wait for it hear only how it ends.
            try:
                self.set_trait("done", False)
                self._forget()
                for event in self._journal.of(self._name_in_journal):
                    with suppress(*DAMAGE):
                        self._replay(event)
            finally:
                self._replaying = False
        self._draw()


def _checked_gates(after: Sequence[object]) -> list[Activity]:
    gates: list[Activity] = []
    for each in after:
        if isinstance(each, list | tuple):
            gates += _checked_gates(each)
        elif isinstance(each, Activity):
            gates.append(each)
        elif each is not None:
            raise BadQuestion(
                _(
                    "That must be a Question, another piece or a Challenge, not {value}.",
                    value=quoted(each),
                )
            )
    return gates
