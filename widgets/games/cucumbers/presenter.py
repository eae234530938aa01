"""Five Cucumbers on the table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from kit.cucumbers.events import Dealt, Pickled, TrickTaken, WentOut
from kit.cucumbers.rules import DOUBLER, CucumberView, FiveCucumbers, winning
from kit.events import Event, Played
from kit.words import Phrase, _, ngettext, sentences
from widgets.core.pictures import art
from widgets.core.scenes import Score
from widgets.core.shapes import CardFace, Cards, Steps, Sum, Term
from widgets.games.cucumbers import art as faces
from widgets.games.cucumbers.box import BOX
from widgets.games.presenter import Frame, Presenter, around, flight

CUCUMBER = art(faces.cucumber)
MOST_STEPS = 10
MOST_FLYING = 10
TIE = _("Of equal cards, the last one wins.")


def cucumbers(count: int) -> Phrase:
    return ngettext("{n} cucumber", "{n} cucumbers", count)


class CucumberPresenter(Presenter):
    box = BOX
    back = art(faces.back)
    game: FiveCucumbers

    def card(self, card: int) -> CardFace:
        shown = self.game.cucumbers_on(card)
        doubles = card == DOUBLER and self.game.times(1) > 1
        worth = _("doubles the cucumbers") if doubles else cucumbers(shown)
        return {
            "art": art(faces.card, card, shown, doubles=doubles),
            "label": _("{card}: {worth}", card=card, worth=worth),
        }

    def score(self, score: int) -> Score:
        game = self.game
        if game.rounds:
            return {"art": CUCUMBER, "text": str(score), "label": cucumbers(score)}
        return {
            "art": art(faces.jar, min(score, game.limit + 1), game.limit),
            "text": f"{score}/{game.limit}",
            "label": _("{held}, room for {limit}", held=cucumbers(score), limit=game.limit),
            "out": game.is_out(score),
        }

    def at_rest(self, view: CucumberView) -> Frame:
        events = {type(event): event for event in view.events}
        if view.over:
            pickled = [event for event in view.events if isinstance(event, Pickled)]
            return Frame(
                heading=self._heading(view),
                middle=[self.winners(view.winners), *map(self._arithmetic, pickled)],
                scores=view.scores,
                told=self._result(view.events),
            )
        frame = self._picture(view, view.order, view.trick)
        if Dealt in events:
            return replace(frame, told=self.tell(events[Dealt]), sound="deal", length=0.6)
        if isinstance(taken := events.get(TrickTaken), TrickTaken):
            sweep = [
                flight(f"trick-{seat}", f"seat-{taken.seat}", self.card(card)["art"])
                for seat, card in zip(taken.seats, taken.cards, strict=True)
            ]
            return replace(frame, told=self.tell(taken), flights=sweep, sound="take", length=0.8)
        return replace(frame, told=self.story(view.events), length=0.4)

    def frames(self, before: CucumberView, after: CucumberView) -> list[Frame]:
        played, *caused = after.events
        assert isinstance(played, Played)
        card = int(played.move)
        start, end = f"hand-{played.seat}", f"trick-{played.seat}"
        lands = replace(
            self._picture(before, before.order, (*before.trick, card)),
            told=self.tell(played),
            flights=[flight(start, end, self.card(card)["art"], lands=True)],
            sound="card",
            length=0.6,
        )
        frames = [lands]
        for event in caused:
            if isinstance(event, TrickTaken):
                told = self.tell(event)
                taken = replace(lands, seat=event.seat, told=told, flights=(), sound=None)
                frames.append(replace(taken, length=1.1))
            elif isinstance(event, Pickled):
                frames.append(self._pickling(frames[-1], event, after))
        return frames

    def prompt(self, view: CucumberView) -> Phrase:
        if len(view.hand) == 1:
            return _("Play your last card.")
        if not view.trick:
            return _("You lead: play any card.")
        high = max(view.trick)
        if view.hand[-1] < high:
            return _("You cannot reach the {high}, so play your lowest card.", high=high)
        return _("Play {high} or more, or your lowest card.", high=high)

    def taken(self, event: Event) -> Cards | None:
        return self._trick(event.seats, event.cards) if isinstance(event, TrickTaken) else None

    def tell(self, event: Event) -> Phrase | None:
        about = self.roster.about
        match event:
            case Played(seat, card):
                return about(seat, _("You play {card:a}."), _("{name} plays {card:a}."), card=card)
            case TrickTaken(seat, card, _seats, cards):
                takes = about(
                    seat,
                    _("You take the trick with the {card}."),
                    _("{name} takes the trick with the {card}."),
                    card=card,
                )
                return sentences(takes, TIE if cards.count(card) > 1 else None)
            case Pickled():
                return self._pickled(event)
            case WentOut(seat):
                return about(
                    seat,
                    _("That is more than the jar holds: you are out."),
                    _("That is more than the jar holds: {name} is out."),
                )
            case Dealt(number, leader):
                return about(
                    leader, _("Round {n}. You lead."), _("Round {n}. {name} leads."), n=number
                )
        return super().tell(event)

    def closing(self, events: Sequence[Event]) -> Sequence[Event]:
        return [event for event in events if not isinstance(event, Dealt)]

    def _result(self, events: Sequence[Event]) -> Phrase | None:
        """Who takes the cucumbers, and why it is not another who played as high."""
        result = self.story([event for event in events if isinstance(event, Pickled | WentOut)])
        for event in events:
            if isinstance(event, TrickTaken) and event.cards.count(event.card) > 1:
                return sentences(
                    _("More than one {card} was played.", card=event.card), TIE, result
                )
        return result

    def _pickled(self, event: Pickled) -> Phrase:
        shows = _(
            "The last trick goes to the {card}, which shows {shown}.",
            card=event.card,
            shown=cucumbers(event.shown),
        )
        doubled = _(
            "A 1 in the trick multiplies that: {shown} × {times} = {total}.",
            shown=event.shown,
            times=event.times,
            total=event.cucumbers,
        )
        takes = self.roster.about(
            event.seat,
            ngettext("You take {n} cucumber.", "You take {n} cucumbers.", event.cucumbers),
            ngettext("{name} takes {n} cucumber.", "{name} takes {n} cucumbers.", event.cucumbers),
        )
        return sentences(shows, doubled if event.times > 1 and event.shown else None, takes)

    def _pickling(self, taken: Frame, event: Pickled, after: CucumberView) -> Frame:
        flying = min(event.cucumbers, MOST_FLYING)
        return replace(
            taken,
            middle=[self._arithmetic(event), taken.middle[-1]],
            scores=after.scores,
            told=self._result(after.events),
            flights=[flight(f"trick-{event.seat}", f"score-{event.seat}", CUCUMBER)] * flying,
            sound="plop",
            length=3,
            hold=None if after.over else _("Next round"),
        )

    def _arithmetic(self, event: Pickled) -> Sum:
        terms: list[Term] = [
            {"art": self.card(event.card)["art"], "card": True},
            {"text": "→"},
            {"text": str(event.shown), "art": CUCUMBER},
        ]
        if event.times > 1:
            terms += [
                {"text": f"× {event.times}"},
                {"art": self.card(DOUBLER)["art"], "card": True},
                {"text": "="},
                {"text": str(event.cucumbers), "art": CUCUMBER},
            ]
        return {"kind": "sum", "terms": terms, "label": self._pickled(event)}

    def _heading(self, view: CucumberView) -> Phrase:
        if self.game.rounds:
            return _("Round {n} of {rounds}", n=view.round, rounds=self.game.rounds)
        return _("Round {n}", n=view.round)

    def _picture(self, view: CucumberView, seats: Sequence[int], cards: Sequence[int]) -> Frame:
        return Frame(
            heading=self._heading(view),
            middle=[self._steps(view.trick_number), self._trick(seats, cards)],
            scores=view.scores,
            seat=view.turn,
        )

    def _steps(self, number: int) -> Steps:
        last = self.game.hand_size
        return {
            "kind": "steps",
            "text": _("Last trick: do not take it!")
            if number == last
            else _("Trick {n} of {last}", n=number, last=last),
            "danger": number == last,
            "steps": [
                {
                    "text": text,
                    "state": "done" if step < number else "now" if step == number else "ahead",
                    "art": CUCUMBER if step == last else None,
                }
                for step, text in around(number, 1, last, MOST_STEPS).items()
            ],
        }

    def _trick(self, seats: Sequence[int], cards: Sequence[int]) -> Cards:
        best = winning(cards) if cards else None
        # Translators: short tags on the highest card of a finished and an unfinished trick.
        tag = _("takes it") if len(cards) == len(seats) else _("winning")
        return {
            "kind": "cards",
            "label": _("The trick"),
            "cards": [
                {
                    **(self.card(cards[place]) if place < len(cards) else {}),
                    "spot": f"trick-{seat}",
                    "face": self.roster.faces[seat],
                    "caption": self.roster.names[seat],
                    "tag": tag if place == best else None,
                }
                for place, seat in enumerate(seats)
            ],
        }


PRESENTER = CucumberPresenter
