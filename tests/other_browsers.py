"""Both games and a lesson in Firefox and in WebKitGTK: `python run.py browsers`.

The file's name keeps it out of the usual run.
"""

import shutil
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.steps import PIECES
from tests.browser.tables import ON_OFFER
from tests.launcher.servers import PICKLEPOND, running
from tests.notebooks.books import each_piece
from widgets import Experiment, Question

LESSON = "04-am-i-due-a-15.ipynb"
NOTE_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"Install {names[0]}: see docs/architecture.md.", pytrace=False)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(scope="module")
def pond(tmp_path_factory):
    home = tmp_path_factory.mktemp("pond")
    with running([*PICKLEPOND, "--no-browser", "--port", "0"], home) as server:
        yield server


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1280, 850)
        yield driver


def until(driver, condition):
    return WebDriverWait(driver, 90, 0.05, [WebDriverException]).until(lambda _: condition())


def find(root, selector):
    return root.find_elements(By.CSS_SELECTOR, selector)


def click(driver, selector, root=None):
    def clicked():
        for element in find(root or driver, selector)[:1]:
            driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
            element.click()
            return True
        return False

    until(driver, clicked)


@contextmanager
def visiting(driver, address, picture):
    driver.get(address)
    driver.execute_script(NOTE_ERRORS)
    try:
        until(driver, lambda: find(driver, ".pp") and not find(driver, "#pond-loading"))
        yield
    finally:
        driver.save_screenshot(picture)
    assert driver.execute_script("return window.errors ?? []") == []
    assert "Error displaying widget" not in driver.page_source


def phase(driver):
    tables = until(driver, lambda: find(driver, "[data-phase=move], [data-phase=over]"))
    return tables[0].get_attribute("data-phase")


@pytest.mark.parametrize("game", ["five-cucumbers", "kva-kva"])
def test_a_whole_game_with_odds_a_reload_and_a_review(driver, pond, tmp_path, game):
    def standing():
        phase(driver)
        return [card.get_attribute("data-card") for card in find(driver, "[data-card]")]

    address = pond.address(game=game, deal=7, pace=0, lang="en")
    with visiting(driver, address, tmp_path / "odds.png"):
        dealt = standing()
        while standing() == dealt:
            click(driver, ON_OFFER)
        if not find(driver, "[data-odds]"):  # The tab remembers that they were on.
            click(driver, ".pp-bar [data-do=set]")
        until(driver, lambda: "%" in "".join(each.text for each in find(driver, "[data-odds]")))
        held = standing()
    with visiting(driver, driver.current_url, tmp_path / "review.png"):
        assert standing() == held
        while phase(driver) != "over":
            click(driver, ON_OFFER)
        click(driver, ".pp-choices [data-do=review]")
        until(driver, lambda: "Luck" in "".join(e.text for e in find(driver, "[role=dialog]")))


def test_a_whole_lesson(driver, pond, tmp_path):
    with visiting(driver, pond.address(LESSON, view="all"), tmp_path / "lesson.png"):
        pieces = list(each_piece(LESSON))
        until(driver, lambda: len(find(driver, PIECES)) == len(pieces))
        for piece, sheet in zip(pieces, find(driver, PIECES), strict=True):
            if isinstance(piece, Experiment):
                click(driver, "[data-do=deal]", sheet)
                until(driver, lambda sheet=sheet: find(sheet, "[data-do=again]"))
            elif isinstance(piece, Question):
                answer(driver, sheet, piece._marking)


def answer(driver, sheet, marking):
    if marking.kind == "choice":
        chosen = marking.choices[0] if marking.answer is None else marking.answer
        click(driver, f'input[type=radio][value="{chosen}"]', sheet)
    else:
        typed = "Words" if marking.kind == "words" else f"{float(marking.answer or 0):.6f}"
        until(driver, lambda: find(sheet, "[name=entry]"))[0].send_keys(typed)
    click(driver, ".pp-entry [type=submit]", sheet)
    until(driver, lambda: find(sheet, "[data-look=right]"))
