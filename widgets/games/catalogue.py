"""Finds each game of the engine's catalogue in the folder of the same name here."""

from __future__ import annotations

from importlib import import_module
from types import ModuleType

from kit.catalogue import GAMES
from widgets.games.presenter import Presenter
from widgets.games.tutor import Tutor


def part(game: str, name: str) -> ModuleType:
    folder = GAMES[game].__module__.split(".")[-2]
    return import_module(f"widgets.games.{folder}.{name}")


PRESENTERS: dict[str, type[Presenter]] = {game: part(game, "presenter").PRESENTER for game in GAMES}


def tutor_for(presenter: Presenter) -> Tutor:
    tutor: type[Tutor] = part(presenter.game.name, "tutor").TUTOR
    return tutor(presenter)
