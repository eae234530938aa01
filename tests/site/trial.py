"""Both games and three lessons from a plain file server, and again once that has stopped.

It needs what `python run.py browsers` does. The file's name keeps it out of the usual run.
"""

import random
import time
from contextlib import suppress
from itertools import count

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import Keys

from tests.browser.tables import ON_OFFER
from tests.notebooks.books import each_widget
from tests.other_browsers import NOTE_ERRORS, find, firefox, webkit
from widgets import Question

LESSONS = {
    "with the server": ("02-kva-kva", "04-am-i-due-a-15", "05-counting-hands"),
    "without it": ("01-five-cucumbers", "03-make-nine", "07-bad-move-or-bad-luck"),
}
TOOLS = ".pp-bar button"
UNDONE = "[data-step] [data-piece]:not([data-done=true])"


class ByPlaywright:
    def __init__(self, page):
        self.page, self.goto = page, page.goto

    def run(self, script):
        return self.page.evaluate(f"() => {{ {script} }}")

    def click(self, selector, place=0):
        self.page.locator(selector).nth(place).click(timeout=60_000)

    def type(self, selector, text):
        self.page.locator(selector).first.press_sequentially(text)

    def key(self, selector, key):
        self.page.locator(selector).first.press(key)


class BySelenium:
    def __init__(self, driver):
        self.driver, self.goto, self.run = driver, driver.get, driver.execute_script

    def click(self, selector, place=0):
        def click(element):
            self.run("arguments[0].scrollIntoView({block: 'center'})", element)
            element.click()

        self._use(selector, place, click)

    def type(self, selector, text):
        self._use(selector, 0, lambda element: element.send_keys(text))

    def key(self, selector, key):
        self.type(selector, getattr(Keys, key.replace("Arrow", "").upper()))

    def _use(self, selector, place, use):
        for _try in range(600):
            with suppress(WebDriverException, IndexError):
                return use(find(self.driver, selector)[place])
            time.sleep(0.1)
        return use(find(self.driver, selector)[place])


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def hands(request, pond):
    if request.param == "chromium":
        yield ByPlaywright(request.getfixturevalue("page"))
        return
    with {"firefox": firefox, "webkit": webkit}[request.param]() as driver:
        driver.set_window_size(1280, 850)
        yield BySelenium(driver)


def many(hands, selector):
    return hands.run(f"return document.querySelectorAll({selector!r}).length")


def wait(hands, script):
    deadline = time.monotonic() + 120
    while not (found := hands.run(f"return {script}")):
        assert time.monotonic() < deadline, (script, hands.run("return document.body.innerText"))
        time.sleep(0.03)
    return found


def wait_for(hands, selector):
    wait(hands, f"!!document.querySelector({selector!r})")


def play(hands, game):
    hands.click(f"[data-game={game}] [data-do=start]")
    wait_for(hands, "[data-phase=move]")
    for tool, shown in (("Odds", "[data-odds=ready]"), ("Hint", "p[data-hinted]")):
        if not many(hands, shown):
            names = hands.run(f"return [...document.querySelectorAll({TOOLS!r})].map(b => b.title)")
            hands.click(TOOLS, names.index(tool))
        wait_for(hands, shown)
    while not many(hands, "[data-phase=over]"):
        hands.click(ON_OFFER)
        wait_for(hands, "[data-phase=move], [data-phase=over]")
    hands.click(".pp-choices [data-do=review]")
    wait(hands, "document.querySelector('[role=dialog]')?.innerText.includes('Luck')")
    hands.key("[role=dialog] button", "Escape")
    hands.click("[data-do=home]")


def finish(hands, lesson):
    """From the door, and back to it."""
    widgets = each_widget(f"{lesson}.ipynb")
    markings = {each.key: each._marking for each in widgets if isinstance(each, Question)}
    hands.click(f'.pp-door :is(.pp-lesson, .pp-game a)[href^="{lesson}"]')
    answers = iter(markings.values())
    for place in count(1):
        wait_for(hands, f'[data-step="{place}"]:not([aria-busy])')
        if many(hands, "#pond-ending[data-step]"):
            break
        assert not many(hands, ".pond-problem")
        while many(hands, UNDONE):
            kind = hands.run(f"""const piece = document.querySelector({UNDONE!r});
                document.getElementById("it")?.removeAttribute("id");
                piece.id = "it"; return piece.dataset.piece""")
            do(hands, kind, answers)
            wait_for(hands, "#it[data-done=true]")
        hands.click("[data-go=next]")
    wait(hands, "document.querySelector('#pond-ending').innerText.includes('Well done!')")
    hands.click("#pond-top a")


def do(hands, kind, answers):
    if kind == "question":
        marking = next(answers)
        if marking.kind == "choice":
            chosen = 0 if marking.answer is None else marking.choices.index(marking.answer)
            hands.click("#it input[type=radio]", chosen)
        else:
            typed = "Words" if marking.kind == "words" else f"{float(marking.answer or 0):.6f}"
            hands.type("#it [name=entry]", typed)
        hands.click("#it .pp-entry [type=submit]")
    elif kind == "experiment":
        hands.click("#it [data-deal]")
    elif kind == "explore":
        at_end = hands.run("const s = document.querySelector('#it input'); return s.value == s.max")
        hands.key("#it [type=range]", "ArrowLeft" if at_end else "ArrowRight")
    elif kind == "sketch":
        hands.key("#it .pp-chart [tabindex='0']", "ArrowUp")
        hands.click("#it button[data-primary]")
    elif kind in ("challenge", "table"):
        try_until_done(hands)


def try_until_done(hands):
    rng, offered = random.Random(1), f"#it :is({ON_OFFER}, [data-say])"
    while wait_for(hands, "#it:not([data-phase=wait], [data-phase=watch])") or not many(
        hands, "#it[data-done=true]"
    ):
        if many(hands, "#it[data-outcome=failed]"):
            hands.click("#it button[data-primary]")
            wait_for(hands, "#it:not([data-outcome=failed])")
        elif choices := many(hands, offered):
            hands.click(offered, rng.randrange(choices))


def test_with_the_server_and_then_without_it(hands, pond):
    for state, lessons in LESSONS.items():
        hands.goto(pond.address(pace=0, lang="en"))
        hands.run(NOTE_ERRORS)
        for game in ("five-cucumbers", "kva-kva"):
            play(hands, game)
        for lesson in lessons:
            finish(hands, lesson)
        assert hands.run("return window.errors") == [], state  # It is still the same load.
        wait(hands, "!!navigator.serviceWorker.controller")
        pond.stop()
        hands.goto("about:blank")
