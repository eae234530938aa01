"""What a controller shows: the game's frames as its seats see them, and what features add."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from kit.words import _
from widgets.core.controls import Button, act, button
from widgets.core.messages import AroundTable
from widgets.core.notices import LOST
from widgets.core.scenes import BoardScene, Scene
from widgets.games.presenter import Frame, Quiz
from widgets.games.scene import hands_seen, less_card_played, scene_of

if TYPE_CHECKING:
    from widgets.table.controller import Controller


def of_move(table: Controller, place: int = -1) -> list[BoardScene]:
    """The move that led to the session's state at `place`."""
    before, after = table.session.states[place - 1], table.session.states[place]
    presenter, features = table.presenter, table.features
    played = less_card_played(hands_seen(before, table.face_up), after.events)
    in_play = not set(table.viewpoint.seats).isdisjoint(before.playing)
    reading = in_play or table.paused or table.settings.projector
    scenes = []
    for number, frame in enumerate(presenter.frames(before.view(None), after.view(None))):
        hands = hands_seen(after, table.face_up) if frame.drawn else played
        scene = scene_of(presenter, frame, hands, table.viewpoint.chair)
        if frame.hold and reading and all(each.waits_at_round_end() for each in features):
            end = len(after.moves)
            go_on = button(frame.hold, act("go_on"), "play", next=True, primary=True)
            more = [choice for each in features for choice in each.at_round_end(end)]
            scene |= {"phase": "move", "choices": [go_on, *ways_out(table), *more], "result": end}
        else:
            scene["choices"] = watching(table, number)
        scenes.append(scene)
    return scenes


def at_rest(table: Controller, *, arriving: bool = False) -> BoardScene:
    """The present state, with whatever may be done in it."""
    state, presenter, own = table.state, table.presenter, table.viewpoint.seats
    frame = table.decision.frame or presenter.at_rest(state.view(None))
    scene = picture(table, frame if arriving else replace(frame, flights=(), sound=None))
    if state.over:
        cheer = arriving and (not own or not set(own).isdisjoint(state.winners))
        scene |= {"phase": "over", "cheer": cheer, "sound": "win" if cheer else None, "hand": None}
    elif table.may_act:
        table.decision.offer(scene, presenter)
    elif state.turn in own and table.viewpoint.curtain:
        table.decision.draw_curtain(scene, presenter)
    for feature in table.features:
        feature.at_rest(scene, arriving=arriving)
    return scene


def picture(table: Controller, frame: Frame) -> BoardScene:
    """A frame among the present hands."""
    hands = hands_seen(table.state, table.face_up)
    return scene_of(table.presenter, frame, hands, table.viewpoint.chair, table.state.winners)


def of_working(table: Controller, quiz: Quiz) -> list[BoardScene]:
    """How to reach a number that was said wrongly."""
    keys = table.decision.keys(off=True)
    return [picture(table, each) | {"prompt": quiz.question, "keys": keys} for each in quiz.working]


def of_unread_result(table: Controller) -> list[BoardScene]:
    """The next round is dealt, and bots may have led, but the last one's end comes first."""
    if table.unread is None:
        return []
    return [stilled(scene) for scene in of_move(table, table.unread) if "result" in scene]


def stilled(scene: BoardScene) -> BoardScene:
    """For a scene that has been on show already."""
    return scene | {"flights": [], "sound": None}


def watching(table: Controller, frame: int | None = None) -> list[Button]:
    controls = [choice for each in table.features for choice in each.while_watching(frame)]
    return [*controls, *ways_out(table)]


def ways_out(table: Controller) -> list[Button]:
    return [choice for each in table.features for choice in each.ways_out()]


def covered(table: Controller, scenes: Sequence[BoardScene]) -> Sequence[Scene]:
    """The last feature's cover is on top."""
    cover = next(filter(None, (each.cover() for each in reversed(table.features))), None)
    return [cover] if cover and scenes else scenes


def around(table: Controller) -> AroundTable:
    shown: AroundTable = {
        "pace": table.pace,
        "sound": table.settings.sound,
        "tools": [tool for each in table.features for tool in each.tools()],
        "close": button(_("Close"), act("close"), "close"),
        "lost": LOST,
    }
    for feature in table.features:
        feature.around(shown)
    return shown
