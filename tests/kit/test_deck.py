"""A deck as a collection of cards."""

import pytest

from kit import Deck, KvaKva
from tests.kit.playing import refusal


def test_listed_and_counted_decks_are_one_value():
    decks = [Deck(["Q", 2, 1, 1]), Deck({"1": 2, 2: 1, "q": 1, 9: 0}), Deck(Deck([1, 1, 2, "Q"]))]
    assert len(set(decks)) == 1
    assert (list(decks[0]), len(decks[0])) == ([1, 1, 2, "Q"], 4)
    assert decks[0] != Deck([1, 2, "Q"])


@pytest.mark.parametrize(
    ("card", "copies"), [(1, 2), ("1", 2), ("q", 1), ("−4", 1), (9, 0), ("frog", 0), ([1], 0)]
)
def test_a_card_is_found_by_any_spelling(card, copies):
    deck = Deck([1, 1, -4, "Q"])
    assert (deck.count(card), card in deck) == (copies, copies > 0)


def test_a_deck_never_changes():
    deck = Deck([1, 1, 2])
    deck.counts.clear()
    assert deck.without([1, 2]) == Deck([1])
    assert deck.counts == {1: 2, 2: 1}


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("1 2 3", "The deck must be a list, not “1 2 3”."),
        ([[1, 5]], "[1, 5] cannot be a card. Use a number, text, or a tuple in round brackets."),
        ([float("nan")], "nan cannot be a card: it is no finite number."),
        (
            {2: -1},
            "The number of copies of the 2 must be a whole number from 0 to 1000000, not -1.",
        ),
        ({1: 10**6, 2: 1}, "The deck is too long: the limit is 1000000."),
        (range(10**12), "The deck is too long: the limit is 1000000."),
    ],
)
def test_what_is_no_deck(cards, message):
    assert refusal(Deck, cards) == message


@pytest.mark.parametrize("deck", [[1.5], {1.5: 20}, Deck([1.5] * 20)])
def test_a_game_takes_only_its_own_kind_of_card(deck):
    message = "1.5 is not a card. A card is a whole number, or Q for the Frog Queen."
    assert refusal(KvaKva, deck=deck) == message
