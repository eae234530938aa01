"""Bots for High Card."""

from kit.advice import expert_move
from kit.game import choices


def random(view, rng):
    return rng.choice(choices(view))


def lowest(view, rng):
    return choices(view)[0]


def highest(view, rng):
    return choices(view)[-1]


def steady(view, rng):
    return highest(view, rng)


def expert(view, rng):
    return expert_move(view, choices(view), rng)
