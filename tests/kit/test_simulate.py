"""`simulate` and `compare`, as a teacher uses them."""

import random
import sys
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context

import numpy as np
import pytest
from tqdm import tqdm

import kit
from kit import FiveCucumbers, KitError, KvaKva, compare, simulate
from kit.simulation import running

GAMES = pytest.mark.parametrize("game", [FiveCucumbers(), KvaKva()], ids=lambda game: game.name)
ONE_ROUND = FiveCucumbers(rounds=1)


def anything(view, rng):
    return rng.choice(view.legal_moves)


def same(one, other):
    return all(
        np.array_equal(one.per_game(name), other.per_game(name)) for name in one.column_names
    )


def test_known_figures():
    careless, careful = (simulate(ONE_ROUND, bot, 200_000, seed=1) for bot in ("random", "steady"))
    assert careless.scores.sum(axis=1).mean() == pytest.approx(3.89, abs=0.02)
    assert careful.scores.sum(axis=1).mean() == pytest.approx(2.61, abs=0.02)
    assert [careful.last_tricks[s].value for s in (0, 2)] == pytest.approx([0.20, 0.29], abs=0.01)
    found = compare(ONE_ROUND, "lowest", "highest", n=50_000, seed=1)
    assert [each.value for each in found.mean_scores] == pytest.approx([4.79, 0.875], abs=0.03)


@GAMES
@pytest.mark.parametrize(
    "bot", ["random", anything, lambda view, rng: str(random.choice(view.legal_moves))]
)
def test_replay_gives_that_very_game_even_for_a_bot_that_never_repeats_itself(game, bot):
    results = simulate(game, [bot, *["steady"] * (game.players - 1)], n=20, seed=1, first=1)
    assert results.scores.shape == (20, game.players)
    for number in (0, 17, -1):
        end = results.replay(number)
        assert (end.over, end.deal) == (True, f"1-{number % 20}")
        assert (end.scores, len(end.moves)) == (
            tuple(results.scores[number]),
            results.lengths[number],
        )
        assert end.winners == tuple(np.flatnonzero(results.per_game("won")[number]))
        assert kit.loads(kit.dumps(end)) == end


def test_a_tie_splits_the_win():
    results = simulate(ONE_ROUND, n=1000, seed=1)
    spared = (results.scores == 0) / (results.scores == 0).sum(axis=1, keepdims=True)
    assert [each.value for each in results.wins] == pytest.approx(spared.mean(axis=0))
    assert (results.ties.value, results.wins[0].n) == (1, 1000)
    assert "a tie splits the win" in repr(results)


@GAMES
@pytest.mark.parametrize("bot", ["random", anything])
def test_the_same_seed_gives_the_same_games_however_the_work_is_split(game, bot, monkeypatch):
    whole = simulate(game, bot, n=23, seed="Frog")
    monkeypatch.setattr(running, "BLOCK", 5)
    with ThreadPoolExecutor(3) as pool:
        assert same(whole, simulate(game, bot, n=23, seed=" frog", executor=pool))
    assert (simulate(game, bot, n=9, seed="frog").scores == whole.scores[:9]).all()
    fresh = simulate(game, bot, n=23)
    assert not same(whole, fresh)
    assert same(fresh, simulate(game, bot, n=23, seed=fresh.seed))


def test_a_built_in_bot_plays_alike_by_name_as_a_function_and_wrapped():
    steady = kit.bot(ONE_ROUND, "steady")
    by_name = simulate(ONE_ROUND, ["steady", "random"] * 2, n=50, seed=1)
    assert simulate(ONE_ROUND, steady, n=1)._plan.is_simple
    assert same(by_name, simulate(ONE_ROUND, [partial(steady), "random"] * 2, n=50, seed=1))


@pytest.mark.slow
def test_a_process_pool_gives_the_same_or_says_why_it_cannot():
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        bots = ["expert", "random", "steady", "steady"]
        assert same(simulate(ONE_ROUND, bots, 3, 1), simulate(ONE_ROUND, bots, 3, 1, executor=pool))
        with pytest.raises(KitError, match="needs bots that it can import"):
            simulate(ONE_ROUND, lambda view, rng: view.legal_moves[0], n=1, executor=pool)


def clumsy(view, rng):
    return view.hand[7] if len(view.hand) == 5 else view.legal_moves[0]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (clumsy, "clumsy, in seat 2, could not move in game 0. IndexError"),
        (lambda view, rng: 16, "You have no 16"),
    ],
)
def test_a_failing_bot_is_reported_with_its_name_and_the_position(bot, cause):
    with pytest.raises(KitError, match=cause) as caught:
        simulate(ONE_ROUND, ["steady", "random", bot, "steady"], n=5, seed=1)
    assert caught.value.state.turn == 2
    assert str(caught.value).endswith(str(caught.value.state.view(2)))


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: simulate(ONE_ROUND, n=10**12), "would not fit in memory"),
        (lambda: compare(ONE_ROUND, "random", "steady", n=10**12), "would not fit in memory"),
        (lambda: simulate(ONE_ROUND, n=0), "The number of games"),
        (lambda: simulate(ONE_ROUND, n=2.5), "The number of games"),
        (lambda: simulate(ONE_ROUND, ["steady"] * 3), "4, not 3"),
        (lambda: simulate(ONE_ROUND, "clever"), "“expert”, not “clever”"),
        (lambda: simulate(ONE_ROUND.deck), "needs a game"),
        (lambda: simulate(ONE_ROUND, first=4), "from 0 to 3"),
        (lambda: simulate(ONE_ROUND, executor=4), "executor"),
        (lambda: simulate(ONE_ROUND, n=5).replay(5), "The game's number"),
        (lambda: simulate(ONE_ROUND, n=5).per_game("piles"), "The column"),
        (lambda: simulate(ONE_ROUND, n=5).estimate([[1]]), "for each game"),
    ],
)
def test_bad_input_is_refused_with_its_cause(ask, cause):
    with pytest.raises(KitError, match=cause):
        ask()


def test_a_host_s_memory_limit_is_respected(monkeypatch):
    monkeypatch.setenv("MEM_LIMIT", str(2**20))
    with pytest.raises(KitError, match="would not fit"):
        simulate(ONE_ROUND, n=100_000)


@GAMES
@pytest.mark.slow
def test_memory_is_the_results_and_a_constant(game, monkeypatch):
    monkeypatch.setattr(running, "BLOCK", 10_000)
    beyond = []

    def after_the_start(done, n):  # A long run first asks for memory that it never touches.
        if done == running.BLOCK:
            tracemalloc.reset_peak()

    for n in (70_000, 280_000):
        tracemalloc.start()
        results = simulate(game, n=n, seed=1, progress=after_the_start)
        kept, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        beyond.append(peak - kept)
        assert kept < 100 * results.n
    assert beyond[1] < 1.1 * beyond[0]


def test_progress_is_told_and_an_interrupted_run_keeps_what_it_has():
    heard = []

    def listen(done, n):
        heard.append((done, n))
        if done == 30:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as caught:
        simulate(ONE_ROUND, anything, n=1000, seed=1, progress=listen)
    assert heard == [(10, 1000), (20, 1000), (30, 1000)]
    assert same(caught.value.results, simulate(ONE_ROUND, anything, n=30, seed=1))


@pytest.mark.parametrize("in_notebook", [False, True])
def test_a_long_run_shows_a_bar(in_notebook, monkeypatch, capsys):
    monkeypatch.setattr(running, "tqdm", lambda **bar: tqdm(**bar | {"delay": 0, "mininterval": 0}))
    monkeypatch.setitem(sys.modules, "ipykernel", sys)
    if not in_notebook:
        monkeypatch.delitem(sys.modules, "ipykernel")
    simulate(ONE_ROUND, anything, n=4, progress=False)
    assert capsys.readouterr() == ("", "")
    simulate(ONE_ROUND, anything, n=4)
    assert "50%" in capsys.readouterr()[0 if in_notebook else 1]


@GAMES
def test_results_print_as_a_table_and_go_to_pandas(game):
    results = simulate(game, n=50, seed=1)
    assert str(results.wins[1]) in str(results).splitlines()[3]
    assert "<table>" in results._repr_html_()
    frame = results.to_pandas()
    assert frame["scores_1"].tolist() == results.scores[:, 1].tolist()
    assert frame["won_0"].mean() == pytest.approx(results.wins[0].value)
    assert {str(kind) for kind in frame.dtypes} == {"int64", "float64"}


def test_without_pandas_the_message_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(KitError, match="pip install pandas"):
        simulate(ONE_ROUND, n=5).to_pandas()


def test_a_game_with_no_piles_still_prints():
    assert simulate(KvaKva(deck=[-1] * 9), n=5).pile_size.n == 0
    assert "nan" in str(simulate(KvaKva(deck=[-1] * 9), n=5))


def test_compare_plays_each_deal_from_every_seat():
    found = compare(KvaKva(players=2), anything, "steady", against="lowest", n=20, seed=1)
    left, right = (
        simulate(KvaKva(players=2), bots, 20, 1)
        for bots in ([anything, "lowest"], ["lowest", anything])
    )
    assert found.mean_scores[0].value == pytest.approx(
        (left.scores[:, 0] + right.scores[:, 1]).mean() / 2
    )
    assert found.difference.value == pytest.approx(
        found.mean_scores[0].value - found.mean_scores[1].value
    )
    assert compare(ONE_ROUND, "random", "random", n=99).difference.value == 0
