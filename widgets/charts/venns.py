"""A Venn diagram of two or three events."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, compress, product
from math import atan2, cos, dist, fsum, sin, sqrt, tau
from typing import Any

from kit import checks
from kit.errors import BadQuestion
from kit.odds.answers import Distribution
from kit.odds.data import Data
from kit.words import Phrase, Text, _, all_of, sentences
from widgets.charts import reading
from widgets.charts.chart import Chart
from widgets.charts.plot import Plot, mark, tip, words
from widgets.charts.scales import Scale
from widgets.charts.telling import listed, name_of, valued
from widgets.figures import count, figure

Point = tuple[float, float]
Region = tuple[bool, ...]
"""Whether each event happens."""

CIRCLE_POINTS = 48

# The circles' radius is 1.
CENTRES = {2: [(-0.55, 0.0), (0.55, 0.0)], 3: [(-0.55, 0.0), (0.55, 0.0), (0.0, -0.95)]}
NAMES = {2: [(-1.08, 1.33), (1.08, 1.33)], 3: [(-1.2, 1.33), (1.2, 1.33), (0.0, -2.2)]}
BOXES = {2: (2.15, -1.3, 1.7), 3: (2.4, -2.5, 1.7)}
"""Half the width, the bottom and the top."""
FIGURES: dict[tuple[int, ...], Point] = {
    (0, 0): (1.68, -1.05),
    (1, 0): (-1.0, 0),
    (0, 1): (1.0, 0),
    (1, 1): (0, 0),
    (0, 0, 0): (1.75, -1.6),
    (1, 0, 0): (-0.98, 0.22),
    (0, 1, 0): (0.98, 0.22),
    (0, 0, 1): (0, -1.4),
    (1, 1, 0): (0, 0.3),
    (1, 0, 1): (-0.6, -0.68),
    (0, 1, 1): (0.6, -0.68),
    (1, 1, 1): (0, -0.25),
}


def venn(
    outcomes: Iterable[Any],
    events: Mapping[Any, Any] | Sequence[Any],
    *,
    shade: Callable[..., object] | None = None,
    shade_name: Text | None = None,
    percent: bool | None = None,
) -> Chart:
    """How many of the `outcomes` fall in each region, or what chance.

    `events` has each name's test of an outcome, or its set of them. If it is only the names,
    each outcome is a tuple that says whether each event happened. `shade` takes those truths.
    """
    if not isinstance(events, Mapping | tuple | list) or len(events) not in CENTRES:
        raise BadQuestion(_("A Venn diagram needs two or three events."))
    names, amounts = [*map(name_of, events)], _by_region(outcomes, events)
    chances = isinstance(outcomes, Distribution) or any(each % 1 for each in amounts.values())
    total = fsum(amounts.values()) or 1
    if chances and abs(total - 1) > 1e-6:
        raise BadQuestion(
            _("The chances must add up to 1, not {value}.", value=figure(total, digits=6))
        )

    def shown(amount: float) -> Phrase:
        if chances if percent is None else percent:
            return figure(amount / total, percent=True)
        return figure(amount) if chances else count(int(amount))

    chosen = (
        [] if shade is None else reading.passing(lambda truths: shade(*truths), amounts, "shade")
    )
    shaded = valued(shade_name or _("shaded"), shown(fsum(amounts[each] for each in chosen)))
    centres, (side, bottom, top) = CENTRES[len(names)], BOXES[len(names)]
    box = [(-side, bottom), (side, bottom), (side, top), (-side, top)]
    marks = []
    for region in sorted(amounts, key=sum):  # Each covers part of those before it.
        outline = _overlap([*compress(centres, region)]) if any(region) else box
        look = "chosen" if region in chosen else "blank"
        marks.append(mark("shape", look, outline, shaded if chosen[:1] == [region] else None))
    marks += [mark("shape", "outline", _overlap([centre])) for centre in centres]
    placed = [(*at, name) for at, name in zip(NAMES[len(names)], names, strict=True)]
    marks.append(words("name", placed, (side - 0.1, 0.62)))
    figures = [(*FIGURES[region], shown(amount)) for region, amount in amounts.items()]
    marks.append(words("figure", figures, (0.9 if len(names) == 2 else 0.74, 0.45)))
    told = {region: valued(_called(region, names), shown(n)) for region, n in amounts.items()}
    plot = Plot(
        Scale(-side, side, bare=True),
        Scale(bottom, top, bare=True),
        marks,
        [tip(*FIGURES[region], text) for region, text in told.items()],
        near="both",
        frame="none",
        square=True,
        heights=(13, 19) if len(names) == 2 else (19, 23),
    )
    ending = None if shade is None else listed([shaded])
    text = sentences(_("A Venn diagram."), listed([*told.values()]), ending)
    return Chart(plot, text, 3.7 if len(names) == 2 else 4.8)


def _by_region(outcomes: Any, events: Mapping[Any, Any] | Sequence[Any]) -> dict[Region, float]:
    if not isinstance(getattr(outcomes, "counts", outcomes), Mapping):
        given = checks.listed("“outcomes”", outcomes, reading.MOST_VALUES)
        outcomes = Data([tuple(each) if isinstance(each, list) else each for each in given])
    amounts = reading.amounts_of("“outcomes”", outcomes)
    regions: dict[Region, float] = dict.fromkeys(product((True, False), repeat=len(events)), 0)
    members = []
    for name, event in events.items() if isinstance(events, Mapping) else ():
        listing = isinstance(event, set | frozenset | list | tuple | range)
        test = event.__contains__ if listing else event
        members.append(set(reading.passing(test, amounts, str(name))))
    for outcome, amount in amounts.items():
        region = tuple(outcome in each for each in members) if members else outcome
        if region not in regions:
            raise BadQuestion(
                _(
                    "Give each event's test, or outcomes that say whether each event happened, "
                    "such as (True, False)."
                )
            )
        regions[region] += amount
    return regions


def _called(region: Region, names: Sequence[Text]) -> Text:
    inside = [*compress(names, region)]
    if not inside:
        return _("none of them")
    return all_of(inside) if all(region) else _("only {names}", names=all_of(inside))


def _overlap(centres: Sequence[Point]) -> list[Point]:
    """The outline of what these circles share."""
    turns = [tau * step / CIRCLE_POINTS for step in range(CIRCLE_POINTS)]
    points = [(x + cos(turn), y + sin(turn)) for x, y in centres for turn in turns]
    for (x0, y0), (x1, y1) in combinations(centres, 2):  # where two of them cross
        reach = sqrt(1 / dist((x0, y0), (x1, y1)) ** 2 - 0.25)
        x, y = (x0 + x1) / 2, (y0 + y1) / 2
        points += [(x + way * (y1 - y0), y - way * (x1 - x0)) for way in (reach, -reach)]
    shared = [point for point in points if all(dist(point, at) < 1 + 1e-9 for at in centres)]
    x, y = (fsum(along) / len(shared) for along in zip(*shared, strict=True))
    return sorted(shared, key=lambda point: atan2(point[1] - y, point[0] - x))
