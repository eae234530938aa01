"""What the charts' marks say, and what they refuse."""

import subprocess
import sys
from decimal import Decimal
from itertools import pairwise
from math import inf, nan

import numpy as np
import pytest

from kit import Data, Deck, Estimate, KitError, binomial, geometric
from kit.words import Phrase
from tests.widgets.gallery import DIE, GALLERY, HEIGHTS, RUNNING, SIX, TOTALS
from tests.widgets.pieces import Paper
from widgets import charts


def drawn(chart, lang="en"):
    return Paper(chart.piece(lang)).blocks("chart")[0]["drawing"]


def rows(chart, kind, look):
    own = [each for each in drawn(chart)["marks"] if (each["kind"], each["look"]) == (kind, look)]
    return [row for each in own for row in each["at"]]


def heights(chart, look="found"):
    return [row[3] for row in rows(chart, "bars", look)]


@pytest.mark.parametrize("name", GALLERY)
def test_every_axis_and_reference_line_is_named_and_every_chart_answers(name):
    drawing = drawn(GALLERY[name], "pl")
    assert drawing["tips"]
    for axis in (drawing["x"], drawing["y"]) if drawing["frame"] == "axes" else ():
        assert axis.get("label") or axis["named"]
    lines = [each for each in drawing["marks"] if each["look"] in ("truth", "guess", "mark")]
    assert all(each.get("name") for each in lines)


@pytest.mark.slow
@pytest.mark.parametrize("name", GALLERY)
def test_a_figure_has_the_same_axes_and_bars(name):
    drawing, (axes,) = drawn(GALLERY[name], "ru"), GALLERY[name].figure("ru").axes
    assert axes.get_xlim() == (drawing["x"]["low"], drawing["x"]["high"])
    assert axes.get_xlabel().replace("\n", " ") == drawing["x"].get("label", "")
    bars = [row for each in drawing["marks"] if each["kind"] == "bars" for row in each["at"]]
    painted = [each.get_height() for each in axes.patches if hasattr(each, "get_height")]
    assert painted == pytest.approx([y1 - y0 for _x0, y0, _x1, y1 in bars])


@pytest.mark.slow
def test_a_page_shows_charts_without_matplotlib():
    code = """
import sys
from tests.widgets.gallery import GALLERY, charts
charts.Chart.stores_picture = False
for chart in GALLERY.values():
    assert "image/png" not in chart._repr_mimebundle_()[0]
assert "matplotlib" not in sys.modules"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.slow
def test_a_chart_made_of_a_painting_function_is_shown_as_its_picture():
    chart = charts.Chart(lambda axes, say: axes.plot([1, 2]), Phrase("A slope."), 2)
    assert chart.block("en")["src"].startswith("data:image/png")


def test_numbers_are_in_the_reader_s_language_with_halves_rounded_up():
    chart = charts.distribution({True: 45, False: 35})
    assert [tip["text"] for tip in drawn(chart, "pl")["tips"]] == ["tak: 56,3%", "nie: 43,8%"]
    assert drawn(charts.dot_plot([0.5, 1.5]), "ru")["x"]["texts"][0] == "0,4"


def test_any_cards_show_as_themselves():
    assert "H, T: 50%; T, T: 50%" in str(charts.distribution({("H", "T"): 1, ("T", "T"): 1}))
    decimals = charts.distribution({Decimal("0.1"): 1, Decimal("0.3"): 3})
    assert drawn(decimals)["x"]["texts"] == ["0.1", "0.3"]
    assert heights(charts.distribution(Data([1, 1, 2]), percent=False)) == [2, 1]


def test_a_guess_is_in_the_chart_s_own_units():
    chart = charts.distribution({"a": 15, "b": 5}, percent=False, guess={"a": 0.25, "b": 0.75})
    assert heights(chart, "guess") == [5, 15]
    (line,) = rows(charts.distribution(TOTALS, guess=20), "rule", "guess")
    assert line[0] == line[2] == 20


def test_axes_hold_still_as_data_arrives():
    def axes(chart):
        return drawn(chart)["x"], drawn(chart)["y"]

    early, late = ({7: 0}, {2: 1, 7: 3, 9: 4})
    room = {"values": TOTALS, "top": 0.5}
    assert axes(charts.distribution(early, **room)) == axes(charts.distribution(late, **room))
    assert axes(charts.frequency(RUNNING[:2])) == axes(charts.frequency(RUNNING[:5]))
    wide = charts.distribution({0: 1, 20: 1})
    assert axes(charts.distribution({3: 1, 4: 1}).held(wide))[0]["high"] == axes(wide)[0]["high"]


@pytest.mark.parametrize("bins", [1, 7, [100, 150, 200, 250]])
def test_a_histogram_counts_as_numpy_does(bins):
    assert heights(charts.histogram(HEIGHTS, bins=bins)) == [*np.histogram(HEIGHTS, bins)[0]]


def test_a_value_on_an_edge_is_in_the_bin_above():
    tenths = [tenth / 10 for tenth in range(11)]
    assert heights(charts.histogram(tenths, bins=10)) == [1] * 9 + [2]
    assert "0.3 to under 0.4: 1" in str(charts.histogram(tenths, bins=10))


def test_unequal_bins_show_densities():
    assert heights(charts.histogram([1, 1, 3, 5], bins=[0, 2, 6])) == [1, 0.5]


def test_very_many_values_are_binned():
    found = heights(charts.distribution(dict.fromkeys(range(5000), 1), percent=False))
    assert (len(found), set(found)) == (50, {100})


@pytest.mark.parametrize(
    ("chart", "area"),
    [
        (charts.distribution(TOTALS, normal=True), 1),
        (charts.histogram(HEIGHTS, bins=range(100, 240, 5), normal=(170, 9)), 300 * 5),
    ],
    ids=["shares", "counts"],
)
def test_a_normal_curve_has_the_area_of_the_bars(chart, area):
    pairs = pairwise(rows(chart, "line", "curve"))
    under = sum((x1 - x0) * (y0 + y1) / 2 for (x0, y0), (x1, y1) in pairs)
    assert under == pytest.approx(area, rel=0.005)


def test_an_endless_wait_is_not_rescaled_and_its_tail_is_shaded_too():
    chart = charts.distribution(geometric(0.5), shade=(10, None))
    assert heights(chart)[0] == 0.5
    assert str(chart).endswith("over 10: 0.0977%. shaded: 0.195%.")
    assert str(charts.box_plot(geometric(0.5))).endswith("greatest: ∞.")


def test_a_long_distribution_loses_its_far_ends_but_not_their_chance():
    chart = charts.distribution(binomial(100, 0.5), shade=(80, None))
    assert 40 < len(heights(chart)) < 60
    assert str(chart).endswith("shaded: 0.0000000558%.")


def test_data_gives_its_counts_to_dots_and_its_shares_to_dashes():
    assert str(charts.dot_plot(Data([1, 1, 2]))).endswith("1: 2; 2: 1.")
    assert str(charts.distribution({1: 1}, exact=Data([1, 2]))).endswith("1: 50%; 2: 50%.")


def test_intervals_name_their_own_confidence_level():
    wider = RUNNING[3].interval(0.99)
    assert "their 95% and 99% intervals" in str(charts.intervals({1: RUNNING[3], 2: wider}))
    assert "its 99% interval" in str(charts.frequency([wider]))


def test_outliers_are_dots_beyond_the_whiskers():
    values = [1, 2, 3, 4, 5, 6, 30]
    assert str(charts.box_plot(values)).endswith("upper quartile: 6; greatest: 30.")
    assert str(charts.box_plot(values, outliers=True)).endswith("whisker's end: 6; outlier: 30.")


def test_a_grid_strikes_out_the_diagonal_unless_cards_are_put_back():
    def has_15(pair):
        return 15 in pair

    assert "shaded: 18 of 30." in str(charts.grid(SIX, shade=has_15))
    assert len(rows(charts.grid(SIX, shade=has_15), "bars", "chosen")) == 18
    assert "shaded: 20 of 36." in str(charts.grid(SIX, shade=has_15, put_back=True))
    assert "12. H, 1; H, 2" in str(charts.grid(Deck("HT"), DIE))


@pytest.mark.parametrize("events", ["ab", "abc"])
def test_each_figure_of_a_venn_diagram_lies_on_its_own_region(events):
    from matplotlib.path import Path

    tests = {name: lambda n, bit=bit: n >> bit & 1 for bit, name in enumerate(events)}
    counts = {n: n + 1 for n in range(2 ** len(events))}
    chart = charts.venn(counts, tests, shade=lambda a, b, c=False: a and not b)
    marks = drawn(chart)["marks"]
    regions = [each for each in marks if each["look"] in ("chosen", "blank")]
    circles = [Path(each["at"]) for each in marks if each["look"] == "outline"]
    for at, text in zip(marks[-1]["at"], marks[-1]["texts"], strict=True):
        inside = [circle.contains_point(at) for circle in circles]
        assert int(text) == 1 + sum(within << bit for bit, within in enumerate(inside))
        uppermost = [each for each in regions if Path(each["at"]).contains_point(at)][-1]
        assert (uppermost["look"] == "chosen") == (inside[0] and not inside[1])


def test_a_large_two_way_table_has_its_numbers_in_order():
    table = drawn(charts.two_way(DIE.joint(max, lambda hand: -sum(hand), draw=2)))
    assert table["x"]["texts"] == [*(f"−{n}" for n in range(11, 2, -1)), "total"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: charts.distribution([1, 2]), "needs a dictionary"),
        (lambda: charts.distribution({1: -1}), "cannot be -1"),
        (lambda: charts.distribution({1: "a"}), "needs a number"),
        (lambda: charts.distribution({inf: 1}), "needs a number"),
        (lambda: charts.distribution({"a": 1}, normal=True), "values that are numbers"),
        (lambda: charts.distribution({"a": 1}, shade=(0, 1)), "values that are numbers"),
        (lambda: charts.distribution({1: 1}, normal=True), "above 0"),
        (lambda: charts.distribution(TOTALS, shade=3), "two numbers"),
        (lambda: charts.distribution(TOTALS, shade=lambda value: value[0]), "the value 2"),
        (lambda: charts.distribution({str(n): 1 for n in range(2000)}), "too long"),
        (lambda: charts.histogram([1, nan]), "needs a number"),
        (lambda: charts.histogram([1, 9], bins=[0, 5]), "9 is in none of the bins"),
        (lambda: charts.histogram([1], bins=[5, 0]), "two or more edges"),
        (lambda: charts.histogram([1], bins=10**9), "“bins”"),
        (lambda: charts.histogram(range(10**12)), "too long"),
        (lambda: charts.box_plot({"a": []}), "at least one value"),
        (lambda: charts.box_plot(["a"]), "needs a number"),
        (lambda: charts.intervals({"a": 1}), "needs estimates"),
        (lambda: charts.intervals({"a": Estimate(1, 0, 2, 9)}, mark="b"), "“mark”"),
        (lambda: charts.line({n: {1: 1} for n in range(6)}), "too long"),
        (lambda: charts.tree(SIX, bool, ["a"]), "two names"),
        (lambda: charts.grid(range(60)), "too long"),
        (lambda: charts.two_way({(n, 1): 1 for n in range(31)}), "too long"),
        (lambda: charts.venn(DIE, {"a": {1}}), "two or three"),
        (lambda: charts.venn(DIE, ["a", "b"]), "each event's test"),
        (lambda: charts.venn({(True, True): 0.5}, ["a", "b"]), "add up to 1"),
    ],
)
def test_bad_input_is_named(make, cause):
    with pytest.raises(KitError, match=cause):
        make()


@pytest.mark.parametrize("most", [3, 10, 20])
def test_a_dot_plot_of_counts_does_not_reach_minus_one(most):
    assert -1 < charts.dot_plot([0, most]).block("en")["drawing"]["x"]["low"] < 0
