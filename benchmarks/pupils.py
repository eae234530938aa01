"""Pupils who work through a lesson in a class: scripted ones, and ones in a real browser."""

import asyncio
import json
import secrets
import time
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from urllib.parse import urlsplit

from playwright.async_api import Page, expect
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from benchmarks.scripted import Json, Scripted
from widgets import Experiment, Explore, Question, Sketch
from widgets.core.address import PAGES
from widgets.launcher.live.line import LINE_PATH
from widgets.launcher.live.visitor import MOST_EVENTS
from widgets.teacher.marks.scheme import Task

SLIPS = 0.3
"""The chance that a first answer is one of the lesson's known wrong ones."""


@dataclass(frozen=True)
class Room:
    link: str
    class_id: str
    lesson: str

    @property
    def page(self) -> str:
        return f"http://{urlsplit(self.link).netloc}{PAGES}{self.lesson}.ipynb?lang=en"


def acts_for(task: Task, rng: Random) -> list[Json]:
    """What a pupil does at a task. An experiment gets each of its presses, up to a million."""
    match piece := task.piece:
        case Experiment():
            return [{"do": "deal", "n": n} for n in piece._presses]
        case Sketch():
            heights = [rng.randint(1, 9) for _bar in piece._heights]
            return [{"do": "change", "heights": heights}, {"do": "lock"}]
        case Explore():
            return [{"do": "move", "name": piece._sliders[0].keyword, "at": n} for n in (1, 2)]
        case Question() if task.kind == "open":
            return [{"do": "answer", "entry": "The cards are shuffled again."}]
        case Question():
            marking = piece._marking
            slips = [rng.choice([*marking.wrong])] if marking.wrong and rng.random() < SLIPS else []
            entries = [*slips, marking.answer][: 1 if task.kind == "prediction" else 2]
            typed = [str(Fraction(each) if marking.is_numeric else each) for each in entries]
            return [{"do": "answer", "entry": entry} for entry in typed]
    raise ValueError(f"No pupil here can do step {task.label}.")


class ScriptedPupil(Scripted):
    """Has a real kernel, and passes its events to the class as the page's script does."""

    def __init__(self, name: str, room: Room) -> None:
        self.name, self._room = name, room
        self.written: list[tuple[float, Json]] = []
        """Each event, with its time."""
        self._updates: dict[str, Json] = {}
        self._outbox = asyncio.Queue[tuple[float, str, Json]]()
        self._replies, self._asking = asyncio.Queue[Json](), asyncio.Lock()
        self.waits: list[float] = []
        """Seconds from each event's making until the class had stored it."""

    async def join(self, tasks: asyncio.TaskGroup) -> list[asyncio.Task[None]]:
        """Gives the tasks that keep its class line going."""
        room, client = self._room, AsyncHTTPClient(force_instance=True)
        door = await client.fetch(
            room.link, follow_redirects=False, raise_error=False, request_timeout=300
        )
        self.cookie = door.headers["Set-Cookie"].partition(";")[0]
        address = f"ws://{urlsplit(room.link).netloc}{LINE_PATH}?class={room.class_id}"
        self._class = await websocket_connect(HTTPRequest(address, headers={"Cookie": self.cookie}))
        running = [tasks.create_task(self._listen()), tasks.create_task(self._post())]
        browser = {"current": "0", "all": {"0": ["", ""]}, "mayTake": True}
        await self._ask("join", name=self.name, fresh=secrets.token_hex(16), browser=browser)
        for comm, model in (await self.connect(room.page)).items():
            self._updates[comm] = model["state"].get("_update", {})
        (self.comm,) = (comm for comm, update in self._updates.items() if "isPlayer" in update)
        progress = {"learner": "0", "entries": {}}
        await self._do(self.comm, {"do": "hello", "address": room.page, "progress": progress})
        return running

    async def visit(self, step: int) -> None:
        await self._do(self.comm, {"do": "visit", "step": step})
        await self._ask("at", page=self._room.lesson, step=step, seen=True)
        while not self._updates[self.comm]["ran"]:
            await self._do(self.comm, {"do": "ahead"})

    async def do(self, task: Task, act: Json) -> float:
        """Gives the time of the press."""
        (comm,) = (comm for comm, update in self._updates.items() if update.get("key") == task.name)
        pressed = time.time()
        await self._do(comm, act | {"act_id": secrets.token_hex(8)})
        return pressed

    async def finish(self) -> None:
        await self._outbox.join()

    async def repeat(self, began: float, faster: float) -> None:
        """Send all its events again as a fresh start, in less time. The lesson `began` then."""
        self.waits, again = [], time.time()
        for made, event in self.written:
            due = again + (made - began) / faster
            await asyncio.sleep(due - time.time())
            self._outbox.put_nowait((due, "again", event))
        await self.finish()

    async def _do(self, comm: str, act: Json) -> None:
        for data in await self._tell(comm, {"method": "custom", "content": act}):
            if data.get("content", {}).get("refused"):
                raise RuntimeError(f"{self.name}'s {act} was refused.")

    def _hear(self, message: Json) -> None:
        data = message["content"].get("data", {})
        if update := data.get("state", {}).get("_update"):
            self._updates[message["content"]["comm_id"]] = update
        for key, text in data.get("content", {}).get("store", {}).get("put", {}).items():
            if ":event:" in key:
                self.written.append((time.time(), event := json.loads(text)))
                self._outbox.put_nowait((time.time(), "", event))

    async def _ask(self, do: str, **fields: object) -> Json:
        async with self._asking:
            await self._class.write_message(json.dumps({"do": do, **fields}))
            return await self._replies.get()

    async def _listen(self) -> None:
        while text := await self._class.read_message():
            if "reply" in (heard := json.loads(text)):
                self._replies.put_nowait(heard["reply"])
        raise ConnectionError(f"The server closed {self.name}'s class line.")

    async def _post(self) -> None:
        while batch := [await self._outbox.get()]:
            while not self._outbox.empty() and len(batch) < MOST_EVENTS:
                batch.append(self._outbox.get_nowait())
            events = [event for _made, _mark, event in batch]
            lesson, mark = self._room.lesson, batch[0][1]
            reply = await self._ask("events", lesson=lesson, mark=mark, events=events)
            if not reply.get("stored"):
                raise RuntimeError(f"{self.name}'s work was not stored: {reply}")
            for made, _mark, _event in batch:
                self.waits.append(time.time() - made)
                self._outbox.task_done()


class BrowserPupil:
    def __init__(self, name: str, room: Room, page: Page) -> None:
        self.name, self._room, self._page = name, room, page

    async def join(self, _tasks: asyncio.TaskGroup) -> list[asyncio.Task[None]]:
        page = self._page
        await page.goto(f"{self._room.link}/{self._room.lesson}.ipynb?lang=en")
        await page.locator("input[data-name]").fill(self.name)
        await page.keyboard.press("Enter")
        await expect(page.locator("input[data-name], #pond-loading")).to_have_count(0)
        return []

    async def visit(self, step: int) -> None:
        if step > 1:
            await self._page.locator("button[data-go=next]").click()
        await expect(self._page.locator(f'[data-step="{step}"]:not([aria-busy])')).to_be_visible()

    async def do(self, task: Task, act: Json) -> float:
        page = self._page
        piece = page.locator(f"[data-step] [data-piece={task.piece._kind_name}]")
        button = piece.locator("[type=submit]")
        match act:
            case {"do": "answer", "entry": entry} if getattr(task.piece, "_options", None):
                await piece.get_by_role("radio", name=entry, exact=True).check()
            case {"do": "answer", "entry": entry}:
                await piece.locator("[data-answer]").fill(entry)
            case {"do": "deal", "n": n}:
                button = piece.locator(f'[data-deal="{n}"]')
            case {"do": "change"}:
                button = piece.locator("svg[data-chart]")
            case {"do": "lock"}:
                button = piece.locator("[data-do=lock]")
            case {"do": "move", "at": at}:
                await piece.locator("[type=range]").first.fill(str(at))
                return time.time()
        await page.evaluate(
            "addEventListener('click', () => { pressed = Date.now() }, {once: true})"
        )
        await button.click()
        await expect(piece.locator("[data-busy]")).to_have_count(0)
        return float(await page.evaluate("pressed / 1000"))

    async def finish(self) -> None:
        await expect(self._page.locator("[data-sent=true]")).to_have_count(1)
