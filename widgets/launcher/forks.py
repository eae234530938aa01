"""Fork kernels from one warm parent, so that a class does not import the same modules thirty times.

multiprocessing's forkserver is that parent. It starts it again if it has died.
"""

import asyncio
import json
import multiprocessing
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import forkserver
from pathlib import Path
from typing import Any

import psutil
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

from widgets.launcher.forked import become_kernel

SAFE = sys.platform == "linux"
"""Windows cannot fork, and macOS's libraries may crash in a fork."""
WARM = "widgets.launcher.warm"
PATIENCE = 60.0
"""Seconds for the parent to load, and to fork."""

_ASKER = ThreadPoolExecutor(1)  # Asking for a fork blocks until the parent has loaded.


def process_name(kernel: str) -> str:
    """What `top` shows. A fork has its parent's command line."""
    return f"kernel-{kernel[:8]}"


def start_parent() -> None:
    # Or a teacher's `random.py`, in the folder where they typed the command, would be loaded.
    os.environ["PYTHONSAFEPATH"] = "1"
    forkserver.set_forkserver_preload([WARM])
    forkserver.ensure_running()


def is_parent(process: psutil.Process) -> bool:
    return WARM in " ".join(process.cmdline())


def end_parent() -> None:
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            if is_parent(child):
                child.kill()


class Forking(LocalProvisioner):
    process: Any

    async def launch_kernel(self, cmd: list[str], **options: Any) -> KernelConnectionInfo:
        options["env"].pop("PYTHONSAFEPATH", None)
        self.cwd = options.get("cwd") or str(Path.cwd())
        flags = cmd[cmd.index("-c") + 2 :]
        # Some of Voilà's names are its own kind of text, and unpickling them would import it.
        env = json.loads(json.dumps(options["env"]))
        details = process_name(self.kernel_id), flags, self.cwd, env
        forking = asyncio.wrap_future(_ASKER.submit(Fork, *details))
        try:
            self.process = await asyncio.wait_for(forking, PATIENCE)
        except (OSError, EOFError, psutil.Error):  # The parent has frozen, or has just died.
            end_parent()
            return await super().launch_kernel(cmd, **options)
        self.pid = self.pgid = self.process.pid
        return self.connection_info


class Fork:
    """As much of a `Popen` as Jupyter uses.

    multiprocessing takes a fork for dead once the parent is, so this asks the system.
    """

    stdin = stdout = stderr = None

    def __init__(self, *details: object) -> None:
        context = multiprocessing.get_context("forkserver")
        # The kernel lives for as long as we hold this.
        self._held: object
        self._held = child = context.Process(target=become_kernel, args=details, daemon=True)
        child.start()
        self._process = psutil.Process(child.pid)
        self.pid = self._process.pid

    def poll(self) -> int | None:
        with suppress(psutil.NoSuchProcess):
            if self._process.is_running() and self._process.status() != psutil.STATUS_ZOMBIE:
                return None
        return 0

    def wait(self) -> int:
        """Jupyter calls this only once the kernel has ended."""
        self._held = None
        _ASKER.submit(multiprocessing.active_children)  # which closes the pipes of the dead
        return 0

    def send_signal(self, number: int) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.send_signal(number)
