"""A lesson under Voilà. tests/notebooks finishes every lesson, below the browser."""

from playwright.sync_api import expect

from tests.browser.steps import whole
from tests.browser.test_access import AXE, FAULTS, PHONE
from tests.notebooks.books import each_piece
from widgets import Experiment, Question

BOOK = "04-am-i-due-a-15.ipynb"


def answer(box, question, value):
    marking = question._marking
    if marking.kind == "choice":
        box.get_by_role("radio", name=str(value), exact=True).check()
    else:
        box.get_by_role("textbox").fill("Words" if value is None else f"{float(value):.6f}")
    box.locator(".pp-entry [type=submit]").click()


def test_a_wrong_answer_a_right_one_and_an_experiment(new_page, pond, axe_source):
    page = new_page(viewport=PHONE, color_scheme="dark")
    drawn = whole(page, pond.address(BOOK))
    wrong = dealt = False
    for place, piece in enumerate(each_piece(BOOK)):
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
    page.evaluate(axe_source)
    assert page.evaluate(AXE) == []
