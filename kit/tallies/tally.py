"""One pupil's result: a count of hits, or the values for a mean."""

from __future__ import annotations

import unicodedata
from collections import Counter
from dataclasses import dataclass

from kit import checks
from kit.errors import BadTally
from kit.words import _, quoted

LONGEST_NAME = 200
MOST_TRIALS = 10**12
LARGEST_VALUE = 1e100


@dataclass(frozen=True)
class Tally:
    """`hits` out of `trials`. The `name` may be empty."""

    name: str
    hits: int
    trials: int

    def __post_init__(self) -> None:
        name = _checked_name(self.name)
        hits = checks.whole(_("The number of hits"), self.hits, 0, MOST_TRIALS)
        trials = checks.whole(_("The number of trials"), self.trials, 0, MOST_TRIALS)
        if hits > trials:
            raise BadTally(
                _("There are more hits ({hits}) than trials ({trials}).", hits=hits, trials=trials)
            )
        if not trials:
            raise BadTally(_("There are no trials. Leave out a pupil who made none."))
        vars(self).update(name=name, hits=hits, trials=trials)


@dataclass(frozen=True)
class Values:
    """Each value that came up, with the times that it was seen. The `name` may be empty."""

    name: str
    counts: tuple[tuple[float, int], ...]

    def __post_init__(self) -> None:
        seen = Counter[float]()
        for value, times in self.counts:
            if not abs(value) < LARGEST_VALUE:
                raise BadTally(_("A value must be a number, not {value}.", value=quoted(value)))
            seen[float(value)] += checks.whole(_("The number of trials"), times, 0, MOST_TRIALS)
        if not seen.total():
            raise BadTally(_("There are no trials. Leave out a pupil who made none."))
        vars(self).update(name=_checked_name(self.name), counts=tuple(sorted((+seen).items())))

    @property
    def trials(self) -> int:
        return sum(times for _value, times in self.counts)

    @property
    def mean(self) -> float:
        return sum(value * times for value, times in self.counts) / self.trials


Result = Tally | Values


def _checked_name(given: object) -> str:
    name = tidy(str(given))
    if len(name) > LONGEST_NAME:
        raise BadTally(checks.too_long(_("The name"), LONGEST_NAME))
    return name


def tidy(text: str) -> str:
    """On one line, without the characters that cannot be seen or that no workbook can hold."""
    kept = (
        char
        for char in " ".join(text.split())
        if unicodedata.category(char) not in ("Cc", "Cs") and char not in "\ufeff\u200b\ufffe\uffff"
    )
    return unicodedata.normalize("NFC", "".join(kept)).strip()
