"""How sure a figure is, and what it takes for granted."""

from __future__ import annotations

from kit.advice.players import Players
from kit.game import View
from kit.words import Phrase, _
from widgets import figures


def kind(view: View, players: Players, *, counted: bool) -> Phrase:
    if not players.known_to(view):
        return _("Estimated, if the others play like the good bot")
    return _("Exact, against these bots") if counted else _("Estimated, against these bots")


def percent(chance: float, *, sure: bool) -> str:
    """An estimate never claims a certainty."""
    return figures.whole_percent(chance if sure else min(max(chance, 0.001), 0.999))


def about_hands(view: View, players: Players) -> list[Phrase | None]:
    read = _("Every deal that fits what you have seen is equally likely.")
    if players.known_to(view):
        read = _(
            "A bot keeps to its habits, so its moves tell what it may hold. A deal counts only "
            "as much as it fits the moves that the bots have made."
        )
    elif players.tells:
        read = _(
            "Moves tell what a player may hold. Nobody knows the habits of a person or of a "
            "clever bot, so they are taken to play like the good bot most of the time. If they "
            "do not, the real chances are different."
        )
    return [
        _("Only your own cards and the cards played count as known, even with open hands."),
        read,
    ]
