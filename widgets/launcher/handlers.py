"""Voilà's handlers, with a seat for each page and a check on each message."""

import json
from contextlib import suppress

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from tornado.web import HTTPError
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from widgets.launcher.kernels import SEAT
from widgets.launcher.notices import Notices
from widgets.launcher.seats import Seats
from widgets.table.address import PAGES

MOST_PARTS = 64


class Page(TornadoVoilaHandler, Notices):
    _abandoned = False

    @allow_unauthenticated
    async def get(self, path: str | None = None) -> None:
        if self.current_user is None:
            self.ask_for_code(self.request.uri.removeprefix(PAGES))
            return
        seats: Seats = self.settings["seats"]
        seat = seats.take(self.current_user.username if self.settings["room"] else "")
        if seat is None:
            self.say_full()
            return
        SEAT.set(seat)
        try:
            await super().get(path)  # type: ignore[misc]
        finally:
            if seat.kernel is None:
                seats.leave(seat)
        if self._abandoned and seat.kernel:  # Impatient reloads must not fill the room.
            with suppress(HTTPError):
                await self.kernel_manager.shutdown_kernel(seat.kernel, now=True)

    def on_connection_close(self) -> None:
        self._abandoned = True


class Channel(VoilaKernelWebsocketHandler):
    """Jupyter's own would close the line at a malformed message, or hang the whole server."""

    def on_message(self, message: str | bytes) -> None:
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            if _is_whole(message):
                super().on_message(message)

    def write_error(self, status_code: int, **details: object) -> None:
        self.finish()  # The stock error page fails to render here.


def _is_whole(message: str | bytes) -> bool:
    if isinstance(message, str):
        return isinstance(json.loads(message)["content"], dict)
    if int.from_bytes(message[:8], "little") > MOST_PARTS:
        return False
    _channel, (header, parent, metadata, content, *_buffers) = deserialize_msg_from_ws_v1(message)
    return all(isinstance(json.loads(part), dict) for part in (header, parent, metadata, content))
