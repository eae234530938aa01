"""Things that a question or an explanation can show: words, cards, charts and tables."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from kit.display import Shown
from kit.errors import BadQuestion
from kit.game import Game
from kit.notation import Card, spelled
from kit.words import Phrase, _, quoted
from widgets.charts.chart import Chart
from widgets.lesson.sheet import note
from widgets.table.scenes import SCENERIES
from widgets.table.screen import Data
from widgets.table.seats import Cast
from widgets.table.settings import Settings


@dataclass(frozen=True)
class Cards:
    """A row of a game's cards, with a `label` beside it."""

    game: Game
    cards: Iterable[Card]
    label: str = ""
    dots: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.game, Game):
            raise BadQuestion(_("That must be a game, not {value}.", value=quoted(self.game)))
        vars(self)["cards"] = self.game._read_cards("cards", self.cards)

    def block(self) -> Data:
        scenery = SCENERIES[self.game.name](self.game, Cast(()), Settings(dots=self.dots))
        return {"kind": "hand", "cards": [*map(scenery.card, self.cards)], "text": self.label}

    def __str__(self) -> str:
        return f"{self.label} {spelled(self.cards)}".strip()


Exhibit = str | Cards | Chart | Shown


def exhibits(parts: object) -> list[Exhibit]:
    listed: list[Any] = list(parts) if isinstance(parts, list | tuple) else [parts]
    for part in listed:
        if not isinstance(part, Exhibit):
            raise BadQuestion(
                _(
                    "Show text, Cards, a chart, or a table from the kit, not {value}.",
                    value=quoted(part),
                )
            )
    return listed


def block_of(part: Exhibit | Phrase, lang: str) -> Data:
    if isinstance(part, Cards):
        return part.block()
    if isinstance(part, Chart):
        return part.block(lang)
    if isinstance(part, Shown):
        heading, rows = part._sheet()
        return {"kind": "grid", "text": heading, "rows": [[*map(str, row)] for row in rows]}
    return note(part)
