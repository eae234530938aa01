"""Reading moves and cards."""

import numpy as np
import pytest

from kit import KvaKva
from kit.notation import card_of, in_order, read_move


@pytest.mark.parametrize(
    ("move", "spellings"),
    [
        (8, [8, "8", "+8", " 8\n", "08", 8.0, np.uint8(8), np.float32(8)]),
        (0, [0, "0", "-0"]),
        (-4, [-4, "-4", "−4", "–4"]),
        ("=6", ["=6", " = 6 ", "=+6"]),
        ("Q!", ["Q!", "q!", " Q! "]),
        ("Q", ["Q", "q"]),
        ("pass", ["pass", "PASS", " Pass"]),
    ],
)
def test_spellings_of_one_move(move, spellings):
    assert {repr(read_move(spelling)) for spelling in spellings} == {repr(move)}


@pytest.mark.parametrize(
    "value",
    ["", "=", "8 9", "1_0", "8.5", "--4", "=Q", "Q!!", "9" * 50, 8.5, True, None, [8], b"8"],
)
def test_what_is_no_move(value):
    assert read_move(value) is None


def test_a_state_keeps_moves_in_their_plain_form():
    state = KvaKva(players=2).position([["q", "+6", "−4"], [6]], pile=["6"])
    assert state.hands[0] == (-4, 6, "Q")
    assert state.legal_moves == (-4, 6, "=6", "Q!", "Q")
    assert repr(state.play(np.int64(-4)).play(" +6").play("q!").moves) == "(-4, 6, 'Q!')"


def test_the_card_of_a_move():
    assert [card_of(move) for move in (-4, "=6", "Q!", "Q")] == [-4, 6, "Q", "Q"]


def test_queens_come_last_in_a_hand():
    assert in_order(["Q", 10, -4, 2, "Q"]) == (-4, 2, 10, "Q", "Q")
