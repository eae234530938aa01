"""The expert against steady bots, and its time to move: `python -m benchmarks.strength`."""

import argparse
import random
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median

import kit
from kit import FiveCucumbers, KvaKva
from kit.game import Game

SEED = "strength"


def thinking_times(game: Game, games: int) -> list[float]:
    """Milliseconds for each move at which the expert had a choice."""
    expert, rng, times = kit.bot(game, "expert"), random.Random(1), []
    for deal in range(games):
        state = game.start(deal)
        while not state.over:
            began = time.perf_counter()
            move = expert(state.view(state.turn), rng)
            if len(state.legal_moves) > 1:
                times.append(1000 * (time.perf_counter() - began))
            state = state.play(move)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4000, help="Kva-Kva plays a tenth as many")
    deals = parser.parse_args().deals
    for game in (FiveCucumbers(), FiveCucumbers(players=8), KvaKva(), KvaKva(players=8)):
        times = thinking_times(game, 3)
        print(f"{game!r}: {median(times):.0f} ms a move, and at most {max(times):.0f}", flush=True)

    with ProcessPoolExecutor() as pool:
        found = kit.compare(
            FiveCucumbers(rounds=1), "expert", "steady", n=deals, seed=SEED, executor=pool
        )
        gap, usual = found.difference, found.mean_scores[1].value
        fewer = (f"{-each / usual:.1%}" for each in (gap.value, gap.high, gap.low))
        print(found, "The expert takes {} ({} to {}) fewer.".format(*fewer), sep="\n", flush=True)
        print(kit.compare(KvaKva(), "expert", "steady", n=deals // 10, seed=SEED, executor=pool))


if __name__ == "__main__":
    main()
