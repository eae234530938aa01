"""The one site that the tests build, a plain file server, and its Python with no browser."""

import os
import shutil
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib import resources
from pathlib import Path
from urllib.parse import urlencode

import nbformat

from tests.browser.steps import BOT, notebook
from tests.launcher.servers import PICKLEPOND, ROOT, wait_until
from tests.notebooks.books import BOOKS
from widgets.core.address import LIVE_PAGE, site_page

OWN = "Моя проба.ipynb"
OWN_LESSON = """
# A teacher's lesson

![A die](pictures/die.svg) Then [the second lesson](02-kva-kva.ipynb).

## Deal
%%
from pathlib import Path

import sides
from kit import Deck
from widgets import Experiment, Question, charts

die = Deck(range(1, sides.USUAL + 1))
Experiment(die, sum, draw=2, put_back=True, presses=[1, 10])
%%
## Ask
%%
print(Path("greeting.txt").read_text(), "Known:", "seen" in globals(), sides.visits.pop())
seen = True
Question("How many sides?", 6, show=[charts.distribution(die.distribution(sum, draw=1), "pips")])
"""
BESIDE = {
    "sides.py": "USUAL, visits = 6, ['first']",
    "greeting.txt": "Good morning.",
    "pictures/die.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    "marks.csv": "Ola,5",
    "cut.ipynb": '{"cells": [',
}


def node() -> str:
    """Playwright has one, so the tests need no other."""
    own = shutil.which("node", path=str(resources.files("playwright") / "driver"))
    return shutil.which("node") or own


def published():
    """The notebooks that become pages. A live class needs a server."""
    return [book for book in BOOKS if book != LIVE_PAGE]


def built_once(home: Path) -> Path:
    """Whichever of pytest's workers comes first builds it, and the others wait."""
    try:
        home.mkdir()
    except FileExistsError:
        wait_until((home / "done").exists, "the site is built", seconds=600)
    else:
        try:
            _build(home)
        finally:
            (home / "done").touch()
    assert (home / "site/index.html").is_file(), (home / "said.txt").read_text(encoding="utf-8")
    return home / "site"


def _build(home: Path) -> None:
    (home / "own/pictures").mkdir(parents=True)
    nbformat.write(notebook(f"{OWN_LESSON}%%{BOT}"), home / "own" / OWN)
    for name, text in BESIDE.items():
        (home / "own" / name).write_text(text)
    path = os.pathsep.join([os.environ["PATH"], str(Path(node()).parent)])
    with (home / "said.txt").open("wb") as said:
        subprocess.run(
            [*PICKLEPOND, "site", home / "site", "--lessons", home / "own"],
            cwd=ROOT,
            env=os.environ | {"PATH": path, "PYTHONIOENCODING": "utf-8"},
            stdout=said,
            stderr=said,
            check=False,
        )


def in_pyodide(site: Path, script: Path, folder: Path, *words: str) -> str:
    """What the script prints. `folder` is for Node.js's own files."""
    command = [node(), Path(__file__).with_name("inside.mjs"), site, script, *words]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode, done.stderr) == (0, ""), done.stderr[-3000:]
    return done.stdout


class Host(ThreadingHTTPServer):
    """Serves each of `folders` under its path, as `python -m http.server` would."""

    def __init__(self, folders: dict[str, Path]) -> None:
        super().__init__(("127.0.0.1", 0), _Files)
        self.folders = folders
        self.url = f"http://127.0.0.1:{self.server_port}{next(iter(folders))}"
        self.sent: list[str] = []
        """The path of each file that it has sent in full."""
        self.withheld: dict[str, threading.Event] = {}
        """A file with this in its path waits for the event."""

    def address(self, notebook: str = "play.ipynb", **params: object) -> str:
        return self.url + site_page(notebook) + (f"?{urlencode(params)}" if params else "")

    def withhold(self, part: str) -> threading.Event:
        return self.withheld.setdefault(part, threading.Event())

    def stop(self) -> None:
        for event in self.withheld.values():
            event.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_request: object) -> None:
        """A browser may leave in the middle of a file."""


class _Files(SimpleHTTPRequestHandler):
    server: Host

    def translate_path(self, path: str) -> str:
        for part, event in list(self.server.withheld.items()):
            if part in path:
                event.wait()
        for start, folder in self.server.folders.items():
            if path.startswith(start):
                self.directory = str(folder)
                return super().translate_path(path.removeprefix(start[:-1]))
        return os.devnull + "/none"

    def log_request(self, code: object = "-", _size: object = "-") -> None:
        if code == 200:
            self.server.sent.append(self.path)

    def log_message(self, *_message: object) -> None:
        pass


@contextmanager
def hosting(folders: dict[str, Path]) -> Iterator[Host]:
    host = Host(folders)
    threading.Thread(target=host.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
    try:
        yield host
    finally:
        host.stop()
