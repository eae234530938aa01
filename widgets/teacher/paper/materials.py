"""What a class plays with: decks, rules cards, each game's extras and tally sheets."""

from __future__ import annotations

from kit.game import Game
from kit.words import _
from widgets.core.settings import Settings
from widgets.games.catalogue import PRESENTERS
from widgets.games.presenter import Extra, Presenter
from widgets.games.seats import Roster
from widgets.teacher.paper.press import Press

TALLIED = 20


def presenter_of(game: Game) -> Presenter:
    return PRESENTERS[game.name](game, Roster(()), Settings(dots=True))


def deck(press: Press, game: Game) -> str:
    cards = [presenter_of(game).card(card)["art"] for card in game.deck]
    advice = _("Print on card or thick paper, so that the numbers do not show through.")
    return press.document("deck.html", game.title, cards=cards, advice=advice)


def rules_card(press: Press, game: Game) -> str:
    presenter = presenter_of(game)
    box = presenter.box
    deal = _(
        "For 2 to 8 players. Shuffle, and deal each player this many cards: {n}.", n=game.hand_size
    )
    rules = [deal, box.who_starts, *filter(None, box.rules_card(game))]
    cards = [presenter.card(card)["art"] for card in game.deck.counts]
    return press.document("rules.html", game.title, box=box, rules=rules, cards=cards)


def extra(press: Press, game: Game, paper: Extra) -> str:
    return press.document(paper.template, paper.title, game=game, **paper.pictures)


def tally_sheet(press: Press) -> str:
    words = {
        "name": _("Name"),
        "question": _("What we are counting"),
        "guess": _("My prediction"),
        "how": _("Shuffle all the cards before every trial. Tick yes or no."),
        "yes": _("yes"),
        "no": _("no"),
        "hits": _("Hits"),
        "trials": _("Trials"),
        "graph": _("Make a graph: name the columns, and colour one box for each trial."),
    }
    return press.document("tally.html", _("Tally sheet"), words=words, trials=TALLIED)
