"""Exact odds. Equal cards make equal hands, so each different hand is asked about only once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from math import comb

from kit.errors import BadQuestion, cause
from kit.notation import Card
from kit.odds.asking import Asked, Hand
from kit.words import _, quoted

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


def check_answers(cards: Iterable[Card], question: Asked, given: Asked | None) -> None:
    if given:
        given.check(cards)
    question.check(cards)


def count(
    counts: Mapping[Card, int], draw: int, question: Asked, given: Asked | None
) -> Counter[Hashable]:
    if _more_hands_than(min(MOST_HANDS, MOST_CARDS // max(draw, 1)), list(counts.values()), draw):
        raise BadQuestion(
            _(
                "There are too many different hands of {draw} to count. Simulate instead: "
                "deck.sample({draw}, n=100_000).chance(...).",
                draw=draw,
            )
        )
    ways = tally(_hands(list(counts.items()), range(draw, draw + 1)), question, given)
    check_answers(counts, question, given)
    if not ways:
        raise BadQuestion(
            _("The condition is impossible: no hand of {draw} from this deck meets it.", draw=draw)
        )
    return ways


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


def _hands(kinds: Sequence[tuple[Card, int]], sizes: range) -> Iterator[Weighted]:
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
    half: Sequence[tuple[Card, int]], other: Sequence[tuple[Card, int]], sizes: range
) -> dict[int, list[Weighted]]:
    held, elsewhere = (sum(copies for _card, copies in kinds) for kinds in (half, other))
    found: dict[int, list[Weighted]] = {}
    for hand in _hands(half, range(max(0, sizes.start - elsewhere), min(held + 1, sizes.stop))):
        found.setdefault(len(hand[0]), []).append(hand)
    return found
