"""Advice: each legal move tried on many deals of the cards that its player cannot see."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING

from kit import checks
from kit.catalogue import part
from kit.deals import deal_code, digest
from kit.display import Rows, Shown
from kit.errors import BadQuestion
from kit.estimate import Estimate
from kit.game import View, choices
from kit.notation import Move
from kit.words import _, quoted

if TYPE_CHECKING:
    from kit.outlook import Outlook

MOST_DEALS = 20_000


class Advice(Shown, dict[Move, Estimate]):
    """For each legal move, an estimate of `measure`. `also` holds further measures, by name."""

    def __init__(self, measures: Mapping[str, dict[Move, Estimate]], best: Move) -> None:
        (self.measure, main), *others = measures.items()
        super().__init__(main)
        self.also, self.best = dict(others), best
        self.assumes = main[best].assumes

    def __repr__(self) -> str:
        return str(self)

    def _sheet(self) -> tuple[str, Rows]:
        columns = {self.measure: self, **self.also}
        rows = [
            (move, *(each[move] for each in columns.values()), "best" if move == self.best else "")
            for move in self
        ]
        heading = f"Advice from {self[self.best].n:,} deals, with 95% intervals. {self.assumes}"
        return heading, [("move", *columns), *rows]


def advise(
    view: View, seed: int | str | None = 0, *, n: int | None = None, tells: bool = False
) -> Advice:
    """Estimate the outcome of each legal move, from what the player to move can know.

    Every deal that fits what has been seen counts alike. With `tells`, a deal counts less if the
    steady bot would have played those hands otherwise. `n` is the number of deals.
    """
    if not isinstance(view, View):
        raise BadQuestion(
            _(
                "Advice needs a view, such as state.view(state.turn), not {value}.",
                value=quoted(view),
            )
        )
    if not view.over and not view.legal_moves:
        raise BadQuestion(_("It is seat {seat}'s turn, so ask about view({seat}).", seat=view.turn))
    checks.choice("“tells”", tells, (True, False))
    if n is not None:
        n = checks.whole(_("The number of deals"), n, 2, MOST_DEALS)
    found = _outlook(view, choices(view), digest(deal_code(seed)), n, tells=tells)
    return Advice(found.estimates(), found.best)


def expert_move(view: View, moves: tuple[Move, ...], rng: Random) -> Move:
    """The best of these moves, reading the others' tells."""
    if len(moves) == 1:
        return moves[0]
    return _outlook(view, moves, rng.getrandbits(64), None, tells=True).wisest


def _outlook(
    view: View, moves: tuple[Move, ...], key: int, n: int | None, *, tells: bool
) -> Outlook:
    found: Outlook = part(view.game, "advice").outlook(view, moves, key, n, tells=tells)
    return found
