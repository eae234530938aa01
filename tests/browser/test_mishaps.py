"""Pieces when things go badly: a slow or dead kernel, a restarted room, and no storage."""

import re
from contextlib import contextmanager

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from tests.browser.tables import HURRY, press
from tests.browser.test_access import PHONE
from tests.browser.test_keeping import FORBID_STORAGE
from tests.launcher.samples import serve_folder
from tests.launcher.servers import running

CELLS = [
    """
import pathlib, time
from kit import FiveCucumbers
from widgets import Challenge, Experiment, Question

def has_15(hand):
    while pathlib.Path("slow").exists():
        time.sleep(0.05)
    return 15 in hand

Question("How many?", 4)
""",
    "Experiment(FiveCucumbers(), has_15, presses=[10])",
    "Challenge(FiveCucumbers(players=2).position([[3, 9], [4, 5]]), 'Play', success=bool, pace=0)",
]

# Plain http has no `navigator.clipboard`, and Safari copies only while a click is being handled.
SAFARI_ON_HTTP = """
delete Navigator.prototype.clipboard;
document.execCommand = () => {
    if (window.event?.type !== "click") return false;
    window.copied = document.activeElement.value;
    return true;
};"""
WATCH_FOR_ALARMS = """() => new MutationObserver(() => {
    window.alarmed ||= document.body.textContent.includes("not answering");
}).observe(document.body, {childList: true, characterData: true, subtree: true})"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    """A classroom whose only page is a short lesson."""
    folder = tmp_path_factory.mktemp("pieces")
    notebook = new_notebook(cells=[*map(new_code_cell, CELLS)])
    notebook.metadata.kernelspec = {"name": "python3", "language": "python", "display_name": "3"}
    nbformat.write(notebook, folder / "play.ipynb")
    with running(serve_folder(folder, hosts=["127.0.0.1"]), folder) as server:
        yield server


def visit(page, address):
    page.goto(address)
    expect(page.locator(".pp-page").first).to_be_visible()
    expect(page.locator("#pond-loading")).to_have_count(0)


def answer(page):
    page.get_by_label("Your answer").fill("4")
    page.keyboard.press("Enter")
    expect(page.locator("[data-look=right]")).to_be_visible()


def add(page, name):
    for field, value in {"name": name, "hits": "4", "trials": "10"}.items():
        page.locator(f"[name={field}]").fill(value)
    page.keyboard.press("Enter")


@contextmanager
def frozen(kernel):
    kernel.suspend()
    try:
        yield
    finally:
        kernel.resume()


def test_a_slow_press_raises_no_alarm_in_any_piece(new_page, room):
    page, beats = new_page(viewport={"width": 1280, "height": 1600}), []

    def hear(frame):
        beats.append('"working"' in str(frame))

    page.on("websocket", lambda line: line.on("framereceived", hear))
    visit(page, room.url)
    page.evaluate(WATCH_FOR_ALARMS)
    (slow := room.home / "slow").touch()
    try:
        press(page, "Deal 10")
        expect(page.locator(".pp-status")).to_have_text("Still working…")
        # Longer than a page waits for a ping, by the kernel's own count.
        while sum(beats) < 10:
            assert not page.evaluate("window.alarmed")
            page.wait_for_timeout(200)
    finally:
        slow.unlink()
    expect(page.locator("[data-do=again]").first).to_be_visible()
    expect(page.locator(".pp-status")).to_have_count(0)
    assert not page.evaluate("window.alarmed")


def test_copy_never_takes_the_line_from_before_the_last_letter(page, room):
    page.add_init_script(SAFARI_ON_HTTP)
    visit(page, room.url)
    press(page, "Deal 10")
    page.get_by_text("Hand it in").click()
    name, line = page.get_by_label("Your name"), page.get_by_label("Give this line")
    name.press_sequentially("Ola")
    expect(line).to_have_value(re.compile("^Ola;"))
    expect(page.locator("[data-behind]")).to_have_count(0)
    press(page, "Copy")
    assert page.evaluate("window.copied") == (first := line.input_value())

    with frozen(room.kernel_of(page)):
        name.fill("Ola Nowak")
        press(page, "Copy")
    expect(page.locator(".pp-note", has_text="Press Copy once more")).to_be_visible()
    assert page.evaluate("window.copied") == first
    press(page, "Copy")
    assert page.evaluate("window.copied") == first.replace("Ola", "Ola Nowak")


@pytest.mark.loses_connection
@pytest.mark.allows_errors("403")
def test_answers_outlive_typing_the_rooms_new_code(page, room):
    visit(page, room.url)
    answer(page)
    page.context.clear_cookies()  # A restarted server knows none of them.
    page.reload()
    for code in ("wrong", room.url.rpartition("/")[2]):
        with page.expect_navigation():
            page.get_by_role("textbox").fill(code)
            page.keyboard.press("Enter")
    expect(page.locator("[data-look=right]")).to_be_visible()


@pytest.mark.loses_connection
def test_a_lesson_that_lost_its_server_resumes_by_a_link(page, room):
    page.add_init_script(HURRY)
    visit(page, room.url)
    answer(page)
    room.kernel_of(page).kill()
    page.evaluate("hurry()")
    expect(page.get_by_role("button", name="Reload").first).to_be_visible()
    for _visit in range(2):
        visit(page, room.url)
        expect(page.locator("[data-look=right]")).to_be_visible()


def test_with_no_storage_a_page_warns_once(page, room):
    page.add_init_script(FORBID_STORAGE)
    warning = page.get_by_text("a reload would lose it")
    visit(page, room.url)
    page.locator("[data-card]").first.click()
    expect(warning).to_be_in_viewport()
    answer(page)
    expect(warning).to_have_count(1)
    press(page.locator("[data-unkept]"), "Close")
    press(page, "Deal 10")
    expect(page.get_by_text("Hand it in")).to_be_visible()
    expect(warning).to_have_count(0)


@pytest.mark.loses_connection
def test_rows_typed_to_a_dead_kernel_wait_and_are_added_once(new_page, pond):
    page = new_page(viewport=PHONE)
    page.add_init_script(HURRY)
    visit(page, pond.address("pool.ipynb"))
    add(page, "Ala")
    expect(page.locator("[data-look=right]")).to_contain_text("Ala")
    pond.kernel_of(page).kill()
    add(page, "Bartek")
    add(page, "Celina")
    expect(page.get_by_text("Not added yet")).to_contain_text(
        re.compile("Bartek.*Celina", re.DOTALL)
    )
    expect(page.locator("[data-look=right]")).to_have_count(0)
    page.evaluate("hurry()")
    expect(page.get_by_role("button", name="Reload")).to_be_in_viewport()
    page.get_by_text("Not added yet").click(trial=True)  # Nothing covers it.
    with page.expect_navigation():
        press(page, "Reload")
    expect(page.locator("[data-look=right]")).to_contain_text("Celina")
    expect(page.locator(".pp-page")).to_contain_text("12 of 30")
    assert page.evaluate("Object.values(localStorage).join().match(/Celina/g)") == ["Celina"]


def test_a_frozen_tab_that_wakes_neither_repeats_nor_wipes_another_tabs_rows(page, pond):
    other = page.context.new_page()
    visit(page, pond.address("pool.ipynb"))
    with frozen(pond.kernel_of(page)):
        add(page, "Ala")
        visit(other, pond.address("pool.ipynb"))
        add(page, "Bartek")
        add(other, "Celina")
        expect(other.locator(".pp-page")).to_contain_text("8 of 20")
    for tab in (page, other):
        expect(tab.locator(".pp-page")).to_contain_text("12 of 30")
    expect(page.get_by_text("Not added yet")).to_have_count(0)
    expect(page.locator(".pp-page")).to_contain_text("12 of 30")


def test_the_teachers_link_is_copied_fresh_and_a_refusal_comes_into_sight(new_page, pond):
    page = new_page(viewport=PHONE)
    page.add_init_script("document.oncopy = () => { window.copied = document.activeElement.value }")
    visit(page, pond.address("teacher.ipynb"))
    expect(page.get_by_role("link", name="Front door")).to_be_visible()
    with frozen(pond.kernel_of(page)):
        page.get_by_label("Deal code").fill("newt")
        press(page, "Copy")
    expect(page.locator(".pp-note", has_text="Copied.")).to_be_visible()
    assert "deal=newt&" in page.evaluate("window.copied")
    page.get_by_label("The class's server").fill("my school")
    page.keyboard.press("Tab")
    expect(page.locator("[data-refusal]")).to_be_in_viewport(ratio=1)
