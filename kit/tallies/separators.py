"""The one separator of a text, settled by its looks before any count is read."""

from __future__ import annotations

import re
from collections import Counter

from kit.tallies import headings
from kit.tallies.counts import RATIO, SEEN, is_counted, is_number, is_values
from kit.tallies.tally import tidy

SPACE = " "
MARKS = "\t;|,"
"""The rarer in names and numbers, the earlier."""
LINES_TO_JUDGE = 60

_REMARK = re.compile(r"^# |\b20[1-9]\d/20[1-9]\d\b")  # a comment, or a school year
_TYPED = re.compile(rf"(?:(.*?)[ :]+)?(\S*\d)(?:{RATIO}| )(\S*\d)")
_TYPED_VALUES = re.compile(rf"(?:([^×]*?)[ :]+)??({SEEN})")


def separator_of(text: str) -> str:
    """That of the headings, or else that of the most lines."""
    lines = [line for line in text.splitlines() if re.search(r"\w", line)][:LINES_TO_JUDGE]
    votes = Counter(map(mark_in, lines))
    headed = {
        mark
        for line in lines
        for mark in MARKS
        if headings.is_header(_roughly(line, mark)) and mark_in(line) in (None, mark)
    }
    usable = [m for m in MARKS if m in headed] or [m for m in (*MARKS, SPACE) if votes[m]]
    return max(usable or [m for m in MARKS if m in text] or [SPACE], key=votes.__getitem__)


def mark_in(line: str) -> str | None:
    """What sets a count apart in this line, if anything does."""
    line = re.sub(r"(×\d+) .*", r"\1", line)  # One value shows as much as a thousand.
    for mark in MARKS:
        cells = _roughly(line, mark)
        if len(cells) > 1 and any(map(is_counted, cells)):
            return mark
    cells = spaced(line)
    return SPACE if sum(map(is_number, cells[-2:])) > 1 or any(map(is_values, cells)) else None


def spaced(line: str) -> list[str]:
    """The cells of a line such as `Ola 4 10` or `Ola: 4/10`."""
    line = tidy(line)
    if _REMARK.search(line):
        return [line]
    # In `Ola 4 1 200`, the name may be `Ola 4` or the trials 1,200.
    if len(line) > 1000 or re.search(r"\d \d+ \d{3}$", line):
        return line.split()
    match = (_TYPED_VALUES if "×" in line else _TYPED).fullmatch(line)
    return list(match.groups("")) if match else line.split()


def _roughly(line: str, mark: str) -> list[str]:
    unquoted = re.sub(r'"[^"]*"', lambda quote: quote[0].replace(mark, ""), line[:2000])
    return [cell.strip().strip('"') for cell in unquoted.split(mark)]
