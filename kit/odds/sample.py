"""Many hands drawn at random."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, overload

import numpy as np

from kit import rows
from kit.deals import digest
from kit.errors import BadQuestion
from kit.estimate import Estimate, share
from kit.notation import Card
from kit.odds.asking import Asked, Event, Hand, Question, condition
from kit.odds.counting import check_answers, failed_on
from kit.words import _

MOST_CARDS = 200_000_000
BLOCK = 2**15
LONGEST_DECODED = 200


class Sample(Sequence[Hand]):
    """Hands, each drawn from the whole deck. They take a byte a card until they are read."""

    def __init__(self, counts: Mapping[Card, int], draw: int, n: int, seed: str) -> None:
        if n * max(draw, 1) > MOST_CARDS:
            raise BadQuestion(
                _("That sample is too large: the limit is {most} cards in all.", most=MOST_CARDS)
            )
        self.seed = seed
        self._cards = np.array(list(counts), dtype=object)
        kind = np.min_scalar_type(len(counts))
        deck = np.repeat(np.arange(len(counts), dtype=kind), list(counts.values()))
        self._kinds = np.empty((n, draw), kind)
        rng = np.random.default_rng(digest(seed))
        for start in range(0, n if draw else 0, BLOCK):
            block = self._kinds[start : start + BLOCK]
            block[:] = _drawn(deck, draw, len(block), rng)

    def chance(self, event: Question, *, given: Question | None = None) -> Estimate:
        """The share of these hands of which `event` is true, among those that meet `given`."""
        answers, places = self._answers(Event(event), condition(given))
        ways = Counter[bool | None]()
        for answer, copies in zip(answers, np.bincount(places).tolist(), strict=True):
            ways[answer] += copies
        if not (n := ways[True] + ways[False]):
            raise BadQuestion(_("No hand in this sample meets the condition. Draw more hands."))
        return share(ways[True], n, "Each hand is drawn from the whole shuffled deck.")

    def _answers(self, question: Asked, given: Asked | None) -> tuple[list[Any], rows.Array]:
        """An answer for each different hand, `None` if it fails `given`; and which is whose."""
        kinds, base = self._kinds, len(self._cards)
        firsts = places = np.arange(len(kinds))
        if base ** kinds.shape[1] < 2**63:
            codes = np.zeros(len(kinds), np.int64)
            for column in kinds.T:
                codes *= base
                codes += column
            _codes, firsts, places = np.unique(codes, return_index=True, return_inverse=True)
        answers = []
        for start in range(0, len(firsts), BLOCK):
            for hand in map(tuple, self._cards[kinds[firsts[start : start + BLOCK]]].tolist()):
                try:
                    answers.append(question.ask(hand) if given is None or given.ask(hand) else None)
                except Exception as error:
                    raise failed_on(hand, error) from error
        check_answers(self._cards, question, given)
        return answers, places

    def __len__(self) -> int:
        return len(self._kinds)

    def __iter__(self) -> Iterator[Hand]:
        for start in range(0, len(self), BLOCK):
            yield from self[start : start + BLOCK]

    @overload
    def __getitem__(self, place: int) -> Hand: ...
    @overload
    def __getitem__(self, place: slice) -> list[Hand]: ...
    def __getitem__(self, place: int | slice) -> Hand | list[Hand]:
        cards = self._cards[self._kinds[place]].tolist()
        return list(map(tuple, cards)) if isinstance(place, slice) else tuple(cards)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sample):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other, strict=True))

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        first = ", ".join(map(str, self[:3]))
        return f"{len(self):,} hands: {first}{', …' if len(self) > 3 else ''}"


def _drawn(deck: rows.Array, draw: int, n: int, rng: np.random.Generator) -> rows.Array:
    if draw > LONGEST_DECODED:  # Decoding takes draw² steps.
        return np.sort([rng.choice(deck, draw, replace=False, shuffle=False) for _ in range(n)])
    places = rows.drawn([len(deck)] * draw, n, rng)
    return deck[rows.sort(places)].T
