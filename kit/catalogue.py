"""The one place that lists the games and their bots."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from kit import checks
from kit.cucumbers.rules import FiveCucumbers
from kit.errors import BadSetup
from kit.game import Bot, Game
from kit.kvakva.rules import KvaKva
from kit.words import _, all_of, quoted

GAMES: Mapping[str, type[Game]] = {kind.name: kind for kind in (FiveCucumbers, KvaKva)}
SIMPLE_BOTS = ("random", "lowest", "highest", "steady")
BOT_NAMES = (*SIMPLE_BOTS, "expert")
USUAL_BOT = "steady"


def game_named(name: object) -> type[Game]:
    checks.choice(_("The game"), name, list(GAMES))
    return GAMES[str(name)]


def with_rules(game: Game, rules: Mapping[str, Any]) -> Game:
    for name in rules:
        if name not in game.rules:
            raise BadSetup(
                _(
                    "{game} has no house rule {name}. Its rules are {known}.",
                    game=game.title,
                    name=quoted(name),
                    known=all_of(game.rules),
                )
            )
    return replace(game, **rules)


def bot(game: Game, name: str) -> Bot:
    """The built-in bot of that name, as a function of a view and a `random.Random`."""
    if not isinstance(game, Game):
        raise BadSetup(
            _("A bot needs a game, such as KvaKva(players=3), not {value}.", value=quoted(game))
        )
    checks.choice(_("The bot"), name, BOT_NAMES)
    found: Bot = getattr(part(game, "bots"), name)
    return found


def part(game: Game, name: str) -> ModuleType:
    """A module beside the game's rules: `bots`, `batch`, `results` or `advice`."""
    return import_module(f"..{name}", GAMES[game.name].__module__)


def has_part(game: Game, name: str) -> bool:
    return find_spec(f"..{name}", GAMES[game.name].__module__) is not None
