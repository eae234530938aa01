"""The pages of a review: how the result splits, each choice, and other deals of one choice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from kit.advice import review
from kit.advice.review import Stretch, Turn
from kit.advice.weighing import Trial, redeal
from kit.notation import Move, card_of
from kit.words import Phrase, Text, _, sentences
from widgets.core import blocks, shapes
from widgets.core.controls import Act, Button, act, button
from widgets.core.messages import Panel
from widgets.core.shapes import Block
from widgets.games import assuming
from widgets.games.tutor import Tutor

OTHER_DEALS = 1000
MOST_BARS = 13
WORTH_A_WORD = 5
"""In hundredths."""

MARKS = {"best": _("best"), "close": _("too close to call"), "costly": _("a costly choice")}


def mark(turn: Turn) -> str:
    if turn.move in turn.weighing.worse:
        return "costly"
    return "best" if turn.move == turn.weighing.best else "close"


@dataclass(frozen=True)
class Pages:
    """`asks` is the message that opens this review. Step 0 is its summary."""

    tutor: Tutor
    played: Sequence[Stretch]
    asks: Act
    retries: bool
    """Whether a choice can be tried again, as a game of its own."""

    @cached_property
    def choices(self) -> list[Turn]:
        return [turn for stretch in self.played for turn in stretch.choices]

    def waiting(self, done: int, total: int) -> Panel:
        label = _("Trying your choices on other deals…")
        progress: Block = {"kind": "progress", "label": label, "done": done, "total": total}
        return self._panel(-1, [progress], label) | {"auto": self.asks | {"refresh": True}}

    def summary(self, people: Sequence[Button]) -> Panel:
        tutor, parts = self.tutor, review.split(self.played)
        counts = Counter(map(mark, self.choices))
        verdict = self._verdict(parts)
        terms = [
            (tutor.start, _("if the good bot played for you"), parts.start, False),
            (_("Your choices"), _("against the good bot's"), parts.choices, True),
            (_("Luck"), _("hidden cards, and how the others played"), parts.luck, True),
            (tutor.ending(self.played), None, parts.result, False),
        ]
        rows: list[shapes.LedgerRow] = [
            {"label": label, "note": note, "text": tutor.figure(value, signed=signed)}
            for label, note, value, signed in terms
        ]
        trail: Block = {
            "kind": "trail",
            "legend": [
                {"mark": name, "text": _("{what}: {n}", what=label, n=counts[name])}
                for name, label in MARKS.items()
            ],
            "rows": [self._trail(stretch) for stretch in self.played if stretch.choices],
        }
        label = self._measure(review.to_weigh(self.played))
        cancelled = _("Still more choices and luck cancel each other out, and are not shown.")
        page: list[Block] = [
            self._way(0),
            *([blocks.buttons(*people)] if len(people) > 1 else []),
            blocks.lead(verdict),
            {"kind": "ledger", "label": label, "rows": rows},
            *([blocks.paragraph(cancelled)] if parts.cancelled else []),
            *([trail] if self.choices else []),
            self._method(),
        ]
        return self._panel(0, page, verdict)

    def step(self, number: int, *, redealt: bool) -> Panel:
        tutor, turn = self.tutor, self.choices[number - 1]
        where = _(
            "{where}: choice {n} of {last}",
            where=tutor.where(turn.view),
            n=number,
            last=len(self.choices),
        )
        judgement = self._judgement(turn)
        retry = act("retry", name=self.asks["game"], place=turn.place)
        again = [button(_("Try it again from here"), retry, "again")] if self.retries else []
        asks = self.asks | {"step": number, "redeal": True}
        others = button(_("Deal the unseen cards 1,000 other ways"), asks, "spread")
        page: list[Block] = [
            self._way(number),
            self._position(turn, where),
            blocks.lead(judgement, mark(turn)),
            self._values(turn),
            blocks.buttons(*again, others),
        ]
        if not redealt:
            return self._panel(number, page, sentences(_("{where}.", where=where), judgement))
        spread = self._spread(turn)
        return self._panel(number, [*page, spread], sentences(*spread["says"]))

    def _panel(self, step: int, page: list[Block], says: Phrase) -> Panel:
        title = _("Review: {span}", span=self.tutor.span(self.played))
        return {"name": "review", "title": title, "blocks": page, "page": step, "says": says}

    def _way(self, step: int) -> Block:
        """The same three buttons on every page, so that the focus stays while one steps."""
        last = len(self.choices)
        return blocks.buttons(
            button(_("Summary"), self.asks | {"step": 0}, off=not step),
            button(_("Back"), self.asks | {"step": step - 1}, off=not step),
            button(_("Next"), self.asks | {"step": step + 1}, off=step == last, primary=True),
        )

    def _verdict(self, parts: review.Split) -> Phrase:
        tutor = self.tutor
        if not self.choices:
            return _("You never had a choice, so it was all luck.")
        amount, better = tutor.amount(parts.choices), (parts.choices > 0) == tutor.more_is_better
        if abs(parts.choices) < WORTH_A_WORD:
            choices = _("Your choices were about as good as the good bot's.")
        elif better:
            choices = _("Your choices were better than the good bot's.")
        elif parts.start + parts.choices < 0:  # One cannot lose more wins than one would have had.
            choices = _("Your choices gave away your first chance, and new ones that luck brought.")
        else:
            choices = _("Your choices cost about {amount}.", amount=amount)
        lucky = (parts.luck > 0) == tutor.more_is_better
        luck = _("Luck was on your side.") if lucky else _("Luck was against you.")
        return sentences(choices, luck if abs(parts.luck) >= WORTH_A_WORD else None)

    def _method(self) -> Block:
        last = list(review.to_weigh(self.played))[-1]
        lines = [
            _(
                "Each choice is judged only on what you knew then. Every move is tried on the "
                "same deals of the cards that you could not see."
            ),
            _(
                "A choice is called costly only if it falls behind the best by more than the "
                "luck of those deals can explain."
            ),
            _(
                "The summary sets each choice against the good bot's, and adds up the changes. "
                "All the rest is luck, which comes to nothing on average over many games."
            ),
            *assuming.about_hands(last.view, last.weighing.players),
            self.tutor.plays_on,
        ]
        return blocks.working(_("How this is worked out"), lines)

    def _trail(self, stretch: Stretch) -> shapes.TrailRow:
        tutor, steps = self.tutor, {turn.place: n for n, turn in enumerate(self.choices, start=1)}
        turns: list[shapes.TrailTurn] = [
            {
                "art": tutor.presenter.card(card_of(turn.move))["art"],
                "mark": mark(turn),
                "label": _(
                    "{where}: {move}, {mark}",
                    where=tutor.where(turn.view),
                    move=tutor.short(turn.move),
                    mark=MARKS[mark(turn)],
                ),
                "act": self.asks | {"step": steps[turn.place]},
            }
            for turn in stretch.choices
        ]
        return {"label": tutor.span([stretch]), "turns": turns}

    def _position(self, turn: Turn, where: Phrase) -> Block:
        caption, cards = self.tutor.on_table(turn.view)
        hand = [self.tutor.presenter.card(card) for card in turn.view.hand]
        hand[turn.view.hand.index(card_of(turn.move))]["played"] = True
        groups: list[shapes.CardGroup] = [
            {"label": caption, "cards": cards},
            {"label": _("Your cards"), "cards": hand},
        ]
        return {"kind": "position", "label": where, "groups": groups}

    def _judgement(self, turn: Turn) -> Phrase:
        tutor, weighing = self.tutor, turn.weighing
        played = _("You play {move}.", move=tutor.named(turn.move))
        if turn.move in weighing.worse:
            best = tutor.named(weighing.best)
            better = _("It is better to play {move}.", move=best)
            if reason := tutor.reason(turn.view, weighing, turn.move):
                better = _("It is better to play {move}: {reason}.", move=best, reason=reason)
            cost = _("The difference is about {amount}.", amount=tutor.amount(turn.cost))
            return sentences(played, better, cost)
        if len(weighing.level) == 1:
            return sentences(played, _("That is clearly the best move."))
        if turn.move == weighing.best:
            return sentences(played, _("No other move is clearly better."))
        close = _(
            "That is no mistake: between that and playing {move}, it is too close to call.",
            move=tutor.named(weighing.best),
        )
        return sentences(played, close)

    def _values(self, turn: Turn) -> Block:
        weighing = turn.weighing
        longest = max(1, *(trial.hundredths for trial in weighing.trials.values()))
        rows: list[shapes.ValueRow] = []
        for move, trial in weighing.trials.items():
            tags = [_("your move")] * (move == turn.move)
            if move not in weighing.worse:
                tags.append(MARKS["best" if move == weighing.best else "close"])
            rows.append(
                {
                    "label": self.tutor.short(move),
                    "share": trial.hundredths / longest,
                    "text": self.tutor.figure(trial.hundredths),
                    "note": Phrase("{tags}", {"tags": tags}),
                    "yours": move == turn.move,
                }
            )
        return {"kind": "values", "label": self._measure([turn]), "rows": rows}

    def _measure(self, turns: Iterable[Turn]) -> Phrase:
        if all(turn.weighing.sure for turn in turns):
            return _("{measure} (exact)", measure=self.tutor.measure)
        return _("{measure} (estimated)", measure=self.tutor.measure)

    def _spread(self, turn: Turn) -> shapes.Spread:
        """Other deals on every press, with the best move beside a move that was not."""
        tutor = self.tutor
        real = next(each.score for each in self.played if turn.place < each.end)
        moves = list(dict.fromkeys([turn.move, turn.weighing.best]))
        trials = redeal(turn.view, turn.players, moves, OTHER_DEALS)
        bins = _bins(trials, real)
        counts = {
            move: [sum(map(trial.times, each)) for each in bins] for move, trial in trials.items()
        }
        tallest = max(map(max, counts.values()))
        says = [
            _("If you play {move}: {tally}.", move=tutor.named(move), tally=tutor.tally(trial))
            for move, trial in trials.items()
        ]
        columns: list[shapes.Column] = [
            {
                "label": _bin_label(each),
                "real": real in each,
                "bars": [{"count": row[n], "share": row[n] / tallest} for row in counts.values()],
            }
            for n, each in enumerate(bins)
        ]
        return {
            "kind": "spread",
            "label": tutor.score,
            "series": [tutor.short(move) for move in moves],
            "columns": columns,
            "real": _("In your game: {n}", n=real),
            "says": says,
            "assumes": tutor.plays_on,
        }


def _bins(trials: Mapping[Move, Trial], real: int) -> list[range]:
    """Equal ranges of scores that hold every result."""
    scores = {real, *(score for trial in trials.values() for score in trial.scores)}
    low, high = min(scores), max(*scores, min(scores) + 3)
    widths = (step * 10**power for power in range(9) for step in (1, 2, 5))
    width = next(each for each in widths if high // each - low // each < MOST_BARS)
    return [range(start, start + width) for start in range(low // width * width, high + 1, width)]


def _bin_label(scores: range) -> Text:
    first, last = (str(score).replace("-", "−") for score in (scores[0], scores[-1]))
    return first if len(scores) == 1 else f"{first}–{last}"
