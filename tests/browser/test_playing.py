"""Games played by clicking, on the real page."""

import re

import pytest
from playwright.sync_api import expect

import kit
from kit import FiveCucumbers, KvaKva
from tests.browser.tables import (
    ON_OFFER,
    from_menu,
    go_on,
    hand,
    play_out,
    press,
    ready,
    set_up,
    settled,
    sit,
    standing,
)


def saved(page, table):
    with page.expect_download() as download:
        from_menu(table, "Save to a file")
    page.keyboard.press("Escape")
    return kit.loads(download.value.path().read_bytes())


@pytest.mark.parametrize("game", [FiveCucumbers(), KvaKva()], ids=lambda game: game.name)
def test_a_whole_game_from_the_front_door(new_page, pond, game):
    page = new_page(reduced_motion="no-preference")
    page.goto(pond.address(pace=0))
    press(page.locator(f"[data-game={game.name}]"), "Play")
    table = ready(page)
    play_out(table)
    end = saved(page, table)
    assert (end.game, end.over) == (game, True)
    for seat in range(game.players):
        crowns = table.locator(f'[data-seat="{seat}"] .pp-crown')
        expect(crowns).to_have_count(int(seat in end.winners))
    press(table, "Play again")
    expect(table.locator("[data-card]")).to_have_count(game.hand_size)


def test_a_double_click_on_one_of_a_pair_plays_one_card(page, pond):
    game = FiveCucumbers(players=2)
    deal = next(n for n in range(100) if len(set(game.start(n).hands[0][:2])) == 1)
    table = sit(page, pond, players=2, deal=deal)
    assert hand(table) == [str(card) for card in game.start(deal).hands[0]]
    table.locator("[data-card]").first.dblclick()
    assert len(hand(settled(table))) == 6
    # Slowly enough for the bots to have replied in between.
    table.locator("[data-card]").first.click(click_count=2, delay=200)
    assert len(saved(page, settled(table)).hands[0]) == 5


def test_an_unplayable_card_says_why(page, pond):
    table = sit(page, pond)
    while not table.locator("[data-card][aria-disabled]").count():
        go_on(table)
    before = hand(table)
    table.locator("[data-card][aria-disabled]").first.click(force=True)
    expect(table.locator(".pp-refusal")).to_contain_text("The highest card is")
    expect(table.get_by_role("status")).to_contain_text("your lowest card")
    assert hand(table) == before


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_bots_move_one_by_one_and_cards_fly_unless_motion_is_reduced(new_page, pond, motion):
    page = new_page(reduced_motion=motion)
    table = sit(page, pond, pace=0.3)
    table.evaluate("""root => {
        window.seen = { tricks: [], moving: 0 };
        new MutationObserver(() => {
            seen.tricks.push(root.querySelectorAll(".pp-middle .pp-card").length);
            seen.moving += document.getAnimations().length;
        }).observe(root, { childList: true, subtree: true });
    }""")
    go_on(table)
    seen = page.evaluate("seen")
    assert [*dict.fromkeys(filter(None, seen["tricks"]))][:4] == [1, 2, 3, 4]
    assert bool(seen["moving"]) == (motion != "reduce")


def test_undo_redo_and_the_things_to_look_up(page, pond):
    table = sit(page, pond)
    start, first = hand(table), hand(table)[0]
    after = standing(go_on(table))
    press(table, "Undo")
    expect(table.locator("[data-card]")).to_have_count(len(start))
    press(table, "Redo")
    expect(table.locator("[data-card]")).to_have_count(len(start) - 1)
    assert standing(table) == after
    for name, text in [
        ("Game log", re.compile(f"You play an? {first}")),
        ("Previous trick", "the trick with"),
        ("Cards seen", "1 of 4"),
        ("Rules", "Do not take the last one"),
    ]:
        press(table, name)
        expect(table.get_by_role("dialog", name=name)).to_contain_text(text)
        press(table, "Close")


def test_the_next_hand_is_not_in_the_page_until_the_curtain_lifts(page, pond):
    table = set_up(sit(page, pond), players=2, seat1="person", name1="Jan", deal=7)
    hands = [[str(card) for card in each] for each in FiveCucumbers(players=2).start(7).hands]
    assert hand(table) == []
    assert hand(go_on(table)) == hands[0]
    go_on(table)
    expect(table.locator(".pp-prompt")).to_contain_text("Jan, it is your turn")
    numerals = table.evaluate("t => [...t.querySelectorAll('svg text')].map(n => n.textContent)")
    assert set(numerals) <= {hands[0][0], "×2"}
    assert hand(go_on(table)) == hands[1]


def test_bots_alone_play_by_themselves_and_can_be_paused_and_stepped(page, pond):
    table = set_up(sit(page, pond, game="kva-kva", pace=0.3), seat0="random")
    expect(table.locator(".pp-stock")).not_to_contain_text("41")
    press(table, "Pause")
    expect(table.get_by_role("button", name="Go on")).to_be_visible()
    moves = len(saved(page, table).moves)
    press(table, "One move")
    assert len(saved(page, table).moves) == moves + 1
    press(table, "Skip to the end")
    expect(table).to_have_attribute("data-phase", "over")


def test_the_sum_must_be_said_and_a_wrong_one_is_counted_out(page, pond):
    table = set_up(sit(page, pond, game="kva-kva"), say_sum=True, dots=True, deal=7)
    card = KvaKva().start(7).hands[0][-1]
    table.locator(f'[data-card="{card}"]').last.click()
    expect(table.locator("[data-say]").first).to_be_focused()
    page.keyboard.type("16")
    expect(table.locator('[data-say="16"]')).to_be_focused()
    page.keyboard.press("Enter")
    expect(table.locator("[data-hopped]")).to_have_count(card)
    settled(table).locator(f'[data-say="{card}"]').click()
    assert saved(page, settled(table)).moves[0] == card


def test_the_clock_survives_a_reload_and_ends_the_game(page, pond):
    table = set_up(sit(page, pond, game="kva-kva"), clock=2)
    expect(table.get_by_role("timer")).to_have_text("1:58")
    page.evaluate("""() => {
        const key = Object.keys(sessionStorage).find(key => key.includes("clock"));
        addEventListener("pagehide", () => sessionStorage.setItem(key, 119));
    }""")
    page.reload()
    expect(page.locator(".pp-told")).to_contain_text("Time is up!")


def test_sound_is_off_until_asked_for(page, pond):
    page.add_init_script("""
        window.tones = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { tones += 1; start.call(this, at); };
    """)
    table = go_on(sit(page, pond, game="kva-kva"))
    assert page.evaluate("tones") == 0
    from_menu(table, "Sounds")
    expect(table.get_by_role("button", name="Sounds")).to_have_attribute("aria-pressed", "true")
    press(table, "Close")
    go_on(table, 2)
    assert page.evaluate("tones") > 0


def test_the_menu_leaves_a_round_s_end_on_the_table_and_a_closed_form_stays_closed(page, pond):
    table = go_on(sit(page, pond, rules='{"hand_size":2,"limit":20}'), 2)
    from_menu(table, "Fast")
    expect(table.get_by_role("button", name="Fast")).to_have_attribute("aria-pressed", "true")
    press(table.locator("[data-panel=menu]"), "New game")
    table.locator("[name=name0]").press_sequentially("Ola")
    page.keyboard.press("Escape")
    press(table, "Next round")
    go_on(settled(table))  # by now the kernel has answered the form
    expect(table).to_contain_text("Round 2")
    expect(table.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "place"),
    [(FiveCucumbers(), "[data-spot=trick-0]"), (KvaKva(), ".pp-spread")],
    ids=["trick", "pile"],
)
def test_a_card_is_on_the_table_before_python_answers(new_page, pond, game, place):
    page = new_page(reduced_motion="no-preference")
    table = sit(page, pond, game=game.name, pace=0.1)
    kernel, card = pond.kernel_of(page), table.locator(ON_OFFER).first
    played = int(card.get_attribute("data-card"))
    face, flyer = card.locator("svg").inner_html(), table.locator(".pp-flyer")
    kernel.suspend()
    try:
        card.click()
        expect(card).to_have_css("opacity", "0")
        flyer.evaluate("flyer => flyer.getAnimations()[0]?.finished")
        assert flyer.locator("svg").inner_html() == face
        assert middle_of(flyer) == pytest.approx(middle_of(table.locator(place)), abs=1)
    finally:
        kernel.resume()
    expect(settled(table).locator("[data-put-down]")).to_have_count(0)
    assert saved(page, table).moves[0] == played


def middle_of(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
