"""What the first release left in a browser's storage, or saved to a file, opens whole."""

import json
from collections import Counter
from pathlib import Path

import pytest

import kit
from tests.widgets.pages import Page
from widgets import FrontDoor, Table
from widgets.table import widget

RELEASED = Path(__file__).with_name("kept")
DOOR, TABLES = (json.loads((RELEASED / name).read_bytes()) for name in ("door.json", "tables.json"))


def in_tab(stored, notebook, slot):
    games = json.loads(stored["tab"][f"picklepond:table:/voila/render/{notebook}:{slot}"])["games"]
    return [game["text"] for game in games]


def assert_whole(page, text):
    before, now = json.loads(text), json.loads(page.update["keep"]["text"])
    for entry in ("name", "settings", "record", "position", "moves"):
        assert now.get(entry) == before.get(entry)
    seats = [(seat.get("name", ""), seat.get("bot")) for seat in now["seats"]]
    assert seats == [(seat["name"], seat["bot"]) for seat in before["seats"]]


def test_each_table_of_a_notebook_finds_its_game_under_the_same_key(monkeypatch):
    monkeypatch.setattr(widget, "_tables_like", Counter())  # a new kernel
    for cell, hand in zip(TABLES["cells"], TABLES["hands"], strict=True):
        page = Page(eval(cell, {"Table": Table, "KvaKva": kit.KvaKva}))
        kept = in_tab(TABLES, "tables.ipynb", page.update["slot"])
        assert page.hello(kept=kept, reloaded=True).hand == hand
        assert_whole(page, kept[0])


def test_a_reload_resumes_house_rules_that_the_address_left_out():
    page = Page(FrontDoor())
    kept = in_tab(DOOR, "play.ipynb", page.update["slot"])
    assert page.hello(DOOR["query"], kept=kept, refreshed=True).hand == DOOR["hand"]
    assert_whole(page, kept[0])
    assert "rules=" in page.reply("address")["query"]


@pytest.mark.parametrize("entry", DOOR["browser"].values(), ids=DOOR["browser"])
def test_an_unfinished_game_waits_at_the_door(entry):
    text = json.loads(entry)["text"]
    page = Page(FrontDoor()).hello("?pace=0", unfinished=[text])
    assert_whole(page.send(page.scene["door"]["shelf"][0]["act"]), text)


def test_a_saved_file_opens_and_is_still_what_dumps_writes():
    file = (RELEASED / "saved.json").read_bytes()
    state = Page(FrontDoor()).hello().send({"do": "open"}, file).widget.state
    assert kit.dumps(state).splitlines() == file.decode().splitlines()
