"""Weighing moves, and reviews."""

import random

import numpy as np
import pytest

import kit
from kit import FiveCucumbers, KvaKva
from kit.advice import review, weighing
from kit.advice.players import Players
from kit.advice.weighing import noise, redeal, weigh

THREE = FiveCucumbers(players=3)
SIXTH_TRICK = THREE.position(hands=[[3, 9, 12], [2, 7], [5, 6]], trick=[8, 4])
BOTS = Players((None, "steady", "steady"), laid_tell=False)
DUEL = Players((None, "steady"))


def states_of(state, bot="lowest"):
    states = [state]
    while not state.over:
        state = state.play(kit.bot(state.game, bot)(state.view(state.turn), random.Random(1)))
        states.append(state)
    return states


@pytest.mark.parametrize("game", [THREE, KvaKva()], ids=repr)
def test_the_figures_are_those_of_advise(game):
    view = states_of(game.start(3), "steady")[2].view(2)
    trials = weigh(view, Players(("steady", "steady", None))).trials
    assert {move: trial.value for move, trial in trials.items()} == kit.advise(view, tells=True)


def test_the_shares_give_the_mean():
    trial = weigh(SIXTH_TRICK.view(0), BOTS).trials[3]
    assert sum(score * each for score, each in trial.scores.items()) == pytest.approx(
        trial.value.value
    )


def test_a_clear_gap_costs_and_a_tie_does_not():
    found = weigh(SIXTH_TRICK.view(0), BOTS)
    assert (found.level, found.worse) == ([9, 12], [3])
    assert (found.cost(3), found.cost(12)) == (286, 0)


def test_no_move_is_shown_with_a_better_figure_than_the_best():
    for game, better in (THREE, min), (KvaKva(), max):
        for state in states_of(game.start(2), "steady")[:12]:
            found = weigh(state.view(state.turn), Players(("steady",) * 3))
            shown = {move: trial.hundredths for move, trial in found.trials.items()}
            assert shown[found.best] == better(shown.values())


def test_a_gap_inside_the_noise_is_no_mistake(monkeypatch):
    """On few deals, even gaps that would matter are often noise."""
    monkeypatch.setattr("kit.kvakva.advice.USUAL_DEALS", 200)
    views = [state.view(state.turn) for state in states_of(KvaKva().start(2), "steady")[:10]]
    found = [weighing.weigh.__wrapped__(view, BOTS) for view in views]
    assert any(each.cost(move) < -2 for each in found for move in each.level)
    assert all(each.cost(move) < -3 for each in found for move in each.worse)


@pytest.mark.parametrize("rare", [0.3, 0.002])
def test_equal_moves_are_seldom_told_apart(rare):
    rng = np.random.default_rng(1)
    draws = rng.choice([-8.0, 0.0, 8.0], (1000, 1000), p=[rare, 1 - 2 * rare, rare])
    gaps = [(differences.mean(), noise(differences, 1000)) for differences in draws]
    assert sum(size > by_luck for size, by_luck in gaps) <= 5
    assert sum(size > by_luck / 3 for size, by_luck in gaps) > 50


def test_other_deals_differ_from_call_to_call_and_agree_with_the_odds():
    runs = [redeal(SIXTH_TRICK.view(0), BOTS, [3], 1000)[3] for _ in range(3)]
    assert {sum(map(run.times, run.scores)) for run in runs} == {1000}
    assert len({tuple(run.scores.items()) for run in runs}) > 1
    assert [run.value.value for run in runs] == pytest.approx([2.86] * 3, abs=0.3)


def test_only_finished_rounds_are_reviewed():
    states = states_of(FiveCucumbers(players=2, hand_size=3, rounds=3).start(1))
    assert [each.end for each in review.stretches(states, 0, DUEL)] == [6, 12, 18]
    assert [each.end for each in review.stretches(states[:12], 0, DUEL)] == [6]
    assert sum(each.score for each in review.stretches(states, 1, DUEL)) == states[-1].scores[1] > 0
    assert review.stretches(states_of(KvaKva().start(1))[:-1], 0, BOTS) == []


def test_a_game_ended_by_its_clock_is_reviewed_with_a_tie_as_a_share():
    start = KvaKva(players=2).position(hands=[[1, 2], [3, 4]])
    states = [start, start.play(1), start.play(1).time_up()]
    (stretch,) = review.stretches(states, 0, DUEL)
    assert ([turn.move for turn in stretch.turns], stretch.result) == ([1], 0.5)
    assert review.stretches(states, 1, DUEL) == []


def test_the_same_choice_costs_the_same_whatever_came_of_it():
    splits = []
    for hands in [[2, 7], [5, 6]], [[14, 15], [13, 14]]:
        start = FiveCucumbers(players=3, rounds=1).position([[3, 9, 12], *hands], trick=[8, 4])
        (stretch,) = review.stretches(states_of(start), 0, BOTS)
        assert stretch.choices[0].cost == 286
        splits.append(review.split([stretch]))
    # In the first deal, keeping the 12 for the last trick costs 346 more.
    assert splits == [review.Split(0, 286 + 346, 400), review.Split(0, 286, 0)]
    assert [each.luck for each in splits] == [-232, -286]


def test_playing_as_the_good_bot_does_leaves_all_to_luck():
    (stretch,) = review.stretches(states_of(KvaKva().start(1), "steady"), 0, BOTS)
    assert review.split([stretch]).choices == 0


def test_neither_choices_nor_luck_are_worth_more_than_a_whole_win(monkeypatch):
    monkeypatch.setattr(review.Turn, "change", -0.5)
    (stretch,) = review.stretches(states_of(KvaKva().start(1), "steady"), 0, BOTS)
    parts = review.split([stretch])
    assert parts.cancelled
    assert max(abs(parts.choices), abs(parts.luck)) == 100
