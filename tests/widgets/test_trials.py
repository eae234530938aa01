"""The kinds of trial that an experiment repeats, its Run, and what it keeps."""

import json
import tracemalloc
from fractions import Fraction
from statistics import mean

import pytest

from kit import Deck, FiveCucumbers, KitError, KvaKva
from tests.widgets.journals import kept, reopened, stored
from tests.widgets.pieces import Paper
from widgets import Experiment, Explain, Question, Sketch
from widgets.core.journal import Event, Journal
from widgets.lesson.pieces import dealer

GAME, DIE, BAG = FiveCucumbers(), Deck(range(1, 7)), Deck({"red": 3, "blue": 1})


def has_15(hand):
    return 15 in hand


def chart(page):
    return page.blocks("charts")[0]["charts"][0]


def latest(page):
    return [[card["label"] for card in row["cards"]] for row in page.blocks("hands")[0]["rows"]]


def run(page, turns, name="a"):
    for _ in range(turns):
        page.send({"do": "run", "run": name})
    return page


@pytest.fixture(autouse=True)
def _however_busy_the_machine(monkeypatch):
    monkeypatch.setattr(dealer, "LONGEST_TURN", 1000)


@pytest.mark.parametrize(
    ("source", "keywords", "truth", "caption"),
    [
        (DIE, {"question": lambda r: sum(r) == 7, "draw": 2, "put_back": True}, "1/6", "each back"),
        (DIE, {"question": lambda r: sum(r) == 7, "draw": 2}, "1/5", "without putting back"),
        (DIE, {"question": lambda r: r[0] > r[1], "draw": 2, "ordered": True}, "1/2", "Order"),
        (DIE, {"question": mean, "draw": 4, "put_back": True}, "7/2", "4 of 6"),
        (KvaKva(), {"until": 0}, "51/5", "wait for, without"),
        (DIE, {"until": lambda card: card == 6, "put_back": True}, "6", "wait for, putting"),
        (DIE, {"question": lambda n: n > 2, "until": 6, "put_back": True}, "25/36", "wait for"),
        (BAG, {"question": lambda hand: "red" in hand, "repeat": 10}, "15/2", "adds up 10"),
        (DIE.distribution(sum).repeat(3), {}, "21/2", "at random"),
    ],
)
def test_each_kind_of_trial_closes_on_its_exact_value(source, keywords, truth, caption):
    page = Paper(trial := Experiment(source, **keywords))
    trial.deal(5000, seed=1)
    found = trial.estimate
    assert abs(found.value - Fraction(truth)) < found.high - found.low
    said = f"exactly {truth}," if "/" in truth else f"gives **{truth}**"
    assert said in page.press("Show the exact value").text
    assert caption in page.blocks("text")[0]["text"]
    for other in ("Show the line", "Show the bars"):
        drawing = chart(page.press(other))["drawing"]
        assert drawing["x"]["label"]
        assert drawing["y"]["label"]


def test_a_wait_shows_its_misses_and_then_its_card():
    page = Paper(Experiment(DIE, until=6)).press("Deal 10")
    for cards, row in zip(latest(page), page.blocks("hands")[0]["rows"], strict=True):
        assert (cards.index("6") + 1, len(set(cards))) == (int(row["text"]), len(cards))


def test_the_longest_wait_seen_has_its_exact_chance_too():
    page = Paper(trial := Experiment(Deck.coin(), until="H", put_back=True))
    trial.deal(50_000, seed=1)
    last = chart(page.press("Show the exact value"))["drawing"]["tips"][-1]["text"]
    assert (max(trial.counts) > 10, "exact: 0.0" in last) == (True, True)


def test_a_large_press_shows_hands_that_meet_a_rare_condition():
    trial = Experiment(GAME, has_15, given=lambda hand: min(hand) == 6)
    assert [cards[0][:2] for cards in latest(Paper(trial).press("Deal 1,000"))] == ["6:"] * 3


def test_results_that_are_no_numbers_get_a_bar_each():
    page = Paper(trial := Experiment(BAG, draw=2, lang="pl"))
    trial.deal(1000, seed=1)
    assert set(trial.counts) == {("blue", "red"), ("red", "red")}
    assert (trial.estimate, page.blocks("fold")) == (None, [])
    assert "czerwona, czerwona: 50%" in chart(page.send({"do": "reveal"}))["text"]


def test_a_function_of_many_values_makes_a_histogram_and_says_how_it_rounds():
    page = Paper(trial := Experiment(lambda rng: rng.random() + rng.random()))
    trial.deal(20_000, seed=1)
    assert (1 in trial.estimate, len(trial.counts) <= 1000) == (True, True)
    assert chart(page)["text"].startswith("A histogram.")
    assert "rounded to the nearest 0.01." in page.text
    assert "Show the exact value" not in page.buttons


@pytest.mark.parametrize(
    ("answer", "typed", "out_of", "marked"),
    [(0.4, "30%", None, "30%"), (8, "5", 20, "25%"), (8, "1", None, None), (8, "25", 20, None)],
)
def test_a_prediction_is_marked_in_the_charts_own_units(answer, typed, out_of, marked):
    guess = Question("How many?", answer, predict=True)
    page = Paper(Experiment(GAME, has_15, prediction=guess, out_of=out_of))
    guess.submit(typed)
    bars, line = (chart(page.press(each))["text"] for each in ("Deal 10", "Show the line"))
    assert (f"your guess: yes: {marked};" in bars, f"your guess: {marked}." in line) == (
        bool(marked),
    ) * 2
    assert ("your guess" in bars + line) == bool(marked)


@pytest.mark.parametrize(
    ("asked", "typed", "simple", "marked"),
    [
        ({"answer": 3.5}, "4", False, "your guess: 4."),
        ({"answer": 1 / 6}, "1/4", False, None),
        ({"answer": 4, "choices": [2, 4]}, 2, True, "2 (your guess): 0"),
        ({"answer": 4, "choices": [4, 10]}, 4, True, None),
    ],
)
def test_a_prediction_of_something_else_is_not_marked_among_values(asked, typed, simple, marked):
    guess = Question("Well?", **asked, predict=True)
    page = Paper(Experiment(DIE, prediction=guess, simple=simple))
    guess.submit(typed)
    assert marked in chart(page)["text"] if marked else "guess" not in chart(page)["text"]


def test_a_sketch_lies_under_the_growing_bars_and_then_meets_its_truth():
    drawing = Paper(sketch := Sketch("Draw it", DIE.distribution(sum), "pips"))
    page, why = Paper(Experiment(DIE, prediction=sketch)), Paper(Explain(sketch))
    assert not page.blocks("charts") + why.blocks("chart")
    sketch.submit([0, 0, 1, 3, 0, 0])
    assert "16.7%" not in str(drawing.update["scenes"]) + chart(page)["text"]
    drawn = "your guess: 1: 0%; 2: 0%; 3: 25%; 4: 75%;"
    assert drawn in chart(page.press("Deal 10"))["text"]
    assert drawn in why.blocks("chart")[0]["text"]
    assert "**33%** in common" in why.text


def test_the_axes_are_there_before_the_first_deal_and_hold_still():
    page = Paper(Experiment(DIE, sum, draw=2, put_back=True, quantity="total"))
    before = chart(page)["drawing"]
    after = chart(page.press("Deal 1,000,000"))["drawing"]
    assert (before["x"], before["y"], before["x"]["label"]) == (after["x"], after["y"], "total")


def test_a_run_starts_slowly_and_stays_one_small_event():
    page = run(Paper(trial := kept(Experiment(BAG, lambda hand: "red" in hand))), 8)
    assert (trial.estimate.n, len(latest(page))) == (8, 8)
    run(page, 60)
    assert int(page.update["data"]["trials"]) == trial.estimate.n > 100_000
    assert [event.kind for event in trial._journal] == ["dealt", "shown"]
    assert sum(len(event.written()) for event in trial._journal) < 10_000


@pytest.mark.parametrize(
    "make",
    [
        lambda: Experiment(GAME, has_15),
        lambda: Experiment(Deck.pack()),
        lambda: Experiment(Deck([0.1, 0.2, Fraction(1, 3)]), sum, draw=20, put_back=True),
        lambda: Experiment(GAME, has_15, repeat=3),
        lambda: Experiment(lambda rng: rng.random()),
    ],
)
def test_the_tally_and_the_latest_hands_come_back_without_a_deal(make, monkeypatch):
    before = run(Paper(kept(make())).press("Deal 1").press("Start again"), 10)
    before.press("Deal 1,000").press("Deal 1,000").press("Deal 10")
    monkeypatch.delattr(dealer.Dealer, "_deal")
    after = Paper(reopened(before.widget, make()))
    assert (after.text, after.blocks("hands")) == (before.text, before.blocks("hands"))
    assert (after.widget.counts, after.widget.done) == (before.widget.counts, True)


def test_two_tabs_deals_add_up_even_in_the_middle_of_a_run():
    one, other = (Paper(kept(Experiment(GAME, has_15))) for _ in range(2))
    run(one, 3)
    other.press("Deal 1,000")
    one.widget._journal.merge(stored(other.widget._journal))
    one.widget.catch_up()
    after = reopened(run(one, 2).widget, Experiment(GAME, has_15))
    assert after.estimate == one.widget.estimate
    assert after.estimate.n == 1005


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        ("dealt", {"before": 0, "tally": [True, 1, [[1, 5]], [], None]}),
        ("dealt", {"before": 0, "tally": [False, 5, [[float("nan"), 5]], [], None]}),
        ("dealt", {"before": 0, "tally": [False, 5, [[1e200, 4], [0, 1]], [], None]}),
        ("dealt", {"before": 0, "tally": [True, 5, [[7, 5]], [], None]}),
        ("shown", {"rows": [["k", [{"a": 1}, 99], True]]}),
    ],
)
def test_a_damaged_event_is_passed_over(kind, data):
    trial = Experiment(GAME, has_15)
    page = Paper(kept(trial, Journal([Event("a", trial.key, 1, kind, data)])))
    assert (page.update["data"]["trials"], latest(page)) == ("0", [])


@pytest.mark.slow
def test_a_million_are_never_in_memory_together():
    page = Paper(Experiment(GAME, has_15, draw=4))
    tracemalloc.start()
    page.press("Deal 1,000,000")
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (page.widget.estimate.n, peak < 6_000_000) == (1_000_000, True)


def test_the_ending_is_told_what_was_found():
    trial = Experiment(BAG, lambda hand: True, "Red?", simple=True)
    trial.deal(3)
    summary = trial.summary()
    assert (summary.title, summary.done, str(summary.found)) == ("Red?", True, "Yes in 3 of 3.")
    assert json.dumps(Paper(trial).update).count('"deal": "1000"') == 1


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Experiment(DIE, until=7), "no 7"),
        (lambda: Experiment(DIE, until=6, draw=2), "takes no “draw”"),
        (lambda: Experiment(DIE.distribution(sum), put_back=True), "takes no “put_back”"),
        (lambda: Experiment(DIE, sum, draw=7), "put_back=True"),
        (lambda: Experiment(BAG, repeat=2), "must be a number"),
        (lambda: Experiment(DIE, max, repeat=2, given=lambda hand: 1 in hand), "none left out"),
        (lambda: Experiment(lambda rng: 1 / 0), "trial failed. ZeroDivisionError"),
        (lambda: Experiment(lambda rng: [1]), "must give a number"),
        (lambda: Experiment(lambda rng: None), "only None"),
        (lambda: Experiment(DIE, "How many?"), "function of a hand"),
        (lambda: Experiment(DIE, prediction=0.5), "must be a Question"),
    ],
)
def test_a_slip_is_named(make, cause):
    with pytest.raises(KitError, match=cause):
        make()


def test_after_a_single_trial_a_whole_numbers_bar_is_one_wide():
    result = [6]
    trial = Experiment(lambda rng: result[0], presses=[1], quantity="count")
    page = Paper(trial)
    result[0] = 9
    assert "6: 0%; 7: 0%; 8: 0%; 9: 100%" in chart(page.press("Deal 1"))["text"]
