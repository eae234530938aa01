"""The empty bars on which a learner draws a guess. Nothing here knows the answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from kit.words import Text, _, sentences
from widgets.charts.chart import Chart
from widgets.charts.plot import Plot, mark, tip, words
from widgets.charts.scales import Scale
from widgets.charts.slots import Slots
from widgets.charts.telling import about, listed, valued
from widgets.core.controls import Act
from widgets.figures import figure

TALLEST = 20
"""A drawn bar's height is a whole number up to this. Only their proportions count."""


def pad(slots: Slots, heights: Sequence[int], label: Text, act: Act | None = None) -> Chart:
    """With an `act` to send them by, the heights can be changed."""
    width = slots.edges[0][1] - slots.edges[0][0]
    sides = [(low + width * 0.03, high - width * 0.03) for low, high in slots.edges]
    bars = [(low, 0, high, height) for (low, high), height in zip(sides, heights, strict=True)]
    shares = [figure(height / (sum(heights) or 1), percent=True, digits=2) for height in heights]
    tops = [((x0 + x1) / 2, y, share) for (x0, _y, x1, y), share in zip(bars, shares, strict=True)]
    told = [valued(name, share) for name, share in zip(slots.names, shares, strict=True)]
    plot = Plot(
        replace(slots.scale, label=label or (_("outcome") if slots.scale.names else _("value"))),
        Scale(0, TALLEST * 1.1, _("how likely you think it is"), bare=True),
        [
            mark("bars", "track", [(low, 0, high, TALLEST) for low, high in sides]),
            mark("bars", "guess", bars),
            words("value", tops if any(heights) else (), (width, TALLEST)),
        ],
        [tip(x, y, text) for (x, y, _share), text in zip(tops, told, strict=True)],
        pad={"heights": list(heights), "most": TALLEST, "act": act} if act else None,
    )
    keys = _("Left and right choose a bar. Up and down change its height.") if act else None
    return Chart(plot, sentences(_("Your drawing."), keys, about(label), listed(told)))
