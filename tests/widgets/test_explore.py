"""Sliders on a function."""

import json
from fractions import Fraction

import pytest

from kit import Deck, Estimate, KitError
from tests.widgets.journals import kept, reopened
from tests.widgets.pieces import Paper
from widgets import Cards, Explore, Question, charts
from widgets.lesson.pieces import explore

DIE = Deck(range(1, 7))


@pytest.fixture(autouse=True)
def _a_clock_that_the_test_moves(monkeypatch):
    monkeypatch.setattr(explore, "time", Clock)
    Clock.now = 0


class Clock:
    now = 0

    @classmethod
    def perf_counter(cls):
        return cls.now


def a_six(rolls=2):
    return 1 - Fraction(5, 6) ** rolls


def totals(dice):
    return DIE.distribution(sum).repeat(dice)


def move(page, name, at):
    return page.send({"do": "move", "name": name, "at": at})


def chart(page):
    return page.blocks("charts")[0]["charts"][0]


def axes(page):
    return [(chart(page)["drawing"][k]["low"], chart(page)["drawing"][k]["high"]) for k in "xy"]


def test_a_chance_is_a_figure_and_a_curve_across_the_slider():
    page = Paper(Explore(a_six, rolls=range(1, 5), names={"rolls": "Throws"}))
    (slider,) = page.blocks("slider")
    assert (slider["label"], slider["text"], slider["at"], slider["last"]) == ("Throws", "2", 1, 3)
    assert (page.text, page.widget.done) == ("chance: **30.6%** (11/36)", False)
    assert "1: 16.7%; 2: 30.6%; 3: 42.1%; 4: 51.8%." in chart(page)["text"]
    assert move(page, "rolls", 3).text == "chance: **51.8%** (671/1296)"
    assert (page.widget.values, page.widget.done) == ({"rolls": 4}, True)


@pytest.mark.parametrize(
    ("function", "said"),
    [
        (lambda n: n / 2, "value: **0.5**"),
        (lambda n: n - 1, "value: **0**"),
        (lambda n: Estimate(2, 1.5, 2.5, 9), "value: **2.0 (1.5 to 2.5)**"),
        (lambda n: totals(dice=n), "The mean is 3.5."),
        (lambda n: n > 2, "no"),
    ],
)
def test_each_kind_of_result_is_said(function, said):
    assert Paper(Explore(function, n=[1, 2, 3])).text == said


@pytest.mark.parametrize("function", [totals, lambda dice: charts.distribution(totals(dice), "x")])
def test_the_axes_hold_still_and_each_place_is_worked_out_once(function):
    asked = []
    page = Paper(Explore(lambda dice: asked.append(dice) or function(dice), dice=range(1, 6)))
    first = axes(page)
    assert [axes(move(page, "dice", at)) for at in (4, 2, 4, 0)] == [first] * 4
    assert sorted(asked) == [1, 2, 3, 4, 5]


def test_a_slow_function_is_not_worked_out_up_front():
    asked = []

    def slow(n):
        asked.append(n)
        Clock.now += 2**n / 1000
        return n

    page = Paper(Explore(slow, n=range(30)))
    assert asked == list(range(8))
    assert "29: 29." in chart(move(page, "n", 29))["text"]


def test_cards_are_shown_and_sealed():
    one, other = (Explore(lambda n, k=k: Cards([k] * n, "Mine"), n=[1, 2]) for k in "HT")
    page = move(Paper(one), "n", 1)
    assert [card["label"] for card in page.blocks("hand")[0]["cards"]] == ["heads"] * 2
    assert (page.text, repr(one) != repr(other)) == ("Mine", True)


def test_words_become_choices():
    how = {"put back": True, "kept out": False}
    page = Paper(
        Explore(lambda back: DIE.chance(lambda h: sum(h) == 7, 2, put_back=back), back=how)
    )
    assert ("(1/6)" in page.text, "(1/5)" in page.press("kept out").text) == (True, True)


def test_an_error_is_a_message_for_that_place_only():
    page = Paper(Explore(lambda n: 6 / n, n=range(3)))
    assert "No result here. ZeroDivisionError" in page.text
    assert move(page, "n", 2).text == move(page, "n", 99).text == "value: **3**"


def test_the_place_comes_back_and_is_one_event():
    before = Paper(kept(Explore(a_six, rolls=range(1, 9))))
    for at in range(6):
        move(before, "rolls", at)
    after = Paper(reopened(before.widget, Explore(a_six, rolls=range(1, 9))))
    assert (after.text, after.widget.done) == (before.text, True)
    assert len(list(before.widget._journal)) == 1


def test_it_waits_and_speaks_the_readers_language():
    gate = Question("Ready?", 1)
    page = Paper(Explore(a_six, rolls=range(1, 9), after=gate, lang="pl"))
    assert "30" not in json.dumps(page.update["scenes"][0]) + repr(page.widget).split("Sealed")[0]
    gate.submit(1)
    assert "**30,6%**" in page.text


def test_the_stored_text_changes_with_the_results():
    one, same, other = (repr(Explore(lambda n, k=k: n * k, n=range(9))) for k in (2, 2, 3))
    assert one == same != other


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Explore(a_six), "number of sliders"),
        (lambda: Explore(7, n=[1]), "must be a function"),
        (lambda: Explore(a_six, throws=[1]), "throws"),
        (lambda: Explore(a_six, rolls=[]), "at least one value"),
        (lambda: Explore(a_six, rolls=5), "must be a list"),
        (lambda: Explore(a_six, rolls=range(10**30)), "too long"),
        (lambda: Explore(a_six, rolls=[1], names={"roll": "x"}), "“names”"),
    ],
)
def test_a_slip_is_named(make, cause):
    with pytest.raises(KitError, match=cause):
        make()


def test_the_curve_is_not_drawn_across_places_with_no_result():
    page = Paper(Explore(lambda n: 6 / n, n=range(-2, 4)))
    lines = [each for each in chart(page)["drawing"]["marks"] if each["kind"] == "line"]
    assert [len(each["at"]) for each in lines] == [2, 3]
