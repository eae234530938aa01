"""Time and peak memory as runs grow, each in a fresh process: `python -m benchmarks.scale`."""

import subprocess
import sys

RUN = """
import resource, sys, time
from kit import FiveCucumbers, KvaKva, simulate
began = time.perf_counter()
str({})
seconds = time.perf_counter() - began
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(f"{{seconds:.2f}} | {{peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f}}")
"""

CALLS = [
    *(f"simulate(FiveCucumbers(), n={n:_})" for n in (10**5, 10**6, 2 * 10**6)),
    "simulate(FiveCucumbers(players=8), 'steady', n=1_000_000)",
    "simulate(KvaKva(), n=1_000_000)",
    "simulate(KvaKva(players=8), 'steady', n=1_000_000)",
    "FiveCucumbers().deck.chance(lambda hand: 15 in hand, draw=7)",
    "FiveCucumbers().deck.distribution(sum, draw=7, given=lambda hand: len(set(hand)) < 7)",
    "FiveCucumbers().deck.sample(7, n=1_000_000).chance(lambda hand: 15 in hand)",
]


def main() -> None:
    print("| call, with its answer printed | seconds | peak MiB |\n|---|--:|--:|")
    for call in CALLS:
        command = [sys.executable, "-c", RUN.format(call)]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        print(f"| `{call}` | {done.stdout.strip()} |", flush=True)


if __name__ == "__main__":
    main()
