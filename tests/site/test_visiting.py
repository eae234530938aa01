"""What only the site does: it starts Python in the tab, keeps it, and works with no server."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from kit.words import _
from tests.browser.steps import go, step
from tests.browser.tables import go_on, hand, press, ready, sit
from tests.browser.test_access import AXE, FAULTS, PHONE
from tests.site.sites import OWN, hosting
from widgets.launcher.site import build, folder
from widgets.teacher.paper.worksheets import qr_code

pytestmark = pytest.mark.usefixtures("pond")  # first, so that it outlasts the pages

NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker; delete window.caches"
"""As on plain http."""
KEPT_BUILDS = "async () => (await navigator.serviceWorker.ready) && caches.keys()"


def workers_of(page):
    started = []
    page.on("worker", lambda worker: started.append(worker.url))
    return started


def trials(page, count):
    expect(page.locator("[data-piece=experiment]")).to_have_attribute("data-trials", str(count))


def test_the_door_shows_at_once_and_keeps_a_tap(new_page, pond, axe_source):
    page, python = new_page(viewport=PHONE, locale="pl"), pond.withhold("wasm")
    page.add_init_script(NO_SERVICE_WORKER)
    page.goto(pond.address(pace=0))
    page.locator("[data-game=kva-kva] [data-do=start]").click()
    status = page.locator("#pond-loading")
    expect(status).to_contain_text(re.compile(r"Pobieranie.* \d,\d z \d,\d MB.*zapamiętane"))
    assert 0 < float(status.locator("progress").get_attribute("value")) < 1
    page.evaluate(axe_source)
    assert (page.evaluate(FAULTS), page.evaluate(AXE)) == ([], [])
    assert not [path for path in pond.sent if re.search("numpy|lessons", path)]

    numpy = pond.withhold("numpy")
    python.set()
    table = go_on(ready(page))
    assert page.url.endswith("game=kva-kva")
    press(table, _("Odds").say("pl"))
    expect(status).to_contain_text("kolejnej części")
    numpy.set()
    expect(table.locator("[data-odds=ready] table")).to_contain_text("%")
    expect(status).to_have_count(0)


def test_one_python_serves_lesson_after_lesson_and_each_starts_clean(page, pond):
    workers, python = workers_of(page), pond.withhold("wasm")
    page.goto(pond.address(OWN, theme="dark"))
    assert page.get_by_alt_text("A die").evaluate("picture => picture.naturalWidth") == 9
    for _tap in range(3):
        page.locator('button[data-deal="10"]').click()
    python.set()
    trials(page, 30)
    expect(go(page)).to_contain_text("Good morning. Known: False first")

    go(page, "back").get_by_role("link", name="the second lesson").click()
    expect(page).to_have_url(re.compile(r"/school/pond/02-kva-kva\.html\?theme=dark&step=1"))
    step(page, 1)
    press(page, "Menu")
    page.get_by_role("link", name="Polski").click()
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    expect(step(page, 1).locator(".pp").first).to_have_attribute("lang", "pl")
    assert "/school/pond/pl/02-kva-kva.html" in page.url
    page.evaluate("history.go(-3)")
    expect(step(page, 2)).to_contain_text("Good morning. Known: False first")
    page.go_back()
    trials(page, 30)
    assert len(workers) == 1

    page.evaluate("dispatchEvent(new Event('picklepond:restart'))")
    step(page, 1).locator('button[data-deal="1"]').click()
    trials(page, 31)
    assert (len(workers), len(page.workers)) == (2, 1)


def test_a_teachers_paper_and_pool_work_with_the_server_stopped(page, pond):
    page.goto(pond.address())
    page.evaluate(KEPT_BUILDS)
    large = [path for path in pond.sent if path.endswith(".bin")]
    assert len(large) == len(set(large))
    pond.stop()

    def saved(name):
        with page.expect_download() as download:
            press(page, name)
        return download.value.path().read_bytes()

    page.goto(pond.address("teacher.ipynb"))
    assert b"<svg" in saved("Worksheets")
    press(page, "A teacher's lesson")
    link = page.get_by_label("The lesson", exact=True).first
    expect(link).to_have_value(re.compile(r"/school/pond/%D0.*\.html\?lang=en"))
    worksheet = saved("Worksheets").decode()
    assert "data:image/png" in worksheet
    assert qr_code(link.input_value()) in worksheet.replace("&#39;", "'")

    page.goto(pond.address("pool.ipynb"))
    chooser = page.locator("[type=file]")
    add = page.locator("[data-box=preview]").get_by_role("button", name="Add these")
    rows = "Żaneta Bąk;3;10".encode("cp1250")
    chooser.set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": rows})
    add.click()
    expect(page.locator("svg[data-chart]")).to_be_visible()
    sheet = saved("Save as a spreadsheet")
    chooser.set_input_files({"name": "a.xlsx", "mimeType": "text/plain", "buffer": sheet})
    expect(page.locator("[data-box=preview]")).to_contain_text("Żaneta Bąk")


def rebuilt(site, mark):
    """Another build in the same folder, whose pages and widgets are marked."""
    files = {name: (site / name).read_bytes() for name in folder.own_files(site)[:-1]}
    listed = json.loads(re.match(rb"const OFFLINE = (.*);", files.pop("offline.js"))[1])
    (old,) = (name for name in files if name.startswith("static/widgets-"))
    new = f"static/widgets-{mark}.js"
    files[new] = files.pop(old) + f"window.widgetsOf = {mark!r};".encode()
    del files[".nojekyll"]
    html = {
        name: files.pop(name)
        .replace(listed["build"].encode(), build.UNNAMED.encode())
        .replace(old.encode(), new.encode())
        for name in listed["pages"]
    }
    folder.write(site, build._as_one_build(files, html))


def test_a_new_build_takes_over_and_spares_the_site_beside_it(page, site, tmp_path):
    shutil.copytree(site, tmp_path / "one")
    with hosting({"/one/": tmp_path / "one", "/one-more/": site}) as host:
        beside = host.url.replace("/one/", "/one-more/")
        held = hand(go_on(sit(page, host)))
        page.evaluate(KEPT_BUILDS)
        page.evaluate("at => navigator.serviceWorker.register(at + 'offline.js')", beside)

        def take_over(mark):
            rebuilt(tmp_path / "one", mark)
            page.evaluate("""async () => {
                const { serviceWorker } = navigator;
                const taken = new Promise((done) => { serviceWorker.oncontrollerchange = done; });
                await (await serviceWorker.ready).update();
                await taken;
            }""")

        host.sent.clear()
        take_over("second")
        take_over("third")
        assert not [path for path in host.sent if re.match(r"/one/.*\.bin", path)]
        page.wait_for_function("async () => (await caches.keys()).length === 3")
        assert sum(beside in name for name in page.evaluate(KEPT_BUILDS)) == 1

    # The open page is of the first build, so the next one is loaded afresh.
    press(page, "Front door")
    with page.expect_event("load"):
        page.locator("[data-game=kva-kva]").get_by_role("link").click()
    step(page, 1)
    assert page.evaluate("widgetsOf") == "third"
    page.get_by_role("link", name="Front door", exact=True).click()
    page.locator("[data-do=resume]").click()
    assert hand(ready(page)) == held


@pytest.mark.allows_errors("404")
def test_a_page_says_why_it_cannot_start(new_page, pond, site):
    old = new_page(locale="ru")
    old.add_init_script("delete WebAssembly.Tag")
    old.goto(pond.address())
    expect(old.get_by_role("alert")).to_contain_text("браузер слишком старый", use_inner_text=True)
    expect(old.get_by_role("heading", name="Pickle Pond")).to_be_visible()
    assert not [path for path in pond.sent if "wasm" in path]

    plain = new_page(java_script_enabled=False)
    plain.goto(pond.address())
    expect(plain.locator("#pond-first > svg")).to_be_visible()
    expect(plain.get_by_text("Two small card games").first).to_be_visible()

    cut = new_page()
    cut.context.route("**/start-*", lambda route: route.fulfill(status=404))
    cut.goto(pond.address())
    expect(cut.locator("#pond-loading")).to_contain_text("could not be fetched")
    expect(cut.get_by_role("button", name="Try again")).to_be_visible()


def test_it_can_be_put_on_a_home_screen(page, pond):
    pond.withhold("wasm")
    page.goto(pond.address("pl/01-five-cucumbers.ipynb"))
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], pond.url)
    for icon in json.loads(found["data"])["icons"]:
        picture = page.request.get(pond.url + icon["src"]).body()
        assert f"{int.from_bytes(picture[16:20])}x{int.from_bytes(picture[20:24])}" == icon["sizes"]
