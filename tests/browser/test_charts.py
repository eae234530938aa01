"""Charts and sketches in a browser, wired straight to their pieces in this process."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import PHONE
from tests.widgets.gallery import GALLERY, TOTALS
from tests.widgets.pieces import Paper
from widgets import Sketch, charts
from widgets.core import bundle

PROJECTOR = {"width": 1280, "height": 720}

SHOW = """async ([source, updates]) => {
    const file = new Blob([source], { type: "text/javascript" });
    const module = await import(URL.createObjectURL(file));
    document.head.appendChild(document.createElement("style")).textContent = module.styleSheet;
    window.models = updates.map((update, place) => {
        const heard = new EventTarget();
        const model = {
            get: () => update,
            on: (name, listener) => heard.addEventListener(name, (e) => listener(e.detail)),
            take(latest, replies = []) {
                if (latest.n !== update.n) {
                    update = latest;
                    heard.dispatchEvent(new Event("change:_update"));
                }
                for (const detail of replies)
                    heard.dispatchEvent(new CustomEvent("msg:custom", { detail }));
            },
            send: (act) => python(place, act).then((answer) => model.take(...answer)),
        };
        const el = document.body.appendChild(document.createElement("div"));
        module.default().render({ model, el });
        return model;
    });
}"""

FAULTS = """() => [...document.querySelectorAll("svg[data-chart]")].flatMap((svg) => {
    const faults = [], frame = svg.getBoundingClientRect();
    const texts = [...svg.querySelectorAll("text")].map((each) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        const size = Number(each.getAttribute("font-size")), spare = size * 0.2;
        const inked = each.hasAttribute("transform")
            ? { left: left + spare, right: right - spare, top, bottom }
            : { left, right, top: top + spare, bottom: bottom - spare };
        return { text: each.textContent, size, ...inked };
    });
    texts.forEach((a, place) => {
        if (a.size < 11) faults.push(`tiny: ${a.text}`);
        if (/\\d…/.test(a.text)) faults.push(`a number is cut: ${a.text}`);
        if (a.left < frame.left - 1 || a.right > frame.right + 1 || a.top < frame.top - 1
            || a.bottom > frame.bottom + 1) faults.push(`clipped: ${a.text}`);
        for (const b of texts.slice(0, place))
            if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
                faults.push(`${a.text} is on ${b.text}`);
    });
    if (frame.height > innerHeight * 0.7) faults.push(`too tall: ${svg.ariaLabel}`);
    return faults;
})"""


def show(page, *pieces, body=""):
    papers = [Paper(piece) for piece in pieces]

    def answer(place, act):
        return papers[place].send(act).update, papers[place].replies

    page.expose_function("python", answer)
    page.set_content(f'<meta name="viewport" content="width=device-width"><body {body}>')
    page.evaluate(SHOW, [bundle.module(), [paper.update for paper in papers]])
    expect(page.locator("svg[data-chart][viewBox]")).to_have_count(len(pieces))
    return page.locator("svg[data-chart]").first


def change(page, chart):
    update = Paper(chart.piece()).update | {"n": 99}
    page.evaluate("(update) => models[0].take(update)", update)


@pytest.mark.parametrize(
    ("size", "lang", "body"),
    [(PHONE, "ru", ""), (PHONE, "pl", ""), (PROJECTOR, "en", "data-projector")],
    ids=["phone-ru", "phone-pl", "projector-en"],
)
def test_no_label_is_clipped_tiny_or_on_another(new_page, size, lang, body):
    page = new_page(viewport=size)
    show(page, *(chart.piece(lang) for chart in GALLERY.values()), body=body)
    assert page.evaluate(FAULTS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == size["width"]


def test_axe_finds_no_fault_in_a_table_a_chart_or_a_sketch(new_page, axe_source):
    page = new_page(viewport=PHONE)
    show(page, GALLERY["two_way"].piece(), GALLERY["tail"].piece(), Sketch("Which?", TOTALS))
    page.evaluate(axe_source)
    found = page.evaluate("axe.run('.pp-chart', { rules: { region: { enabled: false } } })")
    assert [each["id"] for each in found["violations"]] == []


def test_keys_the_mouse_and_a_touch_give_a_value(new_page):
    page = new_page(viewport=PHONE, has_touch=True)
    chart = show(page, charts.distribution(TOTALS, "<b>total").piece())
    tip, bars = page.locator(".pp-tip"), chart.locator("[data-mark=bars] > rect")
    expect(chart).to_contain_text("<b>total")
    page.keyboard.press("Tab")
    expect(tip).to_have_text("2: 2.78%")
    page.keyboard.press("ArrowRight")
    expect(tip).to_have_text("3: 5.56%")
    page.keyboard.press("Tab")
    expect(tip).to_be_empty()
    bars.nth(5).hover()
    expect(tip).to_have_text("7: 16.7%")
    bars.nth(10).tap()
    expect(tip).to_have_text("12: 2.78%")


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", 1), ("reduce", 0)])
def test_only_the_new_dot_drops(new_page, motion, moving):
    page = new_page(reduced_motion=motion)
    show(page, charts.dot_plot([1, 2, 3]).piece())
    page.evaluate("""() => {
        const { animate } = Element.prototype;
        window.moved = [];
        Element.prototype.animate = function (...how) {
            moved.push(this);
            return animate.apply(this, how);
        };
    }""")
    change(page, charts.dot_plot([1, 2, 2, 3]))
    expect(page.locator("[data-mark=dots] > circle")).to_have_count(4)
    assert page.evaluate("moved.length") == moving


def test_a_sketch_is_drawn_by_a_quick_stroke_and_by_keys(page):
    sketch = Sketch("Which total?", TOTALS)
    chart = show(page, sketch)
    tracks = chart.locator("[data-look=track] > rect")
    first, last = tracks.first.bounding_box(), tracks.last.bounding_box()
    page.mouse.move(first["x"] + 5, first["y"] + first["height"])
    page.mouse.down()
    page.mouse.move(last["x"] + 5, last["y"])
    page.mouse.up()
    for key in ("Home", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator(".pp-tip")).to_have_text("2: 1.8%")
    page.get_by_role("button", name="Lock it in").click()
    expect(chart.locator("[data-mark=bars][data-look=found] > rect")).to_have_count(11)
    assert [share * 112 for share in sketch.value.values()] == [2, *range(2, 21, 2)]
