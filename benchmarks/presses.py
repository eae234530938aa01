"""Presses and sliders beside a stock button: `python -m benchmarks.presses`."""

import asyncio
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

import nbformat
from playwright.async_api import Page, async_playwright

from benchmarks import sites
from benchmarks.pages import arrive, row
from benchmarks.sites import Site
from run import find_browser
from widgets.launcher.network import LOOPBACK

TURNS = 15
MILLIONS = 3
MILLION = "[data-deal='1000000']"
START = """
from kit import Deck, FiveCucumbers
from widgets import Experiment, Explore
game, die, has_15 = FiveCucumbers(), Deck.die(), lambda hand: 15 in hand
"""
PIECES = {
    "hands of seven": "Experiment(game, has_15)",
    "totals of two dice": "Experiment(die, sum, draw=2, put_back=True)",
    "waits for a six": "Experiment(die, until=6, put_back=True)",
    "rounds among bots": (
        "Experiment(FiveCucumbers(rounds=1), lambda games: games.scores[:, 0], bots='steady')"
    ),
    "a chance": "Explore(lambda n: 1 - (5 / 6) ** n, n=range(1, 31))",
    "a distribution": "Explore(lambda n: die.distribution(sum).repeat(n), n=range(1, 17))",
}
SERVE = """
from pathlib import Path
from widgets.launcher.files import NOTEBOOKS
from widgets.launcher.server import serve
serve(NOTEBOOKS, lessons=Path({folder!r}), port={port}, open_browser=False, ahead=0)
"""

# Milliseconds from a click, or a move by one place, until the answer is in the page and laid out.
ACT = """(control) => new Promise((done) => {
    const answer = () => document.querySelector("[data-trials]")?.dataset.trials
        ?? document.querySelector(".pp-slider b, .widget-label").textContent;
    const [before, began] = [answer(), performance.now()];
    const watcher = new MutationObserver(() => {
        if (answer() === before) return;
        watcher.disconnect();
        document.body.getBoundingClientRect();
        done(performance.now() - began);
    });
    watcher.observe(document.body, {
        subtree: true, childList: true, attributes: true, characterData: true,
    });
    if (control.type !== "range") return control.click();
    control.stepUp();
    control.dispatchEvent(new Event("input", { bubbles: true }));
})"""


async def act(page: Page, control: str) -> float:
    await asyncio.sleep(0.3)  # until the bars have stopped growing
    return float(await page.locator(control).evaluate(ACT))


def write_lesson(path: Path) -> None:
    cells = [nbformat.v4.new_markdown_cell("# Presses"), nbformat.v4.new_code_cell(START)]
    for name, code in PIECES.items():
        cells += [nbformat.v4.new_markdown_cell(f"## {name}"), nbformat.v4.new_code_cell(code)]
    kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


def memory(site: Site) -> float:
    return max(each.memory_info().rss for each in site.kernels()) / 2**20


async def measure(page: Page, bare: Page, button: str) -> None:
    """The two pages take turns, so that both meet the same load."""
    millions = defaultdict[str, list[float]](list)
    for name, code in PIECES.items():
        slides = code.startswith("Explore")
        control = "[type=range]" if slides else "[data-deal='1000']"
        await page.locator(f"[data-step]:not([aria-busy]):has-text('{name}') {control}").wait_for()
        times = [(await act(page, control), await act(bare, button)) for _ in range(TURNS)]
        what = f"a slider's move, {name}" if slides else f"a press of 1,000 {name}"
        row(f"{what}, ms", *(median(each) for each in zip(*times, strict=True)))
        for _ in range(0 if slides else MILLIONS):
            millions[name].append(await act(page, MILLION) / 1000)
        await page.locator("[data-go=next]").click()
    for name, seconds in millions.items():
        print(f"| a million {name}, seconds | {median(seconds):.2f} | | |")


async def main() -> None:
    print("| measure | ours | stock | ratio |\n|---|--:|--:|--:|")
    async with async_playwright() as playwright:
        # The stock page asks a CDN for its icons. Neither page may wait for one.
        alone = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        browser = await playwright.chromium.launch(executable_path=find_browser(), args=alone)
        with tempfile.TemporaryDirectory() as folder, sites.stock() as stock:
            write_lesson(Path(folder, "presses.ipynb"))
            port = sites._free_port()
            with sites._running(["-c", SERVE.format(folder=folder, port=port)]) as process:
                url = f"http://{LOOPBACK}:{port}/voila/render/presses.ipynb"
                ours = Site(process, url, MILLION, "")
                (page, _took), (bare, _took) = [await arrive(browser, s) for s in (ours, stock)]
                ours.settle(1)
                await measure(page, bare, stock.ready)
                row("kernel after the presses, MiB", memory(ours), memory(stock))


if __name__ == "__main__":
    asyncio.run(main())
