"""Experiments, and the charts that they and the lessons draw."""

import gc
import sys

import pytest
from ipywidgets.widgets.widget import _instances

import kit
from kit import Deck, Estimate, FiveCucumbers, KitError, KvaKva
from kit.words import languages
from tests.widgets.pieces import Paper
from widgets import Experiment, Question, Sketch, charts

GAME = FiveCucumbers()


def has_15(hand):
    return 15 in hand


def test_the_first_few_are_real_cards_and_the_tally_counts_them():
    experiment = Experiment(GAME, has_15)
    (hands,) = Paper(experiment).press("Deal 10").press("Deal 1").blocks("hands")
    labels = [[card["label"] for card in row["cards"]] for row in hands["rows"]]
    hits = ["15: 5 cucumbers" in hand for hand in labels]
    assert [row["hit"] for row in hands["rows"]] == hits
    assert (experiment.estimate.n, experiment.estimate.value) == (11, sum(hits) / 11)


def test_presses_draw_fresh_cards_while_the_stored_text_stays_seeded():
    one, other = (Paper(Experiment(GAME, has_15)).press("Deal 10") for _ in range(2))
    labels = [
        [c["label"] for r in p.blocks("hands")[0]["rows"] for c in r["cards"]] for p in (one, other)
    ]
    assert labels[0] != labels[1]
    assert repr(one.widget) == repr(other.widget) != repr(Experiment(GAME, lambda hand: 14 in hand))


@pytest.mark.slow
def test_a_million_closes_on_the_exact_value_with_the_prediction_marked():
    guess = Question("A 15?", predict=True)
    experiment = Experiment(GAME, has_15, prediction=guess)
    paper = Paper(experiment).send({"do": "deal", "n": 10})
    assert experiment.estimate is None
    guess.submit("1/2")
    experiment.deal(1_000_000, seed=1)
    assert GAME.deck.chance(has_15, 7) in experiment.estimate
    assert "38962" not in str(paper.update["scenes"])
    paper.press("Show the line")
    assert "exactly 38962/97527" in paper.press("Show the exact value").text
    assert paper.blocks("charts")[0]["charts"][0]["text"].endswith("exact: 39.9%. your guess: 50%.")
    assert paper.press("Start again").widget.estimate is None


def test_a_number_with_a_condition():
    experiment = Experiment(GAME, min, given=has_15)
    experiment.deal(5000, seed=1)
    met = [min(hand) for hand in GAME.deck.sample(7, n=5000, seed=1) if has_15(hand)]
    assert experiment.estimate.value == pytest.approx(sum(met) / len(met))
    assert f"Left out by the condition: {5000 - len(met):,}." in Paper(experiment).text


@pytest.mark.parametrize("n", [2, 3, 10])
def test_a_count_s_interval_has_no_impossible_end(n):
    for seed in range(20):
        experiment = Experiment(Deck({0: 37, 2: 16, 4: 4}), max, simple=True)
        experiment._draw = lambda said=None: None
        experiment.deal(n, seed=seed)
        found = experiment.estimate
        assert found.low >= 0
        assert found.high <= 4 or found.high == float("inf")


def test_typing_a_name_draws_no_chart_again(monkeypatch):
    paper = Paper(Experiment(GAME, has_15)).press("Deal 10")
    before = paper.blocks("charts")
    with monkeypatch.context() as patched:
        patched.delattr(charts, "distribution")
        paper.send({"do": "change", "form": {"name": "Ola"}})
    assert (paper.refusal, paper.blocks("charts")) == (None, before)
    assert paper.press("Deal 10").blocks("charts") != before


def test_whole_games():
    experiment = Experiment(KvaKva(), lambda results: results.lengths, bots="steady")
    experiment.deal(500, seed=1)
    assert experiment.estimate.value == pytest.approx(
        kit.simulate(KvaKva(), "steady", 500, 1).length.value
    )


def test_a_simple_experiment_shows_only_counts():
    paper = Paper(Experiment(Deck([0, 0, "Q"]), lambda hand: True, simple=True, presses=[20]))
    assert paper.press("Deal 20").text == "Yes in 20 of 20."
    assert [chart["text"] for chart in paper.blocks("charts")[0]["charts"]] == [
        "A bar chart. result. yes: 20; no: 0."
    ]


def test_too_many_hands_to_count_is_said():
    paper = Paper(Experiment(GAME, lambda hand: sorted(hand)[9] > 5, draw=30)).press("Deal 1")
    assert "too many different hands" in paper.press("Show the exact value").text


def test_a_question_that_fails_later_is_shown_and_the_tally_stays():
    experiment = Experiment(Deck({0: 1, 1: 999}), lambda hand: 1 / hand[0])
    experiment.deal(1, seed=1)
    assert "ZeroDivisionError" in Paper(experiment).press("Deal 1,000,000").text
    assert experiment.estimate.n == 1


@pytest.mark.slow
def test_50_redraws_leave_one_set_of_charts_and_no_open_figure(monkeypatch):
    from matplotlib.figure import Figure

    monkeypatch.setattr(Figure, "savefig", lambda figure, file, **options: file.write(b"png"))
    paper = Paper(Experiment(GAME, has_15, simple=True))
    before = len(_instances)
    for _ in range(50):
        paper.press("Deal 1")
    gc.collect()
    assert (len(paper.blocks("charts")), len(_instances)) == (1, before)
    assert not any(type(each) is Figure for each in gc.get_objects())
    assert "matplotlib.pyplot" not in sys.modules


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Experiment("cards", has_15), "must be a game"),
        (lambda: Experiment(GAME, 15), "function of a hand"),
        (lambda: Experiment(GAME, str), "a number, or true or false"),
        (lambda: Experiment(GAME, tuple), "a number, or true or false"),
        (lambda: Experiment(GAME, has_15, presses=[10**9]), "“presses”"),
        (lambda: Experiment(GAME, lambda results: results.scores, bots="steady"), "for each game"),
        (lambda: Experiment(GAME, has_15, bots="steady", draw=2), "Whole games take no"),
        (lambda: charts.dot_plot([]), "at least one value"),
        (lambda: charts.dot_plot(range(5000)), "too long"),
        (lambda: charts.two_way({1: 2}), "each pair"),
        (lambda: charts.tree(Deck([1]), bool, ("a", "b")), "from 1 to 1"),
    ],
)
def test_a_teacher_s_slip_is_named(make, cause):
    with pytest.raises(KitError, match=cause):
        make()


SIX = Deck([3, 7, 9, 12, 15, 15])
ODD = r"$\frac <b>{x}"


@pytest.mark.parametrize(
    ("chart", "text"),
    [
        (
            charts.tree(SIX, lambda card: card == 15, ("15", "other")),
            "15, 15: 2/6 × 1/5 = 2/30. 15, other: 2/6 × 4/5 = 8/30. other, 15: 4/6 × 2/5 = 8/30.",
        ),
        (
            charts.tree(SIX, lambda card: card == 3, ("3", "x"), put_back=True),
            "3, 3: 1/6 × 1/6 = 1/36.",
        ),
        (
            charts.two_way({("a", "x"): 1, ("a", "y"): 1, ("b", "x"): 1}, out_of=100),
            "b, x: 33. b, y: 0. b, total: 33. total, x: 67. total, y: 33. total, total: 100.",
        ),
        (charts.distribution(SIX.distribution(max), ODD), f"{ODD}. 3: 16.7%; 7: 16.7%;"),
        (
            charts.dot_plot([0.2, 0.4, 0.4], mark=0.399, percent=True),
            "20%: 1; 40%: 2. exact: 39.9%.",
        ),
        (
            charts.intervals({ODD: Estimate(2, 1.5, 2.5, 9)}, mark=1),
            "2.0 (1.5 to 2.5). dashed line: 1.",
        ),
        (charts.frequency([Estimate.of([-3])]), "After 1: −3 (? to ?)."),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_each_chart_draws_and_has_its_numbers_as_text(chart, text):
    assert text in repr(chart)
    assert chart.png(languages()[-1]).startswith(b"\x89PNG")


def test_a_chart_by_itself_is_a_picture_and_its_text():
    data, _metadata = charts.dot_plot([1, 1, 2])._repr_mimebundle_()
    assert data["text/plain"].endswith("1: 2; 2: 1.")
    assert data["image/png"]


def test_whole_games_show_the_cards_that_the_question_is_about():
    trial = Experiment(
        FiveCucumbers(rounds=1),
        lambda results: results.per_game("doublings") > 0,
        bots="highest",
        cards=lambda end: end.tricks[-1].cards,
    )
    page = Paper(trial)
    trial.deal(20, seed=1)
    rows = page.blocks("hands")[0]["rows"]
    has_1 = [any(card["label"].startswith("1:") for card in row["cards"]) for row in rows]
    assert has_1 == [row["hit"] for row in rows]
    assert {len(row["cards"]) for row in rows} == {4}
    assert set(has_1) == {True, False}
    with pytest.raises(KitError, match="bots"):
        Experiment(FiveCucumbers(), max, cards=max)


def test_a_young_childs_graph_has_a_place_for_every_card():
    trial = Experiment(Deck([2, 4, 7]), max, simple=True)
    page = Paper(trial)
    trial.deal(1, seed=1)
    text = page.blocks("charts")[0]["charts"][0]["text"]
    assert (text.count(": 0"), text.count(": 1")) == (2, 1)


def test_a_tree_can_leave_its_products_to_the_learner():
    trees = [
        charts.tree(Deck([1, 2, 2]), (1).__eq__, ("a", "b"), products=p) for p in (True, False)
    ]
    assert ["= 2/6" in str(tree) for tree in trees] == [True, False]


def chart_text(paper):
    return paper.blocks("charts")[0]["charts"][0]["text"]


def test_a_mark_is_named_on_the_bars_and_on_the_line():
    paper = Paper(Experiment(Deck.die(), mark=5, mark_name="ours")).press("Deal 1")
    assert "The result: **" in paper.text
    assert "ours: 5." in chart_text(paper)
    assert "ours: 5." in chart_text(paper.press("Show the line"))
    with pytest.raises(KitError, match="mark"):
        Experiment(Deck.die(), mark="five")


def test_the_bins_are_the_sketchs_from_the_first_trial():
    guess = Sketch("Which total?", Deck.die().distribution(sum).repeat(12))
    guess.submit([1] * len(guess._heights))
    paper = Paper(Experiment(Deck.die(), repeat=12, prediction=guess)).press("Deal 1")
    assert all(f"{name}: " in chart_text(paper) for name in guess._slots.names)


@pytest.mark.parametrize("simple", [True, False])
def test_a_named_result_is_counted_by_its_name(simple):
    names = {True: "a 4", False: "not a 4"}
    paper = Paper(Experiment(Deck([4]), lambda hand: 4 in hand, names=names, simple=simple))
    assert "“a 4” in 10 of 10" in paper.press("Deal 10").text


@pytest.mark.parametrize(
    ("question", "start"),
    [(has_15, "A line of the share"), (sum, "A line of the mean"), (lambda hand: "red", "A bar")],
)
def test_a_line_is_there_before_the_first_press_if_the_results_allow_one(question, start):
    paper = Paper(Experiment(GAME, question, chart="line"))
    for label in ("Deal 1", "Start again", "Deal 10"):
        assert paper.blocks("charts")[0]["charts"][0]["text"].startswith(start)
        paper.press(label)
