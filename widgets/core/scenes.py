"""The shape of a scene: one picture of a table, of the front door or of a waiting room."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from kit.words import Text
from widgets.core.controls import Act, Button
from widgets.core.pictures import Art
from widgets.core.shapes import Block, CardFace, Fields


class Score(TypedDict):
    art: Art
    text: Text
    label: Text
    out: NotRequired[bool]


class SeatFace(TypedDict):
    seat: int
    name: Text
    face: Art
    crown: Art | None
    score: Score
    out: Text | None
    active: bool
    cards: Sequence[Art]
    open: bool
    holds: Text


class HandCard(CardFace, total=False):
    key: str
    card: str
    act: Act | None
    why: Text | None
    picked: bool
    badge: Text | None
    hinted: bool


class Hand(TypedDict):
    label: Text
    cards: Sequence[HandCard]
    why: Text | None


class Ballot(TypedDict):
    fields: Fields
    typed: Act
    submit: Button
    back: Button
    why: Text


Flight = TypedDict("Flight", {"from": str, "to": str, "art": Art, "lands": bool})


class Verdict(TypedDict):
    solved: bool
    art: Art
    text: Text


class Moment(TypedDict, total=False):
    phase: Literal["move", "wait", "over"]
    told: Text | None
    prompt: Text | None
    verdict: Verdict
    length: float
    """How long the scene stays, in paces."""
    auto: Act | None
    """What to send once that time is over, if no scene follows."""
    flights: Sequence[Flight]
    sound: str | None
    cheer: bool
    result: int
    """Names a round's end, at which the table waits."""


class BoardScene(Moment):
    theme: str
    title: Text
    heading: Text
    seats: Sequence[SeatFace]
    """Clockwise, from the seat at the bottom."""
    middle: Sequence[Block]
    hand: Hand | None
    choices: Sequence[Button]
    keys: NotRequired[Sequence[Button] | None]
    """Number keys, in place of the hand."""
    curtain: NotRequired[bool]
    vote: NotRequired[Ballot]
    odds: NotRequired[Act | None]
    """What to send for the odds of this turn."""
    hinted: NotRequired[bool]
    """What is told is a hint."""


class DoorReach(TypedDict):
    """How far the learner has got in a lesson."""

    done: int
    steps: int
    text: Text
    stars: Text | None
    star: Art


class DoorGame(TypedDict):
    name: str
    theme: str
    art: Art
    title: Text
    blurb: Text
    reach: DoorReach | None
    about: Text
    buttons: Sequence[Button]


class DoorLesson(TypedDict):
    number: str
    title: Text
    about: Text
    href: str
    reach: DoorReach | None


class DoorLessons(TypedDict):
    title: Text
    lessons: Sequence[DoorLesson]


class Door(TypedDict):
    art: Art
    title: Text
    welcome: Text
    games: Sequence[DoorGame]
    courseLabel: Text
    course: Sequence[DoorLessons]
    own: DoorLessons | None
    languages: Sequence[Button]
    learner: Button
    goOn: Button | None
    shelf: Sequence[Button]
    shelfLabel: Text
    buttons: Sequence[Button]
    credit: Text
    friends: NotRequired[Sequence[Block]]
    """In a class: the way to a friend's table."""


class DoorScene(Moment):
    door: Door


class Chair(TypedDict):
    face: Art
    name: Text
    note: Text | None
    taken: bool


class WaitingRoom(TypedDict):
    theme: str
    title: Text
    invitation: Text
    code: str
    chairsLabel: Text
    chairs: Sequence[Chair]
    blocks: Sequence[Block]


class WaitingScene(Moment):
    waiting: WaitingRoom


Scene = BoardScene | DoorScene | WaitingScene
