"""Totals and means, which look like a pupil's row and must not be counted as one."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from itertools import accumulate

from kit.tallies import headings
from kit.tallies.lines import Line
from kit.tallies.tally import Tally
from kit.words import _

_TOTAL = _("It is a total of other rows.")
_MEAN = _("It is an average of other rows.")
_SUM = _("It is the sum of the rows above. If it is a total, call it “total” or remove it.")


def without_summaries(lines: Sequence[Line]) -> list[Line]:
    """A label settles it. One that might be a name, such as Mean Machine, needs the sums too."""
    names = [line.entries[0] for line in lines]
    extremes, sideways = headings.extremes(names), headings.sideways(names)
    lines = [_by_label(line, extremes, sideways) for line in lines]
    sums = _Sums([line.result for line in lines if isinstance(line.result, Tally) and not line.why])
    for place, line in enumerate(lines):
        if isinstance(line.result, Tally):
            lines[place] = line if line.why else sums.judged(line, line.result)
            if lines[place].why is _MEAN:
                sums.means.append(line.result)
    return lines if any(line.faulty for line in lines) else _checked(lines)


def _label(line: Line) -> str:
    """A spreadsheet's subtotal has its label under the groups, and no name."""
    name = line.entries[0]
    return name or " ".join(line.cells)


def _by_label(line: Line, extremes: set[str], sideways: set[str]) -> Line:
    if line.why and not line.faulty:
        return line
    name, label = line.entries[0], _label(line)
    if any(map(headings.is_mean, (name, line.cells[0]))) or (
        headings.mentions_mean(label) and not (name and line.result)
    ):
        return line.passed(_MEAN)
    if headings.is_total(name) or (not name and headings.mentions_total(label)):
        return line.passed(_TOTAL)
    if headings.is_figure(name) or name in extremes:
        return line.passed(_("Its name is that of a figure about the other rows."))
    if name in sideways:
        return line.refused(_("This table lies on its side. Give each pupil a row."))
    return line


class _Sums:
    """The hits and trials of the pupils so far, and of those since the last total."""

    def __init__(self, rows: Sequence[Tally]) -> None:
        self._mostly_named = 2 * sum(not each.name for each in rows) < len(rows)
        plain = (each.trials for each in rows if not headings.mentions_total(each.name))
        self._most_trials = max(plain, default=0)
        self._whole = self._group = (0, 0, 0)
        self.means = deque[Tally](maxlen=2)
        """The latest averages, which a spreadsheet's sum takes in with the pupils."""

    def judged(self, line: Line, tally: Tally) -> Line:
        name, counts = tally.name, (tally.hits, tally.trials)
        runs = [run for run in (self._whole, self._group) if run[2]]
        less_means = (
            tally.hits - sum(each.hits for each in self.means),
            tally.trials - sum(each.trials for each in self.means),
        )
        summed = max((run[2] for run in runs if run[:2] in (counts, less_means)), default=0)
        if headings.mentions_mean(name) and any(
            n > 1 and abs(hits / n - tally.hits) < 1 and abs(trials / n - tally.trials) < 1
            for hits, trials, n in runs
        ):
            return line.passed(_MEAN)
        if summed > 1 and not name and self._mostly_named:
            self._group = (0, 0, 0)
            return line.passed(_("It has no name, and is the sum of the rows above."))
        surely = headings.mentions_total(name, surely=True)
        if (summed > 1 and headings.mentions_total(name)) or (
            surely and (summed or tally.trials > self._most_trials > 0)
        ):
            self._group = (0, 0, 0)
            return line.passed(_TOTAL)
        if summed > 2:  # With two others, that is easily chance.
            self._group = (0, 0, 0)
            return line.refused(_SUM)
        self._whole, self._group = (
            (hits + tally.hits, trials + tally.trials, n + 1)
            for hits, trials, n in (self._whole, self._group)
        )
        return line


def _checked(lines: list[Line]) -> list[Line]:
    """A total that does not add up may mean that a row is missing, or was misread."""
    counted = [
        (each.hits, each.trials)
        if isinstance(each := line.result, Tally) and not line.why
        else (0, 0)
        for line in lines
    ]
    so_far = list(accumulate(counted, lambda one, other: (one[0] + other[0], one[1] + other[1])))
    totals = {
        place: line.result
        for place, line in enumerate(lines)
        if line.why is _TOTAL and isinstance(line.result, Tally)
    }
    edges = {(0, 0), *so_far[-1:], *(so_far[place] for place in totals)}
    for place, total in totals.items():
        hits, trials = so_far[place]
        ends = {(hits + side * total.hits, trials + side * total.trials) for side in (-1, 1)}
        if not ends & edges and (total.hits, total.trials) != so_far[-1]:
            why = _(
                "It is called a total, but the other rows add up to {hits} of {trials}.",
                hits=so_far[-1][0],
                trials=so_far[-1][1],
            )
            lines[place] = lines[place].refused(why)
    return lines
