"""The pages' kernels: forked, or else started ahead, so that a visitor need not wait for Python.

Voilà's own preheating keeps a pool for each notebook, but we cannot know which a class will open.
"""

import asyncio
import json
import os
import time
from collections.abc import Mapping
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError

from widgets.core.hosting import VISITOR_VARIABLE
from widgets.launcher import forks
from widgets.launcher.seats import Seat, Seats
from widgets.launcher.stalls import stalled

SEAT: ContextVar[Seat] = ContextVar("seat")
"""Whose page is being made. Voilà tells the kernel manager nothing of the request."""

# These leave no names behind for the notebook to find.
WARM_UP = "__import__('widgets').FrontDoor"
MOVE_IN = """
__import__('os').chdir({folder!a})
__import__('os').environ.update(__import__('json').loads({added!a}))
"""
LULL = 3
"""Seconds after the last arrival. A kernel started sooner would slow that page down."""
PATIENCE = 60


class Stalled(Exception):
    """The page's kernel has frozen or died."""


class Kernels(AsyncMappingKernelManager):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._spares: list[str] = []
        self._env = dict(os.environ)
        self._arrived = time.monotonic() - LULL
        if forks.SAFE:
            forks.start_parent()

    def pre_start_kernel(self, kernel_name: str | None, kwargs: Any) -> Any:
        manager, name, kernel = super().pre_start_kernel(kernel_name, kwargs)
        manager.autorestart = False  # A revived kernel would have none of its page's widgets.
        seat = SEAT.get(None)
        if forks.SAFE and not (seat and seat.tries):  # What stalled one fork may stall them all.
            # TCP ports are chosen before the kernel binds them, so in a crowd one may be taken.
            manager.transport, manager.ip = "ipc", f"{self.connection_dir}/{kernel[:8]}"
            manager.cache_ports, spec = False, manager.kernel_spec
            manager.provisioner = forks.Forking(kernel_id=kernel, kernel_spec=spec, parent=manager)
        return manager, name, kernel

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        self._arrived = time.monotonic()
        seat = SEAT.get()
        options["env"] = {**options["env"], VISITOR_VARIABLE: seat.visitor}
        self._spares = [spare for spare in self._spares if spare in self]
        # What stalled one spare may have stalled them all.
        spare = self._spares.pop(0) if self._spares and not seat.tries else None
        seat.kernel = kernel = spare or str(await super().start_kernel(**options))
        seat.process = self._kernels[kernel].provisioner.process
        if spare and not await self._ran(spare, self._move_in(options["path"], options["env"])):
            raise Stalled
        return kernel

    async def watch(self, seat: Seat, patience: float) -> None:
        """Return when the seat's page has opened, or its kernel has been ended."""
        # Three times as long at each try, so that a notebook that sleeps opens in the end.
        if await stalled(seat, patience * 3**seat.tries):
            with suppress(HTTPError, KeyError):  # Its page may have asked for that too.
                await self.shutdown_kernel(str(seat.kernel))

    async def keep_spares(self, seats: Seats, ahead: int) -> None:
        """Have `ahead` kernels in all, and always one spare while there is a seat for it."""
        while ahead:
            wanted = min(max(ahead - len(seats), 1), seats.most - len(seats))
            if len(self._spares) >= wanted or time.monotonic() - self._arrived < LULL:
                await asyncio.sleep(LULL / 6)
                continue
            kernel = await super().start_kernel(env=dict(self._env))
            if await self._ran(kernel, WARM_UP):
                self._spares.append(kernel)
            else:
                await asyncio.sleep(PATIENCE)

    def _move_in(self, path: str, env: Mapping[str, str]) -> str:
        """Code that gives a spare the folder and the variables that a new kernel would have had."""
        added = {name: value for name, value in env.items() if self._env.get(name) != value}
        return MOVE_IN.format(folder=self.cwd_for_path(path), added=json.dumps(added))

    async def _ran(self, kernel: str, code: str) -> bool:
        """Run our own code. A kernel that fails at it is ended."""
        client = self.get_kernel(kernel).client()
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        try:
            reply = await client.execute(code, silent=True, reply=True, timeout=PATIENCE)
            if reply["content"]["status"] == "ok":
                return True
            self.log.warning("A spare kernel failed: %s", reply["content"].get("evalue"))
        except TimeoutError:
            self.log.warning("A spare kernel did not answer.")
        finally:
            client.stop_channels()
        await self.shutdown_kernel(kernel, now=True)
        return False

    async def shutdown_kernel(  # type: ignore[override]
        self, kernel_id: str, now: bool = True, restart: bool = False
    ) -> None:
        # A page's kernel has nothing to save. Asked politely, it sometimes prints a traceback.
        await super().shutdown_kernel(kernel_id, now=True, restart=restart)

    async def shutdown_all(self, now: bool = True) -> None:  # type: ignore[override]
        await super().shutdown_all(now=now)
        forks.end_parent()

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # The stock culler logs a traceback for a kernel that is still starting.
        kernel: Any = self._kernels.get(kernel_id)
        started = hasattr(kernel, "last_activity")
        if started and not await kernel.is_alive():
            kernel.execution_state = "idle"  # It may have died at work.
        if started and kernel_id not in self._spares:
            await super().cull_kernel_if_idle(kernel_id)
