"""Nothing that a player does, and nothing that happens to the server, loses a game."""

import re

import pytest
from playwright.sync_api import expect

import kit
from kit import KvaKva
from tests.browser.steps import publish
from tests.browser.tables import (
    HURRY,
    from_menu,
    go_on,
    hand,
    play_on,
    press,
    ready,
    set_up,
    sit,
    standing,
)
from tests.widgets.test_released import DOOR

FORBID_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""

FILL_STORAGE = """for (let size = 2 ** 23; size >= 1; size /= 2) {
    try { localStorage.setItem(size, "x".repeat(size)); } catch {}
}"""


def test_a_reload_resumes_a_game_that_was_set_up_by_hand(page, pond):
    table = set_up(sit(page, pond), game="kva-kva", name0="Żaneta", players=5, target=12)
    before = standing(play_on(table, 3))
    page.reload()
    expect(page.locator("[data-do=undo]")).to_be_enabled()
    assert standing(ready(page)) == before


@pytest.mark.loses_connection
def test_a_dead_kernel_is_noticed_and_a_reload_resumes(page, pond):
    page.add_init_script(HURRY)
    table = go_on(sit(page, pond), 2)
    before = standing(table)
    pond.kernel_of(page).kill()
    page.evaluate("hurry()")
    expect(table.get_by_role("alert")).to_contain_text(
        "not answering. Reload the page to go on. Your game is kept."
    )
    with page.expect_navigation():
        press(table, "Reload")
    assert standing(ready(page)) == before
    assert len(hand(go_on(table))) == 4


def test_a_kernel_that_stalls_is_noticed_and_the_game_goes_on_when_it_wakes(page, pond):
    table = sit(page, pond)
    kernel = pond.kernel_of(page)
    kernel.suspend()
    try:
        table.locator("[data-card]").first.click()
        expect(table.get_by_role("alert")).to_contain_text("not answering")
    finally:
        kernel.resume()
    expect(table.get_by_role("alert")).to_have_count(0)
    expect(table.locator("[data-card]")).to_have_count(6)


def test_two_tabs_keep_their_own_games_and_a_closed_one_waits_at_the_door(page, pond):
    other = page.context.new_page()
    before = {page: standing(go_on(sit(page, pond))), other: standing(go_on(sit(other, pond), 3))}
    for tab, seen in before.items():
        tab.reload()
        assert standing(ready(tab)) == seen
    other.close()
    press(page, "Front door")
    offers = page.locator("[data-do=resume]")
    expect(offers).to_have_count(2)
    offers.last.click()
    assert standing(ready(page)) == before[other]


def test_back_and_forward_move_between_the_door_and_the_game(page, pond):
    page.goto(pond.address(pace=0))
    press(page.locator("[data-game=kva-kva]"), "Play")
    before = standing(play_on(ready(page), 3))
    page.go_back()
    expect(page.locator("[data-game]")).to_have_count(2)
    page.go_forward()
    assert standing(ready(page)) == before


def test_two_like_tables_in_one_notebook_keep_their_own_games(page, lessons):
    cell = "from widgets import Table\nTable('five-cucumbers', pace=0)"
    page.goto(publish(lessons, "two.ipynb", f"{cell}\n%%\n{cell}"))
    before = [standing(go_on(ready(page, place), place + 1)) for place in (0, 1)]
    page.reload()
    expect(page.locator("[data-do=undo]:not([aria-disabled])")).to_have_count(2)
    assert [standing(ready(page, place)) for place in (0, 1)] == before


def test_an_older_tab_never_writes_over_later_progress(page, pond):
    table = go_on(sit(page, pond))
    other = page.context.new_page()
    press(sit(other, pond), "Go back to it")
    expect(other.locator("[data-card]")).to_have_count(6)
    later = standing(go_on(ready(other), 2))
    page.reload()
    expect(table.get_by_role("alert")).to_contain_text("went on in another tab")
    assert standing(ready(page)) == later

    for cards in (5, 6, 7):
        press(ready(other), "Undo")
        expect(other.locator("[data-card]")).to_have_count(cards)
    other.locator("[data-card]").last.click()
    expect(other.locator("[data-card]")).to_have_count(6)
    go_on(table)
    expect(table.get_by_role("alert")).to_contain_text("Both games are kept")
    assert page.evaluate("localStorage.length") == 2


def test_the_first_release_s_storage_resumes_and_the_clock_outlives_the_tab(page, pond):
    page.goto(pond.address() + DOOR["query"])
    ready(page)
    page.evaluate(
        """({ tab, browser }) => {
            Object.assign(sessionStorage, tab);
            Object.assign(localStorage, browser);
        }""",
        DOOR | {"tab": {key: "100" if "clock" in key else v for key, v in DOOR["tab"].items()}},
    )
    page.reload()
    assert hand(ready(page)) == DOOR["hand"]
    under_200_seconds = re.compile(r"^(3:[01]|[012]:)")
    expect(page.get_by_role("timer")).to_have_text(under_200_seconds)
    other = page.context.new_page()
    page.close()
    other.goto(pond.address())
    expect(other.locator("[data-do=resume]")).to_have_count(2)
    other.get_by_role("button", name="Żaneta").click()
    expect(other.get_by_role("timer")).to_have_text(under_200_seconds)


def test_a_reload_at_a_round_s_end_shows_it_again_and_the_hint_waits(page, pond):
    table = go_on(sit(page, pond, rules='{"hand_size":2,"limit":50}'), 2)
    before, hint = standing(table), table.locator(".pp-bar [data-do=hint]")
    page.reload()
    assert standing(ready(page)) == before
    expect(hint).to_be_disabled()
    press(table, "Next round")
    expect(hint).to_be_enabled()


def test_the_keys_of_a_class_vote_play_no_card_and_a_reload_keeps_the_hands(page, pond):
    table = sit(page, pond, projector=1)
    press(table, "Class vote")
    expect(table.locator("[name=hands0]")).to_be_focused()
    page.keyboard.type("17")
    table.locator("[data-card]").first.press("Enter")
    expect(table.locator(".pp-refusal")).to_contain_text("Count the hands first")
    page.wait_for_function(r"/typed\W+17/.test(JSON.stringify(sessionStorage))")
    page.reload()
    expect(table.locator("[name=hands0]")).to_have_value("17")
    assert len(hand(table)) == 7


def test_the_language_is_remembered_for_the_next_visit(page, pond):
    page.goto(pond.address())
    press(page, "Polski")
    page.goto(pond.address())
    expect(page.locator(".pp")).to_have_attribute("lang", "pl")


@pytest.mark.parametrize("trouble", [FORBID_STORAGE, FILL_STORAGE], ids=["forbidden", "full"])
def test_a_browser_that_cannot_keep_a_game_says_so_and_still_plays(page, pond, trouble):
    page.add_init_script(trouble)
    assert len(hand(go_on(sit(page, pond), 2))) == 5
    expect(page.get_by_role("alert")).to_contain_text("a reload will lose it")
    press(page.get_by_role("alert"), "Close")
    expect(go_on(ready(page)).get_by_role("alert")).to_have_count(0)


def test_a_bad_file_gets_a_message_and_a_good_one_opens(page, pond):
    table = go_on(sit(page, pond))
    before = standing(table)

    def choose(content):
        with page.expect_file_chooser() as chooser:
            from_menu(table, "Open a saved game")
        chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})

    for content, cause in [(b"", "empty"), (b"<h1>", "not a saved"), (b" " * 5_000_000, "4 MB")]:
        choose(content)
        expect(table.get_by_role("alert")).to_contain_text(cause)
        page.keyboard.press("Escape")
        assert standing(table) == before
    choose(kit.dumps(KvaKva(players=2).position(hands=[[1, "Q"], [2]])).encode("utf-16"))
    expect(table.locator("[data-card=Q]")).to_be_visible()
    page.reload()
    assert hand(ready(page)) == ["1", "Q"]


def test_a_link_gives_a_friend_the_same_deal(new_page, pond):
    page = new_page(permissions=["clipboard-read"])
    table = set_up(sit(page, pond), players=3, hand_size=9, deal="Алёша & <b>")
    from_menu(table, "Share this deal")
    press(table.locator("[data-panel=share]"), "Copy")
    expect(table.get_by_role("alert")).to_contain_text("Copied")
    friend = new_page()
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    assert hand(ready(friend)) == hand(table)


def test_a_bad_address_gets_a_message_and_a_working_page(page, pond):
    table = sit(page, pond, players="<b>9</b>", lang="xx")
    expect(table.get_by_role("alert")).to_contain_text("not “<b>9</b>”")
    assert len(hand(go_on(table))) == 6
