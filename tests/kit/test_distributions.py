"""The measures and arithmetic of distributions and data, against icepool, SciPy and NumPy."""

import pickle
import statistics
from fractions import Fraction
from math import inf

import icepool
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013
from scipy import stats

from kit import Data, Deck, Distribution, KitError, binomial, geometric

DIE = Deck.die().distribution(sum)
SIX = geometric(1 / 6)
weights = st.dictionaries(st.sampled_from([-7, -1, 0, 2, 4, 5, 900]), st.integers(1, 9), min_size=1)


def chances(die):
    return {value: Fraction(ways, die.denominator()) for value, ways in die.items()}


@settings(max_examples=30)
@given(one=weights, other=weights, times=st.integers(0, 5))
def test_icepool_agrees(one, other, times):
    a, b, x, y = Distribution(one), Distribution(other), icepool.Die(one), icepool.Die(other)
    assert (a.mean, a.variance, a.median) == (x.mean(), x.variance(), x.median())
    assert (a.sd, a.modes) == (approx(x.sd()), list(x.mode()))
    assert all(a.quantile(q / 100) == x.quantile_low(q) for q in (0, 10, 25, 50, 70, 100))
    assert (a.at_least(2), a.at_most(2)) == (x.probability(">=", 2), x.probability("<=", 2))
    pairs = [(a + b, x + y), (a - b, x - y), (a * b, x * y), (3 - 2 * a, 3 - 2 * x)]
    for ours, theirs in [*pairs, (a.repeat(times), times @ x), (abs(a) ** 2, x**2)]:
        assert ours == chances(theirs)
    assert a.joint(b).margin(1) == b


def test_decimals_and_fractions_stay_exact():
    prize = Distribution({0.1: 0.7, 0.2: 0.2, 0.5: 0.1})
    assert (prize + prize)[0.3] == prize.repeat(2)[0.3] == Fraction(28, 100)
    assert (prize * 3 - 0.1).mean == Fraction(38, 100)
    means = DIE.repeat(3) / 3
    assert (means.mean, means.variance) == (Fraction(7, 2), DIE.variance / 3)
    assert means[4 / 3] == means[Fraction(4, 3)] == means.between(4 / 3, 1.5) == Fraction(3, 216)
    assert f"{DIE.mean:.0f} {(DIE - 1).mean:.0f} {SIX.variance:.1f}" == "4 3 30.0"
    assert sum([DIE, DIE]) == DIE.repeat(2)


def test_conditions_and_tables():
    assert DIE.given(lambda value: value > 4) == {5: Fraction(1, 2), 6: Fraction(1, 2)}
    assert DIE.chance(lambda v: v % 2 == 0, given=lambda v: v > 3) == Fraction(2, 3)
    joint = Deck([1, 2, 3]).joint(min, max, 2)
    assert str(joint.table()).splitlines()[1:] == [
        "         2    3    total",
        "  1      1/3  1/3  2/3",
        "  2      0    1/3  1/3",
        "  total  1/3  2/3  1",
    ]
    assert joint.table().to_pandas().loc[1, "total"] == 2 / 3
    seen = Data([("a", 1), ("a", 1), ("b", 2)]).table().to_pandas()
    assert seen.to_numpy().tolist() == [[2, 0, 2], [0, 1, 1], [2, 1, 3]]


def test_to_pandas():
    frame = binomial(2, 0.5).to_pandas()
    assert (frame.index.tolist(), frame["chance"].tolist()) == ([0, 1, 2], [0.25, 0.5, 0.25])
    assert Data([3, 5, 5, 5]).to_pandas().loc[5].tolist() == [3, 0.75]
    hands = Deck.die().sample(2, n=9, seed=1, put_back=True)
    assert hands.to_pandas().sum(axis=1).tolist() == list(map(sum, hands))


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (binomial(10, 0.3), stats.binom(10, 0.3)),
        (binomial(1000, 1 / 6), stats.binom(1000, 1 / 6)),
        (SIX, stats.geom(1 / 6)),
        (geometric(0.001), stats.geom(0.001)),
        (SIX - 1, stats.geom(1 / 6, loc=-1)),
        (SIX.repeat(3), stats.nbinom(3, 1 / 6, loc=3)),
        (Deck.die().wait(6, put_back=True, times=2), stats.nbinom(2, 1 / 6, loc=2)),
        (Deck({0: 4, 1: 46}).wait(0, times=2), stats.nhypergeom(50, 46, 2, loc=2)),
    ],
    ids=range(8),
)
def test_scipy_agrees(ours, theirs):
    assert (ours.mean, ours.variance, ours.sd) == approx(
        (theirs.mean(), theirs.var(), theirs.std())
    )
    assert sum(ours.values()) + ours.tail == 1
    for k in (-1, 0, 1, 3, 7.5, 170, 1500):
        assert float(ours[k]) == approx(theirs.pmf(k), 1e-8, 1e-300)
        assert float(ours.at_most(k)) == approx(theirs.cdf(int(k)))
        assert ours.at_least(k) == ours.chance(lambda value, k=k: value >= k)
    for share in (0.01, 0.26, 0.5, 0.9999):
        assert ours.quantile(share) == theirs.ppf(share)
    assert float(ours.sample(20_000, seed=1).mean) == approx(ours.mean, abs=ours.sd / 35)
    assert pickle.loads(pickle.dumps(ours)).mean == ours.mean


def test_an_endless_wait_is_answered_with_its_tail():
    assert SIX.chance(lambda draws: draws % 2 == 1) == Fraction(6, 11)
    assert SIX.chance(lambda draws: draws > 108, given=lambda draws: draws > 105) == SIX.at_least(4)
    assert SIX.map(lambda draws: min(draws, 3)) == {1: SIX[1], 2: SIX[2], 3: Fraction(25, 36)}
    assert SIX.given(lambda draws: draws < 3)[1] == Fraction(6, 11)
    assert (SIX.quantile(1), SIX.modes, geometric(0.5).median) == (inf, [1], 1.5)
    assert str(SIX).splitlines()[-1].split()[:2] == ["over", str(max(SIX))]
    assert 1 + SIX == Distribution({1: 1}) + SIX != SIX


def test_a_lottery_s_wait_has_quartiles():
    theirs = stats.geom(1 / 13_983_816).ppf([0.25, 0.5, 0.75])
    assert geometric(Fraction(1, 13_983_816)).quartiles == tuple(theirs)


def test_chances_that_do_not_add_up_get_a_warning():
    with pytest.warns(UserWarning, match="add up to 0.9"):
        assert Distribution({1: 0.5, 2: 0.4})[1] == Fraction(5, 9)


def test_waits_with_different_chances_add_up():
    every_side = sum(geometric(Fraction(new, 6)) for new in range(1, 7))
    assert every_side.mean == Fraction(147, 10)
    all_seen = Deck.die().chance(lambda roll: len(set(roll)) == 6, 9, put_back=True)
    assert every_side.at_most(9) == sum(every_side[k] for k in range(10)) == all_seen


@given(values=st.lists(st.sampled_from([-2, 0, 0.1, 0.7, 3, 40]), min_size=2, max_size=12))
def test_data_has_the_textbook_s_measures(values):
    data, ranked, half = Data(values), sorted(values), len(values) // 2
    assert (data.mean.value, data.variance) == approx((np.mean(values), np.var(values)))
    assert (data.sd, data.sample_sd) == approx((np.std(values), np.std(values, ddof=1)))
    halves = ranked[:half], ranked, ranked[-half:]
    assert data.quartiles == approx(tuple(map(statistics.median, halves)))
    assert data.quantile(0.3) == np.quantile(values, 0.3, method="inverted_cdf")
    assert data.at_least(0.1).value == sum(value >= 0.1 for value in values) / len(values)
    assert (data[99].value, data[99].n) == (0, len(values))
    assert Data(np.array(values)) == data


def test_a_long_distribution_shows_its_likeliest_values():
    lines = str(binomial(1000, 0.5)).splitlines()
    assert (lines[1].split()[1], lines[52].split()[0]) == ("450", "500")


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: Distribution([1, 2]), "each value's chance"),
        (lambda: Distribution({1: -1}), "0 or more"),
        (lambda: Distribution({1: 0}), "above 0"),
        (lambda: Distribution({}).median, "no values"),
        (lambda: DIE.chance(5), "function of a value"),
        (lambda: DIE.chance(lambda value: 5 in value), "failed on the value 1"),
        (lambda: DIE.chance(lambda value: value), "True or False"),
        (lambda: DIE.given(lambda value: value > 6), "impossible"),
        (lambda: DIE.quantile(50), "from 0 to 1"),
        (lambda: DIE.margin(0), "pairs of values"),
        (lambda: DIE / 0, "ZeroDivisionError"),
        (lambda: DIE + "x", "not a number"),
        (lambda: DIE.repeat(10**6), "too large"),
        (lambda: Deck("HT").distribution(max).sd, "not a number"),
        (lambda: Deck("HT").distribution(max).median, "not a number"),
        (lambda: geometric(0), "never ends"),
        (lambda: SIX * 2, "no longest value"),
        (lambda: SIX + DIE, "no longest value"),
        (lambda: DIE + SIX, "no longest value"),
        (lambda: SIX.map(lambda draws: draws * draws), "no longest value"),
        (lambda: SIX.chance(lambda draws: draws > 500_000), "no longest value"),
        (lambda: SIX.at_most(10**9), "too large"),
        (lambda: Data([]), "no values"),
        (lambda: Data([1, float("nan")]), "missing"),
        (lambda: Data(np.zeros((3, 2))), "one value for each trial"),
        (lambda: Data([1]).sample_sd, "two values"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(ask, cause):
    with pytest.raises(KitError, match=cause):
        ask()
