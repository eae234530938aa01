"""The part of a form that changes a game's rules and its deck."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace

from kit.deck import Deck
from kit.errors import BadSetup
from kit.game import Game
from kit.notation import Card, read_card
from kit.words import Phrase, _, quoted
from widgets.core.controls import Field, field
from widgets.core.forms import Form
from widgets.core.settings import typed_number
from widgets.games.catalogue import PRESENTERS
from widgets.games.presenter import HouseRule

OWN_DECK = "own"

_DECK_ENTRY = re.compile(r"([^×xх*]+)(?:[×xх*]([0-9]{1,4}))?", re.IGNORECASE)


class HouseRules:
    """Whatever the form leaves out is as in `base`."""

    def __init__(self, base: Game, form: Form) -> None:
        self.base, self.value = base, form.value
        self.box = PRESENTERS[base.name].box

    def game(self, players: int) -> Game:
        rules = {rule.name: self._rule(rule) for rule in self.box.house_rules}
        return replace(self.base, players=players, deck=self._deck(), **rules)

    def fields(self) -> list[Field]:
        return [*map(self._rule_field, self.box.house_rules), *self._deck_fields()]

    def in_words(self) -> list[Phrase]:
        """Each field and its value, as a sentence."""
        told = []
        for each in self.fields():
            labels = {option["value"]: option["label"] for option in each["options"] or ()}
            value = labels.get(each["value"], each["value"] or "–")
            told.append(Phrase("{label}: {value}.", {"label": each["label"], "value": value}))
        return told

    def _own(self, name: str) -> str:
        """A field's name, such that another game's value is never taken for it."""
        return f"{self.base.name}.{name}"

    def _typed(self, rule: HouseRule) -> str:
        return self.value(self._own(rule.name), getattr(self.base, rule.name)).strip()

    def _rule(self, rule: HouseRule) -> object:
        typed = self._typed(rule)
        if rule.choices:
            return {str(value): value for value in rule.choices}.get(typed, typed)
        optional = getattr(type(self.base)(), rule.name) is None
        return None if optional and not typed else typed_number(typed)

    def _rule_field(self, rule: HouseRule) -> Field:
        name = self._own(rule.name)
        return field(name, rule.label, self._typed(rule), rule.choices, numeric=not rule.choices)

    @property
    def _deck_choice(self) -> str:
        decks = list(self.box.decks)
        usual = decks.index(self.base.deck) if self.base.deck in decks else OWN_DECK
        return self.value(self._own("deck"), usual)

    @property
    def _deck_text(self) -> str:
        listed = " ".join(f"{card}×{copies}" for card, copies in self.base.deck.counts.items())
        return self.value(self._own("cards"), listed)

    def _deck(self) -> Deck:
        ready = {str(place): deck for place, deck in enumerate(self.box.decks)}
        return ready.get(self._deck_choice) or typed_deck(self._deck_text)

    def _deck_fields(self) -> list[Field]:
        decks = {str(place): name for place, name in enumerate(self.box.decks.values())}
        decks[OWN_DECK] = _("My own list of cards")
        fields = [field(self._own("deck"), _("The deck"), self._deck_choice, decks, redraws=True)]
        if self._deck_choice == OWN_DECK:
            label = _("The cards (3×4 means four 3s)")
            fields.append(field(self._own("cards"), label, self._deck_text))
        return fields


def changed_rules(game: Game, usual: Game) -> list[Phrase]:
    before, now = (HouseRules(each, Form()).in_words() for each in (usual, game))
    return [rule for rule in now if rule not in before]


def typed_deck(text: str) -> Deck:
    """Read a list such as `1×4, 2 x 4, 7, Q*2`."""
    counts: Counter[Card] = Counter()
    joined = re.sub(r" ?([×xXхХ*]) ?", r"\1", " ".join(text.split()))
    for entry in filter(None, re.split(r"[ ,;]", joined)):
        if not (match := _DECK_ENTRY.fullmatch(entry)):
            raise BadSetup(
                _("{value} cannot be read. Write a card and its copies: 3×4.", value=quoted(entry))
            )
        counts[read_card(match[1])] += int(match[2] or 1)
    return Deck(counts)
