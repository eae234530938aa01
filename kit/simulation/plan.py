"""What to simulate. Game number i depends on the plan and on i alone."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from kit import checks
from kit.catalogue import BOT_NAMES, SIMPLE_BOTS, bot, has_part
from kit.deals import deal_code
from kit.errors import BadSetup
from kit.game import Bot, Game, State
from kit.words import _, quoted


@dataclass(frozen=True)
class Plan:
    game: Game
    bots: tuple[str | Bot, ...]
    seed: str
    first: int

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(map(name_of, self.bots))

    @cached_property
    def is_simple(self) -> bool:
        """Whether NumPy can play every seat."""
        simple = all(isinstance(each, str) and each in SIMPLE_BOTS for each in self.bots)
        return simple and has_part(self.game, "batch")

    @cached_property
    def functions(self) -> tuple[Bot, ...]:
        return tuple(each if callable(each) else bot(self.game, each) for each in self.bots)

    def start(self, number: int) -> State:
        return self.game.start(f"{self.seed}-{number}", self.first)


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


def _seated(game: Game, player: object) -> str | Bot:
    if callable(player):
        return next((name for name in BOT_NAMES if bot(game, name) is player), player)
    checks.choice(_("The bot"), player, BOT_NAMES)
    return str(player)
