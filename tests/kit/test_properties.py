"""What holds under any house rules, deal and play."""

import copy
import pickle
import random
from collections import Counter
from itertools import islice

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

import kit
from kit import FiveCucumbers, KvaKva
from kit.catalogue import SIMPLE_BOTS
from kit.cucumbers.events import Pickled
from kit.game import Opening, State
from kit.kvakva.events import PileTaken
from kit.notation import in_order
from tests.kit.playing import finished, hidden_from, reachable, states

HOUSE_RULES = {
    FiveCucumbers: {
        "limit": st.integers(0, 6),
        "doubling": st.sampled_from(["once", "each", "never"]),
        "rounds": st.none() | st.integers(1, 3),
    },
    KvaKva: {
        "target": st.integers(1, 20),
        "matching": st.booleans(),
        "scoring": st.sampled_from(["cards", "face"]),
        "queen_points": st.integers(0, 20),
        "silent_queen_scores": st.booleans(),
    },
}
CARDS = {FiveCucumbers: st.integers(1, 15), KvaKva: st.integers(-6, 12) | st.just("Q")}
each_game = pytest.mark.parametrize("kind", HOUSE_RULES)


@st.composite
def starts(draw, kind):
    players, size = draw(st.integers(2, 8)), draw(st.integers(1, 4))
    cards = st.lists(CARDS[kind], min_size=players * size, max_size=players * size + 20)
    rules = draw(st.fixed_dictionaries(HOUSE_RULES[kind], optional={"deck": cards}))
    try:
        game = kind(players=players, hand_size=size, **rules)
    except kit.KitError:
        reject()
    return game.start(draw(st.integers() | st.text()), draw(st.integers(0, players - 1)))


@st.composite
def moments(draw, kind):
    story = states(draw(starts(kind)), draw(st.integers()))
    return list(islice(story, draw(st.integers(1, 60))))[-1]


def as_position(state):
    """The same moment, set up by hand."""
    game, hands = state.game, state.hands
    if isinstance(game, FiveCucumbers):
        return game.position(
            hands, state.trick, state.turn, state.scores, round=state.round, seed=state.deal
        )
    pile = [turn.move for turn in state.history if hasattr(turn, "move")]
    pile = pile[len(pile) - len(state.pile) :]
    return game.position(hands, pile, state.draw, state.turn, taken=state.taken)


@each_game
@given(data=st.data())
def test_cards_are_conserved(kind, data):
    start = data.draw(starts(kind))
    deck = Counter(start.game.deck)
    for state in islice(states(start, data.draw(st.integers())), 200):
        in_play = hidden_from(state, None) + Counter(state.seen)
        if kind is KvaKva:
            assert in_play == deck
        else:
            assert in_play <= deck
            assert in_play.total() == len(state.order) * state.game.hand_size


@each_game
@given(data=st.data(), bot=st.sampled_from([None, *SIMPLE_BOTS]))
def test_games_end_and_the_events_add_up_to_the_scores(kind, data, bot):
    start = data.draw(starts(kind))
    game = start.game
    longest = game.players * (len(game.deck) if kind is KvaKva else 1000 * game.hand_size)
    scores = [0] * game.players
    for state in islice(states(start, bot=bot), longest + 1):
        for event in state.events:
            if isinstance(event, Pickled):
                scores[event.seat] += event.cucumbers
            elif isinstance(event, PileTaken):
                scores[event.seat] += event.points
        assert state.over or kind is FiveCucumbers or 0 <= state.total < game.target
    best = max(scores) if kind is KvaKva else min(scores)
    assert (state.over, state.scores) == (True, tuple(scores))
    assert state.winners == tuple(seat for seat, score in enumerate(scores) if score == best)


@each_game
@given(data=st.data())
def test_unseen_is_the_deck_less_the_hand_and_the_cards_shown(kind, data):
    state = data.draw(moments(kind))
    for seat, hand in enumerate(state.hands):
        unseen = Counter(state.view(seat).unseen)
        assert hidden_from(state, seat) <= unseen
        assert unseen + Counter(hand) + Counter(state.seen) == Counter(state.game.deck)


@each_game
@given(data=st.data())
def test_a_view_and_its_events_do_not_depend_on_hidden_cards(kind, data):
    state = data.draw(moments(kind))
    if state.over:
        reject()
    seat, move = state.turn, data.draw(st.sampled_from(state.legal_moves))
    pool = list(state.view(seat).unseen)
    random.Random(data.draw(st.integers())).shuffle(pool)
    hands = [
        hand if other == seat else in_order(pool.pop() for _ in hand)
        for other, hand in enumerate(state.hands)
    ]
    twin = state._with(hands=tuple(hands), deal="twin")
    if kind is KvaKva:
        twin = twin._with(draw=tuple(pool))
    assert twin.view(seat) == state.view(seat)
    assert twin.view(seat).unseen == state.view(seat).unseen
    # Only the end of Kva-Kva, when nobody can play, says anything of the hands.
    if not (twin.play(move).over or state.play(move).over):
        assert twin.play(move).view(None) == state.play(move).view(None)


@each_game
@given(data=st.data())
def test_nothing_hidden_can_be_reached_from_a_view(kind, data):
    game = data.draw(starts(kind)).game
    for state in islice(states(game.start("the secret code")), 0, 60, 7):
        hidden = (*state.hands[1:], getattr(state, "draw", ()))
        secrets = [cards for cards in hidden if cards not in ((), state.hands[0])]
        for item in reachable(state.view(0)):
            assert not isinstance(item, State | Opening)
            assert not callable(item)
            assert item != "the secret code"
            assert not any(item is secret for secret in secrets)


@each_game
@given(data=st.data())
def test_any_moment_of_a_game_is_accepted_as_a_position(kind, data):
    state = data.draw(moments(kind))
    if state.over:
        reject()
    prepared = as_position(state)
    assert prepared.legal_moves == state.legal_moves
    assert finished(prepared).scores == finished(state).scores


@each_game
@given(data=st.data(), prepared=st.booleans(), clock=st.booleans())
def test_records_and_pickles_round_trip(kind, data, prepared, clock):
    state = data.draw(moments(kind))
    if prepared and not state.over:
        *_, state = islice(states(as_position(state)), 10)
    if clock and kind is KvaKva:
        state = state.time_up()
    record = kit.dumps(state)
    assert record.isascii()
    for twin in kit.loads(record), pickle.loads(pickle.dumps(state)), copy.deepcopy(state):
        assert vars(twin) == vars(state)
        assert len({twin, state}) == 1
        assert kit.dumps(twin) == record
    assert len({pickle.loads(pickle.dumps(state.view(0))), state.view(0)}) == 1


@each_game
@given(data=st.data())
def test_states_and_views_are_immutable(kind, data):
    state = data.draw(moments(kind))
    before = dict(vars(state))
    assert len({state, *map(state.play, state.legal_moves)}) == 1 + len(state.legal_moves)
    assert vars(state) == before
    for value in state, state.view(0):
        # Whatever can be hashed holds no list or dict that a bot could change.
        assert isinstance(hash(tuple(vars(value).values())), int)
        with pytest.raises(AttributeError):
            value.turn = 0


def test_a_long_game_can_be_pickled():
    state = finished(FiveCucumbers(rounds=100).start(1))
    assert len(state.moves) == 2800
    assert pickle.loads(pickle.dumps(state)) == state


@each_game
@given(data=st.data(), tells=st.booleans())
def test_every_legal_move_gets_sound_advice(kind, data, tells):
    state = data.draw(moments(kind))
    if state.over:
        reject()
    view = state.view(state.turn)
    advice = kit.advise(view, n=50, tells=tells)
    assert tuple(advice) == view.legal_moves
    assert advice.best in advice
    for measure in (advice, *advice.also.values()):
        assert all(each.low <= each.value <= each.high for each in measure.values())
