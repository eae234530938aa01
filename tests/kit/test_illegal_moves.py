"""The words in which a move is refused."""

import pickle

import pytest

from kit import FiveCucumbers, IllegalMove, KvaKva
from tests.kit.playing import refusal

MUST_PASS = "You have no card that you may play, so you must miss your turn (pass)."
NO_MATCH = "Only a plus card that matches the top card of the pile can be the new sum."


@pytest.mark.parametrize(
    ("highest", "move", "message"),
    [
        (9, 5, "The highest card is a 9. Play 9 or more, or your lowest card, the 2."),
        (8, "5", "The highest card is an 8. Play 8 or more, or your lowest card, the 2."),
        (
            13,
            12,
            (
                "The highest card is a 13. You have nothing that high, "
                "so play your lowest card, the 2."
            ),
        ),
        (9, 10, "You have no 10. You may play 2, 9 or 12."),
        (13, 10, "You have no 10. You may play 2."),
        (9, "pass", "“pass” is not a move here. You may play 2, 9 or 12."),
        (9, None, "None is not a move here. You may play 2, 9 or 12."),
        (9, [2], "[2] is not a move here. You may play 2, 9 or 12."),
    ],
)
def test_five_cucumbers(highest, move, message):
    state = FiveCucumbers(players=2).position([[3, 3, 3], [2, 5, 9, 12]], [highest], turn=1)
    assert refusal(state.play, move) == message


@pytest.mark.parametrize(
    ("hand", "move", "message"),
    [
        (
            [-4, 2, "Q"],
            -4,
            "The sum is 2, so the −4 would take it below zero. You may play 2 or the Frog Queen.",
        ),
        ([-4], -4, f"The sum is 2, so the −4 would take it below zero. {MUST_PASS}"),
        ([-4], "skip", f"“skip” is not a move here. {MUST_PASS}"),
        (
            [8],
            "pass",
            "You miss a turn only when you have no card that you may play. You may play 8.",
        ),
        ([1, 3], 5, "You have no 5. You may play 1 or 3."),
        ([1], "=2", "You have no 2. You may play 1."),
        ([1], True, "True is not a move here. You may play 1."),
        ([1], "Q!", "You have no Frog Queen. You may play 1."),
        ([1], "=1", f"{NO_MATCH} You may play 1."),
        (["Q"], "Queen", "“Queen” is not a move here. You may play Q! or Q."),
    ],
)
def test_kvakva(hand, move, message):
    assert refusal(KvaKva(players=2).position([hand, [7]], [2]).play, move) == message


def test_a_new_sum_where_matching_is_off():
    state = KvaKva(players=2, matching=False).position([[2], [7]], [2])
    assert refusal(state.play, "=2") == (
        "In this game a matching card cannot be the new sum. You may play 2."
    )


def test_out_of_turn_and_after_the_end():
    state = KvaKva(players=2).position([[2], [7]])
    over = "The game is over, so nothing more can be played."
    assert str(state.view(1).why_not(7)) == "It is not your turn yet."
    assert str(state.time_up().view(1).why_not(7)) == over
    assert refusal(state.time_up().play, 2) == over


def test_five_cucumbers_has_no_clock():
    assert refusal(FiveCucumbers().start(1).time_up) == (
        "Five Cucumbers is not played against a clock."
    )


def test_a_refusal_can_cross_to_another_process():
    with pytest.raises(IllegalMove) as caught:
        FiveCucumbers().start(7).play(15)
    assert pickle.loads(pickle.dumps(caught.value)).phrase == caught.value.phrase
