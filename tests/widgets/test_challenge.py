import pytest
from traitlets import TraitError

from kit import FiveCucumbers, IllegalMove, KitError, KvaKva
from tests.widgets.journals import kept, reopened, with_memo
from tests.widgets.pages import Page
from widgets import Challenge

SIXTH_TRICK = FiveCucumbers(players=3).position(hands=[[4, 13], [6], [9]], trick=[7, 10])


def escape(**changes):
    options = {
        "until": "round",
        "success": lambda end: end.scores[0] == 0,
        "hints": ["One", "Two"],
        "right": "Safe.",
        "wrong": lambda end: f"You got {end.scores[0]}.",
    }
    return Challenge(changes.pop("position", SIXTH_TRICK), "Escape", **options | changes)


def test_a_wrong_move_is_played_out_explained_and_can_be_tried_again():
    challenge = escape()
    page = Page(challenge).click(4)
    assert "verdict" not in page.scene
    page.click(13)
    assert page.scene["verdict"]["text"] == "Not this time. You got 4."
    assert "You take 4 cucumbers." in page.scene["told"]
    assert (page.scene["phase"], page.hand, challenge.solved) == ("over", [], False)
    page.press("Try again").click(13).click(4)
    assert (page.scene["verdict"]["text"], challenge.solved) == ("Well done! Safe.", True)


def test_hints_come_one_at_a_time_and_only_when_asked_for():
    page = Page(escape())
    assert "One" not in str(page.update)
    assert page.press("Hint").update["hints"] == ["One"]
    assert page.press("Another hint").update["hints"] == ["One", "Two"]
    assert page.update["tools"][0]["off"]


@pytest.mark.parametrize(("until", "moves"), [("move", 1), ("turn", 3), ("pile", 2)])
def test_until_says_where_play_stops(until, moves):
    position = KvaKva().position(hands=[[5, 1], [4, 1], [1, 1]])
    challenge = Challenge(position, "Play", until=until, success=lambda end: end.moves[0] == 5)
    challenge.play(5)
    assert (len(challenge.state.moves), challenge.solved) == (moves, True)
    with pytest.raises(IllegalMove, match="This try is over"):
        challenge.play(1)
    challenge.again()
    assert challenge.state is position


def test_its_state_cannot_be_set():
    with pytest.raises(TraitError, match="read-only"):
        escape().state = SIXTH_TRICK


def test_the_text_tells_the_endings_but_not_the_way():
    assert repr(escape()).splitlines()[-3:] == [
        "Ways to play: 2. Ways to succeed: 1. It can end with",
        "  scores 0 0 2; round 2, trick 1 of 7, seat 2 to play",
        "  scores 4 0 0; round 2, trick 1 of 7, seat 0 to play",
    ]


def test_a_challenge_too_large_to_search_is_still_playable():
    challenge = escape(position=FiveCucumbers().start(1), until="game", success=lambda end: False)
    assert "Ways" not in repr(challenge)
    assert Page(challenge).play_out().scene["verdict"]["solved"] is False


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"success": lambda end: end.scores[0] == 1}, "cannot be solved"),
        ({"success": 13}, "must be a function"),
        ({"until": "pile"}, "“until” must be"),
        ({"bots": "clever"}, "The bot must be"),
        ({"hints": 5}, "must be a list"),
        ({"position": FiveCucumbers()}, "needs a position"),
        ({"dots": True}, "not played with"),
    ],
)
def test_a_teacher_s_slip_is_named(changes, cause):
    with pytest.raises(KitError, match=cause):
        escape(**changes)


def test_a_hint_does_not_cut_a_move_short():
    assert Page(escape()).click(4).press("Hint").update["amends"]


def test_a_card_tapped_after_the_verdict_says_what_to_do():
    page = Page(escape(until="trick", success=lambda end: 13 in end.moves)).click(4)
    assert page.scene["hand"]["why"] == "This try is over. Press “Try again”."
    won = Page(escape(until="trick", success=bool)).click(4)
    assert (won.scene["hand"]["why"], won.choices) == ("You have done it!", ["Play again"])


def test_a_turn_that_comes_in_the_next_round_is_shown_there():
    position = FiveCucumbers(players=2).position(hands=[[9], []], trick=[3])
    page = Page(escape(position=position, until="turn", success=bool)).click(9)
    assert page.update["scenes"][-2]["choices"][0]["label"] == "Next round"
    assert (page.scene["told"], len(page.hand)) == ("Round 2. You lead.", 7)


@pytest.mark.parametrize("steps", [["Hint"], [13], [13, "Hint", 4], [4, 13], [4, 13, "Try again"]])
def test_a_reload_finds_a_challenge_as_it_was_left(steps):
    before = Page(kept(escape()))
    for step in steps:
        (before.press if isinstance(step, str) else before.click)(step)
    after = Page(reopened(before.widget, escape()))
    assert (after.widget.state, after.widget.solved) == (before.widget.state, before.widget.solved)
    assert (after.hand, after.choices) == (before.hand, before.choices)
    assert after.scene.get("verdict") == before.scene.get("verdict")
    assert after.update["hints"] == before.update["hints"]
    assert after.widget.key == before.widget.key


def test_a_reload_goes_on_from_a_position_that_has_moves_behind_it():
    start = KvaKva().start(7)
    position = start.play(start.legal_moves[0])
    before = Page(kept(escape(position=position, until="game"))).go_on().go_on()
    after = Page(reopened(before.widget, escape(position=position, until="game")))
    assert after.widget.state == before.widget.state != position
    assert after.widget.key != escape().key


@pytest.mark.parametrize(
    "memo",
    ["", "7", "[" * 10**5, "[3, []]", "[0, [99]]", "[0, [{}]]", "[0, [4, 6]]"],
    ids=["empty", "a number", "deep", "a third hint", "no card", "no move", "past the end"],
)
def test_a_damaged_memo_changes_nothing(memo):
    page = Page(escape(until="move", success=bool))
    fresh = page.widget.state, page.hand, page.update["hints"]
    with_memo(page.widget, memo)
    assert (page.widget.state, page.hand, page.update["hints"]) == fresh
    assert page.reply("notice") is None


def test_a_memo_does_not_undo_what_has_been_played_since():
    page = Page(kept(escape())).click(13).click(4)
    assert with_memo(escape(), "[0, [13]]", page.widget._journal).solved


def test_a_star_stays_whatever_later_tries_do():
    page = Page(kept(escape()))
    assert (page.widget.summary().star, page.update["done"]) == (False, False)
    assert page.click(13).click(4).update["done"]
    page.press("Play again").click(4).click(13)
    for challenge in (page.widget, reopened(page.widget, escape())):
        assert (challenge.solved, challenge.done, challenge.summary().star) == (False, True, True)


def test_a_star_is_worked_out_again_on_replay():
    won = Page(kept(escape())).click(13).click(4).widget
    assert not reopened(won, escape(success=lambda end: not won._attempts.puzzle.success(end))).done


def test_tries_do_not_pile_up_in_the_journal():
    page = Page(kept(escape()))
    for _try in range(5):
        page.click(4).click(13).press("Try again")
    assert len([*page.widget._journal]) == 2
