"""The engine of Pickle Pond: Five Cucumbers and Frog Kva-Kva, with no screen attached."""

from importlib import import_module
from typing import TYPE_CHECKING

from kit.advice import advise
from kit.catalogue import bot
from kit.cucumbers.rules import FiveCucumbers
from kit.curves import normal
from kit.deck import Deck
from kit.errors import IllegalMove, KitError
from kit.estimate import Estimate, difference
from kit.kvakva.rules import KvaKva
from kit.odds.answers import Distribution, binomial
from kit.odds.asking import how_many
from kit.odds.data import Data
from kit.odds.waiting import geometric
from kit.record import dumps, loads
from kit.significance import binomial_test, chi_square, chi_square_test, p_value
from kit.tallies.tally import Tally

if TYPE_CHECKING:
    from kit.simulation.comparison import compare
    from kit.simulation.running import simulate
    from kit.tallies.reading import read_tallies

__all__ = [
    "Data",
    "Deck",
    "Distribution",
    "Estimate",
    "FiveCucumbers",
    "IllegalMove",
    "KitError",
    "KvaKva",
    "Tally",
    "advise",
    "binomial",
    "binomial_test",
    "bot",
    "chi_square",
    "chi_square_test",
    "compare",
    "difference",
    "dumps",
    "geometric",
    "how_many",
    "loads",
    "normal",
    "p_value",
    "read_tallies",
    "simulate",
]

# Loaded on first use, so that the play page starts without NumPy.
_HOMES = {
    "compare": "simulation.comparison",
    "read_tallies": "tallies.reading",
    "simulate": "simulation.running",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"kit.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
