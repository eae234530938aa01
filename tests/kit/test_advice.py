"""Advice, its sampled deals, and the expert."""

import random
from collections import Counter
from itertools import permutations

import numpy as np
import pytest

import kit
from kit import Deck, FiveCucumbers, KitError, KvaKva, advise
from kit.advice.players import Players
from kit.cucumbers.unseen import UnseenCucumbers
from kit.kvakva.batch import Cards
from kit.kvakva.events import Missed
from kit.kvakva.unseen import UnseenPond
from kit.notation import card_of


def states(game, deal):
    state, rng = game.start(deal), random.Random(deal)
    while not state.over:
        yield state
        state = state.play(rng.choice(state.legal_moves))


def played_out(state):
    steady = kit.bot(state.game, "steady")
    while not state.over:
        state = state.play(steady(state.view(state.turn), None))
    return state


@pytest.mark.parametrize("tells", [False, True])
@pytest.mark.parametrize("players", [2, 5, 8])
@pytest.mark.slow
def test_cucumber_deals_replay_everything_that_was_seen(players, tells):
    game, rng = FiveCucumbers(players=players, rounds=1), np.random.default_rng(1)
    for state in states(game, players):
        view = state.view(state.turn)
        hands = UnseenCucumbers(view, rng).deals(Players(("steady",) * players, tells), 4).hands
        for number in range(4):
            dealt = {seat: [] for seat in view.order} | {view.seat: [*view.hand]}
            dealt |= {seat: hand[:, number].tolist() for seat, hand in hands.items()}
            for seat, card in zip(view.order, view.trick, strict=False):
                dealt[seat].append(card)
            for taken in view.tricks:
                for seat, card in zip(taken.seats, taken.cards, strict=True):
                    dealt[seat].append(card)
            # The rules refuse too many of a card, and a discard that was not the lowest.
            again = game.position([dealt[seat] for seat in range(players)])
            for move in state.moves:
                again = again.play(move)
            assert again.view(state.turn).hand == view.hand


def test_every_cucumber_deal_that_fits_is_as_likely_as_the_next():
    game = FiveCucumbers(players=4, hand_size=2, deck=[1, 2, 3, 4, 5, 6, 6, 7, 8, 9, 9])
    view = game.position([[1, 9], [2], [7], [8]], trick=[9, 3, 6]).view(0)
    unseen = UnseenCucumbers(view, np.random.default_rng(1))
    deals = unseen.deals(Players(("steady",) * 4, tells=False), 60_000)
    kept = zip(*(deals.hands[seat][0].tolist() for seat in (1, 2, 3)), strict=True)
    fitting = [deal for deal in permutations(view.unseen, 3) if deal[1] >= 3 and deal[2] >= 6]
    seen = Counter(kept)
    assert np.allclose(deals.weights, 1)
    assert set(seen) == set(fitting)
    assert all(abs(count * len(fitting) / 60_000 - 1) < 0.13 for count in seen.values())


def could_have_held(hand, turns):
    """Undo a seat's turns, the last first, trying each card as the one that was drawn."""
    if not turns:
        return True
    *earlier, (turn, drew) = turns
    if isinstance(turn, Missed):
        stuck = all(card != "Q" and card + turn.total < 0 for card in hand)
        return stuck and could_have_held(hand, earlier)
    rests = [hand[:k] + hand[k + 1 :] for k in range(len(hand))] if drew else [hand]
    return any(could_have_held([*rest, card_of(turn.move)], earlier) for rest in rests)


@pytest.mark.parametrize("tells", [False, True])
@pytest.mark.parametrize("deal", range(12))
def test_kva_kva_deals_agree_with_every_missed_turn(deal, tells):
    game = KvaKva(hand_size=2, deck=[-4, -3, -2, -1, 1, 2, 6, "Q"] * 2)
    rng, cards, drew = np.random.default_rng(1), Cards(game), []
    for state in states(game, deal):
        view = state.view(state.turn)
        deals = UnseenPond(view, rng).deals(Players(("steady",) * 3, tells), 20, view.draw_size)
        mine = np.repeat(cards.codes(view.hand)[:, None], 20, axis=1)
        places = [
            *(deals.hands.get(seat, mine[: view.hand_sizes[seat]]) for seat in range(3)),
            deals.stock,
        ]
        for number in range(20):
            dealt = [
                ["Q" if card == cards.queen else card for card in place[:, number].tolist()]
                for place in places
            ]
            assert Deck([*view.seen, *(card for row in dealt for card in row)]) == game.deck
            assert tuple(map(len, dealt)) == (*view.hand_sizes, view.draw_size)
            for seat, hand in enumerate(dealt[:-1]):
                turns = [
                    pair for pair in zip(view.history, drew, strict=True) if pair[0].seat == seat
                ]
                assert could_have_held(hand, turns)
        drew.append(state.draw_size > 0)


def test_cucumber_advice_agrees_with_counting_every_deal():
    game = FiveCucumbers(players=3, hand_size=3, rounds=1, deck=[1, 2, 3, 5, 7, 8, 10, 12, 15])
    mine, trick, unseen = [2, 8, 12], [7, 3], [1, 5, 10, 15]
    worlds = [
        game.position([mine, cards[:2], cards[2:]], trick)
        for cards in permutations(unseen)
        if min(cards[2:]) >= 3
    ]
    advice = advise(worlds[0].view(0))
    exact = {m: np.mean([played_out(w.play(m)).scores[0] for w in worlds]) for m in mine}
    assert list(advice) == mine
    assert {move: each.value for move, each in advice.items()} == pytest.approx(exact)
    assert exact[advice.best] == min(exact.values()) < max(exact.values())
    assert "steady" in advice.assumes == advice[2].assumes


@pytest.mark.parametrize(
    "rules", [{}, {"scoring": "face"}, {"silent_queen_scores": True}, {"matching": False}]
)
def test_kva_kva_advice_agrees_with_counting_every_deal(rules):
    game = KvaKva(players=2, hand_size=4, deck=[-2, 0, 1, 3, 3, 4, 5, 6, 7, "Q", "Q"], **rules)
    worlds = [
        game.position([[3, "Q", -2], cards[:1]], ["Q", 1, 3], cards[1:], taken=[[], [7]])
        for cards in permutations([0, 4, 5, 6])
    ]
    advice = advise(worlds[0].view(0))
    assert tuple(advice) == worlds[0].legal_moves
    for move, found in advice.items():
        ends = [played_out(world.play(move)) for world in worlds]
        wins = np.mean([(0 in end.winners) / len(end.winners) for end in ends])
        assert found.value == pytest.approx(wins)
        points = np.mean([end.scores[0] for end in ends])
        assert advice.also["points"][move].value == pytest.approx(points)
    assert advice[advice.best].value == max(each.value for each in advice.values())


def test_advice_knows_when_a_card_risks_going_out():
    state = FiveCucumbers(players=2).position([[9, 15], [5]], trick=[3], cucumbers=[3, 0])
    advice = advise(state.view(0))
    assert advice.best == 15
    assert advice.also["going out"][9].value == advice.also["last trick"][9].value > 0.9


def test_tells_are_read_only_when_asked_for():
    # With two cards, steady leads its higher one. So it has nothing above a 4.
    view = FiveCucumbers(players=2).position([[6, 7], [2]], trick=[4]).view(0)
    plain, reading = (
        advise(view, tells=tells).also["last trick"][7].value for tells in (False, True)
    )
    assert (plain, reading) == (pytest.approx(19 / 57), 1)


def test_a_person_or_a_move_that_steady_would_not_make_rules_nothing_out():
    view = FiveCucumbers(players=2).position([[6, 7], [2]], trick=[4]).view(0)
    advice = advise(view, tells=True, against=None)
    assert 0.5 < advice.also["last trick"][7].value < 0.9
    assert "mostly" in advice.assumes
    # Steady would never have led the 2 while it held the 15.
    state = FiveCucumbers(players=2).position([[3, 6, 7], [2, 5, 15]], turn=1)
    view = state.play(2).play(3).play(6).play(15).play(5).view(0)
    assert advise(view, tells=True) == advise(view, tells=True, against=None)


@pytest.mark.parametrize(
    "game", [FiveCucumbers(hand_size=15, rounds=1), KvaKva(hand_size=9)], ids=repr
)
def test_hands_too_big_to_read_still_get_advice_that_says_what_it_assumes(game):
    views = [state.view(0) for state in states(game, 1) if state.turn == 0][1::4]
    assert any("any deal that fits" in advise(view, n=50, tells=True).assumes for view in views)


def test_kva_kva_advice_knows_that_the_game_is_not_over():
    game = KvaKva(players=2, hand_size=1, deck=[-1, -2, 9])
    assert advise(game.position([[-1], [9]]).view(0))["pass"].value == 0


@pytest.mark.parametrize(
    "twins",
    [
        [
            FiveCucumbers(players=2).position([[3, 8, 9, 14], other])
            for other in ([1] * 4, [15] * 4)
        ],
        [KvaKva(players=2).position([[1, 4], [n]], draw=[n, 2]) for n in (5, "Q")],
    ],
)
def test_the_same_view_gets_the_same_advice_and_move(twins):
    one, other = (state.view(0) for state in twins)
    assert advise(one) == advise(other)
    assert advise(one, n=999) == advise(other, n=999) != advise(one, seed=2, n=999)
    expert = kit.bot(one.game, "expert")
    assert expert(one, random.Random(1)) == expert(other, random.Random(1))
    assert "best" in repr(advise(one))


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (advise, "needs a view"),
        (lambda state: advise(state.view(1)), r"ask about view\(0\)"),
        (lambda state: advise(state.time_up().view(0)), "The game is over"),
        (lambda state: advise(state.view(0), n=10**9), "The number of deals"),
        (lambda state: advise(state.view(0), against="clever"), "not “clever”"),
        (lambda state: advise(state.view(0), against=["steady"]), "“against”"),
    ],
)
def test_advice_that_cannot_be_given_says_why(ask, cause):
    with pytest.raises(KitError, match=cause):
        ask(KvaKva().start(1))


def test_the_expert_sees_a_trap_that_steady_walks_into():
    # The last unseen card is a 4, which makes nine on the 5 that steady would leave.
    game = KvaKva(players=2, hand_size=2, deck={1: 5, 2: 1, 3: 3, 4: 1})
    state = game.position([[2, 3], [4]], pile=[1, 1, 1], taken=[[3, 1], [3, 1]])
    ends = {}
    for name in ("steady", "expert"):
        move = kit.bot(game, name)(state.view(0), random.Random(1))
        ends[name] = played_out(state.play(move)).winners
    assert ends == {"steady": (1,), "expert": (0,)}
