"""The expert's plan, and whom it takes the others for."""

import random
import tracemalloc

import pytest

import kit
from kit import FiveCucumbers, KvaKva
from kit.advice import look_ahead
from kit.advice.players import Players
from kit.cucumbers import planning
from kit.cucumbers.planning import costs


def least_cucumbers(state, seat):
    """By the readable rules, with every hand known and the others playing as steady."""
    if state.over:
        return state.scores[seat]
    view = state.view(state.turn)
    moves = view.legal_moves
    if state.turn != seat or len(view.hand) <= 2:
        moves = [kit.bot(state.game, "steady")(view, None)]
    return min(least_cucumbers(state.play(move), seat) for move in moves)


@pytest.mark.parametrize("seed", range(12))
def test_with_nothing_hidden_the_plan_is_the_best_order_of_play(seed):
    rng = random.Random(seed)
    mine, theirs = rng.choices(range(1, 16), k=6), rng.choices(range(1, 16), k=6)
    deck = {card: (mine + theirs).count(card) for card in mine + theirs}
    state = FiveCucumbers(players=2, hand_size=6, deck=deck, rounds=1).position([mine, theirs])
    if seed % 2:
        state = state.play(kit.bot(state.game, "steady")(state.view(0), rng))
    seat = state.turn
    best = {card: least_cucumbers(state.play(card), seat) for card in state.legal_moves}
    assert costs(state.view(seat), 1) == best


@pytest.mark.parametrize("played", range(4))
def test_with_three_cards_nothing_is_left_to_plan_so_it_agrees_with_advice(played):
    game = FiveCucumbers(hand_size=3, rounds=1)
    state = game.start(played)
    for _ in range(played):
        state = state.play(kit.bot(game, "steady")(state.view(state.turn), None))
    view = state.view(state.turn)
    advice = kit.advise(view, tells=True)
    assert costs(view, 1) == pytest.approx({m: advice[m].value for m in advice}, abs=0.12)


def test_a_plan_saves_cucumbers_that_going_on_as_steady_would_take():
    others = [[card] * 4 + [card + 4] * 3 for card in (1, 2, 7)]
    view = FiveCucumbers(rounds=1).position([[3, 4, 4, 8, 9, 12, 15], *others]).view(0)
    advice = kit.advise(view)
    assert min(costs(view, 1).values()) < advice[advice.best].low / 2


@pytest.mark.parametrize("bots", [("highest", "lowest"), ("steady", "highest")])
@pytest.mark.parametrize(("game", "moves"), [(FiveCucumbers(players=3), 15), (KvaKva(), 24)])
def test_the_expert_knows_simple_bots_by_their_moves(game, moves, bots):
    state, names = game.start(3), ("steady", *bots)
    while moves > 0 or state.turn:
        state = state.play(kit.bot(game, names[state.turn])(state.view(state.turn), None))
        moves -= 1
    view = state.view(0)
    assert look_ahead(view, Players.met_by_the_expert(view), 1, n=100).players.bots[1:] == bots


def test_the_plan_is_the_same_however_it_is_sliced(monkeypatch):
    view = FiveCucumbers().start(1).view(0)
    sliced = costs(view, 1)
    monkeypatch.setattr(planning, "SLICE", 10**9)
    assert costs(view, 1) == sliced


def test_a_plan_with_many_orders_of_play_needs_little_memory():
    hands = [[1, 1, 2, 2, 7, 7, 8], [3, 4, 5, 6, 14, 15, 15]]
    view = FiveCucumbers(players=2).position(hands).play(8).view(1)
    tracemalloc.start()
    try:
        costs(view, 1)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 25 * 2**20
