"""What a learner gives the teacher after an experiment: a line for the pool, or a file."""

from __future__ import annotations

import re

from kit.tallies.tally import LONGEST_NAME, Tally
from kit.tallies.writing import as_line, as_workbook
from kit.words import _
from kit.workbook import workbook
from widgets.lesson.sheet import buttons, fold, form
from widgets.lesson.trials import Outcomes
from widgets.table.forms import field, fields
from widgets.table.panels import copyable
from widgets.table.screen import Data, act, button


def hand_in(name: str, outcomes: Outcomes) -> Data:
    save = buttons(button(_("Save as a spreadsheet"), act("save"), "save"))
    if not outcomes.is_share:
        return fold(_("Hand it in"), save)
    who = fields(field("name", _("Your name"), name, redraws=True))
    line = copyable(_("Give this line to your teacher"), as_line(_tally(name, outcomes)))
    return fold(_("Hand it in"), form("hand in", who, line, save))


def handed_file(name: str, outcomes: Outcomes, lang: str) -> tuple[str, bytes]:
    """A file's name and contents. Yes-or-no results can be opened in a pool."""
    stem = "-".join(re.findall(r"\w+", name[:40])) or "experiment"
    if outcomes.is_share:
        return f"{stem}.xlsx", as_workbook([_tally(name, outcomes)], lang)
    headings = [_("value").say(lang), _("times seen").say(lang)]
    return f"{stem}.xlsx", workbook(headings, sorted(outcomes.counts.items()))


def _tally(name: str, outcomes: Outcomes) -> Tally:
    return Tally(name[:LONGEST_NAME], outcomes.counts[1], outcomes.n)
