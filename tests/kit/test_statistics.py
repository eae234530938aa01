"""The textbook's intervals and tests, against SciPy."""

import pickle
from fractions import Fraction
from math import inf, sqrt

import numpy as np
import pytest
from pytest import approx  # noqa: PT013
from scipy import stats

import kit
from kit import Data, Deck, Estimate, FiveCucumbers, KitError, binomial, binomial_test
from kit.curves import chi_square_tail, t_point

LEVELS = [0.5, 0.9, 0.95, 0.99, 0.9999]
A, B = [3, 5, 5, 8, 13, 2.5, 7], [1, 4, 2, 9, 3, 3.5, 1]
DIE = Deck.die()


def ends(found):
    return found.low, found.high


@pytest.mark.parametrize("freedom", [1, 2, 3, 4.7, 9, 30, 999, 99_999, 10**7])
def test_the_curves(freedom):
    for level in [0.01, *LEVELS]:
        assert t_point(level, freedom) == approx(stats.t.ppf((1 + level) / 2, freedom), rel=1e-8)
    if freedom in range(1000):
        for x in (0, 0.01, freedom, 2 * freedom + 50):
            assert chi_square_tail(x, freedom) == approx(stats.chi2.sf(x, freedom), 1e-9, 0)


def test_the_normal_curve():
    ours, theirs = kit.normal(100, 15), stats.norm(100, 15)
    for x in (-100, 70, 100, 131.5, 300):
        assert ours.at_most(x) == approx(theirs.cdf(x), 1e-9, 0)
        assert ours.at_least(x) == approx(theirs.sf(x), 1e-9, 0)
        assert ours.between(x, inf) == approx(theirs.sf(x), 1e-9, 0)
        assert ours.density(x) == approx(theirs.pdf(x), 1e-9, 0)
    assert (ours.quantile(0.9), ours.between(3, 2)) == (approx(theirs.ppf(0.9)), 0)
    assert binomial(100, 0.5).normal() == kit.normal(50, 5)


@pytest.mark.parametrize("level", LEVELS)
def test_intervals_for_a_mean(level):
    error = stats.sem(A)
    for found in (Estimate.of(A), Data(A).mean, Estimate.of_mean(np.mean(A), Data(A).sample_sd, 7)):
        assert found.standard_error == approx(error)
        assert ends(found.t_interval(level)) == approx(
            stats.t.interval(level, 6, np.mean(A), error)
        )
        assert ends(found.z_interval(level)) == approx(
            stats.norm.interval(level, np.mean(A), error)
        )
        assert found.t_interval(level).interval() == found


@pytest.mark.parametrize("level", LEVELS)
def test_intervals_for_a_share(level):
    found = Estimate.of_share(37, 120)
    wald = stats.norm.interval(level, 37 / 120, sqrt(37 * 83 / 120**3))
    assert ends(found.z_interval(level)) == approx(wald)
    assert ends(found.interval(level)) == approx(
        stats.binomtest(37, 120).proportion_ci(level, "wilson")
    )


@pytest.mark.parametrize("level", [0.8, 0.99])
def test_our_interval_keeps_the_chosen_level(level):
    intervals = [Estimate.of_share(hits, 40).interval(level) for hits in range(41)]
    chances = np.linspace(0.002, 0.5, 200)
    held = [stats.binom.pmf(range(41), 40, p) @ [p in each for each in intervals] for p in chances]
    assert np.mean(held) == approx(level, abs=(1 - level) / 5)
    assert min(held) > 1 - 2 * (1 - level)


@pytest.mark.parametrize("level", LEVELS)
def test_differences(level):
    apart = kit.difference(Estimate.of(A), Estimate.of(B[:5]))
    welch = stats.ttest_ind(A, B[:5], equal_var=False).confidence_interval(level)
    assert ends(apart.t_interval(level)) == approx(welch)
    paired = Estimate.of(a - b for a, b in zip(A, B, strict=True))
    assert ends(paired.t_interval(level)) == approx(
        stats.ttest_rel(A, B).confidence_interval(level)
    )


def test_a_difference_of_shares():
    apart = kit.difference(Estimate.of_share(56, 70), Estimate.of_share(48, 80))
    one, other = (stats.binomtest(*x).proportion_ci(method="wilson") for x in [(56, 70), (48, 80)])
    low, high = np.hypot(0.8 - one.low, other.high - 0.6), np.hypot(one.high - 0.8, 0.6 - other.low)
    assert ends(apart) == approx((0.2 - low, 0.2 + high))
    wald = stats.norm.interval(0.95, 0.2, sqrt(0.8 * 0.2 / 70 + 0.6 * 0.4 / 80))
    assert ends(apart.z_interval()) == approx(wald)
    assert pickle.loads(pickle.dumps(apart)).interval(0.9) == apart.interval(0.9)


def test_a_comparison_s_difference_is_paired():
    game = FiveCucumbers(players=2, rounds=1)
    found = kit.compare(game, "lowest", "highest", n=300, seed=1).difference

    def scores(bot):
        first = kit.simulate(game, [bot, "steady"], 300, 1).scores[:, 0]
        return (first + kit.simulate(game, ["steady", bot], 300, 1).scores[:, 1]) / 2

    theirs = stats.ttest_rel(scores("lowest"), scores("highest")).confidence_interval(0.9)
    assert ends(found.t_interval(0.9)) == approx(theirs)


def test_too_few_values_give_an_endless_interval():
    one = Estimate.of([4])
    assert ends(one.t_interval()) == ends(kit.difference(one, one).t_interval()) == (-inf, inf)
    same = Estimate.of([4, 4])
    assert ends(kit.difference(same, same).t_interval()) == (0, 0)


@pytest.mark.parametrize(
    ("n", "p"), [(1, 0.05), (20, 0.5), (31, 1 / 6), (9, 0), (9, 1), (5001, 0.5), (10**5, 0.0003)]
)
def test_binomial_p_values(n, p):
    for hits in {0, 1, int(n * p), int(n * p * 0.95), min(n, int(n * p * 1.1) + 1), n}:
        theirs = {
            s: stats.binomtest(hits, n, p, s).pvalue for s in ("less", "greater", "two-sided")
        }
        theirs["doubled"] = min(1, 2 * theirs["less"], 2 * theirs["greater"])
        assert {s: binomial_test(hits, n, p, s) for s in theirs} == approx(theirs, 1e-8, 1e-290)


def test_a_p_value_at_the_level_is_not_over_it():
    assert binomial_test(1, 1, 0.05, "greater") == 0.05


def test_p_values_by_simulation():
    null = [0.1 + 0.2, 0.3, 0.1, 0.2, 0.2, 0, 0, 0, 0, 0]
    found = [kit.p_value(0.3, null, side).value for side in ("greater", "less", "two-sided")]
    assert found == [0.2, 1, 0.4]
    assert kit.p_value(9, binomial(10, 0.5), "two-sided") == Fraction(22, 1024)
    assert kit.p_value(1.96, kit.normal(), "two-sided") == approx(0.05, abs=1e-4)
    assert kit.p_value(5, null).high > 0


def test_chi_square():
    deck, seen = Deck({1: 1, 2: 2, 3: 3, "Q": 4}), {1: 9, 2: 4, "Q": 37}
    theirs = stats.chisquare([9, 4, 0, 37], [5, 10, 15, 20])
    for expected in (deck, deck.distribution(max), {1: 0.1, 2: 0.2, 3: 0.3, "Q": 0.4}):
        for counts in (seen, Data(seen), list(Deck(seen)), tuple(Deck(seen))):
            assert kit.chi_square(counts, expected) == approx(theirs.statistic)
    assert kit.chi_square_test(seen, deck) == approx(theirs.pvalue, 1e-9, 0)
    assert "rough" in repr(kit.chi_square_test([1, 2], deck))
    assert "rough" not in repr(kit.chi_square_test(seen, deck))


def test_a_simulated_chi_square_test_agrees_with_the_exact_one():
    def surprise(hand):
        return kit.chi_square(hand, DIE)

    seen = surprise([6, 6, 6, 6, 1, 2, 3])
    exact = kit.p_value(seen, DIE.distribution(surprise, 7, put_back=True))
    throws = DIE.sample(7, n=20_000, seed=1, put_back=True)
    assert exact in kit.p_value(seen, throws.distribution(surprise)).interval(0.999)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: Estimate.of(A).interval(95), "between 0 and 1, as 0.95"),
        (lambda: Estimate.of(A).z_interval("0.9"), "between 0 and 1"),
        (lambda: Estimate.of_share(3, 9).t_interval(), "for a mean"),
        (lambda: Estimate.of_share(10, 9), "from 0 to 9"),
        (lambda: Estimate.of_mean(1, -1, 9), "standard deviation"),
        (lambda: Estimate(1, 0, 2, 9).interval(), "does not know its trials"),
        (lambda: kit.difference(A, B), "two estimates"),
        (lambda: kit.normal(0, 0), "above 0"),
        (lambda: kit.normal().at_most("1"), "not a number"),
        (lambda: binomial_test(3, 9, 50), "from 0 to 1"),
        (lambda: binomial_test(3, 9, 0.5, "more"), "“greater”"),
        (lambda: kit.p_value(float("nan"), A), "not a number"),
        (lambda: kit.p_value(1, []), "no values"),
        (lambda: kit.chi_square([8, 12, 9, 11, 10, 10], DIE), "give their counts"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(ask, cause):
    with pytest.raises(KitError, match=cause):
        ask()
