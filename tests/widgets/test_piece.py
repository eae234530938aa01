"""What every piece does: where a refusal goes, a row sent twice, and a slow press."""

import re
from collections import Counter
from threading import Event

import pytest

from kit import FiveCucumbers, KitError
from kit.words import _
from tests.widgets.pieces import Paper, within
from widgets import Experiment, Pool, Table, Workshop
from widgets.core import bundle, pulse
from widgets.core.blocks import buttons, fields, fold, form, grid, news, note
from widgets.core.controls import act, button, field
from widgets.core.piece import Piece


class Refuser(Piece):
    def _blocks(self):
        def press(label, **details):
            return button(label, act("press", **details))

        rows = [["1", buttons(press("first", row=1))], ["2", buttons(press("second", row=2))]]
        return [
            form("top", fields(field("a", "A", "")), note("between"), submit=press("top", row=0)),
            news(note("ticks")),
            fold("more", grid("rows", rows)),
            buttons(button("files", act("choose_file"))),
            note("end"),
        ]

    def on_press(self):
        raise KitError(_("no"))

    on_change = on_open = on_press

    def on_quiet(self):
        pass


def in_order(page):
    return [each.get("text") or each.get("label") for each in within(page.update["scenes"])]


@pytest.mark.parametrize(
    ("sent", "control"),
    [
        (act("press", row=0, form={"a": "x"}), "top"),
        (act("press", row=1), "first"),
        (act("press", row=2), "second"),
        (act("change", field="a"), "A"),
        (act("open", name="a.csv"), "files"),
        (act("press", row=3), "end"),
    ],
)
def test_a_refusal_is_under_its_control_and_stands_for_the_last_news(sent, control):
    page = Paper(Refuser()).send(sent)
    shown = [text for text in in_order(page) if text]
    assert shown[shown.index(control) + 1] == "no"
    assert (shown.count("no"), shown.count("ticks")) == (1, 0)
    assert page.send(act("quiet")).refusal is None


def test_a_workshops_refusal_is_under_its_button():
    page = Paper(Workshop(FiveCucumbers())).send(act("measure", form={}))
    asking, refusal = page.update["scenes"][:2]
    assert (asking["kind"], refusal["text"]) == ("form", page.refusal)


def test_a_row_that_is_sent_again_counts_once_and_is_kept_with_its_answer():
    page = Paper(Pool()).hello()
    for _again in range(2):
        page.send(act("add", row_id="a", form={"name": "Ola", "hits": "4", "trials": "10"}))
        (answer,) = (reply for reply in page.replies if "answered" in reply)
        assert "Ola" in answer["keep"]["text"]
    assert len(page.widget.tallies) == 1


def slow_experiment(wait):
    return Paper(Experiment(FiveCucumbers(), wait)), lambda page: page.press("Deal 1")


def slow_table(wait):
    table = Table(FiveCucumbers(), deal=7)
    table.observe(wait, "state")
    return Paper(table), Paper.go_on


@pytest.mark.parametrize("slow", [slow_experiment, slow_table])
def test_a_slow_press_says_that_it_is_at_work(monkeypatch, slow):
    beat = Event()
    beat.set()
    page, press = slow(lambda _anything: beat.wait(30))
    hear = page.widget._send

    def listen(message, buffers=None):
        hear(message, buffers)
        if message.get("content") == {"working": True}:
            beat.set()

    monkeypatch.setattr(pulse, "BEAT", 0.001)
    page.widget._send = listen
    beat.clear()
    press(page)
    assert page.reply("working")
    assert page.reply("answered")


def test_work_that_never_ends_falls_silent(monkeypatch):
    monkeypatch.setattr(pulse, "BEAT", 0)
    beats, last = [], Event()

    def hear(beat):
        beats.append(beat)
        if len(beats) == pulse.MOST_BEATS:
            last.set()

    with pulse.pulse(hear):
        assert last.wait(30)
        Event().wait(0.01)
    assert len(beats) == pulse.MOST_BEATS


def test_the_modules_of_a_script_share_no_name():
    """The type checker reads them apart, but joined they would not load."""
    declared = r"^(?:export )?(?:async )?(?:const|let|function|class) (\w+)"
    names = Counter(re.findall(declared, bundle.module(), re.MULTILINE))
    assert names["Line"] == 1
    assert [name for name, times in names.items() if times > 1] == []
