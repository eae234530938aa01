"""Runs a session for one screen: an act comes in, and scenes go out.

To follow a move, read `handle`, `on_move`, `play` and `moved`, and then `scenes.py`.
"""

from __future__ import annotations

import time
from collections.abc import Collection, Sequence
from dataclasses import replace

from kit.errors import KitError, cause
from kit.game import State
from kit.notation import Move
from kit.words import Text, _
from widgets.core.acts import Handler, Hello, Request
from widgets.core.address import Address
from widgets.core.controls import Button
from widgets.core.pictures import icon
from widgets.core.scenes import BoardScene
from widgets.core.screen import Screen
from widgets.core.settings import USUAL_PACE, Settings
from widgets.games.catalogue import PRESENTERS
from widgets.games.presenter import Presenter
from widgets.table import scenes
from widgets.table.feature import Feature
from widgets.table.kept import Kept
from widgets.table.offers import Decision
from widgets.table.session import Session
from widgets.table.viewpoint import Viewpoint

# The kernel hears nothing while bots think, and a page that gets no answer raises the alarm.
LONGEST_THINK = 2.0
NOTICEABLE = 0.05
LONGEST_UPDATE = 40
"""Scenes sent at once. The whole rest of a game would take megabytes."""


class Controller(Handler):
    """Plays for all the session's people, who pass one device round.

    Given `seats`, it sees and plays only for those, while other screens have the rest. It then
    leaves out every feature that is not `shareable`.
    """

    decision: Decision
    unread: int | None
    """The place in the session's states of a round's end that the screen has not left yet."""

    def __init__(
        self,
        screen: Screen,
        session: Session,
        settings: Settings,
        features: Sequence[Feature],
        seats: Collection[int] | None = None,
    ) -> None:
        self.screen, self.settings = screen, settings
        self.equip(features, seats)
        self.address, self._page_lang = Address(""), "en"
        self._shown_in = self.lang, self.pace
        self.turn = 0
        """Counts changes of state. A click names the turn it was made for."""
        self.visited: list[State] = []
        """The states that the widget's observers have yet to hear of."""
        self.queued: list[BoardScene] = []
        """The scenes of moves that have been made, and not yet sent."""
        self.touched = False
        self._join(session)

    # One move.

    def handle(self, request: Request) -> None:
        """Acts whose methods take a `turn` count only in that turn."""
        if "turn" in request.act:
            if request.act["turn"] != self.turn:
                return
            self.unread = None  # Only a screen that shows this turn can act in it.
        request.run()
        if self._shown_in != (self.lang, self.pace):
            self.redraw()

    def on_move(self, turn: int, move: str | int) -> None:
        if self.may_act:
            self.decision = self.decision.chosen(move, self.presenter)
            if self.decision.quiz:
                self.show([scenes.at_rest(self, arriving=True)])
            else:
                self.play(move)

    def play(self, move: Move) -> None:
        """Play for whoever is to move, show it at once, and then let the bots reply."""
        mover = self.state.turn
        self.session.play(move)  # which calls `moved`, here and at the other seats
        self.touched = True
        for each in self.session.controllers:
            each.send_queued(follows=each is not self and mover not in each.viewpoint.seats)
        if self._bots_reply:
            self.screen.let_out()
            self.let_bots_play(follows=True)

    def moved(self) -> None:
        """Somebody has moved, at this screen or at another."""
        for feature in self.features:
            feature.moved()
        told = scenes.of_move(self)
        plays_on = self.state.turn == self.session.states[-2].turn
        self._new_turn(stays_lifted=plays_on and not any("result" in scene for scene in told))
        self.queued += [*told, scenes.at_rest(self, arriving=True)]

    def let_bots_play(self, *, follows: bool, hurry: bool = True) -> None:
        """Up to a person's turn. Bots that play among themselves go one move at a time."""
        began = sent = time.monotonic()
        while self.bot_is_due:
            self.session.let_bot_play()
            now = time.monotonic()
            if not self._bots_reply or (not self.session.people_in and now - began > LONGEST_THINK):
                break
            if hurry and (now - sent > NOTICEABLE or len(self.queued) > LONGEST_UPDATE):
                self.send_to_all(follows=follows)
                follows, sent = True, now
        self.send_to_all(follows=follows)

    def send_to_all(self, *, follows: bool) -> None:
        for each in self.session.controllers:
            each.send_queued(follows=follows or each is not self)

    def send_queued(self, *, follows: bool) -> None:
        queued, self.queued = self.queued, []
        if not queued or self.session.bot_trouble:
            queued.append(scenes.at_rest(self))
        self.show(queued, follows=follows)

    def show(self, shown: Sequence[BoardScene], *, follows: bool = False) -> None:
        """Send scenes. Unless they follow those on show, they cut them short."""
        waiting = self.unread if follows else None
        self.unread = next((scene["result"] for scene in shown if "result" in scene), waiting)
        self._send(shown, follows=follows)

    # The steps before a move.

    def on_lift(self, turn: int) -> None:
        self.viewpoint.curtain = False
        self.redraw()

    def on_pick(self, turn: int, card: str | int) -> None:
        if self.may_act:
            self.decision = self.decision.picked(card)
            self.redraw()

    def on_put_back(self, turn: int) -> None:
        self.decision = self.decision.afresh()
        self.redraw()

    def on_say(self, turn: int, number: int) -> None:
        quiz, move = self.decision.quiz, self.decision.move
        if quiz is None or move is None:
            return
        if number == quiz.answer:
            self.play(move)
        else:
            self.decision = replace(self.decision, missed=True)
            self.show([*scenes.of_working(self, quiz), scenes.at_rest(self)])

    # The page.

    def on_hello(self, page: Hello) -> None:
        self.address = Address(page.address)
        self._page_lang = self.address.language(page.languages)

    def on_read(self, result: int | None = None) -> None:
        """The screen has left a round's end."""
        if result == self.unread:
            self.unread = None

    def on_redraw(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        self.show([*scenes.of_unread_result(self), scenes.at_rest(self)])

    def amend(self) -> None:
        """Redraw, but let the moves that are still on show play out first."""
        self._send([scenes.at_rest(self)], amends=True)

    def notify(self, text: Text, *buttons: Button, picture: str = "warning") -> None:
        self.screen.reply(
            self.lang, notice={"art": icon(picture), "text": text, "buttons": buttons}
        )

    def close_panel(self) -> None:
        self.screen.reply(self.lang, close=True)

    def refuse(self, error: Exception) -> None:
        if isinstance(error, KitError):
            self.notify(error.phrase)
        else:
            self.report(error)

    def report(self, error: Exception) -> None:
        self.notify(_("Something went wrong, but the game is safe. {why}", why=cause(error)))

    def _send(self, shown: Sequence[BoardScene], **how: bool) -> None:
        self._shown_in = self.lang, self.pace
        self.screen.show(scenes.covered(self, shown), self.lang, **how, **scenes.around(self))

    # Changes that are no move.

    def open_play(self) -> None:
        """Show a new session, in which bots may be first to move."""
        self.queued.append(scenes.at_rest(self, arriving=True))
        if self._bots_reply:
            self.let_bots_play(follows=False, hurry=False)
        else:
            self.send_queued(follows=False)

    def jumped(self) -> None:
        """Moves have been taken back or made again, or time is up."""
        self._new_turn()
        self.show([scenes.at_rest(self, arriving=self.state.timed_out)])

    def equip(self, features: Sequence[Feature], seats: Collection[int] | None = None) -> None:
        """Change the features and the seats, for the game that comes next."""
        self._seats = seats
        self.features = [each for each in features if each.shareable or not self.shared]
        for feature in self.features:
            feature.table = self

    def switch_to(self, game: Kept) -> None:
        """Put another game on the table, without showing it yet."""
        self.session.controllers.remove(self)
        self.settings, self.touched = game.settings, True
        game.session.bot_trouble = None
        self._join(game.session, game.unread)
        for feature in self.features:
            feature.switched()

    def _join(self, session: Session, unread: int | None = None) -> None:
        session.controllers.append(self)
        self.session, self.unread, self.paused = session, unread, False
        self.viewpoint = Viewpoint(session, self._seats)
        self._new_turn()

    def _new_turn(self, *, stays_lifted: bool = False) -> None:
        self.turn += 1
        self.visited.append(self.state)
        self.viewpoint.turn_to_player(stays_lifted=stays_lifted)
        self.decision = Decision(self.state.view(self.viewpoint.chair), self.turn)

    # How things stand.

    @property
    def handlers(self) -> list[Handler]:
        return [self, *self.features]

    @property
    def shared(self) -> bool:
        return self._seats is not None

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def game(self) -> Kept:
        return Kept(self.session, self.settings, self.unread)

    @property
    def lang(self) -> str:
        return self.settings.lang or self._page_lang

    @property
    def pace(self) -> float:
        chosen = (self.settings.pace, self.address.pace, USUAL_PACE)
        return next(pace for pace in chosen if pace is not None)

    @property
    def presenter(self) -> Presenter:
        return PRESENTERS[self.state.game.name](self.state.game, self.session.roster, self.settings)

    @property
    def face_up(self) -> Sequence[int]:
        return self.viewpoint.face_up(open_hands=self.settings.open_hands)

    @property
    def may_act(self) -> bool:
        """Whether the person to move is at this screen, and can see their cards."""
        turn = self.state.turn
        return turn in self.viewpoint.seats and turn in self.face_up and not self.stopped

    @property
    def bot_is_due(self) -> bool:
        return self.session.bot_is_due and not self.stopped

    @property
    def _bots_reply(self) -> bool:
        """On a projector, each of their moves waits to be asked for."""
        return bool(self.session.roster.people) and self.bot_is_due and not self.settings.projector

    @property
    def stopped(self) -> bool:
        return any(feature.stops_play() for feature in self.features)
