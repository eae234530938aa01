"""Values that were seen, with the words of a distribution."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from math import sqrt
from typing import Any, Self

from kit import checks, estimate
from kit.display import Rows
from kit.errors import BadQuestion
from kit.estimate import Estimate
from kit.odds.chance import Amount, Chance
from kit.odds.spread import Spread, Ways, merged, no_values, shown_mean
from kit.words import Phrase, _, quoted

ASSUMES = "The trials are independent."


class Data(Spread[Estimate]):
    """`Data([3, 5, 5])` lists what was seen; `Data({3: 1, 5: 2})` counts it.

    Its chances and its mean are estimates. Its variance, quantiles and the rest describe the
    values themselves.
    """

    def __init__(
        self, values: Iterable[Any] | Mapping[Any, int], drawn: Phrase | None = None
    ) -> None:
        self._counts = {value: times for value, times in merged(_counted(values)).items() if times}
        self.n, self.drawn = sum(self._counts.values()), drawn
        if not self.n:
            raise no_values()
        shares = {times: self._share(times, self.n) for times in set(self._counts.values())}
        super().__init__({value: shares[times] for value, times in self._counts.items()})

    @property
    def counts(self) -> dict[Any, int]:
        """How many times each value was seen."""
        return dict(self._counts)

    @property
    def mean(self) -> Estimate:
        self._moment(1)  # refuses what is no number
        if all(isinstance(value, bool) for value in self):
            return self[True]
        return estimate.mean_of({float(v): times for v, times in self._counts.items()}, ASSUMES)

    @property
    def sample_variance(self) -> Fraction:
        """Divided by n − 1, where `variance` is divided by n."""
        if self.n < 2:
            raise BadQuestion(_("That needs at least two values."))
        return Amount(self.variance * self.n / (self.n - 1))

    @property
    def sample_sd(self) -> float:
        return sqrt(self.sample_variance)

    @property
    def quartiles(self) -> tuple[Any, Any, Any]:
        """The medians of the lower and upper halves. A middle value belongs to neither."""
        quarter = Fraction(max(self.n // 2, 1), 2 * self.n)
        return self._halfway(quarter), self.median, self._halfway(1 - quarter)

    def to_pandas(self) -> Any:
        """A row for each value: its `count`, and its `share` of all."""
        counts = list(self._counts.values())
        return self._frame({"count": counts, "share": [times / self.n for times in counts]})

    def _ways(self) -> dict[Any, int]:
        return self._counts

    def _share(self, part: Any, whole: Any) -> Estimate:
        return estimate.share(part, whole, ASSUMES)

    def _never(self) -> Estimate:
        return self._share(0, self.n)

    def _like(self, ways: Ways) -> Self:
        return type(self)(ways, self.drawn)

    def _cell(self, share: Any) -> tuple[str, float]:
        times = round(share.value * self.n)
        return f"{times:,}", times

    def _sheet(self) -> tuple[str, Rows]:
        heading = f"{self.n:,} value{'' if self.n == 1 else 's'}"
        heading += f" ({self.drawn})" if self.drawn else ""
        with suppress(ValueError, OverflowError):
            heading += f"; their mean is {shown_mean(self._moment(1))}"
        counts = self._counts
        return self._barred(
            heading, lambda v: (f"{counts[v]:,}", Chance(counts[v], self.n).percent)
        )


def _counted(values: Any) -> Mapping[Any, int]:
    if isinstance(values, Data):
        return values._counts
    if isinstance(values, Mapping):
        what = _("The number of times that a value was seen")
        counts = {value: checks.whole(what, times, 0, 10**18) for value, times in values.items()}
    else:
        try:
            counts = Counter(iter(values.tolist() if hasattr(values, "tolist") else values))
        except TypeError as error:
            raise BadQuestion(
                _("Give a list with one value for each trial, not {value}.", value=quoted(values))
            ) from error
    for value in counts:
        if value is None or (isinstance(value, float) and value != value):
            raise BadQuestion(_("A value is missing: {value}. Leave it out.", value=quoted(value)))
    return counts
