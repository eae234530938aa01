"""What a learner gives the teacher after an experiment: a line for the pool, or a file."""

from __future__ import annotations

import re

from kit.tallies.tally import LONGEST_NAME, Result, Tally, Values
from kit.words import _
from widgets.core.blocks import buttons, copyable, fields, fold, form
from widgets.core.controls import act, button, field
from widgets.core.shapes import Block
from widgets.lesson.pieces.outcomes import Outcomes


def hand_in(name: str, outcomes: Outcomes) -> Block:
    from kit.tallies.writing import as_line  # It loads slowly, and only a press needs it.

    save = buttons(button(_("Save as a spreadsheet"), act("save"), "save"))
    who = fields(field("name", _("Your name"), name, redraws=True))
    line = copyable(_("Give this line to your teacher"), as_line(_result(name, outcomes)))
    return fold(_("Hand it in"), form("hand in", who, line, save))


def handed_file(name: str, outcomes: Outcomes, lang: str) -> tuple[str, bytes]:
    """The name and the contents of a file that a pool opens."""
    from kit.tallies.writing import as_workbook

    stem = "-".join(re.findall(r"\w+", name[:40])) or "experiment"
    return f"{stem}.xlsx", as_workbook([_result(name, outcomes)], lang)


def _result(name: str, outcomes: Outcomes) -> Result:
    if outcomes.is_share:
        return Tally(name[:LONGEST_NAME], outcomes.counts[1], outcomes.n)
    return Values(name[:LONGEST_NAME], tuple(outcomes.counts.items()))
