"""The play server and its template, on the sample notebooks."""

import http.client
import json
import sys
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.launcher.samples import AS_ON_IOS, OLD_IPAD, installed_in, serve_samples
from tests.launcher.servers import has_ended, running, wait_until

LESSON = "ru/lesson.ipynb"
LIGHT, DARK = "rgb(251, 246, 234)", "rgb(22, 30, 26)"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """`picklepond` in a Cyrillic folder, for a user whose own Jupyter set-up is for other work."""
    home = tmp_path_factory.mktemp("server") / "Мои игры"
    command = installed_in(home / "pond")
    kernel = home / "data/kernels/python3/kernel.json"
    kernel.parent.mkdir(parents=True)
    kernel.write_text(json.dumps({"argv": ["no-such-python"], "language": "python"}))
    (home / "voila.json").write_text(json.dumps({"VoilaConfiguration": {"template": "reveal"}}))
    with running([*command, "--no-browser", "--port", "0"], home, cwd=home) as server:
        yield server


def get(server, path, **headers):
    with closing(http.client.HTTPConnection(urlsplit(server.url).netloc)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.getheader("Location")


def count(page, number):
    """Click the sample's counter, which only a live kernel can raise."""
    page.locator("#counter").click()
    expect(page.locator("#counter")).to_have_text(str(number))


def test_the_first_address_printed_is_the_play_page(server, page):
    page.goto(server.url)
    count(page, 1)
    expect(page).to_have_title("Sample")
    assert page.locator("#counter").bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    assert server.log() == ""


def test_it_listens_on_loopback_only(server):
    assert server.interfaces() == ["127.0.0.1"]


@pytest.mark.parametrize("path", ["/", "/voila", "/voila/render/", "/voila/tree/ru"])
def test_the_front_door_leads_to_the_play_page(server, path):
    assert get(server, f"{path}?game=kva-kva") == (302, "/voila/render/play.ipynb?game=kva-kva")


def test_a_lesson_shows_its_text_and_widgets_but_no_code_in_the_address_s_theme(server, new_page):
    page = new_page(viewport={"width": 360, "height": 640}, color_scheme="dark")
    page.goto(server.address(LESSON, game="kva-kva", pace=0, theme="light"))
    count(page, 1)
    expect(page.locator("body")).to_have_css("background-color", LIGHT)
    expect(page).to_have_title("Ква-ква & co")
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(page.locator("math").first).to_be_visible()
    expect(page.locator("main")).to_contain_text(sys.executable)
    expect(page.locator("main")).to_contain_text("game=kva-kva&pace=0")
    expect(page.locator("main")).not_to_contain_text("import", use_inner_text=True)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_page_follows_the_system_theme_and_is_accessible_in_both(server, page, axe_source):
    page.goto(server.address(LESSON))
    count(page, 1)
    page.add_script_tag(content=axe_source)
    for scheme, paper in [("dark", DARK), ("light", LIGHT)]:
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("body")).to_have_css("background-color", paper)
        # The counter is the sample's, not the template's.
        found = page.evaluate("axe.run({ exclude: ['#counter'] })")["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []


@pytest.mark.parametrize("device", ["", AS_ON_IOS + OLD_IPAD], ids=["laptop", "old iPad"])
def test_leaving_a_page_ends_its_kernel_at_once(server, page, device):
    page.add_init_script(device)
    page.goto(server.url)
    count(page, 1)
    kernel = server.kernel_of(page)
    page.goto("about:blank")
    wait_until(lambda: kernel not in server.kernels(), "the kernel ends")  # well within the grace


@pytest.mark.allows_errors("status of 404")
def test_a_wrong_address_offers_the_way_back(server, page):
    assert page.goto(server.address("no-such.ipynb")).status == 404
    page.get_by_role("link", name="Back to the pond").click()
    count(page, 1)


def test_a_request_for_another_host_name_is_refused(server):
    assert get(server, "/voila/render/play.ipynb", Host="pond.example")[0] == 403


@pytest.mark.loses_connection
def test_ctrl_c_leaves_no_kernel(tmp_path, page):
    with running(serve_samples(tmp_path / "notebooks", ahead=1), tmp_path) as server:
        page.goto(server.url)
        count(page, 1)
        wait_until(lambda: len(server.kernels()) == 2, "a spare kernel starts")
        kernels = server.kernels()
        server.interrupt()
        assert server.process.wait(30) == 0
        assert all(map(has_ended, kernels))
        assert server.log() == ""
