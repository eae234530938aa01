"""The pictures of Frog Kva-Kva: cards, the pieces of the number line and the emblem."""

from widgets.art import frogs
from widgets.core import svg as pen
from widgets.core.svg import at, disc, line, oval, shape, spots, svg, tag

_PLUS_INK = "#16452a"
_MINUS_INK = "#8f1d2c"
_ZERO_INK = "#124a75"
_RIPPLE = "#7cc6e4"
_MOST_DOTS = 20


def _ten_frames(value: int) -> str:
    """Countable dots in rows of five: solid ones to add, hollow ones to take away."""
    count = abs(value)
    cell, lefts = (14.0, [15.0]) if count <= 10 else (8.4, [6.0, 52.0])
    top = 119 - cell
    frames = ""
    for left in lefts:
        bars = "".join(f"M{left + cell * n:g} {top:g}v{2 * cell:g}" for n in range(1, 5))
        frames += pen.box(left, top, 5 * cell, 2 * cell, 3, pen.WHITE)
        frames += tag("path", d=f"M{left:g} 119h{5 * cell:g}{bars}", opacity=0.4)
    dots = [
        tag(
            "circle",
            cx=lefts[n // 10] + cell * (n % 5 + 0.5),
            cy=top + cell * (n % 10 // 5 + 0.5),
            r=round(cell * 0.3, 1),
        )
        for n in range(count)
    ]
    fill, stroke = ("none", _MINUS_INK) if value < 0 else (_PLUS_INK, _PLUS_INK)
    return tag("g", frames, stroke_width=1) + tag(
        "g", *dots, fill=fill, stroke=stroke, stroke_width=cell / 7
    )


def _motif(value: int) -> str:
    """A lily pad to add, a sign pointing back to subtract, ripples for zero."""
    if value > 0:
        leaf = shape("M84 49A43 33 0 1 0 90 57L79 58z", frogs.LEAF)
        return at(64, 41, frogs.peeking(), turn=14, scale=1.15) + leaf
    if value < 0:
        board = shape("M5 69l20-29h61q7 0 7 7v44q0 7-7 7H25z", "#ffd6d0")
        return at(70, 40, frogs.peeking(), scale=1.15) + board
    return (
        oval(50, 68, 44, 34, "none", _RIPPLE)
        + oval(50, 68, 36, 30, pen.WATER)
        + disc(76, 22, 6, pen.WATER)
        + disc(87, 12, 3.5, pen.WATER)
    )


def _way(value: int) -> str:
    """Which way the frog will hop."""
    if value > 0:
        return shape("M27 114h27v-7l20 13-20 13v-7H27z", frogs.SKIN)
    if value < 0:
        return shape("M73 114H46v-7l-20 13 20 13v-7h27z", pen.RED)
    return oval(50, 120, 26, 9, "none", _ZERO_INK) + oval(50, 120, 12, 3.5, "none", _ZERO_INK)


def _water(fill: str) -> str:
    return pen.patch("M2 108q12-6 24 0t24 0 24 0 24 0v21a9 9 0 0 1-9 9H11a9 9 0 0 1-9-9z", fill)


def _face(value: int, dots: bool) -> str:
    sign, ink, water = "", _ZERO_INK, pen.WATER
    if value > 0:
        sign, ink = "+", _PLUS_INK
    elif value < 0:
        sign, ink, water = pen.MINUS, _MINUS_INK, "#ffd6d0"
    size = 58 if abs(value) < 10 else 46
    return (
        pen.blank()
        + _water(water)
        + _motif(value)
        + pen.numeral(abs(value), 21, 28, 27, 35, sign=sign, fill=ink)
        + pen.numeral(
            abs(value), 46 if value > 0 else 50, 69 + size * 0.36, size, 70, sign=sign, fill=ink
        )
        + (_ten_frames(value) if dots and abs(value) <= _MOST_DOTS else _way(value))
    )


def card(value: int, *, dots: bool = False) -> str:
    """A number card, from -99 to 99. `dots` adds something to count, up to 20."""
    return svg(100, 140, _face(value, dots))


def queen() -> str:
    """The Frog Queen's card."""
    cape = shape("M-24 14Q-44 30-46 55h92Q44 30 24 14z", "#9b59c9")
    gown = oval(0, 36, 22, 21, frogs.SKIN) + oval(0, 38, 13, 15, "#fbf3b4", "none")
    feet = oval(-17, 56, 12, 5, frogs.SKIN) + oval(17, 56, 12, 5, frogs.SKIN)
    pearls = spots(6, (-14, 26), (-7, 29), (0, 30), (7, 29), (14, 26), colour=pen.RED)
    return svg(
        100,
        140,
        pen.blank("#ffeeb0"),
        _water(pen.WATER),
        at(21, 28, pen.crown(), scale=0.85),
        at(50, 78, cape, gown, feet, pearls, frogs.crowned(), scale=0.9),
    )


def back() -> str:
    """A face-down card: a water lily among waves."""
    starts = [(14, 20), (58, 20), (36, 34), (36, 108), (14, 122), (58, 122)]
    waves = "".join(f"M{x} {y}q7 6 14 0q7 6 14 0" for x, y in starts)
    return svg(
        100,
        140,
        pen.blank_back("#49aed6"),
        line(waves, 3, pen.WATER),
        at(50, 79, frogs.leaf("#9bd46a"), scale=0.8),
        at(49, 83, frogs.lily(), scale=1.5),
    )


def frog() -> str:
    """The frog that hops along the number line."""
    return svg(100, 90, tag("g", at(50, 31, frogs.session()), stroke_width=2.8))


def pad() -> str:
    """A lily pad, light enough to carry a dark numeral."""
    rim = line("M-39 5Q-33 18-10 21", 3, "#a5d878")
    return svg(100, 60, at(50, 30, frogs.leaf(), rim))


def star() -> str:
    """A point, as a token."""
    points = "M20 4l5 10.5 11.5 1.5-8.4 8 2.1 11.5L20 30l-10.2 5.5L11.9 24l-8.4-8L15 14.5z"
    return svg(40, 40, shape(points, pen.GOLD))


def splash() -> str:
    """A splash, light enough to carry dark text."""
    water = (
        "M16 38C0 34 2 21 17 25C8 10 23 6 32 17C33 1 47 1 51 13C58 0 72 4 69 17"
        "C81 7 93 14 83 26C98 22 100 36 85 39C99 52 72 58 50 58S2 52 16 38z"
    )
    return svg(
        100,
        60,
        shape(water, "#d9f3fb"),
        line("M21 48q6 4 14 5M79 48q-4 3-9 4", 2.5, _RIPPLE),
        disc(7, 11, 3.5, "#d9f3fb"),
        disc(93, 8, 3.5, "#d9f3fb"),
    )


def emblem() -> str:
    """The Frog Queen on her lily pad, between two cards that make nine."""
    return svg(
        240,
        160,
        line("M14 146q10 5 22 5M204 152q12 0 22-5", 2.5, _RIPPLE),
        at(17, 140, frogs.reed(), turn=-3, scale=0.8),
        at(226, 140, frogs.reed(), turn=3, scale=0.75),
        at(15, 36, _face(4, True), scale=0.58, turn=-14),
        at(169, 22, _face(5, True), scale=0.58, turn=14),
        at(120, 126, frogs.leaf(), scale=1.2),
        at(120, 68, frogs.body(), frogs.crowned(), scale=1.2),
        at(48, 134, frogs.leaf("#9bd46a"), scale=0.45),
        at(47, 136, frogs.lily(), scale=0.9),
        oval(198, 136, 22, 6, "none", _RIPPLE),
        at(198, 137, frogs.peeking()),
        pen.sparkle(88, 14, 1.1),
        pen.sparkle(152, 10, 0.8),
    )
