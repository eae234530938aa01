"""Answers typed as working."""

import math
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit import KitError
from widgets import Question
from widgets.figures import figure
from widgets.lesson.marking.numbers import LONGEST, Asking, read_number

F = Fraction


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("1-(5/6)^6", 1 - F(5, 6) ** 6),
        ("1 − (5/6)⁶", 1 - F(5, 6) ** 6),
        ("1-(5/6)**6 =", 1 - F(5, 6) ** 6),
        ("4/6 × 3/5", F(2, 5)),
        ("4/6x3/5", F(2, 5)),
        ("4/6 х 3/5", F(2, 5)),
        ("(4/6)(3/5)", F(2, 5)),
        ("(4·3):(6·5)", F(2, 5)),
        ("4/6 × 3/5 = 12/30", F(2, 5)),
        ("P(no 15) = 0,4", F(2, 5)),
        ("C(56,7)/C(60,7)", F(math.comb(56, 7), math.comb(60, 7))),
        ("С(56; 7) ÷ С(60; 7)", F(math.comb(56, 7), math.comb(60, 7))),
        ("56C7/60C7", F(math.comb(56, 7), math.comb(60, 7))),
        ("6 choose 2", 15),
        ("C(60-4, 2)", 1540),
        ("C(10,3)(0.4)^3(0.6)^7", 120 * F("0.4") ** 3 * F("0.6") ** 7),
        ("2C(4,2)", 12),
        ("P(5,2)", 20),
        ("6!/(2!4!)", 15),
        ("1/6^2", F(1, 36)),
        ("2^3^2", 512),
        ("-2^2", -4),
        ("2^-2", F(1, 4)),
        ("2⁻²", F(1, 4)),
        ("1 - 2 - 3", -4),
        ("12/2/3", 2),
        ("1 1/2 + 2½", 4),
        ("½ × ⅓", F(1, 6)),
        ("100% - 39.9%", F("0.601")),
        ("1,000 * 0.4", 400),
        ("1 000 × 0,4", 400),
        ("[1+2]*3", 9),
        ("sqrt(9/4) + √16", F(11, 2)),
        ("√2", F(math.sqrt(2))),
    ],
)
def test_working_has_its_value(typed, value):
    assert read_number(typed) == value


def test_the_language_tells_thousands_from_decimals():
    assert [read_number("1,125 * 8", Asking(lang)) for lang in ("en", "pl", "ru")] == [9000, 9, 9]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("9^9^9^9", "too large"),
        ("1000!^1000!", "too large"),
        ("0.1^200", "too large"),
        ("1000!^0.5", "too large"),
        ("1001!/2", "whole numbers"),
        ("C(2.5; 1)", "whole numbers"),
        ("1/(2-2)", "zero"),
        ("0^-1", "zero"),
        ("√(-1)", "below zero"),
        ("(1+2", "bracket"),
        ("6/2(1+2)", "two ways"),
        ("1 +", "not one number"),
        ("2 3", "not one number"),
        ("3!!", "not one number"),
        ("__import__('os')", "not one number"),
        ("1+" * LONGEST + "1", "100"),
    ],
)
def test_what_cannot_be_worked_out_is_refused_with_its_cause(typed, cause):
    with pytest.raises(KitError, match=cause):
        read_number(typed)


@pytest.mark.parametrize(
    ("answer", "typed", "right"),
    [
        (F(2, 5), "4/6 × 3/5", True),
        (F(2, 5), "0.667 × 0.6", True),
        (F(2, 5), "0.7 × 0.6", False),
        (F(3, 59), "1/2 × 1/10", False),
        (F(58565, 97527) ** 3, "0.601^3", True),
        (F(38962, 97527), "1 - C(56,7)/C(60,7)", True),
        (F(38962, 97527), "1 - (56/60)^7", False),
        (200, "0.4 × 500", True),
        (24, "4!", True),
        (4, "4!", True),
        (200, "0.39 × 500", False),
    ],
)
def test_working_is_marked_by_its_value(answer, typed, right):
    question = Question("?", answer)
    question.submit(typed)
    assert question.right is right


def sums():
    """Pairs of some working and its value."""

    def join(left, sign, right):
        (a, x), (b, y) = left, right
        value = {"+": x + y, "−": x - y, "×": x * y, "÷": x / (y or 1)}[sign]
        return f"({a}){sign}({b if y or sign != '÷' else 1})", value

    numbers = st.integers(0, 99).map(lambda n: (str(n), F(n)))
    return st.recursive(
        numbers, lambda part: st.builds(join, part, st.sampled_from("+−×÷"), part), max_leaves=8
    )


@given(sums())
def test_any_sum_has_the_value_that_it_was_built_with(built):
    assert read_number(built[0]) == built[1]


BITS = [*"0123456789+-*/^!%()√,.; ×²½=C", "C(", "999", "1000!", "^9", "0.5", "sqrt", "^(1/2)"]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(BITS), max_size=14).map("".join) | st.text(max_size=12))
def test_any_entry_is_a_number_that_can_be_shown_or_is_refused(typed):
    try:
        value, refusal = read_number(typed), None
    except KitError as error:
        value, refusal = 0, str(error)
    assert refusal or len(f"{figure(value)} {value}") < 9000
