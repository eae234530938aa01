"""Things that a question or an explanation can show: words, cards, charts and tables."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from numbers import Real
from typing import Any, cast

from kit import checks
from kit.deck import Deck
from kit.display import Shown
from kit.errors import BadQuestion
from kit.game import Game, View
from kit.notation import spelled
from kit.odds.answers import Distribution
from kit.words import Phrase, Text, _, quoted, sentences
from widgets.charts.chart import Chart
from widgets.charts.piece import ChartPiece
from widgets.core import shapes
from widgets.core.blocks import grid, note
from widgets.core.settings import Settings
from widgets.core.shapes import Block
from widgets.figures import figure
from widgets.games.catalogue import PRESENTERS
from widgets.games.seats import Roster, alone
from widgets.lesson.pieces.faces import are_coins, faces_of, name_of
from widgets.lesson.pieces.guests import MOST_ROWS, Guest, guest

MOST_HANDS, MOST_CARDS = 60, 1000
LONGEST_FRACTION, LONGEST_BAR = 10**12, 10


def checked_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise BadQuestion(_("That must be a game, not {value}.", value=quoted(game)))
    return game


class _CardsPiece(ChartPiece):
    _kind = "cards"


class _ByItself:
    def block(self) -> Block:
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """As the last line of a cell."""
        piece = _CardsPiece(lambda _lang: self.block(), str(self), None)
        return piece._repr_mimebundle_(**options)


@dataclass(frozen=True)
class Cards(_ByItself):
    """A row of cards, with a `label` beside it. They look as they do in that game or deck.

    Without a game or a deck, as in `Cards("HHT")`, they are judged by themselves.
    """

    game: Game | Deck | Iterable[Any]
    cards: Iterable[Any] | None = None
    label: str = ""
    dots: bool = False

    def __post_init__(self) -> None:
        source: Any = self.game
        cards, label = self.cards, self.label
        if not isinstance(source, Game | Deck):
            if not isinstance(cards, str | None):
                checked_game(source)
            source, cards, label = None, source, str(cards or label)
        if isinstance(source, Game):
            read = source._read_cards("cards", cards)
        else:
            read = _listed(source if cards is None else cards)
        vars(self).update(game=Deck(read) if source is None else source, cards=read, label=label)

    @staticmethod
    def rows(game: Any, hands: Iterable[Iterable[Any]] | None = None) -> Hands:
        """Several small hands side by side. The game or the deck may be left out."""
        listed: list[Any] = checks.listed("“hands”", game if hands is None else hands, MOST_HANDS)
        if hands is None:
            listed = [*map(_listed, listed)]
            game = Deck(card for hand in listed for card in hand)
        return Hands(tuple(Cards(game, hand) for hand in listed))

    def block(self) -> shapes.HandRow:
        faces = faces_of(cast(Game | Deck, self.game), dots=self.dots)
        return {"kind": "hand", "cards": [*map(faces, self.cards or ())], "text": self.label}

    def __str__(self) -> str:
        return f"{self.label} {spelled(self.cards or ())}".strip()


def _listed(cards: object) -> tuple[Any, ...]:
    spread = list(cards) if isinstance(cards, str) else cards
    return tuple(checks.listed("“cards”", spread, MOST_CARDS))


@dataclass(frozen=True)
class Hands(_ByItself):
    rows: tuple[Cards, ...]

    def block(self) -> shapes.Hands:
        return {"kind": "hands", "rows": [row.block() for row in self.rows]}

    def __str__(self) -> str:
        return "; ".join(map(str, self.rows))


Exhibit = str | Cards | Hands | Chart | Shown | Guest


def exhibits(parts: object) -> list[Exhibit]:
    return [*map(exhibit, parts if isinstance(parts, list | tuple) else [parts])]


def exhibit(part: object) -> Exhibit:
    if isinstance(part, Exhibit):
        return part
    if found := guest(part):
        return found
    raise BadQuestion(
        _(
            "Show text, Cards, a chart, a figure, a table or a widget, not {value}.",
            value=quoted(part),
        )
    )


def block_of(part: Exhibit, lang: str) -> Block:
    if isinstance(part, Cards | Hands | Guest):
        return part.block()
    if isinstance(part, Chart):
        return part.block(lang)
    if isinstance(part, View):
        return _felt(part)
    if isinstance(part, Distribution):
        return _chances(part)
    if isinstance(part, Shown):
        title, rows = part._sheet()
        return grid(title, [[*map(str, row)] for row in rows])
    return note(part)


def mean_told(chances: Distribution) -> Phrase | None:
    if not (chances and all(isinstance(value, Real) for value in chances)):
        return None
    return _("The mean is {value}.", value=figure(float(chances.mean), digits=4))


def _chances(chances: Distribution) -> shapes.Grid:
    coins, likeliest = are_coins(chances), max(chances.values(), default=1)

    def row(name: Text, chance: Fraction, bar: str = "") -> list[Text]:
        fraction = name_of(chance) if chance.denominator < LONGEST_FRACTION else "…"
        return [name, fraction, figure(float(chance), percent=True), bar]

    shown = dict(islice(chances.items(), MOST_ROWS))
    rows: list[list[Text]] = [[_("value"), _("chance"), "%", ""]]
    for value, chance in shown.items():
        bar = "█" * round(LONGEST_BAR * chance / likeliest)
        rows.append(row(name_of(value, coins=coins), chance, bar))
    if shown and (rest := Fraction(1 - sum(shown.values()))):
        rows.append(row(_("all the rest"), rest))
    drawn = chances.drawn and Phrase("({x})", {"x": chances.drawn})
    title = sentences(_("The chance of each value."), drawn, mean_told(chances))
    return grid(title, rows, headed=True) | {"named": True}


def _felt(view: View) -> shapes.Felt:
    """The middle of the table and the player's own hand, with nothing to press."""
    game = view.game
    presenter = PRESENTERS[game.name](game, Roster(alone(game.players, view.seat)), Settings())
    hand = Cards(game, view.hand).block() | {"text": _("Your cards") if view.hand else ""}
    middle = presenter.at_rest(view).middle
    return {"kind": "felt", "theme": presenter.box.theme, "middle": middle, "hand": hand}
