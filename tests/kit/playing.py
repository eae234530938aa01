"""Ways to play games and to look inside the results."""

import gc
import random
from collections import Counter
from itertools import chain
from types import ModuleType

import pytest

import kit
from kit.kvakva.rules import KvaKvaState


def states(state, seed=0, bot=None):
    """`state` and every later one. Without a bot any legal move may come, a silent Queen too."""
    rng = random.Random(seed)
    choose = kit.bot(state.game, bot) if bot else lambda view, rng: rng.choice(view.legal_moves)
    yield state
    while not state.over:
        state = state.play(choose(state.view(state.turn), rng))
        yield state


def finished(state, seed=0, bot=None):
    *_, last = states(state, seed, bot)
    return last


def after(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def event(state, kind):
    """The one event of that kind that the last move caused."""
    (found,) = (event for event in state.events if isinstance(event, kind))
    return found


def refusal(action, *args, **kwargs):
    with pytest.raises(kit.KitError) as caught:
        action(*args, **kwargs)
    return str(caught.value)


def hidden_from(state, seat):
    """The cards in play that `seat` cannot see."""
    others = (hand for other, hand in enumerate(state.hands) if other != seat)
    return Counter(chain(*others, state.draw if isinstance(state, KvaKvaState) else ()))


def reachable(root):
    """Every object that `root` holds, however deep, short of classes and modules."""
    found, waiting = {}, [root]
    while waiting:
        item = waiting.pop()
        if id(item) not in found and not isinstance(item, type | ModuleType):
            found[id(item)] = item
            waiting.extend(gc.get_referents(item))
    return list(found.values())
