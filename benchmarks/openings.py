"""Open lesson 04 again and again in a slowed browser: `python -m benchmarks.openings [times]`.

Exits with 1 unless every opening showed all its pieces and took an answer, with no reload.
"""

import argparse
import time

from playwright.sync_api import Browser, Error, Page, expect, sync_playwright

from benchmarks import sites
from run import find_browser
from widgets.core.address import PAGES

LESSON = "04-am-i-due-a-15.ipynb?view=all"
UNDRAWN = ".pond-step[aria-busy], .pond-cell > .lm-Panel:not(:has(.pp > *))"
FIRST_BOX, FIRST_CHOICE = ".pp-entry input:not([type=radio]):enabled", "input[type=radio]:enabled"
PATIENCE_MS = 180_000


def answer(page: Page, box: str) -> None:
    """Lock in a prediction, which only the kernel can do."""
    locked = page.get_by_text("Locked in")
    before = locked.count()
    question = page.locator(f".pp-page:has({box})").first
    if box == FIRST_BOX:
        question.locator(box).fill("1/2")
    else:
        question.locator(box).first.check()
    question.locator("[type=submit]").click()
    expect(locked).not_to_have_count(before)


def open_once(browser: Browser, url: str, slowdown: float) -> list[str]:
    """What went wrong on a first visit."""
    faults: list[str] = []
    loads: list[str] = []
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", lambda said: faults.append(said.text) if said.type == "error" else None)
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("request", lambda sent: loads.append(sent.url) if sent.url == url else None)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        try:
            page.goto(url)
            page.locator("#pond-loading").wait_for(state="detached")
            expect(page.locator(UNDRAWN)).to_have_count(0)
            for box in (FIRST_BOX, FIRST_CHOICE):
                answer(page, box)
        except (Error, AssertionError) as error:
            faults.append(str(error))
        if len(loads) > 1:
            faults.append("It reloaded itself.")
        found = list(faults)
        page.goto("about:blank")  # which ends its kernel
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("times", nargs="?", type=int, default=20)
    parser.add_argument("--slowdown", type=float, default=6)
    options = parser.parse_args()
    expect.set_options(timeout=PATIENCE_MS)
    opened = 0
    with sites.ours(1) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        url = site.url.partition(PAGES)[0] + PAGES + LESSON
        for _ in range(options.times):
            began = time.perf_counter()
            faults = open_once(browser, url, options.slowdown)
            opened += not faults
            print(f"{time.perf_counter() - began:5.1f} s", *faults or ["answered"], flush=True)
    print(f"{opened} of {options.times} opened and answered")
    return int(opened < options.times)


if __name__ == "__main__":
    raise SystemExit(main())
