"""What anybody may look up: the last cards taken, the cards seen, the log and the rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from kit.events import Event, Played
from kit.notation import Card, card_of
from kit.words import _
from widgets.core import blocks
from widgets.core.controls import Button
from widgets.core.forms import Form
from widgets.core.messages import Panel
from widgets.core.shapes import Block, CardFace
from widgets.table.buttons import opens
from widgets.table.feature import Feature

LONGEST_LOG = 1000
SEEN, LOG, RULES = _("Cards seen"), _("Game log"), _("Rules")


class Lookups(Feature):
    """They go only as far as a round's end that is still on the screen."""

    shareable = True

    def in_menu(self) -> list[Button]:
        last = opens("last", self.table.presenter.box.last, "last")
        return [last, opens("seen", SEEN, "eye"), opens("log", LOG, "log")]

    def tools(self) -> list[Button]:
        return [*(each | {"wide": True} for each in self.in_menu()), opens("rules", RULES, "rules")]

    def panel(self, name: str, form: Form) -> Panel | None:
        pages = {
            "last": (self.table.presenter.box.last, self._last_taken),
            "seen": (SEEN, self._cards_seen),
            "log": (LOG, self._log),
            "rules": (RULES, self._rules),
        }
        if name not in pages:
            return None
        title, page = pages[name]
        return {"name": name, "title": title, "blocks": page()}

    def _rules(self) -> list[Block]:
        presenter = self.table.presenter
        items = list(filter(None, presenter.box.rules_card(presenter.game)))
        return [{"kind": "list", "items": items}]

    def _log(self) -> list[Block]:
        happened = self._happened()
        told = list(filter(None, map(self.table.presenter.story, happened[-LONGEST_LOG:])))
        if not told:
            return [blocks.paragraph(_("Nothing has been played yet."))]
        start = max(len(happened) - LONGEST_LOG, 0) + 1
        return [{"kind": "list", "items": told, "start": start, "log": True}]

    def _last_taken(self) -> list[Block]:
        presenter = self.table.presenter
        for events in reversed(self._happened()):
            for event in events:
                if cards := presenter.taken(event):
                    return [cards, blocks.paragraph(presenter.story([event]))]
        return [blocks.paragraph(_("Nobody has taken any cards yet."))]

    def _cards_seen(self) -> list[Block]:
        presenter, seen = self.table.presenter, self._seen()
        cards: list[CardFace] = [
            {
                **presenter.card(card),
                "caption": _("{seen} of {copies}", seen=seen[card], copies=copies),
                "pips": [place < seen[card] for place in range(copies)] if copies <= 8 else None,
            }
            for card, copies in presenter.game.deck.counts.items()
        ]
        about = blocks.paragraph(_("How many of each card have been played since the shuffle."))
        return [about, {"kind": "cards", "label": SEEN, "cards": cards}]

    def _happened(self) -> list[Sequence[Event]]:
        """The events of each state."""
        events = [state.events for state in self.table.session.states]
        if (end := self.table.unread) is None:
            return [*events]
        return [*events[:end], self.table.presenter.closing(events[end])]

    def _seen(self) -> Counter[Card]:
        if (end := self.table.unread) is None:
            return Counter(self.table.state.seen)
        before, after = self.table.session.states[end - 1 : end + 1]
        last = [card_of(event.move) for event in after.events if isinstance(event, Played)]
        return Counter([*before.seen, *last])
