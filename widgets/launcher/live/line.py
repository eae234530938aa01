"""The class line: a websocket from a page to the server, apart from the page's kernel."""

import json
from contextlib import suppress

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from widgets.core.journal import DAMAGE
from widgets.launcher.live.exchange import Exchange
from widgets.launcher.live.visitor import Message, Visitor
from widgets.launcher.seats import Seats

LINE_PATH = "/api/class"
MOST_BYTES = 500_000
PING_SECONDS = 10
MALFORMED, TOO_MANY, NOT_THIS_CLASS = 4400, 4429, 4403


class Line(WebSocketHandler):
    """Tornado refuses another site's page, and reads no message until the last is answered."""

    max_message_size = MOST_BYTES
    ping_interval = ping_timeout = PING_SECONDS
    _visitor: Visitor | None = None

    def initialize(self, exchange: Exchange) -> None:
        self._exchange = exchange

    def open(self, *_args: str, **_named: str) -> None:
        # A browser hides a refused handshake's reason from its page, but not a closing code.
        known = self.settings["identity_provider"].visitor(self)
        if not known or self.get_argument("class", "") != self.settings["room"].id:
            self.close(NOT_THIS_CLASS)
        elif self._exchange.connect(visitor := Visitor(self._exchange.store, known), self._tell):
            self._visitor = visitor
            self.set_nodelay(True)
        else:
            self.close(TOO_MANY)

    async def on_message(self, text: str | bytes) -> None:
        if (visitor := self._visitor) is None:
            return
        await self._exchange.wait_for_turn(visitor, len(text))
        try:
            message = json.loads(text)
            answer = await self._exchange.answer(visitor, message)
        except DAMAGE:
            self.close(MALFORMED)
            self.on_close()
            return
        if kernel := message.get("kernel"):
            seats: Seats = self.settings["seats"]
            answer["reply"]["kernelGone"] = not seats.is_alive(kernel, visitor.id)
        with suppress(WebSocketClosedError):
            await self.write_message(answer)  # A page that reads nothing is sent no more.

    def on_close(self) -> None:
        if self._visitor:
            self._exchange.disconnect(self._visitor)
        self._visitor = None

    def _tell(self, message: Message) -> None:
        with suppress(WebSocketClosedError):
            self.write_message(message).add_done_callback(lambda sent: sent.exception())
