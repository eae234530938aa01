"""`Experiment`: deal 1, 10, 1,000 or a million, or let it run, and watch the estimate settle."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from kit import checks
from kit.deck import Deck
from kit.estimate import Estimate
from kit.game import Bot, Game
from kit.notation import spelled
from kit.odds.answers import Distribution
from kit.tallies.tally import LONGEST_NAME
from kit.words import Phrase, Text, _
from kit.workbook import XLSX
from widgets.charts.chart import Chart
from widgets.charts.reading import number
from widgets.core import shapes
from widgets.core.activity import After, Deed
from widgets.core.blocks import buttons, note, paragraph
from widgets.core.controls import Button, act, button
from widgets.core.forms import Form
from widgets.core.journal import Event, Summary
from widgets.core.messages import AroundPiece
from widgets.core.piece import Piece, seal
from widgets.core.shapes import Block
from widgets.figures import count, figure
from widgets.lesson.pieces.dealer import Dealer, Row, rows_of
from widgets.lesson.pieces.faces import Faces, are_coins, face, faces_of
from widgets.lesson.pieces.findings import Findings
from widgets.lesson.pieces.hand_in import hand_in, handed_file
from widgets.lesson.pieces.outcomes import Outcomes, outcome
from widgets.lesson.pieces.predictions import Prediction, guess_of, pick_of, taken_over

if TYPE_CHECKING:
    from widgets.lesson.pieces.batches import Batch

PRESSES = (1, 10, 1000, 1_000_000)
CHARTS = ("bars", "line")
STORED_SEED, STORED_TRIALS = "experiment", 20
RUN_MS = 200


class Experiment(Piece):
    """Asks `question` of fresh hands from a game or a deck, at the press of a button.

    The question gives true or false, a number, or one of a few other values. With `until`, it is
    asked of the wait for a card; with `bots`, of the results of whole games. The source may also
    be a distribution, or a function of a `random.Random`. `docs/experiments.md` has each keyword.
    """

    def __init__(
        self,
        source: Game | Deck | Distribution | Callable[[Random], Any],
        question: Callable[[Any], Any] | None = None,
        label: str = "",
        *,
        draw: int | None = None,
        deck: Deck | None = None,
        given: Callable[[Any], Any] | None = None,
        put_back: bool | None = None,
        ordered: bool | None = None,
        until: Any = None,
        repeat: int = 1,
        bots: str | Bot | Sequence[str | Bot] | None = None,
        cards: Callable[[Any], Sequence[Any]] | None = None,
        quantity: str = "",
        names: Mapping[Any, str] | None = None,
        prediction: Prediction | None = None,
        out_of: int | None = None,
        mark: float | None = None,
        mark_name: str = "",
        presses: Sequence[int] = PRESSES,
        run: bool = True,
        chart: str = "bars",
        dots: bool = False,
        simple: bool = False,
        after: After = None,
        lang: str | None = None,
    ) -> None:
        from widgets.lesson.pieces.sources import trials_of  # NumPy loads on first use

        drawing = {"draw": draw, "given": given, "put_back": put_back, "ordered": ordered}
        self._trials = trials_of(
            source, question, repeat, deck=deck, until=until, bots=bots, cards=cards, **drawing
        )
        self._presses = [
            checks.whole("“presses”", press, 1, max(PRESSES))
            for press in checks.listed("“presses”", presses, len(PRESSES) + 2)
        ]
        checks.choice("“chart”", chart, CHARTS)
        self._out_of = None if out_of is None else checks.whole("“out_of”", out_of, 1, 10**9)
        self._label, self._quantity, self._simple = str(label), str(quantity), simple
        self._names = {outcome(value): name for value, name in dict(names or {}).items()}
        self._prediction = None if prediction is None else taken_over(prediction)
        self._runs, self._chart = run, chart
        self._mark = None if mark is None else number("“mark”", mark), str(mark_name)
        self._faces: Faces = face
        if repeat == 1 and isinstance(source, Game | Deck):
            self._faces = faces_of(source, dots=dots)
        self._coins = isinstance(source, Deck) and are_coins(source.counts)
        self._stored = self._trials.first_run(STORED_TRIALS, STORED_SEED)
        if self._stored.values.dtype != float:
            Outcomes().add(self._seeded)  # Too many different values are refused at once.
        self._memo_slot = seal(self._label, self._presses, self._stored.values.tolist())
        self._plotted: tuple[object, Chart] | None = None
        self._forget()
        super().__init__(after=[prediction, after], lang=lang)
        self._draw()

    @property
    def estimate(self) -> Estimate | None:
        """The share or the mean so far."""
        return self._tally.running[-1] if self._tally.running else None

    @property
    def counts(self) -> dict[Any, int]:
        """How often each result has come."""
        tally = self._tally
        return {bool(value) if tally.is_share else value: n for value, n in tally.counts.items()}

    def deal(self, n: int, seed: int | str | None = None) -> None:
        """Add `n` trials, as a press does. Without a seed the cards are fresh."""
        n = checks.whole(_("The number of deals"), n, 1, max(PRESSES))
        self._dealer.press(n, None if seed is None else str(seed))
        self._dealt(self._findings.summary(self._tally))

    def summary(self) -> Summary:
        # A prediction that knows its answer is set against that in the ending, and only once.
        guess = self._prediction.summary() if self._prediction else None
        predicted = guess.predicted if guess and guess.found is None else None
        found = self._findings.headline(self._tally) if self._tally.n else None
        title = self._label or self._title()
        return replace(super().summary(), title=title, predicted=predicted, found=found)

    def on_deal(self, n: int) -> None:
        if n in self._presses:
            self.deal(n)

    def on_run(self, run: str) -> None:
        if self._runs:
            self._dealer.go_on(run, max(self._presses, default=1))
            self._dealt(None)  # A screen reader could not keep up.

    def on_chart(self) -> None:
        self._chart = CHARTS[self._chart == CHARTS[0]]

    def on_reveal(self) -> None:
        if self._tally.n and self._trials.has_exact:
            truth = self._findings.truth(self._tally, self._exact)
            self._revealed = True
            self._write("revealed", slot="revealed")
            self._draw(truth)

    def on_again(self) -> None:
        self._dealer = self._new_dealer()
        self._write("cleared", slot="cleared")

    def on_change(self, form: Form) -> None:
        self._name = form.value("name")[:LONGEST_NAME]
        self._write("named", {"name": self._name}, slot="name")

    def on_save(self) -> None:
        if self._tally.running:
            name, contents = handed_file(self._name, self._tally, self._lang)
            self._hand_over(name, XLSX, contents)

    def _dealt(self, said: Text | None) -> None:
        self.set_trait("done", True)
        self._draw(said)

    # The journal.

    def _content(self) -> Sequence[object]:
        return self._label, self._stored.values.tolist()

    def _new_dealer(self) -> Dealer:
        return Dealer(self._trials, self._write)

    def _forget(self) -> None:
        self._dealer, self._revealed, self._name = self._new_dealer(), False, ""

    def _replay(self, event: Event) -> None:
        match event.kind:
            case "dealt":
                self._dealer.replay(event.data)
                self.set_trait("done", True)
            case "shown":
                self._dealer.replay_rows(event.data, self._row)
            case "cleared":
                self._dealer = self._new_dealer()
            case "revealed":
                self._revealed = True
            case "named":
                self._name = str(event.data["name"])[:LONGEST_NAME]

    def _from_memo(self, memo: Any) -> Sequence[Deed]:
        tally, revealed, name = memo
        read = Outcomes.read([*tally, None])
        if read.n != (read.running[-1].n if read.running else 0):
            raise ValueError("the counts do not add up")
        deeds: list[Deed] = [("dealt", {"seed": None, "before": 0, "tally": read.written()})]
        return [*deeds, *[("revealed", {})] * bool(revealed), ("named", {"name": str(name)})]

    # What is shown.

    @property
    def _tally(self) -> Outcomes:
        return self._dealer.tally

    @cached_property
    def _exact(self) -> Distribution | None:
        return self._trials.exact()

    @cached_property
    def _seeded(self) -> Batch:
        return self._trials.whole(min(max(self._presses, default=1), 1000), STORED_SEED)

    @cached_property
    def _findings(self) -> Findings:
        (expected := Outcomes()).add(self._seeded, follow=False)
        quantity = self._quantity or (self._simple and self._label) or self._trials.quantity
        most = max(PRESSES) if self._runs else max(self._presses, default=1)
        return Findings(
            expected, quantity, self._names, self._coins, self._simple, most, *self._mark
        )

    def _title(self) -> Phrase:
        return _("Experiment")

    def _surroundings(self) -> AroundPiece:
        return {"look": "experiment", "data": {"trials": str(self._tally.dealt)}}

    def _blocks(self) -> list[Block]:
        tally, findings = self._tally, self._findings
        blocks: list[Block] = [note(self._label, "ask")] if self._label else []
        if caption := self._caption():
            blocks.append(paragraph(caption))
        blocks.append(buttons(*self._deal_buttons()))
        rows = [*map(self._row, reversed(self._dealer.latest))]
        blocks.append({"kind": "hands", "rows": rows, "strip": _("The latest trials")})
        has_line = bool(tally.running) and not self._simple
        blocks.append({"kind": "charts", "charts": [self._plot().block(self._lang)]})
        if tally.dealt:
            blocks.append(note(findings.summary(tally), "hint"))
        if self._revealed and tally.n:
            blocks.append(note(findings.truth(tally, self._exact), "right", "check"))
        if tally.dealt:
            blocks.append(buttons(*self._tools(has_line=has_line)))
        return [*blocks, hand_in(self._name, tally)] if has_line else blocks

    def _plot(self) -> Chart:
        """It is kept while a name is typed."""
        tally, findings, expected = self._tally, self._findings, self._findings.expected
        exact = self._exact if self._simple or (self._revealed and tally.n) else None
        guess = guess_of(self._prediction, self._out_of, is_share=expected.is_share)
        pick = None if expected.is_share else pick_of(self._prediction, expected.counts)
        fits_a_line = bool(tally.running) if tally.n else expected.are_numbers
        as_line = self._chart == "line" and fits_a_line and not self._simple
        facts = tally, exact, guess
        wanted = (facts, pick, as_line)
        if self._plotted is None or self._plotted[0] != wanted:
            self._plotted = (
                wanted,
                findings.line(*facts) if as_line else findings.bars(*facts, pick),
            )
        return self._plotted[1]

    def _caption(self) -> Text | None:
        if self._simple and self._trials.is_one_card:
            return _("We take one card without looking, and put it back.")
        return self._trials.caption()

    def _deal_buttons(self) -> list[Button]:
        plays = self._trials.are_games
        listed = [
            button(
                _("Play {n}", n=count(n)) if plays else _("Deal {n}", n=count(n)),
                act("deal", n=n, name=str(n)),
                primary=True,
                data={"deal": str(n)},
            )
            for n in self._presses
        ]
        run = button(_("Run"), act("run", repeat=RUN_MS), "play")
        return [*listed, run] if self._runs else listed

    def _tools(self, *, has_line: bool) -> list[Button]:
        tools = []
        if has_line:
            other = _("Show the line") if self._chart == "bars" else _("Show the bars")
            tools.append(button(other, act("chart"), "spread"))
        if self._tally.n and self._trials.has_exact and not (self._revealed or self._simple):
            tools.append(button(_("Show the exact value"), act("reveal"), "eye"))
        return [*tools, button(_("Start again"), act("again"), "again")]

    def _row(self, row: Row) -> shapes.HandRow:
        cards = [face("…") if card is None else self._faces(card) for card in row.cards]
        hit = row.result is True
        return {"kind": "hand", "cards": cards, "text": self._said(row), "hit": hit, "key": row.key}

    def _said(self, row: Row) -> Text:
        result = row.result
        if result is None:
            return _("left out")
        is_share = isinstance(result, bool)
        if self._simple and list(row.cards) == [result] and not is_share:
            return ""  # The card says it already.
        if type(result) is float and result not in self._names:
            return figure(result)
        return self._findings.name(result, is_share=is_share)

    def __repr__(self) -> str:
        """Three seeded trials: enough to show what it does, too few to give the answer away."""
        lines = [f"Experiment: {self._label}"]
        for place, row in enumerate(rows_of(self._stored, range(3), "")):
            hand = self._stored.hand(place)
            lines.append(
                f"  {spelled(hand)}: {self._said(row)}" if hand else f"  {self._said(row)}"
            )
        return "\n".join([*lines, f"Sealed results: {seal(self._seeded.values.tolist())}"])
