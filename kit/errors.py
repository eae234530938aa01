"""Refusals. Each says what is wrong and what would be right."""

from __future__ import annotations

from kit.words import Phrase, Text


class KitError(ValueError):
    """Anything that the kit refuses. `phrase` is the message, ready for any language."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase


class IllegalMove(KitError):
    """A move that the rules forbid, or that is no move at all."""


class BadSetup(KitError):
    """House rules, a deck, a deal or a position that cannot be."""


class BadRecord(KitError):
    """A saved game that cannot be opened."""


class BadQuestion(KitError):
    """A question about chance that cannot be answered."""


class BadTally(KitError):
    """A count, or a file of counts, that is wrong or can be read in two ways."""


class BadBot(KitError):
    """A bot that raised, or chose an illegal move. `state` is the position that it failed in."""

    state: object = None


def cause(error: Exception) -> Text:
    """What went wrong in somebody's own code, for a message of ours."""
    if isinstance(error, KitError):
        return error.phrase
    return f"{type(error).__name__}: {error}"[:300].encode(errors="replace").decode()
