"""Charts in one style. Each has its text. The browser draws them, and matplotlib on request."""

from widgets.charts.boxes import box_plot
from widgets.charts.chart import Chart
from widgets.charts.distributions import distribution, histogram
from widgets.charts.lines import line
from widgets.charts.plots import dot_plot, frequency, intervals
from widgets.charts.tables import grid, two_way
from widgets.charts.trees import tree
from widgets.charts.venns import venn

__all__ = [
    "Chart",
    "box_plot",
    "distribution",
    "dot_plot",
    "frequency",
    "grid",
    "histogram",
    "intervals",
    "line",
    "tree",
    "two_way",
    "venn",
]
