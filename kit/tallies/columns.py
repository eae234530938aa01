"""Which columns hold the names, the hits and the trials, or why that is in doubt."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from kit.errors import BadTally
from kit.tallies import headings
from kit.tallies.cells import Rows, in_row
from kit.tallies.counts import is_counted, is_number, ratio
from kit.tallies.headings import HITS, NAME, TRIALS
from kit.tallies.tally import tidy
from kit.words import Phrase, _, all_of, one_of, quoted, sentences

Column = str | int
"""A heading, or a column's number from 1."""
Choice = Mapping[str, Sequence[Column]]
"""The columns that somebody chose for `NAME`, `HITS` or `TRIALS`."""

ROWS_TO_JUDGE = 60
CHOOSE = _("Choose the columns, or head them “name”, “hits” and “trials”.")
_COUNTS = (HITS, TRIALS)
_TIME = re.compile(r"\d:\d\d|\d[-./]\d+[-./]\d")


@dataclass(frozen=True)
class Layout:
    """Places from 0. The hits and the trials share one if its cells are like `4 / 10`."""

    titles: Sequence[str]
    """The headings, if there are any."""
    width: int
    example: Sequence[str]
    """The longest of the first rows."""
    names: Sequence[int] = ()
    hits: int | None = None
    trials: int | None = None
    doubt: Phrase | None = None

    def picked(self, cells: Sequence[str]) -> tuple[str, str, str]:
        name = " ".join(cell(cells, place) for place in self.names).strip()
        hits, trials = cell(cells, self.hits), cell(cells, self.trials)
        if self.hits == self.trials:
            hits, trials = ratio(hits) or (hits, "")
        return name, hits, trials


def cell(cells: Sequence[str], place: int | None) -> str:
    return cells[place] if place is not None and place < len(cells) else ""


def header_of(rows: Rows, choice: Choice) -> int | None:
    """The number of the row of headings, if there is one."""
    asked = {_folded(each) for given in choice.values() for each in given if isinstance(each, str)}
    for number, cells in islice(rows.items(), ROWS_TO_JUDGE):
        if asked <= {*map(_folded, cells)} if asked else headings.is_header(cells):
            return number
    first = next((n for n, cells in rows.items() if _counts_in(cells) > 1), None)
    if first is None:
        return None
    counted = [place for place, each in enumerate(rows[first]) if is_counted(each)][-2:]
    for number in reversed([n for n in rows if n < first]):
        above = [cell(rows[number], place) for place in counted]
        if not any(is_counted(each) or not each for each in above) and not all(
            map(headings.is_absence, above)
        ):
            return number
    return None


def layout_of(rows: Rows, header: int | None, choice: Choice) -> Layout:
    titles = rows[header] if header else []
    below = ((n, row) for n, row in rows.items() if n > (header or 0) and any(map(is_counted, row)))
    body = dict(islice(below, ROWS_TO_JUDGE))
    body = {
        n: row
        for n, row in body.items()
        if not any(headings.is_total(each) or headings.is_mean(each) for each in row)
    } or body
    widths = Counter(map(len, body.values()))
    width = len(titles) or max(sorted(widths), key=widths.__getitem__, default=0)
    chosen = {
        what: [_place(what, each, titles, max(width, *widths, 0)) for each in given]
        for what, given in choice.items()
    }
    blank = Layout(titles, width, max(body.values(), key=len, default=[]))
    found = _headed(blank, [*body.values()], chosen) if header else _unheaded(blank, body, chosen)
    ratios = any(ratio(cell(row, found.hits)) for row in body.values())
    if found.hits == found.trials and body and not (found.doubt or ratios):
        found = replace(found, doubt=_("The hits and the trials must be different columns."))
    if found.doubt and header:
        found = replace(found, doubt=in_row(header, found.doubt))
    return replace(found, names=chosen.get(NAME, found.names))


def _place(what: str, given: object, titles: Sequence[str], width: int) -> int:
    if isinstance(given, int) and not isinstance(given, bool) and 1 <= given <= width:
        return given - 1
    places = [p for p, title in enumerate(titles) if _folded(title) == _folded(given)]
    if isinstance(given, str) and len(places) == 1:
        return places[0]
    why = _(
        "{what} must be the heading of one column, or a number from 1 to {most}, not {value}.",
        what=quoted(what),
        most=width,
        value=quoted(given),
    )
    known = [quoted(title) for title in titles if title][:20]
    listed = _("The headings are {names}.", names=all_of(known)) if known else None
    raise BadTally(sentences(why, listed))


def _headed(layout: Layout, body: list[list[str]], chosen: dict[str, list[int]]) -> Layout:
    titles, taken = layout.titles, {place for places in chosen.values() for place in places}
    named = headings.columns_named(["" if p in taken else t for p, t in enumerate(titles)]) | chosen
    free = [
        place
        for place, title in enumerate(titles)
        if not (place in named.get(NAME, ()) or headings.is_other(title))
    ]
    ratios = [p for p in free if any(ratio(cell(row, p)) for row in body)]
    numbers = [p for p in free if any(_whole(cell(row, p)) is not None for row in body)]
    if len(ratios) == 1 and numbers in ([], ratios):
        named |= {HITS: ratios, TRIALS: ratios} | chosen
    hits, trials = (found[0] if len(found := named.get(w, [])) == 1 else None for w in _COUNTS)
    others = [place for place in range(len(titles)) if place not in (hits, trials)]
    worded = [place for place in others if any(_is_name(cell(row, place)) for row in body)]
    numbered = [
        place for place in others[:1] if not any(_TIME.search(cell(r, place)) for r in body)
    ]
    names = named.get(NAME) or worded[:1] or numbered
    layout = replace(layout, names=names, hits=hits, trials=trials)
    for what in _COUNTS:
        if len(named.get(what, ())) > 1:
            twins = all_of(quoted(titles[place]) for place in named[what][:5])
            return _in_doubt(layout, _("The headings {names} mean the same.", names=twins))
    if hits is None or trials is None:
        why = _("These headings do not say which columns are the hits and the trials.")
        return _in_doubt(layout, why)
    # A form's Score is only likely to be the hits, and not if another column would do as well.
    spare = [p for p in numbers if p not in (hits, trials) and not _numbers_rows(body, p)]
    rivals = {
        HITS: [hits, *(p for p in spare if _mostly_fit(body, p, trials))],
        TRIALS: [trials, *(p for p in spare if _mostly_fit(body, hits, p))],
    }
    for what, places in rivals.items():
        sure = what in chosen or headings.meaning(titles[places[0]]) == (what, headings.SURE)
        if len(places) > 1 and not sure:
            either = one_of(quoted(titles[place]) for place in places[:5])
            if what == HITS:
                why = _("The hits may be under {names}.", names=either)
                return _in_doubt(replace(layout, hits=None), why)
            why = _("The trials may be under {names}.", names=either)
            return _in_doubt(replace(layout, trials=None), why)
    return layout


def _numbers_rows(body: list[list[str]], place: int) -> bool:
    return _goes_up([cell(row, place) for row in body]) and (not place or len(body) > 3)


def _mostly_fit(body: list[list[str]], hits: int, trials: int) -> bool:
    """Whether most rows would be tallies. One slip must not hide a rival."""
    pairs = [(_whole(cell(row, hits)), _whole(cell(row, trials))) for row in body]
    return 2 * sum(a is not None and b is not None and a <= b for a, b in pairs) >= len(body)


def _unheaded(layout: Layout, body: Rows, chosen: dict[str, list[int]]) -> Layout:
    """Two columns of numbers, the hits first, perhaps after a row's number."""
    # A row of one cell, such as a line with another separator, says nothing of the columns.
    rows = [row for row in body.values() if len(row) > 1] or [*body.values()]
    places = range(max(map(len, rows), default=0))
    counted = [p for p in places if any(is_number(cell(row, p)) for row in rows)]
    ratios = [p for p in places if any(ratio(cell(row, p)) for row in rows)]
    first = [cell(row, counted[0]) for row in rows] if counted else []
    numbered = _goes_up(first)
    worded = [p for p in places if p not in counted and any(_is_name(cell(r, p)) for r in rows)]
    doubt = None
    if len(counted) == 3 and (numbered or any(map(_is_name, first))):
        name = counted.pop(0)
        worded = worded if numbered and worded else [name]
    elif len(counted) == 2 and numbered and all(place > counted[0] for place in worded):
        why = _("The first column goes 1, 2 and so on. It may be the hits, or a list's numbers.")
        doubt = in_row(min(body), why)
    elif len(ratios) == 1 and len(counted) == numbered:
        counted = ratios * 2
    if len(counted) != 2:
        odd = next((n for n, row in body.items() if _counts_in(row) != 2), min(body, default=1))
        doubt = in_row(odd, _("It should have two numbers: the hits, and then the trials."))
    guess = [None, None] if doubt else counted
    hits, trials = (chosen.get(what, [g])[0] for what, g in zip(_COUNTS, guess, strict=True))
    names = [place for place in worded if place < (hits or 0)][:2] or worded[:1]
    layout = replace(layout, names=names, hits=hits, trials=trials)
    return _in_doubt(layout, doubt) if doubt and None in (hits, trials) else layout


def _in_doubt(layout: Layout, why: Phrase) -> Layout:
    return replace(layout, doubt=sentences(why, CHOOSE))


def _goes_up(cells: list[str]) -> bool:
    numbers = [str(n + 1) for n in range(len(cells))]
    return len(cells) > 1 and [each.rstrip(".") for each in cells] == numbers


def _counts_in(cells: list[str]) -> int:
    return sum(is_number(each) + 2 * bool(ratio(each)) for each in cells)


def _whole(text: str) -> int | None:
    digits = re.sub(r"[.,]0{1,2}$|[ ,.'’](?=\d{3})", "", (ratio(text) or [text])[0][:40])
    return int(digits) if digits.isdecimal() else None


def _is_name(text: str) -> bool:
    return bool(text) and not (is_counted(text.removesuffix("%")) or _TIME.search(text))


def _folded(heading: object) -> str:
    return tidy(heading).casefold() if isinstance(heading, str) else ""
