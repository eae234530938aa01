"""Any cards, drawn in order, put back and waited for, against brute force."""

import pickle
import statistics
import tracemalloc
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import permutations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit import Deck, FiveCucumbers, KitError, KvaKva
from kit.odds import counting
from kit.odds.watching import Slip

pytestmark = pytest.mark.filterwarnings("error")

SIXTY, DIE, PACK = FiveCucumbers().deck, Deck(range(1, 7)), Deck.pack()
CARDS = [-2, 0.1, 3, "Q", "red", (1, "a"), ("A", "b"), None, frozenset({1})]
WAYS = list(product([False, True], repeat=2))


def shares(values):
    seen = Counter(values)
    return {value: Fraction(times, seen.total()) for value, times in seen.items()}


@pytest.mark.parametrize(("put_back", "ordered"), WAYS)
@given(deck=st.lists(st.sampled_from(CARDS), min_size=1, max_size=6).map(Deck), data=st.data())
def test_every_way_to_draw_gives_what_brute_force_gives(put_back, ordered, deck, data):
    draw = data.draw(st.integers(0, 4 if put_back else len(deck)))
    hands = product(deck, repeat=draw) if put_back else permutations(deck, draw)
    truth = shares(h if ordered else tuple(sorted(h, key=list(deck).index)) for h in hands)
    assert deck.distribution(tuple, draw, put_back=put_back, ordered=ordered) == truth
    drawing = deck.drawing(draw, put_back, ordered)
    assert not counting._is_over(len(truth), deck.counts, drawing)
    assert counting._is_over(len(truth) - 1, deck.counts, drawing) or len(truth) == 1


@pytest.mark.parametrize(("put_back", "ordered"), WAYS)
def test_samples_are_drawn_the_same_ways(put_back, ordered):
    deck, how, n = Deck([1, 1, "Q", (2, "a")]), {"put_back": put_back, "ordered": ordered}, 40_000
    hands, exact = deck.sample(3, n=n, seed=1, **how), deck.distribution(tuple, 3, **how)
    seen = hands.distribution(tuple).counts
    assert seen == Counter(hands)
    assert set(seen) == set(exact)
    assert all(abs(seen[hand] - n * p) < 4 * (n * p) ** 0.5 for hand, p in exact.items())


def test_a_long_hand_keeps_its_order():
    hands = Deck({0: 150, 1: 150}).sample(250, n=1000, seed=1, ordered=True)
    assert 0.5 in hands.chance(lambda hand: hand[0] == 1)


def test_the_textbook_s_answers():
    assert DIE.chance(lambda roll: sum(roll) == 7, draw=2, put_back=True) == Fraction(1, 6)
    second = SIXTY.chance(lambda h: h[1] == 15, draw=2, ordered=True, given=lambda h: h[0] == 15)
    assert second == Fraction(3, 59)
    assert KvaKva().deck.wait(lambda card: card == 0).mean == Fraction(51, 5)
    assert Deck("HT") == Deck.coin()
    assert Deck("123456") == Deck.die() == DIE
    assert PACK.chance(lambda hand: ("A", "spades") in hand, 2) == Fraction(2, 52)
    assert PACK.chance(lambda hand: all(c.colour == "red" for c in hand), 2) == Fraction(25, 102)
    assert PACK.without([("A", "spades")]).chance(lambda hand: ("A", "spades") in hand) == 0


def test_text_is_notation_only_in_a_deck_of_a_game_s_cards():
    assert list(Deck(["q", "2"])) == [2, "Q"]
    letters = Deck(["A", "2", "q"])
    assert list(letters.without(["A"])) == ["2", "q"]
    assert letters.chance(lambda hand: "2" in hand) == Fraction(1, 3)
    assert Deck(np.array(["red", "blue"])) == Deck({"blue": 1, "red": 1})


@pytest.mark.parametrize("kind", [float, np.float32, np.float64])
def test_decimals_add_up_as_on_paper(kind):
    coins = Deck(map(kind, ["0.1", "0.2", "0.3", "0"]))
    totals = coins.distribution(sum, 2)
    assert list(totals) == [0.1, 0.2, 0.3, 0.4, 0.5]
    assert totals[0.3] == totals[0.1 + 0.2] == totals[Fraction(3, 10)] == Fraction(1, 3)
    assert totals.mean == Fraction(3, 10)
    assert coins.chance(lambda hand: sum(hand) == 0.3, 2) == Fraction(1, 3)
    assert coins.chance(lambda hand: sum(hand) <= Fraction(3, 10), 2) == Fraction(2, 3)
    assert coins.distribution(statistics.mean, 3).mean == Fraction(3, 20)
    assert coins.sample(2, n=500, seed=1).distribution(sum).keys() == totals.keys()
    assert pickle.loads(pickle.dumps(coins)) == coins


def test_a_measure_s_rounding_errors_split_no_value():
    tenths = DIE.distribution(lambda roll: sum(pips * 0.1 for pips in roll), 3, put_back=True)
    assert (len(tenths), tenths.mean) == (16, Fraction(21, 20))
    assert DIE.distribution(lambda roll: sum(roll) / 3, 3).mean == Fraction(7, 2)
    assert Deck(map(Decimal, ["0.1", "0.2"])).distribution(sum).mean == Fraction(3, 20)
    assert Deck([Fraction(1, 3), 1]).distribution(sum, 2) == {Fraction(4, 3): 1}


@given(cards=st.lists(st.booleans(), min_size=1, max_size=6).filter(any), data=st.data())
def test_a_wait_is_what_every_shuffle_gives(cards, data):
    times = data.draw(st.integers(1, sum(cards)))
    waits = ([k for k, hit in enumerate(pile, 1) if hit][times - 1] for pile in permutations(cards))
    assert Deck(cards).wait(lambda card: card, times=times) == shares(waits)


@pytest.mark.parametrize("put_back", [False, True])
def test_a_simulated_wait_agrees(put_back):
    exact = SIXTY.wait(15, put_back=put_back, times=2)
    seen = SIXTY.wait(15, put_back=put_back, times=2, n=50_000, seed=1)
    assert float(seen.mean) == pytest.approx(exact.mean, rel=0.01)
    assert seen.sd == pytest.approx(exact.sd, rel=0.02)
    assert float(seen.at_most(10)) == pytest.approx(exact.at_most(10), abs=0.005)
    assert min(seen) == 2


@pytest.mark.parametrize(
    ("ask", "advice"),
    [
        (lambda: KvaKva().deck.distribution(lambda hand: hand.index(0) + 1, 50), "deck.wait"),
        (lambda: SIXTY.chance(lambda h: h[1] == 15, 2, given=lambda h: 15 in h), "ordered=True"),
        (lambda: DIE.sample(2, n=99).chance(lambda hand: hand[0] > hand[1]), "ordered=True"),
        (lambda: Deck("HT").chance(lambda h: h == ("T", "H"), 2, put_back=True), "ordered=True"),
        (lambda: Deck("HT").chance(lambda h: "TH" in "".join(h), 3, put_back=True), "ordered=True"),
        (lambda: Deck.die().distribution(sum, 2), "put_back=True"),
        (lambda: Deck.coin().wait("H"), "put_back=True"),
    ],
)
def test_a_likely_slip_gets_one_warning_at_its_own_line(ask, advice):
    with pytest.warns(Slip, match=advice) as warned:
        ask()
    assert [each.filename for each in warned] == [__file__]


def test_a_sound_use_of_a_sorted_hand_gets_no_warning():
    assert DIE.chance(lambda roll: roll[0] == roll[1], 2, put_back=True) == Fraction(1, 6)
    assert DIE.distribution(lambda hand: hand[0], 2, ordered=False) == DIE.distribution(min, 2)
    assert Deck.die().distribution(sum, 2, put_back=False)[7] == Fraction(1, 5)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: DIE.wait(lambda card: card == 7), "never ends"),
        (lambda: DIE.wait(7, put_back=True), "no 7"),
        (lambda: DIE.wait(6, times=2), "from 1 to 1"),
        (lambda: DIE.wait(lambda hand: 6 in hand), "about one card"),
        (lambda: DIE.chance(any, 7), "add put_back=True"),
        (lambda: DIE.chance(any, 2, put_back="no"), "True or False"),
        (lambda: DIE.chance(any, 2, ordered=1), "True or False"),
        (lambda: Deck().chance(any, 1, put_back=True), "from 0 to 0"),
        (lambda: SIXTY.chance(lambda h: h[9] == 1, 50, ordered=True), "too many .*ordered=True"),
        (lambda: DIE.chance(lambda h: h[9] == 1, 10**6, put_back=True), "too many"),
        (lambda: PACK.chance(lambda hand: "A" in hand, 2), "only a part of a card"),
        (lambda: PACK.chance(lambda card: card[0] == "A"), "whole hand with a card"),
        (lambda: PACK.chance(lambda card: card == ("A", "clubs")), "whole hand with a card"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(ask, cause):
    with pytest.raises(KitError, match=cause):
        ask()


def test_a_distribution_says_how_its_cards_were_drawn():
    assert "(2 cards, not put back)" in str(DIE.distribution(sum, 2))
    assert "2 cards in order, each put" in str(
        DIE.distribution(sum, 2, put_back=True, ordered=True)
    )
    assert "(draws, each put back)" in str(DIE.wait(6, put_back=True))


def test_a_sample_reads_the_same_in_any_order():
    hands = SIXTY.sample(3, n=70_000, seed=1)
    last, middle = hands[-1], hands[40_000:32_000:-999]
    every = list(SIXTY.sample(3, n=70_000, seed=1))
    assert (last, middle, hands[5]) == (every[-1], every[40_000:32_000:-999], every[5])


@pytest.mark.slow
def test_a_million_hands_take_little_memory():
    tracemalloc.start()
    SIXTY.sample(7, n=1_000_000, seed=1).chance(lambda hand: 15 in hand)
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 8 * 2**20
