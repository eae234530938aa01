"""Many pupils' games on one deal, side by side."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from kit.game import State
from kit.words import _, sentences
from widgets import charts
from widgets.core.blocks import beside, box, note
from widgets.core.settings import Settings
from widgets.core.shapes import Block
from widgets.figures import figure
from widgets.games.catalogue import PRESENTERS
from widgets.games.seats import Roster, alone
from widgets.lesson.pool.rows import plain

MOST_WAYS, MOST_MOVES = 4, 12
"""The ways to one result that are listed, and the moves of each."""


@dataclass(frozen=True)
class Played:
    """`begun` counts the moves that had been made before the pupil sat down."""

    name: str
    state: State
    seat: int
    finished: bool
    begun: int = 0

    @property
    def score(self) -> int:
        return self.state.scores[self.seat]

    @property
    def won(self) -> bool:
        return self.seat in self.state.winners

    @property
    def moves(self) -> tuple[str, ...]:
        return _own_moves(self.state, self.seat, self.begun)


@lru_cache(maxsize=512)
def _own_moves(end: State, seat: int, begun: int) -> tuple[str, ...]:
    state, own = end.opening.state(end.game), []
    for number, move in enumerate(end.moves):
        own += [str(move)] if state.turn == seat and number >= begun else []
        state = state.play(move)
    return tuple(own)


def compared(games: Sequence[Played], lang: str, *, names: bool) -> list[Block]:
    """A dot for each finished game, and then the plays that led to each result."""
    if not (over := [each for each in games if each.finished]):
        return []
    scores = [each.score for each in over]
    told = sentences(
        _("The mean: **{mean}**.", mean=figure(sum(scores) / len(scores))),
        _("Won, alone or with others: {n}.", n=sum(each.won for each in over)),
    )
    groups = (
        _result([each for each in over if each.score == score], len(over), names=names)
        for score in sorted(set(scores))
    )
    dots = charts.dot_plot(scores, _("each pupil's score")).block(lang)
    return [beside([dots, note(told, "hint")], [*groups])]


def _result(games: Sequence[Played], of: int, *, names: bool) -> Block:
    ways: dict[tuple[str, ...], list[str]] = {}
    for each in games:
        ways.setdefault(each.moves, []).append(each.name)
    commonest = sorted(ways, key=lambda moves: (-len(ways[moves]), moves))
    lines: list[Block] = []
    for moves in commonest[:MOST_WAYS]:
        listed = ", ".join(moves[:MOST_MOVES]) + "…" * (len(moves) > MOST_MOVES)
        listed += f" ({_who(ways[moves], names=names)})"
        lines.append(plain(_("Played: {moves}", moves=listed), "who"))
    if others := [name for moves in commonest[MOST_WAYS:] for name in ways[moves]]:
        who = _who(others, names=names)
        lines.append(plain(_("Others: {answers}", answers=who), "who"))
    bar: Block = {
        "kind": "share",
        "text": f"{len(games)}/{of}",
        "share": len(games) / of,
        "sign": "",
        "state": "done",
    }
    game = games[0].state.game
    presenter = PRESENTERS[game.name](game, Roster(alone(game.players, 0)), Settings())
    score = plain(presenter.score(games[0].score)["label"], "answer")
    return box(str(games[0].score), "group", bar, score, *lines)


def _who(pupils: Sequence[str], *, names: bool) -> str:
    return ", ".join(sorted(pupils)) if names else f"×{len(pupils)}"
