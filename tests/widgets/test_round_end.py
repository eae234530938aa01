"""While a round's end is on the screen, everything on the page belongs to that round."""

import pytest

from kit import FiveCucumbers
from tests.widgets.pages import Page
from tests.widgets.test_door import visit
from widgets import Table

DEAL = '?game=five-cucumbers&deal=7&rules={"limit":50}'


def results(page):
    return [scene for update in page.updates for scene in update["scenes"] if "result" in scene]


@pytest.fixture
def page():
    page = visit(DEAL)
    while not results(page):
        page.click(page.widget.state.legal_moves[-1])
    assert page.widget.state.trick  # Bots have led in round 2.
    return page


def cards_seen(page):
    return sum(sum(card["pips"]) for card in page.panel("seen")["blocks"][1]["cards"])


def log(page):
    return page.panel("log")["blocks"][0]["items"]


def hint_is_off(page):
    buttons = page.panel("menu")["blocks"][0]["buttons"]
    return next(each["off"] for each in buttons if each["label"] == "Hint")


def test_the_panels_stop_at_the_round_s_end_until_it_has_been_read(page):
    assert (cards_seen(page), len(log(page)), hint_is_off(page)) == (28, 29, True)
    assert "Round 2" not in log(page)[-1]
    page.send({"do": "read", "result": results(page)[0]["result"]})
    led = len(page.widget.state.trick)
    assert (cards_seen(page), len(log(page)), hint_is_off(page)) == (led, 29 + led, False)


def test_a_reload_shows_the_result_again_until_it_has_been_read(page):
    (result,) = results(page)
    reloaded = visit(DEAL, kept=[page.update["keep"]["text"]])
    again, turn = reloaded.update["scenes"]
    assert (again["told"], again["heading"], turn["heading"]) == (
        result["told"],
        "Round 1",
        "Round 2",
    )
    assert cards_seen(reloaded) == 28
    kept = reloaded.send({"do": "read", "result": again["result"]}).reply("keep")["text"]
    assert not results(visit(DEAL, kept=[kept]))


def test_a_change_of_language_stays_at_the_result_and_undo_leaves_it(page):
    assert page.send({"do": "set", "lang": "pl"}).update["scenes"][0]["heading"] == "Runda 1"
    assert ["result" in scene for scene in page.send({"do": "undo"}).update["scenes"]] == [False]


@pytest.mark.parametrize("rounds", [1, 2])
@pytest.mark.parametrize("other", [9, 10])
def test_a_tied_last_trick_is_explained_where_the_table_stops(rounds, other):
    position = FiveCucumbers(players=2, rounds=rounds).position(hands=[[9], [other]])
    page = Page(Table(position)).go_on()
    told = [*results(page), page.scene][0]["told"]
    tie = "More than one 9 was played. Of equal cards, the last one wins. The last trick goes"
    assert told.startswith(tie if other == 9 else "The last trick goes")
