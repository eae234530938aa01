"""Serve the notebooks as pages, with Voilà."""

import asyncio
import logging
import os
import secrets
import signal
import socket
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import zmq
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.log import app_log, gen_log
from tornado.web import ErrorHandler, GZipContentEncoding, RedirectHandler
from traitlets.config import Config
from voila.app import Voila

from widgets.core import bundle
from widgets.core.address import PAGES, PLAY_PAGE
from widgets.core.hosting import CLASS_VARIABLE, FAMILY_VARIABLE, USUAL_PORT, at_home
from widgets.launcher import forks
from widgets.launcher.assets import (
    KEPT,
    Asset,
    Assets,
    class_script_address,
    direct_address,
    module_address,
)
from widgets.launcher.direct.pages import Direct
from widgets.launcher.environment import (
    GRACE,
    JUPYTER_FILES,
    LeanPython,
    kernel_settings,
    prepare_environment,
    socket_settings,
)
from widgets.launcher.errors import LaunchError
from widgets.launcher.handlers import Channel, Farewell
from widgets.launcher.live.choosing import introduction, open_class
from widgets.launcher.live.exchange import Exchange
from widgets.launcher.live.line import LINE_PATH, Line
from widgets.launcher.network import (
    EVERYWHERE,
    LOOPBACK,
    STOP_SIGNALS,
    announce,
    announce_family,
    announce_room,
    take_port,
)
from widgets.launcher.notices import BOARD, Entrance
from widgets.launcher.own.serving import OwnKernels, OwnPage, open_folder
from widgets.launcher.room import Doorkeeper, Room
from widgets.launcher.seats import USUAL_SEATS, Seats
from widgets.launcher.stalls import PATIENCE
from widgets.launcher.system import FILES_A_SEAT, correct_file_types, lift_socket_limit, make_room
from widgets.launcher.templates import KeepCompiled
from widgets.room.errors import NotStored

PLAY_PATH = PAGES + PLAY_PAGE
MOST_TABS = 8
"""For one visitor of a classroom."""

# Warnings that ordinary visits would print, and that the user can do nothing about.
HARMLESS = [
    "is not trusted",  # of stored outputs, which Voilà never shows
    "websocket_ping_timeout",  # Tornado reads Jupyter's own setting as if it were Tornado's
    "WebSocket ping timeout",
    "WebSocketClosedError",  # a tab closed while its answer was on the way
    "Culling ",
    # What follows when a page is left, or its kernel ended, before it has opened.
    "Kernel died before replying",
    "Kernel does not exist",
    "wrote error: 'Forbidden'",
    "coro=<Kernels.watch()",
]


def serve(
    notebooks: Path,
    *,
    port: int | None,
    open_browser: bool,
    grace: int = GRACE,
    hosts: list[str] | None = None,
    seats: int = USUAL_SEATS,
    ahead: int | None = None,
    patience: float = PATIENCE,
    lessons: Path | None = None,
    class_name: str | None = None,
    new_class: bool = False,
    family: bool = False,
) -> None:
    """Serve until a signal comes. A kernel with no tab ends after `grace` idle seconds.

    With `hosts`, this computer's addresses, it is a classroom. `ahead` kernels are started early.
    A page gets another kernel if its own does nothing for `patience` seconds as it opens.
    The notebooks in `lessons` are served beside the kit's.
    `class_name` and `new_class` choose a classroom's class. A `family` has no teacher.
    """
    if not (notebooks / PLAY_PAGE).is_file():
        raise LaunchError(f"{notebooks / PLAY_PAGE} is missing. Install Pickle Pond again.")
    open_folder(lessons)
    prepare_environment()
    correct_file_types()
    os.environ[bundle.ADDRESS_VARIABLE] = module_address()
    config = Config(
        Voila={
            "root_dir": str(notebooks),
            "open_browser": open_browser,
            "log_level": logging.WARNING,
            # Not the current folder's or the user's voila.json, which are for other projects.
            "config_file_paths": [str(JUPYTER_FILES)],
            "tornado_settings": {
                # With no code to ask for, refuse a foreign site whose name points at 127.0.0.1.
                "allow_remote_access": bool(hosts),
                "local_hostnames": ["localhost"],
                "cookie_secret": secrets.token_bytes(32),  # A class has its own.
                "log_function": lambda _request: None,  # or the QR code would scroll away
                "patience": patience,
                **socket_settings(grace),
            },
            **({"identity_provider_class": Doorkeeper} if hosts else {}),
        },
        VoilaConfiguration={
            "kernel_spec_manager_class": LeanPython,
            "multi_kernel_manager_class": OwnKernels,
            "resources": {"watched": True, "module": module_address(), "direct": direct_address()},
        },
        VoilaExporter={"preprocessors": [Direct, KeepCompiled]},
        # A slow crowd misses the usual limits: the page then never ends, or lacks a cell's output.
        VoilaExecutor={"startup_timeout": 3600, "iopub_timeout": 3600},
        MappingKernelManager=kernel_settings(grace),
    )
    seats = make_room(seats)
    if ahead is None:
        ahead = 0 if forks.SAFE else (seats + 1) // 2 if hosts else 1
    os.environ.pop(CLASS_VARIABLE, None)
    os.environ[FAMILY_VARIABLE] = "1" if family else ""
    with ExitStack() as held:
        room = None
        if hosts:
            store = held.enter_context(open_class(class_name, new=new_class))
            listener = take_port(port, usual=USUAL_PORT, host=EVERYWHERE, last=store.about().port)
            named = class_name is not None
            room = Room(store, hosts, listener.getsockname()[1], notebooks, named=named)
            os.environ[CLASS_VARIABLE] = str(store.database.file)
            config.Voila.tornado_settings["cookie_secret"] = store.secrets().cookie
            script = {"class_id": room.id, "class_script": class_script_address()}
            config.VoilaConfiguration.resources |= script
        else:
            listener = take_port(port, usual=USUAL_PORT)
        held.enter_context(listener)
        pond = _Pond(listener, config, room, seats, ahead)
        pond.initialize([])
        lift_socket_limit()  # not sooner: on Windows, Voilà has just dropped the event loop
        pond.start()


class _Pond(Voila):
    def __init__(
        self, listener: socket.socket, config: Config, room: Room | None, seats: int, ahead: int
    ) -> None:
        super().__init__(config=config, ip=LOOPBACK, port=listener.getsockname()[1])
        self._listener, self._room, self._most, self._ahead = listener, room, seats, ahead
        self._exchange = Exchange(room) if room else None
        for log in (self.log, app_log, gen_log, logging.getLogger("asyncio")):
            log.addFilter(lambda record: not any(text in record.getMessage() for text in HARMLESS))

    def init_settings(self) -> Any:
        stock: Any = super().init_settings()
        # ZeroMQ has a limit of its own, which about 170 pages would reach.
        self.kernel_manager.context.set(zmq.MAX_SOCKETS, 1024 + FILES_A_SEAT * self._most)
        each = MOST_TABS if self._room else self._most
        return {**stock, "room": self._room, "seats": Seats(self._most, each, self.kernel_manager)}

    def init_handlers(self) -> Any:  # Voilà declares a trait, but returns a list
        assets = Assets(self.static_paths, self.labextensions_path)
        self.voila_configuration.page_config_hook = assets.page_config
        self.app.add_transform(GZipContentEncoding)  # for the pages, as they stream
        common = {"voila_configuration": self.voila_configuration}
        pages = {**common, "template_paths": self.template_paths, "config": self.config}
        front_door = r"/(?:voila/?|voila/render/?|voila/tree.*)?"
        ours: list[Any] = [
            (front_door, RedirectHandler, {"url": PLAY_PATH, "permanent": False}),
            (PAGES + "(.*)", OwnPage, pages),
            (KEPT + "(.*)", Asset, {"assets": assets}),
            ("/api/kernels/(?P<kernel_id>[^/]+)/channels", Channel),
            # The stock route has no name for the kernel, which the doorkeeper needs.
            ("/voila/api/shutdown/(?P<kernel_id>.+)", Farewell),
        ]
        if self._room:
            ours += [
                ("/voila/api/contents.*", ErrorHandler, {"status_code": 404}),
                (LINE_PATH, Line, {"exchange": self._exchange}),
                ("/enter", Entrance, common),
                (r"/(?!voila/|api/)(?P<code>\w+)(?:/(?P<page>.*))?", Entrance, common),
            ]
        stock: Any = super().init_handlers()
        return [*ours, *stock]

    def listen(self) -> None:
        events: asyncio.AbstractEventLoop = IOLoop.current().asyncio_loop  # type: ignore[attr-defined]
        for number in STOP_SIGNALS:
            signal.signal(number, lambda *_: events.call_soon_threadsafe(events.stop))
        self._listener.setblocking(False)
        server = HTTPServer(self.app, max_body_size=2**16)  # no page sends a body of any size
        server.add_socket(self._listener)
        self._announce()
        seats = self.app.settings["seats"]
        warming = events.create_task(self.kernel_manager.keep_spares(seats, self._ahead))
        watching = events.create_task(self._exchange.watch()) if self._exchange else warming
        try:
            events.run_forever()
        finally:
            for number in STOP_SIGNALS:  # a second Ctrl-C must not strand the kernels
                signal.signal(number, signal.SIG_IGN)
            server.stop()
            warming.cancel()
            watching.cancel()
            self.stop()
            if self._exchange:
                self._exchange.stop()

    def _announce(self) -> None:
        if room := self._room:
            about = introduction(room.store.about())
            with suppress(NotStored):  # The exchange will say so.
                room.note_use()
            if at_home():
                board = f"{room.link_at(LOOPBACK)}/{BOARD}"
                announce_family(room.links, opens=board if self.open_browser else "")
                return
            announce_room(
                room.links,
                board=f"{room.link_at(LOOPBACK)}/{BOARD}",
                teacher=room.teachers_link(),
                about=about,
                opens=f"{room.teachers_link(LOOPBACK)}/{BOARD}" if self.open_browser else "",
            )
        else:
            announce(f"http://{LOOPBACK}:{self.port}{PLAY_PATH}", open_browser=self.open_browser)
