"""How many draws it takes until a card comes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from decimal import Decimal, localcontext
from fractions import Fraction
from itertools import count, groupby, islice
from math import ceil, comb, floor, inf, lcm, log1p
from typing import TYPE_CHECKING, Any

from kit import checks
from kit.display import Rows
from kit.errors import BadQuestion
from kit.odds.answers import Distribution
from kit.odds.chance import Amount, Chance, read_chance
from kit.odds.decimals import exact, is_number
from kit.odds.polynomials import TooMuchWork, afford
from kit.odds.spread import MOST_ROWS, Test, failed_at, number
from kit.words import Phrase, _

if TYPE_CHECKING:
    from kit.rows import Array

SMALL_TAIL = Fraction(1, 1000)
MOST_LISTED = 1000
MOST_STAGES = 200
MOST_BITS = 500_000
"""In one chance's denominator."""
LONGEST_CYCLE = 60
FEWEST_TRIED, MOST_TRIED = 10_000, 1_000_000


def finite_wait(hits: int, size: int, times: int, drawn: Phrase) -> Distribution:
    """Nothing is put back. The last hit awaited is draw k; the others lie before or after it."""
    last = size - hits + times
    afford(last * min(hits, size - hits + 1), last, min(size, hits * size.bit_length()))
    ways = {
        k: comb(k - 1, times - 1) * comb(size - k, hits - times) for k in range(times, last + 1)
    }
    return Distribution(ways, drawn)


def endless_wait(chance: Fraction, times: int, drawn: Phrase | None = None) -> Distribution:
    if chance == 1:
        return Distribution({times: 1}, drawn)
    return Endless((chance,) * min(times, MOST_STAGES + 1), 0, drawn)


def geometric(p: Any) -> Distribution:
    """The number of trials up to and including the first success, each with the chance `p`."""
    if not (chance := read_chance("“p”", p)):
        raise BadQuestion(_("With a chance of 0, the wait never ends."))
    return endless_wait(chance, 1)


class Endless(Distribution):
    """A wait with no longest value. The first values are listed, and `tail` is all the others.

    Every figure is of the whole wait, with its tail. It is one geometric wait for each of the
    `chances`, added up, and then `shift`.
    """

    def __init__(self, chances: tuple[Fraction, ...], shift: int, drawn: Phrase | None) -> None:
        if len(chances) > MOST_STAGES:
            raise TooMuchWork
        super().__init__(None, drawn)
        self._chances, self._shift, self._least = chances, shift, len(chances) + shift
        self._unit = lcm(*(p.denominator for p in chances))
        listed = max(1, min(MOST_LISTED, 20_000 // self._unit.bit_length()))
        left = Fraction(1)
        for value, beyond in islice(enumerate(self._tails(), self._least), listed):
            self[value], left = Chance(left - beyond), beyond
            if left < SMALL_TAIL:
                break
        self.tail = Chance(left)

    @property
    def mean(self) -> Fraction:
        return Amount(sum((1 / p for p in self._chances), Fraction(self._shift)))

    @property
    def variance(self) -> Fraction:
        return Amount(sum(((1 - p) / p**2 for p in self._chances), Fraction(0)))

    @property
    def modes(self) -> list[Any]:
        *_before, last = self  # The chances rise to one peak, and then fall.
        if self[last] == (most := max(self.values())) and self[last + 1] >= most:
            raise TooMuchWork
        return [value for value in self if self[value] == most]

    def __missing__(self, value: Any) -> Chance:
        return self.between(value, value) if is_number(value) else Chance(0)

    def at_most(self, value: Any) -> Chance:
        return Chance(1 - self._beyond(number(value)))

    def at_least(self, value: Any) -> Chance:
        bound = number(value)
        return Chance(self._beyond(bound if abs(bound) == inf else ceil(bound) - 1))

    def between(self, low: Any, high: Any) -> Chance:
        return Chance(max(self.at_least(low) - self._beyond(number(high)), Fraction(0)))

    def repeat(self, times: int) -> Distribution:
        if not (times := checks.whole(_("The number of copies"), times, 0, MOST_STAGES)):
            return Distribution({0: 1})
        return Endless(self._chances * times, self._shift * times, None)

    def __add__(self, other: Any) -> Distribution:
        if isinstance(other, Endless):
            return Endless(self._chances + other._chances, self._shift + other._shift, None)
        if isinstance(other, Distribution) and len(other) == 1:
            (other,) = other
        if not is_number(other) or exact(other).denominator != 1:
            raise _no_end()
        return Endless(self._chances, self._shift + int(other), self.drawn)

    __radd__ = __add__

    def __sub__(self, other: Any) -> Distribution:
        return self.__add__(-other)

    def _tails(self) -> Iterator[Fraction]:
        """The chance of a wait longer than the least, than one more, and so on."""
        unit, stages = self._unit, len(self._chances)
        hits = [int(p * unit) for p in self._chances]
        waiting = [1] + [0] * (stages - 1)  # the ways to be at each stage
        for draws in count(1):
            came = [0, *(ways * hit for ways, hit in zip(waiting, hits, strict=True))]
            waiting = [waiting[i] * (unit - hits[i]) + came[i] for i in range(stages)]
            if draws >= stages:
                yield Fraction(sum(waiting), unit**draws)

    def _beyond(self, value: Any) -> Fraction:
        """The chance of a wait longer than that."""
        if value < self._least or value == inf:
            return Fraction(value != inf)
        draws, stages, p = floor(value) - self._shift, len(self._chances), self._chances[0]
        bits = draws * self._unit.bit_length()
        if bits > MOST_BITS:
            raise TooMuchWork
        if len(set(self._chances)) > 1:
            afford(draws * stages, draws, bits)
            return next(islice(self._tails(), draws - stages, None))
        fewer = sum(comb(draws, hits) * (p / (1 - p)) ** hits for hits in range(stages))
        return Fraction((1 - p) ** draws * fewer)

    def _moment(self, power: int) -> Fraction:
        return self.mean if power == 1 else self.variance + self.mean**2

    def _middle(self, share: Fraction) -> tuple[Any, Any]:
        if share == 1:
            return inf, inf
        if len(self._chances) == 1:
            draws = _logarithm(1 - share, 1 - self._chances[0])
            if draws * self._unit.bit_length() > MOST_BITS // 4:  # too long for there to be a tie
                return (ceil(draws) + self._shift,) * 2
        low = high = self._least
        while 1 - self._beyond(high) < share:
            low, high = high + 1, 2 * high - self._least + 1
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if 1 - self._beyond(middle) < share else (low, middle)
        return low, low + (1 - self._beyond(low) == share)

    def _heaps(self, sort: Test) -> dict[Any, Any]:
        """The answers must settle down, to one or to a short cycle, for the tail to be shared."""
        tried = max(FEWEST_TRIED, 100 * ceil(self.mean - self._shift))
        if tried > MOST_TRIED:
            raise TooMuchWork

        def answer(place: int) -> Any:
            try:
                return sort(self._least + place)
            except Exception as error:
                raise failed_at(self._least + place, error) from error

        answers = list(map(answer, range(tried)))
        late = answers[tried // 2 :]
        cycles = range(1, LONGEST_CYCLE + 1 if len(self._chances) == 1 else 2)
        cycle = next((size for size in cycles if late[size:] == late[:-size]), 0)
        far = range(tried, MOST_TRIED + 2, 99_991)
        if not cycle or any(answer(i) != answers[tried - cycle + (i - tried) % cycle] for i in far):
            raise _no_end()
        settled = tried // 2
        while settled and answers[settled - 1] == answers[settled - 1 + cycle]:
            settled -= 1

        heaps: dict[Any, Fraction] = {}
        value, left = self._least - 1, Fraction(1)
        for found, run in groupby(answers[:settled]):
            value += len(list(run))
            beyond = self._beyond(value)
            heaps[found], left = heaps.get(found, 0) + left - beyond, beyond
        miss = 1 - self._chances[0]
        for place, found in enumerate(answers[settled : settled + cycle]):
            heaps[found] = heaps.get(found, 0) + left * miss**place * (1 - miss) / (1 - miss**cycle)
        return heaps

    def _picker(self) -> tuple[int, Callable[[Array], list[Any]]]:
        import numpy as np

        scales = np.array([log1p(-p) for p in self._chances])
        return len(scales), lambda luck: list(
            map(int, (np.log1p(-luck) // scales).sum(axis=1) + self._least)
        )

    def _ways(self) -> dict[Any, int]:
        raise _no_end()

    def _sheet(self) -> tuple[str, Rows]:
        shown = dict(islice(self.items(), MOST_ROWS))
        heading, rows = Distribution(shown)._barred(self._heading(), self._cells)
        rest = Chance(self._beyond(last := max(shown)))
        return heading, [*rows, (f"over {last}", rest.fraction, rest.percent, rest.in_words, "")]


def _logarithm(number: Fraction, base: Fraction) -> Decimal:
    with localcontext(
        prec=60 + 2 * (base.denominator // (base.denominator - base.numerator)).bit_length()
    ):
        top, bottom = ((Decimal(x.numerator) / x.denominator).ln() for x in (number, base))
        return top / bottom


def _no_end() -> BadQuestion:
    return BadQuestion(
        _(
            "This wait has no longest value, so that cannot be worked out exactly. Cut it short "
            "first, as in wait.map(lambda draws: min(draws, 100)), or take a sample."
        )
    )
