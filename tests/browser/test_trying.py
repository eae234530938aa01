"""An experiment, sliders and a widget inside an explanation, on a phone."""

from playwright.sync_api import expect

from tests.browser.steps import go, publish, step
from tests.browser.tables import press
from tests.browser.test_access import AXE, FAULTS, PHONE

LESSON = """
# Dice

## Throw

Throw two dice a few times. Then let them run, and watch the bars grow.
%%
import ipywidgets
from kit import Deck
from widgets import Cards, Experiment, Explain, Explore

Experiment(Deck.die(), sum, "What is the total?", draw=2, put_back=True, quantity="total")
%%
## Slide
%%
Explore(lambda throws: 1 - (5 / 6) ** throws, throws=range(1, 31))
%%
## Look
%%
button = ipywidgets.Button(description="Before")
button.on_click(lambda _: setattr(button, "description", "After"))
Explain(Cards(["red", "<b>"]), button)
"""
TEN_TAPS = "button => { for (let tap = 0; tap < 10; tap++) button.click() }"


def test_every_tap_and_the_last_move_count_and_come_back(new_page, lessons, axe_source):
    page = new_page(viewport=PHONE)
    page.goto(publish(lessons, "dice.ipynb", LESSON))
    trial, hands = page.locator("[data-piece=experiment]"), page.locator("[data-strip] > *")
    trial.locator("[data-deal='1']").evaluate(TEN_TAPS)
    expect(trial).to_have_attribute("data-trials", "10")
    press(trial, "Run")
    expect(hands.nth(12)).to_be_attached()
    press(trial, "Stop")
    press(trial, "Show the exact value")
    expect(trial).to_contain_text("every possible hand gives 7")
    expect(trial.get_by_text("Hand it in")).to_be_in_viewport(ratio=1)
    assert trial.locator("img").first.evaluate("die => die.decode().then(() => die.alt)").isdigit()
    page.evaluate(axe_source)
    assert page.evaluate(AXE) + page.evaluate(FAULTS) == []
    trials, dealt = trial.get_attribute("data-trials"), hands.all_text_contents()

    slider = go(page).get_by_role("slider", name="throws")
    for key in ["End", *["ArrowLeft"] * 26]:
        slider.press(key)
    expect(step(page, 2)).to_contain_text("chance: 51.8%")
    assert page.evaluate(AXE) + page.evaluate(FAULTS) == []

    press(go(page), "Before")
    expect(step(page, 3).get_by_role("button", name="After")).to_be_visible()
    expect(step(page, 3)).to_contain_text("<b>")

    page.locator("[data-go=back]").click()
    expect(step(page, 2).get_by_role("slider")).to_have_value("3")
    page.reload()
    expect(step(page, 2).get_by_role("slider")).to_have_value("3")
    page.locator("[data-go=back]").click()
    expect(trial).to_have_attribute("data-trials", trials)
    expect(hands).to_have_text(dealt)
