"""Prints deals, exact answers and seeded runs. CPython and Pyodide both run this file."""

import hashlib
import json

import kit
from kit import Deck, FiveCucumbers, KvaKva


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]


def figures():
    die = Deck(range(1, 7))
    for game in (FiveCucumbers(), KvaKva(players=3)):
        yield f"{game.name}: deals", [game.start(code).hands for code in (7, "lily", "Алёша")]
        results = kit.simulate(game, n=2000, seed=1, progress=False)
        yield f"{game.name}: a simulation", [repr(results), digest(results.scores.tolist())]
        bots = [lambda view, rng: rng.choice(view.legal_moves), *["steady"] * (game.players - 1)]
        results = kit.simulate(game, bots, n=50, seed=1, progress=False)
        yield f"{game.name}: one's own bot", digest(results.scores.tolist())
        view = game.start(7).view(0)
        yield f"{game.name}: advice", repr(kit.advise(view))
    deck = FiveCucumbers().deck
    yield "an exact chance", deck.chance(lambda hand: 15 in hand, draw=7)
    # These pass what a browser's NumPy holds in its usual whole number, which has 32 bits.
    yield "a long sum", dict(die.distribution(sum, draw=1).repeat(40))
    large = Deck([2**31 - 1, 2**31 - 2, 5])
    yield "large cards", repr(large.sample(2, n=1000, seed=1).distribution(sum).mean)
    yield "a sample", digest(list(deck.sample(7, n=3000, seed="lily")))
    yield "in order", digest(list(die.sample(30, n=500, seed=2, put_back=True, ordered=True)))
    yield "an estimate", repr(deck.sample(7, n=20_000, seed=3).chance(lambda hand: 15 in hand))


if __name__ == "__main__":
    print(json.dumps({name: repr(value) for name, value in figures()}))
