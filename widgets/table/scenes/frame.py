"""The seats and the hand around a beat: the part of a scene that every game shares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence

from kit.events import Event, Played
from kit.game import State, replaced, without
from kit.notation import PASS, Card, card_of
from kit.words import _, ngettext
from widgets.faces import players
from widgets.table.scenes.scenery import Beat, Scenery
from widgets.table.screen import Data, art

Hands = tuple[tuple[Card | None, ...], ...]
"""By seat. A face-down card is `None`."""


def hands_seen(state: State, shown: Collection[int]) -> Hands:
    """The one place where a hand leaves the state for the screen."""
    return tuple(
        state.view(seat).hand if seat in shown else (None,) * size
        for seat, size in enumerate(state.hand_sizes)
    )


def less_card_played(hands: Hands, events: Sequence[Event]) -> Hands:
    for event in events:
        if isinstance(event, Played) and event.move != PASS:
            hand = hands[event.seat]
            left = hand[1:] if None in hand else without(hand, card_of(event.move))
            return replaced(hands, event.seat, left)
    return hands


def frame(
    scenery: Scenery, beat: Beat, hands: Hands, chair: int, winners: Collection[int] = ()
) -> Data:
    """A scene in which nobody may act, seen from the seat `chair`."""
    count = len(hands)
    order = [(chair + step) % count for step in range(count)]
    return {
        "phase": "wait",
        "theme": scenery.box.theme,
        "title": scenery.game.title,
        "heading": beat.heading,
        "seats": [_seat(scenery, beat, hands[seat], seat, seat in winners) for seat in order],
        "middle": beat.middle,
        "hand": _hand(scenery, hands[chair], chair),
        "told": beat.told,
        "flights": beat.flights,
        "sound": beat.sound,
        "cheer": beat.cheer,
        "length": beat.length,
        "choices": [],
    }


def _seat(scenery: Scenery, beat: Beat, hand: Sequence[Card | None], seat: int, won: bool) -> Data:
    score = scenery.score(beat.scores[seat])
    shown = [scenery.card(card) for card in hand if card is not None]
    return {
        "seat": seat,
        "name": scenery.cast.names[seat],
        "face": scenery.cast.faces[seat],
        "crown": art(players.crown) if won else None,
        "score": score,
        # Translators: stands under a player of any gender who is out of the game.
        "out": _("out") if score.get("out") else None,
        "active": seat == beat.seat,
        "cards": [card["art"] for card in shown] or [scenery.back] * len(hand),
        "open": bool(shown),
        "holds": _("Cards: {cards}", cards=[card["label"] for card in shown])
        if shown
        else ngettext("{n} card", "{n} cards", len(hand)),
    }


def _hand(scenery: Scenery, hand: Sequence[Card | None], seat: int) -> Data:
    copies: Counter[Card | None] = Counter()
    cards = []
    for card in hand:
        copies[card] += 1
        face = {"art": scenery.back} if card is None else {**scenery.card(card), "card": str(card)}
        cards.append({**face, "key": f"{seat}/{card}/{copies[card]}"})
    label = scenery.cast.about(seat, _("Your cards"), _("{name}: cards"))
    why = _("It is not your turn yet.") if seat in scenery.cast.people else None
    return {"label": label, "cards": cards, "why": why}
