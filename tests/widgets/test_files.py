"""A saved file opens with everybody in their own seat."""

import json

import pytest

import kit
from kit import FiveCucumbers, KvaKva
from tests.kit.playing import refusal
from tests.widgets.pages import Page
from widgets import FrontDoor, Table


def saved(page):
    return page.send({"do": "save"}).reply("download")["text"]


def opened(text, table=None):
    return Page(table or FrontDoor()).hello().send({"do": "open"}, text.encode())


def seats(page):
    return json.loads(saved(page))["seats"]


def lowest(view, rng):
    return view.legal_moves[0]


@pytest.mark.parametrize("game", ["five-cucumbers", "kva-kva"])
@pytest.mark.parametrize(
    "players",
    [["steady", "random", None, "highest"], ["Ola", "lowest", "Алёша"], ["random", "steady"]],
)
def test_a_file_carries_its_seats(game, players):
    first = Page(Table(game, seats=players, deal=7)).go_on().go_on()
    text = saved(first)
    second = opened(text)
    assert second.widget.state == kit.loads(text) == first.widget.state
    assert text.isascii()
    assert saved(second) == text
    assert "Yes, they are bots" not in second.choices


def test_the_seats_are_written_plainly_and_a_function_is_found_again_at_its_own_table():
    players = ["Ola", None, "random", lowest]
    text = saved(Page(Table(KvaKva(players=4), seats=players)))
    written = [{"name": "Ola"}, {"name": ""}, {"bot": "random"}, {"bot": "own"}]
    assert (json.loads(text)["format"], json.loads(text)["seats"]) == (2, written)
    assert seats(opened(text, Table(KvaKva(players=4), seats=players))) == written
    assert seats(opened(text))[3] == {"bot": "steady"}


@pytest.mark.parametrize(
    "wrong",
    [
        "Ola",
        [{"name": "Ola"}],
        [{"name": "Ola"}, "steady"],
        [{"name": "Ola"}, {}],
        [{"name": 7}, {"bot": "steady"}],
        [{"name": "Ola"}, {"bot": "stedy"}],
        [{"name": "Ola"}, {"bot": ["steady"]}],
        [{"name": "Ola"}, {"name": "Jan", "bot": "steady"}],
    ],
    ids=str,
)
def test_damaged_seats_are_refused_by_name(wrong):
    fields = json.loads(saved(Page(Table(KvaKva(players=2))))) | {"seats": wrong}
    assert "damaged: “seats” cannot be" in refusal(kit.loads, json.dumps(fields))


THIRD_TO_PLAY = FiveCucumbers().start("frog", first=2)


def test_a_file_with_no_seats_gives_you_the_hand_to_play_and_lets_no_bot_move_unasked():
    page = opened(kit.dumps(THIRD_TO_PLAY))
    assert page.hand == [str(card) for card in THIRD_TO_PLAY.hands[2]]
    page.click(page.hand[0]).send({"do": "skip"})
    reloaded = Page(FrontDoor()).hello("?game=five-cucumbers", kept=[page.update["keep"]["text"]])
    for each in (page, reloaded):
        assert (len(each.widget.state.moves), each.scene.get("auto")) == (1, None)
        assert each.scene["prompt"] == "Are the others bots?"
        assert each.press("Yes, they are bots").widget.state.turn == 2


def test_a_second_child_takes_their_seat_back():
    page = opened(kit.dumps(THIRD_TO_PLAY))
    panel = page.press("Choose the players").reply("panel")
    assert panel["blocks"][0]["text"] == "It is the turn of seat 3."
    form = {"name2": "Ola", "seat3": "person", "name3": "x" * 1001}
    assert (
        "too long" in page.send(panel["submit"]["act"] | {"form": form}).reply("panel")["problem"]
    )
    page.send(panel["submit"]["act"] | {"form": form | {"name3": "Jan"}})
    page.press("Show my cards").go_on()
    assert page.scene["prompt"].startswith("Jan, it is your turn.")
    assert len(page.widget.state.moves) == 1


def test_a_guess_at_the_seats_is_not_saved_as_a_fact():
    assert saved(opened(kit.dumps(THIRD_TO_PLAY))) == kit.dumps(THIRD_TO_PLAY)


def test_a_finished_game_with_no_seats_lets_its_players_be_named():
    page = opened(kit.dumps(Page(Table(FiveCucumbers(rounds=1))).play_out().widget.state))
    assert (page.choices[0], page.choices[-1]) == ("Play again", "Choose the players")
