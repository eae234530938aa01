"""Which game a tab takes up, and what it finds there."""

from urllib.parse import urlsplit

import pytest

from kit import FiveCucumbers
from tests.widgets.pages import Page
from tests.widgets.test_door import link, visit
from widgets import Table

FROG = "?game=five-cucumbers&deal=frog"


def text(page):
    return (page.reply("keep") or page.update["keep"])["text"]


def overtaken(page, theirs):
    return page.send({"do": "overtaken", "name": page.update["keep"]["name"], "text": theirs})


@pytest.fixture
def tabs():
    """Two tabs with one game, of which the second has played on."""
    older = visit(FROG).go_on()
    return older, visit(FROG, kept=[text(older)]).go_on().go_on()


def test_an_older_tab_reloads_to_where_the_game_got_to(tabs):
    older, later = tabs
    page = visit(FROG, kept=[text(older)], unfinished=[text(later)])
    assert {update["keep"]["text"] for update in page.updates[1:]} == {text(later)}
    assert "went on in another tab" in page.reply("notice")["text"]


def test_an_older_tab_that_is_still_open_catches_up(tabs):
    older, later = tabs
    assert overtaken(older, text(later)).widget.state == later.widget.state


def test_a_tab_writes_over_only_what_it_has_played_itself(tabs):
    older, later = tabs
    theirs = text(older)
    assert overtaken(later, theirs).reply("keep")["replaces"] == theirs
    assert later.reply("notice") is None


@pytest.mark.parametrize("readable", [True, False])
def test_a_game_that_went_two_ways_becomes_two_games(tabs, readable):
    older, later = tabs
    mine = older.click(older.widget.state.legal_moves[-1]).widget.state
    overtaken(older, text(later) if readable else '{"format": 99}')
    assert older.widget.state == mine
    assert older.update["keep"]["name"] != later.update["keep"]["name"]
    if readable:
        other = older.reply("notice")["buttons"][0]["act"]
        assert older.send(other).widget.state == later.widget.state


@pytest.mark.parametrize(
    ("played", "asked"),
    [
        ('&rules={"limit":2}', ""),
        ('&deal=frog&rules={"limit":2}', "&deal=frog"),
        ("&players=3", ""),
        ("&deal=frog&first=1", "&deal=frog"),
        ("&deal=frog&seat=1", "&deal=frog"),
        ("&deal=frog", "&deal=frog&seat=1"),
    ],
)
def test_what_a_link_leaves_out_is_as_usual(played, asked):
    before = visit(f"?game=five-cucumbers{played}").go_on()
    page = visit(f"?game=five-cucumbers{asked}", kept=[text(before)])
    assert page.widget.state.game == FiveCucumbers()
    assert page.update["keep"]["name"] != before.update["keep"]["name"]


def test_the_address_takes_on_a_new_game_s_rules_so_that_forward_finds_it():
    page = visit().send({"do": "deal", "form": {"game": "kva-kva", "players": "5"}})
    assert page.reply("address") == {"query": "?game=kva-kva&players=5", "push": True}
    odd = Page(Table(FiveCucumbers(limit=2, deck={3: 20, 9: 20}))).go_on()
    door = visit(unfinished=[text(odd)])
    query = door.send(door.scene["door"]["shelf"][0]["act"]).reply("address")["query"]
    assert visit(query, kept=[text(odd)]).widget.state == odd.widget.state


@pytest.mark.parametrize("seat", range(3))
def test_a_friend_gets_the_cards_of_whoever_shared_the_deal(seat):
    seats = [None if place == seat else "steady" for place in range(3)]
    page = Page(Table("five-cucumbers", seats=seats, deal="frog", first=1)).hello()
    assert f"in seat {seat + 1} " in page.panel("share")["blocks"][1]["text"]
    friend = visit("?" + urlsplit(link(page)).query)
    assert (friend.hand, friend.widget.state) == (page.hand, page.widget.state)


def test_a_seat_that_the_table_lacks_gets_a_message():
    assert "from 0 to 3, not 4" in visit(FROG + "&seat=4").reply("notice")["text"]


def test_a_game_s_address_in_a_new_tab_offers_the_kept_game():
    games = [visit(query).go_on() for query in ("?game=kva-kva", FROG + "s", FROG)]
    page = visit(FROG, unfinished=[text(game) for game in games])
    assert page.widget.state.moves == ()
    assert (
        page.send(page.reply("notice")["buttons"][0]["act"]).widget.state == games[2].widget.state
    )
    assert visit(FROG, unfinished=[text(games[0])]).reply("notice") is None


def test_a_finished_game_that_is_tried_again_is_listed_as_finished():
    page = visit(FROG + '&rules={"rounds":1}').play_out()
    keep, over = page.update["keep"], page.widget.state
    assert (keep["unfinished"], keep["finished"]) == (False, True)
    page.send({"do": "retry", "name": keep["name"], "place": 0})
    # The first release stored it among the unfinished.
    for each in (page, *(visit(FROG, **{on: [keep["text"]]}) for on in ("finished", "unfinished"))):
        assert each.send({"do": "home"}).scene["door"]["shelf"] == []
        shelf = each.panel("menu")["blocks"][-1]
        assert shelf["label"] == "Finished games"
        assert each.send(shelf["buttons"][0]["act"]).widget.state == over


def fields(page):
    return [field["value"] for field in page.scene["vote"]["fields"]["fields"]][:3]


def test_votes_outlive_closing_the_vote_and_a_reload_but_not_the_move():
    query = FROG + "&projector=1"
    page = visit(query).press("Class vote")
    page.send(page.scene["vote"]["typed"] | {"form": {"hands0": "7", "hands2": "1"}})
    page = visit(query, kept=[text(page)])
    assert fields(page) == ["7", "", "1"]
    page.send(page.scene["vote"]["back"]["act"]).press("Class vote")
    assert fields(page) == ["7", "", "1"]
    page.send(page.scene["vote"]["submit"]["act"] | {"form": {"hands0": "7", "hands2": "12"}})
    page = visit(query, kept=[text(page)])
    assert fields(page.press("Class vote")) == ["7", "", "12"]
    assert page.send(page.scene["vote"]["back"]["act"]).scene["prompt"] == "Most votes: 12 of 19."
    assert fields(page.go_on().press("Undo").press("Class vote")) == ["", "", ""]
