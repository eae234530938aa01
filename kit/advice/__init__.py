"""Advice: each legal move tried on many deals of the cards that its player cannot see."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING

from kit import checks
from kit.advice.players import Players
from kit.catalogue import BOT_NAMES, USUAL_BOT, part
from kit.deals import deal_code, digest
from kit.display import Rows, Shown
from kit.errors import BadQuestion
from kit.estimate import Estimate
from kit.game import View, choices
from kit.notation import Move
from kit.odds.answers import Chance
from kit.words import _, quoted

if TYPE_CHECKING:
    from kit.advice.outlook import Outlook

MOST_DEALS = 20_000


class Exact(Estimate):
    """A figure from every one of the `n` deals that fit, so its interval has no width."""

    def __str__(self) -> str:
        return Chance(self.value).percent if self.is_share else f"{self:.3f}"

    def __repr__(self) -> str:
        return f"{self}, counted over every deal that fits"


class Advice(Shown, dict[Move, Estimate]):
    """For each legal move, an estimate of `measure`. `also` holds further measures, by name."""

    def __init__(self, measures: Mapping[str, dict[Move, Estimate]], best: Move) -> None:
        (self.measure, main), *others = measures.items()
        super().__init__(main)
        self.also, self.best = dict(others), best
        self.assumes = main[best].assumes
        self.exact = isinstance(main[best], Exact)

    def __repr__(self) -> str:
        return str(self)

    def _sheet(self) -> tuple[str, Rows]:
        columns = {self.measure: self, **self.also}
        rows = [
            (move, *(each[move] for each in columns.values()), "best" if move == self.best else "")
            for move in self
        ]
        how = f"Estimates from {self[self.best].n:,} deals, with 95% intervals."
        how = "Counted over every deal that fits." if self.exact else how
        return f"{how} {self.assumes}", [("move", *columns), *rows]


def advise(
    view: View,
    seed: int | str | None = 0,
    *,
    n: int | None = None,
    tells: bool = False,
    against: str | Sequence[str | None] | None = USUAL_BOT,
) -> Advice:
    """The outcome of each legal move, from what the player to move can know.

    `against` names the others' bot, or one for each seat; `None` is a person. Every deal that fits
    the rules counts alike, unless `tells` asks to read the hands from how they were played. Few
    deals are all counted. Otherwise, or if `n` gives their number, they are sampled.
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
    seats = view.game.players
    bots = [against] * seats if against is None or isinstance(against, str) else against
    listed = checks.by_seat("“against”", bots, seats)
    for bot in listed:
        checks.choice(_("The bot"), USUAL_BOT if bot is None else bot, BOT_NAMES)
    players = Players(tuple(None if bot is None else str(bot) for bot in listed), tells)
    players = players.seating(view.seat or 0, None)
    found = look_ahead(view, players, seed, n=n)
    return Advice(found.estimates(), found.best)


def expert_move(view: View, moves: tuple[Move, ...], rng: Random) -> Move:
    """The best of these moves, reading the others' tells. Among equals, the first."""
    if len(moves) == 1:
        return moves[0]
    return look_ahead(view, Players.met_by_the_expert(view), rng.getrandbits(64), moves).wisest


def look_ahead(
    view: View,
    players: Players,
    seed: int | str | None,
    moves: Sequence[Move] | None = None,
    n: int | None = None,
) -> Outlook:
    key = digest(deal_code(seed))
    found: Outlook = part(view.game, "advice").outlook(
        view, moves or choices(view), players, key, n
    )
    return found
