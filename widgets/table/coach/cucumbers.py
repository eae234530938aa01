"""The coach's words for Five Cucumbers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from kit.cucumbers.rules import CucumberView
from kit.notation import Move
from kit.review import Stretch
from kit.weighing import Trial, Weighing, try_out
from kit.words import Phrase, Text, _, ngettext
from widgets import figures
from widgets.table.coach.tutor import Column, Odds, Tutor
from widgets.table.screen import Data


class CucumberTutor(Tutor):
    measure = _("Cucumbers on average: fewer is better")
    more_is_better = False
    score = _("Your cucumbers in this round")
    start = _("What your cards promised")
    plays_on = _(
        "The others play on as the good bot (steady) does, and you follow the best of six "
        "simple plans. Real players may do otherwise."
    )

    def odds(self, view: CucumberView) -> Odds:
        trials = try_out(view)
        deals = figures.count(next(iter(trials.values())).value.n)
        return Odds(
            rows=[_("You take the last trick"), _("Cucumbers on average")],
            columns=[self._column(move, trial) for move, trial in trials.items()],
            kind=_("Estimated, if the others play like the good bot"),
            method=[
                _(
                    "These odds are estimates. The cards that you cannot see were dealt {deals} "
                    "ways. On each deal, every card that you may play was tried, to the end of "
                    "the round.",
                    deals=deals,
                )
            ],
            assumes=[
                _("Whoever played under the highest card holds nothing lower."),
                self.plays_on,
                _(
                    "Other deals would give slightly different figures. If all this is so, a "
                    "range holds the true figure about 95 times in 100."
                ),
            ],
        )

    def short(self, move: Move) -> Text:
        return str(move)

    def named(self, move: Move) -> Text:
        # Translators: a card in a sentence, as in "Play the 9".
        return _("the {card}", card=move)

    def figure(self, hundredths: int, *, signed: bool = False) -> Text:
        return figures.decimal(hundredths / 100, signed=signed)

    def amount(self, hundredths: int) -> Phrase:
        # Translators: the amount always has decimals, as in 0.25.
        return _("{amount} cucumbers", amount=self.figure(abs(hundredths)))

    def promise(self, trial: Trial) -> Phrase:
        return _("you get {amount} on average", amount=self.amount(trial.hundredths))

    def reason(self, view: CucumberView, weighing: Weighing, other: Move) -> Phrase | None:
        best, theirs = (weighing.trials[m].measures["last trick"] for m in (weighing.best, other))
        if best.high >= theirs.low or figures.whole_percent(best.value) == figures.whole_percent(
            theirs.value
        ):
            return None
        return _(
            "your risk of the last trick is {chance}, not {other}",
            chance=figures.whole_percent(best.value),
            other=figures.whole_percent(theirs.value),
        )

    def where(self, view: CucumberView) -> Phrase:
        return _("Round {n}, trick {trick}", n=view.round, trick=view.trick_number)

    def on_table(self, view: CucumberView) -> tuple[Phrase, list[Data]]:
        caption = _("The trick") if view.trick else _("You lead")
        return caption, [self.scenery.card(card) for card in view.trick]

    def span(self, played: Sequence[Stretch]) -> Phrase:
        views: list[Any] = [stretch.turns[0].view for stretch in played]
        first, last = views[0].round, views[-1].round
        if first == last:
            return _("Round {n}", n=first)
        return _("Rounds {first} to {last}", first=first, last=last)

    def ending(self, played: Sequence[Stretch]) -> Phrase:
        taken = sum(stretch.score for stretch in played)
        return ngettext("Result: {n} cucumber", "Result: {n} cucumbers", taken)

    def tally(self, trial: Trial) -> Phrase:
        return _(
            "no cucumbers in {count} of {deals} deals",
            count=figures.count(trial.scores.get(0, 0)),
            deals=figures.count(trial.value.n),
        )

    def _column(self, move: Move, trial: Trial) -> Column:
        last, mean, deals = trial.measures["last trick"], trial.value, figures.count(trial.value.n)
        takes = _(
            "The last trick is yours in {count} of {deals} deals: {chance} "
            "(range {low}% to {high}%).",
            count=figures.count(round(last.value * last.n)),
            deals=deals,
            chance=figures.whole_percent(last.value),
            low=figures.decimal(100 * last.low, 1),
            high=figures.decimal(100 * last.high, 1),
        )
        total = figures.count(sum(score * count for score, count in trial.scores.items()))
        counts = {f"x{score}": figures.count(count) for score, count in trial.scores.items()}
        terms = Phrase(" + ".join(f"{score} × {{x{score}}}" for score in trial.scores), counts)
        average = _(
            "On average: {total} ÷ {deals} ≈ {mean} (range {low} to {high}).",
            total=total,
            deals=deals,
            mean=self.figure(trial.hundredths),
            low=figures.decimal(mean.low),
            high=figures.decimal(mean.high),
        )
        out = trial.measures.get("going out")
        return Column(
            move,
            [figures.whole_percent(last.value), self.figure(trial.hundredths)],
            [
                takes,
                _(
                    "All your cucumbers (cucumbers × deals): {terms} = {total}.",
                    terms=terms,
                    total=total,
                ),
                average,
                _("You go out in {chance} of the deals.", chance=figures.whole_percent(out.value))
                if out and out.value
                else None,
            ],
        )
