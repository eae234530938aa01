"""Counts as a spreadsheet or a person writes them: `4`, `4 / 10` and `0×6 1×4`."""

from __future__ import annotations

import re
import unicodedata
from decimal import Decimal

from kit.errors import BadTally
from kit.tallies.tally import Tally, Values
from kit.words import Phrase, _, quoted

RATIO = r" ?/ ?| (?:of|out of|z|na|из) "
SEEN = r"(?:[-+−.,\de]+×\d+ )*[-+−.,\de]+×\d+"
"""Values, each with the times that it was seen."""

_VALUE = re.compile(r"([-+]?\d{1,30}(?:[.,]\d{1,30})?(?:e[-+]?\d{1,3})?)(?:×(\d{1,30}))?")
_NUMBER = re.compile(r"'?[-+−]? ?[0-9][0-9 ,.'’]{0,30}(?:[eE][-+]?[0-9]+)?")
_DATE = re.compile(r"\d\d?\.\d\d?\.\d{2,4}")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,]([0-9]{1,20}))?[eE]\+?([0-9]{1,2})")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([ ,.'’])[0-9]{3}(?:\2[0-9]{3})*)(?!\2)([.,][0-9]*)?")


def is_number(cell: str) -> bool:
    text = unicodedata.normalize("NFKC", cell[:50])
    return bool(_NUMBER.fullmatch(text)) and not _DATE.fullmatch(text)


def ratio(cell: str) -> tuple[str, str] | None:
    """The two halves of `4 / 10`."""
    halves = re.split(RATIO, cell[:100])
    return (halves[0], halves[1]) if len(halves) == 2 and all(map(is_number, halves)) else None


def is_values(cell: str) -> bool:
    return bool(re.fullmatch(SEEN, cell))


def is_counted(cell: str) -> bool:
    return is_number(cell) or bool(ratio(cell)) or is_values(cell)


def typed_tally(name: str, hits: str, trials: str, *, commas_group: bool = False) -> Tally:
    return Tally(
        name,
        read_count(_("The number of hits"), hits, commas_group=commas_group),
        read_count(_("The number of trials"), trials, commas_group=commas_group),
    )


def typed_values(name: str, text: str) -> Values:
    """`3 0 0 1`, or `0×2 1 3`."""
    counts = []
    for word in re.split(r"[,;]?\s+", "×".join(map(str.strip, re.split("[×xх*]", text))).strip()):
        if re.match(r"[1-9]\d{0,2},\d{3}\b", word):
            raise BadTally(_two_ways(_("A value"), word))
        if not (match := _VALUE.fullmatch(word.replace("−", "-"))):
            why = _("Write the values with spaces between them. 5×3 is the value 5, seen 3 times.")
            raise BadTally(why)
        counts.append((float(match[1].replace(",", ".")), int(match[2] or 1)))
    return Values(name, tuple(counts))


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
            raise BadTally(_two_ways(what, cell))
        text = whole.replace(mark, "") + rest
    if match := _SCIENTIFIC.fullmatch(text):
        decimals = (match[1] or "").rstrip("0")
        if 1 < len(decimals) < int(match[2]):  # 1.23E+06 has been rounded.
            raise BadTally(_two_ways(what, cell))
        text = f"{Decimal(text.replace(',', '.')):f}"
    if not (match := re.fullmatch(r"([0-9]{1,30})(?:[.,]0*)?", text)):
        raise BadTally(_("{what} must be a whole number, not {value}.", **shown))
    return int(match[1])


def _two_ways(what: Phrase, cell: str) -> Phrase:
    shown = {"what": what, "value": quoted(cell)}
    return _("{what}, {value}, can be read in two ways. Write it with digits alone.", **shown)
