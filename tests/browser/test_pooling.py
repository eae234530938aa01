"""The pool, where it matters what is in sight and what a real click does."""

import json

from playwright.sync_api import expect

from tests.browser.tables import press
from tests.browser.test_access import AXE, FAULTS, PHONE

POLISH_SLOT = "picklepond:pool:0de3630337cb80c6"
"""Where the first release keeps “Ręce z piętnastką”."""


def test_a_pool_kept_in_polish_is_mended_in_english_on_a_phone(new_page, pond, axe_source):
    page = new_page(viewport=PHONE)
    kept = json.dumps({"format": 1, "tallies": [[f"Pair {n}", n % 10, 10] for n in range(20)]})
    page.add_init_script(f"localStorage[{POLISH_SLOT!r}] ??= {kept!r}")
    page.goto(pond.address("pool.ipynb", about="Hands with a 15", lang="en"))
    expect(page.get_by_text("All together: 90 of 200").first).to_be_visible(timeout=60_000)

    page.get_by_text("Correct or remove a row").click()
    page.get_by_role("button", name="Remove").nth(15).click()
    expect(page.get_by_text("Rows: 19.")).to_be_visible()
    # The second click of a double click, which finds the next row under it.
    page.get_by_role("button", name="Remove").nth(15).dispatch_event("click", {"detail": 2})
    undo = page.locator("[data-box=removed]").get_by_role("button", name="Undo")
    expect(page.locator("[data-box=removed]")).to_contain_text("Pair 15")
    undo.click()
    expect(page.get_by_text("Rows: 20.")).to_be_visible()

    page.get_by_role("button", name="Correct").last.click()
    page.locator("[data-box=editor] [name=hits]").fill("14")
    page.keyboard.press("Enter")
    expect(page.locator("[data-refusal]")).to_be_in_viewport()
    press(page, "Cancel")
    expect(page.locator("[data-box=editor]")).to_have_count(0)

    page.get_by_text("Paste many rows").click()
    page.locator("[name=cells]").fill("Score\tName\tFifteens\tHands\n1\tOla\t4\t10\n2\tMean\t7\t10")
    preview = page.locator("[data-box=preview]")
    preview.locator("select[name^=hits]").select_option(label="Fifteens")
    expect(preview).to_contain_text("It is an average")
    assert page.evaluate(FAULTS) == []
    page.evaluate(axe_source)
    assert page.evaluate(AXE) == []
    press(page, "Take it")
    expect(preview).to_contain_text("Rows to add: 2.")
    expect(preview.get_by_role("button", name="Add these")).to_be_in_viewport()
    press(page, "Add these")
    expect(page.get_by_text("All together: 101 of 220").first).to_be_attached()
    expect(page.locator("[name=cells]")).to_have_value("")
    assert len(json.loads(page.evaluate(f"localStorage[{POLISH_SLOT!r}]"))["tallies"]) == 22
