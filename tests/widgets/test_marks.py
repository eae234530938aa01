"""A class's marks, and the files that bring them."""

import json
from fractions import Fraction
from io import BytesIO

import nbformat
import openpyxl
import pytest

from tests.browser.steps import notebook
from tests.widgets.browsers import Browser, Tab
from tests.widgets.classes import Learner, whole_class
from tests.widgets.pieces import Paper, within
from widgets import Homework, Question, TeacherDesk
from widgets.core.journal import Event
from widgets.core.widget import ALBUM
from widgets.lesson.own import FOLDER_VARIABLE
from widgets.lesson.progress.files import read_progress
from widgets.teacher.marks import gathering, homework, pile
from widgets.teacher.marks.markbook import Markbook
from widgets.teacher.marks.pages import SECTIONS, Pages
from widgets.teacher.marks.scheme import scheme_of
from widgets.teacher.marks.showing import Showing

DICE = """
# Dice

## Guess
%%
%matplotlib inline
from fractions import Fraction
from pathlib import Path

from kit import Deck
from widgets import Experiment, Explain, Question, Sketch

die = Deck(range(1, int(Path("sides.txt").read_text()) + 1))
guess = Question("A six?", Fraction(1, 6), predict=True)
guess
%%
## Two dice
%%
Question("Two sixes?", Fraction(1, 36), wrong={Fraction(1, 3): "You added."}, hints="Multiply.")
%%
## Why
%%
Question("Why?")
%%
## Roll
%%
display(Experiment(die, lambda roll: 6 in roll, "A six", presses=[10]))
display(Experiment(die, sum, "Pips", presses=[10]))
Experiment(Deck("HT"), label="Side", presses=[10])
%%
## Draw
%%
Sketch("Pips", die.distribution(sum))
%%
## Read
%%
Explain("So it goes.", after=guess)
"""


@pytest.fixture
def dice(tmp_path, monkeypatch):
    nbformat.write(notebook(DICE), tmp_path / "dice.ipynb")
    (tmp_path / "sides.txt").write_text("6")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    return scheme_of("dice")


def task(book, label):
    return next(each for each in book.scheme.tasks.values() if each.label == label)


def marked(scheme, *learners):
    book = Markbook(scheme)
    for number, learner in enumerate(learners):
        book.add(str(number), f"Child {number}", learner.journal)
    return book


def dropped(*files, page=None):
    page = page or Paper(Homework()).hello()
    for place, file in enumerate(files):
        name, contents = file if isinstance(file, tuple) else (f"{place}.json", file)
        act = {"do": "open", "name": name, "place": place, "of": len(files)}
        page.send(act | {"too_big": contents is None}, *([contents] if contents else []))
        assert not page.reply("refused")
    return page


def rows(page):
    tables = (each for each in within(page.update) if each.get("kind") == "marks")
    return {row["name"]: row["states"] for each in tables for row in each["rows"]}


def said(page):
    return " ".join(each["text"] for each in within(page.update) if each.get("kind") == "note")


def hint(piece):
    piece.on_hint()


def give_up(piece):
    piece.on_worked()


def test_each_pupil_is_marked_by_their_own_tries(dice):
    ways = {
        "right": ["1/36"],
        "later": ["1/3", "1/36"],
        "wrong": ["1/3", "1/2", give_up],
        "begun": [hint],
        "none": [],
    }
    for deeds, state in [*zip(ways.values(), ways, strict=True), ([hint, "1/36"], "later")]:
        book = marked(dice, Learner(dice).do("2", "1/36"), Learner(dice).do("2", *deeds))
        assert [each.mark(task(book, "2")).state for each in book.pupils] == ["right", state]


def test_a_file_cannot_claim_a_mark(dice):
    book = Markbook(dice)
    name = task(book, "2").name
    claims = [
        Event("a", name, 1, "answered", {"entry": "1/2", "lang": "en", "right": True}),
        Event("b", name, 2, "answered", {"choice": 7}),
        Event(":reached", "", 3, "reached", {"done": dict.fromkeys("abc", True)}),
    ]
    pupil = book.add("1", "Ola", claims)
    assert (book.score(pupil), any(pupil.steps_done)) == ((0, 0, 1), False)


def test_events_may_come_one_by_one_in_any_order(dice):
    learner = Learner(dice).open(1).do("1", "1/2").open(2).do("2", "1/3", "1/36").open(6)
    book = Markbook(dice)
    for event in [*learner.journal][::-1] * 2:
        pupil = book.add("1", "Ola", [event])
    assert [each.entry for each in pupil.mark(task(book, "2")).tries] == ["1/3", "1/36"]
    assert (pupil.at, pupil.steps_done) == (6, [True, True, False, False, False, True])


def test_wrong_answers_are_grouped_by_their_thinking(dice):
    tries = [["1/3", "2/6"], ["33.3%"], ["1/2"], ["50%", "1/36"]]
    book = marked(dice, *(Learner(dice).do("2", *each) for each in tries))
    groups = gathering.groups(task(book, "2"), book.pupils)
    assert [(g.right, g.thinking, [p.id for p in g.pupils]) for g in groups] == [
        (False, "You added.", ["0", "1"]),
        (False, None, ["2", "3"]),
        (True, None, ["3"]),
    ]


@pytest.mark.parametrize("label", ["4a", "4b", "4c"])
def test_a_pool_is_the_sum_of_the_pupils_deals(dice, label):
    seen = []

    def deal(piece):
        piece.deal(50)
        piece.on_again()
        piece.deal(10 + len(seen))
        seen.append(piece.counts)

    book = marked(dice, *(Learner(dice).do(label, deal) for _pupil in range(3)), Learner(dice))
    pool = gathering.pooled(task(book, label), book.pupils)
    assert pool.total.counts == {v: sum(s.get(v, 0) for s in seen) for c in seen for v in c}
    assert [each.trials for each in pool.results] == ([] if label == "4c" else [10, 11, 12])


def test_one_strange_file_spoils_no_pool(dice):
    book = marked(dice, Learner(dice).do("4a", lambda piece: piece.deal(10)))
    pips = {"before": 0, "tally": [False, 1, [[1e99, 1]], [], None]}
    pupil = book.add("odd", "Odd", [Event("a", task(book, "4a").name, 1, "dealt", pips)])
    pool = gathering.pooled(task(book, "4a"), book.pupils)
    assert (pupil.mark(task(book, "4a")).done, pool.total.is_share, pool.total.n) == (
        True,
        True,
        10,
    )


def test_drawings_weigh_the_same(dice):
    bars = ([20, 0, 0, 0, 0, 0], [1, 1, 0, 0, 0, 0])
    book = marked(dice, *(Learner(dice).do("5", each) for each in bars))
    mean = gathering.mean_drawing(task(book, "5"), book.pupils)
    assert (mean[1], mean[2]) == (Fraction(3, 4), Fraction(1, 4))


def test_a_projector_gets_no_name_and_no_answer(dice):
    learner = Learner(dice).do("1", "37%").do("2", "1/3").do("3", "Secret words")
    book = marked(dice, learner)
    views = [("section", name) for name in ("table", *SECTIONS)] + [("pupil", "0")]

    def shown(**how):
        return repr([Pages(Showing(book, **how)).blocks(*view) for view in views])

    secrets = ["Child", "37%", "You added", "Secret words", "'wrong'"]
    assert all(each in shown() for each in secrets)
    assert "Child" not in shown(names=False)
    assert [each for each in secrets[1:] if each in shown(answers=False)] == []


def test_marking_sends_the_page_nothing(dice):
    before = set(ALBUM)
    scheme = scheme_of("dice")
    assert before == ALBUM
    assert not any(each.piece._update for each in scheme.tasks.values())
    assert Question("Next?", 1)._update


def test_files_count_once_merge_and_keep_namesakes_apart(dice):
    ola, other = Learner(dice).do("2", "1/3"), Learner(dice).do("2", "1/36")
    early = ola.file("Ola")
    late = ola.do("2", "1/36").file("ola")
    page = dropped(late, early, other.file("Ola"), late)
    assert {name: states[1] for name, states in rows(page).items()} == {
        "ola (1)": "later",
        "Ola (2)": "right",
    }
    assert "counted once: 2." in said(page)
    assert list(rows(dropped(early, ola.file("Ola K.")))) == ["Ola / Ola K."]


def test_a_learners_id_joins_fresh_starts_but_not_children_who_share_a_browser(dice):
    names = ["Ola", "Ola", "Kuba"]
    files = [Learner(dice).do("2", "1/3").file(name, learner="abc") for name in names]
    assert list(rows(dropped(*files))) == ["Kuba", "Ola"]


def test_a_bad_file_is_named_and_the_rest_are_kept(dice, monkeypatch):
    monkeypatch.setattr(pile, "MOST_PUPILS", 2)
    good = Learner(dice).do("1", "1/2").do("2", "1/36").file("Ola")
    bad = {
        "cut.json": (good[:-30], "damaged or cut short"),
        "photo.png": (b"\x89PNG", "not a file of progress"),
        "film.mp4": (None, "over 6 MB"),
        "cards.json": (good.replace(b'"dice"', b'"cards"'), "Its lesson, “cards”, is not here"),
        "empty.json": (Learner(dice).file("Iga"), "no work in it"),
        "holed.json": (good.replace(b'"at"', b'"a"', 1), "which were left out: 1"),
        "ruined.json": (good.replace(b'"at"', b'"a"'), "damaged or cut short"),
        "third.json": (Learner(dice).do("2", "1").file("Ula"), "up to 2 pupils"),
    }
    nameless = ("From Jan.json", Learner(dice).do("2", "1/36").file(""))
    page = dropped(good, nameless, *((name, file) for name, (file, _why) in bad.items()))
    assert list(rows(page)) == ["From Jan.json", "Ola"]
    notes = [each["text"] for each in within(page.update) if each.get("look") == "wrong"]
    for text, (name, (_file, why)) in zip(notes, bad.items(), strict=True):
        assert text.startswith(name)
        assert why in text


def test_a_changed_or_broken_lesson_is_pointed_out(dice, tmp_path):
    file = Learner(dice).do("1", "1/2").do("2", "1/36").file("Ola")
    changed = DICE.replace("Two sixes?", "Two fives?").replace('Question("Why?")', "1 / 0")
    nbformat.write(notebook(changed), tmp_path / "dice.ipynb")
    page = dropped(file)
    assert rows(page) == {"Ola": ["done", "none", "none"]}
    assert "Cell 6 of this notebook did not work" in said(page)
    assert "Pupils with such work: 1" in said(page)


def test_a_reload_keeps_the_work_and_puts_the_marks_away(dice):
    page = dropped(*(Learner(dice).do("2", "1/3").file(name) for name in ("Ola", "Żaneta")))
    again = Paper(Homework()).hello(kept=page.reply("keep")["text"])
    assert "Ola" not in json.dumps(again.update)
    assert rows(again.send({"do": "lesson", "name": "dice"})) == rows(page)
    first = next(each["act"] for each in within(again.update) if each.get("name") == "Ola")
    assert list(rows(again.send(first | {"do": "remove", "lesson": "dice"}))) == ["Żaneta"]
    erased = again.send({"do": "remove", "lesson": "dice"}).reply("keep")["text"]
    assert pile.Pile.read(erased).lessons == {}


def test_what_cannot_be_kept_or_read_back_is_said(dice, monkeypatch):
    assert "Open the files again" in said(Paper(Homework()).hello(kept='{"format": 2}'))
    monkeypatch.setattr(homework, "MOST_KEPT", 10)
    page = dropped(Learner(dice).do("2", "1/3").file("Ola"))
    assert (list(rows(page)), page.reply("keep")) == (["Ola"], None)
    assert "a reload would lose" in said(page)


def test_names_and_answers_stay_text_in_the_spreadsheet(dice):
    learner = (
        Learner(dice).do("2", "1/3", "1/36").do("3", "=1+1 **\x07").do("4b", lambda e: e.deal(9))
    )
    page = dropped(learner.file("=SUM(A1)")).send({"do": "save"})
    book = openpyxl.load_workbook(BytesIO(page.file))
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
    assert {cell.data_type for cell in cells} == {"s", "n"}
    assert [*book["Marks"].values][1][:4] == ("=SUM(A1)", 0, 1, 1)
    assert [row[4] for row in book["Answers"].values][2:4] == ["1/3 → 1/36", "=1+1 **"]
    assert [*book["Wrong answers"].values][1][2:5] == ("1/3", 1, "You added.")
    assert [*book["Experiments"].values][1][1:4] == ("4b", "Pips", 9)


def test_every_page_is_drawn_in_the_desks_language(dice):
    desk = TeacherDesk()
    page = dropped(*(file for _name, file in whole_class(dice, 6)), page=Paper(Homework(desk)))
    Paper(desk).send({"do": "change", "form": {"lang": "pl"}})
    for name in SECTIONS:
        page.send({"do": "section", "name": name})
        assert "Wykonało:" in said(page)


@pytest.mark.slow
def test_work_in_one_language_is_marked_in_another():
    polish, russian = (scheme_of("04-am-i-due-a-15", lang) for lang in ("pl", "ru"))
    learner = Learner(polish).do("2", lambda q: q.submit(q._options[0])).do("9", "0,6", "0,4")
    book = marked(russian, learner)
    (pupil,) = book.pupils
    assert (book.score(pupil)[:2], pupil.strays) == ((0, 1), set())
    (due,) = pupil.mark(task(book, "2")).tries
    assert due.entry == task(book, "2").piece._options[0]
    assert "Так кажется многим" in due.thinking


@pytest.mark.slow
def test_a_challenge_is_played_again():
    scheme = scheme_of("01-five-cucumbers")
    book, challenges = Markbook(scheme), scheme.of_kind("challenge")
    states = set()
    for name, file in whole_class(scheme, 3):
        work = read_progress(file).lessons[scheme.book.name]
        pupil = book.add(name, name, work)
        for each in challenges:
            ends = {
                end.moves: bool(each.piece._attempts.puzzle.success(end))
                for end in each.piece._endings
            }
            before = each.piece._attempts.puzzle.position.moves
            assert all(t.right == ends[before + t.value] for t in pupil.mark(each).tries)
            states.add(pupil.mark(each).state)
    assert states >= {"right", "later"}


def test_handing_in_asks_for_a_name_once_and_gives_one_lesson():
    browser = Browser()
    Tab(browser, Question("Three?", 3), lesson="cards")[0].answer("3")
    tab = Tab(browser, Question("Four?", 4))
    tab[0].answer("4")
    assert tab.send("hand_in", form={"learner": " "}).file is None
    assert "Type a name first" in repr(tab.progress.handing.block())
    first = read_progress(tab.send("hand_in", form={"learner": "Ola"}).file)
    assert (first.name, list(first.lessons)) == ("Ola", ["dice"])
    assert read_progress(Tab(browser).send("hand_in").file).learner == first.learner != ""
