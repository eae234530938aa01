"""Who advice takes to be at the table."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kit.catalogue import SIMPLE_BOTS, USUAL_BOT
from kit.game import View

WHIM = 0.2
"""How often somebody whose habits are unknown is taken to pick any move instead of `steady`'s."""


@dataclass(frozen=True)
class Players:
    bots: tuple[str | None, ...]
    """By seat: a built-in bot's name, or `None` for a person or any other bot."""
    tells: bool = True
    """Whether the hidden hands are worked out from how they have been played."""
    laid_tell: bool = True
    """Whether that goes for the cards laid out in a prepared position, which nobody chose."""
    guessed: bool = False
    """Whether `bots` is only a first guess, which a seat's moves may overturn."""

    @staticmethod
    def met_by_the_expert(view: View) -> Players:
        everyone = Players((USUAL_BOT,) * view.game.players, guessed=True)
        return everyone.seating(view.seat or 0, None)

    def habits(self, seat: int) -> str | None:
        """The simple bot that plays this seat, if one does."""
        return self.bots[seat] if self.bots[seat] in SIMPLE_BOTS else None

    def plays_on_as(self, seat: int) -> str:
        return self.habits(seat) or USUAL_BOT

    def seating(self, seat: int, bot: str | None) -> Players:
        return replace(self, bots=(*self.bots[:seat], bot, *self.bots[seat + 1 :]))

    def known_to(self, view: View) -> bool:
        """Whether nothing about the others is a guess."""
        return self.tells and all(map(self.habits, _others(view)))

    def assumed(self, view: View) -> str:
        names = " and ".join(sorted(set(map(self.plays_on_as, _others(view)))))
        past = "any deal that fits is as likely"
        if self.tells:
            past = "have so far" if self.known_to(view) else "mostly have so far"
        return f"The others play on as {names}, and {past}. You go on as {USUAL_BOT}."


def _others(view: View) -> list[int]:
    return [seat for seat in view.playing if seat != view.seat]
