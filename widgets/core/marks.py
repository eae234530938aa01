"""What a chart is made of: marks on two axes. The browser and matplotlib both draw these."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from kit.words import Text
from widgets.core.controls import Act


class Axis(TypedDict):
    """`low` is at the left or at the bottom, and may be the greater."""

    low: float
    high: float
    label: Text | None
    ticks: Sequence[float]
    texts: Sequence[Text]
    log: bool
    grid: bool
    named: bool
    """Its ticks are names, so none can be told from its neighbours."""


class Mark(TypedDict):
    kind: Literal["bars", "line", "band", "dots", "rule", "text", "shape"]
    look: str
    at: Sequence[Sequence[float]]
    """Rows of x and y: two corners for a bar, two ends for a rule, and otherwise one point."""
    name: NotRequired[Text | None]
    """What the legend calls it."""
    texts: NotRequired[Sequence[Text]]
    room: NotRequired[Sequence[float]]
    """The width and height that each text or dot may take, in the axes' units."""
    shades: NotRequired[Sequence[float]]
    """How strong each bar's colour is, from 0 to 1."""
    corners: NotRequired[int]
    """Of its dots, unless they are round."""
    drops: NotRequired[bool]
    """A dot in a new place is a new dot, and not an old one that has moved."""


class Tip(TypedDict):
    """What a touch near this point gives."""

    x: float
    y: float
    text: Text


class Pad(TypedDict):
    """The learner draws the bars of the guess, each of which has a tip. `act` takes `heights`."""

    heights: Sequence[int]
    most: int
    act: Act


class Drawing(TypedDict):
    x: Axis
    y: Axis
    marks: Sequence[Mark]
    tips: Sequence[Tip]
    near: Literal["x", "y", "both"]
    """The direction in which the nearest tip is sought."""
    frame: Literal["axes", "table", "none"]
    """A table has its columns' names on top."""
    square: bool
    """A unit is as long across as it is up."""
    heights: Sequence[float]
    """The least and the most, in ems."""
    widths: Sequence[float]
    """Likewise, but the least is in ems of the smallest letters. A narrower screen scrolls."""
    pad: NotRequired[Pad]
