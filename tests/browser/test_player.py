"""A lesson, a step at a time: a few journeys through the small lesson of `steps.py`."""

import re

from playwright.sync_api import expect

from tests.browser.steps import go, step, whole
from tests.browser.tables import press
from tests.browser.test_access import FAULTS, PHONE

LESSON = "02-kva-kva.ipynb"
FITS = "document.documentElement.scrollHeight <= innerHeight"
VIOLATIONS = "axe.run().then((found) => found.violations.map((each) => each.nodes[0].html))"
VOICES = """
window.spoken = [];
window.voices = [{ lang: "de-DE" }];
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({ lang, text }) => spoken.push(`${lang} ${text}`);
"""


def open_menu(page):
    page.locator("#pond-top [data-do=menu]").click()
    return page.get_by_role("dialog")


def test_a_child_on_a_phone_wins_a_star_skips_a_step_and_is_led_back(new_page, lessons, axe_source):
    page = new_page(viewport=PHONE)
    page.add_init_script(axe_source)
    page.goto(lessons.address(LESSON, theme="dark"))
    table, onward = step(page, 1), page.locator("[data-go=next]")
    expect(onward).not_to_have_attribute("data-primary", "")
    press(table, "Hint")
    table.locator('[data-card="4"]').click()
    expect(onward).to_have_attribute("data-primary", "")
    assert (page.evaluate(FITS), page.evaluate(FAULTS), page.evaluate(VIOLATIONS)) == (True, [], [])

    expect(go(page).get_by_role("heading", level=2)).to_be_focused()
    expect(page).to_have_url(re.compile(r"theme=dark&step=2$"))
    expect(page.locator(".pond-cell .pp")).to_have_count(1)
    expect(go(page)).to_contain_text("This opens after an earlier step.")
    press(go(page), "Take me there")
    expect(step(page, 2).locator(".pp-page")).to_be_focused()
    page.go_back()
    step(page, 4)

    press(page, "Map of the lesson")
    stops = page.get_by_role("dialog")
    expect(stops.get_by_role("heading", level=3)).to_have_text(["The rules", "Chance"])
    expect(stops.get_by_role("link", name="Make nine — Done. Stars: 1 of 1.")).to_be_visible()
    assert page.evaluate(VIOLATIONS) == []
    stops.get_by_role("link", name="Step 2 of 7: Guess — Still open.").click()
    step(page, 2).locator("input[data-answer]").fill("1/4")
    page.keyboard.press("Enter")
    expect(go(page)).to_contain_text("One face in six.")
    expect(go(page).locator("[data-card]")).to_have_count(3)
    assert page.evaluate(FITS)

    press(page, "Map of the lesson")
    stops.get_by_role("link", name="The end").click()
    ending = step(page, 8)
    expect(ending.get_by_role("heading").first).to_be_focused()
    expect(ending).to_contain_text("Stars: 1 of 1.")
    expect(ending.locator("[data-box=prediction]")).to_contain_text(re.compile("six.*25%.*16.7%"))
    expect(ending.locator("[data-box=left] a")).to_have_count(4)
    game = ending.get_by_role("link", name="Play a real game")
    expect(game).to_have_attribute("href", re.compile(r"/play.ipynb\?theme=dark&game=kva-kva$"))
    assert (page.evaluate(FAULTS), page.evaluate(VIOLATIONS)) == ([], [])

    go(page, "back")
    open_menu(page).get_by_role("link", name="Polski").click()
    expect(page.locator("[data-go=next]")).to_have_text("Dalej")
    expect(page).to_have_url(re.compile(rf"/pl/{LESSON}\?theme=dark&step=7&lang=pl$"))


def test_all_that_a_teachers_cells_show_and_a_broken_one(page, lessons):
    page.goto(lessons.address(LESSON, step=5))
    expect(step(page, 5).locator(".pond-printed")).to_have_text("so far")
    expect(page.locator(".pond-problem")).to_have_text(
        re.compile("Cell 12 of this notebook did not work.*ZeroDivisionError: division by zero")
    )
    sliders = go(page)
    expect(sliders.locator(".pond-words math")).to_have_attribute("alttext", "4/60")
    expect(sliders).to_contain_text("Twice that is 4")
    sliders.get_by_role("slider").press("ArrowRight")
    expect(sliders).to_contain_text("Twice that is 6")
    expect(sliders.locator(".noUi-handle")).to_have_css("background-color", "rgb(35, 97, 47)")
    pictures = go(page)
    expect(pictures.get_by_role("columnheader", name="pips")).to_be_visible()
    expect(pictures.locator("img")).to_be_visible()
    expect(pictures).not_to_contain_text("Line2D")

    page.get_by_role("link", name="Step 1 of 7").click()
    words, table = (step(page, 1).locator(part) for part in (".pond-words", ".pp-felt"))
    assert words.bounding_box()["x"] + words.bounding_box()["width"] < table.bounding_box()["x"]
    assert page.evaluate(FITS)
    words.get_by_role("link", name="the chart").click()
    expect(step(page, 6)).to_contain_text("Twice that is 6")

    open_menu(page).get_by_role("link", name="All on one page").click()
    expect(page.locator(".pond-step:visible:not([aria-busy])")).to_have_count(8)
    expect(page.get_by_role("slider")).to_be_in_viewport()
    page.get_by_role("heading", name="Guess").evaluate("heading => heading.scrollIntoView()")
    expect(page).to_have_url(re.compile("step=[23]&view=all"))
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "true")
    page.emulate_media(media="print")
    expect(page.locator("#pond-top")).to_be_hidden()


def test_words_come_before_python_and_later_steps_send_no_scenes(page, lessons):
    html = page.request.get(lessons.address("vote.ipynb")).text()
    assert html.index("Two predictions") < html.index("kernelId")
    assert "dealt seven cards" not in html

    frames = []
    page.on("websocket", lambda line: line.on("framereceived", lambda f: frames.append(str(f))))
    page.goto(lessons.address(LESSON))
    step(page, 1)
    while not any('"ran": true' in frame for frame in frames):
        page.wait_for_timeout(100)
    assert not any("How likely" in frame for frame in frames)
    expect(page.locator(".pond-cell > *")).to_have_count(1)
    expect(go(page)).to_contain_text("How likely")
    expect(whole(page, lessons.address("vote.ipynb"))).to_have_count(2)


def test_reading_aloud_needs_a_voice_in_the_lessons_language(page, lessons):
    page.add_init_script(VOICES)
    page.goto(lessons.address(LESSON))
    table, aloud = step(page, 1), page.get_by_role("button", name="Read aloud")
    expect(aloud).to_have_count(0)
    page.evaluate("""voices.push({ lang: "en-GB" });
        speechSynthesis.dispatchEvent(new Event("voiceschanged"))""")
    aloud.click()
    assert {"en-GB Make nine", "en-GB Hop to nine"} <= set(page.evaluate("spoken"))
    table.locator('[data-card="4"]').click()
    page.wait_for_function("spoken.join().includes('The pile is yours.')")
    go(page)
    page.wait_for_function("spoken.includes('en-GB How likely is a six?')")
    assert "en-GB A die has six faces, so P=k/6." in page.evaluate("spoken")
    aloud.click()
    count = page.evaluate("spoken.length")
    go(page)
    assert page.evaluate("spoken.length") == count


def test_a_server_only_shows_the_python(page, lessons):
    page.goto(lessons.address("09-write-a-bot.ipynb"))
    expect(step(page, 1).locator("[data-editor]")).to_contain_text(
        re.compile("def my_bot.*only shows the code", re.DOTALL)
    )
    expect(page.locator("textarea")).to_have_count(0)
    go(page)
    page.goto(lessons.address("09-write-a-bot.ipynb"))  # It goes on where the learner left off.
    step(page, 2)
    press(open_menu(page), "Show the Python")
    expect(page.get_by_role("dialog")).to_contain_text('Question("How many seats?", 4)')
