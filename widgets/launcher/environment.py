"""Make Jupyter use our template, our settings and this very Python."""

import os
import sys
from pathlib import Path

import zmq
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

from widgets.launcher.files import CHECKOUT

JUPYTER_FILES = Path(__file__).resolve().with_name("jupyter")

# Without encryption, every kernel warns the user of eavesdroppers as it starts.
ENCRYPTION = "auto" if zmq.has("curve") else "disabled"

GRACE = 60
MOST_BYTES = 8_000_000
"""Of one message from a page: twice the largest file that a table opens."""


def kernel_settings(grace: int = GRACE) -> dict[str, object]:
    """A kernel with no tab ends after `grace` idle seconds."""
    return {
        "cull_idle_timeout": grace,
        "cull_interval": max(1, grace // 4),
        "transport_encryption": ENCRYPTION,
    }


def socket_settings(grace: int = GRACE) -> dict[str, object]:
    """A device that leaves the Wi-Fi closes nothing, so its silence has to be timed."""
    return {
        "websocket_max_message_size": MOST_BYTES,
        "websocket_compression_options": {},  # which turns it on
        "ws_ping_interval": grace * 250,
        "ws_ping_timeout": grace * 1250,
    }


class ThisPython(KernelSpecManager):
    """Offers only ipykernel's built-in kernel, which runs `sys.executable`.

    A user's own `python3` kernelspec may name a Python that has no Pickle Pond in it.
    """

    def _kernel_dirs_default(self) -> list[str]:
        return []


class LeanPython(ThisPython):
    """For pages: no debugger, which takes 8 MiB, and no history file for a class to queue at."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        start = (
            "import runpy, sys; sys.modules['debugpy'] = None; "
            "runpy.run_module('ipykernel_launcher', run_name='__main__')"
        )
        no_history = "--HistoryManager.enabled=False"
        spec.argv = [sys.executable, "-c", start, no_history, "-f", "{connection_file}"]
        return spec


def prepare_environment() -> None:
    """Put our files first on the search paths of this process and of its kernels."""
    _prepend("JUPYTER_PATH", JUPYTER_FILES)
    _prepend("JUPYTER_CONFIG_PATH", JUPYTER_FILES)
    if CHECKOUT:
        _prepend("PYTHONPATH", CHECKOUT)  # kernels start in the notebook's folder


def _prepend(variable: str, folder: Path) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))
