"""The rules lessons under Voilà. tests/installing has the first in JupyterLab."""

import pytest
from playwright.sync_api import expect

from kit.notation import PASS, card_of
from tests.browser.steps import whole
from tests.browser.tables import go_on, press, settled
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
