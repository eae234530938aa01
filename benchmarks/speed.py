"""Card plays a second, as ratios to the peers in the same run: `python -m benchmarks.speed`."""

import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import pyspiel
import rlcard
from rlcard.agents.random_agent import RandomAgent

import kit
from kit import FiveCucumbers, KvaKva
from kit.game import Game

ROUNDS = 7


def oh_hell(games: int = 10_000) -> int:
    """OpenSpiel's C++ loop: four random bots, seven tricks."""
    game = pyspiel.load_game("oh_hell(players=4,num_tricks_fixed=7)")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    for seed in range(games):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return games * 4 * 7


def uno(games: int = 200) -> int:
    """RLCard's UNO with its own random agents, as its examples run it. Draws count as plays."""
    table = rlcard.make("uno", config={"seed": 1})
    table.set_agents([RandomAgent(table.num_actions) for _ in range(table.num_players)])
    for _ in range(games):
        table.run()
    return int(table.timestep)


def bare_uno(games: int = 200) -> int:
    """The same with no agents and no record of the game, which is as fast as RLCard goes."""
    table, rng = rlcard.make("uno", config={"seed": 1}), random.Random(1)
    for _ in range(games):
        state, _player = table.reset()
        while not table.is_over():
            state, _player = table.step(rng.choice(list(state["legal_actions"])))
    return int(table.timestep)


def any_move(view: Any, rng: random.Random) -> Any:
    return rng.choice(view.legal_moves)


def ours(game: Game, bot: Any, games: int) -> int:
    """The whole call: dealing, playing and gathering. A missed turn is no card play."""
    results = kit.simulate(game, bot, n=games, seed=1, progress=False)
    missed = results.per_game("misses").sum() if "misses" in results.column_names else 0
    return int(results.lengths.sum() - missed)


MEASURES = [
    (FiveCucumbers(rounds=1), "random", 1_000_000, oh_hell),
    (FiveCucumbers(), "random", 200_000, oh_hell),
    (KvaKva(), "random", 500_000, oh_hell),
    (FiveCucumbers(), any_move, 400, uno),
    (KvaKva(), any_move, 1000, uno),
    (FiveCucumbers(), any_move, 400, bare_uno),
    (KvaKva(), any_move, 1000, bare_uno),
]


def rate(play: Callable[[], int]) -> float:
    began = time.perf_counter()
    return play() / (time.perf_counter() - began)


def main() -> None:
    print("| measure | plays a second | the peer's | ratio: median (range) |\n|---|--:|--:|--:|")
    for game, bot, games, peer in MEASURES:
        name = f"{game!r}, {getattr(bot, '__name__', bot)}, over {peer.__name__}"
        play = partial(ours, game, bot, games)
        play(), peer()  # imports and caches
        # Turn about, so that a busy moment slows both.
        pairs = [(rate(play), rate(peer)) for _ in range(ROUNDS)]
        mine, theirs = (median(rates) for rates in zip(*pairs, strict=True))
        ratios = [one / other for one, other in pairs]
        spread = f"{median(ratios):.1f}× ({min(ratios):.1f} to {max(ratios):.1f})"
        print(f"| {name} | {mine:,.0f} | {theirs:,.0f} | {spread} |", flush=True)


if __name__ == "__main__":
    main()
