"""What a simulation found, in any game."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from kit import checks, estimate, rows, workbook
from kit.display import Rows, Shown
from kit.errors import BadQuestion
from kit.estimate import Estimate
from kit.events import Event
from kit.frames import data_frame
from kit.game import Game, State, View
from kit.rows import Array
from kit.simulation import measures
from kit.simulation.plan import Plan
from kit.simulation.readable import Moves, move_rows, play_game
from kit.words import _

MOST_SAVED = 100_000
MOST_MOVES = 1_000_000

Columns = dict[str, tuple[Sequence[object] | None, Any]]
"""For each count: what it is counted by (seats or cards), if anything, and its type."""


class Results(Shown):
    """`scores`, `lengths` and `per_game` have a row for each game; all else is an `Estimate`."""

    unit = "points"
    """What a score is a number of."""

    def __init__(self, plan: Plan, counts: Mapping[str, Array], moves: Moves | None) -> None:
        self._plan, self._counts, self._moves = plan, counts, moves
        self.game, self.seed, self.bots = plan.game, plan.seed, plan.names
        self.n = len(counts["lengths"])
        self.assumes = plan.assumes
        self.scores, self.lengths = counts["scores"].T, counts["lengths"].view()
        # The estimates are worked out later, from these same numbers.
        self.scores.flags.writeable = self.lengths.flags.writeable = False

    @classmethod
    def columns(cls, game: Any) -> Columns:
        seats = range(game.players)
        return {
            "scores": (seats, np.int32),
            "lengths": (None, np.int32),
            "winners": (None, np.uint8),
        }

    @classmethod
    def empty(cls, game: Game, n: int) -> dict[str, Array]:
        columns = cls.columns(game).items()
        return {name: np.zeros((len(by), n) if by else n, kind) for name, (by, kind) in columns}

    @staticmethod
    def count(end: Any, events: Iterable[Event]) -> dict[str, Any]:
        """The game's own counts, from one game's final state and its scoring events."""
        return {}

    @staticmethod
    def moment(state: Any) -> dict[str, int]:
        """The game's own columns in a move's row, from the state before it."""
        return {}

    @staticmethod
    def seats_as_bits(chosen: Array) -> Array:
        bits = np.array([[1 << seat] for seat in range(len(chosen))], np.uint8)
        total: Array = (rows.ones(chosen) * bits).sum(axis=0, dtype=np.uint8)
        return total

    @cached_property
    def wins(self) -> tuple[Estimate, ...]:
        """Each seat's share of the games. A tie is split equally, so the shares add up to 1."""
        hits = self._endings @ self._parts_of_a_win
        return tuple(estimate.share(float(each), self.n, self.assumes) for each in hits)

    @cached_property
    def ties(self) -> Estimate:
        alone = sum(int(self._endings[1 << seat]) for seat in range(self.game.players))
        return estimate.share(self.n - alone, self.n, self.assumes)

    @cached_property
    def mean_scores(self) -> tuple[Estimate, ...]:
        return self._by_seat("scores")

    @cached_property
    def length(self) -> Estimate:
        """Moves a game."""
        return self.estimate(self.lengths)

    def per_game(self, name: str) -> Array:
        """One of the `column_names`, with a row for each game. "won" splits a tie."""
        checks.choice(_("The column"), name, self.column_names)
        if name == "won":
            parts: Array = self._parts_of_a_win[self._counts["winners"]]
            return parts
        return self._counts[name].T.astype(np.int64)  # Arithmetic on a byte would wrap round.

    @property
    def column_names(self) -> list[str]:
        return ["won" if name == "winners" else name for name in self._counts]

    def estimate(self, values: Any) -> Estimate:
        """The mean of a number for each game, or the share of a condition that is true."""
        return measures.estimate_of(values, self.assumes)

    def replay(self, number: int) -> State:
        """The final state of that game, with all its moves."""
        number = checks.whole(_("The game's number"), number, -self.n, self.n - 1) % self.n
        if self._moves is None:  # Simple bots do the same every time.
            return play_game(self._plan, number).state
        return self._moves.replay(self._plan, number)

    def to_pandas(self, by: str = "game") -> Any:
        """A `DataFrame` with a row for each game, or with `by="move"` for each move."""
        checks.choice("“by”", by, ("game", "move"))
        if by == "move":
            return data_frame(self._by_move(MOST_MOVES))
        return data_frame(self._flat()).rename_axis("game")

    def save(self, path: str | os.PathLike[str], by: str = "game") -> None:
        """Write the same columns as `to_pandas` to an xlsx file."""
        checks.choice("“by”", by, ("game", "move"))
        if by == "move":
            columns = self._by_move(MOST_SAVED)
        elif self.n > MOST_SAVED:
            raise BadQuestion(
                _(
                    "A spreadsheet of over {most} games is too slow. Use to_pandas().",
                    most=MOST_SAVED,
                )
            )
        else:
            flat = {name: column.tolist() for name, column in self._flat().items()}
            columns = {"game": list(range(self.n)), **flat}
        workbook.save(path, workbook.workbook(list(columns), zip(*columns.values(), strict=True)))

    def _by_move(self, most: int) -> dict[str, list[Any]]:
        if (moves := int(self.lengths.sum(dtype=np.int64))) > most:
            raise BadQuestion(
                _(
                    "These games have {moves} moves, and the limit is {most}. Simulate fewer: "
                    "with the same seed, they are the first of these.",
                    moves=moves,
                    most=most,
                )
            )
        columns: dict[str, list[Any]] = defaultdict(list)
        for number in range(self.n):
            for row in move_rows(self._plan, number, self.replay(number), self.moment):
                for name, value in row.items():
                    columns[name].append(value)
        return dict(columns)

    def _flat(self) -> dict[str, Array]:
        labels = {name: by for name, (by, _kind) in self.columns(self.game).items()}
        flat: dict[str, Array] = {}
        for name in self.column_names:
            values = self.per_game(name)
            if by := labels.get(name, range(self.game.players)):
                flat |= {f"{name}_{label}": each for label, each in zip(by, values.T, strict=True)}
            else:
                flat[name] = values
        return flat

    def __len__(self) -> int:
        return self.n

    def __repr__(self) -> str:
        return str(self)

    def _won_by(self, seat: int) -> Array:
        parts: Array = self._parts_of_a_win[:, seat][self._counts["winners"]]
        return parts

    def _by_seat(self, name: str) -> tuple[Estimate, ...]:
        every = self._counts[name]
        return tuple(measures.mean_of(values, self.assumes, every) for values in every)

    def _share(self, hits: Array, trials: Array) -> Estimate:
        return measures.share_of(hits, trials, self.assumes)

    @cached_property
    def _endings(self) -> Array:
        """How often each set of seats won."""
        found = np.zeros(256, np.int64)
        for block in measures.blocks(self._counts["winners"]):
            found += np.bincount(block, minlength=256)
        return found

    @cached_property
    def _parts_of_a_win(self) -> Array:
        bits = np.arange(256)[:, None] >> np.arange(self.game.players) & 1
        parts: Array = bits / np.maximum(bits.sum(axis=1, keepdims=True), 1)
        return parts

    def _extras(self) -> tuple[dict[str, Sequence[Estimate]], dict[str, Estimate]]:
        """The game's own columns and lines in the printed table."""
        return {}, {}

    def _sheet(self) -> tuple[str, Rows]:
        by_seat, overall = self._extras()
        columns = {"wins": self.wins, self.unit: self.mean_scores, **by_seat}
        seats = [
            (f"seat {seat}", bot, *(column[seat] for column in columns.values()))
            for seat, bot in enumerate(self.bots)
        ]
        lines = {"moves": self.length, "ties": self.ties, **overall}
        games = f"{self.n:,} game{'' if self.n == 1 else 's'}"
        if self._plan.origin is not None:
            games += f" from one {'view' if isinstance(self._plan.origin, View) else 'position'}"
        heading = f"{self.game!r}: {games}, with 95% intervals; a tie splits the win"
        return heading, [("", "bot", *columns), *seats, *((k, "", v) for k, v in lines.items())]
