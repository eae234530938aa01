"""A live class, in browsers: joining, sending, pacing, and a server that is killed."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.steps import go, notebook, step, write_lessons
from tests.browser.test_access import PHONE
from tests.launcher.classmates import join, store_of
from tests.launcher.samples import serve_folder
from tests.launcher.servers import running, wait_until
from tests.launcher.test_classroom import HERE

LESSON = "02-kva-kva"
GATED = """
## Look
%%
## Guess
%%
from widgets import Explain, Question

guess = Question("How likely is a six?", 1 / 6, predict=True)
guess
%%
## Why
%%
Explain(guess, "One face in six.")
"""
FROM_ANOTHER_CLASS = """
localStorage["picklepond:progress:1:k:name"] = "Kasia";
localStorage["picklepond:progress:1:learner"] = "k";
"""


TIMED = """
from kit import Deck, KvaKva
from widgets import Experiment, Table

display(Table(KvaKva(), clock=2), Experiment(Deck([1, 2]), sum))
"""


@pytest.fixture
def command(tmp_path):
    folder = write_lessons(tmp_path / "notebooks")
    nbformat.write(notebook(GATED, lang="pl"), folder / f"pl/{LESSON}.ipynb")
    nbformat.write(notebook(f"## Go\n%%{TIMED}"), folder / "timed.ipynb")
    return serve_folder(folder, hosts=[HERE], ahead=0)


def answer(page, text):
    page.locator("input[data-answer]").fill(text)
    page.keyboard.press("Enter")


def answers(store, lesson=LESSON):
    return {
        pupil.name: [e.data["entry"] for e in store.work.journal(pupil.id, lesson) if is_answer(e)]
        for pupil in store.pupils.all()
    }


def is_answer(event):
    return event.kind == "answered"


def sign(page, sent):
    return expect(page.locator(f"[data-sent={sent}]"))


@pytest.mark.loses_connection
def test_a_latecomer_is_paced_and_a_killed_server_loses_nothing(command, tmp_path, new_page):
    page = new_page(viewport=PHONE, locale="pl-PL")
    with running(command, tmp_path) as server, store_of(server) as store:
        links = server.url, server.teacher
        store.pacing.hold(LESSON, 3, 3)
        page.goto(server.url)
        expect(page.get_by_label("Jak masz na imię?").last).to_be_focused()
        join(page, "Оля")
        step(page, 3)
        page.locator("button[data-go=back]").click()
        expect(page.get_by_text("na razie zostali tutaj")).to_be_visible()
        step(page, 3)
        page.get_by_role("button", name="Przejdź do niego").click()  # Step 3 waits for step 2.
        step(page, 2)
        wait_until(lambda: store.pupils.all()[0].step == 2, "the class knows where she is")
        sign(page, "true").to_be_visible()
        server.python().kill()
        server.process.wait()
        answer(page, "1/5")
        sign(page, "false").to_have_count(1)
        store.pacing.pause()
    with running(command, tmp_path) as server, store_of(server) as store:
        assert (server.url, server.teacher) == links
        assert "Going on with the class" in server.printed()
        wait_until(lambda: answers(store) == {"Оля": ["1/5"]}, "her answer comes by itself")
        page.keyboard.press("Escape")
        page.keyboard.press("Escape")
        expect(page.locator("dialog:modal")).to_contain_text("Spójrz na nauczyciela")
        store.pacing.clear()
        store.pacing.send(LESSON, 1)
        step(page, 1)
        go(page)
        page.reload()  # A sending is followed once.
        step(page, 2)
        sign(page, "true").to_be_visible()
        page.close()


def test_two_children_share_a_tablet_one_votes_and_one_is_removed(command, tmp_path, new_page):
    with running(command, tmp_path) as server, store_of(server) as store:
        page = new_page()
        page.goto(f"{server.url}/vote.ipynb")
        answer(page, "1/2")  # A link works with no name, and the work is hers when she gives one.
        expect(page.get_by_role("checkbox")).to_be_checked()
        join(page, "Ola")
        wait_until(lambda: answers(store, "vote") == {"Ola": ["1/2"]}, "her answer comes")
        teacher = new_page()
        teacher.goto(f"{server.teacher}/vote.ipynb?projector=1")
        teacher.get_by_text("Class vote").click()
        for choice in ("Higher", "The same as always"):
            page.locator("dialog:modal").get_by_role("button", name=choice).click()
            expect(page.get_by_text("Your vote is in")).to_be_visible()
        expect(teacher.locator("[data-turnout*='1 of 1']")).to_be_visible()
        teacher.locator("[name=hands0]").fill("2")
        teacher.get_by_role("button", name="Count the hands").click()
        expect(teacher.locator("main")).to_contain_text("2 for Higher and 1 for The same")
        teacher.close()
        page.get_by_role("button", name="Menu").click()
        page.get_by_text("Someone else").click()
        page.get_by_label("First name").last.fill("<b>Jan</b>")
        with page.expect_navigation():
            page.keyboard.press("Enter")
        step(page, 1)
        answer(page, "1/3")
        both = {"Ola": ["1/2"], "<b>Jan</b>": ["1/3"]}
        wait_until(lambda: answers(store, "vote") == both, "his comes, under his name")
        page.get_by_role("button", name="Menu").click()
        page.get_by_text("Start afresh").click()
        page.get_by_role("button", name="Yes, erase").first.click()
        wait_until(lambda: answers(store, "vote") == both | {"<b>Jan</b>": []}, "he starts afresh")
        store.pupils.remove(store.pupils.all()[1].id)
        expect(page.get_by_role("alert").first).to_contain_text("taken you off the class list")
        with page.expect_navigation():
            page.get_by_role("button", name="Ola").click()
        sign(page, "true").to_be_visible()
        step(page, 1)  # A save by a lesson that is still opening would count as choosing her.
        page.evaluate(FROM_ANOTHER_CLASS)
        expect(page.get_by_role("button", name="Kasia")).to_be_visible()
        assert answers(store, "vote") == {"Ola": ["1/2"]}
        page.close()


def test_a_pause_stops_a_clock_and_a_run(command, tmp_path, page):
    with running(command, tmp_path) as server, store_of(server) as store:
        page.clock.install()
        page.goto(f"{server.url}/timed.ipynb")
        join(page, "Ola")
        page.get_by_role("button", name="Run", exact=True).click()
        expect(page.locator("[data-stops]")).to_be_attached()
        store.pacing.pause()
        expect(page.locator("[data-paused]")).to_be_visible()
        expect(page.locator("[data-stops]")).to_have_count(0)
        clock = page.locator("[role=timer]")
        left = clock.text_content()
        page.clock.run_for(5000)
        assert clock.text_content() == left
        store.pacing.pause(False)
        expect(clock).not_to_have_text(left)
