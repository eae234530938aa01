"""The rules, rulings and house rules of Five Cucumbers."""

import pytest

from kit import Deck, FiveCucumbers
from kit.cucumbers.events import Dealt, Pickled, TrickTaken, WentOut
from kit.events import GameOver, Played
from tests.kit.playing import after, event, finished, states


def last_trick(*cards, cucumbers=None, **rules):
    game = FiveCucumbers(players=len(cards), **rules)
    return after(game.position([[card] for card in cards], cucumbers=cucumbers), *cards)


def test_the_usual_rules():
    assert FiveCucumbers().rules == {
        "players": 4,
        "limit": 5,
        "hand_size": 7,
        "doubling": "once",
        "deck": Deck(list(range(1, 16)) * 4),
        "rounds": None,
    }


def test_the_first_seat_is_a_choice_and_may_lead_any_card():
    state = FiveCucumbers().start(7, first=2)
    assert state.hand_sizes == (7, 7, 7, 7)
    assert state.order == (2, 3, 0, 1)
    assert state.legal_moves == (3, 5, 8, 9, 10, 11)
    assert state.events == (Dealt(1, 2),)


@pytest.mark.parametrize(
    ("hand", "highest", "legal"),
    [
        ([2, 5, 9, 12], 9, (2, 9, 12)),
        ([2, 5, 7, 8], 9, (2,)),
        ([9, 9, 12, 12], 9, (9, 12)),
        ([2, 2, 5, 15], 15, (2, 15)),
        ([10, 11, 12, 13], 9, (10, 11, 12, 13)),
    ],
)
def test_play_as_high_as_the_highest_or_your_lowest(hand, highest, legal):
    state = FiveCucumbers(players=2).position([[1, 1, 1], hand], trick=[highest], turn=1)
    assert state.legal_moves == legal


def test_the_card_to_beat_is_the_highest_not_the_latest():
    state = FiveCucumbers(players=3).position([[4, 4], [6, 6], [2, 5, 10]], trick=[9, 3], turn=2)
    assert state.legal_moves == (2, 10)


def test_the_last_of_equal_cards_takes_the_trick_and_leads():
    state = FiveCucumbers().position([[8, 2], [10, 2], [3, 5], [10, 2]])
    state = after(state, 8, 10, 3, 10)
    assert state.events == (Played(3, 10), TrickTaken(3, 10, (0, 1, 2, 3), (8, 10, 3, 10)))
    assert (state.turn, state.order, state.trick) == (3, (3, 0, 1, 2), ())
    assert state.scores == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("card", "cucumbers"), list(enumerate([0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5], start=1))
)
def test_the_cucumbers_on_each_card(card, cucumbers):
    assert FiveCucumbers().cucumbers_on(card) == cucumbers
    assert last_trick(card, card).scores == (0, cucumbers)


@pytest.mark.parametrize(
    ("cards", "scores"),
    [((4, 12, 7, 9), (0, 4, 0, 0)), ((1, 6, 1, 3), (0, 4, 0, 0)), ((1, 1), (0, 0))],
)
def test_the_taker_of_the_last_trick_is_pickled_and_leads(cards, scores):
    state = last_trick(*cards)
    assert (state.scores, state.turn, state.round) == (scores, 1, 2)


def test_a_one_in_an_earlier_trick_doubles_nothing():
    state = FiveCucumbers(players=2).position([[1, 3], [2, 6]])
    assert after(state, 1, 2, 6, 3).scores == (0, 2)


@pytest.mark.parametrize(("doubling", "times"), [("once", 2), ("each", 8), ("never", 1)])
def test_doubling(doubling, times):
    state = last_trick(1, 6, 1, 1, doubling=doubling)
    assert event(state, Pickled) == Pickled(1, 6, 2, times)
    assert state.scores[1] == 2 * times


@pytest.mark.parametrize(("card", "playing"), [(6, (0, 1, 2)), (10, (0, 2))])
def test_five_cucumbers_are_allowed_and_six_are_not(card, playing):
    assert last_trick(2, card, 3, cucumbers=[0, 3, 0]).playing == playing


@pytest.mark.parametrize(("limit", "over"), [(0, True), (3, True), (4, False)])
def test_another_limit(limit, over):
    assert last_trick(2, 12, limit=limit).over is over


def test_a_player_who_is_out_gets_no_cards_and_the_lead_passes_left():
    state = FiveCucumbers().position([[2], [3], [15], []], cucumbers=[0, 0, 1, 6])
    state = after(state, 2, 3, 15)
    assert state.events[2:] == (Pickled(2, 15, 5, 1), WentOut(2), Dealt(2, 0))
    assert tuple(map(len, state.hands)) == state.hand_sizes == (7, 7, 0, 0)
    assert state.order == (0, 1)


def test_the_last_one_in_wins():
    state = last_trick(15, 2, cucumbers=[1, 5])
    assert state.events[-2:] == (WentOut(0), GameOver((1,)))
    assert (state.winners, state.turn) == ((1,), None)


def test_the_cucumbers_never_run_out():
    assert sum(finished(FiveCucumbers(players=8).start(1)).scores) >= 7 * 6


def test_every_round_is_dealt_from_the_whole_deck():
    game = FiveCucumbers(players=2, hand_size=2, deck=[2, 3, 4, 5], rounds=3)
    fresh = [state for state in states(game.start(1)) if not state.seen]
    assert [sorted(state.hands[0] + state.hands[1]) for state in fresh] == [[2, 3, 4, 5]] * 3


def test_the_size_of_a_hand_is_the_number_of_tricks():
    game = FiveCucumbers(players=2, hand_size=3, rounds=1)
    assert [state.trick_number for state in states(game.start(1))] == [1, 1, 2, 2, 3, 3, 3]


def test_with_a_number_of_rounds_nobody_goes_out():
    state = last_trick(1, 15, 2, rounds=2)
    assert (state.scores, state.playing, state.turn) == ((0, 10, 0), (0, 1, 2), 1)
    assert finished(state).round == 2


def test_with_a_number_of_rounds_the_fewest_cucumbers_share_the_win():
    assert last_trick(2, 3, 4, 9, cucumbers=[1, 2, 1, 0], rounds=1).winners == (0, 2)


def test_a_deck_of_ones_is_fine_for_a_number_of_rounds():
    game = FiveCucumbers(players=2, deck={1: 14}, rounds=2)
    assert finished(game.start(1)).winners == (0, 1)


def test_a_game_in_which_nobody_is_ever_pickled_ends_after_1000_rounds():
    game = FiveCucumbers(players=2, hand_size=2, deck=[1, 1, 1, 2])
    for state in states(game.start(1), bot="highest"):
        assert state.round <= 1000
    assert (state.round, state.scores, state.winners) == (1000, (0, 0), (0, 1))


def test_a_position_is_taken_up_in_the_middle_of_a_trick():
    state = FiveCucumbers(players=3).position(
        hands=[[4], [2, 9], [1, 12]], trick=[8], turn=1, cucumbers=[0, 3, 0]
    )
    assert (state.order, state.trick_number, state.legal_moves) == ((0, 1, 2), 6, (2, 9))
    assert after(state, 9, 12, 1, 4, 2).scores == (2, 3, 0)


def test_a_trick_may_wrap_round_the_table_and_skip_a_seat_that_is_out():
    state = FiveCucumbers().position([[], [5], [], []], [7, 9], 1, cucumbers=[0, 0, 0, 6])
    assert state.order == (2, 0, 1)
    assert state.play(5).scores == (2, 0, 0, 6)


def test_the_rounds_after_a_position_come_from_its_code():
    game = FiveCucumbers(players=2)
    dealt = next(state for state in states(game.start(7), bot="steady") if state.round == 2)
    assert after(game.position([[2], [3]], seed=7), 2, 3).hands == dealt.hands
