"""How the cards of a hand are drawn."""

from __future__ import annotations

from dataclasses import dataclass

from kit.words import Phrase, ngettext


@dataclass(frozen=True)
class Drawing:
    draw: int
    put_back: bool = False
    ordered: bool | None = None
    """`None` sorts the hand, as `False` does, but the person asking may not know that."""

    @property
    def caption(self) -> Phrase:
        n = self.draw
        if n < 2:
            return ngettext("{n} card", "{n} cards", n)
        if self.put_back and self.ordered:
            return ngettext("{n} card in order, put back", "{n} cards in order, each put back", n)
        if self.put_back:
            return ngettext("{n} card, put back", "{n} cards, each put back", n)
        if self.ordered:
            return ngettext(
                "{n} card in order, not put back", "{n} cards in order, not put back", n
            )
        return ngettext("{n} card, not put back", "{n} cards, not put back", n)
