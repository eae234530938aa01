"""NumPy's many-at-once games are the readable rules' games, move by move."""

from collections import defaultdict
from dataclasses import replace
from itertools import cycle, islice, product

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from kit import Deck, FiveCucumbers, KitError, KvaKva, deals, rows
from kit.catalogue import SIMPLE_BOTS, part
from kit.simulation.plan import Plan, planned
from kit.simulation.readable import play_game
from kit.simulation.running import play_block

HOUSE_RULES = {
    FiveCucumbers: [
        {},
        {"limit": 0},
        {"limit": 12, "hand_size": 2},
        {"hand_size": 1},
        {"doubling": "each", "deck": {1: 40, 2: 10, 15: 10}, "limit": 30, "hand_size": 3},
        {"doubling": "never", "deck": {1: 20, 9: 40}},
        {"rounds": 3},
        {"rounds": 1, "hand_size": 30, "deck": dict.fromkeys(range(1, 16), 20)},
    ],
    KvaKva: [
        {},
        {"target": 1},
        {"target": 100, "deck": [-99, -30, 0, 1, 27, 50, 99, "Q"] * 4, "scoring": "face"},
        {"hand_size": 1},
        {"hand_size": 6},
        {"matching": False},
        {"scoring": "face"},
        {"queen_points": 100, "silent_queen_scores": True},
        {"queen_points": 0, "deck": ["Q", -1, -2, 2] * 6},
        {"deck": [-1] * 24},
        {"deck": [-4, 1, 3, 4] * 70},
    ],
}


class Readable(Plan):
    is_simple = False


def check(game, bots, n, first=0):
    plan = planned(game, bots, "both", first)
    traces = defaultdict(list)

    def hear(games, moves):
        for number, move in zip(games, moves, strict=True):
            traces[number].append(move)

    keys = rows.keys_of(plan.seed, 5, 5 + n)
    fast = part(game, "batch").play_games(game, plan.bots, keys, first, hear)
    slow, _choices = play_block(Readable(game, plan.bots, plan.seed, first), 5, 5 + n)
    for number in range(n):
        moves = list(play_game(plan, 5 + number).state.moves)
        assert traces[number][: len(moves)] == moves
        assert set(traces[number][len(moves) :]) <= {"pass"}  # while other games go on
    assert {k: v.tolist() for k, v in fast.items()} == {k: v.tolist() for k, v in slow.items()}


def test_every_house_rule_is_tried():
    for kind, variants in HOUSE_RULES.items():
        assert {"players"}.union(*variants) == set(kind().rules)


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize(
    ("kind", "rules"), [(kind, rules) for kind, each in HOUSE_RULES.items() for rules in each]
)
@pytest.mark.slow
def test_a_mix_of_bots_under_each_house_rule(kind, rules, players):
    bots = list(islice(cycle(SIMPLE_BOTS), players, 2 * players))
    check(kind(players=players, **rules), bots, 3, first=players // 2)


@pytest.mark.parametrize(("kind", "bot"), list(product(HOUSE_RULES, SIMPLE_BOTS)))
def test_each_bot_in_every_seat(kind, bot):
    check(kind(), bot, 40)


@given(data=st.data(), kind=st.sampled_from(list(HOUSE_RULES)), players=st.integers(2, 5))
def test_any_small_deck(data, kind, players):
    cards = st.integers(1, 15) if kind is FiveCucumbers else st.integers(-5, 11) | st.just("Q")
    deck = Deck(data.draw(st.dictionaries(cards, st.integers(3, 9), min_size=3, max_size=6)))
    try:
        game = replace(kind(), players=players, deck=deck, hand_size=data.draw(st.integers(1, 4)))
    except KitError:
        assume(False)
    check(game, [data.draw(st.sampled_from(SIMPLE_BOTS)) for _ in range(players)], 4)


def test_a_game_that_nobody_can_lose_stops_at_the_same_round():
    check(FiveCucumbers(players=2, hand_size=2, deck={1: 3, 2: 1}), "highest", 1)


@pytest.mark.parametrize(("size", "count"), [(2, 2), (60, 28), (255, 255), (256, 9), (1000, 241)])
@pytest.mark.parametrize("cache", [8, 16, rows.IN_CACHE])
def test_numpy_deals_what_the_deal_codes_deal(size, count, cache, monkeypatch):
    monkeypatch.setattr(rows, "IN_CACHE", cache)
    keys = rows.keys_of("Żaba-3", 10**9, 10**9 + 5)
    codes = [f"Żaba-3-{10**9 + number}" for number in range(5)]
    expected = [deals.shuffled(range(size), code, 1000, count) for code in codes]
    assert rows.shuffled(size, keys, 1000, count).T.tolist() == expected


@pytest.mark.parametrize("size", [*range(1, 14), 30])
def test_the_sorting_network_sorts(size):
    # A network that sorts every column of 0s and 1s sorts anything.
    numbers = (
        np.arange(2**size) if size < 20 else np.random.default_rng(1).integers(2**size, size=9999)
    )
    cards = (numbers >> np.arange(size)[:, None] & 1).astype(np.uint8)
    assert (np.sort(cards, axis=0) == rows.sort(cards.copy())).all()


def test_the_random_bot_s_luck_is_even_and_forgets_its_last_pick():
    luck, n = rows.Luck(rows.keys_of("luck", 0, 210_000)), 210_000
    picks = []
    for count in (7, 6, 5):
        luck.turn()
        picks.append(luck.below(np.full(n, count, np.uint8)).astype(int))
    seen = np.bincount(np.ravel_multi_index(picks, (7, 6, 5)), minlength=210)
    assert 150 < ((seen - 1000) ** 2 / 1000).sum() < 275  # chi-squared, 209 degrees of freedom
