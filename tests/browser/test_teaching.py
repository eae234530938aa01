"""Three lessons from the teacher's page, with no Python typed, and the paper as it prints."""

import re

import pytest
from playwright.sync_api import expect

from kit import Tally, read_tallies
from kit.words import languages
from tests.browser.steps import whole
from tests.browser.tables import go_on, hand, press, ready, settled, sit
from tests.browser.test_access import AXE, FAULTS, PHONE
from tests.browser.test_course import answer
from tests.notebooks.books import pieces
from widgets import Experiment, Question
from widgets.core.address import Address
from widgets.core.forms import Form
from widgets.lesson.course import LESSONS
from widgets.teacher import handouts
from widgets.teacher.choices import read_choices

SPILLS = """() => [...document.querySelectorAll(".page")]
    .filter(e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
    .map(each => each.innerText.slice(0, 60))"""


def prepare(page, pond, lesson):
    page.goto(pond.url)
    page.get_by_role("link", name="For teachers").click()
    expect(page.get_by_role("link", name="Front door")).to_be_visible()
    page.locator("[name=lesson]").select_option(lesson)
    page.get_by_label("Deal code").fill("lily")
    page.get_by_label("Pupils").fill("4")
    page.keyboard.press("Tab")
    deal = "same.for.all" if lesson.startswith("07") else "lily"
    expect(page.get_by_label("The table, with the same")).to_have_value(re.compile(f"deal={deal}"))


def project(page, name):
    with page.context.expect_page() as opened:
        page.get_by_role("link", name=name, exact=True).click()
    opened.value.wait_for_url("**/*.ipynb*")
    expect(opened.value.locator(".pp").first).to_be_visible(timeout=60_000)
    expect(opened.value.locator("#pond-loading")).to_have_count(0)
    return opened.value


def saved(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path().read_bytes()


def work_through(page, lesson):
    """Vote on the first choice, answer every question and run every experiment."""
    voted = False
    drawn = whole(page)
    for place, piece in enumerate(pieces(f"{lesson}.ipynb")):
        box = drawn.nth(place)
        if isinstance(piece, Question) and re.match(r"\*\*[3-6]\.", piece._text):
            continue  # exercises that no plan uses
        if isinstance(piece, Experiment):
            box.locator("[data-do=deal]").filter(has_not_text="1,000,000").last.click()
            expect(box.locator("[data-do=again]")).to_be_visible()
        elif isinstance(piece, Question):
            marking = piece._marking
            if marking.choices and not voted:
                voted = True
                box.get_by_text("Class vote").click()
                box.locator("[name=hands0]").fill("17")
                press(box, "Count the hands")
                expect(box).to_contain_text("The class voted: 17 for")
            unmarked = next(iter([*marking.choices, None if marking.kind == "words" else 0.5]))
            answer(box, piece, unmarked if marking.answer is None else marking.answer)
            expect(box.locator("[data-look=right]")).to_be_visible()
    expect(page.locator("[data-look=shut]")).to_have_count(0)


def test_age_7_make_nine(page, pond):
    prepare(page, pond, "03-make-nine")
    assert b"lily" in saved(page, "Worksheets")
    assert b"<svg" in saved(page, "Number line")
    projector = project(page, "Table")
    table = go_on(ready(projector))
    expect(table.get_by_role("button", name="Next move")).to_be_in_viewport()
    expect(project(page, "Lesson")).to_have_url(re.compile("03-make-nine.*projector=1"))


def test_age_12_am_i_due_a_15(page, pond):
    prepare(page, pond, "04-am-i-due-a-15")
    assert saved(page, "Answer key").count(b"lily-") == 4
    expect(project(page, "Rules").locator("[data-card]").first).to_be_visible()
    lesson = project(page, "Lesson")
    work_through(lesson, "04-am-i-due-a-15")
    lesson.get_by_text("Hand it in").first.click()
    lesson.get_by_label("Your name").first.fill("<i>Ola</i>")
    lesson.keyboard.press("Tab")
    line = lesson.get_by_label("Give this line").first
    expect(line).to_have_value(re.compile("Ola"))

    pool = project(page, "Pool")
    expect(pool.get_by_text("Hands with a 15")).to_be_visible()
    pool.get_by_text("Paste many rows").click()
    pool.locator("[name=cells]").fill(line.input_value())
    add = pool.locator("[data-box=preview]").get_by_role("button", name="Add these")
    add.click()
    expect(pool.locator("[data-look=right]")).to_contain_text("Rows added: 1")
    for name, value in {"name": "=1+1", "hits": "4", "trials": "10"}.items():
        pool.locator(f"[name={name}]").fill(value)
    pool.keyboard.press("Enter")
    expect(pool.locator("[data-look=right]")).to_contain_text("Added: =1+1")
    expect(pool.locator("[name=name]")).to_be_focused()
    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": "Żaneta;3;10".encode("cp1250")}
    pool.locator("[type=file]").set_input_files(file)
    add.click()
    expect(pool.locator("[data-look=right]")).to_contain_text("Rows added: 1")
    pool.reload()
    expect(pool.locator("svg[data-chart]")).to_be_visible()
    names = [each.name for each in read_tallies(saved(pool, "Save as a spreadsheet"))]
    assert names == ["<i>Ola</i>", "=1+1", "Żaneta"]
    expect(pool.locator(".pp i")).to_have_count(0)


def show_hands(table, each):
    fields = table.locator(".pp-vote input")
    expect(fields.first).to_be_visible()
    for field in fields.all():
        field.fill(str(each))


def test_a_vote_in_which_every_card_ties_leaves_the_hand_on_the_screen(page, pond):
    table = sit(page, pond, projector=1)
    press(table, "Class vote")
    show_hands(table, 3)
    press(table, "Count the hands")
    expect(table.get_by_text("3 votes")).to_have_count(6)
    assert page.evaluate("document.documentElement.scrollHeight") == 720


def test_age_17_bad_move_or_bad_luck(page, new_page, pond):
    prepare(page, pond, "07-bad-move-or-bad-luck")
    pupil = new_page(viewport=PHONE)
    pupil.goto(page.get_by_label("The table, with the same").input_value())
    table = ready(project(page, "Table"))
    assert hand(ready(pupil)) == hand(table)
    press(table, "Class vote")
    show_hands(table, 3)
    table.locator("[name=hands1]").fill("12")
    press(table, "Count the hands")
    expect(table.get_by_text("12 votes")).to_be_visible()
    expect(table).to_be_in_viewport(ratio=1)
    table.get_by_role("button", name="Play the").click()
    assert len(hand(settled(table))) == 6
    lesson = project(page, "Lesson")
    work_through(lesson, "07-bad-move-or-bad-luck")
    expect(lesson.locator(".pp-felt:visible")).to_have_count(2)


def test_rows_typed_faster_than_python_answers_all_count(page, pond):
    page.goto(pond.address("pool.ipynb"))
    expect(page.locator("#pond-loading")).to_have_count(0)
    page.locator("[name=name]").focus()
    kernel = pond.kernel_of(page)
    kernel.suspend()
    try:
        for row in ["Ala 3 10", "Bartek 14", "Celina 5"]:
            for place, cell in enumerate(row.split()):
                if place:
                    page.keyboard.press("Tab")
                page.keyboard.type(cell)
            page.keyboard.press("Enter")
    finally:
        kernel.resume()
    expect(page.locator("[data-look=right]")).to_contain_text("Celina: 5 of 10")
    expect(page.locator("[data-look=wrong]")).to_contain_text("“Bartek · 14 · 10”: Not added")
    page.locator("[name=name]").fill("Darek")
    page.keyboard.press("Enter")
    expect(page.locator("[name=name]")).to_have_value("Darek")  # refused, and given back
    rows = read_tallies(saved(page, "Save as a spreadsheet"))
    assert rows == [Tally("Ala", 3, 10), Tally("Celina", 5, 10)]


@pytest.mark.parametrize("book", ["teacher.ipynb", "pool.ipynb"])
def test_the_pages_suit_a_phone_and_a_screen_reader(new_page, pond, axe_source, book):
    page = new_page(viewport=PHONE, color_scheme="dark")
    page.goto(pond.address(book, lang="ru"))
    expect(page.locator("#pond-loading")).to_have_count(0)
    if book == "pool.ipynb":
        rows = f"{'Алёша' * 20},4,10\nJan,3,10".encode()
        page.locator("[type=file]").set_input_files({"name": "a", "mimeType": "", "buffer": rows})
    expect(page.locator(".pp-grid")).to_be_attached()
    page.locator("details").evaluate_all("all => all.forEach(each => { each.open = true; })")
    assert page.evaluate(FAULTS) == []
    assert page.locator(".pp-grid").evaluate("grid => grid.scrollWidth <= grid.clientWidth + 1")
    page.evaluate(axe_source)
    assert page.evaluate(AXE) == []


# Letter is the shorter and A4 the narrower. Russian takes the most room.
@pytest.mark.parametrize(("lang", "size"), [*((n, "Letter") for n in languages()), ("ru", "A4")])
def test_paper_prints_on_the_pages_that_it_is_meant_to(page, lang, size):
    papers = {}
    for lesson in LESSONS:
        form = {"lesson": lesson, "code": "lily", "pupils": "2", f"sheets {lesson}": "own"}
        choices = read_choices(Form(form | {"size": size}), lang)
        papers[lesson] = handouts.lesson_papers(choices, Address(""))["worksheets"]
    papers |= handouts.common_papers(choices.press)
    pages = {"cards-five-cucumbers": 4, "cards-kva-kva": 4, "guide": len(LESSONS)}
    pages |= dict.fromkeys(LESSONS, 2)
    page.emulate_media(media="print")
    for name, paper in papers.items():
        page.set_content(paper.make())
        pdf = page.pdf(prefer_css_page_size=True)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == pages.get(name, 1), name
        assert page.evaluate(SPILLS) == [], name
