"""`Experiment`: deal 1, 10, 1,000 or a million, and watch the estimate settle."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property
from math import isfinite, isnan
from typing import Any

from kit import checks
from kit.catalogue import GAMES
from kit.deck import Deck
from kit.errors import BadQuestion
from kit.estimate import Estimate
from kit.game import Bot, Game
from kit.kvakva.rules import KvaKva
from kit.notation import Card
from kit.odds.answers import Distribution, written
from kit.odds.asking import Result, check_function, condition
from kit.words import Phrase, Text, _, sentences
from kit.workbook import XLSX
from widgets import charts
from widgets.core import shapes
from widgets.core.blocks import buttons, note
from widgets.core.controls import act, button
from widgets.core.forms import Form
from widgets.core.piece import Piece, seal
from widgets.core.shapes import Block
from widgets.figures import count, ends, figure
from widgets.lesson.pieces.exhibits import Cards, checked_game
from widgets.lesson.pieces.hand_in import hand_in, handed_file
from widgets.lesson.pieces.question import Question
from widgets.lesson.pieces.trials import Batch, Games, Hands, Outcomes

PRESSES = (1, 10, 1000, 1_000_000)
MOST_SHOWN = 20
STORED_SEED = "experiment"


class Experiment(Piece):
    """Asks `question` of hands from a game's deck, or from any deck, at the press of a button.

    The question gives true or false, or a number. With `bots`, whole games are played instead,
    and it is asked of their results; `cards` picks what to show from a game's last state.
    A `prediction` must be locked in first, and is marked.
    `simple` is for young children: counts only, with no percentages or intervals.
    """

    def __init__(
        self,
        source: Game | Deck,
        question: Callable[[Any], Any],
        label: str = "",
        *,
        draw: int | None = None,
        deck: Deck | None = None,
        given: Callable[[Any], Any] | None = None,
        bots: str | Bot | Sequence[str | Bot] | None = None,
        cards: Callable[[Any], Sequence[Card]] | None = None,
        prediction: Question | None = None,
        presses: Sequence[int] = PRESSES,
        dots: bool = False,
        simple: bool = False,
        after: Question | None = None,
        lang: str | None = None,
    ) -> None:
        for function in (question, *(each for each in (given, cards) if each is not None)):
            check_function(function)
        if cards is not None and bots is None:
            raise BadQuestion(_("Only whole games, with “bots”, take “cards”."))
        self._game, asked = _game_of(source), (Result(question), condition(given))
        self._trials: Hands | Games
        if isinstance(source, Deck):
            self._trials = Hands(source, 1 if draw is None else draw, *asked)
        elif bots is None:
            drawn_from = source.deck if deck is None else Deck(deck)
            self._trials = Hands(drawn_from, source.hand_size if draw is None else draw, *asked)
        elif (draw, deck, given) == (None, None, None):
            self._trials = Games(source, bots, question, cards)
        else:
            raise BadQuestion(_("Whole games take no “draw”, “deck” or “given”."))
        self._presses = [
            checks.whole("“presses”", press, 1, max(PRESSES))
            for press in checks.listed("“presses”", presses, len(PRESSES) + 2)
        ]
        self._label, self._prediction, self._dots = str(label), prediction, dots
        self._simple, self._name = simple, ""
        self._stored = self._trials.first_run(MOST_SHOWN, STORED_SEED)
        self._tally, self._latest, self._revealed = Outcomes(), list[shapes.HandRow](), False
        self._plots: list[charts.Chart] = []
        """Slow to draw, and so kept while a name is typed."""
        super().__init__(after=[prediction, after], lang=lang)
        self._memo_slot = seal(self._label, self._presses, self._stored.values.tolist())
        self._draw()

    @property
    def estimate(self) -> Estimate | None:
        """The share or the mean so far."""
        return self._tally.running[-1] if self._tally.running else None

    def deal(self, n: int, seed: int | str | None = None) -> None:
        """Add `n` trials, as a press does. Without a seed the cards are fresh."""
        n = checks.whole(_("The number of deals"), n, 1, max(PRESSES))
        batch = self._trials.run(n, None if seed is None else str(seed))
        self._tally.add(batch)
        self._plots = []
        rows = [self._row(batch, place) for place in range(n if n <= MOST_SHOWN else 0)]
        self._latest = [*self._latest, *rows][-MOST_SHOWN:] if n == 1 else rows
        self.set_trait("done", True)
        self._draw(self._summary())

    def _memo(self) -> list[Any] | None:
        return [self._tally.written(), self._revealed, self._name] if self.done else None

    def _recall(self, memo: Any) -> None:
        tally, revealed, name = memo
        self._tally, self._revealed, self._name = Outcomes.read(tally), bool(revealed), str(name)
        self.set_trait("done", True)

    def on_deal(self, n: int) -> None:
        if n in self._presses:
            self.deal(n)

    def on_reveal(self) -> None:
        self._revealed, self._plots = bool(self._tally.n), []
        self._draw(self._truth())

    def on_again(self) -> None:
        self._tally, self._latest = Outcomes(), []

    def on_change(self, form: Form) -> None:
        self._name = form.value("name")

    def on_save(self) -> None:
        if self._tally.n:
            name, contents = handed_file(self._name, self._tally, self._lang)
            self._hand_over(name, XLSX, contents)

    @cached_property
    def _exact(self) -> Distribution | None:
        return self._trials.exact()

    def _truth(self) -> Phrase:
        if self._exact is None:
            return _("There are too many different hands to count them all.")
        mean = self._exact.mean
        shown = figure(float(mean), percent=self._tally.is_share, digits=4)
        return _(
            "Counting every possible hand gives exactly {fraction}, or **{value}**.",
            fraction=written(Fraction(mean)),
            value=shown,
        )

    def _row(self, batch: Batch, place: int) -> shapes.HandRow:
        value = float(batch.values[place])
        outcome: Text = figure(value) if not isnan(value) else _("left out")
        if batch.is_share and not isnan(value):
            outcome = _("yes") if value else _("no")
        cards = Cards(self._game, batch.hand(place), dots=self._dots)
        if self._simple and list(cards.cards) == [value] and not batch.is_share:
            outcome = ""  # The card says it already.
        return cards.block() | {"text": outcome, "hit": batch.is_share and value == 1}

    def _summary(self) -> Phrase:
        tally, found = self._tally, self.estimate
        left_out = tally.dealt - tally.n
        dropped = _("Left out by the condition: {n}.", n=count(left_out)) if left_out else None
        if found is None:
            return sentences(dropped)
        hits, n = count(tally.counts[1]), count(tally.n)
        if self._simple:
            yes, so_far = _("Yes in {hits} of {n}.", hits=hits, n=n), _("Drawn so far: {n}.", n=n)
            return sentences(yes if tally.is_share else so_far, dropped)
        value, low, high = ends(found)
        if tally.is_share:
            result = _("Yes in {hits} of {n}: **{value}**.", hits=hits, n=n, value=value)
        else:
            result = _("The mean of {n}: **{value}**.", n=n, value=value)
        doubt = _("Long-run values that fit: {low} to {high} (a 95% interval).", low=low, high=high)
        return sentences(result, doubt if isfinite(found.high - found.low) else None, dropped)

    def _title(self) -> Phrase:
        return _("Experiment")

    def _blocks(self) -> list[Block]:
        plays = isinstance(self._trials, Games)
        presses = [
            button(
                _("Play {n}", n=count(n)) if plays else _("Deal {n}", n=count(n)),
                act("deal", n=n, name=str(n)),
                primary=True,
            )
            for n in self._presses
        ]
        blocks: list[Block] = [note(self._label, "ask")] if self._label else []
        blocks.append(buttons(*presses))
        if self._latest:
            if isinstance(self._trials, Games) and not self._trials.cards:
                blocks.append(
                    note(_("Each game: the first player's starting hand, and the result."))
                )
            blocks.append({"kind": "hands", "rows": self._latest})
        if not self._tally.dealt:
            return blocks
        blocks.append(note(self._summary(), "hint"))
        if self._revealed:
            blocks.append(note(self._truth(), "right", "check"))
        if self._tally.n:
            self._plots = self._plots or self._charts()
            blocks.append({"kind": "charts", "charts": [c.block(self._lang) for c in self._plots]})
        more = [button(_("Start again"), act("again"), "again")]
        if self._tally.n and not (plays or self._revealed or self._simple):
            more.insert(0, button(_("Show the exact value"), act("reveal"), "eye"))
        blocks.append(buttons(*more))
        handed = self._tally.n and not self._simple
        return [*blocks, hand_in(self._name, self._tally)] if handed else blocks

    def _charts(self) -> list[charts.Chart]:
        tally, exact = self._tally, self._exact if self._revealed else None
        counts: dict[Any, float] = dict(sorted(tally.counts.items()))
        chances: dict[Any, Any] | None = exact
        if tally.is_share:
            names = {True: _("yes"), False: _("no")}
            counts = {name: tally.counts[value] for value, name in names.items()}
            chances = exact and {name: exact[value] for value, name in names.items()}
        elif self._simple:  # Every card has its place from the first draw, evenly spaced.
            values = sorted({*counts, *map(float, self._exact or ())})
            counts = {figure(value): tally.counts[value] for value in values}
        if self._simple:
            return [charts.distribution(counts, self._label, percent=False)]
        guess = self._prediction and self._prediction.value
        return [
            charts.distribution(counts, exact=chances),
            charts.frequency(
                tally.running,
                exact=float(exact.mean) if exact else None,
                guess=float(guess) if isinstance(guess, Fraction) else None,
            ),
        ]

    def __repr__(self) -> str:
        """Three seeded trials: enough to show what it does, too few to give the answer away."""
        batch = self._stored
        rows = [
            f"  {Cards(self._game, batch.hand(k))}: {self._row(batch, k)['text']}" for k in range(3)
        ]
        n = min(max(self._presses, default=1), 1000)
        many = self._trials.run(n, STORED_SEED).values.tolist()
        return "\n".join([f"Experiment: {self._label}", *rows, f"Sealed results: {seal(many)}"])


def _game_of(source: object) -> Game:
    """A deck's cards look like those of the first game that has them all, or else Kva-Kva's."""
    if not isinstance(source, Deck):
        return checked_game(source)
    games = (kind() for kind in GAMES.values())
    return next((game for game in games if set(source.counts) <= set(game.deck)), KvaKva())
