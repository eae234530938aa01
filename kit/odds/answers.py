"""An exact distribution, and its arithmetic."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from math import lcm
from typing import TYPE_CHECKING, Any, Self, overload

from kit import checks
from kit.deals import deal_code
from kit.display import Rows
from kit.errors import BadQuestion
from kit.odds import polynomials
from kit.odds.chance import Chance, read_chance, written
from kit.odds.data import Data
from kit.odds.decimals import exact, is_number, plain
from kit.odds.spread import Spread, Ways, merged, no_values, number, shown_mean
from kit.odds.watching import warn
from kit.words import Phrase, _, quoted

if TYPE_CHECKING:
    from kit.rows import Array

__all__ = ["Chance", "Distribution", "binomial", "written"]

MOST_COPIES = 1_000_000
MOST_DRAWS = 100_000_000
MOST_PAIRS = 1_000_000


class Distribution(Spread[Chance]):
    """The exact chance of each value. It is made from each value's chance, or any weights.

    In sums, two distributions are independent: `d + d` is two throws, and `2 * d` one doubled.
    """

    tail = Chance(0)
    """The chance of all the values that are not listed. Only an endless wait has any."""

    def __init__(self, ways: Ways | None = None, drawn: Phrase | None = None) -> None:
        if not isinstance(ways, Mapping | None):
            raise BadQuestion(
                _(
                    "A distribution needs each value's chance, such as {example}, not {value}.",
                    example="{0: 0.9, 10: 0.1}",
                    value=quoted(ways),
                )
            )
        weights = merged({value: _weight(each) for value, each in (ways or {}).items()})
        if not (total := sum(weights.values())) and weights:
            raise BadQuestion(_("A distribution needs a value whose chance is above 0."))
        if total != 1 and any(
            type(each) is float and 0 < each < 1 for each in (ways or {}).values()
        ):
            warn(
                _(
                    "These chances add up to {total}, not 1, so they have been scaled.",
                    total=plain(Fraction(total)),
                )
            )
        super().__init__({value: Chance(each, total) for value, each in weights.items()})
        self.drawn = drawn

    @property
    def mean(self) -> Fraction:
        """The expected value."""
        return self._moment(1)

    def repeat(self, times: int) -> Distribution:
        """The sum of so many independent copies."""
        times = checks.whole(_("The number of copies"), times, 0, MOST_COPIES)
        return self._of_numbers(polynomials.repeated(self._numbers(), times), self)

    def joint(self, other: Distribution) -> Distribution:
        """Pairs of a value from this and an independent one from `other`."""
        other = other if isinstance(other, Distribution) else Distribution(other)
        firsts, seconds = self._ways(), other._ways()
        if len(firsts) * len(seconds) > MOST_PAIRS:
            raise polynomials.TooMuchWork
        return Distribution({(a, b): firsts[a] * seconds[b] for a in firsts for b in seconds})

    def __add__(self, other: Any) -> Distribution:
        if not isinstance(other, Distribution):
            return self._with(other, operator.add)
        return self._of_numbers(polynomials.added(self._numbers(), other._numbers()), self, other)

    __radd__ = __add__

    def __neg__(self) -> Distribution:
        return self * -1

    def __abs__(self) -> Distribution:
        return self.map(abs)

    def __sub__(self, other: Any) -> Distribution:
        return self + -other if isinstance(other, Distribution) else self._with(other, operator.sub)

    def __rsub__(self, other: Any) -> Distribution:
        return (-self).__add__(other)

    def __mul__(self, other: Any) -> Distribution:
        return self._with(other, operator.mul)

    __rmul__ = __mul__

    def __truediv__(self, other: Any) -> Distribution:
        return self._with(other, lambda value, by: Fraction(value) / by)

    def __pow__(self, power: Any) -> Distribution:
        return self.map(lambda value: value**power)

    @overload
    def sample(self, *, seed: int | str | None = None) -> Any: ...
    @overload
    def sample(self, n: int, *, seed: int | str | None = None) -> Data: ...
    def sample(self, n: int | None = None, *, seed: int | str | None = None) -> Any:
        """A value drawn at random; with `n`, the `Data` of that many."""
        if n is None:
            return next(self.draws(1, seed=seed))
        return Data(self.draws(n, seed=seed), self.drawn)

    def draws(self, n: int, *, seed: int | str | None = None) -> Iterator[Any]:
        """The values of `sample`, one by one."""
        from kit.odds.sample import uniform  # NumPy loads on first use

        n = checks.whole(_("The number of trials"), n, 1, MOST_DRAWS)
        width, pick = self._picker()
        return (value for luck in uniform(n, width, deal_code(seed)) for value in pick(luck))

    def to_pandas(self) -> Any:
        """A row for each value: its `chance` as a float, and as an `exact` fraction."""
        chances = list(self.values())
        return self._frame({"chance": [*map(float, chances)], "exact": [*map(Fraction, chances)]})

    def _picker(self) -> tuple[int, Callable[[Array], list[Any]]]:
        """How many random numbers a value takes, and what turns rows of them into values."""
        import numpy as np

        values = list(self._ways())
        edges = np.cumsum([float(self[value]) for value in values[:-1]])
        return 1, lambda luck: [values[i] for i in edges.searchsorted(luck[:, 0], "right").tolist()]

    def _ways(self) -> dict[Any, int]:
        total = lcm(*{chance.denominator for chance in self.values()})
        return {v: p.numerator * (total // p.denominator) for v, p in self.items() if p}

    def _numbers(self) -> dict[Any, int]:
        if not self:
            raise no_values()
        return {_finite(value): ways for value, ways in self._ways().items()}

    def _share(self, part: Any, whole: Any) -> Chance:
        return Chance(Fraction(part) / whole)

    def _like(self, ways: Ways) -> Self:
        return Distribution(ways, self.drawn)  # type: ignore[return-value]

    def _with(self, other: Any, work: Callable[[Any, Any], Any]) -> Distribution:
        pairs = self.joint(other if isinstance(other, Distribution) else Distribution({other: 1}))
        ways = pairs._heaps(lambda pair: work(_finite(pair[0]), _finite(pair[1])))
        found = self._of_numbers(ways, self)
        found.drawn = None if isinstance(other, Distribution) else self.drawn
        return found

    @staticmethod
    def _of_numbers(ways: Ways, *sources: Distribution) -> Distribution:
        """Its values are decimals, unless they were made from fractions."""
        if any(isinstance(value, Fraction) for source in sources for value in source):
            return Distribution(ways)
        return Distribution({v if type(v) is int else plain(v): w for v, w in ways.items()})

    def _heading(self) -> str:
        heading = "The chance of each value" + (f" ({self.drawn})" if self.drawn else "")
        try:
            return f"{heading}; the mean is {shown_mean(self.mean)}"
        except (ValueError, OverflowError):
            return heading

    def _sheet(self) -> tuple[str, Rows]:
        return self._barred(self._heading(), self._cells)

    def _cells(self, value: Any) -> tuple[str, ...]:
        return self[value].fraction, self[value].percent, self[value].in_words


def binomial(n: int, p: Any) -> Distribution:
    """The number of successes in `n` independent trials, each with the chance `p`."""
    n, chance = checks.whole(_("The number of trials"), n, 0, MOST_COPIES), read_chance("“p”", p)
    return Distribution({0: 1 - chance, 1: chance}).repeat(n)


def _weight(weight: Any) -> Any:
    if not (type(weight) is int or is_number(weight)) or weight < 0:
        raise BadQuestion(
            _("A chance or a weight must be 0 or more, not {value}.", value=quoted(weight))
        )
    return weight if type(weight) is int else exact(weight)


def _finite(value: Any) -> Any:
    found = number(value)
    if isinstance(found, float):
        raise BadQuestion(_("{value} is not a number.", value=quoted(value)))
    return found.numerator if found.denominator == 1 else found
