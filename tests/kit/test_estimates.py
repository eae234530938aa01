"""Do 95% intervals hold the truth 95 times in 100?"""

from collections import Counter
from fractions import Fraction
from math import comb

import numpy as np
import pytest

from kit import FiveCucumbers, KitError, KvaKva, compare, simulate
from kit.estimate import Estimate, mean_of, share
from kit.simulation import measures


@pytest.mark.parametrize("n", [10, 30, 100, 1000])
def test_the_exact_coverage_of_a_share_even_near_0_and_1(n):
    found = [share(hits, n) for hits in range(n + 1)]
    edge = np.geomspace(0.01 / n, min(0.5, 20 / n), 150)

    def coverage(p):
        return sum(comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1) if p in found[k])

    middle = [coverage(p) for p in np.linspace(0.05, 0.95, 61).tolist()]
    ends = [coverage(p) for p in [*edge.tolist(), *(1 - edge).tolist()]]
    assert min(middle + ends) > 0.91
    assert 0.945 < np.mean(middle) < 0.97
    assert np.mean(ends) > 0.95


def test_a_share_agrees_with_wilson_s_interval_and_never_claims_certainty():
    found = share(81, 263)  # Newcombe (1998) gives 0.2553 to 0.3662.
    assert (round(found.low, 4), round(found.high, 4)) == (0.2553, 0.3662)
    assert share(0, 1000).low == 0 < share(0, 1000).high < 0.004
    assert 0.996 < share(1000, 1000).low < 1 == share(1000, 1000).high


@pytest.mark.parametrize(
    ("chances", "n"),
    [
        ([0.5, 0.3, 0.2], 5),
        ([0.75, 0.2, 0.05], 30),
        ([0.99, 0, 0.01], 100),
        ([0.3, 0.4, 0.3], 2000),
    ],
)
def test_a_mean_is_covered_even_when_large_values_are_rare(chances, n):
    values, rng = np.array([0, 2, 10]), np.random.default_rng(1)
    runs = [measures.mean_of(rng.choice(values, n, p=chances), "", values) for _ in range(1000)]
    coverage = np.mean([values @ chances in run for run in runs])
    assert 0.935 < coverage <= (0.965 if n > 1000 else 1)


@pytest.mark.parametrize(
    ("game", "asked"),
    [
        (
            FiveCucumbers(players=3, hand_size=3, limit=2),
            lambda r: [
                r.wins[0],
                r.mean_scores[1],
                r.length,
                r.rounds,
                r.last_tricks[0],
                r.doublings,
                r.last_cards[15],
                r.last_cards[2],
            ],
        ),
        (
            KvaKva(deck=[-1, 0, 2, 3, 4, 5, 7, "Q"] * 2),
            lambda r: [
                r.wins[0],
                r.ties,
                r.piles[1],
                r.queens[0],
                r.pile_size,
                r.exact,
                r.over,
                r.misses,
            ],
        ),
    ],
    ids=["five-cucumbers", "kva-kva"],
)
@pytest.mark.slow
def test_every_estimate_of_a_small_run_covers_what_a_huge_one_finds(game, asked):
    bots = ["steady", "random", "highest"]
    truths = [each.value for each in asked(simulate(game, bots, n=400_000, seed="truth"))]
    runs = [asked(simulate(game, bots, n=300, seed=seed)) for seed in range(400)]
    for truth, estimates in zip(truths, zip(*runs, strict=True), strict=True):
        assert 0.92 <= np.mean([truth in each for each in estimates]) <= 0.995


def test_a_paired_interval_covers_the_difference_and_is_shorter_than_an_unpaired_one():
    game = FiveCucumbers(players=2, hand_size=4, rounds=1)
    truth = compare(game, "highest", "steady", n=400_000, seed="truth")
    runs = [compare(game, "highest", "steady", n=500, seed=seed) for seed in range(300)]
    assert 0.92 <= np.mean([truth.difference.value in run.difference for run in runs]) <= 0.99
    assert np.mean([truth.win_difference.value in run.win_difference for run in runs]) >= 0.92
    apart = np.hypot(*(each.high - each.low for each in truth.mean_scores))
    assert truth.difference.high - truth.difference.low < 0.7 * apart


def test_an_estimate_shows_no_more_digits_than_it_can_bear():
    assert repr(share(400, 1000)) == "40.0% (37.0 to 43.1%), from 1,000 trials"
    assert str(Estimate(0.65123, 0.6391, 0.6634, 9)) == "0.651 (0.639 to 0.663)"
    assert f"{share(400, 1000):.0%}" == "40%"
    assert simulate(KvaKva(), n=1).length.high == float("inf")


def test_an_estimate_stands_for_its_value_in_sums_and_comparisons():
    found, half = share(400, 1000), share(500, 1000)
    assert [found > 0.25, found >= 0.4, found < half, found <= 0.3] == [True, True, True, False]
    assert Fraction(1, 4) < found < 1
    assert [found * 100, 1 - found, 2 / found, half / found, -found] == [40, 0.6, 5, 1.25, -0.4]
    assert [round(share(1, 3), 2), round(found), int(half + half)] == [0.33, 0, 1]
    assert (max(found, half), sum([found, half])) == (half, 0.9)
    assert (np.array([0.3, 0.5]) > found).tolist() == [False, True]


def test_an_estimate_is_made_of_any_truths_or_numbers():
    assert Estimate.of([Fraction(1, 2), 1]).value == 0.75
    assert Estimate.of(card > 1 for card in (1, 2)) == Estimate.of({1: True, 2: False}.values())
    assert Estimate.of(np.array([True, False], object)).is_share


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ([True, None], "not None"),
        ([1, "no"], "not “no”"),
        ([1, float("nan")], "not nan"),
        ([1, float("inf")], "not inf"),
        ([[1], [1, 2]], "for each game"),
        ({1: 5, 2: 7}, "for each game"),
        ({1, 2}, "for each game"),
        (max, "for each game"),
        ([], "for each game"),
    ],
)
def test_what_is_no_list_of_results_gives_no_estimate(values, cause):
    with pytest.raises(KitError, match=cause):
        Estimate.of(values)


@pytest.mark.parametrize("n", [2, 3, 5, 10, 20, 100])
@pytest.mark.parametrize("chances", [[0.65, 0.28, 0.07], [0.05, 0.1, 0.85]])
def test_a_counted_mean_has_no_impossible_end_and_is_still_covered(chances, n):
    values, rng = np.array([1, 2, 4]), np.random.default_rng(1)
    runs = [mean_of(Counter(rng.choice(values, n, p=chances).tolist())) for _ in range(500)]
    bounded = [run for run in runs if run.high < float("inf")]
    assert all(1 <= run.low <= run.value <= run.high <= 4 for run in bounded)
    assert n < 10 or len(bounded) > 350
    assert np.mean([values @ chances in run for run in runs]) > 0.92
