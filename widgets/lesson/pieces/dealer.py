"""Deals an experiment's trials, counts them, and notes them for the journal."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import accumulate, chain
from typing import TYPE_CHECKING, Any, NamedTuple

from kit.deals import deal_code
from widgets.lesson.pieces.outcomes import Outcomes, outcome, plain

if TYPE_CHECKING:
    from widgets.lesson.pieces.batches import Batch
    from widgets.lesson.pieces.trials import Trials

SLICE = 2**15
LONGEST_SHOWN = 15
"""The most cards of one trial that are shown."""
MOST_SHOWN, SHOWN_OF_MANY, CARDS_OF_MANY = 20, 6, 21
MANY_VALUES = 100
ONE_BY_ONE, FASTER, LONGEST_TURN = 8, 1.25, 0.08
"""A Run deals so many singly, and then more each turn, until a turn takes so many seconds."""


class Row(NamedTuple):
    """One trial. A card that is `None` stands for several, and such a result for one left out."""

    key: str
    cards: tuple[Any, ...]
    result: Any


def rows_of(batch: Batch, places: Iterable[int], seed: str) -> list[Row]:
    rows = []
    for place in places:
        value = batch.values.item(place)
        cards = plain(list(batch.hand(place)))
        if len(cards) > LONGEST_SHOWN:
            cards = (*cards[: LONGEST_SHOWN - 2], None, cards[-1])
        result = None if value != value else bool(value) if batch.is_share else value
        rows.append(Row(f"{seed}/{place}", cards, result))
    return rows


def _a_few_of(batch: Batch) -> list[Row]:
    """Those that meet the condition come last, which is first on the page.

    Their keys are the same each time, so the page only turns the cards that lie there.
    """
    left_out = batch.values != batch.values
    places = left_out.argsort(kind="stable")[:SHOWN_OF_MANY].tolist()
    rows = [row._replace(key=f"many/{k}") for k, row in enumerate(rows_of(batch, places, ""))]
    cards = accumulate(len(row.cards) for row in rows)
    return [row for row, so_far in zip(rows, cards, strict=True) if so_far <= CARDS_OF_MANY][::-1]


@dataclass
class Spell:
    """Deals that are one event in the journal, so that a long Run does not fill it."""

    name: str | None
    seed: str
    before: Outcomes
    tally: Outcomes = field(default_factory=Outcomes)
    turns: int = 0
    size: float = 1


class Dealer:
    def __init__(self, trials: Trials, write: Callable[..., None]) -> None:
        self._trials, self._write = trials, write
        self.tally, self.latest = Outcomes(), list[Row]()
        self._spell: Spell | None = None

    def press(self, n: int, seed: str | None) -> None:
        heavy = len(self.tally.counts) > MANY_VALUES  # Too much to store for every press.
        self._deal(self._spell_named("" if heavy else None), n, seed)

    def go_on(self, run: str, most: int) -> None:
        """One turn of a Run."""
        spell, began = self._spell_named(run), time.perf_counter()
        self._deal(spell, int(spell.size), None)
        if time.perf_counter() - began > LONGEST_TURN:
            spell.size = max(1, spell.size / FASTER)
        elif spell.turns >= ONE_BY_ONE:
            spell.size = min(most, SLICE, spell.size * FASTER)

    def replay(self, dealt: Mapping[str, Any]) -> None:
        tally = self.tally.copy()
        tally.join(Outcomes.read(dealt["tally"]), dealt["before"])
        self.tally = tally

    def replay_rows(self, shown: Mapping[str, Any], draw: Callable[[Row], object]) -> None:
        """Rows that `draw` cannot draw are damaged."""
        rows = [
            Row(str(key), plain(list(cards)), result if type(result) is bool else outcome(result))
            for key, cards, result in shown["rows"][-MOST_SHOWN:]
        ]
        for row in rows:
            draw(row)
        self.latest = rows

    def _spell_named(self, name: str | None) -> Spell:
        if name is None or self._spell is None or self._spell.name != name:
            # One code has too few values: two pupils in a class could share their cards.
            seed = "/".join(deal_code(None) for _part in range(3))
            self._spell = Spell(name, seed, self.tally)
        return self._spell

    def _deal(self, spell: Spell, n: int, seed: str | None) -> None:
        """If a trial fails, none of them counts."""
        key = f"{spell.seed}/{spell.turns}"
        tally, added, rows = self.tally.copy(), spell.tally.copy(), list[Row]()
        for batch in self._fresh(n, key) if seed is None else self._trials.run(n, seed):
            tally.add(batch)
            added.round(tally.places)
            added.add(batch, follow=False)
            rows = rows or (rows_of(batch, range(n), key) if n <= MOST_SHOWN else _a_few_of(batch))
        before = spell.before.n
        added.running = [each for each in tally.running if each.n > before]
        if added.places is not None:  # Rounded in the same steps as in a replay.
            (tally := spell.before.copy()).join(added, before)
        joins = n == 1 or (spell.name and n <= MOST_SHOWN)
        self.tally, self.latest = tally, [*self.latest, *rows][-MOST_SHOWN:] if joins else rows
        spell.tally, spell.turns = added, spell.turns + 1
        dealt = {"seed": seed or spell.seed, "before": before, "tally": added.written()}
        self._write("dealt", dealt, slot="" if spell.name is None else spell.seed)
        self._write("shown", {"rows": self.latest}, slot="shown")

    def _fresh(self, n: int, seed: str) -> Iterator[Batch]:
        """Games are played all at once, so they are asked for a slice at a time."""
        size = SLICE if self._trials.are_games else n
        starts = range(0, n, size)
        return chain.from_iterable(
            self._trials.run(min(size, n - start), f"{seed}/{start}") for start in starts
        )
