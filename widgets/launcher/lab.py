"""Open a folder of lessons in JupyterLab."""

import sys
from pathlib import Path
from urllib.parse import quote, urlencode

from jupyterlab.labapp import LabApp

from widgets.launcher.environment import ThisPython, prepare_environment
from widgets.launcher.network import LOOPBACK, announce, take_port

USUAL_PORT = 8888


def open_lab(folder: Path, *, port: int | None, open_browser: bool) -> None:
    """Run JupyterLab on `folder` until a signal comes."""
    prepare_environment()
    with take_port(port, usual=USUAL_PORT) as listener:  # Jupyter binds its own, so let it go
        port = listener.getsockname()[1]
    settings = {
        "ServerApp.ip": LOOPBACK,
        "ServerApp.port": port,
        "ServerApp.port_retries": 0,
        "ServerApp.root_dir": folder,
        "ServerApp.kernel_spec_manager_class": f"{ThisPython.__module__}.{ThisPython.__name__}",
        "ServerApp.allow_root": True,
        "ServerApp.answer_yes": True,  # one Ctrl-C stops it
        "ServerApp.log_level": "ERROR",
        "ServerApp.open_browser": False,
        "LabApp.open_browser": False,
        "LabApp.log_level": "ERROR",
        "LabApp.extension_manager": "readonly",  # the default one asks PyPI for its catalogue
    }
    server = LabApp.initialize_server([f"--{name}={value}" for name, value in settings.items()])

    first = min(folder.glob("01-*.ipynb"), default=None)
    page = f"lab/tree/{quote(first.name)}" if first else "lab"
    query = urlencode({"token": server.identity_provider.token})
    print(f"Your copy of the lessons is in {folder}", file=sys.stderr)
    # Queued behind the server's own callback that starts listening.
    server.io_loop.add_callback(
        announce, f"{server.connection_url}{page}?{query}", open_browser=open_browser
    )
    server.start()
