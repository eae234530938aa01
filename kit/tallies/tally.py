"""One pupil's count."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass

from kit import checks
from kit.errors import BadTally
from kit.words import _

LONGEST_NAME = 200
MOST_TRIALS = 10**12


@dataclass(frozen=True)
class Tally:
    """`hits` out of `trials`. The `name` may be empty."""

    name: str
    hits: int
    trials: int

    def __post_init__(self) -> None:
        name = tidy(str(self.name))
        if len(name) > LONGEST_NAME:
            raise BadTally(
                _("{what} is too long: the limit is {most}.", what=_("The name"), most=LONGEST_NAME)
            )
        hits = checks.whole(_("The number of hits"), self.hits, 0, MOST_TRIALS)
        trials = checks.whole(_("The number of trials"), self.trials, 0, MOST_TRIALS)
        if hits > trials:
            raise BadTally(
                _("There are more hits ({hits}) than trials ({trials}).", hits=hits, trials=trials)
            )
        if not trials:
            raise BadTally(_("There are no trials. Leave out a pupil who made none."))
        vars(self).update(name=name, hits=hits, trials=trials)


def tidy(text: str) -> str:
    """On one line, without the characters that cannot be seen or that no workbook can hold."""
    kept = (
        char
        for char in " ".join(text.split())
        if unicodedata.category(char) not in ("Cc", "Cs") and char not in "\ufeff\u200b\ufffe\uffff"
    )
    return unicodedata.normalize("NFC", "".join(kept)).strip()
