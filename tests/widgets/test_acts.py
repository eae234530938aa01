"""What every widget stands on: acts in, shapes out, and each picture once."""

from typing import Literal

import pytest

from kit import FiveCucumbers
from tests.widgets.fitting import misfits
from tests.widgets.pages import Page
from tools import shapes
from widgets import Pool, Table
from widgets.core.acts import Handler, Hello, Inbox, Request
from widgets.core.forms import Form
from widgets.core.screen import Screen
from widgets.core.shapes import Block
from widgets.core.widget import ALBUM


class Part(Handler):
    def __init__(self, heard):
        self.heard = heard

    def on_go(self, n: int, way: Literal["up", "down"] = "up", by: list[float] | None = None):
        self.heard.append((n, way, by))

    def on_fill(self, form: Form, file: bytes, **rest: bool):
        self.heard.append((form.said, file, rest))

    def on_hello(self, page: Hello):
        self.heard.append(page.address)

    def on_fail(self):
        raise ZeroDivisionError


class Fussy(Handler):
    def on_go(self, why: str = ""):
        pass


def receive(message, *buffers, parts=1):
    heard, sent = [], []
    handlers = [*(Part(heard) for _ in range(parts)), Fussy()]
    screen = Screen(sent.append, sent.append)
    inbox = Inbox(screen, lambda: handlers, Request.run, lambda _, error: heard.append(type(error)))
    inbox.receive({**message, "view": "v", "serial": 4}, buffers)
    (answer,) = sent
    assert (answer["to"], answer["serial"]) == ("v", 4)
    return heard, answer["refused"]


@pytest.mark.parametrize(
    ("message", "heard"),
    [
        ({"do": "go", "n": 1, "more": 2}, (1, "up", None)),
        ({"do": "go", "n": 1, "way": "down", "by": [1, 0.5]}, (1, "down", [1, 0.5])),
        ({"do": "fill", "form": 3, "on": True, "self": True}, ({}, b"abc", {"on": True})),
        ({"do": "hello", "address": "here", "kept": [None]}, "here"),
    ],
)
def test_each_handler_gets_what_its_method_names(message, heard):
    assert receive(message, memoryview(b"abc"), parts=2) == ([heard, heard], False)


@pytest.mark.parametrize(
    "details",
    [{}, {"n": "1"}, {"n": True}, {"n": 1.0}, {"n": None}]
    + [{"n": 1, **wrong} for wrong in ({"way": "in"}, {"by": ["1"]}, {"by": 1}, {"why": 2})],
)
def test_an_act_that_misfits_any_method_reaches_none(details, caplog):
    assert receive({"do": "go", **details}) == ([], True)
    assert not caplog.records


def test_an_error_is_shown_and_logged_and_the_act_is_answered(caplog):
    assert receive({"do": "fail"}) == ([ZeroDivisionError], True)
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("do", ["msg", "trait_change", "widget_constructed", None, ["hello"]])
def test_a_page_cannot_name_a_widget_s_own_methods(do):
    assert Page(Pool()).send({"do": do}).reply("answered") == ""


def test_a_picture_goes_to_a_page_once_and_again_on_request():
    ALBUM.clear()
    first, second = (Page(Table(FiveCucumbers(), deal=7)).hello() for _ in range(2))
    assert first.scene["hand"]["cards"][0]["art"] in first.update["art"]
    assert not second.update["art"]
    first.go_on().go_on()
    keys = [key for update in first.updates for key in update["art"]]
    assert len(keys) == len(set(keys))
    assert second.send({"do": "art"}).reply("art") == first.updates[0]["art"]


def test_a_page_that_opens_late_finds_its_pictures_in_the_latest_update():
    ALBUM.clear()
    table = Table(FiveCucumbers(), deal=7)
    table.play(table.state.legal_moves[-1])
    page = Page(table)
    assert {card["art"] for card in page.scene["hand"]["cards"]} <= {*page.update["art"]}


def test_a_piece_sends_an_unchanged_update_only_to_a_page_that_missed_it():
    page = Page(Pool()).hello()
    shown = page.update
    assert page.send({"do": "cancel"}).update is shown
    assert page.send({"do": "redraw"}).update == shown | {"n": shown["n"] + 1, "art": {}}


def test_the_scripts_types_are_those_of_python():
    written = shapes.DECLARATIONS.read_text(encoding="utf-8")
    assert written == shapes.declarations(), "Run: python -m tools.shapes"


@pytest.mark.parametrize(
    "block",
    [
        {"kind": "unheard of"},
        {"kind": "heading"},
        {"kind": "heading", "text": 3},
        {"kind": "heading", "text": "", "size": 3},
        {"kind": "fold", "text": "", "blocks": [{"kind": "qr"}]},
    ],
)
def test_the_stand_in_page_notices_a_block_of_the_wrong_shape(block):
    assert misfits(block, Block)
