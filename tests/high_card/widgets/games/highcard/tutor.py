"""The coach's words for High Card."""

from kit.advice.weighing import weigh
from kit.words import _
from widgets import figures
from widgets.games import assuming
from widgets.games.tutor import Column, Odds, Tutor


class HighTutor(Tutor):
    measure, more_is_better = _("Chance to win: more is better"), True
    score, start = _("Your card"), _("Your chance to win at the start")
    plays_on = _("The others play their highest card.")

    def odds(self, view, players):
        weighing = weigh(view, players)
        columns = [
            Column(move, [assuming.percent(trial.value.value, sure=False)], [self.tally(trial)])
            for move, trial in weighing.trials.items()
        ]
        kind = assuming.kind(view, weighing.players, counted=False)
        return Odds([_("You win")], columns, kind, [kind], [self.plays_on])

    def short(self, move):
        return str(move)

    def named(self, move):
        return _("the {card}", card=move)

    def figure(self, hundredths, *, signed=False):
        return f"{figures.sign(hundredths, signed)}{abs(hundredths)}%"

    def amount(self, hundredths):
        return _("{n} wins in 100 games", n=abs(hundredths))

    def promise(self, view, weighing):
        chance = self.figure(weighing.trials[weighing.best].hundredths)
        return _("you win about {chance} of games", chance=chance)

    def reason(self, view, weighing, other):
        return None

    def where(self, view):
        return _("Your turn")

    def on_table(self, view):
        return _("Cards played"), [self.presenter.card(card) for card in view.seen]

    def span(self, played):
        return _("The whole game")

    def ending(self, played):
        return _("Result: a win") if played[-1].result else _("Result: no win")

    def tally(self, trial):
        wins = round(trial.value.value * trial.value.n)
        return _("a win in {count} of {deals} deals", count=wins, deals=trial.value.n)


TUTOR = HighTutor
