"""A tree of draws."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import prod

from kit import checks
from kit.deck import Deck
from kit.errors import BadQuestion, cause
from kit.notation import Card
from kit.odds.asking import Event
from kit.words import Phrase, Text, _, sentences
from widgets.charts.chart import Chart
from widgets.charts.plot import Plot, mark, tip, words
from widgets.charts.scales import Scale
from widgets.charts.telling import name_of
from widgets.core.marks import Mark

MOST_DRAWS = 3
MOST_IN_A_LINE = 9


@dataclass(frozen=True)
class _Branch:
    """`path` says of each card so far whether it was a hit. `ways` of `among` draws go this way."""

    path: tuple[bool, ...]
    steps: tuple[tuple[int, int], ...]

    @property
    def chance(self) -> str:
        ways, among = map(prod, zip(*self.steps, strict=True))
        return f"{ways}/{among}"

    @property
    def height(self) -> float:
        down = sum((not hit) / 2**depth for depth, hit in enumerate(self.path, start=1))
        return 1 - down - 0.5 ** (len(self.path) + 1)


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
    called = [
        name_of(name)
        for name in checks.listed("“names”", [*names] if isinstance(names, str) else names, 2)
    ]
    if len(called) != 2:
        raise BadQuestion(_("A tree needs two names: one for a hit, and one for a miss."))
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

    paths = [
        Phrase(
            "{names}: {steps}" + (" = {chance}." if products else "."),
            {
                "names": [called[not hit] for hit in leaf.path],
                "steps": " × ".join(f"{ways}/{left}" for ways, left in leaf.steps),
                "chance": leaf.chance,
            },
        )
        for leaf in leaves
    ]
    # Across, the unit is a letter of the smallest size, so that the longest labels have room.
    step = 0.4 + 0.6 * len(f"{len(cards)}/{len(cards)}")
    node = 0.65 * min(10, max(4, *(len(str(name)) for name in called)))
    column, row = step + node + 0.7, 0.5**draws
    chances = [f"=\N{NO-BREAK SPACE}{leaf.chance}" for leaf in leaves]
    if max(map(len, chances)) > MOST_IN_A_LINE:  # They may take two.
        chances = [text.replace("/", " /\N{NO-BREAK SPACE}") for text in chances]
    last = 0.8 + 0.7 * max(len(part) for text in chances for part in text.split(" ")) * products
    edge, ends = column * draws + node / 2 + 0.4, [leaf.height for leaf in leaves]
    marks = _branches(joints, called, column, (step, row), (node + 0.4, row * 0.85))
    if products:
        placed = [(edge + last / 2, y, text) for y, text in zip(ends, chances, strict=True)]
        marks.append(words("name", placed, (last, row)))
    start = node / 2 + 0.2
    plot = Plot(
        Scale(start, edge + last, bare=True),
        Scale(bare=True),
        marks,
        [tip(column * draws, y, path) for y, path in zip(ends, paths, strict=True)],
        near="y",
        frame="none",
        heights=(max(8, 1.9 * 2**draws), 4 + 2.6 * 2**draws),
        widths=(edge + last - start, (edge + last) * 1.3),
    )
    text = sentences(_("A tree, with the chance of each path."), *paths)
    return Chart(plot, text, 2 + draws * 0.8)


def _branches(
    joints: Sequence[tuple[_Branch, _Branch]],
    names: Sequence[Text],
    column: float,
    step: tuple[float, float],
    node: tuple[float, float],
) -> list[Mark]:
    """`step` is the room for a branch's chance, and `node` for the name at its end."""
    lines, steps = [], []
    nodes: dict[bool, list[tuple[float, float, Text]]] = {True: [], False: []}
    for branch, twig in joints:
        x, y0, y1 = column * len(twig.path), branch.height, twig.height
        lines.append((x - column, y0, x, y1))
        steps.append((x - column / 2, y0 + (y1 - y0) * 0.62, "{}/{}".format(*twig.steps[-1])))
        nodes[twig.path[-1]].append((x, y1, names[not twig.path[-1]]))
    return [
        mark("rule", "outline", lines),
        words("step", steps, step),
        words("hit", nodes[True], node),
        words("node", nodes[False], node),
    ]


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
