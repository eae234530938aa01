"""A deck: which cards there are and how many of each, in no order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any, overload

from kit import checks
from kit.deals import deal_code
from kit.display import Rows, Shown
from kit.errors import BadSetup
from kit.notation import Card, in_order, read_card, read_move
from kit.odds.answers import Chance, Distribution
from kit.odds.asking import Event, Hand, Measure, Question, condition
from kit.odds.counting import count
from kit.words import _

if TYPE_CHECKING:
    from kit.odds.sample import Sample

MOST_CARDS = 1_000_000


class Deck(Shown):
    """`Deck([1, 1, 2, 3])` lists the cards; `Deck({1: 4, 2: 4})` counts them."""

    _counts: dict[Card, int]

    def __init__(self, cards: Iterable[Card] | Mapping[Any, int] = ()) -> None:
        counts: Counter[Card] = Counter()
        if isinstance(cards, Deck):
            counts.update(cards._counts)
        elif isinstance(cards, Mapping):
            for name, copies in cards.items():
                card = read_card(name)
                what = _("The number of copies of the {card}", card=card)
                counts[card] += checks.whole(what, copies, 0, MOST_CARDS)
        else:
            counts.update(map(read_card, checks.listed(_("The deck"), cards, MOST_CARDS)))
        self._size = counts.total()
        if self._size > MOST_CARDS:
            raise BadSetup(checks.too_long(_("The deck"), MOST_CARDS))
        self._counts = {card: counts[card] for card in in_order(counts) if counts[card]}

    @property
    def counts(self) -> dict[Card, int]:
        """How many there are of each card, low to high."""
        return dict(self._counts)

    def count(self, card: object) -> int:
        """How many there are of a card, given as itself or its notation."""
        read = card if type(card) is int else read_move(card)
        return 0 if read is None else self._counts.get(read, 0)

    def without(self, cards: Iterable[Card]) -> Deck:
        """The deck that is left when `cards` are taken out."""
        left = self.counts
        for card, needed in Deck(cards)._counts.items():
            if card not in left:
                raise BadSetup(_("This deck has no {card}.", card=card))
            if needed > left[card]:
                raise BadSetup(
                    _(
                        "Too many of the {card}: that takes {needed}, and the deck has {held}.",
                        card=card,
                        needed=needed,
                        held=left[card],
                    )
                )
            left[card] -= needed
        return Deck(left)

    def chance(self, event: Question, draw: int = 1, *, given: Question | None = None) -> Chance:
        """The exact chance that `event` is true of `draw` cards, among hands that meet `given`.

        A hand is a sorted tuple, Queens last.
        """
        asked = Event(event), condition(given)
        ways = count(self._counts, self._hand_size(draw), *asked)
        return Chance(ways[True], ways.total())

    def distribution(
        self, measure: Question, draw: int = 1, *, given: Question | None = None
    ) -> Distribution:
        """The exact chance of each value that `measure` gives for a hand, with their `mean`."""
        asked = Measure(measure), condition(given)
        return Distribution(count(self._counts, self._hand_size(draw), *asked))

    @overload
    def sample(self, draw: int = 1, *, seed: int | str | None = None) -> Hand: ...
    @overload
    def sample(self, draw: int = 1, *, n: int, seed: int | str | None = None) -> Sample: ...
    def sample(
        self, draw: int = 1, *, n: int | None = None, seed: int | str | None = None
    ) -> Hand | Sample:
        """A hand drawn at random; with `n`, that many, each from the whole deck."""
        from kit.odds.sample import Sample  # NumPy loads on first use

        size = 1 if n is None else checks.whole(_("The number of hands"), n, 1, 10**18)
        hands = Sample(self._counts, self._hand_size(draw), size, deal_code(seed))
        return hands[0] if n is None else hands

    def _hand_size(self, draw: object) -> int:
        return checks.whole(_("The number of cards to draw"), draw, 0, len(self))

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Card]:
        return chain.from_iterable(repeat(*pair) for pair in self._counts.items())

    def __contains__(self, card: object) -> bool:
        return self.count(card) > 0

    def __eq__(self, other: object) -> bool:
        return self._counts == other._counts if isinstance(other, Deck) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self._counts.items()))

    def __repr__(self) -> str:
        return f"Deck({self._counts})"

    def _sheet(self) -> tuple[str, Rows]:
        rows = [("card", *self._counts), ("copies", *self._counts.values())]
        return f"A deck of {len(self)} card{'' if len(self) == 1 else 's'}", rows
