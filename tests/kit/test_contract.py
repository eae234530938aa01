"""What every game in the catalogue offers, for every number of players."""

import random

import pytest

import kit
from kit.catalogue import BOT_NAMES, GAMES
from kit.events import GameOver, Played
from tests.kit.playing import states


@pytest.fixture(scope="module", params=GAMES.values(), ids=GAMES)
def kind(request):
    return request.param


@pytest.fixture(scope="module", params=range(2, 9))
def game(kind, request):
    return kind(players=request.param)


@pytest.fixture(scope="module")
def story(game):
    return list(states(game.start("contract", first=1)))


def test_the_public_names():
    promised = {"Deck", "FiveCucumbers", "IllegalMove", "KitError", "KvaKva", "dumps", "loads"}
    assert promised | {"advise", "simulate"} <= set(kit.__all__)
    assert all(hasattr(kit, name) for name in kit.__all__)
    assert issubclass(kit.IllegalMove, kit.KitError)
    assert issubclass(kit.KitError, ValueError)


def test_a_game_is_a_frozen_value(game):
    assert {type(game)(**game.rules), type(game)(**game.house_rules)} == {game}
    with pytest.raises(AttributeError):
        game.players = 2


def test_the_start(game, story):
    start = story[0]
    assert (start.turn, start.moves, start.deal) == (1, (), "contract")
    assert start.scores == (0,) * game.players
    assert start.hand_sizes == (game.hand_size,) * game.players


def test_until_the_end_somebody_has_moves_and_nobody_has_won(story):
    for state in story[:-1]:
        assert (state.over, state.winners) == (False, ())
        assert state.turn in state.playing
        assert isinstance(state.legal_moves, tuple)
        assert 0 < len(state.legal_moves) == len(set(state.legal_moves))


def test_the_end(story):
    end = story[-1]
    assert (end.over, end.turn, end.legal_moves) == (True, None, ())
    assert end.winners
    assert end.events[-1] == GameOver(end.winners)
    with pytest.raises(kit.IllegalMove, match="The game is over"):
        end.play(1)


def test_a_move_is_its_notation_and_its_first_event(story):
    for before, state, move in zip(story, story[1:], story[-1].moves, strict=False):
        assert state.events[0] == Played(before.turn, move)
        assert vars(before.play(str(move))) == vars(state)


def test_the_events_close_the_stretches_that_the_game_names(game, story):
    closed = {event.ends for state in story for event in state.events}
    assert closed - {None} == set(game.stretches)


def test_exactly_the_legal_moves_are_accepted(story):
    for state in story[:-1:17]:
        view = state.view(state.turn)
        for move in [*range(-5, 17), *(f"={card}" for card in range(-1, 9)), "Q", "Q!", "pass"]:
            if move in state.legal_moves:
                assert view.why_not(move) is None
                assert state.play(move).moves[-1] == move
            else:
                with pytest.raises(kit.IllegalMove) as caught:
                    state.play(move)
                assert caught.value.phrase == view.why_not(move)


def test_a_view_has_its_own_hand_and_what_is_public(game, story):
    for state in story[::5]:
        for seat in range(game.players):
            view = state.view(seat)
            assert (view.seat, view.hand) == (seat, state.hands[seat])
            assert view.legal_moves == (state.legal_moves if seat == state.turn else ())
            assert (view.turn, view.scores, view.events) == (state.turn, state.scores, state.events)
            assert view.hand_sizes == tuple(map(len, state.hands))
        assert (state.view(None).hand, state.view(None).legal_moves) == ((), ())


@pytest.mark.parametrize("name", BOT_NAMES)
@pytest.mark.slow
def test_a_bot_needs_only_a_view_to_find_a_legal_move(game, story, name):
    bot, rng = kit.bot(game, name), random.Random(0)
    for state in story[: -1 : 17 if name == "expert" else 1]:
        assert bot(state.view(state.turn), rng) in state.legal_moves


def test_the_record_opens_as_the_same_game(story):
    assert vars(kit.loads(kit.dumps(story[-1]))) == vars(story[-1])
