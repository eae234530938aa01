"""A learner's work outlasts the page, the tab and the server, and belongs to one learner."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import go, publish, step
from tests.browser.tables import HURRY, press
from tests.browser.test_access import PHONE

HIDE_FOR_A_MOMENT = """() => {
    Object.defineProperty(document, "hidden", {value: true, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
}"""
BOOK = "03-make-nine.ipynb"
LESSON = """
# A short lesson

## Play
%%
from kit import FiveCucumbers
from widgets import Challenge, Experiment, Question

game = FiveCucumbers(players=2)
won = Challenge(game.position([[3, 9], [4, 5]]), "Play", success=bool, pace=0)
won
%%
## Ask
%%
Question("How many?", 4, after=won)
%%
## Deal
%%
Experiment(game, lambda hand: 15 in hand, presses=[1, 10])
"""


@pytest.fixture(scope="module")
def school(lessons):
    publish(lessons, BOOK, LESSON)
    return lessons


def piece(page, kind):
    return page.locator(f"[data-piece={kind}]")


def win(page):
    step(page, 1).locator("[data-card]").first.click()
    expect(piece(page, "challenge")).to_have_attribute("data-done", "true")


def unfold(page, label):
    page.locator("summary", has_text=label).click()
    return page.locator("details[open]", has_text=label)


def test_work_comes_back_in_a_new_tab_and_the_door_leads_to_it(page, school):
    page.goto(school.address(BOOK, step=2))
    press(step(page, 2), "Take me there")
    win(page)
    go(page).locator("input[data-answer]").fill("1+")
    page.reload()  # at once, before the typing has been sent
    expect(step(page, 2).locator("input[data-answer]")).to_have_value("1+")

    door = page.context.new_page()
    page.close()
    door.goto(school.address())
    expect(door.locator("a.pp-lesson").first).to_contain_text(re.compile("1 of 3.*Stars: 1"))
    door.get_by_role("link", name="Continue").click()
    expect(step(door, 2).locator("input[data-answer]")).to_have_value("1+")


@pytest.mark.loses_connection
def test_every_tap_counts_once_even_while_the_server_is_away(page, school):
    page.add_init_script(HURRY)
    page.goto(school.address(BOOK, step=3))
    deal = step(page, 3).locator('button[data-deal="1"]')
    tap_ten_times = "button => { for (let n = 0; n < 10; n++) button.click(); }"
    deal.evaluate(tap_ten_times)
    expect(piece(page, "experiment")).to_have_attribute("data-trials", "10")
    expect(page.locator("[data-behind]")).to_have_count(0)
    school.kernel_of(page).kill()
    for _round in range(3):
        deal.evaluate(tap_ten_times)
    deal.click()
    expect(page.locator(".pp-status")).to_contain_text("That press was not counted")
    page.evaluate("hurry()")
    expect(page.locator(".pp-status")).to_contain_text("is kept, and will count")
    for _visit in range(2):
        page.reload()
        expect(piece(step(page, 3), "experiment")).to_have_attribute("data-trials", "40")


def test_two_tabs_share_their_work_and_a_fresh_start(page, school):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(school.address(BOOK, step=3))
        step(tab, 3)
    for tab in (page, other):
        tab.locator('button[data-deal="10"]').click()
    for tab in (page, other):
        expect(piece(tab, "experiment")).to_have_attribute("data-trials", "20")

    press(other, "Run")
    expect(piece(page, "experiment")).not_to_have_attribute("data-trials", re.compile("^2.$"))
    other.evaluate(HIDE_FOR_A_MOMENT)
    expect(other.locator("[data-running]")).to_have_count(0)
    assert other.evaluate('Object.values(localStorage).join().match(/"dealt"/g).length') == 3

    press(page, "Menu")
    press(unfold(page, "Start afresh"), "Yes, erase")
    for tab in (page, other):
        step(tab, 1)
    assert "dealt" not in page.evaluate("Object.values(localStorage).join()")


def test_learners_share_a_tablet_and_take_their_work_elsewhere(new_page, school, tmp_path):
    page = new_page(viewport=PHONE)
    page.goto(school.address(BOOK))
    win(page)
    press(page, "Menu")
    unfold(page, "Add my name").get_by_label("First name").fill("Żaneta <b>")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Żaneta <b>", pressed=True)).to_be_visible()
    with page.expect_download() as saving:
        press(page, "Save my progress")
    saving.value.save_as(file := tmp_path / "progress.json")
    unfold(page, "Someone else").get_by_label("First name").fill("Jan")
    with page.expect_event("load"):
        page.keyboard.press("Enter")
    expect(piece(step(page, 1), "challenge")).to_have_attribute("data-phase", "move")
    expect(page.locator("[data-done]")).to_have_count(0)

    home = new_page()
    home.goto(school.address())
    press(home, "Who is learning?")
    with home.expect_file_chooser() as choosing:
        press(home, "Open saved progress")
    choosing.value.set_files(file)
    expect(home.get_by_text("Progress in 1 lesson was added.")).to_be_visible()
    expect(home.locator("a.pp-lesson").first).to_contain_text("Stars: 1")
    expect(home.locator(".pp-learner")).to_have_text(json.loads(file.read_text())["name"])


def test_the_first_releases_memo_is_taken_out_of_the_tab(page, school):
    page.goto(school.address(BOOK, step=2))
    step(page, 2)
    memo = f"picklepond:memo:/voila/render/{BOOK}:63c094"
    page.evaluate("key => sessionStorage[key] = JSON.stringify('[\"4\", 1, 0, true]')", memo)
    page.reload()
    expect(piece(step(page, 2), "question")).to_have_attribute("data-done", "true")
    assert page.evaluate("key => sessionStorage[key]", memo) is None
