"""The claims that lesson 14 makes in words, and its worksheet, worked a second way."""

import pytest
from scipy import stats

from widgets.lesson.course import LESSONS

LESSON = LESSONS["14-is-the-deck-honest"]


def test_no_line_brings_both_errors_under_a_tenth():
    honest, fish = stats.binom(60, 4 / 60), stats.binom(60, 8 / 60)
    assert min(max(honest.sf(k), fish.cdf(k)) for k in range(61)) > 0.1


def test_over_half_of_honest_samples_have_some_number_eight_times():
    samples = stats.multinomial(60, [1 / 15] * 15).rvs(10_000, random_state=1)
    assert (samples.max(axis=1) >= 8).mean() > 0.52


@pytest.mark.parametrize("code", ["lily", "pond", "frog"])
def test_the_key_has_the_tails_of_a_hand_that_is_not_put_back(code):
    hand, decision, region, power, *_rest = LESSON.tasks(LESSON.game, code)
    hits = sum(card >= 11 for card in hand.hands[0])
    honest, tampered = stats.hypergeom(60, 20, 7), stats.hypergeom(60, 40, 7)
    assert honest.sf(4) <= 0.05 < honest.sf(3)
    assert f"X = {hits}; p ≈ {float(f'{100 * honest.sf(hits - 1):.2g}'):g}%" in str(decision.answer)
    assert str(region.answer) == f"X ≥ 5; {honest.sf(4):.1%}"
    assert str(power.answer) == f"{tampered.sf(4):.0%}"
