"""The expert against each bot, and its time to move: `python -m benchmarks.strength`."""

import argparse
import random
import time
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import nullcontext
from statistics import median

import kit
from kit import FiveCucumbers, KvaKva
from kit.game import Game

SEED = "expert"
TIMED_MOVES = 60

ROUND = FiveCucumbers(rounds=1)
MATCHES: dict[str, list[tuple[Game, int]]] = {
    "steady": [(ROUND, 600), (KvaKva(), 100)],
    "highest": [(ROUND, 120), (KvaKva(), 20)],
    "random": [(ROUND, 100), (KvaKva(), 20)],
    "expert": [(ROUND, 10), (KvaKva(), 3)],
}
"""For each opponent, the games and their numbers of deals."""


def thinking_times(game: Game) -> list[float]:
    """Milliseconds of processor time for each move at which the expert had a choice."""
    expert, rng, times = kit.bot(game, "expert"), random.Random(1), list[float]()
    state = game.start(SEED)
    while not state.over and len(times) < TIMED_MOVES:
        began = time.process_time()
        move = expert(state.view(state.turn), rng)
        if len(state.legal_moves) > 1:
            times.append(1000 * (time.process_time() - began))
        state = state.play(move)
    return times[1:]  # The first may have loaded NumPy.


def match(game: Game, against: str, deals: int, pool: Executor | None) -> None:
    found = kit.compare(
        game, "expert", "steady", against=against, n=deals, seed=SEED, executor=pool, progress=False
    )
    print(found, flush=True)
    if game == ROUND and against == "steady":
        gap, usual = found.difference, found.mean_scores[1].value
        fewer = (f"{-each / usual:.1%}" for each in (gap.value, gap.high, gap.low))
        print("The expert takes {} ({} to {}) fewer.".format(*fewer), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", nargs="*", choices=MATCHES, default=list(MATCHES))
    parser.add_argument("--times", type=int, default=1, help="play so many times as many deals")
    parser.add_argument("--one-core", action="store_true")
    asked = parser.parse_args()
    with nullcontext() if asked.one_core else ProcessPoolExecutor() as pool:
        for against in asked.against:
            for game, deals in MATCHES[against]:
                match(game, against, deals * asked.times, pool)
    for game in (FiveCucumbers(), FiveCucumbers(players=8), KvaKva(), KvaKva(players=8)):
        times = thinking_times(game)
        print(f"{game!r}: {median(times):.0f} ms a move, and at most {max(times):.0f}", flush=True)


if __name__ == "__main__":
    main()
