"""Runs a session for a browser: a message comes in, and scenes go out."""

from __future__ import annotations

import logging
import time
from dataclasses import replace

from kit.errors import KitError, cause
from kit.game import State
from kit.notation import Move
from kit.words import Phrase, Text, _
from widgets.core.acts import Handler, Request
from widgets.core.address import Address
from widgets.core.screen import Data, Screen, act, button, icon
from widgets.core.settings import USUAL_PACE, Settings
from widgets.games.catalogue import PRESENTERS
from widgets.games.presenter import Frame, Presenter
from widgets.games.scene import hands_seen, less_card_played, scene_of
from widgets.games.seats import USUAL_BOT
from widgets.table.offers import Decision, watching
from widgets.table.session import Session

log = logging.getLogger("picklepond")

# The kernel hears nothing while bots think, and a page that gets no answer raises the alarm.
LONGEST_THINK = 2.0
NOTICEABLE = 0.05
LONGEST_UPDATE = 40
"""Scenes sent at once. The whole rest of a game would take megabytes."""

FOR_ONE_TURN = {"move", "pick", "say", "put_back", "lift", "step", "stand_in", "vote", "votes"}


class Controller(Handler):
    """A method `on_x` answers the browser's message `{"do": "x"}`."""

    def __init__(self, screen: Screen, session: Session, settings: Settings) -> None:
        self.screen, self.settings = screen, settings
        self.address = Address("")
        self.page_lang = "en"
        self.turn = 0
        """Counts changes of state. A click names the turn it was made for."""
        self.visited: list[State] = []
        """The states that the widget's observers have yet to hear of."""
        self.seat(session)

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def lang(self) -> str:
        return self.settings.lang or self.page_lang

    @property
    def pace(self) -> float:
        chosen = (self.settings.pace, self.address.pace, USUAL_PACE)
        return next(pace for pace in chosen if pace is not None)

    @property
    def presenter(self) -> Presenter:
        return PRESENTERS[self.state.game.name](self.state.game, self.session.roster, self.settings)

    def seat(self, session: Session) -> None:
        self.session = session
        self.chair = next(iter(session.roster.people), 0)
        self.paused = False
        self.changed()

    def changed(self, *, lifted: bool = False) -> None:
        """Begin a new turn."""
        self.turn += 1
        self.visited.append(self.state)
        self.lifted = lifted
        self.decision = Decision(self.state.view(self.state.turn), self.turn)
        self.bot_trouble: Phrase | None = None
        people = self.session.people_in
        if self.state.turn in people:
            self.chair = self.state.turn
        elif len(people) == 1:
            self.chair = people[0]

    # What the browser may ask.

    @property
    def handlers(self) -> list[Handler]:
        return [self]

    def handle(self, request: Request) -> None:
        if request.do not in FOR_ONE_TURN:
            request.run()
        elif request.act.get("turn") == self.turn:
            self.session.unread = None  # Only a screen that shows this turn can act in it.
            request.run()

    def on_hello(self, message: Data) -> None:
        before = self.lang, self.pace
        self.greet(message)
        if (self.lang, self.pace) != before:
            self.redraw()

    def on_redraw(self, message: Data) -> None:
        self.redraw()

    def on_read(self, message: Data) -> None:
        """The screen has left a round's end."""
        if message.get("result") == self.session.unread:
            self.session.unread = None

    def on_art(self, message: Data) -> None:
        self.screen.resend_art()

    def on_pick(self, message: Data) -> None:
        if self.person_may_act:
            self.decision = self.decision.picked(message.get("card"))
            self.redraw()

    def on_put_back(self, message: Data) -> None:
        self.decision = Decision(self.decision.view, self.turn)
        self.redraw()

    def on_move(self, message: Data) -> None:
        if self.person_may_act:
            self.decision = self.decision.chosen(message.get("move"), self.presenter)
            if self.decision.quiz:
                self.show([self.at_rest(arriving=True)])
            else:
                self.play(message["move"])

    def on_say(self, message: Data) -> None:
        quiz, move = self.decision.quiz, self.decision.move
        if quiz is None or move is None:
            return
        if message.get("number") == quiz.answer:
            self.play(move)
            return
        self.decision = replace(self.decision, missed=True)
        waiting = {"prompt": quiz.question, "keys": self.decision.keys(off=True)}
        working = [self.picture(frame) | waiting for frame in quiz.working]
        self.show([*working, self.at_rest()])

    def on_lift(self, message: Data) -> None:
        self.lifted = True
        self.redraw()

    def on_step(self, message: Data) -> None:
        self.bot_trouble = None
        self.let_bots_play(follows=False)

    def on_stand_in(self, message: Data) -> None:
        if self.bot_trouble:
            self.play(self.session.bot_move(USUAL_BOT))

    def on_pause(self, message: Data) -> None:
        """Finish the move on show, or a pause to look at a round's end would skip it."""
        self.paused = message.get("paused") is True
        frame = message.get("frame")
        left = self.last_move()[frame:] if isinstance(frame, int) else []
        if left:
            left[0] |= {"flights": [], "sound": None}
        self.show([*left, self.at_rest(arriving=bool(left))])

    def on_nudge(self, message: Data) -> None:
        self.paused = True
        self.on_step(message)

    def on_skip(self, message: Data) -> None:
        deadline = time.monotonic() + LONGEST_THINK
        while self.bot_is_due and time.monotonic() < deadline:
            self._bot_plays()
        scene = self.at_rest()
        self.show([{**scene, "auto": act("skip")} if self.bot_is_due else scene])

    def greet(self, message: Data) -> None:
        """Learn what the page knows: its address and its reader's languages."""
        self.address = Address(str(message.get("address", "")))
        self.page_lang = self.address.language(message.get("languages"))

    # Playing.

    def play(self, move: Move) -> None:
        """Play for whoever is to move, show it at once, and then let the bots reply."""
        self.show(self._advance(move))
        if self._bots_reply:
            self.let_bots_play(follows=True)

    def open_play(self) -> None:
        """Show a new session, in which bots may be first to move."""
        scenes = [self.at_rest(arriving=True)]
        if self._bots_reply:
            self.let_bots_play(follows=False, scenes=scenes, hurry=False)
        else:
            self.show(scenes)

    @property
    def bot_is_due(self) -> bool:
        return self.session.bot_to_move and not self.bot_trouble

    @property
    def _bots_reply(self) -> bool:
        """On a projector, each of their moves waits to be asked for."""
        return bool(self.session.roster.people) and self.bot_is_due and not self.settings.projector

    def let_bots_play(
        self, *, follows: bool, scenes: list[Data] | None = None, hurry: bool = True
    ) -> None:
        """Up to a person's turn. Bots that play among themselves go one move at a time."""
        scenes = scenes or []
        began = shown = time.monotonic()
        while self.bot_is_due:
            scenes += self._bot_plays()
            now = time.monotonic()
            people = self.session.people_in
            if not self._bots_reply or (not people and now - began > LONGEST_THINK):
                break
            enough = now - shown > NOTICEABLE or len(scenes) > LONGEST_UPDATE
            if hurry and self.bot_is_due and enough:
                self.show(scenes, follows=follows)
                scenes, follows, shown = [], True, now
        self.show(scenes or [self.at_rest()], follows=follows)

    def _bot_plays(self) -> list[Data]:
        try:
            move = self.session.bot_move()
            self.state.play(move)
        except Exception as error:
            name = self.session.roster.names[self.state.turn or 0]
            log.exception("The bot %s could not move in this position:\n%s", name, self.state)
            self.bot_trouble = _(
                "The bot {name} could not move. {why}", name=name, why=cause(error)
            )
            return [self.at_rest()]
        return self._advance(move)

    def _advance(self, move: Move) -> list[Data]:
        before, shown, chair = self.state, self.shown, self.chair
        self.session.play(move)
        scenes = self.scenes_of(before, self.state, shown, chair)
        held = any(scene["phase"] == "move" for scene in scenes)
        self.changed(lifted=self.lifted and self.state.turn == before.turn and not held)
        return [*scenes, self.at_rest(arriving=True)]

    # Showing.

    @property
    def shown(self) -> range | list[int]:
        """The seats whose hands are face up."""
        if self.settings.open_hands or not self.session.roster.people:
            return range(self.state.game.players)
        return [self.chair] if self.lifted or len(self.session.people_in) < 2 else []

    @property
    def person_may_act(self) -> bool:
        return self.state.turn in self.session.roster.people and self.state.turn in self.shown

    def scenes_of(
        self, before: State, after: State, shown: range | list[int], chair: int
    ) -> list[Data]:
        """The scenes of one move."""
        presenter, scenes = self.presenter, []
        played = less_card_played(hands_seen(before, shown), after.events)
        reading = (
            self.paused
            or self.settings.projector
            or not set(self.session.roster.people).isdisjoint(before.playing)
        )
        for place, frame in enumerate(presenter.frames(before.view(None), after.view(None))):
            scene = scene_of(
                presenter, frame, hands_seen(after, shown) if frame.drawn else played, chair
            )
            if frame.hold and reading and self.holds:
                go_on = button(frame.hold, act("go_on"), "play", next=True, primary=True)
                choices = [go_on, *self.ways_out()]
                scene |= {"phase": "move", "choices": choices, "result": len(after.moves)}
            else:
                scene["choices"] = self._watching(place)
            scenes.append(scene)
        return scenes

    def last_move(self) -> list[Data]:
        """The scenes of the move that led here, if one did."""
        states = self.session.states
        return self.scenes_of(states[-2], states[-1], self.shown, self.chair) if states[1:] else []

    @property
    def holds(self) -> bool:
        """Whether the table waits for a click at the end of a round."""
        return True

    def picture(self, frame: Frame) -> Data:
        """A frame among the present hands."""
        hands = hands_seen(self.state, self.shown)
        return scene_of(self.presenter, frame, hands, self.chair, self.state.winners)

    def at_rest(self, *, arriving: bool = False) -> Data:
        """The scene of the present state, with whatever may be done in it."""
        state, presenter = self.state, self.presenter
        frame = self.decision.frame or presenter.at_rest(state.view(None))
        if not arriving:
            frame = replace(frame, flights=(), sound=None)
        scene = self.picture(frame)
        if state.over:
            people = self.session.roster.people
            cheer = arriving and (not people or not set(people).isdisjoint(state.winners))
            sound = "win" if cheer else None
            return scene | {"phase": "over", "cheer": cheer, "sound": sound, "hand": None}
        if self.bot_trouble:
            again = button(_("Ask it again"), act("step", turn=self.turn), "again")
            other = button(
                _("Let another bot move for it"), act("stand_in", turn=self.turn), "step"
            )
            return scene | {"told": self.bot_trouble, "choices": [again, other]}
        if self.session.bot_to_move and self.settings.projector:
            step = act("step", turn=self.turn)
            next_move = button(_("Next move"), step, "step", next=True, primary=True)
            return scene | {"phase": "move", "choices": [next_move, *self.ways_out()]}
        if self.session.bot_to_move:
            auto = None if self.paused else act("step", turn=self.turn)
            return scene | {"auto": auto, "choices": self._watching()}
        if self.person_may_act:
            return self.decision.offered(scene, presenter)
        return self.decision.curtained(scene, presenter)

    def ways_out(self) -> list[Data]:
        """What people who are out can do instead of watching."""
        return []

    def _watching(self, frame: int | None = None) -> list[Data]:
        return [*watching(self.session, frame, paused=self.paused), *self.ways_out()]

    def redraw(self) -> None:
        self.show([*self._unread_result(), self.at_rest()])

    def _unread_result(self) -> list[Data]:
        """The next round is dealt, and bots may have led, but the last one's end comes first."""
        if (place := self.session.unread) is None:
            return []
        before, after = self.session.states[place - 1 : place + 1]
        scenes = self.scenes_of(before, after, self.shown, self.chair)
        return [scene | {"flights": [], "sound": None} for scene in scenes if "result" in scene]

    def amend(self) -> None:
        """Redraw, but let the moves that are still being shown play out first."""
        self.screen.show([self.at_rest()], self.lang, amends=True, **self.surroundings())

    def show(self, scenes: list[Data], *, follows: bool = False) -> None:
        """Publish scenes. Unless they follow those being shown, they cut them short."""
        waiting = self.session.unread if follows else None
        self.session.unread = next((s["result"] for s in scenes if "result" in s), waiting)
        self.screen.show(scenes, self.lang, follows=follows, **self.surroundings())

    def surroundings(self) -> Data:
        """What stays around the scenes while they play."""
        return {
            "pace": self.pace,
            "sound": self.settings.sound,
            "tools": [],
            "close": button(_("Close"), act("close"), "close"),
            "lost": {
                "art": icon("warning"),
                "text": _("The server is not answering. Reload the page to go on."),
                "buttons": [button(_("Reload"), act("reload"), "again", primary=True)],
                "inNotebook": _(
                    "Python is not answering. If no cell is running, run this one again."
                ),
            },
        }

    def notify(self, text: Text, *buttons: Data, picture: str = "warning") -> None:
        self.screen.reply(
            self.lang, notice={"art": icon(picture), "text": text, "buttons": buttons}
        )

    def refuse(self, error: Exception) -> None:
        if isinstance(error, KitError):
            self.notify(error.phrase)
        else:
            self.notify(_("Something went wrong, but the game is safe. {why}", why=cause(error)))
