"""Chromium pools all rules that go on after a `:has()`, and checks them at each change inside it.

With one that names nothing at its end, every move would restyle every stroke of every card.
"""

import re

import pytest

from widgets.core.bundle import WIDGETS


def ends_of_rules_with_has(sheet):
    for rule in re.findall(r"([^{};]+)\{", re.sub(r"/\*.*?\*/", "", sheet, flags=re.DOTALL)):
        marked = re.sub(r":(is|where)\([.\w][^()]*\)", ".named", rule).replace(":has(", "§(")
        while "(" in marked:
            marked = re.sub(r"\(([^()]*)\)", lambda inside: "§" * ("§" in inside[1]), marked)
        for *before, end in map(str.split, marked.split(",")):
            if "§" in "".join(before):
                yield " ".join(rule.split()), end


def unnamed(sheet):
    return [
        rule for rule, end in ends_of_rules_with_has(sheet) if not re.search(r"^\w|[.#\[]", end)
    ]


@pytest.mark.parametrize("end", ["*", "* + *", ":last-child::after"])
def test_such_a_rule_is_found(end):
    assert unnamed(f"p, .a:not(:has(> .b, .c)) > {end} {{ top: 0 }}")


def test_no_style_sheet_has_one():
    sheets = [path.read_text(encoding="utf-8") for path in WIDGETS.rglob("*.css")]
    assert sheets
    assert [rule for sheet in sheets for rule in unnamed(sheet)] == []


@pytest.mark.parametrize("sheet", ["table/static/*.css", "core/static/cards.css"])
def test_what_a_move_changes_is_not_searched(sheet):
    """`board.js` says in attributes what these parts hold."""
    text = "".join(path.read_text(encoding="utf-8") for path in WIDGETS.glob(sheet))
    assert text
    assert not re.findall(r"\.pp-(?:mine|hand|held|seat|ask|cards)\S*:has\(", text)
