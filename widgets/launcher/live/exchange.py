"""All of a class's lines. One thread does their work in the store, so no disk holds up a page."""

import asyncio
import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from kit.words import Phrase, languages
from widgets.launcher.live.visitor import Message, Visitor
from widgets.launcher.room import Room
from widgets.room.errors import NotStored, RoomError

LOOK_SECONDS = 0.1
USE_SECONDS = 60
"""How often the class is noted as being in use."""
MOST_LINES = 16
"""From one browser."""
A_SECOND, AT_ONCE, BYTES_A_TURN = 20, 100, 10_000
"""A browser's turns. A message takes one, and one more for each so many bytes."""

_T = TypeVar("_T")
Teller = Callable[[Message], None]


class Exchange:
    def __init__(self, room: Room) -> None:
        self.store, self._room = room.store, room
        self._thread = ThreadPoolExecutor(1, "class")
        self._lines: dict[Visitor, Teller] = {}
        self._told: dict[Visitor, Message] = {}
        self._busy_until: dict[str, float] = {}
        self._places: dict[int, tuple[str, int]] = {}
        self._version: object = None
        self._noted = -float(USE_SECONDS)
        self._trouble: Phrase | None = None

    def connect(self, visitor: Visitor, tell: Teller) -> bool:
        if Counter(each.id for each in self._lines)[visitor.id] >= MOST_LINES:
            return False
        self._lines[visitor] = tell
        return True

    def disconnect(self, visitor: Visitor) -> None:
        self._lines.pop(visitor, None)
        self._told.pop(visitor, None)

    async def wait_for_turn(self, visitor: Visitor, size: int) -> None:
        """A flood is not refused but slowed, and its line is not read meanwhile."""
        now = time.monotonic()
        start = max(self._busy_until.get(visitor.id, 0), now - AT_ONCE / A_SECOND)
        self._busy_until[visitor.id] = until = start + (1 + size // BYTES_A_TURN) / A_SECOND
        await asyncio.sleep(until - now)

    async def answer(self, visitor: Visitor, message: object) -> Message:
        """The reply leaves only after what the message brought is on the disk."""
        reply, state = await self._run(lambda: self._answer(visitor, message))
        if visitor in self._lines:
            self._told[visitor] = state
        return {"reply": reply, "state": state}

    async def watch(self) -> None:
        """Store where the pupils are, and tell their pages what the teacher's page has written."""
        while True:
            for visitor, state in (await self._run(self._looker([*self._told]))).items():
                if self._told.get(visitor, state) != state:
                    self._told[visitor] = state
                    self._lines[visitor]({"state": state})
            await asyncio.sleep(LOOK_SECONDS)

    def stop(self) -> None:
        self._thread.shutdown()
        self._noted = -float(USE_SECONDS)
        self._looker([])()

    async def _run(self, job: Callable[[], _T]) -> _T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)

    # In the thread.

    def _answer(self, visitor: Visitor, message: object) -> tuple[Message, Message]:
        try:
            reply = visitor.answer(message)
            if reply.get("news") or reply.get("ticket"):  # Other pages must hear of it.
                self._version = None
            if reply.get("stored"):
                self._note_trouble(None)
        except NotStored as error:
            self._note_trouble(error.phrase)
            reply = {"unstored": True}
        except RoomError as error:
            reply = {"refused": said(error.phrase)}
        return reply, self._state(visitor)

    def _looker(self, visitors: list[Visitor]) -> Callable[[], dict[Visitor, Message]]:
        def look() -> dict[Visitor, Message]:
            try:
                self._keep_up(visitors)
                self._end_poll(visitors)
            except RoomError as error:
                self._note_trouble(error.phrase)
            with suppress(RoomError):  # The teacher has just been told.
                version = self.store.database.others_version(), self._trouble
                if version != self._version:
                    self._version = version
                    return {visitor: self._state(visitor) for visitor in visitors}
            return {}

        return look

    def _keep_up(self, visitors: list[Visitor]) -> None:
        """Of a pupil's pages in sight, the one that moved last says where they are."""
        in_order = sorted(visitors, key=lambda each: each.looked)
        places = {each.pupil: each.place for each in in_order if each.pupil and each.place}
        is_due = time.monotonic() - self._noted >= USE_SECONDS
        if places == self._places and not is_due:
            return
        with self.store.database.writing():
            self.store.pupils.leave(self._places.keys() - places.keys())
            for pupil, place in places.items():
                if is_due or self._places.get(pupil) != place:
                    self.store.pupils.place(pupil, *place)
            self._room.note_use()
        if places.keys() != self._places.keys():  # A table hears who has come or gone.
            self._version = None
        self._places, self._noted = places, time.monotonic()
        self._note_trouble(None)

    def _end_poll(self, visitors: list[Visitor]) -> None:
        """No pupil is left with a ballot that the teacher's page no longer shows."""
        poll = self.store.polls.open
        if poll and all(each.poll != poll.key for each in visitors):
            self.store.polls.close()
            self._version = None

    def _state(self, visitor: Visitor) -> Message:
        trouble = self._trouble if visitor.is_teacher else None
        return visitor.state() | {"trouble": trouble and said(trouble)}

    def _note_trouble(self, trouble: Phrase | None) -> None:
        if trouble and not self._trouble:
            with suppress(OSError):  # A log may be on that very disk.
                print(trouble, file=sys.stderr, flush=True)
        self._trouble = trouble


def said(phrase: Phrase) -> dict[str, str]:
    """In every language, since only the browser knows the reader's."""
    return {lang: phrase.say(lang) for lang in languages()}
