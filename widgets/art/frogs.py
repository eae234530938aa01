"""The frog and its pond, as parts that the Kva-Kva pictures put together."""

from widgets.core import svg as pen
from widgets.core.svg import at, line, mirrored, oval, patch, shape, spots

SKIN = "#56b847"
LEAF = "#cdeea4"
_BELLY = "#fbf3b4"
_PETAL = "#ffb3cb"


def head() -> str:
    """A laughing head, 72 by 50, around the origin."""
    return (
        shape(
            "M-29-9a13 13 0 1 1 24-7h10a13 13 0 1 1 24 7q7 6 7 13C36 18 18 23 0 23S-36 18-36 4"
            "q0-7 7-13z",
            SKIN,
        )
        + spots(17, (-18, -15), (18, -15), colour=pen.WHITE)
        + spots(10, (-17, -14), (17, -14))
        + spots(3.4, (-15.5, -16), (18.5, -16), colour=pen.WHITE)
        + spots(9, (-26, 6), (26, 6), colour=pen.BLUSH)
        + shape("M-16 3q16 5 32 0C12 20-12 20-16 3z", "#8c2f39")
        + patch("M-7 13q7-6 14 0q-7 4-14 0", pen.BLUSH)
    )


def peeking() -> str:
    """The top of a head, 30 by 20, standing on the origin. Light enough for every card."""
    return (
        shape("M-15 0q-1-7 3-10a6 6 0 1 1 11-4h2a6 6 0 1 1 11 4q4 3 3 10z", SKIN)
        + spots(7, (-7, -14), (7, -14), colour=pen.WHITE)
        + spots(4, (-6.5, -13.5), (6.5, -13.5))
        + line("M-5-7q5 4 10 0", 1.6)
    )


def body() -> str:
    """A sitting body, 90 wide, on the ground 55 units below the centre of its head."""
    return (
        mirrored(
            0,
            shape("M18 32c10-18 30-12 22 6q-3 7-10 11l-14 2z", SKIN),
            shape("M24 47q9-3 17-2c5 1 4 4 0 4c5 3 3 6-3 5H22z", SKIN),
        )
        + oval(0, 32, 24, 21, SKIN)
        + oval(0, 35, 14, 15, _BELLY, "none")
        + mirrored(0, shape("M21 31l-2 17q6 6-1 6q-3 3-6 0q-8 1-3-6l2-14", SKIN))
    )


def session() -> str:
    """The whole frog, with the origin in the middle of its head."""
    return body() + head()


def crowned() -> str:
    """The Frog Queen's head, with the origin in the middle of it."""
    return at(0, -17, pen.crown(), scale=1.25) + head()


def leaf(fill: str = LEAF) -> str:
    """A lily pad, 96 by 54, around the origin. The notch is shallow to leave room for a numeral."""
    return shape("M33-19.6A48 27 0 1 0 41-14L24-9z", fill)


def lily() -> str:
    """A water lily, 36 wide, standing on the origin."""
    return (
        mirrored(0, shape("M0 0Q14 2 18-8Q6-11 0 0", _PETAL))
        + mirrored(0, shape("M0 0Q13-4 12-17Q0-14 0 0", _PETAL))
        + shape("M0 0Q-11-10 0-21Q11-10 0 0", "#ffe1ea")
    )


def reed() -> str:
    """A bulrush, 90 tall, standing on the origin."""
    return (
        line("M0 0v-88", 2.5, "#9bd46a")
        + shape("M0 0Q-2-30-16-48Q-14-20 0 0", "#9bd46a")
        + pen.box(-5, -80, 10, 28, 5, "#c98a4b")
    )
