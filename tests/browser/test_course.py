"""Each probability lesson under Voilà: a wrong answer, a right one and an experiment."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import AXE, FAULTS, PHONE
from tests.notebooks.books import each_piece
from tests.notebooks.test_course import COURSE
from widgets import Experiment, Question

IN_DEPTH = "04-am-i-due-a-15.ipynb"


def answer(box, question, value):
    marking = question._marking
    if marking.kind == "choice":
        box.get_by_role("radio", name=str(value), exact=True).check()
    else:
        box.get_by_role("textbox").fill("Words" if value is None else f"{float(value):.6f}")
    box.locator(".pp-entry [type=submit]").click()


@pytest.mark.parametrize("book", COURSE)
def test_a_wrong_answer_a_right_one_and_an_experiment(new_page, pond, axe_source, book):
    page = new_page(viewport=PHONE, color_scheme="dark")
    page.goto(pond.address(book))
    expect(page.locator("#pond-loading")).to_have_count(0, timeout=60_000)
    drawn = page.locator(".jp-OutputArea-output > * > .pp > .pp-page")
    wrong = dealt = False
    for place, piece in enumerate(each_piece(book)):
        box = drawn.nth(place)
        if isinstance(piece, Experiment):
            box.locator("[data-do=deal]").first.click()
            expect(box.locator("[data-do=again]")).to_be_visible()
            dealt = True
        elif isinstance(piece, Question):
            marking = piece._marking
            if marking.wrong and not piece._predict and not wrong:
                answer(box, piece, next(iter(marking.wrong)))
                expect(box.locator("[data-look=wrong]")).to_contain_text("Not quite.")
                wrong = True
            unmarked = next(iter([*marking.choices, None if marking.kind == "words" else 0.5]))
            answer(box, piece, unmarked if marking.answer is None else marking.answer)
            expect(box.locator("[data-look=right]")).to_be_visible()
        if wrong and dealt:
            break
    assert (wrong, dealt) == (True, True)
    assert page.evaluate(FAULTS) == []
    if book == IN_DEPTH:
        page.evaluate(axe_source)
        assert page.evaluate(AXE) == []


def test_a_shut_step_leads_back_and_answers_outlive_a_reload_but_not_a_link(page, pond):
    page.goto(pond.address("07-bad-move-or-bad-luck.ipynb"))
    expect(page.locator("#pond-loading")).to_have_count(0, timeout=60_000)
    expect(page.locator(".pp-felt")).to_have_count(2)
    expect(page.locator(".pp-felt:visible")).to_have_count(1)
    choice = page.locator(".pp-page", has_text="Which card do you play?")
    page.get_by_role("button", name="Take me there").nth(3).click()
    expect(choice).to_be_focused()
    expect(choice).to_be_in_viewport()
    choice.get_by_role("radio", name="6").check()
    choice.get_by_role("button", name="Lock it in").click()
    expect(choice).to_contain_text("Locked in")
    page.reload()
    expect(choice).to_contain_text("Locked in")
    expect(choice.get_by_role("radio", name="6")).to_be_checked()
    expect(page.get_by_text("so lead your 6")).to_be_visible()
    page.goto(pond.address("07-bad-move-or-bad-luck.ipynb", lang="en"))
    choice.get_by_role("radio", name="12").check()
    choice.get_by_role("button", name="Lock it in").click()
    expect(choice).to_contain_text("Locked in")
    expect(choice.get_by_role("radio", name="12")).to_be_checked()
