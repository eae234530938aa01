"""Projector mode: open hands, one step at a time, and the class's vote."""

import pytest

from tests.widgets.pages import Page
from tests.widgets.pieces import Paper
from widgets import FrontDoor, Question, Table

GAMES = ["five-cucumbers", "kva-kva"]


def vote(page, **hands):
    page.press("Class vote")
    return page.send(page.scene["vote"]["submit"]["act"] | {"form": hands})


@pytest.mark.parametrize("game", GAMES)
def test_each_bot_waits_for_its_step_and_the_game_can_be_finished(game):
    table = Table(game, deal=7, players=3, projector=True)
    page = Page(table).click(table.state.legal_moves[-1])
    assert (table.state.turn, page.choices[0]) == (1, "Next move")
    page.press("Next move")
    assert table.state.turn == 2
    page.play_out()
    assert table.state.over


def test_the_address_turns_it_on_with_open_hands():
    door = FrontDoor()
    page = Page(door).hello("?game=five-cucumbers&deal=7&projector=1")
    assert "Class vote" in page.choices
    assert door._controller.settings.open_hands
    assert "Class vote" not in Page(FrontDoor()).hello("?game=five-cucumbers&deal=7").choices


def test_a_vote_plays_nothing_until_the_teacher_does():
    table = Table("five-cucumbers", deal=7, projector=True)
    before, page = table.state, Page(table)
    low, high = before.legal_moves[:2]
    vote(page, hands0="7", hands1=" 12 ", hands2="")
    assert table.state == before
    assert page.scene["prompt"] == "Most votes: 12 of 19."
    assert [page.card(card)["badge"] for card in (low, high)] == ["7 votes", "12 votes"]
    page.press(f"Play the {high}")
    assert table.state == before.play(high)


def test_a_tie_offers_both_cards():
    page = vote(Page(Table("five-cucumbers", deal=7, projector=True)), hands0="5", hands1="5")
    assert [label.split()[0] for label in page.choices] == ["Play", "Play", "Class"]


@pytest.mark.parametrize("hands", ["", "-1", "2.5", "many"])
def test_a_count_that_is_no_number_of_hands_leaves_the_vote_open(hands):
    page = vote(Page(Table("five-cucumbers", deal=7, projector=True)), hands0=hands)
    assert "vote" in page.scene
    assert "hands" in str(page.replies)


def test_a_question_takes_a_show_of_hands_without_giving_the_answer_away():
    question = Question("Which?", "b", choices=["a", "b"])
    page = Paper(question).hello()
    assert not page.blocks("fold")
    assert page.hello("?projector=1").blocks("fold")
    page.send({"do": "votes", "form": {"hands0": "20", "hands1": "9"}})
    assert "20 for a and 9 for b" in page.text
    assert (page.blocks("entry")[0]["value"], question.value) == ("a", None)
