"""Voilà's handlers, with a seat for each page and a check on each message."""

import asyncio
import json
import re
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from tornado.web import Finish
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import (
    VoilaKernelWebsocketHandler,
    read_header_from_binary_message,
)

from widgets.core.address import PAGES
from widgets.launcher.kernels import SEAT, Kernels, Stalled
from widgets.launcher.notices import Notices
from widgets.launcher.seats import Seat, Seats

MOST_PARTS = 64


class Page(TornadoVoilaHandler, Notices):
    _seat: Seat | None = None
    _begun = False

    @allow_unauthenticated
    async def get(self, path: str | None = None) -> None:
        if self.current_user is None:
            self.ask_for_code(self.request.uri.removeprefix(PAGES))
            return
        seats: Seats = self.settings["seats"]
        visitor = self.current_user.username if self.settings["room"] else ""
        seat = seats.take(visitor, belongs=bool(visitor) and self.belongs)
        if seat is None:
            self.say_full()
            return
        tries = self.get_cookie("pond-tries", "")
        seat.tries = int(tries) if re.fullmatch("[0-9]", tries) else 0
        self._seat = seat
        SEAT.set(seat)
        kernels: Kernels = self.settings["kernel_manager"]
        seat.watch = asyncio.create_task(kernels.watch(seat, self.settings["patience"]))
        making = asyncio.ensure_future(super().get(path))  # type: ignore[arg-type]
        try:
            await asyncio.wait([making, seat.watch], return_when=asyncio.FIRST_COMPLETED)
            if making.cancel():
                raise Stalled
            making.result()
        except Stalled:  # The browser will find its page cut short, and ask again.
            await seat.watch  # until the seat is free
            if not self._begun:
                self.say_stalled()
        finally:
            seat.waiting = False
            if seat.kernel is None:
                seats.leave(seat)
                seat.watch.cancel()

    def write(self, chunk: str | bytes | dict[str, object]) -> None:
        if self._begun and self._seat and self._seat.died:  # Voilà would finish the page, dead.
            raise Stalled
        self._begun = True
        super().write(chunk)

    def on_connection_close(self) -> None:
        if self._seat:  # Impatient reloads must not fill the room.
            self._seat.abandoned = True


class Farewell(VoilaShutdownKernelHandler):
    """A page that outlived its server still asks for its kernel's end. That is no error."""

    @allow_unauthenticated
    async def post(self, kernel_id: str) -> None:
        if kernel_id in self.kernel_manager:
            await super().post(kernel_id)  # type: ignore[misc]
        else:
            self.set_status(HTTPStatus.NO_CONTENT)


class Channel(VoilaKernelWebsocketHandler):
    """Notes when an opening page waits for its kernel, and drops malformed messages.

    At one of those, Jupyter's own would close the line, or hang the whole server.
    """

    _seat: Seat | None = None

    async def pre_get(self) -> None:
        self._seat = self.settings["seats"].of(self.kernel_id)
        self._wait(True)
        await super().pre_get()
        if self.connection is None:  # The page left meanwhile.
            raise Finish

    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # Or an answer waits until the message before it is acknowledged.
        await super().open(kernel_id)
        self._wait(False)

    def on_message(self, message: str | bytes) -> None:
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            if _is_whole(message):
                if self._seat and not self._seat.opened and _kind(message) == "comm_msg":
                    self._wait(True)  # for the widgets' state
                super().on_message(message)

    def write_message(self, message: Any, binary: bool = False) -> Any:
        if self._seat and not self._seat.opened:
            self._seat.opened = _kind(message) in ("comm_msg", "comm_close")
        return super().write_message(message, binary)

    def _wait(self, waiting: bool) -> None:
        if self._seat:
            self._seat.waiting = waiting

    def write_error(self, status_code: int, **details: object) -> None:
        self.finish()  # The stock error page fails to render here.


def _kind(message: str | bytes) -> object:
    if isinstance(message, str):
        return json.loads(message)["header"]["msg_type"]
    return (read_header_from_binary_message(message) or {}).get("msg_type")


def _is_whole(message: str | bytes) -> bool:
    if isinstance(message, str):
        return isinstance(json.loads(message)["content"], dict)
    if int.from_bytes(message[:8], "little") > MOST_PARTS:
        return False
    _channel, (header, parent, metadata, content, *_buffers) = deserialize_msg_from_ws_v1(message)
    return all(isinstance(json.loads(part), dict) for part in (header, parent, metadata, content))
