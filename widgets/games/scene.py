"""The seats and the hand around a frame: the part of a scene that every game shares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence

from kit.events import Event, Played
from kit.game import State, replaced, without
from kit.notation import PASS, Card, card_of
from kit.words import _, ngettext
from widgets.art import players
from widgets.core.pictures import art
from widgets.core.scenes import BoardScene, Hand, HandCard, SeatFace
from widgets.games.presenter import Frame, Presenter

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


def scene_of(
    presenter: Presenter, frame: Frame, hands: Hands, chair: int, winners: Collection[int] = ()
) -> BoardScene:
    """A scene in which nobody may act, seen from the seat `chair`."""
    count = len(hands)
    order = [(chair + step) % count for step in range(count)]
    fans = replaced(hands, chair, (None,) * len(hands[chair]))  # Its faces are in "hand".
    return {
        "phase": "wait",
        "theme": presenter.box.theme,
        "title": presenter.game.title,
        "heading": frame.heading,
        "seats": [_seat(presenter, frame, fans[seat], seat, seat in winners) for seat in order],
        "middle": frame.middle,
        "hand": _hand(presenter, hands[chair], chair),
        "told": frame.told,
        "flights": frame.flights,
        "sound": frame.sound,
        "cheer": frame.cheer,
        "length": frame.length,
        "choices": [],
    }


def _seat(
    presenter: Presenter, frame: Frame, hand: Sequence[Card | None], seat: int, won: bool
) -> SeatFace:
    score = presenter.score(frame.scores[seat])
    shown = [presenter.card(card) for card in hand if card is not None]
    return {
        "seat": seat,
        "name": presenter.roster.names[seat],
        "face": presenter.roster.faces[seat],
        "crown": art(players.crown) if won else None,
        "score": score,
        # Translators: stands under a player of any gender who is out of the game.
        "out": _("out") if score.get("out") else None,
        "active": seat == frame.seat,
        "cards": [card["art"] for card in shown] or [presenter.back] * len(hand),
        "open": bool(shown),
        "holds": _("Cards: {cards}", cards=[card["label"] for card in shown])
        if shown
        else ngettext("{n} card", "{n} cards", len(hand)),
    }


def _hand(presenter: Presenter, hand: Sequence[Card | None], seat: int) -> Hand:
    copies: Counter[Card | None] = Counter()
    cards: list[HandCard] = []
    for card in hand:
        copies[card] += 1
        key = f"{seat}/{card}/{copies[card]}"
        if card is None:
            cards.append({"art": presenter.back, "key": key})
        else:
            face = presenter.card(card)
            cards.append(
                {"art": face["art"], "label": face["label"], "card": str(card), "key": key}
            )
    label = presenter.roster.about(seat, _("Your cards"), _("{name}: cards"))
    why = _("It is not your turn yet.") if seat in presenter.roster.people else None
    return {"label": label, "cards": cards, "why": why}
