"""The rules, rulings and house rules of Frog Kva-Kva."""

import pytest

from kit import Deck, KvaKva
from kit.events import GameOver, Played
from kit.kvakva.events import Counted, Drew, Missed, PileTaken, TimeUp
from tests.kit.playing import after, event, finished


def holding(hand, pile=(), draw=(), **rules):
    """Seat 0 is to play, and the two others have a card each, so that the game goes on."""
    return KvaKva(**rules).position([hand, [8], [8]], pile, draw)


def test_the_usual_rules():
    plus = {1: 5, 2: 5, 3: 5, 4: 5, 5: 4, 6: 4, 7: 4, 8: 4}
    assert KvaKva().rules == {
        "players": 3,
        "target": 9,
        "hand_size": 3,
        "matching": True,
        "scoring": "cards",
        "queen_points": 9,
        "silent_queen_scores": False,
        "deck": Deck({**plus, 0: 4, -1: 2, -2: 2, -3: 2, -4: 2, "Q": 2}),
    }


@pytest.mark.parametrize(("size", "left"), [(3, 41), (5, 35)])
def test_the_rest_of_the_deck_is_the_draw_pile(size, left):
    state = KvaKva(hand_size=size).start(7, first=2)
    assert (state.hand_sizes, state.draw_size, state.turn) == ((size,) * 3, left, 2)


@pytest.mark.parametrize(("before", "card", "total"), [(2, 6, 8), (6, -4, 2), (4, -4, 0)])
def test_a_card_adds_its_number(before, card, total):
    state = holding([card], [before]).play(card)
    assert state.events == (Played(0, card), Counted(0, card, before, total))
    assert (state.total, state.pile, state.turn) == (total, (before, card), 1)


def test_exactly_nine_takes_the_pile():
    state = holding([5], [5, 0, 4]).play(5)
    assert event(state, PileTaken) == PileTaken(0, (5, 0, 4, 5), 4, "exact")
    assert (state.scores, state.pile, state.total, state.turn) == ((4, 0, 0), (), 0, 1)


def test_over_nine_gives_the_pile_to_the_left_who_plays_next():
    state = holding([3, 1], [7]).play(3)
    assert event(state, Counted).total == 10
    assert event(state, PileTaken) == PileTaken(1, (7, 3), 2, "over")
    assert (state.scores, state.turn) == ((0, 2, 0), 1)


def test_the_left_of_the_last_seat_is_the_first():
    assert KvaKva().position([[1], [1], [3]], [7], turn=2).play(3).taken == ((7, 3), (), ())


def test_going_over_is_forced_if_nothing_else_can_be_played():
    assert holding([8, -3, -4], [2]).legal_moves == (8,)


def test_a_zero_resets_the_sum_and_leaves_the_cards():
    state = holding([0], [5, 3]).play(0)
    assert (state.total, state.pile) == (0, (5, 3, 0))


def test_a_matching_card_is_added_or_becomes_the_new_sum():
    state = holding([6], [1, 6])
    assert state.legal_moves == (6, "=6")
    assert event(state.play(6), Counted).total == 13
    assert state.play(6).scores == (0, 3, 0)
    assert (state.play("=6").total, state.play("=6").pile) == (6, (1, 6, 6))


@pytest.mark.parametrize(
    ("card", "pile"), [(-1, [5, -1]), (0, [5, 0]), (3, [3, 1]), (3, [3, "Q"]), (4, [1, 3])]
)
def test_only_a_plus_card_on_its_twin_matches(card, pile):
    assert holding([card], pile).legal_moves == (card,)


def test_a_card_does_not_match_the_top_of_a_pile_that_is_gone():
    assert KvaKva(players=2).position([[4], [4]], [5]).play(4).legal_moves == (4,)


def test_without_matching():
    assert holding([6], [1, 6], matching=False).legal_moves == (6,)


@pytest.mark.parametrize(("pile", "points"), [([], 9), ([2, 3], 11)])
def test_a_called_queen_takes_the_pile_and_is_worth_nine(pile, points):
    state = holding(["Q"], pile).play("Q!")
    assert event(state, PileTaken) == PileTaken(0, (*pile, "Q!"), points, "queen")
    assert (state.scores, state.total, state.turn) == ((points, 0, 0), 0, 1)


def test_a_silent_queen_stays_on_the_pile():
    state = holding(["Q"], [1]).play("Q")
    assert (state.pile, state.total, state.scores) == ((1, "Q"), 1, (0, 0, 0))


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        ({}, 3),
        ({"silent_queen_scores": True}, 11),
        ({"silent_queen_scores": True, "queen_points": 20}, 22),
        ({"scoring": "face"}, 9),
        ({"scoring": "face", "silent_queen_scores": True}, 18),
    ],
)
def test_what_a_silent_queen_is_worth(rules, points):
    assert after(holding(["Q"], [1], **rules), "Q", 8).scores == (0, points, 0)


def test_a_called_queen_does_not_wake_a_silent_one():
    assert holding(["Q"], ["Q"]).play("Q!").scores == (10, 0, 0)


def test_face_scoring_counts_signed_numbers():
    state = holding(["Q"], [7, -4, 0, 2], scoring="face", queen_points=5)
    assert state.play("Q!").scores == (10, 0, 0)


@pytest.mark.parametrize(("card", "scores"), [(2, (0, 0, 0)), (3, (2, 0, 0)), (4, (0, 2, 0))])
def test_another_target(card, scores):
    assert holding([card], [7], target=10).play(card).scores == scores


def test_a_deck_of_ones_own():
    state = finished(KvaKva(players=2, deck={3: 9}, matching=False).start(1))
    assert state.taken == ((3,) * 6, (3,) * 3)


def test_a_player_draws_back_to_three_from_the_top():
    state = holding([1, 2, 3], draw=[7, "Q"]).play(2)
    assert (state.hands[0], state.draw, event(state, Drew)) == ((1, 3, 7), ("Q",), Drew(0, 1))
    assert holding([1], draw=[7, "Q", 0, 5]).play(1).hands[0] == (0, 7, "Q")


@pytest.mark.parametrize("hand", [(-4, -3, -2), (-2,), ()])
def test_with_nothing_to_play_one_misses_the_turn_and_draws_nothing(hand):
    state = holding(hand, [1], draw=[5])
    assert state.legal_moves == ("pass",)
    state = state.play("pass")
    assert state.events == (Played(0, "pass"), Missed(0, 1, len(hand)))
    assert (state.hands[0], state.draw, state.turn) == (hand, (5,), 1)


def test_the_game_ends_when_nobody_can_play_and_leftovers_count_for_nobody():
    state = KvaKva(players=2).position([[1, -3], [-4]], [1], taken=[[], [4, 5]]).play(1)
    assert (state.over, state.scores, state.winners) == (True, (0, 2), (1,))
    assert state.events[-1] == GameOver((1,))


def test_a_playable_minus_card_keeps_the_game_going():
    assert KvaKva(players=2).position([[2], [-2]]).play(2).legal_moves == (-2,)


def test_ties_share_the_win():
    assert KvaKva().position([[1], [], []], taken=[[4, 5], [], [2, 7]]).play(1).winners == (0, 2)


def test_the_clock_ends_the_game_with_the_cards_taken_so_far():
    state = KvaKva(players=2).position([["Q"], [1]], [3], taken=[[], [4, 5]]).time_up()
    assert state.events == (TimeUp(), GameOver((1,)))
    assert (state.timed_out, state.scores, state.legal_moves) == (True, (0, 2), ())
    assert state.time_up() is state


def test_a_prepared_pile_may_hold_a_new_sum():
    state = holding([1], [1, 6, "=6", "Q", -2])
    assert (state.pile, state.total) == ((1, 6, 6, "Q", -2), 4)
