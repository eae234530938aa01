"""The one class that knows anywidget. Python draws a widget, and the page can only ask."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, Any

import traitlets

from widgets.core.acts import Handler, Inbox, Request
from widgets.core.address import site_root
from widgets.core.screen import Screen

if TYPE_CHECKING or site_root() is None:
    import anywidget
    import comm

    from widgets.core import carrier

    class Base(anywidget.AnyWidget):
        _esm = carrier.LOADER
        style = carrier.trait()
        _update: Any

        def _repr_mimebundle_(self, **options: Any) -> Any:
            data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
            return data, metadata | carrier.once_saved(self._update.get("lang", "en"))

    @contextmanager
    def _connecting_nothing() -> Iterator[None]:
        usual = comm.create_comm
        comm.create_comm = comm.DummyComm
        try:
            yield
        finally:
            comm.create_comm = usual

else:  # The site has no Jupyter.
    from widgets.core.linked import Linked as Base

    _connecting_nothing = nullcontext

ALBUM: set[str] = set()
"""A kernel serves one page, whose widgets share their pictures."""


@contextmanager
def offstage() -> Iterator[None]:
    """The widgets that are made meanwhile never reach a page. They serve to replay work."""
    Widget._making_offstage = True
    try:
        with _connecting_nothing():
            yield
    finally:
        Widget._making_offstage = False


class Widget(Base):
    _update = traitlets.Dict().tag(sync=True)
    _making_offstage = False

    def __init__(self) -> None:
        super().__init__()
        self._screen = Screen(lambda update: setattr(self, "_update", update), self.send, ALBUM)
        if self._making_offstage:
            self._screen = Screen(lambda _update: None, lambda *_reply: None)
        self._inbox = Inbox(self._screen, self._handlers, self._handle, self._refuse)
        self.on_msg(lambda _widget, message, buffers: self._inbox.receive(message, buffers))

    def _handlers(self) -> Sequence[Handler]:
        raise NotImplementedError

    def _handle(self, request: Request) -> None:
        request.run()

    def _refuse(self, request: Request, error: Exception) -> None:
        raise NotImplementedError

    def set_state(self, sync_data: object) -> None:
        """The page sets no trait. It sends acts, which are checked."""

    def close(self) -> None:
        if getattr(self, "comm", None) is not None and self.layout is not None:
            self.layout.close()  # ipywidgets would leave it open for ever
        super().close()
