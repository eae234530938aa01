"""Where and how a browser keeps a pool."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import astuple

from kit.errors import BadTally
from kit.tallies.tally import Result, Tally, Values
from kit.words import Phrase, _, languages
from widgets.core.digests import fingerprint
from widgets.lesson.course import LESSONS

FORMATS = {1: ("tallies", Tally), 2: ("values", Values)}

# Browsers hold rows under these very words, so they stay when a lesson's pool is reworded.
_RELEASED_TITLES = {
    "04-am-i-due-a-15": ("Hands with a 15", "Ręce z piętnastką", "Руки с картой 15"),
    "08-is-it-fair": (
        "Last tricks taken by the first leader",
        "Ostatnie lewy wzięte przez gracza, który zaczynał",
        "Последние взятки у игрока, ходившего первым",
    ),
}


def title_of(label: str) -> Phrase | None:
    """The title of a lesson's pool, if this label is one in some language."""
    return next((title for title, wordings in _titles().items() if label in wordings), None)


class Slots:
    """Another label, or other starting rows, make it another pool. A translation does not."""

    def __init__(self, label: str, start: Sequence[Result]) -> None:
        self.start = tuple(start)
        title, rows = title_of(label), [*map(astuple, start)]
        labels = _titles()[title] if title else [label]
        self.labels = {f"pool:{fingerprint(each, rows)}": each for each in labels}
        """Each slot that the pool may be in. A new pool goes into the first."""
        self.current: str | None = f"pool:{fingerprint(label, rows)}"
        self.others: dict[str, int] = {}
        """The other slots that hold rows, and how many."""
        self.settled = False

    def opened(self, stored: Mapping[str | None, object]) -> tuple[Result, ...] | None:
        """The rows of the slot to use. One that cannot be read is refused, and given up."""
        sizes = {slot: n for slot in self.labels if (n := _size(stored.get(slot)))}
        if not self.settled and self.current not in sizes:
            self.current = next(iter(sizes or self.labels))
        self.settled = True
        self.others = {slot: n for slot, n in sizes.items() if slot != self.current and n > 0}
        try:
            return _read(stored.get(self.current))
        except BadTally:
            self.current = None  # It may be a newer release's, so it is not written over.
            raise


def _size(stored: object) -> int:
    """The number of rows in a stored pool, or −1 if it cannot be read."""
    with suppress(BadTally):
        return len(_read(stored) or ())
    return -1


def _titles() -> dict[Phrase, list[str]]:
    return {
        each.samples: [*_RELEASED_TITLES.get(name, ()), *map(each.samples.say, languages())]
        for name, each in LESSONS.items()
        if each.samples
    }


def written(rows: Sequence[Result]) -> str:
    version = 2 if any(isinstance(each, Values) for each in rows) else 1
    return json.dumps({"format": version, FORMATS[version][0]: [*map(astuple, rows)]})


def _read(text: object) -> tuple[Result, ...] | None:
    if text is None:
        return None
    try:
        stored = json.loads(str(text))
        key, kind = FORMATS[stored["format"]]
        return tuple(kind(*row) for row in stored[key])
    except (ValueError, LookupError, TypeError, RecursionError):
        unread = _("The pool in this browser cannot be read, and new rows will not be kept.")
        raise BadTally(unread) from None
