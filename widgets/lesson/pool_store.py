"""Where and how a browser keeps a pool."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import astuple

from kit.errors import BadTally
from kit.tallies.tally import Result, Tally, Values
from kit.words import Phrase, _, languages
from widgets.table.keeping import fingerprint

FORMATS = {1: ("tallies", Tally), 2: ("values", Values)}

# The lesson plans' pools. Browsers hold rows under these very words, so when a translation
# changes, its old wording stays here.
_TITLES = {
    _("Hands with a 15"): ("Hands with a 15", "Ręce z piętnastką", "Руки с картой 15"),
    _("Last tricks taken by the first leader"): (
        "Last tricks taken by the first leader",
        "Ostatnie lewy wzięte przez gracza, który zaczynał",
        "Последние взятки у игрока, ходившего первым",
    ),
}


def title_of(label: str) -> Phrase | None:
    """The plan's title that this label is, in some language."""
    return next((title for title in _TITLES if label in _wordings(title)), None)


def slots_for(label: str, rows: Sequence[Result]) -> dict[str, str]:
    """Each slot that the pool may be in, and its label. A new pool goes into the first.

    Another label, or other starting rows, make it another pool. A translation does not.
    """
    title = title_of(label)
    started = [*map(astuple, rows)]
    labels = _wordings(title) if title else [label]
    return {f"pool:{fingerprint(each, started)}": each for each in labels}


def _wordings(title: Phrase) -> list[str]:
    return [*_TITLES[title], *(title.say(lang) for lang in languages())]


def written(rows: Sequence[Result]) -> str:
    version = 2 if any(isinstance(each, Values) for each in rows) else 1
    return json.dumps({"format": version, FORMATS[version][0]: [*map(astuple, rows)]})


def read(text: object) -> tuple[Result, ...] | None:
    if text is None:
        return None
    try:
        stored = json.loads(str(text))
        key, kind = FORMATS[stored["format"]]
        return tuple(kind(*row) for row in stored[key])
    except (ValueError, LookupError, TypeError, RecursionError):
        unread = _("The pool in this browser cannot be read, and new rows will not be kept.")
        raise BadTally(unread) from None
