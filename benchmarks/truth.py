"""Do the odds come true? What is stated against what then happens: `python -m benchmarks.truth`."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import Any

import kit
from kit import FiveCucumbers, KvaKva
from kit.advice import review
from kit.advice.players import Players
from kit.game import Game, State
from kit.kvakva.chances import chances
from kit.kvakva.holding import holding

LEEWAY = 0.02
STANDARD_ERRORS = 3.5
"""Wide, since there are hundreds of cells."""
FEWEST_GAMES = 30

Claim = tuple[str, float, float]
"""A cell's name, a figure that was stated, and what happened."""


@dataclass(frozen=True)
class Cell:
    name: str
    games: int
    stated: float
    happened: float
    error: float

    @property
    def holds(self) -> bool:
        return abs(self.stated - self.happened) <= LEEWAY + STANDARD_ERRORS * self.error

    def __str__(self) -> str:
        figures = f"{self.stated:6.3f} {self.happened:6.3f} ±{self.error:.3f}"
        return f"{self.name:45}{self.games:6} {figures}{'' if self.holds else '  MISSED'}"


def cells(games: Iterable[Iterable[Claim]]) -> list[Cell]:
    """The claims of one game go together, so the error is worked out game by game."""
    found: dict[str, dict[int, list[tuple[float, float]]]] = defaultdict(lambda: defaultdict(list))
    for number, claims in enumerate(games):
        for name, stated, happened in claims:
            found[name][number].append((stated, happened))
    made = []
    for name, by_game in sorted(found.items()):
        pairs = [pair for each in by_game.values() for pair in each]
        stated, happened = (sum(column) / len(pairs) for column in zip(*pairs, strict=True))
        off = (sum(h - s - happened + stated for s, h in each) for each in by_game.values())
        # One more game, as far off as can be, for what is too rare to have come up.
        error = sqrt(sum(x * x for x in off) + (len(pairs) / len(by_game)) ** 2) / len(pairs)
        made.append(Cell(name, len(by_game), stated, happened, error))
    return [cell for cell in made if cell.games >= FEWEST_GAMES]


def played(state: State, bots: list[str], rng: Random) -> list[State]:
    states = [state]
    while state.turn is not None:
        state = state.play(kit.bot(state.game, bots[state.turn])(state.view(state.turn), rng))
        states.append(state)
    return states


def band(chance: float) -> str:
    return "low" if chance < 0.15 else "middle" if chance < 0.5 else "high"


def turns(game: Game, against: str, deal: int) -> Iterator[tuple[Any, list[str], Random]]:
    """The turns of one seat, which plays as `steady` among the other bots."""
    rng, bots = Random(deal), [against] * game.players
    bots[deal % game.players] = "steady"
    for state in played(game.start(f"truth-{deal}"), bots, rng):
        if state.turn == deal % game.players:
            yield state, bots, rng


def cucumber_claims(players: int, against: str, deal: int) -> Iterator[Claim]:
    """Each legal card is played on the real deal."""
    for state, bots, rng in turns(FiveCucumbers(players, rounds=1), against, deal):
        advice, seat = (
            kit.advise(state.view(state.turn), deal, tells=True, against=against),
            state.turn,
        )
        for move, cost in advice.items():
            end: Any = played(state.play(move), bots, rng)[-1]
            chance = advice.also["last trick"][move].value
            for when in (f"trick {state.trick_number}", "any trick"):
                yield f"last trick, {when}, {band(chance)}", chance, end.tricks[-1].seat == seat
                yield f"cucumbers, {when}, {band(chance)}", cost.value, end.scores[seat]


def pond_claims(players: int, against: str, deal: int) -> Iterator[Claim]:
    for state, bots, rng in turns(KvaKva(players), against, deal):
        view, seat = state.view(state.turn), state.turn
        when = "early" if view.draw_size > 20 else "late" if view.draw_size else "at the end"
        read = holding(view, Players((against,) * players))
        for move, plain in chances(view).moves.items():
            has = read.next_player[move] if read else float(plain.next_player.chance)
            draws = read.draw[move] if read else float(plain.draw.chance)
            theirs = state.hands[(seat + 1) % players]
            yield f"next player has it, {when}, {band(has)}", has, plain.needed in theirs
            yield f"you draw it, {when}, {band(draws)}", draws, plain.needed in state.draw[:1]
        if rng.random() < 1 / 4:
            for move, win in kit.advise(view, deal, tells=True, against=against).items():
                winners = played(state.play(move), bots, rng)[-1].winners
                yield f"win, {when}, {band(win.value)}", win.value, (seat in winners) / len(winners)


def review_claims(game: Game, mine: str, deal: int) -> Iterator[Claim]:
    """What is left over for luck must come to nothing."""
    bots = [mine, *["steady"] * (game.players - 1)]
    states = played(game.start(f"truth-{deal}", deal % game.players), bots, Random(deal))
    parts = review.split(review.stretches(states, 0, Players((None, *bots[1:]))))
    yield "result without luck", (parts.start + parts.choices) / 100, parts.result / 100


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--against", default="steady")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4, 5, 6])
    parser.add_argument("parts", nargs="*", default=["cucumbers", "kva-kva", "review"])
    given = parser.parse_args()
    runs: list[tuple[str, Any, Any, str]] = [
        (part, claims, players, given.against)
        for part, claims in (("cucumbers", cucumber_claims), ("kva-kva", pond_claims))
        for players in given.players
    ]
    for game in (FiveCucumbers(rounds=1), KvaKva()):
        runs += [("review", review_claims, game, mine) for mine in ("random", "highest")]
    every: list[Cell] = []
    for part, claims, table, bot in runs:
        if part in given.parts:
            found = cells(claims(table, bot, deal) for deal in range(given.games))
            print(
                f"\n{part}: {table!r}, {bot}. Games, stated, happened", *found, sep="\n", flush=True
            )
            every += found
    missed = sum(not cell.holds for cell in every)
    print(f"\n{len(every) - missed} of {len(every)} cells hold.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
