"""Open the pages on a line of 2 Mbit/s with 100 ms of delay: `python -m benchmarks.weight`.

The play page is a first visit, and the lessons follow in the same browser. Exits with 1 on a miss.
"""

import argparse
import time
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Page, sync_playwright

from benchmarks import sites
from benchmarks.line import Line, line_to
from run import find_browser
from widgets.core.address import PAGES, PLAY_PAGE
from widgets.launcher.files import NOTEBOOKS
from widgets.launcher.network import LOOPBACK

FIRST_VISIT_BYTES, LESSON_SOCKET_BYTES, LESSON_SECONDS = 1_500_000, 300_000, 5

DRAWN = """() => document.querySelector(".pp") && !document.querySelector(
    "#pond-loading, [data-step][aria-busy], script[type*=cell-output]"
)"""


@dataclass(frozen=True)
class Visit:
    """Bytes as the line carried them, except `unpacked`: the websocket's messages, inflated."""

    seconds: float
    requests: int
    http: int
    websocket: int
    unpacked: int


def visit(page: Page, line: Line, notebook: str) -> Visit:
    """Time it until the page or its first step is drawn, and count until the line falls silent."""
    sizes: list[int] = []
    page.once("websocket", lambda ws: ws.on("framereceived", lambda said: sizes.append(len(said))))
    line.brought.clear()
    began = time.perf_counter()
    reply = page.goto(f"http://{LOOPBACK}:{line.port}{PAGES}{notebook}")
    if not (reply and reply.ok):
        raise RuntimeError(f"The server could not make {notebook}.")
    page.wait_for_function(DRAWN)
    seconds, before = time.perf_counter() - began, 0
    while before < (before := line.brought.total()):
        page.wait_for_timeout(700)
    brought = line.brought
    seen = Visit(seconds, brought["requests"], brought["http"], brought["websocket"], sum(sizes))
    page.goto("about:blank")  # which ends its kernel
    return seen


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    every = sorted(path.name for path in NOTEBOOKS.glob("[0-9]*.ipynb"))
    parser.add_argument("lessons", nargs="*", default=every)
    parser.add_argument("--project", type=Path, help="another copy of Pickle Pond to measure")
    options = parser.parse_args()
    print("| page | seconds | requests | HTTP, KB | websocket, KB | unpacked, KB | goal |")
    print("|---|--:|--:|--:|--:|--:|---|")
    missed = False
    with (
        sites.ours(2, options.project) as site,
        line_to(urlsplit(site.url).port or 0) as line,
        sync_playwright() as playwright,
    ):
        page = playwright.chromium.launch(executable_path=find_browser()).new_page()
        page.set_default_timeout(300_000)
        for notebook in [PLAY_PAGE, *options.lessons]:
            site.settle(2)
            seen = visit(page, line, notebook)
            if notebook == PLAY_PAGE:
                met = seen.http + seen.websocket < FIRST_VISIT_BYTES
            else:
                met = seen.seconds <= LESSON_SECONDS and seen.websocket < LESSON_SOCKET_BYTES
            missed |= not met
            sizes = [f"{size / 1000:.0f}" for size in (seen.http, seen.websocket, seen.unpacked)]
            cells = [notebook, f"{seen.seconds:.1f}", str(seen.requests), *sizes]
            print("|", " | ".join(cells), "| met |" if met else "| MISSED |", flush=True)
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
