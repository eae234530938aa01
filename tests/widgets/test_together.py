"""Several people at one screen, bots alone, undo and the clock."""

import random

import pytest

from kit import FiveCucumbers, KvaKva
from tests.widgets.pages import Page
from widgets import Table


def test_no_hand_is_sent_between_a_move_and_the_lifting_of_the_curtain():
    table = Table(FiveCucumbers(limit=3), seats=["Ola", "steady", "Jan", "Ewa"], deal=5)
    page = Page(table)
    lifted, curtains = None, 0
    while not table.state.over:
        state, seen = table.state, len(page.updates)
        if page.scene.get("curtain"):
            assert set(page.hand) == {None}
            page.send(
                {
                    "do": "move",
                    "turn": page.scene["choices"][0]["act"]["turn"],
                    "move": state.legal_moves[0],
                }
            )
            assert table.state is state
            lifted, curtains = state.turn, curtains + 1
        page.go_on()
        if len({0, 2, 3} & set(table.state.playing)) < 2:
            break
        for scene in (scene for update in page.updates[seen:] for scene in update["scenes"]):
            faces = [int(card["card"]) for card in scene["hand"]["cards"] if "card" in card]
            assert not any(seat["open"] for seat in scene["seats"][1:])
            assert set(faces) <= set(state.hands[lifted])
    assert curtains > 14


def test_whoever_takes_a_trick_with_the_last_card_leads_without_a_curtain():
    state = FiveCucumbers(players=2).position(hands=[[4, 9], [2]], trick=[3])
    page = Page(Table(state, seats=["Ola", "Jan"])).press("Show my cards").click(9)
    assert page.hand == ["4"]


def test_open_hands_need_no_curtain_and_the_table_turns_to_the_player():
    page = Page(Table(KvaKva(), seats=[None] * 3, open_hands=True, deal=7)).go_on()
    assert [seat["name"] for seat in page.scene["seats"]] == ["Player 2", "Player 3", "Player 1"]
    assert page.scene["prompt"].startswith("Player 2, your turn.")


def test_bots_alone_can_be_paused_stepped_and_skipped():
    table = Table(KvaKva(), seats=["steady"] * 3, deal=7)
    page = Page(table)
    assert (table.state.moves, len(page.go_on().widget.state.moves)) == ((), 1)
    assert "auto" not in page.press("Pause").scene
    assert "auto" not in page.press("One move").press("One move").scene
    assert len(table.state.moves) == 3
    assert len(page.press("Undo").widget.state.moves) == 2
    assert "auto" in page.press("Go on").scene
    page.press("Skip to the end")
    assert table.state.over


def test_undo_goes_back_to_your_last_decision_and_redo_returns():
    table = Table(FiveCucumbers(), seats=[None, "random", "random", "random"], deal=7, first=1)
    page = Page(table)
    assert page.update["tools"][0]["off"]
    decisions = [table.state, *(page.go_on().widget.state for _ in range(3))]
    for state in [*decisions[-2::-1], decisions[0]]:
        assert page.press("Undo").widget.state == state
    for state in [*decisions[1:], decisions[-1]]:
        assert page.press("Redo").widget.state == state
    assert page.press("Undo").go_on().widget.state == decisions[-1]  # the same luck again
    assert page.update["tools"][1]["off"]


def test_undo_among_people_drops_the_curtain_again():
    page = Page(Table(KvaKva(players=2), seats=["Ola", "Jan"], deal=7))
    page.press("Show my cards").go_on().press("Show my cards").press("Undo")
    assert page.scene["prompt"].startswith("Ola, it is your turn.")
    assert set(page.hand) == {None}


def test_the_clock_ends_the_game_and_undo_takes_the_clock_away():
    table = Table(KvaKva(), deal=7, clock=2)
    page = Page(table).go_on()
    before, clock = table.state, page.update["clock"]
    assert clock["seconds"] == 120
    page.send(clock["act"])
    assert table.state == before.time_up()
    assert page.scene["told"].startswith("Time is up!")
    page.press("Undo")
    assert (table.state, "clock" in page.update) == (before, False)


def test_play_again_deals_afresh_or_the_same():
    table = Table(KvaKva(players=2), seats=["Ola", "lowest"], deal=7)
    page = Page(table)
    assert page.play_out().press("Same deal again").widget.state == KvaKva(players=2).start(7)
    assert page.play_out().press("Play again").widget.state.deal != "7"
    assert page.scene["seats"][0]["name"] == "Ola"


def test_a_pause_at_a_round_s_end_stays_there():
    state = FiveCucumbers(players=2).position(hands=[[9], []], trick=[3])
    page = Page(Table(state, seats=["steady"] * 2)).go_on()
    end = next(scene for scene in page.update["scenes"] if scene["middle"][0]["kind"] == "sum")
    held = page.send(end["choices"][0]["act"]).update["scenes"][0]
    assert (held["middle"], held["flights"]) == (end["middle"], [])
    assert [choice["label"] for choice in held["choices"]] == ["Next round"]


def test_a_pause_stops_the_clock():
    page = Page(Table(KvaKva(), seats=["steady"] * 3, clock=2))
    assert page.press("Pause").update["clock"]["stopped"]
    assert not page.press("Go on").update["clock"]["stopped"]


def test_a_setting_waits_for_the_moves_on_show_unless_it_hides_hands():
    page = Page(Table(KvaKva(), deal=7, open_hands=True)).go_on()
    assert page.send({"do": "set", "pace": 2}).update["amends"]
    assert "amends" not in page.send({"do": "set", "open_hands": False}).update


@pytest.mark.parametrize("game", [FiveCucumbers(hand_size=3), KvaKva(players=4)], ids=repr)
def test_a_hand_stays_behind_the_curtain_through_undo_redo_reload_and_going_out(game):
    seats, rng = ["Ola", "steady", "Jan", "Ewa"], random.Random(1)
    page, lifted = Page(Table(game, seats=seats, deal=5)), None
    while (state := page.widget.state).turn is not None:
        if page.scene.get("curtain"):
            lifted = None
        elif len({0, 2, 3} & set(state.playing)) > 1:
            assert state.turn == lifted
        chance = rng.random()
        if chance < 0.15:
            page.press(rng.choice(["Undo", "Redo"]))
        elif chance < 0.2:
            kept = [page.update["keep"]["text"]]
            page = Page(Table(game, seats=seats, deal=5)).hello(kept=kept, reloaded=True)
            assert page.widget.state == state
        else:
            lifted = state.turn if page.scene.get("curtain") else lifted
            page.go_on()
