"""A lesson's journal in a browser: tabs, languages, learners, files and damage."""

import json
import random
from fractions import Fraction

import pytest

from kit import FiveCucumbers, KvaKva
from tests.widgets.browsers import Browser, Tab
from tests.widgets.journals import stored
from tests.widgets.pages import Page
from tests.widgets.pieces import Paper, within
from tests.widgets.test_challenge import escape
from widgets import Explain, FrontDoor, Question, Table, Workshop
from widgets.core.journal import Event, Journal
from widgets.lesson.own import FOLDER_VARIABLE
from widgets.lesson.progress import files
from widgets.lesson.progress.reach import Reach


def four(**more):
    return Question("How many?", 4, **{"hints": ["One", "Two"]} | more)


def colour():
    return Question("Which?", "red", choices=["blue", "red"])


def answered(browser=None, **how):
    tab = Tab(browser or Browser(), four(), **how)
    tab[0].answer("4")
    return tab


def is_done(browser, **how):
    return Tab(browser, four(), **how)[0].widget.done


# The journal.


def test_journals_merge_in_any_order_and_any_number_of_times():
    luck = random.Random(1)
    events = [Event(luck.choice("abcd"), "p", luck.randrange(3), "k", {"n": n}) for n in range(30)]
    merged = list(Journal(events))
    assert sorted(event.id for event in merged) == list("abcd")
    for _again in range(20):
        assert list(Journal(luck.sample(events * 2, 60))) == merged
    assert Journal(merged).merge(stored(merged)) == []


def test_new_work_comes_after_that_of_a_device_whose_clock_is_fast():
    journal = Journal([Event("p:draft", "p", 9 * 10**12, "drafted", {"entry": "old"})])
    journal.write("p", "drafted", {"entry": "new"}, slot="draft")
    assert [event.data["entry"] for event in journal] == ["new"]


def test_an_answer_is_marked_again_and_holds_no_mark():
    lax = Question("How many?", 4, within=1)
    (tab := Tab(Browser(), lax))[0].answer("5")
    assert [event.data for event in tab.progress.journal] == [{"entry": "5", "lang": "en"}]
    assert (lax.done, is_done(tab.browser)) == (True, False)


# Keys.


def test_a_changed_lesson_keeps_the_answers_whose_questions_are_unchanged():
    browser = answered().browser
    changed = Tab(browser, Question("How many now?", 4), Question("How many?", 5), colour())
    assert not any(changed[n].widget.done for n in range(3))
    changed[2].answer("red")
    moved = Tab(browser, colour(), four(hints="Other hints", worked="And an explanation"))
    assert (moved[0].widget.done, moved[1].widget.done) == (True, True)


def test_identical_pieces_are_told_apart():
    (tab := Tab(Browser(), four(), four()))[1].answer("4")
    again = Tab(tab.browser, four(), four())
    assert (again[0].widget.done, again[1].widget.done) == (False, True)


def test_answers_outlive_a_change_of_language():
    english = [colour(), Question("How much?", Fraction(177, 100))]
    polish = [
        Question("Który?", "czerwony", choices=["niebieski", "czerwony"]),
        Question("Ile?", Fraction(177, 100)),
    ]
    keys = {theirs.key: ours.key for theirs, ours in zip(polish, english, strict=True)}
    tab = Tab(Browser(), *polish, lang="pl", keys=keys)
    tab[0].answer("czerwony")
    tab[1].answer("1,770")
    Tab(tab.browser, *english)
    assert [(each.value, each.right) for each in english] == [
        ("red", True),
        (Fraction(177, 100), True),
    ]


# Gates.


@pytest.mark.parametrize(
    "make",
    [four, escape, lambda **after: Table("kva-kva", **after), lambda **a: Workshop(KvaKva(), **a)],
)
def test_any_piece_waits_for_any_others_and_opens_on_replay(make):
    def lesson(browser):
        challenge, question = escape(), colour()
        explained = Explain("Because.", after=question)
        return Tab(browser, challenge, question, make(after=[challenge, explained]))

    tab = lesson(Browser())
    tab[0].click(13).click(4)
    (go,) = (each["act"] for each in within(tab[2].update) if each.get("label") == "Take me there")
    assert go["name"] == tab[1].update["name"]
    tab[1].answer("red")
    for page in (tab[2], lesson(tab.browser)[2]):
        assert "opens after" not in json.dumps(page.update)


def test_a_shut_challenge_takes_no_move():
    page = Page(escape(after=four()))
    assert page.click(13).widget.state.moves == ()


# Tabs, and acts that had to wait.


def test_two_tabs_add_up_and_the_first_prediction_stands():
    browser = Browser()
    one, two = (Tab(browser, four(), colour(), four(predict=True)) for _tab in range(2))
    one[0].press("Hint")
    one[2].answer("7")
    two[0].press("Hint")
    two[1].answer("red")
    two.progress.journal._latest = one.progress.journal._latest  # not in the same millisecond
    two[2].answer("9")
    for tab in (one.sync(), two.sync()):
        assert ("Two" in tab[0].text, tab[1].widget.done, tab[2].widget.value) == (True, True, 7)


def test_a_waiting_act_counts_once_however_many_kernels_get_it():
    browser = Browser()
    frozen = Tab(browser, four())
    hint = {"do": "hint", "act_id": "a", "of_piece": frozen[0].update["key"]}
    browser.entries[frozen.progress.around()["waitsAt"] + "a"] = json.dumps(hint)
    other = Tab(browser, four())
    assert "One" in other[0].text
    assert not any("waiting" in key for key in browser.entries)
    frozen[0].send(hint)
    frozen.send("resend", acts=[hint])
    for tab in (frozen.sync(), other.sync(), Tab(browser, four())):
        assert ("One" in tab[0].text, "Two" in tab[0].text) == (True, False)


@pytest.mark.parametrize(("piece", "entry"), [(four, "1 +"), (colour, "blue")])
def test_what_was_not_yet_sent_comes_back_as_one_event(piece, entry):
    tab = Tab(Browser(), piece())
    for typed in ("red", entry):
        tab[0].send({"do": "change", "entry": typed})
    for page in (tab[0].hello(), Tab(tab.browser, piece())[0]):
        assert (page.blocks("entry")[0]["value"], page.widget.value) == (entry, None)
    assert len(tab.browser.entries) == 1


def test_a_whole_game_comes_back_with_its_own_fresh_deal():
    tab = Tab(Browser(), Table(FiveCucumbers()))
    assert (tab.browser.entries, tab[0].widget.done) == ({}, False)
    played = tab[0].go_on().go_on().widget
    again = Tab(tab.browser, Table(FiveCucumbers()))[0]
    assert (again.widget.state, again.widget.done, again.hand) == (played.state, True, tab[0].hand)
    assert len(tab.browser.entries) == 1


@pytest.mark.parametrize(
    "damage",
    ["", "[" * 10**5, "7", {"at": "noon"}, {"data": []}, {"data": {}}, {"data": {"choice": 7}}],
    ids=lambda damage: str(damage)[:20],
)
def test_damage_loses_only_the_damaged_event(damage):
    tab = Tab(browser := Browser(), colour(), four())
    tab[0].answer("red")
    ((key, text),) = browser.entries.items()
    tab[1].answer("4")
    browser.entries[key] = (
        damage if isinstance(damage, str) else json.dumps(json.loads(text) | damage)
    )
    again = Tab(browser, colour(), four())
    assert (again[0].widget.done, again[1].widget.done) == (False, True)


# Learners.


def test_a_name_given_later_keeps_the_work_and_another_learner_has_none():
    tab = answered().name("  Ola ")
    assert (tab.reopens, is_done(tab.browser)) == (False, True)
    assert tab.name("Jan", "someone_else").reopens
    assert not is_done(tab.browser)
    jans = Tab(tab.browser)
    assert "called “OLA” already" in jans.send("name", form={"learner": "OLA"}).refusal
    jans.name("Ola", "someone_else")
    assert is_done(tab.browser)


def test_a_guest_with_work_stays_on_the_list():
    browser = answered().name("Jan", "someone_else").browser
    tab = Tab(browser)
    (guest,) = (each for each in within(tab.progress.menu()) if str(each.get("label")) == "Guest")
    tab.send(**guest["act"])
    assert is_done(browser)


@pytest.mark.parametrize(("name", "why"), [(" ", "Type a name"), ("x" * 41, "too long")])
def test_a_bad_name_is_refused(name, why):
    assert why in Tab(Browser()).send("name", form={"learner": name}).refusal


def test_removing_a_learner_leaves_the_others():
    browser = answered().name("Ola").name("Jan", "someone_else").browser
    jans, jan = answered(browser), browser.learner
    for _press in range(2):
        jans.send("remove_learner", name=jan).sync()
    assert {key.partition(":")[0] for key in browser.entries} == {"0"}


def test_a_fresh_start_is_for_one_lesson_and_holds_against_a_tab_that_slept():
    browser = answered(lesson="coins").browser
    asleep, tab = Tab(browser, four()), answered(browser)
    assert tab.send("afresh").reopens
    asleep[0].answer("4")
    assert asleep.sync().reopens
    assert (is_done(browser), is_done(browser, lesson="coins")) == (False, True)


# Files.


def saved(name="Żaneta"):
    return answered().name(name).send("save_progress").file


def test_a_file_merges_with_what_is_there_and_counts_once():
    tab = Tab(Browser(), four(), colour()).name("Żaneta")
    tab[1].answer("red")
    once = dict(tab.send("open_progress", file := saved()).browser.entries)
    assert (tab[0].widget.done, tab[1].widget.done, tab.reopens) == (True, True, False)
    assert tab.send("open_progress", file).browser.entries == once


def test_a_file_never_mixes_two_learners():
    tab = Tab(Browser(), colour())
    tab[0].answer("red")
    assert tab.send("open_progress", saved()).sync().reopens
    theirs = Tab(tab.browser, four(), colour())
    assert (theirs[0].widget.done, theirs[1].widget.done) == (True, False)
    assert sorted(theirs.progress.learners.stored.names.values()) == ["", "Żaneta"]


def test_a_file_brings_back_a_lesson_that_was_started_afresh():
    file = (tab := answered()).send("save_progress").file
    Tab(tab.send("afresh").browser).send("open_progress", file)
    assert is_done(tab.browser)


def test_work_that_a_full_browser_refused_is_in_the_file():
    file = answered(Browser(is_full=True)).send("save_progress").file
    assert is_done(Tab(Browser()).send("open_progress", file).browser)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_may_have_been_through_an_editor(encoding):
    text = json.dumps(json.loads(saved()), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    tab = Tab(Browser()).send("open_progress", text.encode(encoding))
    assert (tab.progress.learners.stored.name, is_done(tab.browser)) == ("Żaneta", True)


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda file: file[:-20], "damaged or cut short"),
        (lambda file: file.replace(b'"lessons": {', b'"lessons": {"a": 7,'), "damaged"),
        (lambda file: file.replace(b'"dice"', rb'"\ud800"'), "damaged"),
        (lambda file: file.replace(b'"format": 1', b'"format": 2'), "newer Pickle Pond"),
        (lambda file: file + b" " * files.MOST_BYTES, "over 6 MB"),
        (lambda _file: b'{"format": 1, "game": "kva-kva"}', "not a file of progress"),
        (lambda _file: b"[" * 10**5, "not a file of progress"),
        (lambda _file: b"\x89PNG", "not a file of progress"),
        (lambda _file: b"", "not a file of progress"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(spoil, why):
    before = dict((tab := answered()).browser.entries)
    assert why in tab.send("open_progress", spoil(saved())).refusal
    assert (tab.browser.entries, tab.browser.learner) == (before, "0")


def test_a_files_damaged_events_are_counted_and_the_rest_kept():
    tab = Tab(Browser()).send("open_progress", saved().replace(b"[\n", b'[{"id": 7}, null,\n'))
    assert "left out: 2" in str(tab.progress.learners.news["text"])
    assert is_done(tab.browser)


# The front door.


def reach(browser, lesson, *done, stars=()):
    progress = Tab(browser, lesson=lesson).progress
    progress.open("0")
    progress.sum_up(Reach({str(n): each for n, each in enumerate(done)}, {"0": list(stars)}))


def door(browser):
    return Paper(FrontDoor()).hello(progress=browser.progress).scene["door"]


def test_a_newer_file_with_less_in_it_takes_nothing_off_the_door():
    here, there = Browser(), Browser()
    reach(here, "03-make-nine", True, False, False, stars=[True, False])
    reach(there, "03-make-nine", False, True, False, stars=[False, True])
    Tab(here).send("open_progress", Tab(there).send("save_progress").file)
    shown = door(here)["course"][0]["lessons"][0]["reach"]
    assert (shown["done"], shown["stars"]) == (2, "Stars: 2")


def test_the_door_has_a_teachers_own_lessons_with_their_progress(tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    (tmp_path / "Кости, 1%.ipynb").write_text("damaged")
    reach(browser := Browser(), "Кости, 1%", True, False)
    shown = door(browser)
    (card,) = shown["own"]["lessons"]
    assert (card["title"], card["reach"]["done"]) == ("Кости, 1%", 1)
    assert shown["goOn"]["href"] == card["href"]


def test_the_door_shows_how_far_each_lesson_has_got_and_where_to_go_on():
    browser = Browser()
    assert "goOn" not in door(browser)
    reach(browser, "01-five-cucumbers", True, False, False, stars=[True, False])
    reach(browser, "03-make-nine", True, True)
    shown = door(browser)
    rules, finished = shown["games"][0]["reach"], shown["course"][0]["lessons"][0]["reach"]
    assert (rules["text"], rules["stars"]) == ("The rules. Steps done: 1 of 3", "Stars: 1")
    assert (finished["text"], "reach" in shown["games"][1]) == ("Finished", False)
    assert shown["goOn"]["href"].startswith("01-five-cucumbers.ipynb")
    assert "goOn" not in door(Tab(browser).name("Jan", "someone_else").browser)
