"""Tallies on their way out, in forms that `read_tallies` gives back unchanged."""

from __future__ import annotations

import csv
from collections.abc import Sequence
from io import StringIO

from kit.tallies.cells import guarded, signature
from kit.tallies.counts import is_number
from kit.tallies.tally import Tally
from kit.words import _
from kit.workbook import workbook

# Translators: column headings. Your words must also be listed in kit/tallies/headings.py.
HEADINGS = (_("name"), _("hits"), _("trials"))


def as_workbook(tallies: Sequence[Tally], lang: str = "en") -> bytes:
    headings = [each.say(lang) for each in HEADINGS]
    rows = [(each.name, each.hits, each.trials) for each in tallies]
    return workbook(headings, rows, signature([headings, *rows]))


def as_line(tally: Tally) -> str:
    """With no headings, a pupil's number would look like one more count. So it gets a `#`."""
    name = f"#{tally.name}" if is_number(tally.name) else guarded(tally.name)
    line = StringIO()
    csv.writer(line, delimiter=";").writerow([name, tally.hits, tally.trials])
    return line.getvalue().rstrip()
