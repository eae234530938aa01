"""Exact totals, counts, highest and lowest, against icepool: `python -m benchmarks.exact`."""

import time
from collections.abc import Callable
from statistics import median
from typing import Any

import icepool

from kit import Deck, FiveCucumbers, how_many

ROUNDS = 9
SIXTY, DIE = FiveCucumbers().deck, Deck.die()
DRAWS = [(SIXTY, 7, False), (SIXTY, 30, False), (DIE, 10, True), (DIE, 100, True)]


def high(card: int) -> bool:
    return card > 4


def total(cards: Any, draw: int) -> Any:
    return draw @ cards if isinstance(cards, icepool.Die) else cards.deal(draw).sum()


def count(cards: Any, draw: int) -> Any:
    if isinstance(cards, icepool.Die):
        return draw @ cards.map(lambda card: int(high(card)))
    return cards.map(lambda card: int(high(card))).deal(draw).sum()


def highest(cards: Any, draw: int) -> Any:
    if isinstance(cards, icepool.Die):
        return cards.highest(draw)
    return cards.deal(draw).highest(1).sum()


def lowest(cards: Any, draw: int) -> Any:
    if isinstance(cards, icepool.Die):
        return cards.lowest(draw)
    return cards.deal(draw).lowest(1).sum()


MEASURES: list[tuple[Any, Callable[[Any, int], Any]]] = [
    (sum, total),
    (how_many(high), count),
    (max, highest),
    (min, lowest),
]


def race(deck: Deck, draw: int, put_back: bool, ours: Any, theirs: Any, shift: int) -> list[float]:
    """Seconds for each. The cards are shifted, or icepool would answer from its caches."""
    counts = {card + shift: copies for card, copies in deck.counts.items()}
    began = time.process_time()
    found = Deck(counts).distribution(ours, draw, put_back=put_back)
    between = time.process_time()
    die = theirs((icepool.Die if put_back else icepool.Deck)(counts), draw)
    chances = dict(zip(die.outcomes(), die.probabilities(), strict=True))
    ended = time.process_time()
    if found != {value: chance for value, chance in chances.items() if chance}:
        raise SystemExit(f"The two disagree about the {theirs.__name__} of {draw} from {counts}.")
    return [between - began, ended - between]


def main() -> None:
    print("| question | our ms | icepool's | ratio |\n|---|--:|--:|--:|")
    for deck, draw, put_back in DRAWS:
        for ours, theirs in MEASURES:
            times = [race(deck, draw, put_back, ours, theirs, n - 1) for n in range(ROUNDS)]
            mine, peer = (1000 * median(each) for each in zip(*times, strict=True))
            name = f"{theirs.__name__} of {draw} {'dice' if put_back else 'of the 60 cards'}"
            print(f"| {name} | {mine:.2f} | {peer:.2f} | {peer / mine:.1f}× |", flush=True)


if __name__ == "__main__":
    main()
