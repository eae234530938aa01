"""A Python bot gets the same games and views, whether NumPy or the readable rules run them."""

import math
import random
from functools import partial
from itertools import cycle, islice

import numpy as np
import pytest

import kit
from kit import FiveCucumbers, KvaKva, rows, simulate
from kit.errors import BadBot
from kit.simulation import running
from kit.simulation.plan import Plan, planned
from tests.kit.test_batch import HOUSE_RULES

ONE_ROUND = FiveCucumbers(rounds=1)
STEADY = kit.bot(ONE_ROUND, "steady")
HIGH_CARDS, LIST = (12, 13, 14, 15), []
SHARED = "game seat turn hand legal_moves scores winners over playing hand_sizes"
SUPPLIED = {
    FiveCucumbers: f"{SHARED} round order trick tricks_left trick_number seen unseen",
    KvaKva: f"{SHARED} total pile held draw_size",
}


class Readable(Plan):
    takes_guests = False


def both_ways(game, seats, n):
    """What the guests saw, and what came of it: at once, and then by the readable rules."""
    for kind, play in ((Plan, running._with_guests), (Readable, running.play_block)):
        seen = {}

        def nosy(view, rng, seen=seen):
            fields = [getattr(view, name) for name in SUPPLIED[type(game)].split()]
            seen[rng.random()] = repr(fields[1:]), fields[0]
            return str(rng.choice(view.legal_moves))

        bots = tuple(each or nosy for each in seats)
        counts, choices = play(kind(game, bots, "both", 1), 7, 7 + n)
        yield {name: each.tolist() for name, each in counts.items()}, choices, seen


@pytest.mark.parametrize(
    ("kind", "rules", "players"),
    [
        (kind, rules, players)
        for kind, each in HOUSE_RULES.items()
        for rules, players in zip(each, cycle((4, 2, 3, 5)))
    ],
)
@pytest.mark.slow
def test_guests_see_and_get_what_the_rules_give(kind, rules, players):
    seats = list(islice(cycle([None, "random", None, "steady"]), players))
    at_once, readable = both_ways(kind(players=players, **rules), seats, 5)
    assert at_once == readable


def shedding(least):
    def bot(view, rng):
        return next((card for card in view.legal_moves if card >= least), STEADY(view, rng))

    return bot


def thoughtful(view, rng, bold=True):
    high = [card for card in view.legal_moves if card in HIGH_CARDS]
    if len(high) > math.sqrt(rng.randrange(9)):
        high.pop()
    return max(high) if high and bold else shedding(9)(view, rng)


@pytest.mark.parametrize("bot", [shedding(9), thoughtful, partial(thoughtful, bold=False)])
def test_a_bot_like_the_lesson_s_never_needs_the_readable_rules(bot, monkeypatch):
    seats = [bot, "steady", "random", "steady"]
    few = simulate(ONE_ROUND, seats, n=10, seed=1)
    with monkeypatch.context() as patch:
        patch.setattr(running, "play_game", None)
        many = simulate(ONE_ROUND, seats, n=running.FEWEST_AT_ONCE, seed=1)
    assert (many.scores[:10] == few.scores).all()
    assert many.replay(9) == few.replay(9)


def counting():
    moves = 0

    def bot(view, rng):
        nonlocal moves
        moves += 1

    return bot


def with_a_global(view, rng):
    global LAST  # noqa: PLW0603
    LAST = view


def with_an_attribute(view, rng):
    with_an_attribute.last = view


def catching(view, rng):
    try:
        return view.tricks[0].card
    except AttributeError:
        return 1


def importing(view, rng):
    from random import choice

    return choice(view.legal_moves)


class Player:
    def __call__(self, view, rng):
        return 1


@pytest.mark.parametrize(
    "bot",
    [
        counting(),
        with_a_global,
        with_an_attribute,
        catching,
        importing,
        Player(),
        Player().__call__,
        "expert",
        shedding(LIST),
        shedding((1, LIST)),
        partial(thoughtful, bold=LIST),
        lambda view, rng: LIST.append(view),
        lambda view, rng: [with_a_global(view, rng) for card in view.hand],
        lambda view, rng, seen={}: seen.setdefault(view.hand, 1),
        lambda view, rng, *, seen=LIST: seen,
        lambda view, rng: print(view),
        lambda view, rng: random.choice(view.legal_moves),
        lambda view, rng: type(view),
        lambda view, rng: view.__dict__,
    ],
)
def test_a_bot_that_might_remember_is_asked_one_game_after_another(bot):
    assert not planned(ONE_ROUND, [thoughtful, bot] * 2, 1, 0).takes_guests


@pytest.mark.parametrize(
    "bot",
    [
        lambda view, rng: view.legal_moves[len(view.tricks) % len(view.legal_moves)],
        lambda view, rng: view.legal_moves[len(f"{view}") % len(view.legal_moves)],
        lambda view, rng: view.legal_moves[len({view, view}) - 1],
        lambda view, rng: next(card for card in view.hand[::-1] if not view.why_not(card)),
    ],
)
def test_a_bot_that_wants_more_than_a_stand_in_has_gets_the_real_view(bot):
    plan = planned(ONE_ROUND, bot, 1, 0)
    assert plan.takes_guests
    real = running.play_block(Readable(plan.game, plan.bots, plan.seed, 0), 0, 40)
    assert running.play_block(plan, 0, 40)[1] == real[1]


def test_a_subclass_s_own_rule_is_kept():
    class Endless(KvaKva):
        def sum_after(self, total, move):
            return total

    results = simulate(Endless(), lambda view, rng: view.legal_moves[0], n=40, seed=1)
    assert not results.per_game("exact").any()


def test_the_first_game_with_a_slip_is_the_one_reported():
    def clumsy(view, rng):
        return 16 if view.hand == (1, 2) or view.hand[-2:] == (15, 15) else view.legal_moves[0]

    reports = []
    for n in (running.FEWEST_AT_ONCE - 1, 500):
        with pytest.raises(BadBot, match="You have no 16") as caught:
            simulate(ONE_ROUND, [clumsy, "random", "random", "random"], n=n, seed=1)
        assert caught.value.__cause__.__context__ is None
        reports.append(str(caught.value))
    assert reports[0] == reports[1]


def test_a_replay_does_not_ask_a_bot_that_has_since_been_changed(monkeypatch):
    results = simulate(ONE_ROUND, thoughtful, n=50, seed=1)
    before = results.replay(3)
    monkeypatch.setitem(globals(), "HIGH_CARDS", ())
    assert results.replay(3) == before


@pytest.mark.parametrize("size", range(2, 9))
def test_rows_are_turned_round(size):
    table = np.tile(np.arange(size, dtype=np.uint8), (size, 1)).T.copy()
    rows.turn_round(np.arange(size), table)
    assert table.T.tolist() == [np.roll(range(size), -by).tolist() for by in range(size)]
