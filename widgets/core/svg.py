"""The palette and the strokes that every picture shares.

Shapes inherit one dark outline from `svg`, which keeps the style even and the markup short.
"""

INK = "#26332e"
CREAM = "#fffaeb"
WHITE = "#fff"
GOLD = "#ffd23f"
ORANGE = "#ff9a3c"
RED = "#ee5d50"
BLUSH = "#ff9d94"
WATER = "#bfe8f5"

FONT = "ui-rounded, 'Arial Rounded MT Bold', 'Trebuchet MS', Verdana, sans-serif"
MINUS = "\N{MINUS SIGN}"
TIMES = "\N{MULTIPLICATION SIGN}"

# In ems, for Verdana Bold: what fits in the widest font of the list fits in all of them.
_DIGIT_WIDTH = 0.71
_SIGN_WIDTH = 0.87
_SIGN_SCALE = 0.66


def _attributes(values: dict[str, str | float]) -> str:
    written = ""
    for name, value in values.items():
        text = value if isinstance(value, str) else f"{round(value, 2):g}"
        written += f' {name.replace("_", "-")}="{text}"'
    return written


def tag(name: str, *children: str, **attributes: str | float) -> str:
    """One element. An underscore in an attribute's name stands for a hyphen."""
    start = name + _attributes(attributes)
    return f"<{start}>{''.join(children)}</{name}>" if children else f"<{start}/>"


def svg(width: int, height: int, *parts: str, ink: str = INK) -> str:
    """A whole picture, hidden from screen readers because its control carries the label."""
    return tag(
        "svg",
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        aria_hidden="true",
        focusable="false",
        fill="none",
        stroke=ink,
        stroke_width=2,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    """Move `parts` to a point, scaled and turned clockwise about their own origin."""
    transform = f"translate({round(x, 1):g} {round(y, 1):g})"
    if turn:
        transform += f"rotate({turn:g})"
    if scale != 1:
        transform += f"scale({scale:.3g})"
    return tag("g", *parts, transform=transform)


def mirrored(axis: float, *parts: str) -> str:
    """`parts` and their reflection in the vertical line at `axis`."""
    return "".join(parts) + tag("g", *parts, transform=f"matrix(-1 0 0 1 {2 * axis:g} 0)")


def shape(d: str, fill: str) -> str:
    """A filled path with the outline."""
    return tag("path", d=d, fill=fill)


def patch(d: str, fill: str) -> str:
    """A filled path without the outline."""
    return tag("path", d=d, fill=fill, stroke="none")


def line(d: str, width: float = 2, colour: str | None = None) -> str:
    """An open stroke, in the outline's colour unless told otherwise."""
    if colour is None:
        return tag("path", d=d, stroke_width=width)
    return tag("path", d=d, stroke_width=width, stroke=colour)


def spots(size: float, *points: tuple[float, float], colour: str | None = None) -> str:
    """Round dots, as zero-length strokes: far shorter than a circle for each."""
    return line("".join(f"M{x:g} {y:g}h0" for x, y in points), size, colour)


def disc(x: float, y: float, radius: float, fill: str) -> str:
    """A circle with the outline."""
    return tag("circle", cx=x, cy=y, r=radius, fill=fill)


def oval(x: float, y: float, rx: float, ry: float, fill: str, stroke: str | None = None) -> str:
    """An ellipse, outlined in ink unless `stroke` names another colour or "none"."""
    if stroke is None:
        return tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill)
    return tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, stroke=stroke)


def box(x: float, y: float, width: float, height: float, radius: float, fill: str) -> str:
    """A rounded rectangle with the outline."""
    return tag("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill)


def smile(x: float, y: float, scale: float = 1) -> str:
    """Bright eyes, cheeks and a smile, 24 units wide, centred between the eyes."""
    return at(
        x,
        y,
        spots(5, (-9.5, 4.5), (9.5, 4.5), colour=BLUSH),
        spots(4.6, (-5.5, 0), (5.5, 0)),
        spots(1.5, (-4.8, -0.8), (6.2, -0.8), colour=WHITE),
        line("M-4 5q4 4.5 8 0", 1.8),
        scale=scale,
    )


def sparkle(x: float, y: float, scale: float = 1) -> str:
    """A four-pointed golden star."""
    return at(x, y, patch("M0-6Q1-1 6 0Q1 1 0 6Q-1 1-6 0Q-1-1 0-6", GOLD), scale=scale)


def crown() -> str:
    """A crown, 36 units wide, standing on the origin."""
    return (
        shape("M-13 0l-2-18 8 7 7-11 7 11 8-7-2 18q-13 2-26 0z", GOLD)
        + disc(-15, -18, 2.6, GOLD)
        + disc(15, -18, 2.6, GOLD)
        + disc(0, -22, 2.8, GOLD)
        + spots(5.5, (0, -6), colour=RED)
        + spots(3, (-8, -4.5), (8, -4.5), colour="#2b93c4")
    )


def numeral(
    value: int, x: float, y: float, size: float, room: float, *, sign: str = "", fill: str = INK
) -> str:
    """`sign` and `value` centred on `x`, standing on `y`, and narrowed to fit `room`."""
    digits = str(value)
    width = size * (_DIGIT_WIDTH * len(digits) + _SIGN_WIDTH * _SIGN_SCALE * len(sign))
    if sign:
        lift = size * 0.15
        small = tag("tspan", sign, font_size=size * _SIGN_SCALE, dy=-lift)
        digits = small + tag("tspan", digits, dy=lift)
    text = tag(
        "text",
        digits,
        transform=f"matrix({min(1, room / width):.2g} 0 0 1 {x:g} {y:g})",
        font_family=FONT,
        font_size=size,
        font_weight="bold",
        text_anchor="middle",
        fill=fill,
        # A rim in the same colour rounds the corners on devices that have no rounded font.
        stroke=fill,
        stroke_width=size * 0.035,
    )
    # Across a table a card is often upside down. A sign already shows which way is up.
    if value in (6, 9) and not sign:
        text += line(f"M{x - size * 0.22:g} {y + size * 0.13:g}h{size * 0.44:g}", size * 0.07, fill)
    return text


def blank(fill: str = CREAM) -> str:
    """An empty card that fills a picture of 100 by 140."""
    return box(1, 1, 98, 138, 10, fill)


def blank_back(fill: str) -> str:
    """A face-down card. Its cream rim parts it from the table and from the cards beneath."""
    return blank() + box(6, 6, 88, 128, 6, fill)
