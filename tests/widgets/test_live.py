"""The teacher's live page, on a real store and with no browser."""

import json
import secrets
import time
from contextlib import closing
from io import BytesIO

import nbformat
import openpyxl
import pytest

import kit
from tests.browser.steps import notebook
from tests.widgets.classes import Learner
from tests.widgets.pages import Page
from tests.widgets.pieces import Paper, within
from tests.widgets.test_marks import DICE
from widgets import FrontDoor, TeacherDesk
from widgets.core.address import ROOM_VARIABLE
from widgets.core.hosting import CLASS_VARIABLE, VISITOR_VARIABLE
from widgets.core.journal import Event
from widgets.lesson.own import FOLDER_VARIABLE
from widgets.room import classes, here
from widgets.teacher.live.page import LiveClass
from widgets.teacher.marks.scheme import scheme_of

TABLE = """
%%
## Play
%%
from kit import FiveCucumbers
from widgets import Table

Table(FiveCucumbers(rounds=1), deal="same")
"""


class Room:
    """Pupils are known by their names, and work in the lesson about dice."""

    def __init__(self, store, scheme):
        self.store, self.scheme, self.tickets, self.learners = store, scheme, {}, {}

    def join(self, name, step=1):
        self.tickets[name] = self.store.pupils.join(name, secrets.token_hex(16), name)
        self.learners[name] = Learner(self.scheme)
        self.go(name, step)

    def go(self, name, step):
        self.store.pupils.place(self.tickets[name].pupil, "dice", step)
        self.send(name, self.learners[name].open(step).journal)

    def do(self, name, label, *deeds):
        if name not in self.tickets:
            self.join(name, int(label[0]))
        self.send(name, self.learners[name].do(label, *deeds).journal)

    def send(self, name, events, mark=""):
        self.store.work.add(self.tickets[name].id, "dice", mark, events)


class Live(Paper):
    def __init__(self, query="", **page):
        super().__init__(LiveClass())
        self.hello(query, **page).look()

    def look(self):
        return self.send({"do": "look"})

    def found(self, **wanted):
        return [each for each in within(self.update) if wanted.items() <= each.items()]

    def press(self, label, **form):
        sent = next(each["act"] for each in self.found(label=label) if "act" in each)
        return self.send(sent | {"form": form})

    def step(self, to):
        return self.send({"do": "step", "to": to})

    @property
    def rows(self):
        return {row["name"]: row for each in self.found(kind="marks") for row in each["rows"]}

    @property
    def said(self):
        return " ".join(each["text"] for each in self.found(kind="note"))

    @property
    def sent(self):
        return json.dumps(self.updates, ensure_ascii=False)


@pytest.fixture
def room(tmp_path, monkeypatch):
    nbformat.write(notebook(DICE + TABLE), tmp_path / "dice.ipynb")
    (tmp_path / "sides.txt").write_text("6")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    monkeypatch.setenv(classes.DATA_VARIABLE, str(tmp_path / "data"))
    monkeypatch.setenv(CLASS_VARIABLE, str(classes.create("5b")))
    monkeypatch.setenv(VISITOR_VARIABLE, "teacher-1")
    monkeypatch.setenv(ROOM_VARIABLE, "http://127.0.0.1:8866/bcdf2345")
    with closing(here.visit().store) as store:
        yield Room(store, scheme_of("dice"))


def deal(piece):
    piece.deal(10)


def workbook(page):
    book = openpyxl.load_workbook(BytesIO(page.file))
    return {sheet.title: [*sheet.iter_rows(min_row=2)] for sheet in book}


def test_it_follows_pupils_from_joining_to_being_stuck_or_away(room, monkeypatch):
    page = Live()
    assert "8866/bcdf2345" in page.said
    room.do("Ola", "1", "1/2")
    room.go("Ola", 2)
    room.do("Ola", "2", "1/3", "1/12")
    room.join("Jan", 3)
    room.join("Ewa")
    room.store.pupils.leave([room.tickets["Ewa"].pupil])
    ewa, jan, ola = page.look().look().rows.values()
    assert (ola["at"], ola["totals"], ola["states"][:3]) == (
        2,
        ["stuck"],
        ["right", "stuck", "none"],
    )
    assert (ewa["totals"], jan["totals"]) == (["away"], ["step 3"])
    assert "You added." in page.said

    later = time.time() + 200
    monkeypatch.setattr(time, "time", lambda: later)
    assert page.look().found(label="Jan, step 3: nothing for 3 min")
    page.press("Pause all").press("Resume")
    assert page.rows["Jan"]["totals"] == ["step 3"]
    drawn = len(page.updates)
    assert len(page.look().updates) == drawn


def test_a_fresh_start_and_damaged_events_leave_true_marks(room):
    room.do("Ola", "2", "1/36")
    page = Live()
    assert page.rows["Ola"]["states"][1] == "right"
    damaged = [
        Event(f"{n}{kind}", name, n, kind, {"game": 1, "entry": [], "tally": 7, "step": {}})
        for n, name in enumerate(["", *room.scheme.tasks])
        for kind in ("answered", "dealt", "played", "finished", "opened")
    ]
    room.send("Ola", damaged, mark="again")
    assert page.look().rows["Ola"]["states"][1] == "begun"
    for step in range(1, 9):
        assert not page.step(step).refusal


def test_an_answer_that_comes_during_a_drawing_is_in_the_next(room, monkeypatch):
    room.join("Ola", 2)
    page, news, now = Live(), room.store.work.news, time.time()
    monkeypatch.setattr(time, "time", lambda: now)

    def overtaken(since):
        found = news(since)
        monkeypatch.setattr(room.store.work, "news", news)
        room.do("Ola", "2", "1/36")
        return found

    monkeypatch.setattr(room.store.work, "news", overtaken)
    assert page.press("Overview").rows["Ola"]["states"][1] == "begun"
    assert page.look().rows["Ola"]["states"][1] == "right"


def test_renaming_merging_and_removing(room):
    room.do("Ola", "1", "1/2")
    room.do("Olka", "2", "1/36")
    page = Live()
    ola, olka = (row["act"] for row in page.rows.values())
    page.send(olka).press("Rename", called="ola")
    room.join("Jan")
    assert page.look().refusal == "There is a pupil called ola already."
    page.press("Rename", called="**Ola** <b>")
    assert page.found(kind="heading", text="**Ola** <b>")
    (late,) = page.found(label="Yes, erase")
    page.press("Merge", into=ola["name"])
    assert page.rows["Ola"]["states"][:2] == ["right", "right"]
    assert page.send(late["act"]).refusal == "That pupil is no longer in the class."
    assert [*page.send(ola).press("Yes, erase").rows] == ["Jan"]


def test_pacing_and_the_door(room):
    room.join("Ola", 2)
    page, pacing = Live().press("Answers"), room.store.pacing
    page.press("Send all to this step")
    assert (pacing.sending().page, pacing.sending().step) == ("dice", 2)
    page.press("Hold all here").press("One more step")
    assert (pacing.held.first, pacing.held.last) == (2, 3)
    assert "must not come after" in page.press("Hold all", first="4", last="1").refusal
    assert page.press("Hold all", first="1", last="99").refusal
    page.press("Let them go").press("Class").press("Close the room")
    assert (pacing.held, room.store.room_closed) == (None, True)


@pytest.mark.slow
def test_the_projector_is_sent_no_name_and_no_answer_before_its_time(room):
    room.do("Zenobia", "2", "1/3", "1/36")
    room.do("Zenobia", "3", "Because of luck")
    room.do("Zenobia", "4a", deal)
    room.do("Zenobia", "5", [1, 2, 4, 4, 2, 1])
    wall, phone = Live("?projector=1"), Live()
    for step in (5, 4, 3, 2):
        phone.step(step).press("Project this")
        wall.look()
    assert "Pupils who did this: 1 of 1." in wall.said
    assert "All together" in wall.sent
    assert not [word for word in ("1/3", "Because of", "exact") if word in wall.sent]
    phone.press("Their answers")
    assert "1/3" in wall.look().said
    assert not [word for word in ("1/36", "You added", "✗", "✓") if word in wall.sent]
    (late,) = phone.found(label="The right answer")
    assert "You added." in wall.press("The right answer").said
    wall.press("Next")
    phone.send(late["act"])
    assert "Because of" not in wall.look().sent
    assert "Because of luck" in wall.press("Their answers").said
    wall.press("Next").press("Next").press("Their answers")
    assert "16.7" not in json.dumps(wall.update)
    assert "16.7" in wall.press("The right answer").sent
    wall.send({"do": "tab", "name": "pupils"}).hello()
    assert "Zenobia" not in wall.sent


@pytest.mark.slow
def test_paper_joins_the_pool_once_and_is_kept_with_the_class(room):
    room.do("Ola", "4a", deal)
    hits = room.scheme.of_kind("experiment")[0].piece.counts.get(True, 0)
    page = Live().step(4).press("Add paper tallies")
    row = page.found(label="Add")[0]["act"] | {"row_id": "a"}
    row["form"] = {"name": "=1+1", "hits": "3", "trials": "20"}
    page.send(row)
    assert f"{hits + 3} of 30." in Live().step(4).send(row).said
    assert "more hits" in page.press("Add", name="", hits="3", trials="2").refusal
    page.send({"do": "change", "form": {"cells": "A\t1\t10\nB\t2\t10"}}).press("Add these")
    assert f"{hits + 6} of 50." in page.said

    page.press("Add paper tallies")
    assert "cannot give 55" in page.press("Add", name="Pair", values="1 55").refusal
    assert "the mean of 4 trials is **3.5" in page.press("Add", name="", values="2×2 5 5").said
    rows = workbook(page.press("Class").press("Dice"))["Experiments"]
    assert (rows[1][0].value, rows[1][0].data_type, rows[1][4].value) == ("=1+1 (paper)", "s", 3)
    assert "3.5" not in page.step(4).press("Remove").said


@pytest.mark.slow
def test_everybody_is_dealt_one_hand_and_their_first_games_are_compared(room, monkeypatch):
    room.join("Ola")
    room.join("Jan")
    page = Live().press("Games")
    page.press("Deal to all", game=page.found(name="game")[0]["value"], code="lily pad")
    query = room.store.pacing.sending().query
    monkeypatch.setenv(VISITOR_VARIABLE, "Ola")
    table = Page(FrontDoor()).hello(f"?{query}").play_out()
    first = table.widget.state
    table.press("Same deal again").go_on()
    monkeypatch.setenv(VISITOR_VARIABLE, "Jan")
    Page(FrontDoor()).hello(f"?{query}").go_on()
    Page(FrontDoor()).hello(f"?{query}&seat=1").play_out()
    assert "Finished: 1 of 2. Still playing: 1." in page.look().said
    (deal,) = room.store.deals.all()
    assert kit.loads(room.store.deals.games(deal)[room.tickets["Ola"].pupil][0]) == first
    rows = workbook(page.press("Class").press("The same hand"))["The same hand"]
    assert {row[0].value: row[3].value for row in rows} == {"Ola": first.scores[0], "Jan": None}
    monkeypatch.setenv(VISITOR_VARIABLE, "teacher-1")
    page.press("Games").press("Project this")
    wall = Live("?projector=1")
    assert "Played" not in wall.sent
    assert "Played" in wall.press("Their answers").sent
    assert "Ola" not in wall.sent


def test_a_lessons_table_is_compared_though_the_pupil_plays_again(room):
    def play(table):
        table._replaying = False
        while not table.state.over:
            table.play(table.state.legal_moves[0])
        scores.append(table.state.scores[0])
        table._inbox.receive({"do": "again"})
        assert not table.state.over

    scores = []
    room.do("Ola", "7", play)
    assert f"The mean: **{scores[0]}**." in Live().step(7).said


def test_a_past_class_is_read_without_a_server_and_deleted(room, monkeypatch):
    room.do("Ola", "2", "1/36")
    about = room.store.about()
    room.store.close()
    monkeypatch.delenv(CLASS_VARIABLE)
    page = Live()
    assert "no live class here" in page.said
    past = Live("?" + page.found(label="5b")[0]["href"].partition("?")[2])
    assert (past.rows["Ola"]["states"][1], past.found(label="Pause all")) == ("right", [])
    past.widget.close()
    with closing(classes.claim(about.file)):
        assert "Stop its server" in page.press("Yes, erase").refusal
    page.press("Yes, erase")
    assert (classes.listed(), page.found(label="5b")) == ([], [])
    assert "There is no such class." in Live(f"?class={about.id}").said


def test_a_pupils_kernel_shows_and_does_nothing(room, monkeypatch):
    room.join("Ola")
    past = classes.create("6a")
    monkeypatch.setenv(VISITOR_VARIABLE, "Ola")
    page = Live().send({"do": "delete", "name": past.stem}).send({"do": "pause", "paused": True})
    assert page.said == "This page is for the teacher."
    assert (past.exists(), room.store.pacing.paused) == (True, False)


def test_a_reload_comes_back_to_the_step(room):
    room.join("Ola")
    kept = Live().step(3).reply("keep")["text"]
    assert Live("?lang=pl").hello(kept=kept).found(name="step", label="Krok", value="3")
    assert Live().hello(kept='{"format": 1, "place": ["steps", "gone", 3]}').said


def test_a_plan_says_what_a_live_class_does_only_where_there_is_one(room, monkeypatch):
    assert "Live class: Pupils join" in json.dumps(Paper(TeacherDesk()).hello().update)
    monkeypatch.delenv(CLASS_VARIABLE)
    assert "Live class:" not in json.dumps(Paper(TeacherDesk()).hello().update)
