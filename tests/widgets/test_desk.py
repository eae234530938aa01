"""The teacher's page, its plans and its paper."""

import re
from collections import Counter
from fractions import Fraction
from html import unescape
from itertools import combinations
from urllib.parse import urlsplit

import pytest

from kit import FiveCucumbers, KvaKva
from kit.words import languages
from tests.notebooks.books import cells
from tests.widgets.pages import Page
from tests.widgets.pieces import Paper, within
from tools import plans
from widgets import FrontDoor, TeacherDesk
from widgets.games.cucumbers import tasks as cucumber_tasks
from widgets.launcher.files import NOTEBOOKS
from widgets.lesson.course import LESSONS
from widgets.teacher.paper import materials, worksheets
from widgets.teacher.paper.press import Press

DUE = "04-am-i-due-a-15"

FOR_CHILDREN = [*LESSONS][:3]
"""These open on their title and a table. The front door and the plan give the age and the time."""


def desk(**form):
    page = Paper(TeacherDesk()).hello()
    return page.send({"do": "change", "form": {"code": "lily"} | form})


def paper(page, name):
    return page.send({"do": "paper", "name": name}).file.decode()


def codes(html):
    return [unescape(code) for code in re.findall(r'class="code">(.*?)<', html)]


def test_every_lesson_has_a_plan_and_the_guide_in_the_docs_is_fresh():
    assert [*LESSONS] == sorted(path.stem for path in NOTEBOOKS.glob("[0-9]*.ipynb"))
    assert plans.GUIDE.read_text(encoding="utf-8") == plans.guide(), "run: python -m tools.plans"


@pytest.mark.parametrize("name", LESSONS)
def test_a_notebook_and_the_manual_give_the_records_ages(name):
    ages = LESSONS[name].ages
    in_words = ages.replace("–", " to ").replace("+", " and up")
    first = cells(f"{name}.ipynb", "markdown")[0]["source"]
    if name in FOR_CHILDREN:
        assert len(first.splitlines()) == 1
    else:
        assert f"*Age {in_words} ·" in first
    assert f"| `{name}` | {ages} |" in plans.GUIDE.with_name("lessons.md").read_text("utf-8")


@pytest.mark.parametrize("name", LESSONS)
def test_a_plan_keeps_to_its_lessons_time_and_parts(name):
    prose = "\n".join(cell["source"] for cell in cells(f"{name}.ipynb", "markdown"))
    steps = LESSONS[name].steps
    stated = 45 if name in FOR_CHILDREN else int(re.search(r"(\d+) minutes", prose)[1])
    assert stated <= sum(step.minutes for step in steps) <= stated + 5
    plan = " ".join(f"{step.text} {step.live}" for step in steps)

    def named(word):
        found = re.findall(rf"(?i){word}s? (\d+)(?: (?:and|to) (\d+))?", plan)
        return {n for pair in found for n in pair if n}

    assert named("part") <= set(re.findall(r"# (\d+)\.", prose))
    assert all(int(n) <= len(re.findall("(?m)^## ", prose)) for n in named("step"))


@pytest.mark.parametrize(
    ("lang", "topic"),
    [("en", "Conditional probability"), ("ru", "Условная вероятность")],
)
def test_the_index_leads_from_a_topic_to_its_lesson(lang, topic):
    page = desk(lang=lang)
    row = next(each for each in within(page.update) if each.get("label") == topic)
    page.send(next(each["act"] for each in within(row) if "act" in each))
    assert page.blocks("copy")[0]["text"].count("06-what-a-discard-tells") == 1


def test_a_lesson_that_pools_gets_a_different_sheet_for_each_pupil():
    page = desk(lesson=DUE, pupils="3")
    assert codes(paper(page, "worksheets")) == ["lily-1", "lily-2", "lily-3"]
    assert codes(paper(page, "key")) == ["lily-1", "lily-2", "lily-3"]
    page.send({"do": "change", "form": {f"sheets {DUE}": "same"}})
    assert codes(paper(page, "worksheets")) == ["lily"]
    assert "one sample many times" in str(page.update)


@pytest.mark.parametrize("name", LESSONS)
def test_a_worksheets_qr_code_deals_its_cards_on_the_screen(name, monkeypatch):
    page, scanned = desk(lesson=name, pupils="1", code="Żabka & co"), []
    monkeypatch.setattr(worksheets, "qr_code", scanned.append)
    (code,) = codes(paper(page, "worksheets"))
    door = FrontDoor()
    Page(door).hello("?" + urlsplit(scanned[0]).query)
    plan, state = LESSONS[name], door._controller.state
    assert (state.game, state.hands) == (plan.game, plan.game.start(code).hands)
    shown = {card for task in plan.tasks(plan.game, code) for h in task.hands[:1] for card in h}
    assert shown
    assert shown <= set(state.hands[0])


def test_the_ten_hands_of_a_worksheet_are_those_of_the_screen_whatever_is_played():
    game = LESSONS[DUE].game
    first, *_ = cucumber_tasks.tallying(game, "lily-3")
    state, dealt = game.start("lily-3"), {}
    while not state.over:
        dealt.setdefault(state.round, state.hands[0])
        state = state.play(state.legal_moves[-1])
    assert list(first.hands) == list(dealt.values())
    assert (len(dealt), first.answer) == (10, str(sum(15 in hand for hand in dealt.values())))


def test_a_key_agrees_with_counting_by_hand():
    tasks = cucumber_tasks.pairing(FiveCucumbers(), "lily")
    (hand,) = tasks[0].hands
    bar = int(re.search(r"\d+", str(tasks[0].text))[0])
    highs = [sum(card >= bar for card in pair) for pair in combinations(hand, 2)]
    counted = [highs.count(0), 21 - highs.count(0), highs.count(1)]
    assert [Fraction(str(task.answer).split()[0]) * 21 for task in tasks[2:]] == counted


@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.slow
def test_any_deal_makes_a_worksheet(name):
    plan = LESSONS[name]
    for code in range(10 if name == DUE else 150):
        tasks = plan.tasks(plan.game, str(code))
        assert len(tasks) >= 3
        assert all(str(task.answer) for task in tasks)


@pytest.mark.parametrize("game", [FiveCucumbers(), KvaKva()])
def test_a_paper_deck_is_the_games_deck(game):
    uses = re.findall(r'href="#(a\d+)"', materials.deck(Press(), game))
    assert sorted(map(uses.count, set(uses))) == sorted(game.deck.counts.values())
    spared = materials.deck(Press(spare_ink=True), game)
    assert set(re.findall(r'(?:fill|stroke)="(#\w+)"', spared)) == {"#000", "#fff"}


@pytest.mark.parametrize("lang", languages())
def test_paper_needs_nothing_else_and_a_deal_code_stays_text(lang):
    page = desk(lesson="03-make-nine", lang=lang, code="<i>Ola</i>")
    offered = re.findall(r"'do': 'paper', 'name': '([\w-]+)'", str(page.update))
    assert len(offered) == 11
    for name in offered:
        html = paper(page, name)
        assert f'<html lang="{lang}">' in html
        assert not re.search(r'<i>|(?:src|href)="(?!#|data:)|url\((?!#)', html)
    assert codes(paper(page, "worksheets")) == ["<i>ola</i>"]


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"pupils": "0"}, "number of pupils"),
        ({"pupils": "thirty"}, "number of pupils"),
        ({"code": " "}, "deal code"),
        ({"code": "x" * 41}, "40"),
        ({"site": "ftp://school"}, "server's address"),
        ({"size": "A0"}, "A4"),
    ],
)
def test_a_wrong_choice_is_named_and_prints_nothing(form, cause):
    page = desk(**form)
    assert cause in page.text
    assert page.send({"do": "paper", "name": "worksheets"}).file is None


def test_the_choices_survive_a_reload():
    kept = desk(lesson="03-make-nine", code="tomorrow").reply("keep")["text"]
    again = Paper(TeacherDesk()).hello(kept=kept)
    assert "03-make-nine.ipynb" in again.blocks("copy")[0]["text"]
    assert "deal=tomorrow" in again.blocks("copy")[1]["text"]


def test_links_that_only_this_computer_can_open_say_so():
    assert "--classroom" in desk().text
    page = desk(site="192.168.1.20:8866")
    assert "--classroom" not in page.text
    assert page.blocks("copy")[0]["text"].startswith(f"http://192.168.1.20:8866/voila/render/{DUE}")


def test_pupils_own_sheets_have_answers_of_their_own():
    def keys(name, tasks):
        plan = LESSONS[name]
        sheets = (plan.tasks(plan.game, f"lily-{n}")[tasks] for n in range(1, 31))
        return Counter(tuple(str(task.answer) for task in sheet) for sheet in sheets)

    assert max(keys("05-counting-hands", slice(None)).values()) <= 15
    words = keys("03-make-nine", slice(-3, None))
    assert len(words) >= 5
    assert all("certain" in key for key in words)
