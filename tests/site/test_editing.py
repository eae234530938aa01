"""A learner's bot on the site: typed, mended, stopped and kept."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.steps import go, step
from tests.browser.tables import press
from tests.browser.test_access import AXE, FAULTS, PHONE
from tests.site.sites import OWN

pytestmark = pytest.mark.usefixtures("pond")  # first, so that it outlasts the pages

TYPED = "def my_bot(view, rng):\n    return view.hand[9]"
ENDLESS = "def my_bot(view, rng):\n    while view.trick: pass\n    return view.legal_moves[-1]"


def test_a_bot_is_typed_mended_stopped_and_kept(new_page, pond, axe_source):
    page = new_page(viewport=PHONE)
    page.goto(pond.address(OWN, step=3))
    here, box = step(page, 3), page.get_by_label("Python code")
    expect(here).to_contain_text("It leads the 2")
    box.clear()
    box.press_sequentially("def my_bot(view, rng):\nreturn view.hand[9]")
    expect(box).to_have_value(TYPED)
    box.press("Shift+Tab")
    expect(box).to_have_value(TYPED.replace("    ", ""))
    for key in ("Tab", "Escape", "Tab", "Enter"):  # out of the box, and so to Run
        page.keyboard.press(key)
    expect(here.locator(".pond-problem")).to_contain_text("Line 2 of your code")
    expect(here.locator("[data-wrong]")).to_have_text("2")
    page.evaluate(axe_source)
    assert (page.evaluate(FAULTS), page.evaluate(AXE)) == ([], [])

    box.fill(ENDLESS)
    box.press("Control+Enter")
    expect(here).to_contain_text("It leads the 13")
    go(page).locator("[data-card]").first.click()
    page.locator("#pond-foot [data-do=stop]").wait_for()
    page.locator("[data-go=back]").click()
    box.fill(mended := f"{ENDLESS}\n# typed while Python was stuck")
    press(page, "Stop")
    expect(step(page, 3)).to_contain_text("It leads the 2")
    expect(box).to_have_value(mended)

    go(page)
    page.goto(pond.address(OWN))  # With no step named, it goes on where the learner left off.
    step(page, 4)
    page.get_by_role("link", name="Go to my code").click()
    press(step(page, 3), "Back to the original")
    expect(box).not_to_have_value(mended)
    press(page, "Bring my code back")
    expect(box).to_have_value(mended)

    press(page, "Menu")
    with page.expect_download() as download:
        press(page, "Download the notebook")
    saved = nbformat.read(download.value.path(), 4)
    nbformat.validate(saved)
    assert mended in [cell.source for cell in saved.cells]
    press(page, "Show the Python")
    expect(page.get_by_role("dialog").locator("pre:visible")).to_contain_text([mended, "print("])
    expect(page.get_by_text("import kit")).to_be_hidden()
    page.evaluate(axe_source)
    assert (page.evaluate(FAULTS), page.evaluate(AXE)) == ([], [])
