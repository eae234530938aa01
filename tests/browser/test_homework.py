"""A learner hands in a file, and the teacher drops it on their page."""

from io import BytesIO

import openpyxl
from playwright.sync_api import expect

from tests.browser.steps import step
from tests.browser.tables import press
from tests.browser.test_access import AXE, PHONE

DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    const drop = new DragEvent("drop", {dataTransfer, bubbles: true});
    document.querySelector("h1").dispatchEvent(drop);
}"""


def test_homework_goes_from_a_phone_to_the_teachers_page(new_page, pond, axe_source):
    page = new_page(viewport=PHONE)
    page.add_init_script(axe_source)
    page.goto(pond.address("pl/04-am-i-due-a-15.ipynb", step=9))
    step(page, 9)
    page.locator("input[data-answer]").fill("0,6")
    page.keyboard.press("Enter")
    expect(page.locator("[data-look=wrong]")).to_be_visible()
    page.locator(".pp-where").click()
    page.locator(".pp-map a").last.click()
    page.locator("[data-box=hand-in] input").fill("<b>Żaneta", timeout=60_000)
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.suggested_filename == "b-Żaneta-04-am-i-due-a-15.json"
    work = download.value.path().read_text()

    page.goto(pond.address("teacher.ipynb", lang="en"))
    expect(page.get_by_role("button", name="Choose files")).to_be_visible(timeout=60_000)
    expect(page.get_by_role("link", name="Front door")).to_be_visible()
    page.evaluate(DROP, [["a.json", work], ["cat.txt", "Miaow"], ["again.json", work]])
    row = page.locator("[data-pupil]")
    expect(row).to_have_attribute("data-pupil", "<b>Żaneta", timeout=60_000)
    expect(row.get_by_role("img", name="not right")).to_have_count(1)
    expect(page.get_by_text("cat.txt: That file was not opened.")).to_be_visible()
    expect(page.locator("[data-box=slips]")).to_contain_text("We want the opposite.")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert page.evaluate(AXE, None) == []
    with page.expect_download() as download:
        press(page, "Spreadsheet")
    sheet = openpyxl.load_workbook(BytesIO(download.value.path().read_bytes()))["Marks"]
    assert sheet["A2"].value == "<b>Żaneta"

    page.reload()
    page.get_by_role("button", name="(pupils: 1)").click(timeout=60_000)
    expect(row).to_have_count(1, timeout=60_000)
