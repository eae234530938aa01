"""A slow line to a server on this computer. It counts what it brings to the browser.

A browser's own throttling has not always slowed websockets, and it counts them uncompressed.
"""

import asyncio
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field

from widgets.launcher.network import LOOPBACK

PACKET = 4096


@dataclass
class Line:
    """Connections share `bits` a second each way. A round trip takes `delay` seconds."""

    server_port: int
    bits: float
    delay: float
    port: int = 0
    brought: Counter[str] = field(default_factory=Counter)
    """Bytes by "http" and "websocket", and the number of "requests"."""
    _free_at: dict[bool, float] = field(default_factory=dict)

    async def connect(self, asks: asyncio.StreamReader, browser: asyncio.StreamWriter) -> None:
        kind = "http"

        async def carry(source: asyncio.StreamReader, to: asyncio.StreamWriter) -> None:
            nonlocal kind
            down, loop = to is browser, asyncio.get_running_loop()
            with closing(to), suppress(ConnectionError):
                while packet := await source.read(PACKET):
                    if down:
                        self.brought[kind] += len(packet)
                    elif packet.startswith(b"GET "):
                        self.brought["requests"] += 1
                        kind = "websocket" if b"Upgrade: websocket" in packet else "http"
                    begins = max(time.monotonic(), self._free_at.get(down, 0))
                    self._free_at[down] = sent = begins + 8 * len(packet) / self.bits
                    loop.call_at(sent + self.delay / 2, to.write, packet)
                    await asyncio.sleep(begins - time.monotonic())
                await asyncio.sleep(self._free_at.get(down, 0) + self.delay - time.monotonic())

        with suppress(ConnectionError, asyncio.CancelledError):
            await asyncio.sleep(self.delay)  # TCP's handshake
            answers, server = await asyncio.open_connection(LOOPBACK, self.server_port)
            await asyncio.gather(carry(asks, server), carry(answers, browser))


@contextmanager
def line_to(port: int, *, bits: float = 2e6, delay: float = 0.1) -> Iterator[Line]:
    line, done = Line(port, bits, delay), threading.Event()
    listening = Future[int]()

    async def serve() -> None:
        with closing(await asyncio.start_server(line.connect, LOOPBACK, 0)) as server:
            listening.set_result(server.sockets[0].getsockname()[1])
            await asyncio.to_thread(done.wait)

    thread = threading.Thread(target=asyncio.run, args=[serve()])
    thread.start()
    try:
        line.port = listening.result()
        yield line
    finally:
        done.set()
        thread.join()
