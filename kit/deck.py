"""A deck: which cards there are and how many of each, in no order."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any, overload

from kit import checks
from kit.deals import deal_code
from kit.display import Rows, Shown
from kit.errors import BadQuestion, BadSetup
from kit.notation import read_card
from kit.odds.answers import Chance, Distribution
from kit.odds.asking import (
    Asked,
    Event,
    Hand,
    Question,
    condition,
    measure_of,
    passing,
    side_by_side,
)
from kit.odds.cards import RANKS, SUITS, PackCard, in_order, read_cards
from kit.odds.counting import count
from kit.odds.data import Data
from kit.odds.drawing import Drawing
from kit.odds.waiting import endless_wait, finite_wait
from kit.odds.watching import warn
from kit.words import _, sentences

if TYPE_CHECKING:
    from kit.odds.sample import Sample

MOST_CARDS = 1_000_000

Seed = int | str | None


class Deck(Shown):
    """`Deck([1, 1, 2, 3])` lists the cards; `Deck({1: 4, 2: 4})` counts them.

    A card is any hashable value, and `Deck("HT")` has one for each letter. Wherever cards are
    drawn, `put_back=True` returns each before the next is drawn, and `ordered=True` leaves the
    hand in the order drawn. Otherwise a hand is a sorted tuple.
    """

    _counts: dict[Any, int]
    _is_thrown = False

    def __init__(self, cards: Iterable[Any] | Mapping[Any, int] = ()) -> None:
        counts = cards._counts if isinstance(cards, Deck) else _counted(cards, read_cards)
        self._hold({card: counts[card] for card in in_order(counts)})

    @staticmethod
    def die(sides: int = 6) -> Deck:
        """The numbers from 1. Throw it several times with `put_back=True`."""
        return Deck(range(1, checks.whole("“sides”", sides, 1, MOST_CARDS) + 1))._thrown()

    @staticmethod
    def coin() -> Deck:
        """`"H"` and `"T"`. Toss it several times with `put_back=True`."""
        return Deck("HT")._thrown()

    @staticmethod
    def pack() -> Deck:
        """The 52 pairs of a `rank` (2 to 10, "J", "Q", "K", "A") and a `suit` (such as "clubs")."""
        return Deck(PackCard(rank, suit) for rank in RANKS for suit in SUITS)

    @property
    def counts(self) -> dict[Any, int]:
        """How many there are of each card, low to high."""
        return dict(self._counts)

    def count(self, card: object) -> int:
        """How many there are of a card, given as itself or its notation."""
        try:
            return self._counts.get(self._spelt(card), 0)
        except BadSetup:
            return 0

    def without(self, cards: Iterable[Any]) -> Deck:
        """The deck that is left when `cards` are taken out."""
        left = self.counts
        for card, needed in _counted(cards, lambda names: map(self._spelt, names)).items():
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
        return Deck()._hold(left)

    def chance(
        self,
        event: Question,
        draw: int = 1,
        *,
        given: Question | None = None,
        put_back: bool | None = None,
        ordered: bool | None = None,
    ) -> Chance:
        """The exact chance that `event` is true of `draw` cards, among hands that meet `given`."""
        asked = Event(event), condition(given)
        ways = count(self._counts, self.drawing(draw, put_back, ordered), *asked)
        return Chance(ways[True], ways.total())

    def distribution(
        self,
        measure: Question | Asked,
        draw: int = 1,
        *,
        given: Question | Event | None = None,
        put_back: bool | None = None,
        ordered: bool | None = None,
    ) -> Distribution:
        """The exact chance of each value that `measure` gives for a hand, with their `mean`."""
        asked = measure_of(measure), condition(given)
        drawing = self.drawing(draw, put_back, ordered)
        ways = count(self._counts, drawing, *asked)
        return Distribution(ways, drawing.caption if drawing.draw > 1 else None)

    def joint(self, first: Question, second: Question, draw: int = 1, **how: Any) -> Distribution:
        """The `distribution` of the pair of values that two measures give for the same hand."""
        return self.distribution(side_by_side(first, second), draw, **how)

    @overload
    def wait(self, test: Any, *, put_back: bool | None = None, times: int = 1) -> Distribution: ...
    @overload
    def wait(
        self, test: Any, *, put_back: bool | None = None, times: int = 1, n: int, seed: Seed = None
    ) -> Data: ...
    def wait(
        self,
        test: Callable[[Any], Any] | Hashable,
        *,
        put_back: bool | None = None,
        times: int = 1,
        n: int | None = None,
        seed: Seed = None,
    ) -> Distribution | Data:
        """The draws up to and including the first card that passes `test`, or the `times`-th.

        With `n`, the data of that many simulated waits.
        """
        put_back = self._puts_back(put_back, several=True)
        if not callable(test):
            test = self._spelt(test)
        hits = sum(self._counts[card] for card in passing(self._counts, test))
        if not hits:
            raise BadQuestion(_("No card of this deck passes the test, so the wait never ends."))
        times = checks.whole("“times”", times, 1, MOST_CARDS if put_back else hits)
        if put_back:
            waits = endless_wait(Fraction(hits, len(self)), times, _("draws, each put back"))
        else:
            waits = finite_wait(hits, len(self), times, _("draws, not put back"))
        return waits if n is None else waits.sample(n, seed=seed)

    @overload
    def sample(
        self,
        draw: int = 1,
        *,
        seed: Seed = None,
        put_back: bool | None = None,
        ordered: bool | None = None,
    ) -> Hand: ...
    @overload
    def sample(
        self,
        draw: int = 1,
        *,
        n: int,
        seed: Seed = None,
        put_back: bool | None = None,
        ordered: bool | None = None,
    ) -> Sample: ...
    def sample(
        self,
        draw: int = 1,
        *,
        n: int | None = None,
        seed: Seed = None,
        put_back: bool | None = None,
        ordered: bool | None = None,
    ) -> Hand | Sample:
        """A hand drawn at random; with `n`, that many, each from the whole deck."""
        from kit.odds.sample import Sample  # NumPy loads on first use

        size = 1 if n is None else checks.whole(_("The number of hands"), n, 1, 10**18)
        hands = Sample(self._counts, self.drawing(draw, put_back, ordered), size, deal_code(seed))
        return hands[0] if n is None else hands

    def drawing(
        self, draw: int = 1, put_back: bool | None = None, ordered: bool | None = None
    ) -> Drawing:
        """A way to draw from this deck, checked, with its `caption`."""
        if ordered is not None:
            checks.choice("“ordered”", ordered, (True, False))
        what, size = _("The number of cards to draw"), checks.as_whole(draw) or 0
        try:
            size = checks.whole(what, draw, 0, MOST_CARDS if put_back and self else len(self))
        except BadSetup as error:
            if put_back or not 0 < len(self) < size:
                raise
            hint = _("To put each card back, as with a die or a coin, add put_back=True.")
            raise BadSetup(sentences(error.phrase, hint)) from None
        return Drawing(size, self._puts_back(put_back, several=size > 1), ordered)

    def _puts_back(self, put_back: bool | None, *, several: bool) -> bool:
        if put_back is not None:
            checks.choice("“put_back”", put_back, (True, False))
        elif several and self._is_thrown:
            warn(
                _(
                    "Cards are not put back, so no side of this die or coin can come up twice. "
                    "For real throws, add put_back=True."
                )
            )
        return bool(put_back)

    def _hold(self, counts: Mapping[Any, int]) -> Deck:
        self._counts = {card: copies for card, copies in counts.items() if copies}
        self._size = sum(counts.values())
        if self._size > MOST_CARDS:
            raise BadSetup(checks.too_long(_("The deck"), MOST_CARDS))
        return self

    def _thrown(self) -> Deck:
        self._is_thrown = True
        return self

    def _spelt(self, card: Any) -> Any:
        """As this deck spells it."""
        if type(card) in (int, str) and card in self._counts:
            return card
        return read_cards([card])[0]

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Any]:
        return chain.from_iterable(repeat(*pair) for pair in self._counts.items())

    def __contains__(self, card: object) -> bool:
        return self.count(card) > 0

    def __eq__(self, other: object) -> bool:
        return self._counts == other._counts if isinstance(other, Deck) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self._counts.items()))

    def __repr__(self) -> str:
        return f"Deck({self._counts})"

    def _sheet(self) -> tuple[str, Rows]:
        rows = [("card", *self._counts), ("copies", *self._counts.values())]
        return f"A deck of {len(self)} card{'' if len(self) == 1 else 's'}", rows


def game_deck(cards: Any) -> Deck:
    """A deck for a game, whose cards are whole numbers and Queens."""
    if not isinstance(cards, Deck | Mapping):
        cards = checks.listed(_("The deck"), cards, MOST_CARDS)
    for card in cards.counts if isinstance(cards, Deck) else cards:
        read_card(card)
    return Deck(cards.counts if isinstance(cards, Deck) else cards)


def _counted(cards: Any, read: Callable[[list[Any]], Iterable[Any]]) -> Counter[Any]:
    if isinstance(cards, Deck):
        cards = cards._counts
    if isinstance(cards, Mapping):
        counts: Counter[Any] = Counter()
        for card, copies in zip(read(list(cards)), cards.values(), strict=True):
            if type(copies) is not int or not 0 <= copies <= MOST_CARDS:
                what = _("The number of copies of the {card}", card=card)
                checks.whole(what, copies, 0, MOST_CARDS)
            counts[card] += int(copies)
        return +counts
    if isinstance(cards, str) and not re.search(r"[\s,;]", cards):  # "1 2 3" is not five cards.
        cards = list(cards[: MOST_CARDS + 1])
    return Counter(read(checks.listed(_("The deck"), cards, MOST_CARDS)))
