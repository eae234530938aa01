"""Exact odds and samples, against brute force and closed forms."""

import pickle
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit import Deck, FiveCucumbers, KitError, KvaKva
from kit.odds import counting
from kit.odds.answers import Chance

SIXTY = FiveCucumbers().deck
small_decks = st.lists(st.sampled_from([-2, 0, 1, 2, 3, 10, "Q"]), max_size=9).map(Deck)


@given(deck=small_decks, data=st.data())
def test_every_hand_has_the_chance_that_brute_force_gives(deck, data):
    draw = data.draw(st.integers(0, len(deck)))
    hands = Counter(combinations(deck, draw))
    assert deck.distribution(tuple, draw) == {
        h: Fraction(k, hands.total()) for h, k in hands.items()
    }
    copies = list(deck.counts.values())
    assert counting._more_hands_than(len(hands) - 1, copies, draw) or not copies
    assert not counting._more_hands_than(len(hands), copies, draw)

    paired = [hand for hand in hands.elements() if len(set(hand)) < draw]
    if paired:
        found = deck.chance(lambda hand: hand.count(1), draw, given=lambda h: len(set(h)) < draw)
        assert found == Fraction(sum(1 in hand for hand in paired), len(paired))


def test_closed_forms():
    fifteen = SIXTY.chance(lambda hand: 15 in hand, draw=7)
    assert isinstance(fifteen, Fraction)
    assert fifteen == 1 - Fraction(comb(56, 7), comb(60, 7)) == Fraction(38962, 97527)
    repeat = SIXTY.chance(lambda hand: len(set(hand)) < 7, draw=7)
    assert repeat == 1 - Fraction(comb(15, 7) * 4**7, comb(60, 7))
    ones = SIXTY.distribution(lambda hand: hand.count(1), draw=7)
    assert ones == {k: Fraction(comb(4, k) * comb(56, 7 - k), comb(60, 7)) for k in range(5)}
    assert (ones.mean, ones[5], 5 in ones) == (Fraction(7 * 4, 60), 0, False)
    assert SIXTY.distribution(sum, draw=57).mean == 57 * 8
    assert Deck({1: 900_000, 2: 100_000}).distribution(sum, draw=100).mean == 110
    assert KvaKva().deck.chance(lambda hand: hand[-1] == "Q", 3, ordered=False) == 1 - Fraction(
        comb(48, 3), comb(50, 3)
    )


def test_each_different_hand_is_asked_about_once():
    asked = []
    SIXTY.chance(asked.append, draw=7)
    assert len(asked) == len(set(asked)) == 114_480


@pytest.mark.parametrize(
    ("fraction", "shown"),
    [
        ((38962, 97527), "38962/97527 = 39.9%, about 2 in 5"),
        ((1, 2), "1/2 = 50.0%, 1 in 2"),
        ((1, 15), "1/15 = 6.7%, 1 in 15"),
        ((1, 487635), "1/487635 = 0.00021%, about 1 in 490,000"),
        ((99999, 100000), "99999/100000 = 99.9990%, 99,999 in 100,000"),
        ((0, 1), "0 = 0%, never"),
        ((1, 1), "1 = 100%, always"),
        ((1, 10**5000), "a long fraction = almost 0%, almost never"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_chance_shows_as_a_fraction_a_percentage_and_in_words(fraction, shown):
    assert repr(Chance(*fraction)) == str(Chance(*fraction)) == shown


def test_answers_can_be_formatted_pickled_and_shown():
    spread = Deck([1, 1, 2, "Q"]).distribution(lambda hand: hand[0])
    assert f"{spread[1]:.0%}" == "50%"
    assert pickle.loads(pickle.dumps(spread)) == spread
    assert repr(spread).splitlines()[1:] == [
        "  1  1/2  50.0%  1 in 2  ████████████████████",
        "  2  1/4  25.0%  1 in 4  ██████████",
        "  Q  1/4  25.0%  1 in 4  ██████████",
    ]
    assert "&lt;b&gt;" in SIXTY.distribution(lambda hand: "<b>")._repr_html_()


def never(hand):
    raise AssertionError("A question that is too large must be refused before it is asked.")


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: SIXTY.chance(never, draw=30), r"too many .* deck\.sample\(30"),
        (lambda: Deck(range(5000)).distribution(never, draw=2500), "Simulate instead"),
        (lambda: Deck({1: 500_000, 2: 500_000}).chance(never, 500_000), "Simulate instead"),
        (lambda: SIXTY.chance(any, draw=2, given=lambda hand: 16 in hand), "impossible"),
        (lambda: SIXTY.chance(any, draw=61), "from 0 to 60, not 61"),
        (lambda: SIXTY.chance(15, draw=7), "function of a hand"),
        (lambda: SIXTY.chance(any, given=True), "function of a hand"),
        (lambda: Deck([1, "Q"]).distribution(sum, 2), r"hand \(1, 'Q'\). TypeError"),
        (lambda: SIXTY.distribution(list), "unhashable"),
        (lambda: Deck(["Q"]).distribution(max).mean, "“Q” is not a number"),
        (lambda: SIXTY.sample(7, n=10**9), "too large"),
        (lambda: SIXTY.sample(7, n=0), "The number of hands"),
        (lambda: SIXTY.sample(n=9).chance(any, given=lambda hand: False), "No hand in this sample"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(ask, cause):
    with pytest.raises(KitError, match=cause):
        ask()


def test_a_sample_repeats_with_its_seed_and_is_fresh_without():
    assert SIXTY.sample(7, n=50, seed=1) == SIXTY.sample(7, n=50, seed="1")
    assert SIXTY.sample(7, n=50) != SIXTY.sample(7, n=50)
    hand = KvaKva().deck.sample(50, seed=1)
    assert hand == tuple(KvaKva().deck)
    assert type(hand[0]) is int


@pytest.mark.parametrize(
    ("deck", "draw"),
    [(Deck([1, 1, 2, 3, 3, 3, "Q"]), 3), (Deck({1: 700, 2: 300}), 2), (Deck({1: 2, 2: 300}), 250)],
)
def test_samples_come_up_as_often_as_the_exact_odds_say(deck, draw):
    n = 60_000 if draw < 10 else 3000
    seen, exact = Counter(deck.sample(draw, n=n, seed=1)), deck.distribution(tuple, draw)
    assert set(seen) == set(exact)
    assert all(abs(seen[hand] - n * p) < 4 * (n * p) ** 0.5 for hand, p in exact.items())


@pytest.mark.parametrize("draw", [7, 20])
def test_a_sample_s_estimate_counts_its_own_hands(draw):
    hands = SIXTY.sample(draw, n=2000, seed=2)
    found = hands.chance(lambda hand: 15 in hand, given=lambda hand: 1 in hand)
    meeting = [hand for hand in hands if 1 in hand]
    assert (found.n, found.value) == (len(meeting), sum(15 in h for h in meeting) / len(meeting))
