"""Charts of cells: a two-way table, and a grid of outcomes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any

from kit import checks
from kit.deck import Deck
from kit.errors import BadQuestion
from kit.words import Phrase, Text, _, sentences
from widgets.charts import reading
from widgets.charts.chart import Chart
from widgets.charts.plot import Plot, mark, tip, words
from widgets.charts.scales import named
from widgets.charts.telling import joined, listed, name_of, valued
from widgets.figures import count, figure

MOST_ROWS = 30


def two_way(
    amounts: Mapping[tuple[Any, Any], Any],
    *,
    out_of: int | None = None,
    labels: tuple[Text, Text] = ("", ""),
) -> Chart:
    """A table with totals, from counts or chances by (row, column). `labels` names those two.

    With `out_of`, each is shown as a whole number out of that many, and the totals still add up.
    """
    keys = reading.amounts_of("“amounts”", amounts, MOST_ROWS**2) if amounts else {}
    if not keys or not all(isinstance(key, tuple) and len(key) == 2 for key in keys):
        raise BadQuestion(_("A two-way table needs a value for each pair (row, column)."))
    rows, columns = (_in_turn(names) for names in zip(*keys, strict=True))
    given = getattr(amounts, "counts", amounts)
    found = {k: Fraction(v if isinstance(v, Fraction | int) else keys[k]) for k, v in given.items()}
    if out_of is not None:
        found = _shared_out(found, checks.whole("“out_of”", out_of, 1, 10**9))
    whole = all(value.denominator == 1 for value in found.values())
    body = [[found.get((row, column), Fraction(0)) for column in columns] for row in rows]
    largest = max(found.values()) or 1
    body = [[*line, sum(line, Fraction(0))] for line in body]
    body.append([sum(column, Fraction(0)) for column in zip(*body, strict=True)])
    down, across = ([*map(name_of, names), _("total")] for names in (rows, columns))
    cells = {(x, y): value for y, line in enumerate(body) for x, value in enumerate(line)}
    shown = {
        at: count(int(value)) if whole else figure(float(value), percent=True)
        for at, value in cells.items()
    }
    inner = [(x, y) for x, y in cells if x < len(columns) and y < len(rows)]
    totals = sorted(cells.keys() - set(inner))
    shades = [round(float(cells[at] / largest), 2) for at in inner]
    marks = [
        mark("bars", "cell", map(_cell, inner), shades=shades),
        mark("bars", "blank", map(_cell, totals)),
        words("entry", [(*at, shown[at]) for at in inner], (0.94, 1)),
        words("total", [(*at, shown[at]) for at in totals], (0.94, 1)),
    ]
    told = [
        Phrase("{row}, {column}: {value}.", {"row": down[y], "column": across[x], "value": value})
        for (x, y), value in shown.items()
    ]
    side, top = _two_labels(labels)
    each = 0.8 + 0.7 * max(len(str(value)) for value in shown.values())
    margin = 2.5 + min(9, 0.65 * max(5, *(len(str(name)) for name in down)))
    width = margin + each * len(across)
    plot = Plot(
        named(across, top),
        named(down, side, downward=True),
        marks,
        [tip(*at, text) for at, text in zip(cells, told, strict=True)],
        near="both",
        frame="table",
        heights=(4 + 1.35 * len(down), 4 + 2.8 * len(down)),
        widths=(width, max(width + len(across), margin + 22)),
    )
    inches = max(min(0.8 * (len(down) + 1), 4), 1 + 0.28 * len(down))
    return Chart(plot, sentences(_("A two-way table."), *told), inches)


def grid(
    deck: Iterable[Any],
    second: Iterable[Any] | None = None,
    *,
    put_back: bool = False,
    shade: Callable[[tuple[Any, Any]], object] | None = None,
    shade_name: Text | None = None,
    show: Callable[[tuple[Any, Any]], object] | None = None,
    labels: tuple[Text, Text] | None = None,
) -> Chart:
    """Every way to draw two cards: the first down the side, and the second along the top.

    The second comes from the same deck, unless it has its own. `shade` is an event and `show` is
    what to write in a cell; both are given the pair (first, second).
    """
    firsts, seconds = _cards(deck), _cards(deck if second is None else second)
    cells = {(x, y): (a, b) for y, a in enumerate(firsts) for x, b in enumerate(seconds)}
    struck = [] if put_back or second is not None else [at for at in cells if at[0] == at[1]]
    pairs = {at: pair for at, pair in cells.items() if at not in struck}
    reading.check_some(pairs)
    hits = set() if shade is None else set(reading.passing(shade, pairs.values(), "shade"))
    chosen = [at for at, pair in pairs.items() if pair in hits]
    shown = (
        {}
        if show is None
        else {at: name_of(reading.answer(show, pair)) for at, pair in pairs.items()}
    )
    shaded, never = shade_name or _("shaded"), _("the same card twice")
    share = valued(shaded, _("{hits} of {n}", hits=len(chosen), n=len(pairs)))
    crosses = [(x - 0.5, y - way, x + 0.5, y + way) for x, y in struck for way in (0.5, -0.5)]
    marks = [
        mark("bars", "blank", map(_cell, cells)),
        mark("bars", "chosen", map(_cell, chosen), share),
        mark("rule", "outline", crosses),
        words("entry", [(*at, text) for at, text in shown.items()], (0.96, 1)),
    ]
    told: dict[tuple[int, int], Text] = {at: name_of(pair) for at, pair in cells.items()}
    told |= {at: valued(told[at], text) for at, text in shown.items()}
    tips = told | {at: valued(told[at], never) for at in struck}
    tips |= {at: joined([told[at], shaded]) for at in chosen}
    side, top = _two_labels(labels or (_("first"), _("second")))
    plot = Plot(
        named([*map(name_of, seconds)], top),
        named([*map(name_of, firsts)], side, downward=True),
        marks,
        [tip(*at, text) for at, text in tips.items()],
        near="both",
        frame="table",
        square=len(firsts) == len(seconds),
        heights=(min(22, 5 + 1.4 * len(firsts)), 5 + 2.6 * len(firsts)),
        widths=(0, 8 + 4.5 * len(seconds)),
    )
    text = sentences(
        _("A grid of equally likely outcomes: {n}.", n=len(pairs)),
        _("The same card cannot be drawn twice.") if struck else None,
        None if shade is None else listed([share]),
        listed([told[at] for at in (pairs if shade is None else chosen)])
        if hits or not shade
        else None,
    )
    return Chart(plot, text, min(5.6, 1.6 + 0.5 * len(firsts)))


def _cards(deck: Any) -> list[Any]:
    cards = Deck(deck)
    if len(cards) > MOST_ROWS:
        raise BadQuestion(checks.too_long("“deck”", MOST_ROWS))
    return list(cards)


def _cell(at: tuple[int, int]) -> tuple[float, ...]:
    x, y = at
    return x - 0.5, y - 0.5, x + 0.5, y + 0.5


def _two_labels(labels: object) -> list[Text]:
    given = [name_of(label) for label in checks.listed("“labels”", labels, 2)]
    return [*given, "", ""][:2]


def _in_turn(names: tuple[Any, ...]) -> list[Any]:
    """Numbers go from the least up, and anything else in the order given."""
    distinct = list(dict.fromkeys(names))
    if len(distinct) > MOST_ROWS:
        raise BadQuestion(checks.too_long("“amounts”", MOST_ROWS))
    return sorted(distinct) if all(map(reading.is_number, distinct)) else distinct


def _shared_out(amounts: Mapping[Any, Fraction], out_of: int) -> dict[Any, Fraction]:
    """Whole numbers that add up: the largest remainders are rounded up."""
    total = sum(amounts.values()) or 1
    exact = {key: value * out_of / total for key, value in amounts.items()}
    spare = out_of - sum(int(value) for value in exact.values())
    lucky = sorted(exact, key=lambda key: -(exact[key] % 1))[:spare]
    return {key: Fraction(int(value) + (key in lucky)) for key, value in exact.items()}
