"""Is the game fair: its intervals are the textbook's, and its verdicts follow from its figures."""

import pytest
from scipy import stats

from tests.notebooks.books import cells, prose

pytestmark = pytest.mark.slow

BOOK = "08-is-it-fair.ipynb"


@pytest.fixture(scope="module")
def lesson():
    names = {}
    for cell in cells(BOOK, "code"):
        exec(cell["source"], names)
    return names


def test_the_interval_is_the_one_that_a_pupil_works_out(lesson):
    ours = lesson["sample"].z_interval()
    by_hand = lesson["z_interval"](lesson["seen"], lesson["N"])
    assert by_hand == pytest.approx((ours.low, ours.high), abs=1e-5)
    assert 0.24 < ours.high < 0.25  # "It just misses"


def test_the_values_of_z_are_the_normal_curves():
    z = [round(float(stats.norm.interval(level)[1]), 3) for level in (0.9, 0.95, 0.99)]
    assert "{}, {} or {}".format(*z) in prose(BOOK)


def test_the_sample_is_significant_at_5_percent_and_not_at_1(lesson):
    luck, usual, gap = stats.binom(lesson["N"], 0.25), lesson["usual"], lesson["gap"]
    exact = luck.cdf(usual - gap) + luck.sf(usual + gap - 1)
    assert float(lesson["so_far_out"]) == pytest.approx(exact)
    assert 0.01 < exact < 0.05
    assert 0.01 < lesson["as_far"] / lesson["spins"].n < 0.05


def test_about_as_many_nets_catch_the_truth_as_the_level_says(lesson):
    for level in (0.5, 0.8, 0.95, 0.99):
        z = stats.norm.interval(level)[1]
        nets = [lesson["z_interval"](each.sum(), each.size, z) for each in lesson["samples"]]
        caught = sum(low <= lesson["truth"] <= high for low, high in nets)
        assert abs(caught - level * len(nets)) <= 2


def test_the_poll_leaves_room_for_an_even_split(lesson):
    assert 0.5 in lesson["poll"].z_interval(0.99)
    assert stats.binomtest(330, 600).pvalue > 0.01
