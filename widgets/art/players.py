"""Round portraits for the seats, and the winner's crown."""

from widgets.core import svg as pen
from widgets.core.svg import (
    GOLD,
    ORANGE,
    RED,
    WHITE,
    box,
    disc,
    line,
    mirrored,
    oval,
    shape,
    smile,
    spots,
)


def _duck() -> str:
    return (
        shape("M15 54q2-12 17-12t17 12q-17 13-34 0z", GOLD)
        + shape("M27 15q-4-7 3-5q4-7 6 0q5-1 2 5a17 16 0 1 1-11 0z", GOLD)
        + spots(5, (20, 34), (44, 34), colour=pen.BLUSH)
        + spots(4.8, (25, 27), (39, 27))
        + spots(1.5, (25.7, 26.2), (39.7, 26.2), colour=WHITE)
        + shape("M23 36q4-1 6-4h6q2 3 6 4c0 9-18 9-18 0z", ORANGE)
        + line("M26 37q6 3 12 0", 1.4)
    )


def _turtle() -> str:
    skin = "#a5dc6c"
    return (
        box(13, 40, 9, 11, 4, skin)
        + box(29, 40, 9, 11, 4, skin)
        + shape("M8 42C7 12 43 12 43 42q-17 5-35 0z", "#3f9f5a")
        + line("M20 28h10l3 7-4 6h-8l-4-6zM20 28l-3-4M30 28l2-5M17 35h-7", 1.5)
        + oval(45, 32, 12, 11, skin)
        + smile(45, 30, 0.8)
    )


def _snail() -> str:
    skin = "#ffe0a3"
    return (
        line("M42 25l-3-9M49 25l2-8")
        + spots(4.5, (39, 15), (51, 17))
        + shape("M10 48q6-5 25-6V33c0-14 21-14 21 0q0 18-15 18H16q-4 0-6-3z", skin)
        + disc(23, 32, 14.5, "#ef8354")
        + line("M23 33c-4 0-4-6 1-6c8 1 7 12-1 12c-11 0-11-15-3-18", 1.8)
        + smile(46.5, 32, 0.68)
    )


def _fish() -> str:
    return (
        shape("M21 33L9 22q-3 11 0 22zM26 22q3-13 15-4M28 44q3 11 12 2", RED)
        + oval(36, 33, 19, 15, ORANGE)
        + line("M27 22q-5 11 0 22", 3.5, WHITE)
        + shape("M35 33q-9 1-5 8q5-1 5-8z", RED)
        + disc(44, 29, 5, WHITE)
        + spots(4.5, (45, 29))
        + line("M43 38q4 4 8-1", 1.8)
        + spots(4, (50, 16), (44, 10), colour=WHITE)
    )


def _bee() -> str:
    return (
        mirrored(32, shape("M22 34C2 36 4 12 22 24z", WHITE), line("M28 19q0-6-4-8"))
        + spots(4.5, (24, 11), (40, 11))
        + oval(32, 37, 16, 19, GOLD)
        + line("M18.5 42q13.5 5 27 0M24 51q8 2 16 0", 4.4)
        + smile(32, 29, 0.95)
    )


def _mouse() -> str:
    fur = "#c4c1cc"
    return (
        mirrored(32, disc(18, 22, 10, fur), spots(11, (18, 22), colour="#ffb9c4"))
        + shape("M15 39c0-22 34-22 34 0q-2 12-17 15q-15-3-17-15z", fur)
        + spots(4.6, (25, 36), (39, 36))
        + spots(1.5, (25.7, 35.2), (39.7, 35.2), colour=WHITE)
        + oval(32, 42, 3, 2.2, "#ff8fa3")
        + mirrored(32, line("M22 42l-11-1M22 45l-9 4M32 45q-1 4-5 2", 1.3))
    )


def _owl() -> str:
    return (
        shape("M15 13l10 4q7-2 14 0l10-4q2 12 2 24c0 26-38 26-38 0q0-12 2-24z", "#b9804f")
        + oval(32, 47, 11, 7.5, "#ffe7bd", "none")
        + mirrored(32, disc(23.5, 30, 8.5, WHITE), line("M14 39q7 3 6 11", 1.6))
        + spots(7.5, (24.5, 30), (39.5, 30))
        + spots(2.4, (25.7, 28.7), (40.7, 28.7), colour=WHITE)
        + shape("M28.5 37q3.5-3 7 0L32 43z", ORANGE)
        + line("M27 47q2.5 3 5 0q2.5 3 5 0", 1.2)
    )


def _hedgehog() -> str:
    spines = "M17 49l-7-4 3-5-6-6 6-3-3-8 7-1 1-8 8 2 6-8 6 8 8-2 1 8 7 1-3 8 6 3-6 6 3 5-7 4z"
    return (
        shape(spines, "#8d6143")
        + mirrored(32, disc(20, 28, 4, "#ffe0b8"))
        + shape("M32 29c-8-9-17 1-16 12c2 17 30 17 32 0c1-11-8-21-16-12z", "#ffe0b8")
        + smile(32, 38, 1.1)
        + oval(32, 41.5, 2, 1.2, pen.INK)
    )


_ANIMALS = (
    ("#bfe6f7", _duck()),
    ("#fff0b3", _turtle()),
    ("#d6f0c2", _snail()),
    ("#a9e6e4", _fish()),
    ("#dfd3f7", _bee()),
    ("#ffd9e2", _mouse()),
    ("#c9d6fb", _owl()),
    ("#ffd9ac", _hedgehog()),
)

# Disc, face, hat. The hats differ in shape, so nobody has to tell the seats by colour. The faces
# are in toy colours, so none of them looks more like one child than another.
_PEOPLE = (
    ("#ffd9d2", GOLD, shape("M16 29c0-21 32-21 32 0z", RED) + box(30, 25, 25, 5, 2.5, RED)),
    (
        "#cfe9fb",
        "#9fe0c0",
        disc(32, 10, 4, WHITE)
        + shape("M17 27c0-19 30-19 30 0z", "#3d8fdc")
        + box(15, 24, 34, 7, 3, WHITE),
    ),
    (
        "#fff0b3",
        "#cdb8f7",
        shape("M21 26L32 7l11 19q-11 4-22 0z", "#f0609e")
        + spots(3, (32, 16), (28, 23), (36, 22), colour=WHITE)
        + disc(32, 8, 3, GOLD),
    ),
    (
        "#d9f2c4",
        "#ffb870",
        shape("M20 26c0-19 24-19 24 0z", "#ffe58a")
        + shape("M21 20h22l1 6H20z", "#3f9f5a")
        + box(9, 25, 46, 5, 2.5, "#ffe58a"),
    ),
    (
        "#e4d9fa",
        "#9fdcf5",
        shape("M21 26L33 7l10 3-5 3 6 13z", "#7c54c4")
        + box(11, 25, 42, 5, 2.5, "#7c54c4")
        + pen.sparkle(32, 19, 0.7),
    ),
    (
        "#c2efe9",
        "#ffc2d1",
        shape("M18 26L32 9l14 17z", WHITE) + shape("M10 21q22 6 44 0l-7 10H17z", "#5db4e8"),
    ),
    (
        "#ffe2bd",
        "#bfe57e",
        line("M14 36c-2-29 38-29 36 0", 4) + mirrored(32, box(9, 30, 9, 16, 4, RED)),
    ),
    (
        "#fcd9ee",
        "#ffe58a",
        shape("M21 28v-6c-10-3-4-14 4-10c2-7 12-7 14 0c8-4 14 7 4 10v6z", WHITE)
        + box(19, 24, 26, 6, 2, "#35b5a5"),
    ),
)


def _badge(colour: str, *parts: str) -> str:
    return pen.svg(64, 64, disc(32, 32, 30.5, colour), *parts)


def animal(index: int) -> str:
    """Duck, Turtle, Snail, Fish, Bee, Mouse, Owl or Hedgehog, then round again."""
    return _badge(*_ANIMALS[index % len(_ANIMALS)])


def person(index: int) -> str:
    """One of eight smiling faces in hats, then round again."""
    colour, face, hat = _PEOPLE[index % len(_PEOPLE)]
    return _badge(colour, oval(32, 38, 17.5, 17, face), smile(32, 38, 1.2), hat)


def crown() -> str:
    """The winner's crown."""
    return pen.svg(40, 30, pen.at(20, 27, pen.crown()))
