"""Weighing moves, and reviews."""

import random

import numpy as np
import pytest

import kit
from kit import FiveCucumbers, KvaKva, review, weighing
from kit.weighing import gap, redeal, try_out, weigh

THREE = FiveCucumbers(players=3)
SIXTH_TRICK = THREE.position(hands=[[3, 9, 12], [2, 7], [5, 6]], trick=[8, 4])


def states_of(state, bot="lowest"):
    states = [state]
    while not state.over:
        state = state.play(kit.bot(state.game, bot)(state.view(state.turn), random.Random(1)))
        states.append(state)
    return states


@pytest.mark.parametrize("game", [FiveCucumbers(), KvaKva()])
def test_the_figures_are_those_of_advise(game):
    view = game.start(3).view(0)
    assert {move: trial.value for move, trial in try_out(view).items()} == kit.advise(view)


def test_the_counts_give_the_mean():
    trial = try_out(SIXTH_TRICK.view(0))[3]
    total = sum(score * count for score, count in trial.scores.items())
    assert total / trial.value.n == pytest.approx(trial.value.value)


def test_a_clear_gap_costs_and_a_tie_does_not():
    found = weigh(SIXTH_TRICK.view(0))
    assert (found.level, found.worse) == ([9, 12], [3])
    assert (found.cost(3), found.cost(12)) == (283, 0)


def test_the_best_is_picked_on_other_deals_than_it_is_judged_on():
    """Picked and judged on the same deals, it could never come out behind."""
    views = [state.view(state.turn) for state in states_of(KvaKva().start(2), "steady")[:20]]
    assert any(each.size < 0 for view in views for each in weigh(view).gaps.values())


def test_a_gap_inside_the_noise_is_no_mistake(monkeypatch):
    """On few deals, even gaps that would matter are often noise."""
    monkeypatch.setattr("kit.kvakva.advice.USUAL_DEALS", 200)
    views = [state.view(state.turn) for state in states_of(KvaKva().start(2), "steady")[:10]]
    found = [weighing.weigh.__wrapped__(view) for view in views]
    noisy = [(w, move) for w in found for move, g in w.gaps.items() if 0.01 < g.size < g.noise]
    assert noisy
    assert not [move for w, move in noisy if move in w.worse or w.cost(move)]


@pytest.mark.parametrize("rare", [0.3, 0.002])
def test_equal_moves_are_seldom_told_apart(rare):
    rng = np.random.default_rng(1)
    draws = rng.choice([-8.0, 0.0, 8.0], (1000, 1000), p=[rare, 1 - 2 * rare, rare])
    gaps = [gap(differences, np.ones(1000)) for differences in draws]
    assert sum(each.size > each.noise for each in gaps) <= 5
    assert sum(each.size > each.noise / 3 for each in gaps) > 50


@pytest.mark.parametrize("plenty", [5, 1000])
def test_other_deals_differ_from_call_to_call_and_agree_with_the_odds(monkeypatch, plenty):
    monkeypatch.setattr(weighing, "PLENTY", plenty)
    runs = [redeal(SIXTH_TRICK.view(0), [3], 1000)[3] for _ in range(3)]
    assert {sum(run.scores.values()) for run in runs} == {1000}
    assert len({tuple(run.scores.items()) for run in runs}) > 1
    assert [run.value.value for run in runs] == pytest.approx([2.83] * 3, abs=0.45)


def test_only_finished_rounds_are_reviewed():
    states = states_of(FiveCucumbers(players=2, hand_size=3, rounds=3).start(1))
    assert [each.end for each in review.stretches(states, 0)] == [6, 12, 18]
    assert [each.end for each in review.stretches(states[:12], 0)] == [6]
    assert sum(each.score for each in review.stretches(states, 1)) == states[-1].scores[1] > 0
    assert review.stretches(states_of(KvaKva().start(1))[:-1], 0) == []


def test_a_game_ended_by_its_clock_is_reviewed_with_a_tie_as_a_share():
    start = KvaKva(players=2).position(hands=[[1, 2], [3, 4]])
    states = [start, start.play(1), start.play(1).time_up()]
    (stretch,) = review.stretches(states, 0)
    assert ([turn.move for turn in stretch.turns], stretch.result) == ([1], 0.5)
    assert review.stretches(states, 1) == []


def test_the_same_choice_costs_the_same_whatever_came_of_it():
    splits = []
    for hands in [[2, 7], [5, 6]], [[14, 15], [13, 14]]:
        start = FiveCucumbers(players=3, rounds=1).position([[3, 9, 12], *hands], trick=[8, 4])
        (stretch,) = review.stretches(states_of(start), 0)
        assert stretch.choices[0].cost == 283
        splits.append(review.split([stretch]))
    # In the first deal, keeping the 12 for the last trick costs 158 more.
    assert splits == [review.Split(0, 283 + 158, 400), review.Split(0, 283, 0)]
    assert [each.luck for each in splits] == [-41, -283]
