"""The engine of Pickle Pond: Five Cucumbers and Frog Kva-Kva, with no screen attached."""

from kit.catalogue import bot
from kit.cucumbers.rules import FiveCucumbers
from kit.deck import Deck
from kit.errors import IllegalMove, KitError
from kit.kvakva.rules import KvaKva
from kit.record import dumps, loads

__all__ = ["Deck", "FiveCucumbers", "IllegalMove", "KitError", "KvaKva", "bot", "dumps", "loads"]
