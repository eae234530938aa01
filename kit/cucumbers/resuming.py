"""Where a simulation of Five Cucumbers goes on from."""

from __future__ import annotations

from numpy.random import Generator

from kit.advice.players import Players
from kit.cucumbers.rules import CucumberState, CucumberTable, CucumberView
from kit.cucumbers.unseen import UnseenCucumbers


def from_state(state: CucumberState, code: str) -> CucumberState:
    """The same position, with any later rounds dealt by `code`."""
    if state.round == state.game.rounds:
        return state
    return _played_again(state, [list(hand) for hand in state.hands], code)


def from_view(view: CucumberView, code: str, rng: Generator) -> CucumberState:
    """One of the positions that this view could be of."""
    anybody = Players((None,) * view.game.players, tells=False)
    dealt = UnseenCucumbers(view, rng).deals(anybody, 1).hands
    hands = [
        dealt[seat][:, 0].tolist() if seat in dealt else list(view.hand) * (seat == view.seat)
        for seat in range(view.game.players)
    ]
    return _played_again(view, hands, code)


def _played_again(table: CucumberTable, hands: list[list[int]], code: str) -> CucumberState:
    """From the start of the round, so that bots have seen its tricks and the game can be saved."""
    seats = [*(seat for taken in table.tricks for seat in taken.seats), *table.order]
    laid, played = table.seen[: table.laid], table.seen[table.laid :]
    for seat, card in zip(seats[table.laid :], played, strict=False):
        hands[seat].append(card)
    state = table.game.position(
        hands, laid, seats[table.laid], table.scores, round=table.round, seed=code
    )
    for card in played:
        state = state.play(card)
    return state
