"""The rules lessons, under Voilà and in JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

from kit.notation import PASS, card_of
from tests.browser.steps import whole
from tests.browser.tables import go_on, hand, press, settled
from tests.launcher.servers import wait_until
from tests.notebooks.books import LESSONS, puzzles


def play_to(table, puzzle, end):
    """Click the learner's moves on the way to this ending."""
    state = puzzle.position
    for move in end.moves:
        before, state = state, state.play(move)
        if before.turn != puzzle.position.turn:
            continue
        if move != PASS:
            table.locator(f'[data-card="{card_of(move)}"]').first.click()
        if settled(table).locator(f'[data-move="{move}"]').count() and (
            move == PASS or table.locator("[data-picked]").count()
        ):
            table.locator(f'[data-move="{move}"]').click()
        if settled(table).locator("[data-say]").count():
            table.locator(f'[data-say="{state.total}"]').click()
        settled(table)
    if table.locator("[data-next]").count():
        go_on(table)


@pytest.mark.parametrize("lesson", LESSONS)
def test_challenges_can_be_failed_and_then_solved(page, pond, lesson):
    found = list(enumerate(puzzles(lesson)))[1::8]  # tests/notebooks plays every one
    whole(page, pond.address(lesson, pace=0))
    for place, puzzle in found:
        table = settled(page.locator("[data-piece=challenge]").nth(place))
        press(table, "Hint")
        expect(table).to_contain_text(puzzle.hints[0])
        endings = {bool(puzzle.success(end)): end for end in puzzle.endings()}
        for solved, end in sorted(endings.items()):
            play_to(table, puzzle, end)
            expect(table).to_have_attribute("data-outcome", "solved" if solved else "failed")
            expect(table).to_contain_text(puzzle.reason(end))
            expect(table.locator(".pp-hint")).to_be_visible(visible=not solved)
            if not solved:
                press(table, "Try again")
                expect(table).to_have_attribute("data-phase", "move")
    game = settled(page.locator("[data-piece=table]"))
    expect(game.get_by_role("button", name="Odds", pressed=True)).to_be_visible()
    expect(go_on(game).locator("[data-do=undo]")).to_be_enabled()
    assert "game.position" not in page.locator("main").inner_text()
    if lesson == LESSONS[0]:
        page.reload()
        expect(page.locator("[data-outcome=solved]")).to_have_count(len(found))


def test_the_door_leads_to_a_lesson_and_back(page, pond):
    page.goto(pond.address())
    page.locator("[data-game=kva-kva]").get_by_role("link").click()
    expect(page.get_by_role("heading", level=1).first).to_contain_text("Frog Kva-Kva")
    page.get_by_role("link", name="Front door", exact=True).click()
    expect(page.locator("[data-game]")).to_have_count(2)


@pytest.mark.loses_connection
def test_in_jupyterlab_run_all_ends_unattended_and_the_table_fits_in(page, lab):
    page.goto(lab.url)
    expect(page.get_by_text("Challenge: Tap your card").first).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(0)
    expect(page.get_by_text(re.compile(r"\| Idle"))).to_be_visible()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
    table = settled(page.locator("[data-piece=table]"))
    assert len(hand(go_on(table))) == 6
    # JupyterLab must leave Enter to the table.
    table.locator("[data-card]").first.press("Enter")
    expect(table.locator("[data-card]")).to_have_count(5)
    expect(table.locator("[data-do=undo]")).not_to_have_css("border-radius", "2px")

    # But the keys that save and run are JupyterLab's.
    lesson = lab.home / "lessons" / LESSONS[0]
    before = lesson.read_bytes()
    page.keyboard.press("Control+s")
    wait_until(lambda: lesson.read_bytes() != before, "the notebook is saved")

    page.get_by_role("menuitem", name="Kernel", exact=True).click()
    page.locator('.lm-Menu [data-command="kernelmenu:restart"]').click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(table.get_by_role("alert")).to_contain_text("run this one again. Your game is kept.")
