"""How games, states, views and decks look in a terminal and in a notebook."""

import re

import pytest

from kit import Deck, FiveCucumbers, KvaKva
from kit.display import Shown

CUCUMBERS = FiveCucumbers(players=3).position([[4], [2, 9], []], [8], 1, cucumbers=[1, 3, 6])
FROGS = KvaKva(players=2).position([[6, -4, "Q"], [3]], [1, 6], [5, 2], taken=[[], [8]])


def test_a_cucumber_state():
    assert repr(CUCUMBERS).splitlines() == [
        "Five Cucumbers: round 1, trick 6 of 7",
        "  trick   8",
        "  seat 0  4     1 cucumber",
        "  seat 1  2 9   3 cucumbers       to play",
        "  seat 2  none  6 cucumbers, out",
    ]


def test_a_view_shows_other_hands_face_down():
    assert repr(FROGS.view(1)).splitlines() == [
        "Frog Kva-Kva: the sum is 7",
        "  pile     1 6",
        "  to draw  2",
        "  seat 0   ? ? ?  0 points  to play",
        "  seat 1   3      1 point",
    ]


def test_a_finished_game_names_its_winner():
    lines = str(FROGS.time_up()).splitlines()
    assert (lines[0], lines[-1]) == ("Frog Kva-Kva: game over", "  seat 1   3       1 point   wins")


def test_a_deck():
    assert str(Deck([10, 10, "Q"])) == "A deck of 3 cards\n  card    10  Q\n  copies  2   1"


def test_a_game_lists_its_rules():
    lines = str(FiveCucumbers(deck={2: 20, 3: 8})).splitlines()
    assert lines[:2] == ["Five Cucumbers", "  players    4"]
    assert "  deck       2 ×20, 3 ×8" in lines


@pytest.mark.parametrize(
    "source",
    [
        "FiveCucumbers(players=4)",
        "FiveCucumbers(players=2, doubling='each', rounds=3)",
        "KvaKva(players=3, matching=False, deck=Deck({1: 8, 'Q': 1}))",
    ],
)
def test_the_repr_of_a_game_is_the_code_that_makes_it(source):
    assert repr(eval(source)) == source


@pytest.mark.parametrize("value", [CUCUMBERS, CUCUMBERS.view(0), FROGS, KvaKva(), KvaKva().deck])
def test_html_says_what_the_text_says(value):
    assert re.sub("<[^>]+>", " ", value._repr_html_()).split() == str(value).split()


def test_html_escapes_every_cell():
    class Sheet(Shown):
        def _sheet(self):
            return "<i>", [("<u>", "a & <s>")]

    html = Sheet()._repr_html_()
    assert re.findall("&lt;(.)&gt;", html) == ["i", "u", "s"]
    assert "a &amp; " in html


def test_a_deal_code_cannot_put_markup_on_the_page():
    assert "<script" not in FiveCucumbers().start("<script>")._repr_html_()
