"""What each built-in bot chooses. The contract test shows that all of them play legally."""

import random
from collections import Counter

import pytest

import kit
from kit import FiveCucumbers, KvaKva
from kit.catalogue import BOT_NAMES, GAMES
from tests.kit.playing import refusal


def choice(name, state, rng=None):
    return kit.bot(state.game, name)(state.view(state.turn), rng or random.Random(0))


def facing(highest, hand):
    other = [3, 4, 6][: len(hand) - 1]
    return FiveCucumbers(players=2).position([other, hand], [highest], turn=1)


def holding(hand, pile):
    return KvaKva(players=2).position([hand, [7]], pile)


@pytest.mark.parametrize(
    ("name", "highest", "hand", "card"),
    [
        ("lowest", 9, [2, 5, 9, 12], 2),
        ("highest", 9, [2, 5, 9, 12], 12),
        ("highest", 13, [2, 5, 9, 12], 2),
        ("steady", 4, [2, 7, 8, 12], 8),
        ("steady", 9, [2, 8, 10, 12], 10),
        ("steady", 4, [8, 9, 12], 9),
        ("steady", 4, [8, 8, 12], 12),
        ("steady", 4, [2, 5, 7], 7),
        ("steady", 13, [2, 9, 12], 2),
        ("steady", 4, [9, 12], 12),
    ],
)
def test_five_cucumbers(name, highest, hand, card):
    assert choice(name, facing(highest, hand)) == card


@pytest.mark.parametrize(
    ("name", "hand", "pile", "move"),
    [
        ("lowest", [-4, 2, 5], [2], 2),
        ("lowest", ["Q"], [2], "Q!"),
        ("highest", [1, 2], [2], 2),
        ("highest", [8, "Q"], [2], "Q!"),
        ("highest", [-4], [2], "pass"),
        ("steady", [1, 3, "Q"], [1, 2, 3], 3),
        ("steady", [1, "Q"], [1, 2, 3], "Q!"),
        ("steady", [1, "Q"], [6], 1),
        ("steady", [8, "Q"], [6], "Q!"),
        ("steady", [0, 1], [6], 0),
        ("steady", [6], [1, 6], "=6"),
        ("steady", [5, 8], [6], 8),
    ],
)
def test_kvakva(name, hand, pile, move):
    assert choice(name, holding(hand, pile)) == move


@pytest.mark.parametrize(
    ("state", "moves"),
    [(facing(9, [2, 9, 9, 12]), {2, 9, 12}), (holding([2, 2, "Q"], [2]), {2, "=2", "Q!"})],
)
def test_random_chooses_evenly_and_never_leaves_out_the_call(state, moves):
    rng = random.Random(1)
    counts = Counter(choice("random", state, rng) for _ in range(900))
    assert set(counts) == moves
    assert all(250 < count < 350 for count in counts.values())


@pytest.mark.parametrize("kind", GAMES.values())
def test_steady_beats_random(kind):
    rng, wins = random.Random(1), 0
    for code in range(100):
        state = kind(players=2).start(code, first=code % 2)
        while not state.over:
            state = state.play(choice(("steady", "random")[state.turn], state, rng))
        wins += state.winners == (0,)
    assert wins > 65


@pytest.mark.parametrize("kind", GAMES.values())
@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_bot_refuses_the_view_of_a_seat_that_is_waiting(kind, name):
    view = kind().start(1, first=2).view(0)
    assert refusal(kit.bot(kind(), name), view, random.Random(0)) == (
        "It is seat 2's turn, so a bot needs view(2)."
    )


def test_unknown_bots_and_games():
    assert refusal(kit.bot, KvaKva(), "clever").startswith("The bot must be “random”, “lowest”, ")
    assert refusal(kit.bot, "kva-kva", "steady") == (
        "A bot needs a game, such as KvaKva(players=3), not “kva-kva”."
    )
