"""A game as the browser keeps it, so that a reload or a dead kernel cannot lose it."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

import kit
from kit.catalogue import BOT_NAMES, USUAL_BOT
from kit.game import State
from kit.record import OWN_BOT, Seats
from widgets.core.digests import fingerprint
from widgets.core.settings import Settings
from widgets.core.votes import MOST_HANDS, Vote
from widgets.games.seats import Seat, person
from widgets.table.session import Session

FORMAT = 2
MOST_KEPT = 8
MOST_FINISHED = 3


@dataclass(frozen=True)
class Kept:
    session: Session
    settings: Settings
    unread: int | None = None
    """The place in the session's states of a round's end that the screen has not left yet."""

    def with_settings(self, **changes: Any) -> Kept:
        return replace(self, settings=replace(self.settings, **changes))


def written(kept: Kept) -> str:
    session, state = kept.session, kept.session.state
    game: dict[str, object]
    if state.opening.prepared and not session.from_file:
        # The record would spell out the hidden hands, and the notebook will give them again.
        game = {"position": _position(state), "moves": state.moves, "time_up": state.timed_out}
    else:
        game = {"record": kit.dumps(state)}
    about = {
        "name": session.name,
        "seats": seats_written(session),
        "settings": asdict(kept.settings),
    }
    waiting = {"guessed": session.guessed, "unread": kept.unread, "vote": asdict(session.vote)}
    return json.dumps({"format": FORMAT, **about, **game, **waiting})


def seats_written(session: Session) -> Seats:
    return [
        {"name": seat.name} if seat.bot is None else {"bot": _bot_name(seat.bot)}
        for seat in session.seats
    ]


def seats_read(seats: Sequence[Mapping[str, str]], original: Session) -> list[Seat]:
    return [_seat(seat, original, place) for place, seat in enumerate(seats)]


def latest(games: Iterable[Kept]) -> tuple[list[Kept], list[Kept]]:
    """The first few that are unfinished, and the first few that are finished."""
    listed = list(games)
    unfinished = [kept for kept in listed if kept.session.unfinished]
    finished = [kept for kept in listed if kept.session.finished]
    return unfinished[:MOST_KEPT], finished[:MOST_FINISHED]


def read_all(texts: object, original: Session) -> Iterator[Kept]:
    """The games that can be resumed at a table that began as `original`."""
    for text in texts[:MOST_KEPT] if isinstance(texts, list) else ():
        try:
            yield _read(json.loads(text), original)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            continue  # Another table's position, or a newer release's game: it stays in storage.


def _read(fields: dict[str, Any], original: Session) -> Kept:
    match fields:
        case {"format": 1 | 2, "name": str(name), "seats": list(seats), "settings": dict(chosen)}:
            state = _state(fields, original.states[0])
            if len(seats) == state.game.players:
                read = seats_read(seats, original)
                session = Session(state, read, name[:32], from_file="record" in fields)
                _read_waiting(fields, session)
                unread = fields.get("unread")
                is_place = isinstance(unread, int) and 0 < unread < len(session.states)
                return Kept(session, Settings(**chosen), unread if is_place else None)
    raise ValueError("not a kept game")


def _read_waiting(fields: dict[str, object], session: Session) -> None:
    """What the table was waiting for. Format 1 has none of it, and no game is lost over it."""
    session.guessed = fields.get("guessed") is True
    match fields.get("vote"):
        case {"open": bool(is_open), "typed": list(typed), "counted": list(counted)}:
            whole = all(hands in range(MOST_HANDS + 1) for hands in counted)
            fits = whole and len(counted) == len(session.state.legal_moves)
            session.vote = Vote(is_open, typed, counted if fits else ())


def _state(fields: dict[str, object], state: State) -> State:
    match fields:
        case {"record": str(record)}:
            return kit.loads(record)
        case {"position": position, "moves": list(moves)} if position == _position(state):
            for move in moves:
                state = state.play(move)
            return state.time_up() if fields.get("time_up") else state
    raise ValueError("another position")


def _bot_name(bot: object) -> str:
    return bot if isinstance(bot, str) else OWN_BOT


def _seat(fields: Mapping[str, str], original: Session, place: int) -> Seat:
    bot = fields.get("bot")
    if bot is None:
        return person(fields["name"] or "")
    own = original.seats[place].bot if place < len(original.seats) else None
    if bot == OWN_BOT and callable(own):
        return Seat(bot=own)
    return Seat(bot=bot if bot in BOT_NAMES else USUAL_BOT)


def _position(state: State) -> str:
    return fingerprint(state.game, state.opening.arguments)
