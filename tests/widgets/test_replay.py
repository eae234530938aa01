"""A reload gives a lesson's pieces a new kernel, and their journal."""

import pytest

from kit import FiveCucumbers
from tests.widgets.journals import kept, reopened, with_memo
from tests.widgets.pieces import Paper
from widgets import Experiment, Explain, Question


def question(**more):
    return Question("How many?", 4, hints=["One", "Two"], worked="Like so.", **more)


def experiment():
    return Experiment(FiveCucumbers(), max, "The highest card")


@pytest.mark.parametrize(
    "steps",
    [["Hint"], ["3"], ["3", "Hint", "4"], ["3", "5", "Show me how"], ["Hint", "Another hint", "3"]],
)
def test_a_question_is_as_it_was_left(steps):
    before = Paper(kept(question()))
    for step in steps:
        (before.answer if step.isdigit() else before.press)(step)
    after = Paper(reopened(before.widget, question()))
    assert (after.text, after.buttons) == (before.text, before.buttons)
    assert (after.widget.value, after.widget.done) == (before.widget.value, before.widget.done)


@pytest.mark.parametrize("last", ["I would make the jar", ""])
def test_words_that_are_still_being_written_are_kept(last):
    before = Paper(kept(Question("Why?")))
    for entry in ("I would", last):
        before.send({"do": "change", "entry": entry})
    after = Paper(reopened(before.widget, Question("Why?")))
    assert (after.blocks("entry")[0]["value"], after.widget.done) == (last, False)


def test_a_prediction_stays_locked_and_its_explanation_open():
    guess = question(predict=True)
    explanation = Paper(Explain(guess))
    page = Paper(reopened(Paper(kept(question(predict=True))).answer("7").widget, guess))
    page.answer("4")
    assert "You predicted: **7**" in explanation.text


def test_an_experiment_counts_on_from_where_it_was():
    before = Paper(kept(experiment()))
    before.press("Deal 1").press("Deal 1,000").press("Show the exact value")
    after = Paper(reopened(before.widget, experiment()))
    assert (after.text, after.blocks("charts")) == (before.text, before.blocks("charts"))
    assert after.press("Deal 10").widget.estimate.n == 1011


@pytest.mark.parametrize("piece", [question, experiment])
@pytest.mark.parametrize(
    "memo",
    ["", "7", "[" * 10**5, '["many", 1, 1, true]', "[[true, 5, [[1, 5]], []], true, 0]"],
    ids=["empty", "a number", "deep", "no answer", "no estimates"],
)
def test_a_damaged_memo_changes_nothing(piece, memo):
    fresh, page = Paper(piece()), Paper(with_memo(piece(), memo))
    assert (page.update["scenes"], page.widget.done) == (fresh.update["scenes"], False)
