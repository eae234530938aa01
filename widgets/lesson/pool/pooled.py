"""The picture of a pool: its dot plot, its estimate and the spread of chance."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor, isfinite, log10

from kit.estimate import Estimate
from kit.tallies import pooling
from kit.tallies.tally import Result, Tally, Values
from kit.words import Phrase, _, ngettext, sentences
from widgets import charts
from widgets.core.blocks import note
from widgets.core.shapes import Chart, Note
from widgets.figures import count, figure, interval

MOST_COUNTED = 100
"""With more trials each, the dots stand for shares, and near ones are stacked."""
MOST_STACKS = 40
_UNSHADED = _("A row with more or fewer trials has a range of its own, which is not shaded.")


@lru_cache(maxsize=4)  # The pool is drawn again at each letter typed in its box for pasting.
def picture(results: tuple[Result, ...], lang: str) -> tuple[Chart, Note, Note]:
    if tallies := [each for each in results if isinstance(each, Tally)]:
        chart, luck = _dots(tallies, lang), _spread(tallies)
    else:
        chart, luck = _means([each for each in results if isinstance(each, Values)], lang)
    return chart.block(lang), note(summary(results), "hint"), note(luck)


@lru_cache(maxsize=4)
def closing_in(results: tuple[Result, ...], exact: float | None, lang: str) -> Chart:
    """The estimate as one row after another joins it. The smallest come first, to be seen."""
    rows = sorted(results, key=lambda each: each.trials)
    ends = range(len(rows), 0, -ceil(len(rows) / MOST_STACKS))
    running = [pooling.pooled(rows[:end]) for end in reversed(ends)]
    return charts.frequency(running, exact=exact, up_to=100).block(lang)


def summary(results: Sequence[Result]) -> Phrase:
    found = pooling.pooled(results)
    if not found.is_share:
        mean = ngettext(
            "All together, the mean of {trials} trial is **{mean}**.",
            "All together, the mean of {trials} trials is **{mean}**.",
            found.n,
            trials=count(found.n),
            mean=_mean(found),
        )
        if isfinite(found.high - found.low):
            return sentences(mean, _("The brackets hold its 95% interval."))
        return sentences(mean, _("These values are too few or too alike for an interval."))
    return _(
        "All together: {hits} of {n}. The estimate, with its 95% interval, is **{estimate}**.",
        hits=count(pooling.all_seen(results)[1]),
        n=count(found.n),
        estimate=interval(found),
    )


def _spread(tallies: Sequence[Tally]) -> Phrase:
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
        _UNSHADED if any(each.trials != trials for each in tallies) else None,
        _(
            "Results outside such a range: {outside} of {n}.",
            outside=len(pooling.unusual(tallies, chance)),
            n=len(tallies),
        ),
    )


def _dots(tallies: Sequence[Tally], lang: str) -> charts.Chart:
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


def _mean(found: Estimate) -> Phrase:
    return interval(found) if isfinite(found.high - found.low) else figure(found.value)


def _means(rows: Sequence[Values], lang: str) -> tuple[charts.Chart, Phrase]:
    trials, means = _usual_trials(rows), [each.mean for each in rows]
    least, most = band = pooling.usual_means(trials, pooling.all_seen(rows))
    width = max(*means, most) - min(*means, least)
    step = _step(width or 1)
    label = _("each row's mean, to the nearest {step}", step=figure(step)).say(lang)
    stacked = [round(mean / step) * step for mean in means]
    mark, name = pooling.pooled(rows).value, _("all together")
    luck = ngettext(
        "With values like the class's, {trials} trial gives a mean from {least} to {most} by luck "
        "alone, about 95 times in 100 or more.",
        "With values like the class's, {trials} trials give a mean from {least} to {most} by luck "
        "alone, about 95 times in 100 or more.",
        trials,
        trials=count(trials),
        least=figure(least, width=most - least),
        most=figure(most, width=most - least),
    )
    unshaded = _UNSHADED if any(each.trials != trials for each in rows) else None
    chart = charts.dot_plot(stacked, label, mark=mark, mark_name=name, band=band)
    return chart, sentences(luck, unshaded)


def _usual_trials(tallies: Sequence[Result]) -> int:
    return Counter(each.trials for each in tallies).most_common(1)[0][0]


def _step(width: float) -> float:
    least = max(width, 1e-6) / MOST_STACKS
    power: float = 10 ** floor(log10(least))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)
