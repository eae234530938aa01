"""Lessons 3, 4 and 7 as live classes, each with a server that is killed halfway.

The teacher's figures are checked against the pupils' own screens. The file's name keeps it out of
the usual run, and `--basetemp` says where its screenshots go.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import step
from tests.browser.tables import hand, play_on, play_out, ready, settled
from tests.launcher.schoolroom import NAMES, Classroom, answer, deal, hits, piece, press

pytestmark = pytest.mark.loses_connection
DUE, SAME = "Higher: I am due one", "The same as always"


def add_paper(room, name, found, trials):
    press(room.teacher, "Add paper tallies")
    for field, text in {"name": name, "hits": found, "trials": trials}.items():
        room.teacher.locator(f"input[name={field}]").fill(str(text))
    room.teacher.keyboard.press("Enter")
    room.shows(f"Added: {name}")


def scores(sheets):
    """Right at once, and right in the end."""
    return {row[0]: row[1:3] for row in sheets["Marks"]}


def tallies(sheets, place):
    return {row[0]: row[3:5] for row in sheets["Experiments"] if str(row[1]) == str(place)}


def test_age_7_make_nine(tmp_path, new_page):
    with Classroom(tmp_path, new_page, "03-make-nine") as room:
        room.begin()
        room.send(2, "Hold all here")
        room.answers("4", ["5", "4"], ["5", "3"], None)
        room.shows("Pupils who did this: 3 of 4.", "Did you count the pad")
        room.project("The frog is on 5", hidden=["Did you count the pad"])
        press(room.teacher, "Overview")
        room.shows("Jan, step 2: wrong tries: 2")
        press(room.teacher, "Pause all")
        for pupil in room.pupils:
            expect(pupil.locator("dialog:modal")).to_contain_text("Look at your teacher")
        room.look("paused")
        room.kill()
        room.restart()
        for pupil in room.pupils:
            expect(pupil.locator("dialog:modal")).to_contain_text("Look at your teacher")
        press(room.teacher, "Resume")
        room.send(6, "Hold all here")
        room.answers("possible", ["certain", "possible"], "possible", "impossible")
        room.project("Getting a 4", hidden=["could you get the 7?"])
        press(room.teacher, "Let them go")
        room.send(9)
        room.answers("4", "7", "4", "2")
        room.send(10)
        room.answers("12", "6", "20", "12")
        room.send(11)
        for pupil in room.pupils:
            deal(pupil, 20)
        room.project("Drawn so far: 80.")
        room.look("bars", room.pupils[0])
        room.send(12)
        for pupil in room.pupils:
            deal(pupil, 20)
        found = [hits(pupil, 20) for pupil in room.pupils]
        add_paper(room, "Pair 1", 11, 20)
        room.project(f"{sum(found) + 11} of 100")
        sheets = room.export("Which card do I need")
        assert scores(sheets) == dict(zip(NAMES, [(2, 2), (0, 2), (1, 1), (0, 0)], strict=True))
        dealt = {name: (20, each) for name, each in zip(NAMES, found, strict=True)}
        assert tallies(sheets, 12) == dealt | {"Pair 1 (paper)": (20, 11)}


def test_age_12_am_i_due_a_15(tmp_path, new_page):
    with Classroom(tmp_path, new_page, "04-am-i-due-a-15") as room:
        room.begin()
        room.send(2, "Hold all here")
        room.answers(DUE, DUE, SAME, DUE)
        room.project("4/4", hidden=["3/4", "Many people feel that"])
        press(room.teacher, "One more step")
        room.shows("Held in steps 2 to 3")
        room.teacher.wait_for_timeout(500)  # Next is refused until the pupils' pages have heard.
        for pupil in room.pupils:
            pupil.locator("button[data-go=next]").click()
            step(pupil, 3)
        room.answers("50%", "4/60", "0.4", "28/60")
        room.turn_to(3)
        room.project("at least one", hidden=["39.9%"])
        room.send(4, "Hold all here")
        found = []
        for pupil in room.pupils[:2]:
            deal(pupil, 10)
            found.append(hits(pupil, 10))
        add_paper(room, "Pair 1", 3, 10)
        room.shows(f"{sum(found) + 3} of 30")
        room.kill()
        room.look("killed")
        room.restart()
        assert [hits(pupil, 10) for pupil in room.pupils[:2]] == found
        for pupil in room.pupils[2:]:
            deal(pupil, 10)
            found.append(hits(pupil, 10))
        room.project(f"{sum(found) + 3} of 50", hidden=["39.95%"])
        press(room.teacher, "Let them go")
        room.send(7)
        for pupil in room.pupils:
            deal(pupil, 10_000)
        many = [hits(pupil, 10_000) for pupil in room.pupils]
        assert len(set(many)) > 1
        room.project(f"{sum(many):,} of 40,000")
        room.send(9)
        room.answers("4/6 × 3/5", ["4/6 × 4/6", "2/5"], ["4/9", "4/6"], "40%")
        room.project("tiny deck", hidden=["You used 4/6 twice"])
        room.send(11)
        for pupil in room.pupils:
            deal(pupil, 1000)
        room.project(f"{sum(hits(pupil, 1000) for pupil in room.pupils):,} of 4,000")
        room.send(26)
        press(room.teacher, "Overview")
        room.look("exit")
        sheets = room.export("Three hands without a 15")
        assert scores(sheets) == dict(zip(NAMES, [(1, 1), (0, 1), (0, 0), (1, 1)], strict=True))
        dealt = {name: (10, each) for name, each in zip(NAMES, found, strict=True)}
        assert tallies(sheets, 4) == dealt | {"Pair 1 (paper)": (10, 3)}


def test_age_17_bad_move_or_bad_luck(tmp_path, new_page):
    with Classroom(tmp_path, new_page, "07-bad-move-or-bad-luck") as room:
        room.begin()
        room.send(1, "Hold all here")
        tables = [settled(pupil.locator("[data-step] .pp[data-phase]")) for pupil in room.pupils]
        assert len({tuple(hand(table)) for table in tables}) == 1
        left = hand(play_on(tables[0], 2))
        expect(room.pupils[0].locator("[data-sent=true]")).to_have_count(1)
        room.kill()
        room.restart()
        assert hand(settled(tables[0])) == left
        for table in tables[:3]:
            play_out(table)
        room.shows("Pupils who did this: 3 of 4.")
        room.project("3 of 4", hidden=["Played:"])
        room.look("played", *room.pupils[:2])
        room.send(2, "Hold all here")
        room.answers("12", "6", "12", "6")
        room.project("Which card do you play?", hidden=["2/4"])
        press(room.teacher, "Let them go")
        room.send(3)
        room.answers("20/57", ["23/57", "20/57"], "20/57", "20/57")
        room.send(4)
        room.answers("48/57", "0.84", ["40/57", "48/57"], "48/57")
        room.project("do you expect", hidden=["cost you double"])
        room.send(22)
        answer(room.pupils[0], "The 12: <b>I keep the 6</b>. =1+1")
        room.project("Defend your card", hidden=["<b>I keep the 6</b>"])
        expect(piece(room.pupils[0])).to_contain_text("does better against")
        sheets = room.export("Bad move, or bad luck?")
        assert scores(sheets) == dict(zip(NAMES, [(2, 2), (1, 2), (1, 2), (2, 2)], strict=True))

        press(room.teacher, "Games")
        press(room.teacher, "Deal to all")
        for pupil in room.pupils:
            pupil.wait_for_url("**/play.ipynb*")
        tables = [ready(pupil) for pupil in room.pupils]
        assert len({tuple(hand(table)) for table in tables}) == 1
        for table in tables[:2]:
            play_out(table)
        room.project("Finished: 2 of 4.", hidden=["Played:"])
        room.look("played", *room.pupils[:2])
        games = room.export("The same hand")["The same hand"]
        assert {row[0] for row in games if row[3] is not None} == set(NAMES[:2])
        front = room.front("play.ipynb?game=five-cucumbers&deal=7&pace=0&projector=1")
        room.vote(ready(front).page, 0, 1, 1, 1)
        expect(front.locator(".pp-prompt")).to_have_text("Most votes: 3 of 4.")
