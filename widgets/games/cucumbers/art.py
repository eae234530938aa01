"""The pictures of Five Cucumbers: cards, tokens, the jar and the emblem."""

from widgets.core import svg as pen
from widgets.core.svg import at, box, disc, line, oval, shape, spots, svg, tag

SKIN = "#7cc943"
EMPTY_PLACE = "#6f9c90"
_BUMPS = "#3f8f35"
_GLASS = "#e6f7f1"
_BRINE = "#b5dd6a"
# Indexed by the number of cucumbers: the more there are, the warmer the card.
_TINTS = ("#d5eef7", "#e2f3c2", "#fdeb8f", "#ffcb70", "#ffa268", "#ff8a7a")
_BODY = "M-7-9c-1-10 13-11 14-1q1.5 10 0 20c-1 10-15 9-14-1q1-9 0-18z"
_MOST_PLACES = 6


def _little() -> str:
    """A cucumber about 15 by 38 around the origin, light enough to repeat on a card."""
    return (
        shape(_BODY + "M0-18l1-2", SKIN)
        + spots(2.6, (-2.5, -7), (3.5, -7))
        + line("M-2-2.5q2.5 3 5 0", 1.4)
        + spots(2.2, (-2, 6), (3, 8), (-1, 12), colour=_BUMPS)
    )


def _large() -> str:
    """A cucumber about 36 by 84 around the origin, with a full face."""
    return (
        line("M2-38q-1-7 5-8", 3.5)
        + shape("M-15-22c-1-23 30-24 32-2q3 23-2 47c-5 23-35 19-32-3q4-20 2-42z", SKIN)
        + line("M-9-26q1-6 6-8", 3, "#d3f2a2")
        + line("M-8 10v3M1 8v3M10 11v3M-10 22v3M-2 19v3M6 24v3M-3 30v2", 2.6, _BUMPS)
        + pen.smile(1.5, -15, 1.1)
    )


def _waving() -> str:
    """The large cucumber with arms and feet."""
    limbs = "M-13 0q-11 2-13 12M16 0q12-1 15-14M-8 36v10h-5M5 36v10h5"
    return line(limbs, 7.5) + line(limbs, 3.5, SKIN) + _large()


def _vine() -> str:
    """A cucumber flower on a curling stem, for the top right corner of a card."""
    return (
        line("M80 18C72 28 66 8 55 12c-8 4-2 13 3 8", 2.2, _BUMPS)
        + spots(8, (83, 11), (89, 15), (87, 22), (79, 22), (77, 15), colour=pen.GOLD)
        + spots(6, (83, 17), colour=pen.ORANGE)
    )


def _doubling(x: float, y: float, scale: float) -> str:
    text = pen.numeral(2, -1, 10, 28, 40, sign=pen.TIMES, fill=pen.WHITE)
    return at(x, y, box(-26, -15, 52, 30, 15, "#c2352b"), text, scale=scale, turn=-6)


def _face(value: int, cucumbers: int, doubles: bool) -> str:
    tint = _TINTS[min(cucumbers, len(_TINTS) - 1)]
    step = min(22, 90 / max(cucumbers, 1))
    first = 50 - step * (cucumbers - 1) / 2
    parts = [
        pen.blank(),
        shape("M1 97q24-5 49 0t49 0v32a10 10 0 0 1-10 10H11A10 10 0 0 1 1 129z", tint),
        shape("M1 11A10 10 0 0 1 11 1h28v23a10 10 0 0 1-10 10H1z", tint),
        pen.numeral(value, 20, 26, 26, 32),
        pen.numeral(value, *((52, 86, 60, 80) if value > 9 else (54, 82, 64, 70))),
        *(at(first + place * step, 119, _little(), scale=0.9) for place in range(cucumbers)),
    ]
    if not (doubles and cucumbers):
        parts.append(_vine())
    if doubles:
        parts.append(_doubling(73, 18, 0.75) if cucumbers else _doubling(50, 118, 1.05))
    return "".join(parts)


def card(value: int, cucumbers: int, *, doubles: bool = False) -> str:
    """A card that shows what it costs to take the last trick with it."""
    return svg(100, 140, _face(value, cucumbers, doubles))


def back() -> str:
    """A face-down card: a smiling slice of cucumber on a picnic cloth."""
    cloth = "M22 7v126M50 7v126M78 7v126M7 28h86M7 56h86M7 84h86M7 112h86"
    seeds = "M0-19v2M0 19v-2M-13-14l1.5 1.5M13-14l-1.5 1.5M-13 14l1.5-1.5M13 14l-1.5-1.5"
    return svg(
        100,
        140,
        pen.blank_back("#f5b840"),
        tag("path", d=cloth, stroke="#fad779", stroke_width=12, stroke_linecap="butt"),
        disc(50, 70, 32, "#4fa53c"),
        oval(50, 70, 26, 26, "#e9f8c8", "none"),
        at(50, 70, line(seeds, 3, "#a5cf68")),
        pen.smile(50, 66, 1.4),
    )


def cucumber() -> str:
    """One cucumber, as a token."""
    return svg(40, 40, at(20, 20.5, _little(), turn=38, scale=1.1))


def _places(held: int, room: int) -> str:
    """One place for each cucumber allowed, filled from the bottom row up."""
    rows = [room] if room <= 3 else [(room + 1) // 2, room // 2]
    scale, step, heights = (0.8, 14.5, [46]) if room <= 3 else (0.62, 14.5, [56, 34])
    points = [
        (30 + (column - (count - 1) / 2) * step, y)
        for count, y in zip(rows, heights, strict=True)
        for column in range(count)
    ]
    filled = shape(_BODY, SKIN) + spots(3, (-2, -8), (2.5, 0), (-2, 8), colour=_BUMPS)
    empty = tag("path", d=_BODY, stroke=EMPTY_PLACE, stroke_dasharray="3 4.5")
    return "".join(
        at(x, y, filled if place < held else empty, scale=scale, turn=12)
        for place, (x, y) in enumerate(points)
    )


def _level(held: int, room: int) -> str:
    """A fill level, for when single places would be too small to count."""
    marks = line("M45 37h4M45 47h4M45 57h4", 1.5, EMPTY_PLACE)
    if held <= 0:
        return marks
    height = 5 + 35 * min(held / room, 1)
    return box(9, 67 - height, 42, height, min(7, height / 2), _BRINE) + marks


def _lid() -> str:
    return box(-20, -4.5, 40, 9, 3, pen.RED) + line("M-12-1v2M-4-1v2M4-1v2M12-1v2", 2, "#ffc4b8")


def _glass(fill: str) -> str:
    return shape("M13 17v4q-8 3-8 11v28q0 10 10 10h30q10 0 10-10V32q0-8-8-11v-4z", fill)


def jar(held: int, room: int) -> str:
    """A jar with `held` of its `room` places filled. With too many, the lid pops off."""
    inside = _level(held, room) if room > _MOST_PLACES else _places(held, room)
    if held <= room:
        return svg(60, 72, _glass(_GLASS), inside, at(30, 15, _lid()))
    return svg(
        60,
        72,
        at(20, 16, _little(), scale=0.75, turn=-18),
        _glass("#ffd9c9"),
        inside,
        shape("M11 17h37v10a3 3 0 0 1-6 0v-4H18v7a3.5 3.5 0 0 1-7 0z", _BRINE),
        at(43, 9.5, _lid(), scale=0.72, turn=22),
        spots(4, (5, 12), (3, 20), (56, 23), colour=_BRINE),
    )


def emblem() -> str:
    """Two cucumbers wave beside a jar of their friends and a fan of cards."""
    crowd = [(18, 48, -5), (42, 48, 5), (30, 46, 0)]
    friends = [at(x, y, _little(), turn=turn, scale=0.92) for x, y, turn in crowd]
    return svg(
        240,
        160,
        tag("ellipse", cx=120, cy=148, rx=108, ry=9, fill="#000", opacity=0.2, stroke="none"),
        at(40, 27, _face(1, 0, True), scale=0.5, turn=-20),
        at(95, 2, _face(7, 2, False), scale=0.5),
        at(153, 10, _face(15, 5, False), scale=0.5, turn=20),
        at(84, 66, _glass(_GLASS), *friends, at(30, 15, _lid()), scale=1.2),
        tag("g", at(0, 0, _waving(), turn=6), transform="matrix(-1 0 0 1 39 102)"),
        at(201, 106, _waving(), scale=0.92, turn=6),
        pen.sparkle(24, 30, 1.4),
        pen.sparkle(38, 13, 0.8),
        pen.sparkle(216, 36, 1.2),
    )
