"""Five Cucumbers before the deal: its blurb, its rules card and its house rules."""

from __future__ import annotations

from kit.cucumbers.rules import DECK, FiveCucumbers
from kit.words import Phrase, _, ngettext
from widgets.core.pictures import art
from widgets.games.cucumbers import art as faces
from widgets.games.presenter import Box, Extra, HouseRule


def rules_card(game: FiveCucumbers) -> list[Phrase | None]:
    doubling = {
        "once": _("A 1 in the last trick doubles the cucumbers, but only once."),
        "each": _("Every 1 in the last trick doubles the cucumbers."),
    }
    if game.rounds:
        ending = ngettext(
            "After {n} round, the fewest cucumbers win.",
            "After {n} rounds, the fewest cucumbers win.",
            game.rounds,
        )
    else:
        ending = ngettext(
            "Your jar holds {n} cucumber. With more, you are out. The last player in wins.",
            "Your jar holds {n} cucumbers. With more, you are out. The last player in wins.",
            game.limit,
        )
    return [
        _("Everybody plays one card in turn. That is a trick. Do not take the last one!"),
        _("The leader plays any card."),
        _("The others play a card at least as high as the highest so far, or their lowest card."),
        _("The highest card takes the trick and leads next. Of equal cards, the last one wins."),
        _("Whoever takes the last trick takes the cucumbers shown on the card that took it."),
        doubling.get(game.doubling),
        None if game.rounds == 1 else _("Shuffle and deal again. The last trick's taker leads."),
        ending,
    ]


BOX = Box(
    kind=FiveCucumbers,
    theme="felt",
    emblem=art(faces.emblem),
    blurb=_("Take any trick you like, but never the last one. That one gets you pickled!"),
    credit=_("Five Cucumbers is Friedemann Friese's version of a traditional game."),
    age=8,
    who_starts=_("Who last ate a cucumber? They start."),
    last=_("Previous trick"),
    house_rules=(
        HouseRule("limit", _("Cucumbers that a jar holds")),
        HouseRule("hand_size", _("Cards in a hand")),
        HouseRule(
            "doubling",
            _("The 1s in the last trick"),
            {
                "once": _("double the cucumbers once"),
                "each": _("each double the cucumbers"),
                "never": _("do nothing special"),
            },
        ),
        HouseRule("rounds", _("Rounds to play (leave empty to play until one is left)")),
    ),
    decks={DECK: _("The usual deck")},
    rules_card=rules_card,
    extras={
        "tokens": Extra(
            _("Cucumber tokens"), "cucumbers/tokens.html", {"token": art(faces.cucumber)}
        )
    },
)
