"""Odds, hints and reviews at a real table."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import go_on, hand, play_out, press, settled, sit
from tests.browser.test_access import AXE, FAULTS, PHONE

SHORT = {
    "five-cucumbers": '{"rounds":1}',
    "kva-kva": '{"deck":{"1":3,"2":3,"3":3,"4":3,"5":3}}',
}


@pytest.mark.parametrize("game", SHORT)
def test_odds_a_hint_and_a_review_on_a_phone(new_page, pond, axe_source, game):
    page = new_page(viewport=PHONE)
    table = sit(page, pond, game=game, rules=SHORT[game])
    page.evaluate(axe_source)
    first_hand = hand(table)

    press(table, "Odds")
    expect(table.locator("[data-odds=ready] table")).to_contain_text("%")
    press(table, "Hint")
    expect(table.locator("p[data-hinted]")).to_be_visible()
    assert (page.evaluate(FAULTS), page.evaluate(AXE)) == ([], [])
    press(table, "Counting")
    expect(table.get_by_role("dialog")).to_contain_text("What this assumes")
    page.keyboard.press("Escape")

    play_out(go_on(table))
    press(table, "Review")
    review = table.get_by_role("dialog")
    expect(review).to_contain_text("Luck")
    press(review, "Next")
    press(review, "Deal the unseen cards 1,000 other ways")
    expect(review).to_contain_text("of 1,000 deals")
    assert (page.evaluate(FAULTS), page.evaluate(AXE)) == ([], [])
    press(review, "Try it again from here")
    expect(table).to_have_attribute("data-phase", "move")
    assert hand(settled(table)) == first_hand
