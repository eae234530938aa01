"""Open a folder of lessons in JupyterLab."""

import os
import secrets
import signal
import sys
import warnings
from pathlib import Path
from threading import Timer
from urllib.parse import quote

from jupyterlab.labapp import LabApp

from widgets.launcher.environment import ENCRYPTION, ThisPython, prepare_environment
from widgets.launcher.network import LOOPBACK, STOP_SIGNALS, announce, take_port
from widgets.lesson.own import notebooks_in

USUAL_PORT = 8888
LONGEST_STOP = 15


def open_lab(folder: Path, *, port: int | None, open_browser: bool) -> None:
    """Run JupyterLab on `folder` until a signal comes."""
    prepare_environment()
    with take_port(port, usual=USUAL_PORT) as listener:  # Jupyter binds its own, so let it go
        port = listener.getsockname()[1]
    token = secrets.token_hex(24)  # given one, Jupyter prints no address of its own
    settings = {
        "IdentityProvider.token": token,
        "ServerApp.ip": LOOPBACK,
        "ServerApp.port": port,
        "ServerApp.port_retries": 0,
        "ServerApp.root_dir": folder,
        "ServerApp.kernel_spec_manager_class": f"{ThisPython.__module__}.{ThisPython.__name__}",
        "ServerApp.allow_root": True,
        "ServerApp.log_level": "ERROR",
        "ServerApp.open_browser": False,
        "MappingKernelManager.transport_encryption": ENCRYPTION,
        "LabApp.open_browser": False,
        "LabApp.log_level": "ERROR",
        "LabApp.extension_manager": "readonly",  # the default one asks PyPI for its catalogue
    }
    flags = [f"--{name}={value}" for name, value in settings.items()]
    # Jupyter warns of its own deprecated settings, and Voilà, as it loads, overrules any filter.
    with warnings.catch_warnings(record=True):
        server = LabApp.initialize_server(flags)

    def stop(*_signal: object) -> None:
        # Jupyter can wait without end for a kernel. That one ends by itself when its parent has.
        deadline = Timer(LONGEST_STOP, os._exit, [0])
        deadline.daemon = True
        deadline.start()
        server.stop(from_signal=True)

    # Jupyter's own Ctrl-C asks first in a terminal, and elsewhere leaves the kernels running.
    for number in STOP_SIGNALS:
        signal.signal(number, stop)

    first = min(folder.glob("01-*.ipynb"), default=None) or min(notebooks_in(folder), default=None)
    page = f"lab/tree/{quote(first.name)}" if first else "lab"
    print(f"Your copy of the lessons is in {folder}", file=sys.stderr)
    # Queued behind the server's own callback that starts listening.
    server.io_loop.add_callback(
        announce, f"{server.connection_url}{page}?token={token}", open_browser=open_browser
    )
    server.start()
