"""`simulate`: cut the games into blocks, play them here or on an executor, and gather them."""

from __future__ import annotations

import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing, contextmanager, suppress
from itertools import islice
from math import ceil
from time import perf_counter

import numpy as np
from tqdm import tqdm

from kit import checks, rows
from kit.catalogue import part
from kit.errors import BadSetup, KitError, cause
from kit.game import Bot, Game, State, View
from kit.rows import Array
from kit.simulation.guests import Guests, NotAtOnceError
from kit.simulation.plan import Plan, planned, planned_from
from kit.simulation.readable import Moves, play_game
from kit.simulation.results import Results
from kit.words import _, quoted

MOST_BYTES = 2**30
BLOCK = 2**17
"""Games at once in NumPy: enough to hide Python's overhead, and few enough to keep memory small."""
MOST_CARDS_A_BLOCK = 2**23
READABLE_BLOCK = 200
GUESTS_BLOCK = 1000
FEWEST_AT_ONCE = 40
"""With fewer games than this, guests are served sooner by the readable rules."""
MOMENT = 0.5  # seconds
MOST_PENDING = 32

Block = tuple[dict[str, Array], list[int]]
Progress = bool | Callable[[int, int], object]


def simulate(
    game: Game | State | View,
    bots: str | Bot | Sequence[str | Bot] = "random",
    n: int = 10_000,
    seed: int | str | None = None,
    *,
    first: int = 0,
    executor: Executor | None = None,
    progress: Progress = True,
) -> Results:
    """Play `n` whole games, with one bot for all seats or one for each.

    Given a state, each game goes on from it. Given a view, each first deals the unseen cards.
    Game i has the deal code `f"{seed}-{i}"`. `progress` may be a function of the games done
    and `n`. If the run is interrupted, the `KeyboardInterrupt` has the `results` so far.
    """
    if isinstance(game, State | View):
        plan = planned_from(game, bots, seed, first)
    else:
        plan = planned(game, bots, seed, first)
    n = checked_size(plan, n)
    with shown(progress, n) as advance:
        return run(plan, n, executor, advance)


def run(plan: Plan, n: int, executor: Executor | None, advance: Callable[[int], None]) -> Results:
    kind: type[Results] = part(plan.game, "results").RESULTS
    if n > BLOCK:
        # Linux's allocator keeps twice the largest piece that it has had back. Without this it
        # gives each block fresh pages, which takes a fifth of the time.
        np.empty(2**24, np.uint8)
    counts, moves, done = kind.empty(plan.game, n), Moves(), 0
    step = _step(plan, n)

    def results() -> Results:
        finished = {name: each[..., :done] for name, each in counts.items()}
        return kind(plan, finished, None if plan.is_simple else moves)

    try:
        with closing(_blocks(plan, n, executor)) as blocks:
            for block, choices in blocks:
                size = len(block["lengths"])
                for name, values in block.items():
                    counts[name][..., done : done + size] = values
                for each in choices:
                    moves.add(each)
                del block, values  # Their memory is used again for the next block.
                for start in range(0, size, step):
                    done += (games := min(step, size - start))
                    advance(games)
    except KeyboardInterrupt as interrupt:
        vars(interrupt)["results"] = results() if done else None
        raise
    return results()


def play_block(plan: Plan, start: int, stop: int) -> Block:
    if plan.is_simple:
        keys = rows.keys_of(plan.seed, start, stop)
        return part(plan.game, "batch").play_games(plan.game, plan.bots, keys, plan.first), []
    if plan.takes_guests and stop - start >= FEWEST_AT_ONCE:
        # A slip happens again below, where the first game to have one is found and described.
        with suppress(NotAtOnceError):
            return _with_guests(plan, start, stop)
    count = part(plan.game, "results").RESULTS.count
    games, choices = [], []
    for number in range(start, stop):
        outcome = play_game(plan, number)
        winners = sum(1 << seat for seat in outcome.state.winners)
        shared = {"scores": outcome.state.scores, "lengths": outcome.length, "winners": winners}
        games.append(shared | count(outcome.state, outcome.events))
        choices.append(outcome.choices)
    return {name: np.array([game[name] for game in games]).T for name in games[0]}, choices


def _with_guests(plan: Plan, start: int, stop: int) -> Block:
    keys = rows.keys_of(plan.seed, start, stop)
    guests = Guests(plan.game, {seat: plan.functions[seat] for seat in plan.guests}, keys.tolist())
    # Some simple bot has to sit in a guest's seat, to be overruled.
    names = ["lowest" if seat in plan.guests else bot for seat, bot in enumerate(plan.bots)]
    counts = part(plan.game, "batch").play_games(plan.game, names, keys, plan.first, guests=guests)
    return counts, guests.choices


def checked_size(plan: Plan, n: object) -> int:
    """Refuse a run whose results would not fit. Binder and JupyterHub give their MEM_LIMIT."""
    limit = os.environ.get("MEM_LIMIT", "")
    room = min(MOST_BYTES, int(limit) // 2 or MOST_BYTES) if limit.isdecimal() else MOST_BYTES
    one = part(plan.game, "results").RESULTS.empty(plan.game, 1)
    most = room // (sum(each.nbytes for each in one.values()) + (0 if plan.is_simple else 40))
    number = checks.as_whole(n)
    if number is not None and number > most:
        raise BadSetup(
            _(
                "That many games would not fit in memory: the limit here is {most}. "
                "Make several runs with different seeds.",
                most=most,
            )
        )
    return checks.whole(_("The number of games"), n, 1, most)


@contextmanager
def shown(progress: Progress, n: int) -> Iterator[Callable[[int], None]]:
    """A bar that appears after a second and leaves no trace."""
    # In a notebook, standard error would put the bar in a red box.
    out = sys.stdout if "ipykernel" in sys.modules else sys.stderr
    done = 0
    with tqdm(
        total=n, unit=" games", unit_scale=n >= 10**5, delay=1, leave=False, file=out, miniters=1,
        disable=callable(progress) or not progress,
    ) as bar:  # fmt: skip

        def advance(games: int) -> None:
            nonlocal done
            done += games
            bar.update(games)
            if callable(progress):
                progress(done, n)

        yield advance


def _step(plan: Plan, n: int) -> int:
    """The games from one report of progress to the next."""
    if plan.is_simple:
        return min(BLOCK, MOST_CARDS_A_BLOCK // len(plan.game.deck))
    return 1 if "expert" in plan.bots else max(1, min(READABLE_BLOCK, n // 100))


def _blocks(plan: Plan, n: int, executor: Executor | None) -> Generator[Block, None, None]:
    size = _step(plan, n)
    if plan.takes_guests and executor is None:
        return _paced(plan, n, size)
    spans = ((start, min(start + size, n)) for start in range(0, n, size))
    if executor is None:
        return (play_block(plan, *span) for span in spans)
    if not callable(getattr(executor, "submit", None)):
        raise BadSetup(
            _(
                "“executor” must be a concurrent.futures executor, not {value}.",
                value=quoted(executor),
            )
        )
    return _farmed_out(plan, spans, executor)


def _paced(plan: Plan, n: int, step: int) -> Generator[Block, None, None]:
    """As many games at once as the guests can play in a moment, so that progress still shows."""
    start, size = 0, float(FEWEST_AT_ONCE)
    while start < n:
        stop, began = min(n, start + step * ceil(size / step)), perf_counter()
        block = play_block(plan, start, stop)
        size = min(GUESTS_BLOCK, (stop - start) * MOMENT / (perf_counter() - began + 1e-6))
        start = stop
        yield block


def _farmed_out(
    plan: Plan, spans: Iterable[tuple[int, int]], executor: Executor
) -> Generator[Block, None, None]:
    """The blocks in order, with few enough under way that memory stays flat."""
    futures = (executor.submit(play_block, plan, *span) for span in spans)
    pending: deque[Future[Block]] = deque()
    try:
        while True:
            pending.extend(islice(futures, MOST_PENDING - len(pending)))
            if not pending:
                return
            yield pending.popleft().result()
    except KitError:
        raise
    except Exception as error:
        raise BadSetup(
            _(
                "The executor could not play the games. A process pool needs bots that it can "
                "import; Dask also takes those defined in a notebook. {why}",
                why=cause(error),
            )
        ) from error
    finally:
        for future in pending:
            future.cancel()
