"""Serve the notebooks as pages, with Voilà."""

import logging
import signal
import socket
from pathlib import Path
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.web import RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler

from widgets.launcher.environment import JUPYTER_FILES, ThisPython, prepare_environment
from widgets.launcher.errors import LaunchError
from widgets.launcher.files import PLAY_PAGE
from widgets.launcher.network import LOOPBACK, announce, take_port

USUAL_PORT = 8866
PLAY_PATH = f"/voila/render/{PLAY_PAGE}"
STOP_SIGNALS = [s for s in signal.Signals if s.name in {"SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"}]


def serve(notebooks: Path, *, port: int | None, open_browser: bool, grace: int = 60) -> None:
    """Serve until a signal comes. A kernel with no tab ends after `grace` idle seconds."""
    if not (notebooks / PLAY_PAGE).is_file():
        raise LaunchError(f"{notebooks / PLAY_PAGE} is missing. Install Pickle Pond again.")
    prepare_environment()
    config = Config(
        Voila={
            "root_dir": str(notebooks),
            "open_browser": open_browser,
            "log_level": logging.WARNING,
            # Not the current folder's or the user's voila.json, which are for other projects.
            "config_file_paths": [str(JUPYTER_FILES)],
            # Refuses a foreign site whose name has been pointed at 127.0.0.1.
            "tornado_settings": {"allow_remote_access": False, "local_hostnames": ["localhost"]},
        },
        VoilaConfiguration={
            "kernel_spec_manager_class": ThisPython,
            "multi_kernel_manager_class": _Kernels,
        },
        MappingKernelManager={"cull_idle_timeout": grace, "cull_interval": max(1, grace // 4)},
    )
    with take_port(port, usual=USUAL_PORT) as listener:
        pond = _Pond(listener, config)
        pond.initialize([])
        pond.start()


class _Pond(Voila):
    def __init__(self, listener: socket.socket, config: Config) -> None:
        super().__init__(config=config, ip=LOOPBACK, port=listener.getsockname()[1])
        self._listener = listener

    def init_handlers(self) -> list[Any]:
        front_door = (r"/(?:voila/?|voila/render/?|voila/tree.*)?", RedirectHandler)
        return [
            (*front_door, {"url": PLAY_PATH, "permanent": False}),
            *(
                (path, _Page if handler is TornadoVoilaHandler else handler, *options)
                for path, handler, *options in super().init_handlers()
            ),
        ]

    def listen(self) -> None:
        loop = IOLoop.current()
        events = loop.asyncio_loop  # type: ignore[attr-defined]
        for number in STOP_SIGNALS:
            signal.signal(number, lambda *_: events.call_soon_threadsafe(events.stop))
        self._listener.setblocking(False)
        server = HTTPServer(self.app)
        server.add_socket(self._listener)
        announce(f"http://{self.ip}:{self.port}{PLAY_PATH}", open_browser=self.open_browser)
        try:
            loop.start()
        finally:
            for number in STOP_SIGNALS:  # a second Ctrl-C must not strand the kernels
                signal.signal(number, signal.SIG_IGN)
            server.stop()
            self.stop()


class _Page(TornadoVoilaHandler):
    async def get(self, path: str | None = None) -> None:
        # Reading the token sets the cookie, without which a closing tab may not end its kernel.
        _ = self.xsrf_token
        await super().get(path)


class _Kernels(AsyncMappingKernelManager):
    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # The stock culler logs a traceback for a kernel that is still starting.
        if hasattr(self._kernels.get(kernel_id), "last_activity"):
            await super().cull_kernel_if_idle(kernel_id)
