from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ipywidgets import IntSlider

from kit import Estimate, FiveCucumbers, KitError
from tests.widgets.pieces import Paper
from widgets import Cards, Explain, Question, Table
from widgets.lesson.marking.numbers import read_number

EXACT = FiveCucumbers().deck.chance(lambda hand: 15 in hand, draw=7)
TWO_FIFTHS = [
    "2/5", "0.4", "0,4", "40%", "2 in 5", " .4 ", "40 %", "2 / 5", "4 out of 10", "2 na 5",
    "2 из 5", "About 2 IN 5", "≈40,0%", "40 percent", "⅖", "４０％", "400 in 1,000", "0,400",
    "400\xa0000/1\xa0000\xa0000",
]  # fmt: skip


def fifteen(**changes):
    options = {"wrong": {Fraction(28, 60): "Twice!"}, "hints": ["One", "Two"], "worked": "Like so."}
    return Question("A 15?", changes.pop("answer", EXACT), **options | changes)


@pytest.mark.parametrize("typed", TWO_FIFTHS)
def test_these_are_one_answer(typed):
    assert read_number(typed) == Fraction(2, 5)
    assert "That is right! Like so." in Paper(fifteen()).answer(typed).text


@pytest.mark.parametrize(
    ("typed", "value"),
    [("1 000", 1000), ("386,206,920", 386206920), ("1.000.000", 10**6), ("1,234.5", 1234.5),
     ("1 234,5", 1234.5), ("1.125", 1.125), ("1½", 1.5), ("1 1/2", 1.5), ("−3", -3), ("4.", 4)],
)  # fmt: skip
def test_other_ways_to_type_a_number(typed, value):
    assert read_number(typed) == value


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Type your answer first"),
        ("40", "add the % sign"),
        ("1,000", "Write 1000 or 1.000"),
        ("2:5", "two ways"),
        ("1/0", "divided by zero"),
        ("7*4/", "not one number"),
        ("4 0", "not one number"),
        ("0.4.1", "not one number"),
        ("2³", "from 0 to 1"),
        ("1e999999999", "not one number"),
        ("9" * 100_000, "too long"),
        ("__import__('os').getcwd()", "not one number"),
    ],
    ids=lambda text: text[:20],
)
def test_an_unclear_entry_gets_a_message_and_is_no_try(typed, cause):
    question = fifteen(predict=True)
    assert cause in Paper(question).answer(typed).text
    assert (question.value, question.done) == (None, False)


@given(st.text("0123456789 .,/%-in½", max_size=12))
def test_whatever_is_typed_is_read_or_refused(typed):
    question = Question("How many?", 3)
    paper = Paper(question).answer(typed)
    assert "Error" not in paper.text
    assert question.right == (question.value == 3)


def test_a_likely_wrong_answer_is_met_with_its_thinking_then_hints_then_the_working():
    question = fifteen()
    paper = Paper(question)
    assert not any(word in str(paper.update) for word in ("Twice", "One", "Like so", "39.9"))
    assert list(paper.send({"do": "worked"}).buttons) == ["Hint"]
    assert "Not quite. Twice!" in paper.answer("47%").text
    assert "Not quite. That is too low." in paper.answer("1/3").text
    assert paper.press("Hint").press("Another hint").text.endswith("One Two")
    assert paper.press("Show me how").text.endswith("The answer: **39.9%**. Like so.")
    assert (question.done, question.right) == (True, False)


@pytest.mark.parametrize(
    ("answer", "options", "right", "wrong"),
    [
        (Fraction(1, 1000), {}, "0.1%", "0"),
        (Fraction(999, 1000), {}, "99.9%", "1"),
        (35, {}, "35", "35.01"),
        (Fraction(4, 3), {}, "1.3", "1.4"),
        (0.65, {"kind": "number"}, "0.65", "65"),
        (200, {"within": 5}, "195", "194"),
        (Estimate(0.2, 0.18, 0.22, 1500, is_share=True), {}, "22%", "23%"),
    ],
)
def test_how_near_is_near_enough(answer, options, right, wrong):
    question = Question("?", answer, **options)
    question.submit(wrong)
    assert (question.value is not None, question.right) == (True, False)
    question.submit(right)
    assert question.right


def test_a_prediction_locks_in_unmarked_and_opens_the_explanation():
    guess = fifteen(predict=True, worked=())
    paper, later = Paper(guess), Paper(Explain(guess, "The secret", Cards(FiveCucumbers(), [15])))
    assert "secret" not in str(later.update) + repr(later.widget)
    assert "Locked in" in paper.answer("47%").answer("40%").text
    assert "Twice" not in paper.text
    assert later.text == "You predicted: **47%**. Twice! The answer: **39.9%**. The secret"


def test_a_shut_question_takes_no_answer():
    first = Question("Which?", "b", choices=["a", "b"], wrong={"a": "No."})
    second = Paper(fifteen(after=first))
    assert not second.answer("40%").widget.done
    assert "Not quite. No." in Paper(first).answer("a").text
    first.submit("b")
    assert second.answer("40%").widget.done


def test_an_open_question_shows_our_answer_after_the_learner_s():
    paper = Paper(Question("Why?", worked="Because."))
    assert "Because" not in paper.answer("  ").text
    assert "Because" in paper.answer("<b>No idea</b>").text


def test_an_observer_that_raises_is_shown_and_the_answer_stays(caplog):
    question = fifteen()
    question.observe(lambda change: 1 / 0, "done")
    assert "ZeroDivisionError" in Paper(question).answer("40%").text
    assert question.done
    assert "ZeroDivisionError" in caplog.text


def test_the_stored_text_changes_with_the_answer_but_hides_it():
    assert repr(fifteen()) == repr(fifteen()) != repr(fifteen(answer=Fraction(41, 100)))
    assert repr(fifteen()).startswith("Question: A 15?\nSealed answers: ")


def test_it_speaks_the_page_s_language():
    guess = fifteen(predict=True)
    later = Paper(Explain(guess)).hello(languages=["pl"])
    guess.submit("12,5%")
    assert later.text.startswith("Twój typ: **12,5%**")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"answer": "Yes"}, "give “choices”"),
        ({"answer": "c", "choices": ["a", "b"], "wrong": {}}, "must be “a” or “b”"),
        ({"answer": "a", "choices": ["a", "a"], "wrong": {}}, "all different"),
        ({"wrong": {0.4: "Near"}}, "would count as right"),
        ({"wrong": [0.5]}, "dictionary"),
        ({"after": "first"}, "must be a Question"),
        ({"show": 15}, "Show text"),
    ],
)
def test_a_teacher_s_slip_is_named(changes, cause):
    with pytest.raises(KitError, match=cause):
        fifteen(**changes)


def test_a_simulated_answer_is_shown_as_rough():
    guess = Question(
        "How often?", Estimate(0.03794, 0.034, 0.042, 6000, is_share=True), predict=True
    )
    guess.submit("1/3")
    assert "The answer: **about 3.8%**." in str(guess.comparison())


def test_a_table_can_wait_for_a_question():
    question = fifteen()
    table, slider = Paper(question.opens(Table(FiveCucumbers()))), question.opens(IntSlider())
    assert "opens after" in table.update["shut"][0]["text"]
    assert slider.layout.display == "none"
    question.submit("40%")
    assert ("shut" in table.update, slider.layout.display) == (False, None)


def test_a_prediction_that_is_near_enough_still_gets_the_answer():
    guess = Question("How many?", 18.4, within=1, predict=True)
    guess.submit("19")
    assert str(guess.comparison()).endswith("That is right! The answer: **18.4**.")


@pytest.mark.parametrize("answer", [Fraction(1, 4), Fraction(1, 5), Fraction(25001, 100_000)])
def test_the_example_of_an_answer_is_never_the_answer(answer):
    question = Question("How likely?", answer)
    (entry,) = Paper(question).blocks("entry")
    question.submit(entry["label"].partition("such as ")[2].partition(",")[0])
    assert not question.right
