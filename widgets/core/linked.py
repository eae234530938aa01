"""What a widget stands on in the site's worker, in place of anywidget and a kernel's comms."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import traitlets

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

Post = Callable[[dict[str, Any], Sequence[bytes]], None]


@dataclass
class Link:
    """One visit to a page. A widget's number is its place in `widgets`."""

    post: Post = lambda _message, _buffers: None
    widgets: list[Linked] = field(default_factory=list)


class Layout(traitlets.HasTraits):
    """All that the kit uses of ipywidgets' own."""

    display = traitlets.Unicode(None, allow_none=True)


class Linked(traitlets.HasTraits):
    link = Link()
    """Of the page that is open."""

    def __init__(self) -> None:
        super().__init__()
        self._link, self.model_id = Linked.link, len(Linked.link.widgets)
        self._link.widgets.append(self)
        self._hear: Callable[..., None] = lambda *_message: None
        self.layout = Layout()
        self.layout.observe(lambda change: self._post(hidden=change.new == "none"), "display")
        self.observe(lambda change: self._post(update=change.new), "_update")

    def on_msg(self, hear: Callable[..., None]) -> None:
        self._hear = hear

    def hear(self, message: object, buffers: Sequence[bytes] = ()) -> None:
        self._hear(self, message, buffers)

    def send(self, reply: object, buffers: Sequence[bytes] = ()) -> None:
        self._post(buffers, reply=reply)

    def close(self) -> None:
        self._link = Link()

    def _post(self, buffers: Sequence[bytes] = (), **message: object) -> None:
        self._link.post({"model": self.model_id, **message}, buffers)

    def _repr_mimebundle_(self, **_options: Any) -> Any:
        return {WIDGET_VIEW: {"model_id": self.model_id}, "text/plain": repr(self)}, {}
