"""Charts in one style. Each has a text alternative. matplotlib loads when one is first drawn."""

from widgets.charts.chart import Chart
from widgets.charts.diagrams import tree, two_way
from widgets.charts.plots import distribution, dot_plot, frequency, intervals

__all__ = ["Chart", "distribution", "dot_plot", "frequency", "intervals", "tree", "two_way"]
