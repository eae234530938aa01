"""The teacher's live page, in a browser, on a phone."""

import shutil
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.test_access import AXE, PHONE
from tests.launcher.classmates import Classmate
from tests.launcher.samples import serve_folder, write_samples
from tests.launcher.servers import ROOT, running
from tests.launcher.test_classroom import HERE
from tests.widgets.classes import Learner
from widgets.teacher.marks.scheme import scheme_of

LESSON = "04-am-i-due-a-15"


def test_work_arrives_while_the_teacher_types(tmp_path, new_page, axe_source):
    folder = write_samples(tmp_path / "notebooks")
    shutil.copy(ROOT / "notebooks/live.ipynb", folder)
    learner, page = Learner(scheme_of(LESSON)), new_page(viewport=PHONE)
    page.add_init_script(axe_source)

    def work(label, *deeds):
        ola.ask("at", page=LESSON, step=int(label), seen=True)
        ola.send(*map(vars, learner.do(label, *deeds).journal), lesson=LESSON)

    with running(serve_folder(folder, hosts=[HERE], ahead=0), tmp_path) as server:
        page.goto(server.teacher)
        page.locator("select[name=lesson]").select_option(LESSON, timeout=60_000)
        page.get_by_role("button", name="Answers").click()
        page.locator("select[name=step]").select_option("4", timeout=60_000)
        page.get_by_role("button", name="Add paper tallies").click()
        expect(page.locator("input[name=name]")).to_be_focused()
        page.keyboard.type("Pair")
        with closing(Classmate(server, "<b>Ola")) as ola:
            work("4", lambda piece: piece.deal(10))
            expect(page.locator("[data-drops] > circle")).to_have_count(1)
            for key in ("Space", "1", "Tab", "3", "Tab", "1", "0", "Enter"):
                page.keyboard.press(key)
            expect(page.locator("[data-drops] > circle")).to_have_count(2)
            expect(page.get_by_text("Added: Pair 1: 3 of 10.")).to_be_visible()
            page.get_by_role("button", name="Overview").click()
            work("8", "4/60", "59/60")
            row = page.locator("[data-pupil='<b>Ola'][data-at='8']")
            expect(row.get_by_role("img", name="stuck")).to_be_visible()
            assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
            assert page.evaluate(AXE, None) == []
        expect(row).to_contain_text("away")
        page.close()
    assert "Traceback" not in server.log()
