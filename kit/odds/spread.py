"""The words that an exact distribution and a sample's data share."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from itertools import accumulate
from math import sqrt
from typing import Any, Generic, Self, TypeVar

from kit import checks
from kit.curves import Normal, normal
from kit.display import Rows, Shown
from kit.errors import BadQuestion, KitError, cause
from kit.frames import data_frame
from kit.odds.asking import Asked, Event, Measure
from kit.odds.cards import in_order
from kit.odds.chance import Amount, read_chance
from kit.odds.decimals import ExactFloat, exact, is_number, plain, tidy
from kit.rounding import half_up
from kit.words import Phrase, _, quoted

LONGEST_BAR = 20
MOST_ROWS = 100

Test = Callable[[Any], Any]
Ways = Mapping[Any, Any]
"""A weight for each value."""
Share = TypeVar("Share")


class Spread(Shown, dict[Any, Share], Generic[Share]):
    """The share of each value, low to high. That of a value that does not come up is 0."""

    drawn: Phrase | None = None
    """How the cards were drawn, where that matters."""

    @abstractmethod
    def _ways(self) -> dict[Any, int]:
        """A whole weight for each value that can come up, in order."""

    @abstractmethod
    def _share(self, part: Any, whole: Any) -> Share: ...

    @abstractmethod
    def _like(self, ways: Ways) -> Self: ...

    def _never(self) -> Share:
        return self._share(0, 1)

    def __missing__(self, value: Any) -> Share:
        spellings = [tidy(value)]
        if is_number(value):  # 0.1 finds 1/10, and the other way round
            spellings += [exact(value), *([float(value)] if abs(value) < 2**53 else [])]
        return next((self[each] for each in spellings if each in self), self._never())

    def chance(self, test: Test, *, given: Test | None = None) -> Share:
        """The chance that `test` is true of the value, among values that meet `given`."""
        asked = [Event(_test(test)), Event(_test(_always if given is None else given), "given")]
        heaps = self._heaps(lambda value: asked[0].ask(value) if asked[1].ask(value) else None)
        for each in asked:
            each.check(())
        hits, misses = heaps.get(True, 0), heaps.get(False, 0)
        if not hits + misses:
            raise _impossible()
        return self._share(hits, hits + misses)

    def at_most(self, value: Any) -> Share:
        bound = number(value)
        return self.chance(lambda each: number(each) <= bound)

    def at_least(self, value: Any) -> Share:
        bound = number(value)
        return self.chance(lambda each: number(each) >= bound)

    def between(self, low: Any, high: Any) -> Share:
        """Both ends count."""
        least, most = number(low), number(high)
        return self.chance(lambda each: least <= number(each) <= most)

    def map(self, function: Test) -> Self:
        """What `function` makes of each value."""
        return self._like(self._checked_heaps(Measure(_test(function))))

    def given(self, test: Test) -> Self:
        """Only the values that pass `test`."""
        asked = Event(_test(test), "given")
        heaps = self._heaps(lambda value: (value,) if asked.ask(value) else None)
        asked.check(())
        if not (kept := {key[0]: ways for key, ways in heaps.items() if key}):
            raise _impossible()
        return self._like(kept)

    def margin(self, place: int) -> Self:
        """Of a joint distribution, that of the first measure (0) or the second (1) alone."""
        place = checks.whole("“place”", place, 0, min(map(len, self._tuples())) - 1)
        return self.map(lambda values: values[place])

    def table(self) -> TwoWay:
        """A joint distribution as a two-way table, with its margins."""
        if any(len(values) != 2 for values in self._tuples()):
            raise _not_joint()
        return TwoWay(self)

    @property
    def variance(self) -> Fraction:
        """The mean squared distance from the mean."""
        return Amount(self._moment(2) - self._moment(1) ** 2)

    @property
    def sd(self) -> float:
        """The standard deviation."""
        return sqrt(self.variance)

    def quantile(self, share: Any) -> Any:
        """The lowest value that has at least this share at or below it."""
        return self._middle(read_chance(_("The quantile"), share))[0]

    @property
    def median(self) -> Any:
        """Halfway between the two middle values, if there are two."""
        return self._halfway(Fraction(1, 2))

    @property
    def quartiles(self) -> tuple[Any, Any, Any]:
        return self._halfway(Fraction(1, 4)), self.median, self._halfway(Fraction(3, 4))

    @property
    def iqr(self) -> Any:
        """The interquartile range."""
        low, _median, high = self.quartiles
        return plain(number(high) - number(low))

    @property
    def modes(self) -> list[Any]:
        """The commonest values."""
        ways = self._ways()
        most = max(ways.values())
        return [value for value in ways if ways[value] == most]

    def normal(self) -> Normal:
        """The normal curve with the same mean and standard deviation."""
        return normal(self._moment(1), self.sd)

    def __repr__(self) -> str:
        return str(self)

    def _heaps(self, sort: Test) -> dict[Any, Any]:
        """The weight of each answer that `sort` gives."""
        heaps: dict[Hashable, int] = {}
        for value, ways in self._ways().items():
            try:
                answer = sort(value)
                heaps[answer] = heaps.get(answer, 0) + ways
            except Exception as error:
                raise failed_at(value, error) from error
        return heaps

    def _checked_heaps(self, asked: Asked) -> dict[Any, Any]:
        heaps = self._heaps(asked.ask)
        asked.check(())
        return heaps

    def _moment(self, power: int) -> Fraction:
        ways = self._ways()
        for value in ways:
            if type(value) is not int and not is_number(value):
                raise BadQuestion(
                    _("There is no mean, since {value} is not a number.", value=quoted(value))
                )
        parts = ((v if type(v) is int else exact(v)) ** power * w for v, w in ways.items())
        return Amount(sum(parts), sum(ways.values()) or 1)

    def _middle(self, share: Fraction) -> tuple[Any, Any]:
        """The values just below and above that share of the whole: the same, unless it is a gap."""
        ways = self._ways()
        if not ways:
            raise no_values()
        values, needed = list(ways), share * sum(ways.values())
        for value in values:
            number(value)
        place, reached = next(x for x in enumerate(accumulate(ways.values())) if x[1] >= needed)
        return values[place], values[min(place + (reached == needed), len(values) - 1)]

    def _halfway(self, share: Fraction) -> Any:
        low, high = self._middle(share)
        return low if low == high else plain((exact(low) + exact(high)) / 2)

    def _tuples(self) -> list[tuple[Any, ...]]:
        if not self or not all(isinstance(value, tuple) and value for value in self):
            raise _not_joint()
        return list(self)

    def _cell(self, share: Any) -> tuple[str, float]:
        """A share for a two-way table, as it prints and as pandas gets it."""
        return share.fraction, float(share)

    def _frame(self, columns: dict[str, list[Any]]) -> Any:
        values = [float(value) if isinstance(value, ExactFloat) else value for value in self]
        return data_frame({"value": values, **columns}).set_index("value")

    def _barred(self, heading: str, cells: Callable[[Any], tuple[object, ...]]) -> tuple[str, Rows]:
        """A long table shows the rows round its likeliest value."""
        ways, values = self._ways(), list(self)
        most = max(ways.values(), default=1)
        peak = next((i for i, value in enumerate(values) if ways.get(value) == most), 0)
        start = max(0, min(peak - MOST_ROWS // 2, len(values) - MOST_ROWS))
        rows: list[tuple[object, ...]] = [("…", f"{start:,} lower")] if start else []
        for value in values[start : start + MOST_ROWS]:
            bar = "█" * round(Fraction(LONGEST_BAR * ways.get(value, 0), most))
            rows.append((value, *cells(value), bar))
        if (more := len(values) - start - MOST_ROWS) > 0:
            rows.append(("…", f"and {more:,} more"))
        return heading, rows


class TwoWay(Shown):
    """The first measure goes down the side, and the second along the top."""

    def __init__(self, joint: Spread[Any]) -> None:
        self._down, self._across = down, across = joint.margin(0), joint.margin(1)
        rows = [[*(joint[a, b] for b in across), down[a]] for a in down]
        rows.append([*across.values(), joint.chance(_always)])
        self._cells = [list(map(joint._cell, row)) for row in rows]

    def to_pandas(self) -> Any:
        frame = data_frame([[amount for _text, amount in row] for row in self._cells])
        frame.index, frame.columns = [*self._down, "total"], [*self._across, "total"]
        return frame

    def __repr__(self) -> str:
        return str(self)

    def _sheet(self) -> tuple[str, Rows]:
        named = zip([*self._down, "total"], self._cells, strict=True)
        rows = [(name, *(text for text, _amount in row)) for name, row in named]
        heading = "The first measure down the side, the second along the top"
        return heading, [("", *self._across, "total"), *rows]


def merged(ways: Ways) -> dict[Any, Any]:
    """In order, with values that differ only by a rounding error made one."""
    found: dict[Any, Any] = {}
    for value, weight in ways.items():
        key = tidy(value)
        found[key] = found.get(key, 0) + weight
    return {value: found[value] for value in in_order(found)}


def number(value: Any) -> Any:
    """Exactly; an estimate stands for its value, and the infinities for themselves."""
    if type(value) is int:
        return value
    value = getattr(value, "value", value)
    if is_number(value):
        return exact(value)
    if isinstance(value, float) and value == value:
        return value
    raise BadQuestion(_("{value} is not a number.", value=quoted(value)))


def shown_mean(mean: Fraction) -> str:
    rounded = half_up(mean)
    return f"{rounded:,.0f}" if 9999 < abs(rounded) < 1e15 else f"{rounded:.4g}"


def failed_at(value: object, error: Exception) -> KitError:
    if isinstance(error, KitError):
        return BadQuestion(error.phrase)
    return BadQuestion(
        _("The question failed on the value {value}. {why}", value=quoted(value), why=cause(error))
    )


def _test(function: object) -> Test:
    if not callable(function):
        raise BadQuestion(
            _(
                "Ask with a function of a value, such as “lambda value: value >= 5”, not {value}.",
                value=quoted(function),
            )
        )
    return function


def _always(_value: object) -> bool:
    return True


def no_values() -> BadQuestion:
    return BadQuestion(_("There are no values. Give at least one."))


def _impossible() -> BadQuestion:
    return BadQuestion(_("The condition is impossible: no value meets it."))


def _not_joint() -> BadQuestion:
    return BadQuestion(_("This needs pairs of values, such as deck.joint(min, max, draw=2) gives."))
