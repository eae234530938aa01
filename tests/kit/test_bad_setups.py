"""The words in which impossible rules, deals and positions are refused."""

import numpy as np
import pytest

from kit import FiveCucumbers, KvaKva
from tests.kit.playing import refusal


def must(what, low, high, value):
    return f"{what} must be a whole number from {low} to {high}, not {value}."


@pytest.mark.parametrize("kind", [FiveCucumbers, KvaKva])
@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"players": 9}, "The number of players must be a whole number from 2 to 8, not 9."),
        ({"players": 1}, must("The number of players", 2, 8, 1)),
        ({"players": "4"}, must("The number of players", 2, 8, "“4”")),
        ({"players": 2.5}, must("The number of players", 2, 8, 2.5)),
        ({"players": [10**5000]}, must("The number of players", 2, 8, "…")),
        ({"hand_size": True}, must("The size of a hand", 1, 30, True)),
        ({"hand_size": float("inf")}, must("The size of a hand", 1, 30, "inf")),
        ({"deck": None}, "The deck must be a list, not None."),
        ({"deck": {2: 1001}}, "The deck is too long: the limit is 1000."),
        (
            {"players": 2, "hand_size": 3, "deck": [1, 2, 3, 4, 5]},
            (
                "The deck is too small: dealing takes 2 × 3 = 6 cards, and it has 5. "
                "Use fewer players, smaller hands or more cards."
            ),
        ),
    ],
)
def test_rules_of_both_games(kind, rules, message):
    assert refusal(kind, **rules) == message


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"limit": -1}, must("Cucumbers that a jar holds", 0, 100, -1)),
        ({"rounds": 0}, must("The number of rounds", 1, 1000, 0)),
        ({"doubling": True}, "“doubling” must be “once”, “each” or “never”, not True."),
        ({"deck": {16: 28}}, "Five Cucumbers has no 16: its cards run from 1 to 15."),
        ({"deck": {2: 28, "Q": 1}}, "Five Cucumbers has no Q: its cards run from 1 to 15."),
        (
            {"deck": {1: 28}},
            (
                "This game could never end: a deck of 1s gives nobody a cucumber. "
                "Add higher cards, or set a number of rounds."
            ),
        ),
    ],
)
def test_cucumber_rules(rules, message):
    assert refusal(FiveCucumbers, **rules) == message


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"target": 0}, must("The sum to make", 1, 100, 0)),
        ({"queen_points": 101}, must("The Queen's worth in points", 0, 100, 101)),
        ({"matching": "no"}, "“matching” must be True or False, not “no”."),
        ({"silent_queen_scores": 1}, "“silent_queen_scores” must be True or False, not 1."),
        ({"scoring": "sum"}, "“scoring” must be “cards” or “face”, not “sum”."),
        ({"deck": {100: 9}}, must("The card", "−99", 99, 100)),
    ],
)
def test_kvakva_rules(rules, message):
    assert refusal(KvaKva, **rules) == message


@pytest.mark.parametrize("number", [np.int64, np.uint8, np.float32, float])
def test_whole_numbers_of_any_type_become_plain(number):
    game = FiveCucumbers(players=number(3), limit=number(4))
    assert repr(game) == "FiveCucumbers(players=3, limit=4)"
    assert game.cucumbers_on(number(12)) == 4
    assert repr(game.start(1, first=number(2)).view(number(2)).seat) == "2"


def test_starts_and_seats():
    game = FiveCucumbers()
    too_long = "A deal code may have at most 1000 characters."
    assert refusal(game.start, first=4) == must("The seat “first”", 0, 3, 4)
    assert refusal(game.start(1).view, -1) == must("The seat “seat”", 0, 3, -1)
    assert refusal(game.cucumbers_on, True) == must("The card", 1, 15, True)
    assert refusal(game.start, [7]) == "A deal code is a number or text, not [7]."
    assert refusal(game.start, "x" * 1001) == refusal(game.start, 10**5000) == too_long
    assert game.start("x" * 1000).deal == "x" * 1000


@pytest.mark.parametrize(
    ("position", "message"),
    [
        (
            {"hands": [[15, 15], [15, 15], [15, 2]]},
            "Too many of the 15: that takes 5, and the deck has 4.",
        ),
        ({"hands": [[16], [2], [3]]}, "This deck has no 16."),
        ({"hands": [[2], [3]]}, "“hands” needs one entry for each player: 3, not 2."),
        ({"hands": [2, 3, 4]}, "“hands[0]” must be a list, not 2."),
        ({"hands": [range(1, 9)] * 3}, "Seat 0 holds too many cards: a hand has at most 7."),
        ({"hands": [[], [], []]}, "It is seat 0's turn, but that seat has no cards."),
        ({"turn": 3}, must("The seat “turn”", 0, 2, 3)),
        ({"round": 0}, must("“round”", 1, 1000, 0)),
        ({"cucumbers": [0, -1, 0]}, must("“cucumbers[1]”", 0, 1000000, -1)),
        (
            {"cucumbers": [0, 6, 0]},
            (
                "Seat 1 has more cucumbers than 5 and is out, "
                "so it can have neither cards nor the turn."
            ),
        ),
        (
            {"hands": [[2], [], []], "cucumbers": [0, 6, 6]},
            "Only one player is still in, so this game is over. Keep two in.",
        ),
        ({"trick": [5, 6, 7]}, "The trick is too long: with 3 players in, it may hold at most 2."),
        (
            {"trick": [5]},
            (
                "The size of seat 2's hand should be 0, not 1. Hands are equal, less one card for "
                "those who have played to the trick. Only a seat with too many cucumbers is out."
            ),
        ),
        (
            {"hands": [[2, 3], [4], [1]], "trick": [9, 5]},
            (
                "Seat 2 cannot have played the 5: it is under the 9, "
                "and that seat still holds a lower card, the 1."
            ),
        ),
    ],
)
def test_cucumber_positions(position, message):
    given = {"hands": [[2], [3], [4]], **position}
    assert refusal(FiveCucumbers(players=3).position, **given) == message


TAKEN = (
    "This pile would have been taken at card 2. "
    "Keep its sum under 9, and its Queens without the call."
)
CANNOT = (
    "The pile cannot hold {} as card 2: the sum never goes below 0, "
    "and only a matching card can be the new sum."
)


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"draw": [9]}, "This deck has no 9."),
        (
            {"pile": ["Q"], "draw": ["Q"], "taken": [["Q!"], []]},
            "Too many of the Q: that takes 3, and the deck has 2.",
        ),
        ({"pile": [4, 5, 0]}, TAKEN),
        ({"pile": [4, "Q!"]}, TAKEN),
        ({"pile": [6, 6]}, f"{TAKEN} To make that card the new sum, write “=6”."),
        ({"pile": [1, -2]}, CANNOT.format("−2")),
        ({"pile": [1, "=2"]}, CANNOT.format("=2")),
        (
            {"pile": ["pass"]},
            "“pass” is not a card. A card is a whole number, or Q for the Frog Queen.",
        ),
        ({"pile": "1 6"}, "“pile” must be a list, not “1 6”."),
        ({"taken": [[]]}, "“taken” needs one entry for each player: 2, not 1."),
    ],
)
def test_kvakva_positions(position, message):
    assert refusal(KvaKva(players=2).position, [[2], [3]], **position) == message
