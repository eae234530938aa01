"""From an experiment's source and keywords to the kind of trial that they describe."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from kit import checks
from kit.deck import Deck
from kit.errors import BadQuestion
from kit.game import Game
from kit.odds.answers import Distribution
from kit.odds.asking import check_function, condition
from kit.words import _, quoted
from widgets.lesson.pieces.batches import Outcome
from widgets.lesson.pieces.trials import Calls, Chances, Games, Hands, Repeated, Trials, Waits

MOST_REPEATS = 100


def trials_of(
    source: object, question: Callable[[Any], Any] | None, repeat: int, **keywords: Any
) -> Trials:
    one, times = _one(source, question, keywords), checks.whole("“repeat”", repeat, 1, MOST_REPEATS)
    return one if times == 1 else Repeated(one, times)


def _one(
    source: object, question: Callable[[Any], Any] | None, keywords: Mapping[str, Any]
) -> Trials:
    given = {name: value for name, value in keywords.items() if value is not None}
    asked = None if question is None else Outcome(question)

    def takes(*names: str) -> None:
        if spare := [name for name in given if name not in names]:
            raise BadQuestion(_("This kind of experiment takes no “{name}”.", name=spare[0]))

    if "cards" in given and "bots" not in given:
        raise BadQuestion(_("Only whole games, with “bots”, take “cards”."))
    if isinstance(source, Game) and "bots" in given:
        if given.keys() & {"draw", "deck", "given"}:
            raise BadQuestion(_("Whole games take no “draw”, “deck” or “given”."))
        takes("bots", "cards")
        cards = check_function(given["cards"]) if "cards" in given else None
        return Games(source, given["bots"], check_function(question), cards)
    if isinstance(source, Game | Deck):
        deck = Deck(given.get("deck", source.deck)) if isinstance(source, Game) else source
        if "until" in given:
            takes("until", "put_back", "deck")
            asked = None if question is len else asked  # The wait is its own length.
            return Waits(deck, given["until"], asked, given.get("put_back"))
        takes("draw", "deck", "given", "put_back", "ordered", "bots")
        draw = given.get("draw", source.hand_size if isinstance(source, Game) else 1)
        how = {name: given.get(name) for name in ("put_back", "ordered")}
        asked = asked or Outcome(_the_card if draw == 1 else tuple)
        return Hands(deck, draw, asked, condition(given.get("given")), how)
    if not (isinstance(source, Distribution) or callable(source)) or isinstance(source, type):
        raise BadQuestion(
            _(
                "That must be a game, a deck, a distribution or a function, not {value}.",
                value=quoted(source),
            )
        )
    takes()
    return Chances(source, asked) if isinstance(source, Distribution) else Calls(source, question)


def _the_card(hand: tuple[Any]) -> Any:
    return hand[0]
