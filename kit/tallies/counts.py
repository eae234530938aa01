"""A whole number as a spreadsheet writes it."""

from __future__ import annotations

import re
import unicodedata

from kit.errors import BadTally
from kit.words import Phrase, _, quoted

_NUMBER = re.compile(r"'?[-+−]? ?[0-9][0-9 ,.'’]{0,30}(?:[eE][-+]?[0-9]+)?")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([ ,.'’])[0-9]{3}(?:\2[0-9]{3})*)(?!\2)([.,][0-9]*)?")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(unicodedata.normalize("NFKC", cell[:50])))


def read_count(what: Phrase, cell: str, *, commas_group: bool = False) -> int:
    """`4`, `4.0`, `4,0` and `1 000`. `1,000` may be one or a thousand, unless `commas_group`."""
    if not cell.strip():
        raise BadTally(_("{what} is missing.", what=what))
    shown = {"what": what, "value": quoted(cell)}
    text = cell.strip() if re.search("[²³¹⁰-⁹]", cell) else unicodedata.normalize("NFKC", cell)
    text = text.strip().removeprefix("'").removeprefix("+")
    if is_number(text) and text.startswith(("-", "−")):
        raise BadTally(_("{what} cannot be negative, but it is {value}.", **shown))
    if grouped := _GROUPED.fullmatch(text):
        whole, mark, rest = grouped.groups("")
        sure = mark not in ",." or whole.count(mark) > 1 or rest or (commas_group and mark == ",")
        if not sure:
            raise BadTally(
                _("{what}, {value}, can be read in two ways. Write it with digits alone.", **shown)
            )
        text = whole.replace(mark, "") + rest
    if not (match := re.fullmatch(r"([0-9]{1,30})(?:[.,]0*)?", text)):
        raise BadTally(_("{what} must be a whole number, not {value}.", **shown))
    return int(match[1])
