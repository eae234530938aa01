"""Kva-Kva's exact chances, against every order of a small deck played on the real rules."""

from fractions import Fraction
from itertools import permutations

import pytest

from kit import KvaKva
from kit.kvakva.chances import chances


def replayed(game, mine, others, moves, sizes, **position):
    """Every state that seat 0 cannot tell apart: `others` in each order that allows `moves`."""
    for order in set(permutations(others)):
        cards = iter(order)
        hands = [mine, *([next(cards) for _ in range(size)] for size in sizes)]
        state = game.position(hands, draw=list(cards), **position)
        for move in moves:
            if move not in state.legal_moves:
                break
            state = state.play(move)
        else:
            yield state


def counted(states, move):
    """The chance that the next player can make the target, and that the card drawn would."""
    theirs = yours = 0
    for state in states:
        game, after = state.game, state.play(move)
        theirs += any(game.sum_after(after.total, m) == game.target for m in after.legal_moves)
        yours += after.total + state.draw[0] == game.target
    return Fraction(theirs, len(states)), Fraction(yours, len(states))


def assert_exact(states):
    found = chances(states[0].view(0))
    assert not found.maybe_more
    for move, prospect in found.moves.items():
        assert (prospect.next_player.chance, prospect.draw.chance) == counted(states, move), move
    return found


def test_adding_the_new_sum_taking_and_going_over():
    mine, others = [4, 5, 8, "Q"], [1, 1, 4, 5, 9, -1]
    game = KvaKva(players=2, hand_size=4, deck=[*mine, *others, 4])
    found = assert_exact(list(replayed(game, mine, others, [], [2], pile=[4])))
    assert {move: (each.taken, each.needed) for move, each in found.moves.items()} == {
        4: (None, 1),
        "=4": (None, 5),
        5: ("exact", 9),
        8: ("over", 9),
        "Q!": ("queen", 9),
        "Q": (None, 5),
    }


@pytest.mark.parametrize(
    ("turn", "moves", "known"),
    [(1, ["pass", 1], 2), (2, ["pass"], 2), (1, ["pass", "pass"], 4)],
    ids=["the next player", "another player", "both"],
)
def test_missed_turns(turn, moves, known):
    mine, others = [3, 4], [-1, -2, -2, -3, 1, 5, 5]
    game = KvaKva(hand_size=2, deck=[*mine, *others])
    states = list(replayed(game, mine, others, moves, [2, 2], turn=turn))
    assert assert_exact(states).known_low == known


def test_a_minus_card_after_a_missed_turn():
    """The first must be an old card. The second may be a new one, and the odds say so."""
    game = KvaKva(players=2)
    state = game.position([[5, 6, 7], [-1, -2, -3]], draw=[1, 2, 1, 2, 1, 2], turn=1)
    state = state.play("pass").play(5).play(-1)
    assert (chances(state.view(0)).known_low, chances(state.view(0)).maybe_more) == (2, False)
    state = state.play(1).play(-2)
    assert (chances(state.view(0)).known_low, chances(state.view(0)).maybe_more) == (1, True)


def test_nothing_is_drawn_from_an_empty_pile_or_held_in_an_empty_hand():
    prospect = chances(KvaKva(players=2).position([[5, 6], []]).view(0)).moves[5]
    assert (prospect.draw.copies, prospect.draw.chance, prospect.next_player.chance) == (5, 0, 0)
