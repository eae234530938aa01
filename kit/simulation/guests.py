"""Bots written in Python, as guests at NumPy's tables: only their seats are asked game by game."""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from kit.game import Bot, Game, View
from kit.notation import Move, read_move

Columns = Mapping[str, Callable[[], Sequence[Any]]]
"""For some of a view's fields, how to find their values in each of the games that are asked."""


class NotAtOnceError(Exception):
    """A bot slipped, or wanted more than a stand-in has. The readable rules must play instead."""


class StandIn:
    """One seat's view of each game in turn. A field is worked out only if the bot reads it."""

    __repr__ = __eq__ = __hash__ = None  # type: ignore[assignment]

    def __init__(self, kind: type[View], columns: Columns, **alike: object) -> None:
        self._kind, self._columns, self._at = kind, columns, 0
        self._read: list[tuple[str, Sequence[Any]]] = []
        vars(self).update(alike)

    def __getattr__(self, name: str) -> Any:
        if name in self._columns:
            column = self._columns[name]()
            self._read.append((name, column))
            setattr(self, name, column[self._at])
            return column[self._at]
        derived = getattr(self._kind, name)
        if not isinstance(derived, property):
            raise AttributeError(name)
        return derived.__get__(self)


class Guests:
    """The memoryless bots of a block of games, by seat, and the `choices` that they have made."""

    def __init__(self, game: Game, bots: Mapping[int, Bot], keys: Sequence[int]) -> None:
        self.game, self.bots = game, bots
        self.choices, self._units = [0] * len(keys), [1] * len(keys)
        self._rngs = list(map(random.Random, keys))

    def ask(
        self, seat: int, games: Sequence[int], legal: Sequence[tuple[Move, ...]], view: StandIn
    ) -> list[Move]:
        """That seat's move in each of these games."""
        bot, rngs, choices, units = self.bots[seat], self._rngs, self.choices, self._units
        known, read, made = vars(view), view._read, []
        known.update(game=self.game, seat=seat, turn=seat, winners=())
        try:
            for at, game in enumerate(games):
                known["_at"] = at
                known["legal_moves"] = moves = legal[at]
                for name, column in read:
                    known[name] = column[at]
                move: Any = bot(view, rngs[game])
                if type(move) is not int:
                    move = read_move(move)
                choices[game] += units[game] * moves.index(move)
                units[game] *= len(moves)
                made.append(move)
        except Exception as error:
            raise NotAtOnceError from error
        return made


def tuples(table: Any) -> list[tuple[Any, ...]]:
    """An array's columns."""
    return list(zip(*table.tolist(), strict=True)) if len(table) else [()] * table.shape[1]
