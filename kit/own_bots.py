"""When a learner's own bot slips: what to tell them, and how their mended one takes its place."""

from __future__ import annotations

from inspect import isfunction
from typing import Any
from weakref import WeakSet

from kit.errors import cause, own_frames
from kit.game import Bot
from kit.words import Text, _, quoted, sentences

NO_MOVE = object()
"""What a bot has given back while it is still thinking."""

_slipped: WeakSet[Bot] = WeakSet()


def slip(bot: object, move: object, error: Exception) -> Text:
    """Why the bot could not move: it raised `error`, or else its `move` was refused with it."""
    if isfunction(bot):
        _slipped.add(bot)
    if move is NO_MOVE:
        for frame in own_frames(error)[-1:]:
            return _(
                "{why} (line {n}, in {name})", why=cause(error), n=frame.lineno, name=frame.name
            )
        return cause(error)
    if move is None:
        return _("It gave back None. Does every way through it end with “return”?")
    return sentences(_("It gave back {value}.", value=quoted(move)), cause(error))


def mended(bot: Any) -> Any:
    """The function that has taken the name of one that slipped, since its cell was run again.

    A sound bot stays as it is: a notebook may well define two versions, for two tables.
    """
    if not (isfunction(bot) and bot in _slipped):
        return bot
    latest = bot.__globals__.get(bot.__qualname__)
    return latest if callable(latest) else bot
