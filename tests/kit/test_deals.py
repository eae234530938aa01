"""Deal codes last for ever: never change the hands written here."""

import re
from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit import FiveCucumbers, KvaKva
from kit.deals import STEP, deal_code, shuffled, stir
from tests.kit.playing import after, states


@pytest.mark.parametrize(
    ("code", "number", "hands"),
    [
        (7, 1, ((1, 2, 2, 4, 6, 9, 12), (4, 6, 9, 11, 12, 12, 15))),
        (7, 2, ((6, 10, 12, 12, 12, 13, 15), (2, 3, 4, 6, 8, 9, 14))),
        (7, 3, ((1, 3, 3, 4, 7, 14, 15), (3, 4, 8, 11, 12, 12, 15))),
        (-3, 1, ((1, 2, 2, 2, 5, 11, 12), (1, 3, 4, 5, 7, 9, 14))),
        ("frog-12345", 1, ((1, 7, 9, 9, 12, 12, 15), (1, 3, 6, 7, 8, 8, 14))),
        ("frog-12345", 3, ((3, 5, 5, 6, 7, 7, 12), (1, 9, 9, 10, 11, 13, 14))),
        ("frog-007", 1, ((1, 2, 4, 5, 10, 10, 10), (1, 4, 5, 9, 11, 13, 15))),
        ("Żabka", 2, ((1, 4, 4, 6, 9, 10, 13), (2, 4, 5, 5, 8, 12, 13))),
        ("лягушка", 1, ((1, 2, 3, 3, 4, 5, 10), (2, 2, 3, 4, 6, 7, 15))),
        ("", 1, ((7, 9, 9, 10, 12, 14, 14), (3, 7, 9, 11, 11, 13, 13))),
    ],
)
@pytest.mark.parametrize("bot", ["lowest", "random"])
def test_frozen_cucumber_deals_however_the_earlier_rounds_went(code, number, hands, bot):
    story = states(FiveCucumbers(players=2, rounds=3).start(code), bot=bot)
    assert next(state for state in story if state.round == number).hands == hands


@pytest.mark.parametrize(
    ("code", "hands", "top", "bottom"),
    [
        (7, ((-1, 4, 8), (-1, 1, "Q")), (-4, -4, 3, 7, 8, 6), 0),
        (-3, ((1, 6, 7), (3, 5, "Q")), (3, 2, 4, -4, -3, 2), "Q"),
        ("frog-12345", ((5, 6, "Q"), (-4, 2, 4)), (-1, 6, 0, 8, -3, 4), 7),
        ("Żabka", ((-2, 0, 1), (3, 6, 6)), (-3, 8, 6, 4, 3, 7), 2),
        ("лягушка", ((2, 8, "Q"), (0, 1, "Q")), (-4, -3, 7, -2, -3, 3), 7),
    ],
)
def test_frozen_kvakva_deals(code, hands, top, bottom):
    state = KvaKva(players=2).start(code)
    assert (state.hands, state.draw[:6], state.draw[-1]) == (hands, top, bottom)


def test_hands_go_by_seat_whoever_is_first():
    assert FiveCucumbers().start(7, first=3).hands == (
        (1, 2, 2, 4, 6, 9, 12),
        (4, 6, 9, 11, 12, 12, 15),
        (3, 5, 8, 8, 9, 10, 11),
        (1, 3, 10, 13, 14, 14, 15),
    )


def test_a_seat_that_is_out_is_skipped_in_the_deal():
    state = FiveCucumbers(players=3).position([[], [2], [3]], turn=1, cucumbers=[6, 0, 0], seed=7)
    assert after(state, 2, 3).hands == ((), (6, 10, 12, 12, 12, 13, 15), (2, 3, 4, 6, 8, 9, 14))


def test_the_order_in_which_a_deck_is_typed_does_not_count():
    cards = list(KvaKva().deck)
    assert KvaKva(deck=cards[::-1]).start(7).draw == KvaKva().start(7).draw


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("7", [7, 7.0, " 7\n", np.int64(7), np.float32(7)]),
        ("class 4b", ["Class 4B", "\xa0CLASS 4b  "]),
        ("żabka", ["ŻABKA", "Z\u0307abka"]),
        ("strasse", ["Straße"]),
    ],
)
def test_spellings_of_one_code(code, spellings):
    assert {KvaKva().start(spelling) for spelling in spellings} == {KvaKva().start(code)}
    assert KvaKva().start(spellings[0]).deal == code


@given(st.text(st.characters()))
def test_a_code_is_its_own_spelling(text):
    assert deal_code(deal_code(text)) == deal_code(text)


def test_without_a_code_a_readable_one_is_made():
    made = [FiveCucumbers().start() for _ in range(5)]
    assert len({state.deal for state in made}) > 1
    for state in made:
        assert re.fullmatch(r"[a-z]{4}-[0-9]{5}", state.deal)
        assert FiveCucumbers().start(state.deal).hands == state.hands


def test_the_mixer_is_splitmix64():
    assert stir(STEP) == 0xE220A8397B1DCDAF


def chi_square(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


@pytest.mark.parametrize(
    "deal",
    [lambda n: (str(n), 1), lambda n: (f"frog-{n}", 1), lambda n: ("frog", n + 1)],
    ids=["numbers", "numbered codes", "rounds"],
)
def test_every_order_of_six_cards_is_as_likely(deal):
    counts = Counter(tuple(shuffled(range(6), *deal(n), 6)) for n in range(7200))
    # 719 degrees of freedom: a fair shuffle falls outside about one time in 1,000.
    assert 600 < chi_square(counts, list(permutations(range(6)))) < 851


def test_every_card_is_as_likely_in_every_place():
    counts = Counter(
        pair for n in range(1200) for pair in enumerate(shuffled(range(60), str(n), 1, 60))
    )
    cells = [(place, card) for place in range(60) for card in range(60)]
    assert 3250 < chi_square(counts, cells) < 3830  # The mean is 3,540, give or take 85.
