"""Stated chances against what happens: in every deal of a small deck, and many of the real one."""

from collections import defaultdict
from itertools import permutations
from random import Random

import numpy as np
import pytest

import kit
from benchmarks import truth
from kit import FiveCucumbers, KvaKva, advise
from kit.advice import review
from kit.advice.players import Players
from kit.kvakva.chances import chances
from kit.kvakva.holding import holding


def worlds(starts, bots):
    """For each view of seat 0, the states that it cannot tell apart, with their chances."""
    found, ahead = defaultdict(list), [(start, 1) for start in starts]
    while ahead:
        state, chance = ahead.pop()
        if state.over:
            continue
        view = state.view(state.turn)
        if state.turn == 0:
            found[view].append((state, chance))
        if bots[state.turn] == "random":
            moves = [move for move in view.legal_moves if move != "Q"]
        else:
            moves = [kit.bot(state.game, bots[state.turn])(view, None)]
        ahead += [(state.play(move), chance / len(moves)) for move in moves]
    return found


def mean(states, of):
    return np.average([of(state) for state, _ in states], weights=[each for _, each in states])


def end_of(state, bots):
    return truth.played(state, bots, Random(0))[-1]


def cucumber_worlds(bots):
    mine, others = [2, 9, 12], [1, 3, 9, 9, 10, 10, 14]
    game = FiveCucumbers(players=3, hand_size=3, rounds=1, deck=[*mine, *others])
    # Each order of the cards is a deal, so a hand that holds a pair comes up less often.
    deals = defaultdict(int)
    for cards in permutations(others):
        deals[tuple(sorted(cards[:3])), tuple(sorted(cards[3:6]))] += 1
    starts = [[game.position([mine, *hands], turn=1)] * (n // 36) for hands, n in deals.items()]
    return worlds([start for same in starts for start in same], bots)


@pytest.mark.parametrize("others", [["steady"] * 2, ["lowest", "highest"]])
def test_counted_cucumber_odds_are_those_of_every_deal_played_out(others):
    bots = ["steady", *others]
    for view, states in cucumber_worlds(bots).items():
        advice = advise(view, tells=True, against=bots)
        assert advice.exact
        for move, found in advice.items():
            ends = [(end_of(state.play(move), bots), chance) for state, chance in states]
            assert found.low == found.high == pytest.approx(mean(ends, lambda end: end.scores[0]))
            takes = mean(ends, lambda end: end.tricks[-1].seat == 0)
            assert advice.also["last trick"][move].value == pytest.approx(takes)


def test_a_random_bots_hand_is_read_from_how_many_choices_it_had():
    bots = ["steady", "random", "random"]
    last = {view: each for view, each in cucumber_worlds(bots).items() if len(view.hand) == 1}
    assert len(last) > 100
    for view, states in last.items():
        (found,) = advise(view, tells=True, against="random").values()
        assert found.value == pytest.approx(mean(states, lambda s: end_of(s, bots).scores[0]))


@pytest.mark.parametrize("others", [["steady"] * 2, ["highest", "random"], ["random", "lowest"]])
@pytest.mark.slow
def test_counted_kva_kva_odds_are_those_of_every_deal_played_out(others):
    bots, mine, hidden = ["steady", *others], [1, 4], [-3, -3, 4, 4, 5, 5, "Q"]
    game = KvaKva(hand_size=2, deck=[*mine, *hidden, 1, 1])
    # Seat 2 starts a card short, and the pile is begun.
    starts = [
        game.position([mine, cards[:2], cards[2:3]], [1, 1], cards[3:], turn=1)
        for cards in sorted(set(permutations(hidden)), key=str)
    ]
    found = worlds(starts, bots)
    assert any("pass" in states[0][0].moves for states in found.values())
    for view, states in list(found.items())[:: 1 + len(found) // 100]:
        read = holding(view, Players(tuple(bots)))
        for move, plain in chances(view).moves.items() if read else ():
            has = mean(states, lambda state, card=plain.needed: card in state.hands[1])
            draws = mean(states, lambda state, card=plain.needed: card in state.draw[:1])
            assert (read.next_player[move], read.draw[move]) == pytest.approx((has, draws))
        for move, win in advise(view, tells=True).items() if "random" not in bots else ():
            ends = [(end_of(state.play(move), bots), chance) for state, chance in states]
            wins = mean(ends, lambda end: (0 in end.winners) / len(end.winners))
            assert win.value == pytest.approx(wins)


def test_what_is_certain_is_said_to_be():
    state, steady = FiveCucumbers().start("frog"), kit.bot(FiveCucumbers(), "steady")
    for card in (2, 4, 5, 6, 7, 11):
        state = state.play(card)
        while state.turn:
            state = state.play(steady(state.view(state.turn), None))
    (found,) = advise(state.view(0), tells=True).also["last trick"].values()
    assert (found.low, found.high) == (1, 1)


@pytest.mark.parametrize("game", [FiveCucumbers(players=3, rounds=1), KvaKva()], ids=repr)
@pytest.mark.slow
def test_sampled_odds_agree_with_counted_ones(game, monkeypatch):
    games = (truth.played(game.start(deal), ["steady"] * 3, None) for deal in range(14))
    views = [state.view(state.turn) for states in games for state in states[-12:-1]]
    counted = [(view, advice) for view in views if (advice := advise(view, tells=True)).exact]
    monkeypatch.setattr("kit.advice.hands.PAIRS", 2000)  # so that the hands are sampled too
    inside = [
        advice[move].value in found
        for seed, (view, advice) in enumerate(counted)
        for move, found in advise(view, seed, n=1000, tells=True).items()
        if advice[move].value % 1
    ]
    assert len(inside) > 40
    assert np.mean(inside) > 0.9


@pytest.mark.parametrize(
    ("claims", "players", "against", "games"),
    [(truth.cucumber_claims, 4, "steady", 120), (truth.pond_claims, 3, "steady", 40)],
)
@pytest.mark.slow
def test_the_odds_come_true_with_the_real_decks(claims, players, against, games):
    found = truth.cells(claims(players, against, deal) for deal in range(games))
    assert len(found) > 5
    assert [str(cell) for cell in found if not cell.holds] == []


@pytest.mark.parametrize("mine", ["lowest", "highest", "random"])
def test_luck_comes_to_nothing_over_all_deals_however_one_plays(mine):
    cards, others = [2, 8, 9, 12], [1, 3, 7, 9, 9, 10, 14]
    game = FiveCucumbers(players=2, hand_size=4, rounds=1, deck=[*cards, *others])
    splits = []
    for hand in permutations(others, 4):
        states = truth.played(game.position([cards, hand]), [mine, "steady"], Random(1))
        splits.append(review.split(review.stretches(states, 0, Players((None, "steady")))))
    assert any(each.choices for each in splits)
    assert any(each.luck for each in splits)
    assert np.mean([each.luck for each in splits]) == pytest.approx(0, abs=1)
