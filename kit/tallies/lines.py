"""What became of each row of a table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kit.tallies.tally import Result
from kit.words import Phrase, _, quoted, sentences

MOST_SHOWN = 8


@dataclass(frozen=True)
class Line:
    """A row is counted unless there is a reason `why` not."""

    number: int
    cells: Sequence[str]
    entries: tuple[str, ...]
    """Its name, hits and trials as they are written, or its name and values."""
    result: Result | None = None
    why: Phrase | None = None
    faulty: bool = False
    """Whether it may be a pupil's, so that the table is not whole without it."""
    hidden: bool = False

    def passed(self, why: Phrase) -> Line:
        return replace(self, why=why, faulty=False)

    def refused(self, why: Phrase) -> Line:
        return replace(self, why=why, faulty=True)

    @property
    def told(self) -> Phrase:
        why = sentences(None if self.faulty else _("Passed over."), self.why)
        return _("Row {n}, {cells}. {why}", n=self.number, cells=shown(self.cells), why=why)


def shown(cells: Sequence[str]) -> str:
    """A row in quotation marks. Each cell is cut short alone, so a long name hides no count."""
    places = [place for place, each in enumerate(cells) if each] or [0]
    filled = [quoted(each)[1:-1] or "–" for each in cells[places[0] : places[-1] + 1]]
    return f"“{' · '.join(filled[:MOST_SHOWN])}{'…' if filled[MOST_SHOWN:] else ''}”"
