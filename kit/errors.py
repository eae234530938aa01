"""Refusals. Each says what is wrong and what would be right."""

from __future__ import annotations

import traceback
from pathlib import Path

from kit.words import Phrase, Text

MOST_LINES = 4


class KitError(ValueError):
    """Anything that the kit refuses. `phrase` is the message, ready for any language."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase

    def _render_traceback_(self) -> list[str]:
        """For a notebook, where pages of the kit's own code would bury the sentence."""
        return [*own_lines(self), f"{type(self).__name__}: {self}"]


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


def own_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """The user's own code on the way to an error, and to its cause."""
    frames: list[traceback.FrameSummary] = []
    for each in filter(None, (error, error.__cause__)):
        frames += traceback.extract_tb(each.__traceback__)
    return [frame for frame in frames if frame.line and not _is_library(Path(frame.filename))]


def own_lines(error: BaseException) -> list[str]:
    return [
        f"Line {frame.lineno} of {frame.name.replace('<module>', 'the cell')}:  {frame.line}"
        for frame in own_frames(error)[-MOST_LINES:]
    ]


def _is_library(file: Path) -> bool:
    ours = Path(__file__).parents[1]
    folders = (ours / "kit", ours / "widgets", Path(traceback.__file__).parent)
    return "site-packages" in file.parts or any(map(file.is_relative_to, folders))


def cause(error: Exception) -> Text:
    """What went wrong in somebody's own code, for a message of ours."""
    if isinstance(error, KitError):
        return error.phrase
    return f"{type(error).__name__}: {error}"[:300].encode(errors="replace").decode()
