"""Tallies on their way out, in forms that are read back unchanged."""

from __future__ import annotations

import csv
from collections.abc import Sequence
from io import StringIO

from kit.tallies.cells import guarded, signature
from kit.tallies.counts import is_counted
from kit.tallies.tally import Result, Tally, Values
from kit.words import _
from kit.workbook import workbook

# Translators: column headings. Your words must also be listed in kit/tallies/headings.py.
HEADINGS = (_("name"), _("hits"), _("trials"))
# Translators: column headings. The first two must also be listed in kit/tallies/headings.py.
VALUE_HEADINGS = (_("value"), _("times seen"), _("name"), _("row of the pool"))


def as_workbook(results: Sequence[Result], lang: str = "en") -> bytes:
    rows: list[tuple[object, ...]] = []
    for number, each in enumerate(results, start=1):
        if isinstance(each, Tally):
            rows.append((each.name, each.hits, each.trials))
        else:
            rows += [(value, times, each.name, number) for value, times in each.counts]
    of_values = any(isinstance(each, Values) for each in results)
    headings = [each.say(lang) for each in (VALUE_HEADINGS if of_values else HEADINGS)]
    return workbook(headings, rows, signature([headings, *rows]))


def as_cells(result: Result) -> tuple[str, ...]:
    """As somebody would type it: the name, then the hits and the trials, or the values."""
    if isinstance(result, Tally):
        return result.name, str(result.hits), str(result.trials)
    seen = (f"{str(value).removesuffix('.0')}×{times}" for value, times in result.counts)
    return result.name, " ".join(seen)


def as_line(result: Result) -> str:
    """With no headings, a pupil's number would look like one more count. So it gets a `#`."""
    name, *counts = as_cells(result)
    line = StringIO()
    name = f"#{name}" if is_counted(name) else guarded(name)
    csv.writer(line, delimiter=";").writerow([name, *counts])
    return line.getvalue().rstrip()
