"""Frog Kva-Kva on the table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kit.events import Event
from kit.kvakva.events import Counted, Drew, Missed, PileTaken, TimeUp
from kit.kvakva.rules import KvaKva, KvaKvaView
from kit.notation import CALLED_QUEEN, PASS, QUEEN, Card, Move, card_of, new_sum
from kit.words import Phrase, Text, _, ngettext, sentences
from widgets.core.pictures import art
from widgets.core.scenes import Flight, Score
from widgets.core.shapes import Block, CardFace, Cards, Count, CountRow, Piles, Stock
from widgets.games.kvakva import art as faces
from widgets.games.kvakva.box import BOX
from widgets.games.kvakva.number_line import call, number_line
from widgets.games.presenter import Frame, Presenter, Quiz, flight

MOST_SHOWN = 6
MOST_KEYS = 17


def points(count: int) -> Phrase:
    return ngettext("{n} point", "{n} points", count)


def cards(count: int) -> Phrase:
    return ngettext("{n} card", "{n} cards", count)


def addition(total: int, card: int) -> str:
    return f"{total} {'−' if card < 0 else '+'} {abs(card)}"


class KvaKvaPresenter(Presenter):
    box = BOX
    back = art(faces.back)
    game: KvaKva

    def card(self, card: Card) -> CardFace:
        if not isinstance(card, int):
            return {"art": art(faces.queen), "label": _("Frog Queen")}
        signed = f"{card:+}".replace("-", "−") if card else "0"
        return {"art": art(faces.card, card, dots=self.settings.dots), "label": signed}

    def score(self, score: int) -> Score:
        text = str(score).replace("-", "−")
        return {"art": art(faces.star), "text": text, "label": points(score)}

    def at_rest(self, view: KvaKvaView) -> Frame:
        told = self.story([event for event in view.events if isinstance(event, Missed | Counted)])
        if view.over:
            timed_out = any(isinstance(event, TimeUp) for event in view.events)
            why = _("Time is up!") if timed_out else _("Nobody has a card left to play.")
            told = sentences(why, _("Only the cards that were taken count."))
            middle: list[Block] = [self.winners(view.winners), self._final_count(view)]
            return Frame(heading=self._heading(), middle=middle, scores=view.scores, told=told)
        for event in view.events:
            if isinstance(event, PileTaken):
                told = self.story([event])
        bubble = call(view.total) if view.pile else None
        frame = self._picture(view, view.pile, view.total, bubble)
        return replace(frame, told=told, length=0.2 if view.pile else 0.6)

    def frames(self, before: KvaKvaView, after: KvaKvaView) -> list[Frame]:
        frames: list[Frame] = []
        for event in after.events:
            if isinstance(event, Missed):
                waiting = self.at_rest(before)
                frames.append(replace(waiting, told=self.tell(event), length=1.6, drawn=True))
            elif isinstance(event, Counted):
                frames.append(self._counting(before, event))
            elif isinstance(event, PileTaken):
                frames[-1] = replace(frames[-1], length=1.3)
                frames.append(self._taking(frames[-1], event, before, after))
            elif isinstance(event, Drew):
                line, piles = frames[-1].middle
                assert piles["kind"] == "piles"
                drawn = piles | {"stock": self._stock(after.draw_size)}
                flights = [flight("stock", f"hand-{event.seat}", self.back)] * event.count
                drawing = replace(frames[-1], middle=[line, drawn], flights=flights, drawn=True)
                frames.append(replace(drawing, sound=None, cheer=False, length=0.3))
        return frames

    def prompt(self, view: KvaKvaView) -> Phrase:
        if view.legal_moves != (PASS,):
            return _("The sum is {total}. Play a card.", total=view.total)
        if not view.hand:
            return _("You have no cards left, so you miss this turn.")
        return _("All your cards would take the sum below zero, so you miss this turn.")

    def question(self, view: KvaKvaView, card: Card) -> tuple[Phrase, Mapping[Move, Phrase]]:
        if not isinstance(card, int):
            calls: dict[Move, Phrase] = {CALLED_QUEEN: _("Kva-Kva!"), QUEEN: _("Say nothing")}
            return _("Here comes the Frog Queen. What do you say?"), calls
        ways: dict[Move, Phrase] = {
            card: _("Add: {sum}", sum=addition(view.total, card)),
            new_sum(card): _("New sum: {card}", card=card),
        }
        return _("Your {card} matches the top card. Add, or new sum?", card=card), ways

    def unanswered(self, card: Card) -> Move | None:
        return QUEEN if card == QUEEN else None

    def cardless(self, view: KvaKvaView) -> Mapping[Move, Phrase]:
        return {PASS: _("Miss my turn")} if PASS in view.legal_moves else {}

    def quiz(self, view: KvaKvaView, move: Move) -> Quiz | None:
        if not self.settings.say_sum or move in (QUEEN, CALLED_QUEEN, PASS):
            return None
        total, answer = view.total, self.game.sum_after(view.total, move)
        pile = (*view.pile, card_of(move))
        if isinstance(move, int) and move:
            question = _("Say the sum: {sum} = ?", sum=addition(total, move))
            step = 1 if move > 0 else -1
            hops = list(range(total + step, answer + step, step))
        else:
            question, hops = _("What is the sum now?"), [answer]
        working = [
            replace(
                self._picture(view, pile, pad, call(pad), hops[: count + 1]),
                told=_("Let us count it out: {hops}.", hops=hops[: count + 1]),
                sound="hop",
                length=0.8,
            )
            for count, pad in enumerate(hops)
        ]
        # Whole blocks of keys, so that their range does not point at the answer.
        first = answer // MOST_KEYS * MOST_KEYS
        lands = self._landing(view.seat, pile)
        asking = replace(self._picture(view, pile, total, "?"), flights=[lands])
        return Quiz(question, range(first, first + MOST_KEYS), answer, asking, working)

    def taken(self, event: Event) -> Cards | None:
        if not isinstance(event, PileTaken):
            return None
        shown = [self.card(card_of(card)) for card in event.cards]
        return {"kind": "cards", "label": _("The pile"), "cards": shown}

    def tell(self, event: Event) -> Phrase | None:
        about = self.roster.about
        match event:
            case Counted():
                return self._counted(event)
            case Missed(seat, _total, 0):
                return about(
                    seat,
                    _("You have no cards left, so you miss this turn."),
                    _("{name} has no cards left and misses a turn."),
                )
            case Missed(seat):
                return about(
                    seat,
                    _("All your cards would take the sum below zero, so you miss this turn."),
                    _("{name} misses a turn: every card would take the sum below zero."),
                )
            case PileTaken(seat, _cards, won, reason):
                why = {
                    "exact": _("Exactly {target}!", target=self.game.target),
                    "over": _("Over {target}: the pile goes to the left.", target=self.game.target),
                    "queen": _("The Queen wins the pile."),
                }
                takes = about(
                    seat,
                    _("You take it: {points}."),
                    _("{name} takes it: {points}."),
                    points=points(won),
                )
                return sentences(why[reason], takes)
            case TimeUp():
                return _("Time is up!")
        return super().tell(event)

    def _counted(self, event: Counted) -> Phrase:
        seat, move, about = event.seat, event.move, self.roster.about
        if move == CALLED_QUEEN:
            return about(
                seat,
                _("You play the Frog Queen and call “Kva-Kva!”."),
                _("{name} plays the Frog Queen and calls “Kva-Kva!”."),
            )
        if move == QUEEN:
            return about(
                seat,
                _("You play the Frog Queen without the call, so she takes nothing."),
                _("{name} plays the Frog Queen without the call, so she takes nothing."),
            )
        if not isinstance(move, int):
            how: Text = _("it matches, and the new sum is {total}", total=event.total)
        elif move:
            how = f"{addition(event.before, move)} = {event.total}"
        else:
            how = _("the sum is zero again")
        you, other = _("You play {card}: {how}."), _("{name} plays {card}: {how}.")
        return about(seat, you, other, card=card_of(move), how=how)

    def _counting(self, before: KvaKvaView, event: Counted) -> Frame:
        card = card_of(event.move)
        royal: dict[Move, Text] = {CALLED_QUEEN: _("Kva-Kva!"), QUEEN: "…"}
        bubble = royal.get(event.move, call(event.total))
        pile = (*before.pile, card)
        splash = event.total > self.game.target
        return replace(
            self._picture(before, pile, event.total, bubble),
            told=self.tell(event),
            flights=[self._landing(event.seat, pile)],
            sound="croak" if event.move == CALLED_QUEEN else "plop" if splash else "hop",
            length=0.9,
        )

    def _landing(self, seat: int | None, pile: Sequence[Card]) -> Flight:
        return flight(f"hand-{seat}", f"pile-{len(pile)}", self.card(pile[-1])["art"], lands=True)

    def _taking(
        self, frame: Frame, event: PileTaken, before: KvaKvaView, after: KvaKvaView
    ) -> Frame:
        shown = list(enumerate(map(card_of, event.cards), start=1))[-MOST_SHOWN:]
        return replace(
            frame,
            middle=[frame.middle[0], self._piles((), before.draw_size)],
            scores=after.scores,
            seat=event.seat,
            told=self.story([e for e in after.events if isinstance(e, Counted | PileTaken)]),
            flights=[
                flight(f"pile-{place}", f"score-{event.seat}", self.card(card)["art"])
                for place, card in shown
            ],
            sound="take",
            cheer=event.reason != "over" and event.seat in self.roster.people,
        )

    def _heading(self) -> Phrase:
        return _("Make {target}", target=self.game.target)

    def _picture(
        self,
        view: KvaKvaView,
        pile: Sequence[Card],
        total: int,
        bubble: Text | None,
        hopped: Sequence[int] = (),
    ) -> Frame:
        line = number_line(self.game.target, total, bubble, hopped)
        middle: list[Block] = [line, self._piles(pile, view.draw_size)]
        return Frame(heading=self._heading(), middle=middle, scores=view.scores, seat=view.turn)

    def _stock(self, size: int) -> Stock:
        return {"art": self.back if size else None, "caption": _("To draw: {n}", n=size)}

    def _piles(self, pile: Sequence[Card], draw_size: int) -> Piles:
        shown = list(enumerate(pile, start=1))[-MOST_SHOWN:]
        return {
            "kind": "piles",
            "stock": self._stock(draw_size),
            "caption": _("Pile: {cards}", cards=cards(len(pile))),
            "cards": [{**self.card(card), "spot": f"pile-{place}"} for place, card in shown],
        }

    def _final_count(self, view: KvaKvaView) -> Count:
        rows: list[CountRow] = []
        for seat in sorted(range(self.game.players), key=lambda seat: -view.scores[seat]):
            taken = view.taken[seat]
            royal = (CALLED_QUEEN, QUEEN) if self.game.silent_queen_scores else (CALLED_QUEEN,)
            queens = sum(card in royal for card in taken)
            how = cards(len(taken) - queens)
            if self.game.scoring == "face":
                worth = view.scores[seat] - queens * self.game.queen_points
                how = _("{cards} worth {worth}", cards=how, worth=worth)
            if queens:
                how = ngettext(
                    "{cards} + {n} Queen × {each}",
                    "{cards} + {n} Queens × {each}",
                    queens,
                    cards=how,
                    each=self.game.queen_points,
                )
            name, face = self.roster.names[seat], self.roster.faces[seat]
            rows.append(
                {"face": face, "name": name, "how": how, "total": points(view.scores[seat])}
            )
        return {"kind": "count", "label": _("The final count"), "rows": rows}


PRESENTER = KvaKvaPresenter
