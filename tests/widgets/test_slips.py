"""A function that is surely not the question meant gets a message, wherever it is asked."""

from fractions import Fraction
from functools import cache, partial

import numpy as np
import pytest

from kit import Deck, KitError, KvaKva
from tests.widgets.pieces import Paper
from widgets import Experiment, charts

DECK = Deck([1, 1, 2, 3, 9, 14, 15, 15])
HAS_15 = Fraction(13, 28)


def experiment(question, **more):
    trial = Experiment(DECK, question, draw=2, **more)
    trial.deal(4000, seed=1)
    return trial.estimate


EVENTS = {
    "chance": lambda f: DECK.chance(f, 2),
    "sample": lambda f: DECK.sample(2, n=4000, seed=1).chance(f),
    "experiment": experiment,
}
CONDITIONS = {
    "given": lambda f: DECK.chance(any, 2, given=f),
    "sample given": lambda f: DECK.sample(2, n=500, seed=1).chance(any, given=f),
    "distribution given": lambda f: DECK.distribution(sum, 2, given=f),
    "experiment given": lambda f: experiment(sum, given=f),
}
EVERYWHERE = {**EVENTS, **CONDITIONS, "distribution": lambda f: DECK.distribution(f, 2)}


def no_return(hand, card=15):
    if card in hand:
        _found = True


def true_or_nothing(hand, card=15):  # noqa: RET503
    if card in hand:
        return True


@pytest.mark.parametrize("where", EVERYWHERE)
@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (no_return, "“return” missing"),
        (partial(no_return, card=1), "“return” missing"),
        (lambda hand: print(end=""), "“return” missing"),
        (lambda hand: hand == 15, "whole hand with a card"),
        (lambda hand: hand != "Q", "whole hand with a card"),
        (lambda hand: hand > 7, "whole hand with a card"),
        (lambda hand: hand in (14, 15), "whole hand with a card"),
        (lambda hand: hand in {14, 15}, "whole hand with a card"),
        (lambda hand: 1 in hand or hand == 15, "whole hand with a card"),
        (lambda hand: hand == [14, 15], "sorted tuple"),
        (lambda hand: hand[-2:] == [14, 15], "sorted tuple"),
        (lambda hand: (14, 15) in hand, "one card at a time"),
        (lambda hand: "15" in hand[1:], "one card at a time"),
        (lambda hand: hand.count("15") > 0, "one card at a time"),
        (lambda hand: (card == 15 for card in hand), "not <generator"),
        (lambda hand: true_or_nothing, "not <function"),
        (lambda hand: hand.sort(), "'tuple' object has no attribute"),
    ],
)
def test_a_slip_is_named(slip, cause, where):
    with pytest.raises(KitError, match=cause):
        EVERYWHERE[where](slip)


@pytest.mark.parametrize("where", [*EVENTS, *CONDITIONS])
@pytest.mark.parametrize(
    "slip",
    [
        lambda hand: [card == 15 for card in hand],
        lambda hand: [card == 15 for card in hand if card > 9],
        lambda hand: "yes" if 15 in hand else "no",
        lambda hand: "yes" if 15 in hand else "no" if 1 in hand else None,
        sorted,
    ],
)
def test_what_is_neither_yes_nor_no_is_not_taken_for_yes(slip, where):
    with pytest.raises(KitError, match=r"(?i)true or false, not"):
        EVERYWHERE[where](slip)


@pytest.mark.parametrize(
    ("deck", "slip"),
    [(DECK, sum), (DECK, lambda hand: hand[0] == 14 or 15), (KvaKva().deck, lambda hand: hand[0])],
)
def test_a_number_has_a_distribution_and_no_chance(deck, slip):
    with pytest.raises(KitError, match="ask for a distribution"):
        deck.chance(slip)


@pytest.mark.parametrize("where", EVENTS)
@pytest.mark.parametrize(
    ("event", "chance"),
    [
        (true_or_nothing, HAS_15),
        (lambda hand: np.any(np.array(hand) == 15), HAS_15),
        (lambda hand: hand == (15, 15), Fraction(1, 28)),
        (lambda hand: 16 in hand, 0),
        (lambda hand: "Q" in hand, 0),
        (lambda hand: hand in {(2, 2), (3, 3)}, 0),
        (partial(true_or_nothing, card=16), 0),
        (lambda hand: True if 16 in hand else None, 0),
        (cache(lambda hand: len(hand) == 2), 1),
        (lambda hand: True, 1),
    ],
)
def test_a_sound_question_is_answered_even_if_impossible_or_certain(event, chance, where):
    found = float(EVENTS[where](event))
    assert found == (pytest.approx(chance, abs=0.02) if 0 < chance < 1 else chance)


def test_a_count_or_a_filter_serves_as_yes_or_no():
    assert DECK.chance(lambda hand: hand.count(15), 2) == HAS_15
    assert DECK.chance(lambda hand: [card for card in hand if card == 15], 2) == HAS_15
    assert DECK.chance(lambda hand: set(hand) & {16}, 2) == 0
    assert DECK.chance(lambda hand: hand.count(15), 7) == 1


def test_the_values_of_a_distribution_are_plain():
    assert {type(hand) for hand in DECK.distribution(lambda hand: hand, 2)} == {tuple}


def test_an_experiment_counts_nothing_as_no_also_when_it_counts_exactly():
    paper = Paper(Experiment(DECK, true_or_nothing, draw=2)).press("Deal 1,000")
    assert "Left out" not in paper.text
    assert "exactly 13/28" in paper.press("Show the exact value").text


def test_an_experiment_looks_twice_before_it_takes_a_rare_event_for_a_slip():
    trial = Experiment(Deck({1: 999, 15: 1}), lambda hand: true_or_nothing(hand, 15))
    trial.deal(100_000, seed=1)
    assert Fraction(1, 1000) in trial.estimate


def test_an_experiment_takes_no_mean_of_only_the_hands_that_gave_a_number():
    with pytest.raises(KitError, match="None for others"):
        experiment(lambda hand: 1 if 15 in hand else None)


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda card: None, "“return” missing"),
        (lambda hand: 15 in hand, "asks about one card"),
        (lambda card: "yes" if card == 15 else "no", "True or False"),
    ],
)
def test_a_tree_names_a_slip(slip, cause):
    with pytest.raises(KitError, match=cause):
        charts.tree(DECK, slip, ("15", "other"))


def test_an_experiment_takes_no_mean_of_true_and_a_card():
    with pytest.raises(KitError, match="True or False, not 14"):
        experiment(lambda hand: 15 in hand or 14)
    assert experiment(lambda hand: 15 in hand and 14).value == pytest.approx(14 * HAS_15, abs=0.4)
