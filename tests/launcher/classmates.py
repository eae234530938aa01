"""Pupils of a classroom that a test has started: scripted ones, and ones in a browser."""

import json
import secrets
from contextlib import closing
from urllib.parse import urlsplit

import websocket
from playwright.sync_api import expect

from tests.launcher.test_classroom import HERE, come_in
from widgets.room.store import Store


def class_file(server):
    (file,) = (server.home / "pond/classes").glob("*.sqlite")
    return file


def store_of(server):
    """The class, as a kernel opens it."""
    return closing(Store(class_file(server)))


def join(page, name):
    page.locator("input[data-name]").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("input[data-name]")).to_have_count(0)


class Classmate:
    """Speaks on the class line as a page does. With a name, it joins."""

    def __init__(self, server, name=None, *, cookie=None, ticket=None, **options):
        self.cookie = come_in(server) if cookie is None else cookie
        self.ticket = ticket or secrets.token_hex(16)
        address = f"ws://{urlsplit(server.url).netloc}/api/class?class={class_file(server).stem}"
        self.socket = websocket.create_connection(
            address, cookie=self.cookie, timeout=30, http_no_proxy=[HERE], **options
        )
        self.state = {}
        if name:
            self.join(name)

    def ask(self, do, **fields):
        self.socket.send(json.dumps({"do": do, **fields}))
        while "reply" not in (answer := self.hear()):
            pass
        return answer["reply"]

    def hear(self):
        answer = json.loads(self.socket.recv())
        self.state = answer["state"]
        return answer

    def hear_until(self, condition):
        while not condition(self.state):
            self.hear()

    def hello(self):
        return self.ask("hello", ticket=self.ticket, name="", keeps=True)

    def join(self, name):
        browser = {"current": "0", "all": {"0": ["", ""]}, "mayTake": True}
        return self.ask("join", name=name, fresh=self.ticket, browser=browser)

    def send(self, *events, lesson="lesson", **more):
        return self.ask("events", lesson=lesson, mark="", events=events, **more)

    def close(self):
        self.socket.close()
