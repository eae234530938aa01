"""What a learner has done in one lesson, as a list of small events. All else comes from replay."""

from __future__ import annotations

import json
import secrets
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from kit.words import Text

FORMAT = 1
LONGEST_ID = 200
LATEST = 2**53
"""Beyond it, a browser cannot tell one time from the next."""

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
"""What reading stored data may raise, since it can be anything."""


@dataclass(frozen=True)
class Event:
    """`at` is in milliseconds since 1970. `data` is JSON, and holds no mark and no sentence."""

    id: str
    piece: str
    at: int
    kind: str
    data: Mapping[str, Any]

    @staticmethod
    def read(fields: Any) -> Event:
        match fields:
            case {"id": str(), "piece": str(), "at": int(), "kind": str(), "data": dict()}:
                event = Event(*(fields[name] for name in ("id", "piece", "at", "kind", "data")))
                names = (event.id, event.piece, event.kind)
                named = all(len(name) <= LONGEST_ID and name.isprintable() for name in names)
                if named and 0 <= event.at < LATEST:
                    return event
        raise ValueError("not an event")

    def written(self) -> str:
        return json.dumps(vars(self), separators=(",", ":"))


@dataclass(frozen=True)
class Summary:
    """A piece, summed up for a lesson's ending. `star` is `None` if there is none to win."""

    kind: str
    title: Text
    done: bool
    star: bool | None = None
    predicted: Text | None = None
    found: Text | None = None


Listener = Callable[[Sequence[Event], str], None]
"""Hears the new events of an act, and that act's id, if it has one."""


class Journal:
    """Of two events with one id, the later counts. So journals merge, in any order and twice."""

    def __init__(self, events: Iterable[Event] = (), listener: Listener | None = None) -> None:
        self._events: dict[str, Event] = {}
        self._listener = listener
        self._latest = 0
        self._act = ""
        self._untold: list[Event] | None = None
        self.merge(events)

    def __iter__(self) -> Iterator[Event]:
        return iter(_in_order(self._events.values()))

    def __contains__(self, event_id: str) -> bool:
        return event_id in self._events

    @property
    def latest(self) -> int:
        """The time of its last event."""
        return self._latest

    def get(self, event_id: str) -> Event | None:
        return self._events.get(event_id)

    def of(self, piece: str) -> list[Event]:
        return _in_order(event for event in self._events.values() if event.piece == piece)

    def merge(self, events: Iterable[Event]) -> list[Event]:
        """Gives those that were news."""
        news = []
        for event in events:
            old = self._events.get(event.id)
            if old == event:
                continue
            if old is None or (event.at, event.written()) > (old.at, old.written()):
                self._events[event.id] = event
                self._latest = max(self._latest, event.at)
                news.append(event)
        return news

    def write(self, piece: str, kind: str, data: Mapping[str, Any], slot: str = "") -> None:
        """An event with a `slot` takes the place of the piece's last in that slot."""
        # An act's first event has its id, so it counts once even if two kernels are given it.
        own = self._act if self._act and self._act not in self else secrets.token_urlsafe(9)
        at = max(time.time_ns() // 10**6, self._latest + 1)  # Another device's clock may be fast.
        event = Event(f"{piece}:{slot}" if slot else own, piece, at, kind, _as_stored(data))
        self.merge([event])
        if self._untold is not None:
            self._untold.append(event)
        elif self._listener:
            self._listener([event], "")

    @contextmanager
    def acting(self, act_id: str) -> Iterator[None]:
        """The listener hears of an act and its events at once, so both are stored or neither."""
        self._act, self._untold = act_id, []
        try:
            yield
        finally:
            events, self._act, self._untold = self._untold, "", None
            if self._listener and (events or act_id):
                self._listener(events, act_id)


def _in_order(events: Iterable[Event]) -> list[Event]:
    return sorted(events, key=lambda event: (event.at, event.id))


def _as_stored(data: Mapping[str, Any]) -> Any:
    """So that replay meets the same lists and keys before a reload as after it."""
    return json.loads(json.dumps(data))
