"""Make Jupyter use our template, our settings and this very Python."""

import os
from pathlib import Path

import zmq
from jupyter_client.kernelspec import KernelSpecManager

from widgets.launcher.files import CHECKOUT

JUPYTER_FILES = Path(__file__).resolve().with_name("jupyter")

# Without encryption, every kernel warns the user of eavesdroppers as it starts.
ENCRYPTION = "auto" if zmq.has("curve") else "disabled"


class ThisPython(KernelSpecManager):
    """Offers only ipykernel's built-in kernel, which runs `sys.executable`.

    A user's own `python3` kernelspec may name a Python that has no Pickle Pond in it.
    """

    def _kernel_dirs_default(self) -> list[str]:
        return []


def prepare_environment() -> None:
    """Put our files first on the search paths of this process and of its kernels."""
    _prepend("JUPYTER_PATH", JUPYTER_FILES)
    _prepend("JUPYTER_CONFIG_PATH", JUPYTER_FILES)
    if CHECKOUT:
        _prepend("PYTHONPATH", CHECKOUT)  # kernels start in the notebook's folder


def _prepend(variable: str, folder: Path) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))
