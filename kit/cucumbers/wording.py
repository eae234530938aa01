"""Five Cucumbers in words: why a card may not be played, and where the game stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kit.display import Rows
from kit.notation import Move, spelled
from kit.words import Phrase, _, ngettext, sentences

if TYPE_CHECKING:
    from kit.cucumbers.rules import CucumberTable


def objection(table: CucumberTable, hand: tuple[int, ...], move: Move) -> Phrase | None:
    if move not in hand:
        return None
    highest, lowest = max(table.trick), hand[0]
    if hand[-1] < highest:
        advice = _("You have nothing that high, so play your lowest card, the {low}.", low=lowest)
    else:
        advice = _("Play {high} or more, or your lowest card, the {low}.", high=highest, low=lowest)
    return sentences(_("The highest card is {card:a}.", card=highest), advice)


def summary(table: CucumberTable) -> tuple[str, Rows]:
    standing = f"round {table.round}, trick {table.trick_number} of {table.game.hand_size}"
    return standing, [] if table.over else [("trick", spelled(table.trick), "")]


def score(table: CucumberTable, seat: int) -> str:
    jar = ngettext("{n} cucumber", "{n} cucumbers", table.scores[seat])
    return f"{jar}, out" if table.game.is_out(table.scores[seat]) else str(jar)
