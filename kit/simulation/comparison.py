"""`compare`: two strategies on identical deals."""

from __future__ import annotations

from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np

from kit.display import Rows, Shown
from kit.estimate import Estimate
from kit.game import Bot, Game
from kit.simulation.measures import mean_of
from kit.simulation.plan import name_of, planned
from kit.simulation.running import Progress, checked_size, run, shown


@dataclass(frozen=True, repr=False)
class Comparison(Shown):
    """A pair has a figure for each of the two bots. A difference is the first less the second."""

    game: Game
    bots: tuple[str, ...]
    against: str
    seed: str
    unit: str
    mean_scores: tuple[Estimate, ...]
    wins: tuple[Estimate, ...]
    difference: Estimate
    win_difference: Estimate

    def __repr__(self) -> str:
        return str(self)

    def _sheet(self) -> tuple[str, Rows]:
        heading = (
            f"{self.game!r} against {self.against}: {self.difference.n:,} deals, "
            "each from every seat, with 95% intervals"
        )
        bots = zip(self.bots, self.mean_scores, self.wins, strict=True)
        gaps = ("difference", self.difference, self.win_difference)
        return heading, [("", self.unit, "wins"), *bots, gaps]


def compare(
    game: Game,
    one: str | Bot,
    other: str | Bot,
    *,
    against: str | Bot = "steady",
    n: int = 1000,
    seed: int | str | None = None,
    executor: Executor | None = None,
    progress: Progress = True,
) -> Comparison:
    """Let each of two bots play the same `n` deals from every seat, `against` a third in the rest.

    The luck of the deal is the same for both, so much of it cancels in the difference.
    """
    rivals = planned(game, against, seed, 0)
    seats = range(game.players)
    plans = [
        [
            planned(game, [bot if s == seat else against for s in seats], rivals.seed, 0)
            for seat in seats
        ]
        for bot in (one, other)
    ]
    n = min(checked_size(each[0], n) for each in plans)
    scores, wins = np.zeros((2, 2, n))
    with shown(progress, 2 * game.players * n) as advance:
        for which, rotation in enumerate(plans):
            for seat, plan in enumerate(rotation):
                results = run(plan, n, executor, advance)
                scores[which] += results.scores[:, seat] / game.players
                wins[which] += results._won_by(seat) / game.players

    assumes = f"The other seats are played by {name_of(against)}."

    def share(values: np.ndarray, least: int) -> Estimate:
        return mean_of(values, assumes, np.array([least, 1])).within(least, 1, is_share=True)

    return Comparison(
        game,
        (name_of(one), name_of(other)),
        name_of(against),
        rivals.seed,
        results.unit,
        tuple(mean_of(each, assumes, scores) for each in scores),
        tuple(share(each, 0) for each in wins),
        mean_of(scores[0] - scores[1], assumes),
        share(wins[0] - wins[1], -1),
    )
