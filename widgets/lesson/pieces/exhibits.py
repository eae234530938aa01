"""Things that a question or an explanation can show: words, cards, charts and tables."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from kit import checks
from kit.display import Shown
from kit.errors import BadQuestion
from kit.game import Game, View
from kit.notation import Card, spelled
from kit.words import _, quoted
from widgets.charts.chart import Chart
from widgets.core import shapes
from widgets.core.blocks import grid, note
from widgets.core.settings import Settings
from widgets.core.shapes import Block
from widgets.games.catalogue import PRESENTERS
from widgets.games.seats import Roster, alone

MOST_HANDS = 60


def checked_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise BadQuestion(_("That must be a game, not {value}.", value=quoted(game)))
    return game


@dataclass(frozen=True)
class Cards:
    """A row of a game's cards, with a `label` beside it."""

    game: Game
    cards: Iterable[Card]
    label: str = ""
    dots: bool = False

    def __post_init__(self) -> None:
        vars(self)["cards"] = checked_game(self.game)._read_cards("cards", self.cards)

    @staticmethod
    def rows(game: Game, hands: Iterable[Iterable[Card]]) -> Hands:
        """Several small hands side by side."""
        listed: list[Any] = checks.listed("“hands”", hands, MOST_HANDS)
        return Hands(tuple(Cards(game, hand) for hand in listed))

    def block(self) -> shapes.HandRow:
        presenter = PRESENTERS[self.game.name](self.game, Roster(()), Settings(dots=self.dots))
        return {"kind": "hand", "cards": [*map(presenter.card, self.cards)], "text": self.label}

    def __str__(self) -> str:
        return f"{self.label} {spelled(self.cards)}".strip()


@dataclass(frozen=True)
class Hands:
    rows: tuple[Cards, ...]

    def block(self) -> shapes.Hands:
        return {"kind": "hands", "rows": [row.block() for row in self.rows]}

    def __str__(self) -> str:
        return "; ".join(map(str, self.rows))


Exhibit = str | Cards | Hands | Chart | Shown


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


def block_of(part: Exhibit, lang: str) -> Block:
    if isinstance(part, Cards | Hands):
        return part.block()
    if isinstance(part, Chart):
        return part.block(lang)
    if isinstance(part, View):
        return _felt(part)
    if isinstance(part, Shown):
        title, rows = part._sheet()
        return grid(title, [[*map(str, row)] for row in rows])
    return note(part)


def _felt(view: View) -> shapes.Felt:
    """The middle of the table and the player's own hand, with nothing to press."""
    game = view.game
    presenter = PRESENTERS[game.name](game, Roster(alone(game.players, view.seat)), Settings())
    hand = Cards(game, view.hand).block() | {"text": _("Your cards") if view.hand else ""}
    middle = presenter.at_rest(view).middle
    return {"kind": "felt", "theme": presenter.box.theme, "middle": middle, "hand": hand}
