"""A game as the browser keeps it, so that a reload or a dead kernel cannot lose it."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass

import kit
from kit.catalogue import BOT_NAMES
from kit.game import State
from widgets.table.seats import USUAL_BOT, Seat, person
from widgets.table.settings import Settings
from widgets.table.sitting import Sitting

FORMAT = 1
MOST_KEPT = 8
OWN_BOT = "own"


@dataclass(frozen=True)
class Kept:
    sitting: Sitting
    settings: Settings


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def written(kept: Kept) -> str:
    sitting, state = kept.sitting, kept.sitting.state
    game: dict[str, object]
    if state.opening.prepared and not sitting.from_file:
        # The record would spell out the hidden hands, and the notebook will give them again.
        game = {"position": _position(state), "moves": state.moves, "time_up": state.timed_out}
    else:
        game = {"record": kit.dumps(state)}
    seats = [
        {"name": seat.name, "bot": OWN_BOT if callable(seat.bot) else seat.bot}
        for seat in sitting.seats
    ]
    about = {"name": sitting.name, "seats": seats, "settings": asdict(kept.settings)}
    return json.dumps({"format": FORMAT, **about, **game})


def read_all(texts: object, original: Sitting) -> Iterator[Kept]:
    """The games that can be resumed at a table that began as `original`."""
    for text in texts[:MOST_KEPT] if isinstance(texts, list) else ():
        try:
            yield _read(json.loads(text), original)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            continue  # Another table's position, or a newer release's game: it stays in storage.


def _read(fields: dict[str, object], original: Sitting) -> Kept:
    match fields:
        case {"format": 1, "name": str(name), "seats": list(seats), "settings": dict(settings)}:
            state = _state(fields, original.states[0])
            if len(seats) == state.game.players:
                read = [_seat(seat, original, place) for place, seat in enumerate(seats)]
                sitting = Sitting(state, read, name[:32], from_file="record" in fields)
                return Kept(sitting, Settings(**settings))
    raise ValueError("not a kept game")


def _state(fields: dict[str, object], state: State) -> State:
    match fields:
        case {"record": str(record)}:
            return kit.loads(record)
        case {"position": position, "moves": list(moves)} if position == _position(state):
            for move in moves:
                state = state.play(move)
            return state.time_up() if fields.get("time_up") else state
    raise ValueError("another position")


def _seat(fields: dict[str, str | None], original: Sitting, place: int) -> Seat:
    bot = fields["bot"]
    if bot is None:
        return person(fields["name"] or "")
    own = original.seats[place].bot if place < len(original.seats) else None
    if bot == OWN_BOT and callable(own):
        return Seat(bot=own)
    return Seat(bot=bot if bot in BOT_NAMES else USUAL_BOT)


def _position(state: State) -> str:
    return fingerprint(state.game, state.opening.arguments)
