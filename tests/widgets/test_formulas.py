"""Formulas, in prose and inside pieces."""

import re

import pytest

from tests.widgets.pieces import Paper
from widgets import Explain, Question
from widgets.core.formulas import formulas_in, mathml, typeset


def spoken(markup):
    return "".join(re.findall(r'alttext="([^"]*)"', markup))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (r"It is $\frac12$, or $$x^2$$.", [r"$\frac12$,", "$$x^2$$"]),
        ("A ticket costs $5, and the prize is $10.", []),
        ("From $5-$10", []),
        (r"\$x\$", []),
        (r"$\frac{1}{$", []),
    ],
)
def test_money_and_broken_formulas_stay_text(text, found):
    assert list(formulas_in(text)) == found


def test_a_long_formula_can_wrap_but_not_inside_brackets():
    drawn = mathml(r"(1 + p)^2 = \frac{a+1}{2} \times \binom{6}{2}")
    assert drawn.count("<math") == 3
    assert spoken(drawn) == "(1+p)^2=(a+1)/2×(6, 2)"


def test_a_short_formula_stays_on_one_line_with_its_punctuation():
    markup = typeset("With “$p = 0.4$”, go on.")
    assert (markup.count("<math"), spoken(markup)) == (1, "“p=0.4”,")
    assert re.sub("<span.*</span>", "…", markup) == "With … go on."


def test_a_formula_brings_no_markup_link_or_style():
    drawn = mathml(r"\text{<img src=x>} \href{page}{y} \style{position:fixed}{z}")
    assert "&lt;img" in drawn
    assert not re.search("<img|href=| style=", drawn)


def test_prose_is_set_and_its_code_is_not():
    markup = typeset('<p>$a &lt; b$ <code>$c$</code> <a href="$d$">e</a></p>')
    assert spoken(markup) == "a&lt;b"
    assert '<code>$c$</code> <a href="$d$">' in markup


def formulas(paper):
    return [each for block in paper.update["scenes"] for each in block.get("formulas", {})]


def test_a_pieces_own_words_bring_their_formulas():
    question = Paper(Question("What is $2^3$?", 8, wrong={6: r"That is $2 \times 3$."}))
    assert formulas(question.answer("6")) == ["$2^3$?", r"$2 \times 3$."]
    assert formulas(Paper(Explain("**So** $$p = 1$$"))) == ["$$p = 1$$"]
