"""Charts without axes: a tree of draws, and a two-way table."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from textwrap import fill
from typing import TYPE_CHECKING, Any

from kit import checks
from kit.deck import Deck
from kit.errors import BadQuestion, cause
from kit.notation import Card
from kit.odds.asking import Event
from kit.words import Phrase, Text, _, sentences
from widgets.charts.chart import BLUE, INK, PALE, PAPER, Chart, Say
from widgets.figures import count, figure

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_DRAWS = 3
MOST_ROWS = 6


@dataclass(frozen=True)
class _Branch:
    """`path` says of each card so far whether it was a hit. `ways` of `among` draws go this way."""

    path: tuple[bool, ...]
    steps: tuple[tuple[int, int], ...]

    @property
    def chance(self) -> str:
        ways, among = map(prod, zip(*self.steps, strict=True))
        return f"{ways}/{among}"

    def place(self, draws: int) -> tuple[float, float]:
        down = sum((not hit) / 2**depth for depth, hit in enumerate(self.path, start=1))
        return len(self.path) / draws, 1 - down - 0.5 ** (len(self.path) + 1)


def tree(
    deck: Deck,
    is_hit: Callable[[Card], object],
    names: tuple[str, str],
    *,
    draw: int = 2,
    put_back: bool = False,
    products: bool = True,
) -> Chart:
    """Cards drawn one by one, each a hit or not. `names` labels the two kinds of branch.

    Without `products`, the chance of each whole path is left for the learner to work out.
    """
    cards = Deck(deck)
    hits = _hits(cards, is_hit)
    most = MOST_DRAWS if put_back and len(cards) else min(MOST_DRAWS, len(cards))
    draws = checks.whole(_("The number of cards to draw"), draw, 1, most)

    def grown(branch: _Branch) -> Iterator[tuple[_Branch, _Branch]]:
        gone = () if put_back else branch.path
        left, good = len(cards) - len(gone), hits - sum(gone)
        for hit, ways in ((True, good), (False, left - good)):
            if ways and len(branch.path) < draws:
                twig = _Branch((*branch.path, hit), (*branch.steps, (ways, left)))
                yield branch, twig
                yield from grown(twig)

    joints = list(grown(_Branch((), ())))
    leaves = [twig for _branch, twig in joints if len(twig.path) == draws]

    def paint(axes: Axes, say: Say) -> None:
        size = 14 if draws < MOST_DRAWS else 11
        for branch, twig in joints:
            (x0, y0), (x1, y1), hit = branch.place(draws), twig.place(draws), twig.path[-1]
            axes.plot([x0, x1], [y0, y1], color=BLUE if hit else INK, lw=2, ls="-" if hit else "--")
            text: dict[str, Any] = {"ha": "center", "va": "center", "fontsize": size}
            step = "{}/{}".format(*twig.steps[-1])
            blank = {"fc": PAPER, "ec": "none", "pad": 1}
            axes.text((x0 + x1) / 2, (y0 + y1) / 2, step, bbox=blank, **text)
            box = {"boxstyle": "round", "fc": PALE if hit else PAPER, "ec": INK}
            axes.text(x1, y1, names[not hit], bbox=box, fontweight="bold", **text)
        for leaf in leaves if products else ():
            axes.text(1.2, leaf.place(draws)[1], f"= {leaf.chance}", va="center", fontsize=size)
        axes.set(xlim=(-0.02, 1.62 if products else 1.2), ylim=(0, 1))
        axes.axis("off")

    paths = [
        f"{', '.join(names[not hit] for hit in leaf.path)}: "
        f"{' × '.join(f'{ways}/{left}' for ways, left in leaf.steps)}"
        + (f" = {leaf.chance}." if products else ".")
        for leaf in leaves
    ]
    return Chart(
        paint, sentences(_("A tree, with the chance of each path."), *paths), 2 + draws * 0.8
    )


def _hits(deck: Deck, is_hit: Callable[[Card], object]) -> int:
    try:
        asked = Event(is_hit, "is_hit")
        hits = sum(copies for card, copies in deck.counts.items() if asked.ask(card))
    except Exception as error:
        raise BadQuestion(
            _(
                "A tree asks about one card, as “lambda card: card == 15” does. {why}",
                why=cause(error),
            )
        ) from error
    asked.check(deck.counts)
    return hits


def two_way(amounts: Mapping[tuple[Any, Any], Any], *, out_of: int | None = None) -> Chart:
    """A table with totals, from counts or chances by (row, column).

    With `out_of`, each is shown as a whole number out of that many, and the totals still add up.
    """
    if not amounts or not all(isinstance(key, tuple) and len(key) == 2 for key in amounts):
        raise BadQuestion(_("A two-way table needs a value for each pair (row, column)."))
    rows, columns = (list(dict.fromkeys(names)) for names in zip(*amounts, strict=True))
    if max(len(rows), len(columns)) > MOST_ROWS:
        raise BadQuestion(checks.too_long("“amounts”", MOST_ROWS))
    found = {key: Fraction(value) for key, value in amounts.items()}
    if out_of is not None:
        found = _shared_out(found, checks.whole("“out_of”", out_of, 1, 10**9))
    whole = all(value.denominator == 1 for value in found.values())
    body = [[found.get((row, column), Fraction(0)) for column in columns] for row in rows]
    largest = max(found.values()) or 1
    body = [[*line, sum(line, Fraction(0))] for line in body]
    body.append([sum(column, Fraction(0)) for column in zip(*body, strict=True)])
    rows, columns = [*rows, _("total")], [*columns, _("total")]

    def shown(value: Fraction) -> Phrase:
        return count(int(value)) if whole else figure(float(value), percent=True)

    def paint(axes: Axes, say: Say) -> None:
        from matplotlib.patches import Rectangle

        room = 30 // (len(columns) + 1) + 2
        text: dict[str, Any] = {"ha": "center", "va": "center", "fontsize": 13}
        for x, column in enumerate(columns):
            axes.text(x + 0.5, -0.5, fill(say(column), room), fontweight="bold", **text)
        for y, (row, line) in enumerate(zip(rows, body, strict=True)):
            axes.text(-0.7, y + 0.5, fill(say(row), room + 2), fontweight="bold", **text)
            for x, value in enumerate(line):
                total = x == len(line) - 1 or y == len(rows) - 1
                shade = 0 if total else 0.08 + 0.32 * float(value / largest)
                axes.add_patch(Rectangle((x, y), 1, 1, facecolor=(BLUE, shade), edgecolor=INK))
                axes.text(x + 0.5, y + 0.5, say(shown(value)), **text).set_fontsize(17)
        axes.set(xlim=(-1.4, len(columns) + 0.02), ylim=(len(rows) + 0.02, -1))
        axes.axis("off")

    cells: list[Text] = [
        Phrase("{row}, {column}: {value}.", {"row": row, "column": column, "value": shown(value)})
        for row, line in zip(rows, body, strict=True)
        for column, value in zip(columns, line, strict=True)
    ]
    return Chart(paint, sentences(_("A two-way table."), *cells), 0.8 * (len(rows) + 1))


def _shared_out(amounts: Mapping[Any, Fraction], out_of: int) -> dict[Any, Fraction]:
    """Whole numbers that add up: the largest remainders are rounded up."""
    total = sum(amounts.values()) or 1
    exact = {key: value * out_of / total for key, value in amounts.items()}
    spare = out_of - sum(int(value) for value in exact.values())
    lucky = sorted(exact, key=lambda key: -(exact[key] % 1))[:spare]
    return {key: Fraction(int(value) + (key in lucky)) for key, value in exact.items()}
