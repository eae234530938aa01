"""The pages' kernels. Some are started ahead, so that a visitor need not wait for Python.

Voilà's own preheating keeps a pool for each notebook, but we cannot know which a class will open.
"""

import asyncio
import json
import os
import time
from collections.abc import Mapping
from contextvars import ContextVar
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from widgets.launcher.seats import Seat, Seats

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


class Kernels(AsyncMappingKernelManager):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._spares: list[str] = []
        self._arrived = time.monotonic() - LULL

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        self._arrived = time.monotonic()
        spare = await self._spare(options["path"], options["env"])
        SEAT.get().kernel = kernel = spare or await super().start_kernel(**options)
        return str(kernel)

    async def keep_spares(self, seats: Seats, ahead: int) -> None:
        """Have `ahead` kernels in all, and always one spare while there is a seat for it."""
        while ahead:
            wanted = min(max(ahead - len(seats), 1), seats.most - len(seats))
            if len(self._spares) >= wanted or time.monotonic() - self._arrived < LULL:
                await asyncio.sleep(LULL / 6)
                continue
            kernel = await super().start_kernel(env=dict(os.environ))
            if await self._ran(kernel, WARM_UP):
                self._spares.append(kernel)
            else:
                await asyncio.sleep(PATIENCE)

    async def _spare(self, path: str, env: Mapping[str, str]) -> str | None:
        """A spare, with the folder and the variables that a new kernel would have had."""
        if not self._spares:
            return None
        kernel = self._spares.pop(0)
        added = {name: value for name, value in env.items() if os.environ.get(name) != value}
        code = MOVE_IN.format(folder=self.cwd_for_path(path), added=json.dumps(added))
        return kernel if await self._ran(kernel, code) else None

    async def _ran(self, kernel: str, code: str) -> bool:
        """Run our own code. A kernel that fails at it is ended."""
        if kernel not in self:
            return False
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

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # The stock culler logs a traceback for a kernel that is still starting.
        started = hasattr(self._kernels.get(kernel_id), "last_activity")
        if started and kernel_id not in self._spares:
            await super().cull_kernel_if_idle(kernel_id)
