"""What the teacher hands out is true: its codes, its keys and its links."""

import json
import re
from fractions import Fraction
from html import unescape
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import kit
from tests.notebooks.books import cells
from tests.widgets.pages import Page
from tests.widgets.pieces import Paper, within
from tests.widgets.test_desk import DUE, codes, desk, paper
from widgets import FrontDoor, Table, TeacherDesk
from widgets.lesson.course import LESSONS

LESSON = f"{DUE}.ipynb?lang=en"


def answers(key):
    rows = re.findall(r"<tr><th><bdi.*", key)
    return [[unescape(cell) for cell in re.findall(r"<td>(.*?)<", row)] for row in rows]


def typed_in(html, code):
    """The game that the door deals to somebody who chooses just what the paper says."""
    door = FrontDoor()
    page = Page(door).hello()
    game = next(each for each in page.scene["door"]["games"] if each["title"] in html)
    said = unescape(re.search(r'class="set-up">(.*?)<', html)[1])
    opens = next(each["act"] for each in game["buttons"] if f"“{each['label']}”" in said)
    form = {"game": game["name"], "deal": code}
    for field in within(page.send(opens).reply("panel")):
        if "value" in field and "name" in field:
            chosen = re.search(rf"{re.escape(field['label'])}: ([^.]+)\.", said)
            options = {each["label"]: each["value"] for each in field.get("options", ())}
            form |= {field["name"]: options.get(chosen[1], chosen[1])} if chosen else {}
    page.send({"do": "deal", "form": form})
    return door.state


@pytest.mark.parametrize("printed", ["worksheets", "key"])
@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.slow
def test_a_printed_code_typed_in_as_the_paper_says_deals_its_game(name, printed):
    html = paper(desk(lesson=name, pupils="1"), printed)
    (code,) = codes(html)
    state, game = typed_in(html, code), LESSONS[name].game
    assert (state.game, state.hands) == (game, game.start(code).hands)


def test_the_verdict_on_an_interval_follows_from_its_printed_ends():
    key = answers(paper(desk(lesson="08-is-it-fair", pupils="100"), "key"))
    for _share, interval, verdict, *_rest in key:
        _value, low, high = map(Fraction, re.findall(r"[\d.]+", interval))
        assert verdict == ("yes" if low <= 25 <= high else "no"), interval
    assert ["17%", "17% (9.6% to 24.4%)", "no"] in [row[:3] for row in key]


def test_the_verdict_on_independence_follows_from_the_printed_chances():
    name = "06-what-a-discard-tells"
    page = desk(lesson=name, pupils="100", **{f"sheets {name}": "own"})
    for _table, high, high_if_odd, _turned, verdict in answers(paper(page, "key")):
        assert (verdict == "yes") == (high.split()[-1] == high_if_odd.split()[-1])


@pytest.mark.parametrize(
    "name", [n for n in LESSONS if "table" in [s.shows for s in LESSONS[n].steps]]
)
def test_a_plans_table_is_the_lessons_own_where_that_has_a_deal(name):
    sources = [cell["source"] for cell in cells(f"{name}.ipynb", "code")]
    dealt = [eval(s, vars(kit) | {"Table": Table}).state for s in sources if "deal=" in s]
    wanted = dealt[0] if dealt else LESSONS[name].game.start("lily")
    page = desk(lesson=name)
    projected = next(each["href"] for each in within(page.update) if each.get("label") == "Table")
    for link in (projected, page.blocks("copy")[1]["text"]):
        door = FrontDoor()
        Page(door).hello("?" + urlsplit(link).query)
        assert (door.state.game, door.state.hands) == (wanted.game, wanted.hands)


@pytest.mark.parametrize(
    ("typed", "pages"),
    [
        ("192.168.1.20", "http://192.168.1.20:8866/voila/render/"),
        ("http://room-4.local/", "http://room-4.local:8866/voila/render/"),
        ("192.168.1.20:9000", "http://192.168.1.20:9000/voila/render/"),
        ("[fd00::1]:9000", "http://[fd00::1]:9000/voila/render/"),
        ("192.168.1.20:9000/bcdf2345", "http://192.168.1.20:9000/bcdf2345/"),
        ("http://10.0.0.2:9000/bcdf2345/board", "http://10.0.0.2:9000/bcdf2345/"),
        ("10.0.0.2:9000/voila/render/pl/01.ipynb?lang=pl", "http://10.0.0.2:9000/voila/render/"),
        ("pond.school.example", "http://pond.school.example/voila/render/"),
        ("https://school.example:8443/pond/", "https://school.example:8443/pond/voila/render/"),
        ("https://school.example/pond/voila/render", "https://school.example/pond/voila/render/"),
        (
            "https://school.example/hub/user-redirect/voila/render/notebooks/play.ipynb",
            "https://school.example/hub/user-redirect/voila/render/notebooks/",
        ),
    ],
)
def test_a_typed_server_keeps_its_port_and_its_path(typed, pages):
    assert desk(site=typed).blocks("copy")[0]["text"] == pages + LESSON


@pytest.mark.parametrize("typed", ["10.0.0.2:88x6", "10.0.0.2:99999", "10.0.0.2:", "my school"])
def test_a_wrong_server_is_refused_under_its_field(typed):
    page = desk(site=typed)
    (fields, refusal) = page.blocks("form")[-1]["blocks"]
    assert fields["fields"][-1]["value"] == typed
    assert "server's address" in refusal["text"]
    assert not page.blocks("copy")


def test_half_a_choice_changes_nothing_until_it_is_left():
    page = desk()
    before = page.update
    page.send({"do": "change", "typing": True, "form": {"code": ""}})
    assert (page.update, page.reply("keep")) == (before, None)
    page.send({"do": "change", "typing": True, "form": {"code": "n"}})
    assert "deal=n&" in page.blocks("copy")[1]["text"]


def test_the_suggested_code_is_there_tomorrow():
    today = Paper(TeacherDesk()).hello()
    tomorrow = Paper(TeacherDesk()).hello(kept=today.reply("keep")["text"])
    assert tomorrow.blocks("copy") == today.blocks("copy")


def test_opening_the_page_writes_over_nothing():
    newer = json.dumps({"format": 2})
    assert Paper(TeacherDesk()).hello(kept=newer).reply("keep") is None


def test_choices_kept_in_format_1_print_the_same_key():
    kept = (Path(__file__).with_name("kept") / "teacher.json").read_text(encoding="utf-8")
    page = Paper(TeacherDesk()).hello(kept=kept)
    assert page.blocks("copy")[0]["text"].startswith("http://192.168.1.20:8866/voila/render/pl/03")
    key = paper(page, "key")
    assert codes(key) == ["żabka-1", "żabka-2", "żabka-3"]
    assert answers(key)[0] == ["7", "5", "możliwe", "niemożliwe", "pewne"]


def test_paper_says_what_to_choose_where_a_browser_ignores_its_size():
    assert re.search(r"(?s)<nav>.*choose Letter.*</nav>", paper(desk(size="Letter"), "tokens"))
