"""Simulations that go on from a position, and a row for each move."""

import pickle
import random
from collections import Counter

import pytest
from openpyxl import load_workbook

import kit
from kit import FiveCucumbers, KitError, KvaKva, simulate
from kit.simulation import results

GAMES = [FiveCucumbers(players=3), FiveCucumbers(rounds=1), KvaKva()]


def states(game, seed):
    state, rng = game.start(seed), random.Random(seed)
    while not state.over:
        yield state
        state = state.play(rng.choice(state.legal_moves))


def known(view):
    return view.hand, sorted(view.seen, key=str), view.scores, view.turn, view.hand_sizes


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_games_go_on_from_any_moment(game):
    for state in list(states(game, 3))[::4]:
        seat = len(state.moves) % game.players
        for origin in (state, state.view(seat), state.view(None)):
            found = simulate(origin, "random", n=1, seed=1)
            start, end = found._plan.start(0), found.replay(0)
            who = getattr(origin, "seat", seat)
            assert known(start.view(who)) == known(state.view(who))
            assert getattr(start, "total", 0) == getattr(state, "total", 0)
            assert origin is not state or start.hands == state.hands
            played = end.moves[len(start.moves) :]
            assert (end.scores, len(played)) == (tuple(found.scores[0]), found.lengths[0])
            assert kit.loads(kit.dumps(end)).scores == end.scores
            if "misses" in found.column_names:
                assert found.per_game("misses")[0] == played.count("pass")


@pytest.mark.parametrize("game", GAMES[1:], ids=repr)
def test_a_state_with_nothing_to_shuffle_ends_as_its_bots_would_end_it(game):
    end = state = list(states(game, 1))[9]
    while not end.over:
        end = end.play(kit.bot(game, "steady")(end.view(end.turn), None))
    assert simulate(state, "steady", n=2).replay(1) == end


def test_later_rounds_are_dealt_afresh_and_repeat_with_the_seed():
    state = GAMES[0].position([[2, 3], [4], [1]], trick=[9, 12]).play(2)
    first, again = (simulate(state, "steady", n=20, seed=1) for _run in range(2))
    assert len(set(first.lengths)) > 1
    assert first.scores.tolist() == again.scores.tolist()
    assert pickle.loads(pickle.dumps(first._plan)).start(3) == first._plan.start(3)


def test_a_view_agrees_with_advice():
    state = list(states(FiveCucumbers(players=2, rounds=1), 5))[10]
    seat, view = state.turn, state.view(state.turn)
    move = kit.bot(state.game, "steady")(view, None)
    found = simulate(view, "steady", n=1000, seed=1).mean_scores[seat]
    assert 0 < kit.advise(view)[move].value in found.interval(0.999)


def test_a_view_s_draw_pile_is_shuffled():
    game = KvaKva(players=2, hand_size=1, deck=[1, 2, 3, 4, 6, 6])
    view = game.position([[1], [2]], pile=[6, "=6"], draw=[3, 4]).view(0)
    plan = simulate(view, n=1, seed=1)._plan
    seen = Counter(plan.start(number).draw for number in range(300))
    assert (len(seen), min(seen.values()) > 30) == (6, True)


@pytest.mark.parametrize("origin", [*GAMES, list(states(KvaKva(), 1))[7]], ids=range(4))
def test_a_row_for_each_move(origin, tmp_path):
    found = simulate(origin, "random", n=3, seed=1)
    frame = found.to_pandas(by="move")
    for number, rows in frame.groupby("game"):
        moves = found.replay(number).moves[-found.lengths[number] :]
        assert rows["move"].tolist() == list(map(str, moves))
        assert rows.filter(like="scores_").iloc[-1].tolist() == found.scores[number].tolist()
    numbered = frame.dropna()
    assert all(f"{row.card:.0f}" in row.hand.split() for row in numbered.itertuples())
    found.save(tmp_path / "moves.xlsx", by="move")
    heading, *saved = load_workbook(tmp_path / "moves.xlsx").active.values
    assert heading == tuple(frame.columns)
    assert [row[heading.index("move")] for row in saved] == frame["move"].tolist()


def test_refusals(monkeypatch):
    found = simulate(KvaKva(), n=3, seed=1)
    monkeypatch.setattr(results, "MOST_MOVES", 100)
    for ask, cause in [
        (lambda: simulate(found.replay(0)), "game is over"),
        (lambda: simulate(KvaKva().start(1), first=2), "leave out “first”"),
        (lambda: found.to_pandas(by="trick"), "“game” or “move”"),
        (lambda: found.to_pandas(by="move"), "the limit is 100"),
    ]:
        with pytest.raises(KitError, match=cause):
            ask()
