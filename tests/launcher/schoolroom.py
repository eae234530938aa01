"""A teacher, a projector and four pupils in browsers, round a server that can be killed."""

import re
from contextlib import ExitStack
from itertools import count

import openpyxl
from playwright.sync_api import expect

from tests.browser.steps import step
from tests.browser.test_access import PHONE
from tests.launcher.classmates import join
from tests.launcher.servers import PICKLEPOND, running
from tests.launcher.test_classroom import HERE

COMMAND = [*PICKLEPOND, "--classroom", "--address", HERE, "--seats", "14", "--no-browser"]
TYPED = ("Ola", "Ola", "Jan", "Маша")
NAMES = ("Ola", "Ola 2", "Jan", "Маша")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def piece(page):
    return page.locator("[data-step] [data-piece]").first


def answer(page, entry):
    expect(piece(page).locator("[type=submit]")).to_be_visible()
    if piece(page).get_by_role("radio").count():
        piece(page).get_by_role("radio", name=entry, exact=True).check()
    else:
        piece(page).locator("[data-answer]").fill(entry)
    piece(page).locator("[type=submit]").click()
    expect(piece(page).locator("[data-busy]")).to_have_count(0)


def deal(page, n):
    piece(page).locator(f'[data-deal="{n}"]').click()
    expect(piece(page).locator("[data-busy]")).to_have_count(0)


def hits(page, trials):
    """By the pupil's own screen."""
    told = re.compile(rf"([\d,]+) of {trials:,}\b")
    expect(piece(page)).to_contain_text(told)
    return int(told.search(piece(page).inner_text())[1].replace(",", ""))


class Classroom(ExitStack):
    """It leaves its screenshots in `home`."""

    def __init__(self, home, new_page, lesson):
        super().__init__()
        self.home, self.new_page, self.lesson = home, new_page, lesson
        self._shots = count(1)

    def start(self, port=0):
        # Unseeded, since the pupils' deals must really differ.
        started = running([*COMMAND, f"--port={port}"], self.home, env={"PYTHONSTARTUP": ""})
        self.server = self.enter_context(started)

    def begin(self):
        self.start()
        self.teacher, self.pupils = self.new_page(), []
        self.teacher.goto(self.server.teacher)
        self.teacher.locator("select[name=lesson]").select_option(self.lesson, timeout=90_000)
        with self.teacher.context.expect_page() as opened:
            self.teacher.get_by_text("Projector", exact=True).click()
        self.wall = opened.value
        for name in TYPED:
            self.pupils.append(pupil := self.new_page(viewport=PHONE))
            pupil.goto(self.server.url)
            join(pupil, name)
        expect(self.wall.get_by_text("Pupils: 4")).to_be_visible()
        expect(self.teacher.locator("[data-pupil='Ola 2']")).to_be_visible()
        self.look("joined")

    def kill(self):
        self.server.python().kill()
        self.server.process.wait()
        assert "Traceback" not in self.server.log()

    def restart(self):
        """Every page reloads by itself."""
        links = self.server.url, self.server.teacher
        pages = [self.teacher, self.wall, *self.pupils]
        for page in pages:
            page.evaluate("window.isOld = true")
        self.start(re.search(r":(\d+)/", links[0])[1])
        assert (self.server.url, self.server.teacher) == links
        for page in pages:
            page.wait_for_function("!window.isOld", timeout=90_000)
        expect(self.teacher.get_by_text("Here: 4")).to_be_visible(timeout=90_000)

    def turn_to(self, place):
        press(self.teacher, "Answers")
        self.teacher.locator("select[name=step]").select_option(str(place))
        self.teacher.wait_for_timeout(500)  # as a person looks before pressing

    def send(self, place, by="Send all to this step"):
        self.turn_to(place)
        press(self.teacher, by)
        for pupil in self.pupils:
            step(pupil, place)

    def answers(self, *entries):
        """One for each pupil, or their tries. `None` is a pupil who does nothing."""
        for pupil, tries in zip(self.pupils, entries, strict=True):
            for entry in [tries] if isinstance(tries, str) else tries or ():
                answer(pupil, entry)

    def shows(self, *texts, on=None):
        for text in texts:
            expect((on or self.teacher).locator(".pp").first).to_contain_text(text)

    def project(self, *texts, hidden=()):
        """`hidden` is on the wall only once it is revealed, and no name ever is."""
        press(self.teacher, "Project this")
        self.shows(*texts, on=self.wall)
        assert not [text for text in hidden if text in self.wall.locator(".pp").inner_text()]
        self.look("hidden", self.wall)
        press(self.teacher, "Their answers")
        if self.teacher.get_by_role("button", name="The right answer").count():
            press(self.teacher, "The right answer")
        self.shows(*hidden, on=self.wall)
        assert not re.search(r"\b(Ola|Jan|Маша)\b", self.wall.locator(".pp").inner_text())
        self.look("revealed", self.teacher, self.wall)

    def front(self, page):
        """A projected lesson or table of the teacher's own."""
        tab = self.teacher.context.new_page()
        tab.goto(f"{self.server.teacher}/{page}")
        return tab

    def vote(self, tab, *places):
        """Each pupil presses the choice in that place."""
        tab.get_by_text("Class vote").click()
        for pupil, place in zip(self.pupils, places, strict=True):
            pupil.locator("dialog:modal").get_by_role("button").nth(place).click()
        expect(tab.locator("[data-turnout*='4 of 4']")).to_be_visible()
        self.look("voting", tab, self.pupils[0])
        press(tab, "Count the hands")
        for pupil in self.pupils:
            expect(pupil.locator("dialog:modal")).to_have_count(0)
        self.look("voted", tab)

    def export(self, label):
        """Each sheet's rows, without the headings."""
        press(self.teacher, "Class")
        with self.teacher.expect_download() as saved:
            self.teacher.get_by_role("button", name=label).click()
        saved.value.save_as(file := self.home / saved.value.suggested_filename)
        book = openpyxl.load_workbook(file)
        return {sheet.title: list(sheet.values)[1:] for sheet in book}

    def look(self, what, *pages):
        for page in pages or (self.teacher, self.wall, *self.pupils[:2]):
            page.screenshot(path=self.home / f"{next(self._shots):02}-{what}.png")

    def __exit__(self, kind, *details):
        if kind:
            self.look("failed", *self.teacher.context.pages, *self.pupils)
        else:
            assert "Traceback" not in self.server.log()
        for page in (self.teacher, *self.pupils):
            for tab in page.context.pages:
                tab.close()
        return super().__exit__(kind, *details)
