"""A class works through lesson 04, and the teacher watches: `python -m benchmarks.live`."""

import argparse
import asyncio
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from math import ceil
from pathlib import Path
from random import Random

import psutil
from playwright.async_api import Browser, Page, async_playwright, expect

from benchmarks.pupils import BrowserPupil, Room, ScriptedPupil, acts_for
from benchmarks.sites import Site
from run import find_browser
from widgets.launcher import forks
from widgets.launcher.network import LOOPBACK
from widgets.room import classes
from widgets.room.store import Store
from widgets.teacher.marks.markbook import Markbook
from widgets.teacher.marks.scheme import Scheme, scheme_of

LESSON = "04-am-i-due-a-15"
FASTER = 10
MOST_SECONDS, MOST_GIB = 1.0, 3.5
PATIENCE_MS = 120_000

# When each pupil's step first showed an answer, in the frame that drew it.
WATCH = """() => {
    window.shown = {};
    const look = () => {
        const signs = "[data-state=right], [data-state=wrong], [data-state=stuck]";
        for (const row of document.querySelectorAll("[data-pupil]")) {
            row.querySelectorAll(".pp-mark-cell").forEach((cell, k) => {
                const key = `${row.dataset.pupil} ${k + 1}`;
                if (cell.querySelector(signs)) shown[key] ??= Date.now();
            });
        }
    };
    new MutationObserver(() => requestAnimationFrame(look)).observe(document.body, {
        subtree: true, childList: true, attributeFilter: ["data-state"],
    });
}"""

Pupil = ScriptedPupil | BrowserPupil


@contextmanager
def classroom(seats: int) -> Iterator[tuple[Site, str]]:
    """The server, as a teacher starts it, and the teacher's address."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ[classes.DATA_VARIABLE], log = folder, Path(folder, "log")
        flags = ["--classroom", "--no-browser", "--port=0", f"--address={LOOPBACK}"]
        command = [sys.executable, "-m", "widgets.launcher", *flags, f"--seats={seats}"]
        with log.open("wb") as out:
            process = subprocess.Popen(command, stdout=out, stderr=out)
        try:
            while "Ctrl-C" not in (said := log.read_text(encoding="utf-8")):
                if process.poll() is not None:
                    raise SystemExit(said)
                time.sleep(0.1)
            link, teacher = re.findall(r"http://\S+", said)[0], re.findall(r"Teacher: (\S+)", said)
            yield Site(process, link, "", ""), teacher[0]
        finally:
            process.terminate()
            process.wait()
        if "Traceback" in (said := log.read_text(encoding="utf-8")):
            raise SystemExit(said)


def memory(site: Site) -> tuple[float, float]:
    """GiB of the server and all its kernels: PSS shares out common pages, and RSS repeats them."""
    server, pss, rss = psutil.Process(site.process.pid), 0, 0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            used = process.memory_full_info()
            pss, rss = pss + getattr(used, "pss", used.rss), rss + used.rss
    return pss / 2**30, rss / 2**30


async def work(pupil: Pupil, scheme: Scheme, pace: float) -> dict[str, float]:
    """The time of each first answer that is a step's only task, and so changes its sign."""
    rng, answered = Random(pupil.name), dict[str, float]()
    for step in range(1, len(scheme.steps) + 1):
        await pupil.visit(step)
        tasks = [task for task in scheme.tasks.values() if task.place == step]
        acts = [(task, act) for task in tasks for act in acts_for(task, rng)]
        for task, act in acts:
            await asyncio.sleep(rng.uniform(0, 2 * pace) / len(acts))
            pressed = await pupil.do(task, act)
            if act["do"] == "answer" and len(tasks) == 1:
                answered.setdefault(f"{pupil.name} {step}", pressed)
    await pupil.finish()
    return answered


def finished(store: Store, scheme: Scheme) -> int:
    """How many have every step done, by the class's own file."""
    book = Markbook(scheme)
    for each in store.pupils.all():
        book.add(str(each.id), each.name, store.work.journal(each.id, LESSON))
    return sum(all(pupil.steps_done) for pupil in book.pupils)


async def new_page(browser: Browser) -> Page:
    page = await (await browser.new_context()).new_page()
    page.set_default_timeout(PATIENCE_MS)
    return page


def p95(values: Sequence[float]) -> float:
    return sorted(values)[ceil(0.95 * len(values)) - 1]


def row(measure: str, found: str, goal: str = "", met: bool = True) -> bool:
    print(f"| {measure} | {found} | {goal}{'' if met else ': **missed**'} |", flush=True)
    return met


async def lesson(browser: Browser, site: Site, address: str, asked: argparse.Namespace) -> bool:
    (about,), scheme = classes.listed(), scheme_of(LESSON)
    room, teacher = Room(site.url, about.id, LESSON), await new_page(browser)
    await teacher.goto(address)
    await teacher.locator("select[name=lesson]").select_option(LESSON)
    await teacher.evaluate(WATCH)
    scripted = [ScriptedPupil(f"Script {n}", room) for n in range(asked.pupils - asked.browsers)]
    real = [BrowserPupil(f"Real {n}", room, await new_page(browser)) for n in range(asked.browsers)]
    pupils: list[Pupil] = [*real, *scripted]
    print("| measure | found | goal |\n|---|--:|---|")
    async with asyncio.TaskGroup() as tasks:
        began = time.time()
        lines = await asyncio.gather(*(pupil.join(tasks) for pupil in pupils))
        await asyncio.gather(*(pupil.visit(1) for pupil in pupils))
        await expect(teacher.locator('[data-at="1"]:has(.pp-mark-cell)')).to_have_count(len(pupils))
        row("all at step 1, seconds", f"{time.time() - began:.0f}")

        began = time.time()
        answers = await asyncio.gather(*(work(pupil, scheme, asked.pace) for pupil in pupils))
        took, pressed = time.time() - began, {k: v for each in answers for k, v in each.items()}
        await teacher.wait_for_function("keys => keys.every(key => key in shown)", arg=[*pressed])
        shown, (pss, rss) = await teacher.evaluate("shown"), await asyncio.to_thread(memory, site)
        waits = sorted(shown[key] / 1000 - at for key, at in pressed.items())
        with closing(Store(about.file)) as store:
            done = finished(store, scheme)
            met = [
                row(
                    f"finished, in {took:.0f} s",
                    f"{done} of {len(pupils)}",
                    "all",
                    done == len(pupils),
                )
            ]
            row(
                f"press to teacher's page, median of {len(waits)}, s",
                f"{waits[len(waits) // 2]:.2f}",
            )
            met += [
                row(
                    "the same, 95th percentile",
                    f"{p95(waits):.2f}",
                    "1",
                    p95(waits) <= MOST_SECONDS,
                ),
                row("server and kernels, PSS, GiB", f"{pss:.2f}", "3.5", pss < MOST_GIB),
                row("the same, RSS", f"{rss:.2f}"),
                await flood(store, scripted, began, took, FASTER * len(pupils) / len(scripted)),
            ]
        for line in (line for each in lines for line in each):
            line.cancel()
    return all(met)


async def flood(
    store: Store, pupils: list[ScriptedPupil], began: float, took: float, faster: float
) -> bool:
    """The scripted pupils make up for the browsers, so the class's rate is tenfold."""
    start = time.time()
    await asyncio.gather(*(pupil.repeat(began, faster) for pupil in pupils))
    waits, seconds = [wait for pupil in pupils for wait in pupil.waits], time.time() - start
    ids, lost = {each.name: each.id for each in store.pupils.all()}, 0
    for pupil in pupils:
        journal = store.work.journal(ids[pupil.name], LESSON)
        lost += sum(event["id"] not in journal for _made, event in pupil.written)
    row("events a second: the lesson", f"{len(waits) * faster / FASTER / took:.0f}")
    row(f"the same events again, {FASTER} times as fast", f"{len(waits) / seconds:.0f}")
    keeps_up = p95(waits) <= MOST_SECONDS
    row("until stored, 95th percentile, s", f"{p95(waits):.2f}", "1", keeps_up)
    return row("events lost", str(lost), "0", not lost) and keeps_up


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=35)
    parser.add_argument("--browsers", type=int, help="of the pupils (default: 3, or 1 of a few)")
    parser.add_argument("--pace", type=float, default=3, help="mean seconds of thought for a step")
    asked = parser.parse_args()
    if asked.browsers is None:
        asked.browsers = min(3, ceil(asked.pupils / 4))
    if not 0 <= asked.browsers < asked.pupils:
        parser.error("at least one pupil must be scripted")
    expect.set_options(timeout=PATIENCE_MS)
    seats = min(50, 2 * asked.pupils) if asked.pupils <= 40 else 2 * asked.pupils
    with classroom(max(seats, 4)) as (site, address):
        site.settle(0 if forks.SAFE else seats // 2)  # as when a teacher starts it before the bell
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=find_browser())
            return 0 if await lesson(browser, site, address, asked) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
