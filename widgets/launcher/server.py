"""Serve the notebooks as pages, with Voilà."""

import logging
import signal
import socket
from pathlib import Path
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.log import gen_log
from tornado.web import RedirectHandler
from traitlets.config import Config
from voila.app import Voila

from widgets.launcher.environment import ENCRYPTION, JUPYTER_FILES, ThisPython, prepare_environment
from widgets.launcher.errors import LaunchError
from widgets.launcher.files import PLAY_PAGE
from widgets.launcher.network import LOOPBACK, STOP_SIGNALS, announce, take_port

USUAL_PORT = 8866
PLAY_PATH = f"/voila/render/{PLAY_PAGE}"

# Warnings that every visit would print, and that the user can do nothing about.
HARMLESS = [
    "is not trusted",  # of stored outputs, which Voilà never shows
    "websocket_ping_timeout",  # Tornado reads Jupyter's own setting as if it were Tornado's
]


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
        MappingKernelManager={
            "cull_idle_timeout": grace,
            "cull_interval": max(1, grace // 4),
            "transport_encryption": ENCRYPTION,
        },
    )
    with take_port(port, usual=USUAL_PORT) as listener:
        pond = _Pond(listener, config)
        pond.initialize([])
        pond.start()


class _Pond(Voila):
    def __init__(self, listener: socket.socket, config: Config) -> None:
        super().__init__(config=config, ip=LOOPBACK, port=listener.getsockname()[1])
        self._listener = listener
        for log in (self.log, gen_log):
            log.addFilter(lambda record: not any(text in record.getMessage() for text in HARMLESS))

    def init_handlers(self) -> Any:  # Voilà declares a trait, but returns a list
        front_door = r"/(?:voila/?|voila/render/?|voila/tree.*)?"
        redirect = (front_door, RedirectHandler, {"url": PLAY_PATH, "permanent": False})
        stock: Any = super().init_handlers()
        return [redirect, *stock]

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


class _Kernels(AsyncMappingKernelManager):
    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # The stock culler logs a traceback for a kernel that is still starting.
        if hasattr(self._kernels.get(kernel_id), "last_activity"):
            await super().cull_kernel_if_idle(kernel_id)
