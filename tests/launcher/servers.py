"""Start real servers for tests, and stop them."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

import psutil
from playwright.sync_api import Page

from widgets.launcher.forks import process_name

ROOT = Path(__file__).resolve().parents[2]
PICKLEPOND = [sys.executable, "-m", "widgets.launcher"]
QUICK_START = "from widgets.launcher.command import skip_slow_import; skip_slow_import()"


@dataclass(frozen=True)
class Server:
    """A running server, the address that it printed and the folder of its logs and profile."""

    process: subprocess.Popen[bytes]
    url: str
    home: Path

    def address(self, notebook: str = "play.ipynb", **params: object) -> str:
        """The address of a notebook's page, with JupyterLab's token if there is one."""
        query = urlencode({**dict(parse_qsl(urlsplit(self.url).query)), **params})
        return urljoin(self.url, notebook) + (f"?{query}" if query else "")

    def kernels(self) -> list[psutil.Process]:
        """The live kernels, oldest first."""
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.Error):
                if _is_kernel(child):
                    found.append((child.create_time(), child.pid, child))
        return [child for *_, child in sorted(found) if _real(child) == child]

    def python(self) -> psutil.Process:
        """The process that serves."""
        return _real(psutil.Process(self.process.pid))

    def interrupt(self) -> None:
        """Ctrl-C. Windows can send only Ctrl-Break to a process of our choice."""
        self.process.send_signal(signal.CTRL_BREAK_EVENT if psutil.WINDOWS else signal.SIGINT)

    def kernel_of(self, page: Page | str) -> psutil.Process:
        """Of a page, or with that id. Not simply the newest, since spares are started ahead."""
        name = process_name(page if isinstance(page, str) else kernel_id(page))
        (kernel,) = (k for k in self.kernels() if name in " ".join([k.name(), *k.cmdline()]))
        return kernel

    def interfaces(self) -> list[str]:
        """The address of each socket on which the server listens."""
        sockets = self.python().net_connections()
        return [each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN]

    @property
    def teacher(self) -> str:
        """A classroom's address for its teacher."""
        wait_until(lambda: "Ctrl-C" in self.printed(), "the server has said all")
        return re.search(r"^Teacher: (\S+)$", self.printed(), re.MULTILINE)[1]

    def printed(self) -> str:
        return _read(self.home / "stdout.txt")

    def log(self) -> str:
        """All that the server and its kernels have written to standard error."""
        return _read(self.home / "stderr.txt")


def has_ended(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def _is_kernel(process: psutil.Process) -> bool:
    forked = process.name().startswith(process_name("")) and not has_ended(process)
    return forked or "ipykernel_launcher" in " ".join(process.cmdline())


def _real(process: psutil.Process) -> psutil.Process:
    """On Windows, a virtual environment's Python only starts the real one, as its child."""
    with suppress(psutil.Error):
        for child in process.children() if psutil.WINDOWS else ():
            if child.cmdline()[1:] == process.cmdline()[1:]:
                return child
    return process


def kernel_id(page: Page) -> str:
    return json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]


def profile(home: Path) -> dict[str, str]:
    """An environment in which Jupyter keeps its settings and state under `home`, seeded."""
    return {
        **os.environ,
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "PICKLEPOND_DATA": str(home / "pond"),
        "IPYTHONDIR": str(home / "ipython"),
        "PYTHONIOENCODING": "utf-8",  # of the logs
        "PYTHONSTARTUP": str(ROOT / "tests/luck.py"),
    }


@contextmanager
def running(
    command: Sequence[str | Path],
    home: Path,
    *,
    cwd: Path = ROOT,
    env: Mapping[str, str] | None = None,
) -> Iterator[Server]:
    """Run `command` with a fresh Jupyter profile, once it has printed its address."""
    stdout, stderr = home / "stdout.txt", home / "stderr.txt"
    with stdout.open("wb") as out, stderr.open("wb") as err:
        process = subprocess.Popen(
            command,
            cwd=cwd,
            env={**profile(home), **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=out,
            stderr=err,
            creationflags=subprocess.CREATE_NEW_PROCESS_GROUP if psutil.WINDOWS else 0,
        )

    def printed() -> re.Match[str] | None:
        assert process.poll() is None, f"The server stopped:\n{_read(stderr)}"
        return re.search(r"(http://\S+)\s", _read(stdout))

    try:
        wait_until(printed, "the server prints its address", seconds=90)
        yield Server(process, printed()[1], home)
    finally:
        if process.poll() is None:  # On Windows, SIGTERM would give it no time to end its kernels.
            process.send_signal(signal.CTRL_BREAK_EVENT if psutil.WINDOWS else signal.SIGTERM)
        try:
            process.wait(30)
        finally:
            process.kill()


def wait_until(condition: Callable[[], object], what: str, *, seconds: float = 30) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"Waited {seconds} s in vain until {what}."
        time.sleep(0.05)


def _read(log: Path) -> str:
    return log.read_text(encoding="utf-8", errors="replace")
