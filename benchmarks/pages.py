"""Our pages beside a stock Voilà page with one button: `python -m benchmarks.pages [part]`."""

import asyncio
import sys
import time
from dataclasses import replace
from statistics import median

from playwright.async_api import Browser, Page, async_playwright, expect

from benchmarks import sites
from benchmarks.scripted import Scripted
from benchmarks.sites import Site
from run import find_browser
from widgets.core.address import PAGES

TURNS = 7
TRICKS = 7
CLASS, BROWSERS = 30, 5
GAMES = 100
LESSONS = ("01-five-cucumbers", "04-am-i-due-a-15", "08-is-it-fair")

# Milliseconds from a click until each thing is in the page and laid out.
CLICK = """async (button) => {
    const hand = () => document.querySelectorAll(".pp-held").length;
    const label = () => document.querySelector(".widget-label")?.textContent;
    const [cards, text] = [hand(), label()];
    const answered = () => hand() < cards || label() !== text;
    const played = () => answered() || document.querySelector(".pp-flyer");
    const began = performance.now();
    const when = (happened) => new Promise((done) => {
        const laidOut = () => document.body.getBoundingClientRect();
        const look = () => happened() && laidOut() && done(performance.now() - began);
        new MutationObserver(look).observe(document.body, {
            subtree: true, childList: true, attributes: true, characterData: true,
        });
    });
    const times = Promise.all([when(played), when(answered)]);
    button.click();
    return times;
}"""


async def arrive(browser: Browser, site: Site) -> tuple[Page, float]:
    """A first visit, with nothing cached."""
    page = await (await browser.new_context()).new_page()
    page.set_default_timeout(300_000)
    began = time.perf_counter()
    await page.goto(site.url, wait_until="commit")
    await page.wait_for_function(
        "ready => document.querySelector(ready) && !document.querySelector('#pond-loading')",
        arg=site.ready,
    )
    return page, time.perf_counter() - began


async def click(page: Page, site: Site) -> list[float]:
    while not await page.locator(site.ready).count():
        await asyncio.sleep(0.05)
    times: list[float] = await page.locator(site.ready).first.evaluate(CLICK)
    return times


async def loading(browser: Browser) -> None:
    with sites.stock() as stock, sites.ours(1) as warm, sites.ours(0) as cold:
        tried = (stock, warm, cold)
        turns = [[await load(browser, site, warm) for site in tried] for _ in range(1 + TURNS)]
    # The first visit also loads the server's templates.
    bare, ahead, none = map(median, zip(*turns[1:], strict=True))
    row("page load, kernel started ahead, seconds", ahead, bare)
    row("page load, no kernel ahead, seconds", none, bare)


async def clicks(browser: Browser) -> None:
    with sites.stock() as stock, sites.ours(0) as table:
        times: dict[Site, list[list[float]]] = {stock: [], table: []}
        for _ in range(1 + TURNS):
            for site, each in times.items():
                page, _took = await arrive(browser, site)
                site.settle(1)
                for _ in range(TRICKS - 2):
                    each.append(await click(page, site))
                    await asyncio.sleep(0.3)
                await page.context.close()
    for place, what in enumerate(["the card is on the table", "Python's answer is drawn"]):
        ours, theirs = (median(each[place] for each in times[site]) for site in (table, stock))
        row(f"click until {what}, ms", ours, theirs)


async def lessons(browser: Browser) -> None:
    """Until the pieces of a lesson's first step can be used."""
    with sites.stock() as stock, sites.ours(1) as warm, sites.ours(0) as cold:
        for site in (stock, warm, cold):  # The first visit also loads the server's templates.
            await load(browser, site, warm)
        for name in LESSONS:
            tried = [stock, *(first_step(site, name) for site in (warm, cold))]
            turns = [[await load(browser, site, warm) for site in tried] for _ in range(3)]
            bare, ahead, none = map(median, zip(*turns, strict=True))
            row(f"first step of {name}, kernel started ahead, seconds", ahead, bare)
            row(f"first step of {name}, no kernel ahead, seconds", none, bare)


def first_step(site: Site, lesson: str) -> Site:
    url = f"{site.url.partition(PAGES)[0]}{PAGES}{lesson}.ipynb"
    return replace(site, url=url, ready="[data-step]:not([aria-busy])")


async def load(browser: Browser, site: Site, warm: Site) -> float:
    warm.settle(1)
    page, took = await arrive(browser, site)
    await page.goto("about:blank")  # which ends its kernel
    await page.context.close()
    return took


async def memory(browser: Browser) -> None:
    with sites.stock() as stock, sites.ours(0) as site:
        presser, player = Scripted(), Scripted()
        await presser.arrive(stock.url)
        await presser.play()
        await player.arrive(site.url)
        for game in range(GAMES + 1):
            while await player.play():
                pass
            if game in (0, 1, 10, GAMES):
                what = f"after game {game} with the expert" if game else "after a game with steady"
                for own, unit in ((False, "MiB"), (True, "MiB of its own")):
                    ours = site.memory(player.kernel, own=own)
                    row(f"kernel {what}, {unit}", ours, stock.memory(presser.kernel, own=own))
            await player.act({"do": "deal", "form": {"seat1": "expert"}})


async def crowd(browser: Browser) -> None:
    runs = [[await class_at(browser, ahead) for ahead in (None, 25, 0)] for _ in range(3)]
    stock, warm, cold = map(median, zip(*runs, strict=True))
    row(f"{CLASS} visitors seated, 25 kernels ahead, seconds", warm, stock)
    row(f"{CLASS} visitors seated, none ahead, seconds", cold, stock)


async def one_crowd(browser: Browser) -> None:
    """The last row of `crowd`, from one run."""
    stock, cold = await class_at(browser, None), await class_at(browser, 0)
    row(f"{CLASS} visitors seated, none ahead, one run, seconds", cold, stock)


async def class_at(browser: Browser, ahead: int | None) -> float:
    """At a new server that has come to rest. `None` is the stock one."""
    with sites.stock() if ahead is None else sites.ours(ahead) as site:
        site.settle(ahead or 0)
        return await seat_a_class(browser, site)


async def seat_a_class(browser: Browser, site: Site) -> float:
    """Seconds until the last is seated. Each plays a round on arriving; any failure raises."""
    began = time.perf_counter()

    async def in_a_browser() -> float:
        page, _took = await arrive(browser, site)
        seated = time.perf_counter() - began
        for _ in range(TRICKS - 1):
            await click(page, site)
        await page.locator(site.ready).first.click()
        await expect(page.locator(site.done).first).to_be_visible(timeout=120_000)
        await page.context.close()
        return seated

    async def scripted() -> float:
        visitor = Scripted()
        await visitor.arrive(site.url)
        seated = time.perf_counter() - began
        for _ in range(TRICKS):
            await visitor.play()
        return seated

    visits = [in_a_browser() if n < BROWSERS else scripted() for n in range(CLASS)]
    return max(await asyncio.wait_for(asyncio.gather(*visits), 600))


def row(measure: str, ours: float, stock: float) -> None:
    print(f"| {measure} | {ours:.1f} | {stock:.1f} | {ours / stock:.2f}× |", flush=True)


async def main(names: list[str]) -> None:
    parts = {part.__name__: part for part in (loading, clicks, lessons, memory, crowd)}
    print("| measure | ours | stock | ratio |\n|---|--:|--:|--:|")
    async with async_playwright() as playwright:
        # The stock page asks a CDN for its icons. Neither page may wait for one.
        alone = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        browser = await playwright.chromium.launch(executable_path=find_browser(), args=alone)
        for name in names or parts:
            await (parts | {"one-crowd": one_crowd})[name](browser)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
