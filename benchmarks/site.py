"""The site beside a bare Pyodide page: its first card, its downloads and its memory.

python -m benchmarks.site [FOLDER of a site that this has built before]
"""

from __future__ import annotations

import gzip
import mimetypes
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import nbformat
import psutil
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Browser, Page, sync_playwright

from run import find_browser
from widgets.launcher.site import fetching
from widgets.launcher.site.build import build_site
from widgets.launcher.site.packs import Pyodide

ROUNDS = 5
LINES = {"on this computer": 0, "at 20 Mbit/s": 20e6 / 8}
"""Bytes a second, for all of a page's requests together."""
CHUNK, LARGE = 64 * 1024, 100_000
GAME = "pond/index.html?game=five-cucumbers&deal=7&pace=0"
BARE = b"""<!DOCTYPE html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1 + 1");
document.body.dataset.phase = "move";
</script><body>"""
NOTE_TIMES = """
window.times = {};
new MutationObserver(() => {
  if (document.querySelector("[data-phase=move]")) times.ready ??= performance.now();
  if (document.querySelector("[data-do=start]")) times.door ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });
"""
MILLION = """from kit import FiveCucumbers
from widgets import Experiment
Experiment(FiveCucumbers(), lambda hand: 15 in hand, presses=[1_000_000])"""


class Host(ThreadingHTTPServer):
    """Compresses what it can, as GitHub Pages does, which is to the bare page's advantage."""

    def __init__(self, files: dict[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), _Files)
        self.files, self.speed = files, 0.0
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.line = threading.Lock()
        self.sent: list[tuple[float, int]] = []
        """When each file was asked for, and its size."""

    def handle_error(self, *_request: object) -> None:
        """A page may close in the middle of a file."""


@cache
def _packed(contents: bytes) -> bytes:
    return gzip.compress(contents, 6)


class _Files(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        path = urlsplit(self.path).path[1:]
        if path not in self.server.files:
            return self.send_error(404)
        packs = not path.endswith((".bin", ".zip", ".png"))
        body = _packed(self.server.files[path]) if packs else self.server.files[path]
        self.server.sent.append((time.time(), len(body)))
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/binary")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("Content-Encoding", "gzip" if packs else "identity")
        self.end_headers()
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            with self.server.line:
                time.sleep(len(chunk) / self.server.speed if self.server.speed else 0)
            self.wfile.write(chunk)
        return None

    def log_message(self, *_message: object) -> None:
        pass


@contextmanager
def first_visit(browser: Browser) -> Iterator[Page]:
    with browser.new_context() as context:
        context.add_init_script(NOTE_TIMES)
        context.set_default_timeout(300_000)
        yield context.new_page()


def seconds(page: Page, address: str, until: str = "ready") -> float:
    page.goto(address, wait_until="commit")
    return float(page.wait_for_function(f"window.times?.{until}", polling=50).json_value()) / 1000


def race(browser: Browser, host: Host) -> None:
    for line, host.speed in LINES.items():
        times: dict[str, list[float]] = {"bare/index.html": [], GAME: []}
        for _round in range(ROUNDS):
            for address, taken in times.items():
                with first_visit(browser) as page:
                    taken.append(seconds(page, host.url + address))
        bare, ours = map(median, times.values())
        with first_visit(browser) as page:
            door = seconds(page, f"{host.url}pond/index.html", "door")
        print(
            f"First card {line}: {ours:.2f} s, beside {bare:.2f} s for a bare page's first line: "
            f"{ours / bare:.2f}×. The door shows after {door:.2f} s."
        )
    host.speed = 0


def downloads(browser: Browser, host: Host) -> None:
    with first_visit(browser) as page:
        host.sent.clear()
        ready = seconds(page, host.url + GAME) + page.evaluate("performance.timeOrigin") / 1000
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        before = sum(size for at, size in host.sent if at < ready)
        total = sum(size for _at, size in host.sent)
        print(f"Fetched before that card: {before / 1e6:.2f} MB; in all: {total / 1e6:.1f} MB.")
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        host.sent.clear()
        again = seconds(page, host.url + GAME)
        page.wait_for_timeout(2000)
        large, total = sum(size > LARGE for _at, size in host.sent), sum(n for _at, n in host.sent)
        print(f"A second visit: {again:.2f} s, {total / 1e3:.0f} kB, {large} files over 100 kB.")
        page.locator("[data-do=home]").click()
        for place in ("first", "second"):
            began = time.perf_counter()
            page.locator("a.pp-lesson[href^='04']").click()
            page.locator("[data-step]:not([aria-busy])").wait_for()
            took = time.perf_counter() - began
            print(f"From the door to lesson 04, the {place} time: {took:.2f} s.")
            page.go_back()


def memory(browser: Browser, host: Host) -> None:
    """The largest of the browser's renderers is the tab, with its worker."""

    def tab() -> tuple[int, int]:
        found = [(0, 0)]
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if "--type=renderer" in " ".join(process.cmdline()):
                    sizes = process.memory_full_info()
                    found.append((sizes.uss, sizes.rss))
        return max(found)

    with first_visit(browser) as page:
        page.goto(f"{host.url}pond/million.html")
        page.locator("#pond-loading").wait_for(state="detached")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.evaluate("""() => { window.gap = 0; let last = performance.now(); setInterval(() => {
            gap = Math.max(gap, performance.now() - last); last = performance.now(); }, 10); }""")
        page.locator('button[data-deal="1000000"]').click()
        began, most = time.perf_counter(), tab()
        while not page.locator('[data-trials="1000000"]').count():
            most = max(most, tab())
            page.wait_for_timeout(100)
        own, resident = (size / 2**20 for size in max(most, tab()))
        print(
            f"A million deals: {time.perf_counter() - began:.1f} s. The tab's own memory reaches "
            f"{own:.0f} MiB ({resident:.0f} MiB with what it shares). "
            f"The page's longest pause: {page.evaluate('gap'):.0f} ms."
        )


def main(site: Path) -> None:
    if not site.exists():
        with TemporaryDirectory() as own:
            nbformat.write(new_notebook(cells=[new_code_cell(MILLION)]), Path(own, "million.ipynb"))
            build_site(site, Path(own))
    bare = Pyodide.read(fetching.pyodide(print)).files | {"index.html": BARE}
    ours = (file for file in site.rglob("*") if file.is_file())
    files = {f"pond/{file.relative_to(site).as_posix()}": file.read_bytes() for file in ours}
    host = Host(files | {f"bare/{name}": contents for name, contents in bare.items()})
    for contents in host.files.values():
        _packed(contents)
    threading.Thread(target=host.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        for measure in (race, downloads, memory):
            measure(browser, host)


if __name__ == "__main__":
    with TemporaryDirectory() as spare:
        main(Path(sys.argv[1] if sys.argv[1:] else f"{spare}/site"))
