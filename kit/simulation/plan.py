"""What to simulate. Game number i depends on the plan and on i alone."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, cast

from numpy.random import default_rng

from kit import checks
from kit.catalogue import BOT_NAMES, GAMES, SIMPLE_BOTS, bot, has_part, part
from kit.deals import deal_code, key_of
from kit.errors import BadSetup
from kit.game import Bot, Game, State, View
from kit.simulation.memoryless import is_memoryless
from kit.words import _, quoted


@dataclass(frozen=True)
class Plan:
    game: Game
    bots: tuple[str | Bot, ...]
    seed: str
    first: int
    origin: State | View | None = None
    """The position that every game goes on from, if they are not dealt afresh."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(map(name_of, self.bots))

    @cached_property
    def guests(self) -> tuple[int, ...]:
        """The seats whose bots NumPy cannot play. Their moves are kept, for a replay."""
        simple = (isinstance(each, str) and each in SIMPLE_BOTS for each in self.bots)
        return tuple(seat for seat, known in enumerate(simple) if not known)

    @cached_property
    def is_simple(self) -> bool:
        """Whether NumPy can play every seat."""
        return not self.guests and self.origin is None and has_part(self.game, "batch")

    @cached_property
    def takes_guests(self) -> bool:
        """Whether NumPy can run the games, and ask the guests for their moves in any order."""
        if not self.guests or self.origin is not None or not has_part(self.game, "batch_guests"):
            return False
        if type(self.game) not in GAMES.values():  # A subclass may have changed the rules.
            return False
        trusted = [bot(self.game, name) for name in SIMPLE_BOTS]
        return all(is_memoryless(self.functions[seat], trusted) for seat in self.guests)

    @cached_property
    def functions(self) -> tuple[Bot, ...]:
        return tuple(each if callable(each) else bot(self.game, each) for each in self.bots)

    @property
    def assumes(self) -> str:
        played = f"The seats are played by {', '.join(self.names)}"
        if isinstance(self.origin, View):
            return f"{played}, on from one view; every deal that fits the rules counts alike."
        if self.origin is not None:
            return f"{played}, on from one position, with its hidden cards as they lie."
        return f"{played}; seat {self.first} starts."

    def code(self, number: int) -> str:
        return deal_code(f"{self.seed}-{number}")

    def start(self, number: int) -> State:
        origin = self.origin
        if origin is None:
            return self.game.start(f"{self.seed}-{number}", self.first)
        code, resuming = self.code(number), _resuming(self.game)
        if isinstance(origin, View):
            return cast(State, resuming.from_view(origin, code, default_rng(key_of(code))))
        return cast(State, resuming.from_state(origin, code)) if resuming else origin


@lru_cache(maxsize=16)
def _resuming(game: Game) -> Any:
    """A game without this part goes on only from a state, and exactly as it is."""
    return part(game, "resuming") if has_part(game, "resuming") else None


def name_of(player: str | Bot) -> str:
    if isinstance(player, str):
        return player
    return str(getattr(player, "__name__", type(player).__name__))


def planned(game: object, bots: object, seed: int | str | None, first: int) -> Plan:
    if not isinstance(game, Game):
        raise BadSetup(
            _(
                "A simulation needs a game, such as KvaKva(players=3), not {value}.",
                value=quoted(game),
            )
        )
    if isinstance(bots, str) or callable(bots):
        bots = [bots] * game.players
    seats = tuple(_seated(game, each) for each in checks.by_seat("“bots”", bots, game.players))
    plan = Plan(game, seats, deal_code(seed), game._seat("first", first))
    plan.start(10**9)  # refuses a seed that leaves no room for the game's number
    return plan


def planned_from(origin: State | View, bots: object, seed: int | str | None, first: int) -> Plan:
    if origin.turn is None:
        raise BadSetup(_("The game is over, so nothing more can be played."))
    if first not in (0, origin.turn):
        raise BadSetup(_("A position says whose turn it is, so leave out “first”."))
    if isinstance(origin, View) and not _resuming(origin.game):
        raise BadSetup(_("This game can be simulated from a state, but not from a view."))
    return replace(planned(origin.game, bots, seed, origin.turn), origin=origin)


def _seated(game: Game, player: object) -> str | Bot:
    if callable(player):
        return next((name for name in BOT_NAMES if bot(game, name) is player), player)
    checks.choice(_("The bot"), player, BOT_NAMES)
    return str(player)
