"""`picklepond --classroom`, on servers that the tests start and reach over loopback."""

import http.client
import json
import re
from contextlib import closing
from urllib.parse import urlsplit

import pytest
import websocket
from playwright.sync_api import expect

from tests.browser.tables import from_menu, go_on, hand, ready, standing
from tests.browser.test_access import PHONE
from tests.launcher.samples import hold_timer, serve_samples
from tests.launcher.servers import PICKLEPOND, kernel_id, running, wait_until
from tests.launcher.test_server import count
from widgets.launcher.environment import MOST_BYTES

HERE = "127.0.0.1"
GAME = "play.ipynb?game=five-cucumbers&deal=7&pace=0"


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    options = ["--classroom", "--address", HERE, "--seats", "6", "--no-browser", "--port", "0"]
    with running([*PICKLEPOND, *options], tmp_path_factory.mktemp("room")) as server:
        yield server


def sample_room(folder, **options):
    return running(serve_samples(folder / "notebooks", hosts=[HERE], ahead=0, **options), folder)


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    """A room of the samples, where no kernel is culled for being idle."""
    with sample_room(tmp_path_factory.mktemp("plain"), grace=600) as server:
        yield server


def site(server):
    return server.url.rpartition("/")[0]


def ask(server, path, cookie="", method="GET"):
    with closing(http.client.HTTPConnection(urlsplit(server.url).netloc, timeout=60)) as connection:
        headers = {"Cookie": f"{cookie}; _xsrf=abcd", "X-XSRFToken": "abcd"}
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


def come_in(server, link=None):
    return ask(server, urlsplit(link or server.url).path).getheader("Set-Cookie").partition(";")[0]


def cookie_of(page):
    return "; ".join(f"{c['name']}={c['value']}" for c in page.context.cookies() if c["httpOnly"])


def kernel_in(html):
    return re.search(r'"kernelId": "(.+?)"', html)[1]


def line_to(server, kernel, cookie, **options):
    address = f"ws://{urlsplit(server.url).netloc}/api/kernels/{kernel}/channels?session_id=test"
    options = {"cookie": cookie, "timeout": 30, "http_no_proxy": [HERE]} | options
    return closing(websocket.create_connection(address, **options))


def message(kind, **content):
    header = {"msg_id": kind, "msg_type": kind, "session": "test", "version": "5.3"}
    parts = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
    return json.dumps({"channel": "shell", **parts})


def wait_for_the_kernel(line):
    """It answers in order, so all that was sent before has been dealt with."""
    line.send(message("comm_info_request"))
    while json.loads(line.recv())["header"]["msg_type"] != "comm_info_reply":
        pass


def send_alone(reach, text):
    with line_to(*reach) as line:
        line.send(text)
        wait_for_the_kernel(line)


def test_it_listens_on_the_network_and_prints_a_short_link_with_its_qr_code(room):
    assert room.interfaces() == ["0.0.0.0"]
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\w{8}", room.url)
    assert "█" in (room.home / "stdout.txt").read_text(encoding="utf-8")


def test_the_board_shows_the_link_and_the_teachers_links_carry_the_code(room, page, new_page):
    page.goto(f"{room.teacher}/board")
    assert page.url == f"{room.url}/board"
    assert room.teacher[-16:] not in page.content()
    expect(page.get_by_role("img", name=room.url.removeprefix("http://"))).to_be_in_viewport()
    teachers = page.get_by_role("link", name="For teachers")
    expect(teachers).to_be_in_viewport()
    page.goto(site(room) + teachers.get_attribute("href"))
    link = page.get_by_label("The table, with the same")
    expect(link).to_have_value(re.compile(f"^{room.url}/play.ipynb"))
    pupil = new_page(viewport=PHONE)
    pupil.goto(link.input_value() + "&pace=0")
    table = ready(pupil)
    assert len(hand(go_on(table))) == 6
    from_menu(table, "Share this deal")
    expect(table.get_by_label("Link")).to_have_value(re.compile(f"^{room.url}/play.ipynb"))


@pytest.mark.allows_errors("status of 403")
@pytest.mark.parametrize("start", ["voila/render", "bcdfghjk"], ids=["no code", "yesterday's"])
def test_a_link_without_todays_code_asks_for_it_and_then_goes_on(room, new_page, start):
    page = new_page(viewport=PHONE, locale="pl-PL")
    page.goto(f"{site(room)}/{start}/{GAME}")
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    for typed in ["żaba", f" {room.url[-8:].upper()} "]:
        page.get_by_role("textbox").fill(typed)
        with page.expect_navigation():
            page.keyboard.press("Enter")
    assert len(hand(ready(page))) == 7


def test_with_no_code_no_kernel_starts_and_another_rooms_cookie_is_no_use(plain, room):
    before = plain.kernels()
    name = come_in(plain).partition("=")[0]
    for cookie in ["", f"{name}=guess", f"{name}={come_in(room).partition('=')[2]}"]:
        for path in ["/voila/render/play.ipynb", "/voila/render/play.ipynb?token=", "/enter"]:
            assert ask(plain, path, cookie).status == 403
    assert ask(plain, "/api/kernels", come_in(plain), "POST").status == 404
    assert set(plain.kernels()) <= set(before)


def test_a_visitor_reads_only_lessons(plain):
    for name in ("marks.svg", "marks.ipynb", "notebooks/marks.txt"):
        (plain.home / name).write_text("secret", encoding="utf-8")
    cookie = come_in(plain)
    assert ask(plain, "/voila/render/ru/lesson.ipynb", cookie).status == 200
    for path in [
        "/voila/render/../marks.ipynb",
        "/voila/render/%2e%2e/marks.ipynb",
        f"/voila/render/{plain.home}/marks.ipynb",
        "/voila/files/marks.txt",
        "/voila/files/../marks.svg",
        "/voila/files/play.ipynb",
        "/voila/api/contents/marks.txt",
        "/api/contents/marks.txt",
        f"/voila/static/{plain.home}/marks.svg",
        f"/voila/templates/picklepond/static/{plain.home}/marks.svg",
        f"/voila/labextensions/{plain.home}/marks.svg",
        f"/voila/kept/{plain.home}/marks.svg",
        f"/voila/api/themes/{plain.home}/marks.svg",
    ]:
        response = ask(plain, path, cookie)
        assert (response.status >= 400, "secret" in response.text) == (True, False), path


def test_a_visitor_cannot_reach_anothers_game_even_knowing_its_kernel(room, page):
    page.goto(f"{room.url}/{GAME}")
    table, kernel, other = ready(page), kernel_id(page), come_in(room)
    assert ask(room, f"/api/kernels/{kernel}", cookie_of(page)).status == 200
    assert ask(room, "/api/kernels", other).status == 404
    assert ask(room, f"/api/kernels/{kernel}", other).status == 403
    assert ask(room, f"/api/kernels/{kernel}", other, "DELETE").status == 403
    assert ask(room, f"/voila/api/shutdown/{kernel}", other, "POST").status == 403
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        line_to(room, kernel, other)
    assert "Traceback" not in room.log()
    assert len(hand(go_on(table))) == 6


def test_code_and_malformed_or_huge_messages_change_nothing(room, page, tmp_path):
    page.goto(f"{room.url}/{GAME}")
    table, mark = ready(page), tmp_path / "ran"
    before, reach = standing(table), (room, kernel_id(page), cookie_of(page))
    with line_to(*reach) as line:
        line.send(message("execute_request", code=f"open({str(mark)!r}, 'w')", silent=False))
        for junk in ["", "{", "[]", "{}", "[" * 100_000, message("comm_msg")]:
            line.send(junk)
        wait_for_the_kernel(line)
    with line_to(*reach, subprotocols=["v1.kernel.websocket.jupyter.org"]) as line:
        line.send_binary(b"not a message at all")
    with pytest.raises((OSError, ValueError, websocket.WebSocketException)):
        send_alone(reach, message("comm_msg", data="x" * MOST_BYTES))
    send_alone(reach, message("comm_msg", data="x" * (MOST_BYTES // 2)))
    assert not mark.exists()
    assert standing(table) == before
    assert len(hand(go_on(table))) == 6


@pytest.mark.allows_errors("status of 503")
def test_a_full_room_says_so_and_those_inside_go_on(tmp_path, new_page):
    with sample_room(tmp_path, seats=2) as server:
        inside, outside = new_page(), new_page()
        inside.goto(server.url)
        count(inside, 1)
        outside.add_init_script(hold_timer("document.querySelector('.pond-notice')"))
        assert outside.goto(server.url).status == 503
        expect(outside.get_by_role("heading")).to_have_text("The room is full")
        assert len(server.kernels()) == 1
        count(inside, 2)
        inside.reload()
        count(inside, 1)
        kernel = f"/api/kernels/{kernel_id(inside)}"
        inside.goto("about:blank")
        wait_until(lambda: ask(server, kernel, cookie_of(inside)).status != 200, "the seat is free")
        outside.evaluate("timeIsUp()")
        count(outside, 1)
        outside.close()


def test_an_abandoned_load_gives_its_kernel_back(plain):
    before = set(plain.kernels())
    with closing(http.client.HTTPConnection(urlsplit(plain.url).netloc)) as impatient:
        impatient.request("GET", "/voila/render/play.ipynb", headers={"Cookie": come_in(plain)})
        wait_until(lambda: set(plain.kernels()) - before, "the kernel starts")
    wait_until(lambda: set(plain.kernels()) <= before, "the abandoned kernel ends")
