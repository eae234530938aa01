"""The one place that lists the games and their bots."""

from __future__ import annotations

from collections.abc import Mapping
from types import ModuleType

from kit import checks
from kit.cucumbers import bots as cucumber_bots
from kit.cucumbers.rules import FiveCucumbers
from kit.errors import BadSetup
from kit.game import Bot, Game
from kit.kvakva import bots as kvakva_bots
from kit.kvakva.rules import KvaKva
from kit.words import _, quoted

_BOT_MODULES: Mapping[type[Game], ModuleType] = {
    FiveCucumbers: cucumber_bots,
    KvaKva: kvakva_bots,
}

GAMES: Mapping[str, type[Game]] = {kind.name: kind for kind in _BOT_MODULES}
BOT_NAMES = ("random", "lowest", "highest", "steady")


def game_named(name: object) -> type[Game]:
    checks.choice(_("The game"), name, list(GAMES))
    return GAMES[str(name)]


def bot(game: Game, name: str) -> Bot:
    """The built-in bot of that name, as a function of a view and a `random.Random`."""
    if not isinstance(game, Game):
        raise BadSetup(
            _("A bot needs a game, such as KvaKva(players=3), not {value}.", value=quoted(game))
        )
    checks.choice(_("The bot"), name, BOT_NAMES)
    found: Bot = getattr(_BOT_MODULES[GAMES[game.name]], name)
    return found
