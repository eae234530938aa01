"""The coach's words for Five Cucumbers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from kit.advice.players import Players
from kit.advice.review import Stretch
from kit.advice.weighing import Trial, Weighing, weigh
from kit.cucumbers.rules import CucumberView
from kit.notation import Move
from kit.words import Phrase, Text, _, ngettext
from widgets import figures
from widgets.core.shapes import CardFace
from widgets.games import assuming
from widgets.games.tutor import Column, Odds, Tutor


class CucumberTutor(Tutor):
    measure = _("Cucumbers on average: fewer is better")
    more_is_better = False
    score = _("Your cucumbers in this round")
    start = _("What your cards promised")
    plays_on = _(
        "To the end of the round, the simple bots play on as they always do. Everybody else, "
        "and you too, plays on as the good bot (steady) would."
    )

    def odds(self, view: CucumberView, players: Players) -> Odds:
        weighing = weigh(view, players)
        sampled = _(
            "These odds are estimates. The cards that you cannot see were dealt {deals} "
            "ways. On each deal, every card that you may play was tried, to the end of "
            "the round.",
            deals=figures.count(weighing.trials[weighing.best].value.n),
        )
        counted = _(
            "Every way in which the others can hold their cards was counted. On each, every card "
            "that you may play was tried, to the end of the round."
        )
        ranges = _(
            "Other deals would give slightly different figures. If all this is so, a "
            "range holds the true figure about 95 times in 100."
        )
        return Odds(
            rows=[_("You take the last trick"), _("Cucumbers on average")],
            columns=[self._column(move, weighing) for move in weighing.trials],
            kind=assuming.kind(view, weighing.players, counted=weighing.counted),
            method=[counted if weighing.counted else sampled],
            assumes=[
                *assuming.about_hands(view, weighing.players),
                _("Whoever played under the highest card holds nothing lower."),
                _("Nobody chose the cards that this position began with, so they tell no more.")
                if view.laid
                else None,
                self.plays_on,
                None if weighing.counted else ranges,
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

    def promise(self, view: CucumberView, weighing: Weighing) -> Phrase:
        amount = self.amount(weighing.trials[weighing.best].hundredths)
        if weighing.sure:
            return _("you get {amount} on average", amount=amount)
        return _("you get about {amount} on average", amount=amount)

    def reason(self, view: CucumberView, weighing: Weighing, other: Move) -> Phrase | None:
        best, theirs = (weighing.trials[m].measures["last trick"] for m in (weighing.best, other))
        risk, other_risk = (assuming.percent(x.value, sure=weighing.sure) for x in (best, theirs))
        if best.high >= theirs.low or risk == other_risk:
            return None
        return _(
            "your risk of the last trick is {chance}, not {other}", chance=risk, other=other_risk
        )

    def where(self, view: CucumberView) -> Phrase:
        return _("Round {n}, trick {trick}", n=view.round, trick=view.trick_number)

    def on_table(self, view: CucumberView) -> tuple[Phrase, list[CardFace]]:
        caption = _("The trick") if view.trick else _("You lead")
        return caption, [self.presenter.card(card) for card in view.trick]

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
            count=figures.count(trial.times(0)),
            deals=figures.count(trial.value.n),
        )

    def _column(self, move: Move, weighing: Weighing) -> Column:
        trial = weighing.trials[move]
        chance = assuming.percent(trial.measures["last trick"].value, sure=weighing.sure)
        mean, out = self.figure(trial.hundredths), trial.measures.get("going out")
        working = (
            _counted(trial, chance, mean) if weighing.counted else _sampled(trial, chance, mean)
        )
        if out and out.value:
            risk = assuming.percent(out.value, sure=weighing.sure)
            working.append(_("You go out in {chance} of the deals.", chance=risk))
        return Column(move, [chance, mean], working)


def _counted(trial: Trial, chance: str, mean: Text) -> list[Phrase]:
    shares = {score: figures.figure(share, percent=True) for score, share in trial.scores.items()}
    return [
        _("The chance that the last trick is yours: {chance}.", chance=chance),
        _("On average (cucumbers × chance): {terms} ≈ {mean}.", terms=_terms(shares), mean=mean),
    ]


def _sampled(trial: Trial, chance: str, mean: Text) -> list[Phrase]:
    last, deals = trial.measures["last trick"], figures.count(trial.value.n)
    total = figures.count(sum(score * trial.times(score) for score in trial.scores))
    terms = _terms({score: figures.count(trial.times(score)) for score in trial.scores})
    return [
        _(
            "The last trick is yours in {count} of {deals} deals: {chance} "
            "(range {low}% to {high}%).",
            count=figures.count(round(last.value * last.n)),
            deals=deals,
            chance=chance,
            low=figures.decimal(100 * last.low, 1),
            high=figures.decimal(100 * last.high, 1),
        ),
        _("All your cucumbers (cucumbers × deals): {terms} = {total}.", terms=terms, total=total),
        _(
            "On average: {total} ÷ {deals} ≈ {mean} (range {low} to {high}).",
            total=total,
            deals=deals,
            mean=mean,
            low=figures.decimal(trial.value.low),
            high=figures.decimal(trial.value.high),
        ),
    ]


def _terms(factors: Mapping[int, Text]) -> Phrase:
    values = {f"x{score}": factor for score, factor in factors.items()}
    return Phrase(" + ".join(f"{score} × {{x{score}}}" for score in factors), values)


TUTOR = CucumberTutor
