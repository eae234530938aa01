"""Card plays a second, as ratios to the peers in the same run: `python -m benchmarks.speed`."""

import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import pyspiel
import rlcard

import kit
from kit import FiveCucumbers, KvaKva
from kit.game import Bot, Game

ROUNDS = 7


def oh_hell(games: int = 5000) -> int:
    """OpenSpiel's C++ loop: four random bots, seven tricks."""
    game = pyspiel.load_game("oh_hell(players=4,num_tricks_fixed=7)")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    for seed in range(games):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return games * 4 * 7


def uno(games: int = 100) -> int:
    """RLCard's UNO with no agents and no record, which is as fast as it goes. Draws count."""
    table, rng = rlcard.make("uno", config={"seed": 1}), random.Random(1)
    for _ in range(games):
        state, _player = table.reset()
        while not table.is_over():
            state, _player = table.step(rng.choice(list(state["legal_actions"])))
    return int(table.timestep)


def any_move(view: Any, rng: random.Random) -> Any:
    return rng.choice(view.legal_moves)


def my_bot(view: Any, rng: random.Random) -> Any:
    """As lesson 09 hands it to the learner."""
    cards = view.legal_moves
    for card in cards[1:]:
        if card >= 12:
            return card
    return cards[-1]


def with_memory(bot: Bot) -> Bot:
    """The same moves from a bot that must be asked one game after another."""
    last: list[object] = [None]

    def remembering(view: Any, rng: random.Random) -> Any:
        last[0] = view
        return bot(view, rng)

    return remembering


def ours(game: Game, bot: Any, games: int) -> int:
    """The whole call: dealing, playing and gathering. A missed turn is no card play."""
    results = kit.simulate(game, bot, n=games, seed=1, progress=False)
    missed = results.per_game("misses").sum() if "misses" in results.column_names else 0
    return int(results.lengths.sum() - missed)


ROUND, WHOLE, POND = FiveCucumbers(rounds=1), FiveCucumbers(), KvaKva()
STEADY = ["steady"] * 3
MEASURES = [
    ("Five Cucumbers, 4 `random`, `rounds=1`", ROUND, "random", 1_000_000, oh_hell),
    ("Five Cucumbers, 4 `random`, whole games", WHOLE, "random", 250_000, oh_hell),
    ("Kva-Kva, 3 `random`", POND, "random", 500_000, oh_hell),
    ("Five Cucumbers, a Python bot in every seat", WHOLE, any_move, 1000, uno),
    ("the same, if it has a memory", WHOLE, with_memory(any_move), 200, uno),
    ("Kva-Kva, a Python bot in every seat", POND, any_move, 1000, uno),
    ("the same, if it has a memory", POND, with_memory(any_move), 400, uno),
    ("lesson 09's bot among three `steady`, 300 rounds", ROUND, [my_bot, *STEADY], 300, uno),
    ("the same, if it has a memory", ROUND, [with_memory(my_bot), *STEADY], 300, uno),
]
PEERS = {oh_hell: "Oh Hell", uno: "UNO"}


def rate(play: Callable[[], int]) -> float:
    began = time.process_time()
    return play() / (time.process_time() - began)


def main() -> None:
    print("| ours | plays a second | peer | ratio (range) |\n|---|--:|---|--:|")
    for name, game, bot, games, peer in MEASURES:
        play = partial(ours, game, bot, games)
        play(), peer()  # imports and caches
        # Turn about, so that a busy moment slows both.
        pairs = [(rate(play), rate(peer)) for _ in range(ROUNDS)]
        mine, theirs = (median(rates) for rates in zip(*pairs, strict=True))
        ratios = [one / other for one, other in pairs]
        spread = f"{median(ratios):.1f}× ({min(ratios):.1f} to {max(ratios):.1f})"
        print(f"| {name} | {mine:,.0f} | {PEERS[peer]}, {theirs:,.0f} | {spread} |", flush=True)


if __name__ == "__main__":
    main()
