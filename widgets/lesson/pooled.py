"""The picture of a pool: its dot plot, its estimate and the spread of chance."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import floor, log10

from kit.tallies import pooling
from kit.tallies.tally import Tally
from kit.words import Phrase, _, ngettext, sentences
from widgets import charts
from widgets.figures import count, figure, interval

MOST_COUNTED = 100
"""With more trials each, the dots stand for shares, and near ones are stacked."""
MOST_STACKS = 40


def summary(tallies: Sequence[Tally]) -> Phrase:
    found = pooling.pooled(tallies)
    return _(
        "All together: {hits} of {n}. The estimate, with its 95% interval, is **{estimate}**.",
        hits=count(sum(each.hits for each in tallies)),
        n=count(found.n),
        estimate=interval(found),
    )


def spread(tallies: Sequence[Tally]) -> Phrase:
    chance, trials = pooling.pooled(tallies).value, _usual_trials(tallies)
    fewest, most = pooling.usual_hits(trials, chance)
    return sentences(
        ngettext(
            "With that chance, {trials} trial gives from {fewest} to {most} hits by luck alone, "
            "at least 95 times in 100.",
            "With that chance, {trials} trials give from {fewest} to {most} hits by luck alone, "
            "at least 95 times in 100.",
            trials,
            trials=count(trials),
            fewest=count(fewest),
            most=count(most),
        ),
        _("A row with more or fewer trials has a range of its own, which is not shaded.")
        if any(each.trials != trials for each in tallies)
        else None,
        _(
            "Results outside such a range: {outside} of {n}.",
            outside=len(pooling.unusual(tallies, chance)),
            n=len(tallies),
        ),
    )


def dots(tallies: Sequence[Tally], lang: str) -> charts.Chart:
    chance, trials = pooling.pooled(tallies).value, _usual_trials(tallies)
    fewest, most = pooling.usual_hits(trials, chance)
    name = _("all together")
    if trials <= MOST_COUNTED and all(each.trials == trials for each in tallies):
        label = _("hits out of {n}", n=trials).say(lang)
        hits, band = [each.hits for each in tallies], (fewest - 0.4, most + 0.4)
        return charts.dot_plot(hits, label, mark=chance * trials, mark_name=name, band=band)
    shares, band = [each.hits / each.trials for each in tallies], (fewest / trials, most / trials)
    step = _step(max(*shares, *band) - min(*shares, *band))
    stacked = [round(share / step) * step for share in shares]
    label = _("share of hits, to the nearest {step}", step=figure(step, percent=True)).say(lang)
    return charts.dot_plot(stacked, label, mark=chance, percent=True, mark_name=name, band=band)


def _usual_trials(tallies: Sequence[Tally]) -> int:
    return Counter(each.trials for each in tallies).most_common(1)[0][0]


def _step(width: float) -> float:
    least = max(width, 1e-6) / MOST_STACKS
    power: float = 10 ** floor(log10(least))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)
