"""High Card on the table."""

from kit.highcard.rules import DECK, HighCard

from kit.events import Played
from kit.words import _
from widgets.art import players
from widgets.core import svg
from widgets.core.pictures import art
from widgets.games.presenter import Box, Frame, HouseRule, Presenter


def face(number):
    return svg.svg(100, 140, svg.blank(), svg.numeral(number, 50, 90, 56, 80))


def back():
    return svg.svg(100, 140, svg.blank_back(svg.RED))


BOX = Box(
    kind=HighCard,
    theme="felt",
    emblem=art(face, 20),
    blurb=_("Play one card. The highest wins!"),
    credit=_("High Card is a traditional game."),
    age=5,
    who_starts=_("The youngest starts."),
    last=_("Cards played"),
    house_rules=[HouseRule("hand_size", _("Cards in a hand"))],
    decks={DECK: _("The usual deck")},
    rules_card=lambda game: [_("Everybody plays one card, and the highest wins.")],
)


class HighPresenter(Presenter):
    box, back = BOX, art(back)

    def card(self, card):
        return {"art": art(face, card), "label": str(card)}

    def score(self, score):
        return {"art": art(players.crown), "text": str(score), "label": str(score)}

    def at_rest(self, view):
        cards = {"kind": "cards", "label": BOX.last, "cards": [*map(self.card, view.seen)]}
        return Frame(
            heading=_("One card each"),
            middle=[self.winners(view.winners), cards] if view.over else [cards],
            scores=view.scores,
            seat=view.turn,
            told=self.story(view.events),
            length=1,
        )

    def frames(self, before, after):
        return [self.at_rest(after)]

    def prompt(self, view):
        return _("Play any card.")

    def taken(self, event):
        return None

    def tell(self, event):
        if not isinstance(event, Played):
            return super().tell(event)
        you, other = _("You play {card:a}."), _("{name} plays {card:a}.")
        return self.roster.about(event.seat, you, other, card=event.move)


PRESENTER = HighPresenter
