"""A prediction that is drawn."""

from fractions import Fraction

import pytest

from kit import Distribution, KitError
from tests.widgets.gallery import DIE, TOTALS
from tests.widgets.journals import kept, reopened
from tests.widgets.pieces import Paper
from widgets import Question, Sketch

PEAK = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]


def stroke(paper, heights):
    return paper.send({"do": "change", "heights": heights})


def looks(paper):
    return {each["look"] for each in paper.blocks("chart")[0]["drawing"]["marks"]}


def test_the_real_bars_grow_over_a_drawing_that_is_locked_in():
    paper = Paper(sketch := Sketch("Which total?", TOTALS))
    assert "at least one bar" in paper.press("Lock it in").refusal
    assert "found" not in looks(stroke(paper, PEAK))
    assert sketch.value is None
    assert "**100%** in common" in paper.press("Lock it in").text
    assert {"guess", "found"} <= looks(paper)
    stroke(paper, [1] * 11)
    assert (sketch.value, sketch.done) == (TOTALS, True)
    assert str(sketch.summary().found) == "tallest bar: 7"


def test_nothing_is_given_away_before_it_is_revealed():
    one, other = (
        Sketch("?", real, reveal=False) for real in (TOTALS, Distribution({12: 99, 2: 1}))
    )
    assert repr(one) != repr(other)
    assert repr(one)[:-6] == repr(other)[:-6]
    assert one._update["scenes"] == other._update["scenes"]
    for each in (one, other):
        each.submit(PEAK)
    assert one._update["scenes"] == other._update["scenes"]
    assert one._update["said"] == other._update["said"]


def test_a_drawing_is_kept_before_and_after_it_is_locked():
    first = kept(Sketch("?", TOTALS))
    stroke(Paper(first), PEAK)
    second = reopened(first, Sketch("?", TOTALS))
    assert not second.done
    Paper(second).press("Lock it in")
    assert reopened(second, Sketch("?", TOTALS, lang="pl")).value == TOTALS


def test_many_values_are_drawn_in_bins_that_the_real_bars_share():
    sketch = Sketch("?", DIE.distribution(max).repeat(20))
    bars = len(Paper(sketch).blocks("chart")[0]["drawing"]["pad"]["heights"])
    sketch.submit([4] * bars)
    guess, found, *_rest = Paper(sketch).blocks("chart")[0]["drawing"]["marks"]
    assert len(found["at"]) == bars < 32
    assert [row[3] for row in guess["at"]] == pytest.approx([1 / bars] * bars, abs=1e-4)
    assert sum(sketch.value.values()) == 1


def test_it_waits_its_turn_and_offers_more_values_on_request():
    first = Question("Ready?", predict=True)
    paper = Paper(sketch := Sketch("?", {"tails": 3, "heads": 1}, values=["edge"], after=first))
    assert not paper.blocks("chart")
    first.submit("1/2")
    assert paper.blocks("chart")[0]["drawing"]["x"]["texts"] == ["edge", "heads", "tails"]
    sketch.submit([0, 1, 1])
    assert sketch.value == {"edge": 0, "heads": Fraction(1, 2), "tails": Fraction(1, 2)}


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Sketch("?", 0.5), "needs a dictionary"),
        (lambda: Sketch("?", {1: 0}), "above 0"),
        (lambda: Sketch("?", {str(n): 1 for n in range(40)}), "too long"),
        (lambda: Sketch("?", TOTALS).submit([1]), "each bar: 11"),
        (lambda: Sketch("?", TOTALS).submit([21] * 11), "from 0 to 20"),
    ],
)
def test_bad_input_is_named(make, cause):
    with pytest.raises(KitError, match=cause):
        make()
