"""Two servers side by side, ours and a stock Voilà page."""

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import nbformat
import psutil

from widgets.launcher.forks import process_name
from widgets.launcher.network import LOOPBACK, take_port

ONE_BUTTON = """
import ipywidgets
label, button = ipywidgets.Label("0"), ipywidgets.Button(description="Play")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
ipywidgets.VBox([button, label])
"""
OURS = """
from widgets.launcher.files import NOTEBOOKS
from widgets.launcher.server import serve
serve(NOTEBOOKS, port={port}, open_browser=False, ahead={ahead})
"""
GAME = "game=five-cucumbers&deal=7&pace=0"
PLAYABLE = "[data-card]:not([aria-disabled])"


@dataclass(frozen=True)
class Site:
    """`ready` is what a visitor waits for, and `done` shows after seven clicks."""

    process: subprocess.Popen[bytes]
    url: str
    ready: str
    done: str

    def kernels(self) -> list[psutil.Process]:
        every = psutil.Process(self.process.pid).children(recursive=True)
        return [each for each in every if process_name("") in _called(each)]

    def memory(self, kernel: str, *, own: bool = False) -> float:
        """That kernel's resident MiB, or only those that it shares with no other process."""
        (found,) = (each for each in self.kernels() if process_name(kernel) in _called(each))
        return (found.memory_full_info().uss if own else found.memory_info().rss) / 2**20

    def settle(self, kernels: int) -> None:
        """Wait until it has at least this many kernels, and all are at rest."""
        while True:
            with suppress(psutil.NoSuchProcess):
                server = psutil.Process(self.process.pid)
                every = [server, *server.children(recursive=True)]
                before = sum(sum(each.cpu_times()[:2]) for each in every)
                time.sleep(0.5)
                used = sum(sum(each.cpu_times()[:2]) for each in every) - before
                if len(self.kernels()) >= kernels and used < 0.1:
                    return


def _called(process: psutil.Process) -> str:
    """A fork has its kernel's id in its name, and any other kernel in its command line."""
    return " ".join([process.name(), *process.cmdline()])


@contextmanager
def ours(ahead: int, project: Path | None = None) -> Iterator[Site]:
    """`project` is the folder of another copy of Pickle Pond."""
    port = _free_port()
    with _running(["-c", OURS.format(port=port, ahead=ahead)], project) as process:
        url = f"http://{LOOPBACK}:{port}/voila/render/play.ipynb?{GAME}"
        yield Site(process, url, PLAYABLE, ".pp [data-next]")


@contextmanager
def stock() -> Iterator[Site]:
    port = _free_port()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "button.ipynb")
        kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
        cells = [nbformat.v4.new_code_cell(ONE_BUTTON)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)
        flags = ["--no-browser", f"--port={port}", f"--Voila.ip={LOOPBACK}"]
        with _running(["-m", "voila", str(path), *flags]) as process:
            yield Site(process, f"http://{LOOPBACK}:{port}/", "button.jupyter-button", "text='7'")


@contextmanager
def _running(arguments: list[str], cwd: Path | None = None) -> Iterator[subprocess.Popen[bytes]]:
    with tempfile.NamedTemporaryFile() as log:
        process = subprocess.Popen([sys.executable, *arguments], cwd=cwd, stdout=log, stderr=log)
        try:
            while not re.search(rb"http://", Path(log.name).read_bytes()):
                if process.poll() is not None:
                    raise SystemExit(Path(log.name).read_text(encoding="utf-8"))
                time.sleep(0.1)
            yield process
        finally:
            process.terminate()
            process.wait()


def _free_port() -> int:
    with take_port(0, usual=0) as free:
        return int(free.getsockname()[1])
