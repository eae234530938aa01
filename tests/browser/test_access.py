"""Keyboards, screen readers, small screens, dark themes and three languages."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import whole
from tests.browser.tables import (
    MENU,
    ON_OFFER,
    from_menu,
    go_on,
    is_over,
    play_out,
    ready,
    set_up,
    settled,
    sit,
)

GAMES = ["five-cucumbers", "kva-kva"]
PHONE = {"width": 360, "height": 740}

AXE = """async (rules) => {
    await Promise.allSettled(document.getAnimations().map(each => each.finished));
    // axe cannot judge text on a gradient, so put the gradient's lightest colour under it.
    for (const cloth of document.querySelectorAll(".pp-felt, .pp-game")) {
        cloth.style.background = "var(--glow)";
    }
    const runOnly = rules ?? ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run(".pp", { runOnly });
    return violations.flatMap(each => each.nodes.map(node => `${each.id}: ${node.html}`));
}"""

FAULTS = """() => {
    const faults = [];
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) faults.push("scrolls sideways");
    const touched = ".pp :is(button, a, select, summary, .pp-check, .pp-field input)";
    for (const each of document.querySelectorAll(touched)) {
        const small = Math.min(each.offsetWidth, each.offsetHeight) < 44;
        if (each.checkVisibility() && small) faults.push(`small: ${each.outerHTML.slice(0, 90)}`);
    }
    for (const each of document.querySelectorAll(".pp :is(.pp-seat, .pp-contents, .pp-button)")) {
        if (each.scrollWidth > each.clientWidth + 1) faults.push(`overflows: ${each.innerText}`);
    }
    return faults;
}"""


def each_panel(page, table):
    """Open the menu, and then each panel that it leads to."""
    opener, leads = (
        table.locator(MENU),
        "[data-panel=menu] [data-do=panel]",
    )
    opener.click()
    expect(table.locator(leads).first).to_be_visible()
    yield
    for place in range(table.locator(leads).count()):
        table.locator(leads).nth(place).click()
        expect(table.locator(leads)).to_have_count(0)
        table.locator("details").evaluate_all("all => all.forEach(each => { each.open = true; })")
        yield
        page.keyboard.press("Escape")
        opener.click()
    expect(table.locator(leads).first).to_be_visible()
    page.keyboard.press("Escape")


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keyboard_with_focus_that_stays_visible(page, pond, game):
    table = sit(page, pond, game=game, players=2)
    focused = page.locator(".pp :focus-visible")
    told = set()
    while not is_over(table):
        for _ in range(20):
            if page.evaluate("offer => document.activeElement.matches(offer)", ON_OFFER):
                break
            in_hand = page.evaluate("document.activeElement.matches('[data-card]')")
            page.keyboard.press("ArrowRight" if in_hand else "Tab")
        page.keyboard.press("Enter")
        told.add(settled(table).get_by_role("status").inner_text())
        expect(focused).to_have_css("outline-style", "solid")
    assert len(told) > 5
    expect(focused).to_have_text("Play again")


def test_a_panel_takes_the_focus_and_gives_it_back(page, pond):
    table = sit(page, pond)
    rules = table.get_by_role("button", name="Rules")
    rules.press("Enter")
    expect(table.get_by_role("dialog").locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(rules).to_be_focused()


def test_axe_finds_no_violation_in_either_theme(page, pond, axe_source):
    page.add_init_script(axe_source)

    def check():
        # A theme changes only colours, so the other rules need one run.
        for theme, rules in (("dark", ["color-contrast", "link-in-text-block"]), ("light", None)):
            page.emulate_media(color_scheme=theme)
            light = str(theme == "light").lower()
            expect(page.locator("body")).to_have_attribute("data-jp-theme-light", light)
            assert page.evaluate(AXE, rules) == []

    page.goto(pond.address(pace=0, lang="xx"))
    expect(page.get_by_role("alert")).to_be_visible()
    check()
    page.locator("[data-do=start]").first.click()
    table = set_up(ready(page), players=2, hand_size=2, limit=0, deal=7)
    for _ in each_panel(page, go_on(table)):
        check()
    while not is_over(table):
        go_on(table)
        check()
    set_up(table, game="kva-kva", seat1="person", say_sum=True, clock=5, deal=7)
    for _ in range(3):  # the curtain, the hand, the number keys
        check()
        if table.locator(ON_OFFER).count():
            go_on(table)
    page.reload()
    play_out(set_up(sit(page, pond, game="kva-kva", deal=8), deck="own", cards="4×5 5×5"))
    check()

    whole(page, pond.address("01-five-cucumbers.ipynb", pace=0))
    go_on(ready(page, 1)).locator("[data-do=hint]").click()
    ready(page, 6).locator("[aria-disabled][data-card]").click(force=True)
    go_on(ready(page, 5))
    check()


@pytest.mark.parametrize(("game", "lang"), [(GAMES[0], "ru"), (GAMES[1], "pl")])
def test_eight_players_with_awkward_names_fit_a_phone(new_page, pond, game, lang):
    page = new_page(viewport=PHONE, has_touch=True)
    page.goto(pond.address(lang=lang, pace=0))
    expect(page.locator("[data-game]")).to_have_count(2)
    assert page.evaluate(FAULTS) == []
    page.locator(f"[data-game={game}] [data-do=start]").tap()
    names = {"name0": "W" * 500, "seat1": "person", "name1": "<b>Ola</b>"}
    table = set_up(ready(page), players=8, deal="<i>" + "Ж" * 500, **names)
    expect(table.locator('[data-seat="1"]')).to_contain_text("<b>Ola</b>")
    for _ in range(18):
        assert page.evaluate(FAULTS) == []
        go_on(table)
    for _ in each_panel(page, table):
        assert page.evaluate(FAULTS) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_whole_table_fits_1280_by_720_and_a_phone_held_sideways(page, pond, game):
    table = sit(page, pond, game=game, players=8, lang="ru")
    for move in range(25):
        for width, height in [(740, 360), (1280, 720)] if move < 5 else [(1280, 720)]:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate("document.documentElement.scrollHeight") == height
            assert height == 720 or page.evaluate(FAULTS) == []
        if not is_over(table):
            go_on(table)


def test_the_language_is_the_browser_s_unless_chosen(new_page, pond):
    page = new_page(locale="pl-PL")
    table = sit(page, pond)
    expect(table).to_contain_text("Pięć ogórków")
    from_menu(table, "Русский")
    expect(table).to_contain_text("Пять огурцов")
    page.reload()
    expect(ready(page)).to_have_attribute("lang", "ru")
    expect(sit(page, pond, lang="en")).to_contain_text("Five Cucumbers")


def test_the_live_region_says_each_thing_once(page, pond):
    table = sit(page, pond, game="kva-kva", pace=0.05)
    table.get_by_role("status").evaluate("""live => {
        window.said = [];
        new MutationObserver(() => said.push(live.textContent)).observe(live, { childList: true });
    }""")
    table.locator('[data-card="8"]').click()
    settled(table)
    said = " ".join(page.evaluate("said"))
    assert [said.count(each) for each in ("8 + 1 = 9", "Duck takes it", "Your turn")] == [1, 1, 1]


@pytest.mark.parametrize(("game", "players"), [("five-cucumbers", 6), ("kva-kva", 7)])
def test_the_odds_controls_stay_on_a_phone_s_screen(new_page, pond, game, players):
    page = new_page(viewport=PHONE)
    table = sit(page, pond, game=game, players=players, deal="frog")
    table.locator(".pp-mine > [data-do=set]").click()
    for choice in ("English", "Open hands", "Polski", "Русский"):
        from_menu(table, choice)
        expect(table.get_by_role("button", name=choice)).to_have_attribute("aria-pressed", "true")
        page.keyboard.press("Escape")
        expect(table.locator("[data-odds=ready]")).to_be_visible()
        for control in table.locator(f".pp-mine button, {MENU}").all():
            expect(control).to_be_in_viewport(ratio=1)


def test_a_safari_with_no_container_queries_gets_the_same_table(new_page, pond):
    usual, old = new_page(viewport=PHONE), new_page(viewport=PHONE)
    old.add_init_script(
        """const supports = CSS.supports;
        CSS.supports = (...asked) => !asked[0].startsWith("container") && supports(...asked);"""
    )
    hands = [sit(page, pond).locator(".pp-hand").bounding_box() for page in (usual, old)]
    assert hands[0] == hands[1]
    styles = "".join(old.locator("style").all_text_contents())
    assert not re.search(r"@container pp|\dcqw|\((width|height) [<>]", styles)
