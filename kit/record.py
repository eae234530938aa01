"""Saved games: the rules, the start and the moves, as JSON."""

from __future__ import annotations

import inspect
import json
import re
from collections.abc import Collection, Sequence
from typing import Any

from kit.catalogue import BOT_NAMES, game_named
from kit.checks import as_whole
from kit.deck import Deck
from kit.errors import BadRecord, IllegalMove, KitError
from kit.game import Game, State
from kit.words import Phrase, _, all_of, quoted

FORMAT = 2
"""The latest. Format 2 adds who sat where, so a game without that is written in format 1."""
OWN_BOT = "own"
"""Stands for a bot that is somebody's function."""
MOST_BYTES = 4_000_000
MOST_MOVES = 100_000
DEEPEST = 10

_TEXT_OR_BRACKET = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[][{}]', re.DOTALL)
_FENCE = re.compile(r"(\s*+)```+(?:json)?", re.IGNORECASE)
_OPENING = re.compile(r'\{\s*+"format"\s*+:\s*+[0-9]++\s*+,\s*+"game"')
_MOST_BRACKETS = 1000
_UNREADABLE = "\N{REPLACEMENT CHARACTER}"

Seats = Sequence[dict[str, str]]
"""For each seat, a person's `name` or a `bot`."""


def dumps(state: State) -> str:
    """The record of a game. It is plain ASCII, so no editor's encoding can harm it."""
    return written(state)


def written(state: State, seats: Seats = ()) -> str:
    if not isinstance(state, State):
        raise BadRecord(
            _("Only a state can be saved, such as game.start(), not {value}.", value=quoted(state))
        )
    start = dict(state.opening.arguments)
    moves = [str(move) for move in state.moves]
    _check_length(moves)
    record = {
        "format": 2 if seats else 1,
        "game": state.game.name,
        **({"seats": seats} if seats else {}),
        "rules": {
            name: value.counts if isinstance(value, Deck) else value
            for name, value in state.game.rules.items()
        },
        "start": {"position": start} if state.opening.prepared else start,
        "moves": moves,
        **({"time_up": True} if state.timed_out else {}),
    }
    fields = (f'  "{name}": {json.dumps(value)}' for name, value in record.items())
    return "{\n" + ",\n".join(fields) + "\n}\n"


def loads(record: str | bytes) -> State:
    """Open a record by playing its moves again, so that it cannot hold an illegal game."""
    return read(record)[0]


def read(record: str | bytes) -> tuple[State, Seats]:
    """The game, and its seats if the record has them."""
    fields = _parsed(_text(record))
    if not isinstance(fields, dict) or not {"format", "game"} & set(fields):
        raise BadRecord(_foreign())
    seated = ("seats",) if _format(fields.get("format")) > 1 else ()
    _check_fields("", fields, ("format", "game", *seated, "rules", "start", "moves"), ("time_up",))
    try:
        state = _begun(_game(fields["game"], fields["rules"]), fields["start"])
        state = _replayed(state, fields["moves"])
        time_up = fields.get("time_up", False)
        if not isinstance(time_up, bool):
            raise BadRecord(_damaged("time_up", time_up))
        seats = _seats(fields["seats"], state.game) if seated else ()
        return state.time_up() if time_up else state, seats
    except BadRecord:
        raise
    except KitError as error:
        raise BadRecord(_("This saved game cannot be right. {why}", why=error.phrase)) from error


def _text(record: object) -> str:
    if not isinstance(record, str | bytes | bytearray | memoryview):
        raise BadRecord(
            _("Give the text or the bytes of a saved game, not {value}.", value=quoted(record))
        )
    if len(record) > MOST_BYTES:
        raise BadRecord(too_big())
    if not isinstance(record, str):
        data = bytes(record)
        # As `json.loads` would, but a code fence and the limits need the text first.
        record = data.decode(json.detect_encoding(data), "replace")
        # A lost letter in a deal code would deal other cards. A last one means a cut-off file.
        if _unfenced(record).lstrip().startswith("{") and _UNREADABLE in record[:-1]:
            raise BadRecord(
                _("This file's letters cannot be read. Save it again with the encoding UTF-8.")
            )
    # DOS tools end a file with Ctrl-Z; mail and chat programs indent with no-break spaces.
    text = re.sub(r"(?m)^[ \t\xa0]+", "", record.lstrip("\ufeff")).rstrip("\x1a\0").rstrip()
    if not text:
        raise BadRecord(_("This file is empty, so it holds no saved game."))
    return text


def _parsed(text: str) -> Any:
    text = _unfenced(text)
    if not text.lstrip().startswith(("{", "[")):
        raise BadRecord(_surrounded() if _OPENING.search(text) else _foreign())
    unclosed = _check_nesting(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except BadRecord:
        raise
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and text[error.pos] not in ",]}":
            raise BadRecord(_surrounded() if _OPENING.search(text) else _foreign()) from None
        at_the_end = error.msg.startswith("Unterminated") or len(text) - error.pos < len("\\u0000")
        if unclosed and at_the_end:
            raise BadRecord(
                _("This saved game is cut off: its end is missing. Save or copy it again.")
            ) from None
        raise BadRecord(
            _("This file is damaged: it is not valid JSON at line {line}.", line=error.lineno)
        ) from None
    except ValueError:
        raise BadRecord(_("This file is damaged: it holds a number that is too long.")) from None


def _unfenced(text: str) -> str:
    """A record pasted from a chat, less its code fence. Its lines keep their numbers."""
    if fence := _FENCE.match(text):
        return (fence[1] + text[fence.end() :]).rstrip("`").rstrip()
    return text


def _check_nesting(text: str) -> int:
    """Refuse what would strain the parser. Gives the number of brackets left open."""
    depth = brackets = 0
    for count, token in enumerate(_TEXT_OR_BRACKET.finditer(text)):
        if token[0][0] != '"':
            depth += 1 if token[0] in "[{" else -1
            brackets += 1
        if depth > DEEPEST:
            raise BadRecord(
                _("This file is nested too deeply: the limit is {most} levels.", most=DEEPEST)
            )
        if brackets > _MOST_BRACKETS:
            raise BadRecord(_foreign())
        if count > 2 * MOST_MOVES:
            raise BadRecord(_too_long())
    return depth


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise BadRecord(_("This file gives {name} twice. Keep one.", name=quoted(name)))
        fields[name] = value
    return fields


def _format(version: object) -> int:
    if version is None:
        raise BadRecord(_("This saved game has no {name}.", name=quoted("format")))
    number = as_whole(version)
    if number is None or number < 1:
        raise BadRecord(_damaged("format", version))
    if number > FORMAT:
        raise BadRecord(
            _(
                "This game was saved by a newer Pickle Pond, in format {theirs}; "
                "this one reads format {ours}. Update Pickle Pond to open it.",
                theirs=quoted(number),
                ours=FORMAT,
            )
        )
    return number


def _check_fields(
    part: str, fields: object, needed: Collection[str], optional: Collection[str] = ()
) -> None:
    if not isinstance(fields, dict):
        raise BadRecord(_damaged(part, fields))
    for name in fields:
        if name not in needed and name not in optional:
            raise BadRecord(
                _(
                    "This saved game has an unknown entry, {name}. The entries there are {known}.",
                    name=quoted(name),
                    known=all_of(dict.fromkeys([*needed, *optional])),
                )
            )
    for name in needed:
        if fields.get(name) is None:
            raise BadRecord(_("This saved game has no {name}.", name=quoted(name)))


def _game(name: object, rules: Any) -> Game:
    kind = game_named(name)
    _check_fields("rules", rules, (), kind().rules)
    return kind(**rules)


def _begun(game: Game, start: Any) -> State:
    if isinstance(start, dict) and "position" in start:
        _check_fields("start", start, ("position",))
        known = inspect.signature(game.position).parameters
        _check_fields("position", start["position"], ("hands",), known)
        for name, value in start["position"].items():
            if value is None:
                raise BadRecord(_damaged(name, value))
        return game.position(**start["position"])
    _check_fields("start", start, ("seed", "first"))
    return game.start(**start)


def _seats(seats: object, game: Game) -> Seats:
    if not isinstance(seats, list) or len(seats) != game.players:
        raise BadRecord(_damaged("seats", seats))
    for seat in seats:
        match seat:
            case {"name": str(), **rest} if not rest:
                continue
            case {"bot": bot, **rest} if bot in (*BOT_NAMES, OWN_BOT) and not rest:
                continue
        raise BadRecord(_damaged("seats", seat))
    return seats


def _replayed(state: State, moves: object) -> State:
    if not isinstance(moves, list):
        raise BadRecord(_damaged("moves", moves))
    _check_length(moves)
    for number, move in enumerate(moves, start=1):
        try:
            state = state.play(move)
        except IllegalMove as error:
            raise BadRecord(
                _(
                    "Move {number} of this saved game, {move}, is not allowed. {why}",
                    number=number,
                    move=quoted(move),
                    why=error.phrase,
                )
            ) from error
    return state


def _check_length(moves: Collection[object]) -> None:
    if len(moves) > MOST_MOVES:
        raise BadRecord(_too_long())


def too_big() -> Phrase:
    return _(
        "This file is too large for a saved game: the limit is {most} MB.", most=MOST_BYTES // 10**6
    )


def _too_long() -> Phrase:
    return _("This game is too long for a record: the limit is {most} moves.", most=MOST_MOVES)


def _foreign() -> Phrase:
    return _("This is not a saved Pickle Pond game. Choose a JSON file that Pickle Pond saved.")


def _surrounded() -> Phrase:
    return _("There is other text around this saved game. Keep only the game, with its brackets.")


def _damaged(part: str, value: object) -> Phrase:
    return _(
        "This saved game is damaged: {name} cannot be {value}.",
        name=quoted(part),
        value=quoted(value),
    )
