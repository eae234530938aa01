"""Totals, counts, highest and lowest of many cards, against icepool and the list of hands."""

import statistics
from fractions import Fraction
from functools import partial
from math import comb, perm

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit import Deck, FiveCucumbers, KitError, KvaKva, binomial, how_many
from kit.odds import counting
from kit.odds.asking import Measure
from kit.odds.shortcut import shortcut

SIXTY = FiveCucumbers().deck


def chances(die):
    return {value: Fraction(ways, die.denominator()) for value, ways in die.items() if ways}


@pytest.mark.parametrize(
    ("deck", "draw", "put_back"),
    [
        (SIXTY, 30, False),
        (SIXTY, 41, False),
        (SIXTY, 12, True),
        (KvaKva().deck.without(["Q", "Q"]), 20, False),
        (Deck.die(), 60, True),
    ],
)
def test_icepool_agrees(deck, draw, put_back):
    theirs = (
        icepool.Die(deck.counts).pool(draw) if put_back else icepool.Deck(deck.counts).deal(draw)
    )
    ours = partial(deck.distribution, draw=draw, put_back=put_back)
    assert ours(sum) == chances(theirs.sum())
    assert ours(max) == chances(theirs.highest(1).sum())
    assert ours(min) == chances(theirs.lowest(1).sum())
    assert ours(how_many(lambda card: card > 4)) == chances(
        theirs.keep_outcomes(lambda c: c > 4).size()
    )
    assert ours(how_many(3)) == chances(theirs.keep_outcomes([3]).size())


def total(hand):
    return sum(hand)


def over(bar, hand):
    return sum(card > bar for card in hand)


def forgiving(hand):
    try:
        return hand[0]
    except BaseException:
        return 0


def running(hand):
    last = 0
    return sum((last := card - last) for card in hand)


SOUND = [
    sum,
    max,
    min,
    len,
    statistics.mean,
    partial(over, 1),
    how_many({1, 2}),
    lambda hand: len(set(hand)),
    lambda hand: (len(set(hand)), sum(hand)),
    lambda hand: total(hand) >= 4,
    lambda hand: max(hand) - min(hand),
    lambda hand: (sum(hand), hand.count(1), 2 in hand),
    lambda hand: sum(hand) / len(hand),
    lambda hand: statistics.mean(hand) > 1,
    lambda hand: sum(card * card for card in hand if card > 0),
    lambda hand: any(card > 2 for card in hand) and all(card for card in hand if card < 3),
    lambda hand: max(abs(card) for card in hand),
    lambda hand: max(sum(hand), 3),
    lambda hand: sum(map(abs, hand)),
    lambda hand: sum(hand) if 1 in hand else min(hand),
]
OTHERS = [
    forgiving,
    running,
    tuple,
    lambda hand: hand,
    lambda hand: (sum(hand), hand),
    lambda hand: len(set(hand) & {1, 2}),
    lambda hand: set(hand) == {1},
    lambda hand: 1 in set(hand),
    lambda hand: isinstance({1}, set),
    lambda hand: sum(hand[1:]),
    lambda hand: sum(hand, 5),
    lambda hand: str(hand),  # noqa: PLW0108
    lambda hand: isinstance(hand, tuple),
    lambda hand: max(hand, key=abs),
    lambda hand: len([card for card in hand if card > 1]),
    lambda hand: sum(place * card for place, card in enumerate(hand)),
    lambda hand: sum(a < b for a in hand for b in hand),
    lambda hand: sum(card == max(hand) for card in hand),
    lambda hand: sum(hand.count(card) > 1 for card in hand),
    lambda hand: over(min(hand), hand),
    lambda hand: max((card for card in hand if card > 1), default=0),
]
decks = st.lists(st.sampled_from([-3, 0, 0.1, 1, 2, 2.5, 3, 1000]), min_size=2, max_size=8).map(
    Deck
)


@settings(max_examples=40)
@given(deck=decks, put_back=st.booleans(), data=st.data())
def test_a_shortcut_gives_what_the_list_of_hands_gives_or_nothing(deck, put_back, data):
    drawing = deck.drawing(data.draw(st.integers(2, 4 if put_back else len(deck))), put_back)
    for measure in SOUND + OTHERS:
        listed = counting.tally(counting._every_hand(deck.counts, drawing), Measure(measure), None)
        short = shortcut(deck.counts, drawing, Measure(measure), None)
        assert short is not None or measure in OTHERS
        if short is not None:
            assert {v: w * listed.total() for v, w in short.items()} == {
                v: w * short.total() for v, w in listed.items()
            }


def test_conditions_pairs_and_orders_take_the_shortcut_too():
    none = SIXTY.chance(lambda hand: 15 not in hand, 30, given=lambda hand: min(hand) > 1)
    assert none == Fraction(comb(52, 30), comb(56, 30))
    assert SIXTY.joint(min, max, 30).margin(1) == SIXTY.distribution(max, 30, ordered=True)
    hearts = Deck.pack().distribution(how_many(lambda card: card.suit == "hearts"), 13)
    assert hearts[13] == Fraction(1, comb(52, 13))
    assert Deck("HT").distribution(how_many("H"), 500, put_back=True) == binomial(500, 0.5)
    assert Deck({0: 900_000, 1: 100_000}).distribution(sum, 300).mean == 30


def test_different_cards_are_counted():
    shared = Deck(range(365)).chance(lambda days: len(set(days)) < 60, 60, put_back=True)
    assert shared == 1 - Fraction(perm(365, 60), 365**60)
    all_there = SIXTY.distribution(lambda hand: len(set(hand)), 30)[15]
    lacking = sum((-1) ** k * comb(15, k) * comb(60 - 4 * k, 30) for k in range(16))
    assert all_there == Fraction(lacking, comb(60, 30))


def test_a_function_that_keeps_its_hands_gets_real_ones():
    kept = []
    SIXTY.distribution(lambda hand: kept.append(hand) or sum(hand), 3, ordered=False)
    assert len(set(kept)) == len(kept) == comb(17, 3)


def no_return(card):
    _high = card > 10


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: SIXTY.distribution(lambda h: len([c for c in h if c > 9]), 30), r"sum\(card > 10"),
        (lambda: KvaKva().deck.distribution(sum, 30), "TypeError"),
        (lambda: SIXTY.chance(lambda hand: "15" in hand, 30), "one card at a time"),
        (lambda: KvaKva().deck.chance(lambda hand: sum(hand) > 9, 30), "TypeError"),
        (lambda: SIXTY.chance(sum, 30), "ask for a distribution"),
        (lambda: SIXTY.chance(any, 30, given=lambda hand: sum(hand) < 9), "impossible"),
        (lambda: Deck.die().distribution(sum, 10**6, put_back=True), "Simulate instead"),
        (lambda: Deck(range(5000)).distribution(sum, 2500), "Simulate instead"),
        (lambda: Deck({1: 500_000, 2: 500_000}).distribution(sum, 500_000), "Simulate instead"),
        (lambda: how_many(no_return), "“return” missing"),
    ],
)
def test_a_refusal_says_what_to_do(ask, cause):
    with pytest.raises(KitError, match=cause):
        ask()
