"""What pupils type, in three languages, and how it is marked."""

import json
import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit import Estimate, KitError
from kit.words import languages
from tests.widgets.journals import reopened, with_memo
from tests.widgets.pieces import Paper, within
from widgets import Explain, Question
from widgets.figures import count

F = Fraction
UNWIELDY = F(38962, 97527)


def marked(answer, typed, text="?", **options):
    question = Question(text, answer, **options)
    question.submit(typed)
    return question.right


def each(rows):
    return [(answer, typed) for answer, entries in rows for typed in entries.split("|")]


@pytest.mark.parametrize(
    ("answer", "typed"),
    each([
        (F(1, 15), "1/15|4/60|4 of the 60 cards|1/15th"),
        (F(1, 15), "7%|6.7%|6.6%|0.07|0.067|0.066|0.0666666667|6⅔%|0,0(6)"),
        (F(1, 3), "0.333...|0.33…|0,(3)|33,(3)%|33 1/3 %|33%|.33|1 chance in 3|1 szansa na 3"),
        (F(1, 3), "1 шанс из 3|33 proc.|33 процента|p = 1/3|ok. 33%|33% of the time|1 in 3 hands"),
        (F(2, 3), "66%|67%|0.66|0.666|0.667|66,667%|2/3."),
        (F(3, 8), "37½%|37 1/2%|37.5%|38%|37%|0.38|0,375"),
        (F(1, 8), "13%|12%|0.13"),
        (F(1, 2), "50-50|50:50|fifty-fifty|a half|pół na pół|половина|½|0.5|25 out of 50"),
        (F(1, 11), "0.0909...|9%"),
        (F(1, 1770), "1 in 1,770|1/1 770|0.056%|0.06%"),
        (F(29, 30), "96%|97%"),
        (UNWIELDY, "2/5|0.4|39%|40%|39.9%|40.0%|0.399...|38962/97527"),
        (6400, "6400|6,400|6 400|6400 rounds|6400 sets"),
        (6400, "6,400 rounds.|6400 rund|6 400 раундов|6400.0"),
        (20, "20 min|20min.|20 minut|20 минут|about 20 minutes|40/2|20 in all|20.000"),
        (F(196, 57), "3.4|3.43|3.44|3.439|3 25/57|3.44 cucumbers a round|3,44 ogórka"),
        (-0.6, "-0.6|−0,6|-3/5|minus 0.6"),
    ]),
)  # fmt: skip
def test_right(answer, typed):
    assert marked(answer, typed)


@pytest.mark.parametrize(
    ("answer", "typed"),
    each([
        (F(1, 15), "1/16|1/14|1 in 16|7/100|6.5%|6.8%|0.068|0.070|0.1|6%"),
        (F(1, 3), "0.3|34%|0.334|33/100|0.(4)|0.3344..."),
        (F(3, 8), "0.4|37.4%|37.6%|37¼%"),
        (F(3, 59), "3/60|1/20|5.2%"),
        (F(28, 57), "0.5|1/2"),
        (F(999, 1000), "99%|100%|1"),
        (F(1, 1770), "1/1771|0|0.1%"),
        (UNWIELDY, "40.3%|39.6%|41%|3/7"),
        (20, "21|19|19.99|20.4|-20"),
        (10**15, "1000000000000001"),
        (F(196, 57), "3|3.5|3.45|7/2"),
        (-0.6, "0.6|-0.61|-1"),
    ]),
)  # fmt: skip
def test_wrong(answer, typed):
    assert not marked(answer, typed)


@pytest.mark.parametrize(
    ("answer", "typed"),
    each([
        (F(1, 2), "50/50|50 na 50|1 in two|1 half|1:1|0.5 recurring|50 per mille|40-60%"),
        (200, "200 out of 500|200/500|200 z 500|200%|200 or so|2 hundred|200 i pół"),
        (1770, "1.770|1.775|1.77k|1,77 tys.|1,77 тыс.|1770 thousand|1770 not"),
        (F(9, 8), "1,125"),
        (20, "20 hours|20 sekund|20 часов|20 and a half"),
    ]),
)  # fmt: skip
def test_what_may_mean_something_else_is_asked_about_and_is_no_try(answer, typed):
    paper = Paper(Question("How many minutes?", answer)).answer(typed)
    assert re.search("two ways|not one number", paper.text)
    assert (paper.widget.value, paper.widget._tries) == (None, 0)


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize(
    ("answer", "typed", "meant"),
    [
        (6400, "6.400", [6400, F("6.4")]),
        (6400, "6,400", [6400, F("6.4")]),
        (6400, "6,125", [6125, F("6.125")]),
        (6400, "6.125", [6125, F("6.125")]),
        (F(9, 8), "1,125", [1125, F(9, 8)]),
        (200, "200 z 500", [200, F(2, 5)]),
        (F(1, 2), "50/50", [F(1, 2), 1]),
    ],
)
def test_what_a_refusal_suggests_is_read_as_it_is_meant(answer, typed, meant, lang):
    question = Question("?", answer, lang=lang)
    said = Paper(question).answer(typed).text
    if question.value is not None:
        assert question.value == min(meant, key=lambda value: abs(value - answer))
        return
    for suggestion, value in zip(re.findall(r"\d+(?:[.,]\d+)?%?", said)[-2:], meant, strict=True):
        again = Question("?", answer, lang=lang)
        again.submit(suggestion)
        assert again.value == value


@given(
    answer=st.fractions(0, 1, max_denominator=10**6) | st.fractions(-2000, 10**7),
    leeway=st.sampled_from([None, 0.0001, 1]),
    lang=st.sampled_from(languages()),
)
def test_the_answer_that_is_shown_is_right_when_it_is_copied(answer, leeway, lang):
    guess = Question("?", answer, within=leeway, lang=lang)
    shown = guess._marking.shown(answer).say(lang)
    if not 0 < min(abs(answer), abs(1 - answer)) < 1e-9:
        assert marked(answer, shown, within=leeway, lang=lang)


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("answer", [1000, 6400, 1770, 999_999, 386_206_920])
def test_a_count_is_read_as_the_kit_writes_it(answer, lang):
    assert marked(answer, count(answer).say(lang), lang=lang)


@pytest.mark.parametrize(
    ("answer", "entry"),
    [(F(1, 3), 1 / 3), (F(1, 3), F(1 / 3)), (F(1, 3), 0.33), (0.3, 0.1 + 0.2), (1e-5, 1e-5),
     (F(9, 8), 1.125), (6400, 6400), (Estimate(2, 1.9, 2.1, 99), Estimate(2, 1.9, 2.1, 99))],
)  # fmt: skip
def test_a_program_may_submit_a_number(answer, entry):
    assert marked(answer, entry)


def test_a_prediction_keeps_its_leeway():
    assert marked(F(1, 15), "1/16", predict=True)
    assert marked(F(2, 3), "66%", predict=True)
    assert not marked(F(1, 15), "1/10", predict=True)


def test_a_named_wrong_answer_is_wrong_even_as_the_answer_cut_off():
    paper = Paper(Question("?", F(2, 3), wrong={0.66: "Round it."}))
    assert "Not quite. Round it." in paper.answer("0.66").text


def test_a_near_miss_is_told_what_it_lacks():
    paper = Paper(Question("?", F(1, 15)))
    assert "too low. It is close, but a fraction must be exact." in paper.answer("1/16").text
    assert "Give more digits." in paper.answer("0.1").text
    assert "The answer: **6.67%**. As a fraction: **1/15**." in paper.press("Show me how").text


def test_a_prediction_shows_how_it_reads_as_it_is_typed():
    guess = Question("?", predict=True, lang="pl")
    paper = Paper(guess).send({"do": "change", "entry": "1 na 3"})
    assert ("**33,33%**" in paper.text, guess.value) == (True, None)
    assert paper.send({"do": "change", "entry": "1 na"}).text == "?"
    paper.send({"do": "change", "entry": "1 na 4"}).answer("1 na 4")
    assert (guess.value, guess.done) == (F(1, 4), True)


@pytest.mark.parametrize(("typed", "read"), [("2 in 5", "40%"), ("1", "100%"), ("50-50", "50%")])
def test_a_prediction_that_outran_its_echo_is_read_out_before_it_locks(typed, read):
    paper = Paper(Question("?", predict=True)).answer(typed)
    assert (f"reads as **{read}**" in paper.text, paper.widget.done) == (True, False)
    assert paper.answer(typed).widget.done


def test_an_answer_to_be_marked_is_not_echoed():
    paper = Paper(Question("?", F(2, 5))).send({"do": "change", "entry": "2 in 5"})
    assert paper.text == "?"


def test_a_kept_entry_that_reads_in_two_ways_comes_back_with_its_hints():
    paper = Paper(with_memo(Question("?", 6400, hints="Halve it."), '["6.400", 1, 1, false]'))
    assert paper.blocks("entry")[0]["value"] == "6.400"
    assert ("two ways" in paper.text, "Halve it." in paper.text) == (True, True)


def test_a_kept_question_stays_done_whatever_its_entry_is_worth():
    question = Question("?", F(1, 15), hints="Count.")
    later = Paper(Explain("Open", after=question))
    with_memo(question, '["1/16", 1, 0, true]')
    assert (later.text, question.right) == ("Open", False)


def voting(before=None, memo=None):
    question = Question("?", "a", choices=["a", "b"])
    kept_question = reopened(before.widget, question) if before else with_memo(question, memo)
    return Paper(kept_question).hello("?projector=1")


def hands(paper):
    return [each["value"] for each in within(paper.update) if each.get("numeric")]


def test_a_class_vote_outlives_a_reload_and_is_no_answer():
    before = voting().answer("b").send({"do": "votes", "form": {"hands0": "12", "hands1": "7"}})
    after = voting(before)
    assert "12 for a and 7 for b" in after.text
    assert (hands(after), after.widget.done) == (["12", "7"], False)
    assert "12 for a" in voting(after.answer("a")).text


def test_hands_that_are_half_counted_outlive_a_reload():
    before = voting().send({"do": "change", "form": {"hands0": "12", "hands1": ""}})
    assert hands(voting(before)) == ["12", ""]


def test_a_vote_for_other_choices_is_dropped():
    vote = [["1", "2", "3"], [1, 2, 3]]
    paper = voting(memo=json.dumps({"format": 2, "work": ["", 0, 0, False], "vote": vote}))
    assert (paper.text, hands(paper)) == ("?", ["", ""])


def test_a_memo_with_a_vote_has_a_format_and_a_later_one_is_not_guessed_at():
    memo = {"format": 2, "work": ["b", 1, 0, False], "vote": [["12", ""], [12, 0]]}
    migrated = voting(memo=json.dumps(memo))
    assert (hands(migrated), migrated.widget.value) == (["12", ""], "b")
    assert "12 for a" in migrated.text
    assert voting(memo=json.dumps(memo | {"format": 3})).text == "?"


def test_an_unclear_entry_raises_in_python():
    with pytest.raises(KitError, match=r"Write 1770 or 1\.77\."):
        marked(1770, "1.770")
