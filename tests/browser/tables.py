"""Use a table as a player does, through the hooks that the docs promise."""

import re

from playwright.sync_api import expect

ON_OFFER = "[data-next], [data-move], [data-card]:not([aria-disabled])"
MENU = ".pp-bar > [data-do=panel]:last-child"
SETTLED = re.compile("move|over")
# Playwright's own clock would hide how the page was reached.
HURRY = """
const every = setInterval, ticks = [];
window.setInterval = (tick, ...rest) => (ticks.push(tick), every(tick, ...rest));
window.hurry = () => { for (let n = 0; n < 20; n++) ticks.forEach((tick) => tick()); };"""


def sit(page, pond, **parameters):
    """Open the play page on a dealt game with no waiting, and give its table."""
    page.goto(pond.address(**{"game": "five-cucumbers", "deal": 7, "pace": 0} | parameters))
    return ready(page)


def ready(page, place=0):
    expect(page.locator("#pond-loading")).to_have_count(0)
    return settled(page.locator(".pp").nth(place))


def settled(table):
    expect(table).to_have_attribute("data-phase", SETTLED)
    return table


def is_over(table):
    return settled(table).get_attribute("data-phase") == "over"


def go_on(table, times=1):
    for _ in range(times):
        table.locator(ON_OFFER).first.click()
        settled(table)
    return table


def play_on(table, times):
    """Go on, and leave no card picked but unplayed: a reload would put it back in the hand."""
    go_on(table, times)
    while table.locator("[data-picked]").count():
        go_on(table)
    return table


def play_out(table):
    while not is_over(table):
        go_on(table)


def hand(table):
    return table.locator("[data-card]").evaluate_all("cards => cards.map(c => c.dataset.card)")


def standing(table):
    """All that the felt shows."""
    return table.locator(".pp-felt").aria_snapshot()


def press(table, name):
    table.get_by_role("button", name=name, exact=True).last.click()


def from_menu(table, name):
    table.locator(MENU).click()
    press(table.locator("[data-panel=menu]"), name)


def set_up(table, **form):
    """Fill in the new-game panel, and deal."""
    table.locator(MENU).click()
    table.locator("[data-panel=menu] [data-do=panel]").first.click()
    panel = table.locator("[data-panel=new]")
    panel.locator("summary").click()
    for name, value in form.items():
        field = panel.locator(f'[name="{name}"], [name$=".{name}"]')
        if value is True:
            field.check()
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(str(value))
        else:
            field.fill(str(value))
    panel.locator("[type=submit]").click()
    expect(panel).to_have_count(0)
    return table
