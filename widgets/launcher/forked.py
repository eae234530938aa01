"""How a fork of the warm parent becomes a kernel of its own."""

import multiprocessing
import os
import sys
from pathlib import Path
from threading import Thread

PATH = list(sys.path)
"""The warm parent's. multiprocessing gives a fork the server's, with the server's folder in it."""


def become_kernel(name: str, flags: list[str], folder: str, env: dict[str, str]) -> None:
    import ipywidgets
    from ipykernel.kernelapp import IPKernelApp

    os.setsid()
    Thread(target=_end_with_server, daemon=True).start()
    Path("/proc/self/comm").write_text(name, encoding="ascii")
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.path[:], sys.argv[1:] = PATH, flags
    # IPython leaves the notebook's folder out, since the parent was started with a safe path.
    installed = (place for place, each in enumerate(PATH) if each.endswith("-packages"))
    sys.path.insert(next(installed, 0), "")
    # A notebook may start processes of its own, in the usual way.
    multiprocessing.current_process().daemon = False
    multiprocessing.set_start_method(None, force=True)
    app = IPKernelApp.instance(parent_handle=1)  # 1: watch no parent
    app.initialize(flags)
    ipywidgets.register_comm_target()  # On import, it found no kernel.
    app.start()


def _end_with_server() -> None:
    """ipykernel's own watch is on the warm parent, whose death should cost nobody their game."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
