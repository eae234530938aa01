"""Exact odds. Equal cards make equal hands, so each different hand is asked about only once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from inspect import isbuiltin, isfunction
from itertools import accumulate, combinations_with_replacement, groupby
from math import comb, factorial, prod
from typing import Any

from kit.errors import BadQuestion, cause
from kit.odds.asking import Asked, Hand
from kit.odds.drawing import Drawing
from kit.odds.shortcut import shortcut
from kit.words import _, quoted

FEW_HANDS = 100
"""Are listed sooner than a shortcut is found."""
MOST_HANDS = 3_000_000
MOST_CARDS = 30_000_000
"""In all the different hands together."""

Weighted = tuple[Hand, int]
"""A hand, and the number of ways to draw it."""


def tally(hands: Iterable[Weighted], question: Asked, given: Asked | None) -> Counter[Hashable]:
    """The ways to get each answer, among the hands that meet the condition."""
    ways: dict[Hashable, int] = {}
    for hand, weight in hands:
        try:
            if given is None or given.ask(hand):
                answer = question.ask(hand)
                ways[answer] = ways.get(answer, 0) + weight
        except Exception as error:
            raise failed_on(hand, error) from error
    return Counter(ways)


def failed_on(hand: Hand, error: Exception) -> BadQuestion:
    return BadQuestion(
        _("The question failed on the hand {hand}. {why}", hand=quoted(hand), why=cause(error))
    )


def check_answers(cards: Iterable[Any], question: Asked, given: Asked | None) -> None:
    if given:
        given.check(cards)
    question.check(cards)


def introduce(
    counts: Mapping[Any, int], drawing: Drawing, question: Asked, given: Asked | None
) -> None:
    for asked in filter(None, (question, given)):
        asked.about(counts, drawing)


def count(
    counts: Mapping[Any, int], drawing: Drawing, question: Asked, given: Asked | None
) -> Counter[Hashable]:
    draw = drawing.draw
    introduce(counts, drawing, question, given)
    ways = None
    if draw > 1 and _is_over(FEW_HANDS, counts, drawing):
        ways = shortcut(counts, drawing, question, given)
    if ways is not None:
        if given or not isbuiltin(question.function):
            _try_the_ends(counts, drawing, question, given)
    elif _is_over(min(MOST_HANDS, MOST_CARDS // max(draw, 1)), counts, drawing):
        if _sums_or_compares(question.function):  # A Queen is a likelier cause than the size.
            _try_the_ends(counts, drawing, question, given)
        raise _too_many(drawing)
    else:
        ways = tally(_every_hand(counts, drawing), question, given)
    check_answers(counts, question, given)
    if not ways:
        raise BadQuestion(
            _("The condition is impossible: no hand of {draw} from this deck meets it.", draw=draw)
        )
    return ways


def _sums_or_compares(function: Any) -> bool:
    names = function.__code__.co_names if isfunction(function) else ()
    return any(function is each or each.__name__ in names for each in (sum, max, min))


def _try_the_ends(
    counts: Mapping[Any, int], drawing: Drawing, question: Asked, given: Asked | None
) -> None:
    """Some slips and failures show only on real hands."""
    draw = drawing.draw
    cards = [card for card, copies in counts.items() for _copy in range(min(copies, draw))]
    ends = [cards[:draw], cards[-draw:], [*cards[: draw - 1], cards[-1]]]
    if drawing.put_back:
        ends = [cards[:1] * draw, cards[-1:] * draw, [*cards[:1] * (draw - 1), cards[-1]]]
    tally(((tuple(hand), 1) for hand in ends), question, given)


def _too_many(drawing: Drawing) -> BadQuestion:
    options = ", put_back=True" * drawing.put_back + ", ordered=True" * bool(drawing.ordered)
    return BadQuestion(
        _(
            "There are too many different hands of {draw} to count. Simulate instead: "
            "deck.sample({draw}, n=100_000{options}).chance(...). Exact counting reaches furthest "
            "with sum(hand), max(hand), min(hand), hand.count(15), "
            "sum(card > 10 for card in hand) and deck.wait(...).",
            draw=drawing.draw,
            options=options,
        )
    )


def _is_over(limit: int, counts: Mapping[Any, int], drawing: Drawing) -> bool:
    """Whether there are more different hands than that."""
    draw, kinds = drawing.draw, len(counts)
    if drawing.put_back:
        if drawing.ordered:
            return bool(kinds ** min(draw, limit.bit_length()) > limit)
        more, fewer = kinds + draw - 1, min(draw, max(kinds - 1, 0))
        return fewer > limit.bit_length() or comb(max(more, 0), fewer) > limit
    if _more_hands_than(limit, list(counts.values()), draw):
        return True
    if not drawing.ordered:
        return False
    hands = _hands(list(counts.items()), range(draw, draw + 1))
    return any(total > limit for total in accumulate(_orders(hand) for hand, _ways in hands))


def _every_hand(counts: Mapping[Any, int], drawing: Drawing) -> Iterator[Weighted]:
    draw = drawing.draw
    if drawing.put_back:
        hands: Iterator[Weighted] = (
            (hand, _orders(hand) * prod(map(counts.__getitem__, hand)))
            for hand in combinations_with_replacement(counts, draw)
        )
    else:
        hands = _hands(list(counts.items()), range(draw, draw + 1))
    if not drawing.ordered:
        return hands
    orders = factorial(draw)  # so that the ways of a hand can be shared among its orders
    return (
        (each, share)
        for hand, ways in hands
        for share in [ways * orders // _orders(hand)]
        for each in _rearranged(hand)
    )


def _orders(hand: Hand) -> int:
    """In how many different orders a sorted hand can come."""
    orders, size = 1, 0
    for _card, run in groupby(hand):
        copies = len(list(run))
        size += copies
        orders *= comb(size, copies)
    return orders


def _rearranged(hand: Hand) -> Iterator[Hand]:
    """Each different order of a sorted hand, once: the next permutation, again and again."""
    places = [hand.index(card) for card in hand]
    while True:
        yield tuple([hand[place] for place in places])
        left = len(places) - 2
        while left >= 0 and places[left] >= places[left + 1]:
            left -= 1
        if left < 0:
            return
        right = len(places) - 1
        while places[right] <= places[left]:
            right -= 1
        places[left], places[right] = places[right], places[left]
        places[left + 1 :] = places[:left:-1]


def _more_hands_than(limit: int, copies: Sequence[int], draw: int) -> bool:
    """Counts the different hands a card at a time, and stops as soon as there are too many."""
    left = sum(copies)
    draw = min(draw, left - draw)  # As many as there are ways to leave cards behind.
    by_size = [1]
    for held in copies:
        left -= held
        sums = [0, *accumulate(by_size)]
        by_size = [
            sums[min(size + 1, len(by_size))] - sums[max(size - held, 0)]
            for size in range(min(draw + 1, len(by_size) + held))
        ]
        if sum(by_size[max(draw - left, 0) :]) > limit:
            return True
    return False


def _hands(kinds: Sequence[tuple[Any, int]], sizes: range) -> Iterator[Weighted]:
    """Every different hand of these sizes: one from the low cards joined to one from the high."""
    if len(kinds) <= 1:
        card, copies = kinds[0] if kinds else (0, 0)
        ways = comb(copies, sizes.start)
        for size in sizes:
            yield (card,) * size, ways
            ways = ways * (copies - size) // (size + 1)
        return
    low, high = kinds[: len(kinds) // 2], kinds[len(kinds) // 2 :]
    lows, highs = _by_size(low, high, sizes), _by_size(high, low, sizes)
    for size, starts in lows.items():
        for total in sizes:
            ends = highs.get(total - size, ())
            for start, ways in starts if ends else ():
                yield from [(start + end, ways * more) for end, more in ends]


def _by_size(
    half: Sequence[tuple[Any, int]], other: Sequence[tuple[Any, int]], sizes: range
) -> dict[int, list[Weighted]]:
    held, elsewhere = (sum(copies for _card, copies in kinds) for kinds in (half, other))
    found: dict[int, list[Weighted]] = {}
    for hand in _hands(half, range(max(0, sizes.start - elsewhere), min(held + 1, sizes.stop))):
        found.setdefault(len(hand[0]), []).append(hand)
    return found
