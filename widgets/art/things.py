"""What a textbook draws at random: coins, dice, balls and the cards of a pack."""

from widgets.core import svg as s

SILVER, PIP_RED = "#dfe5e8", "#c2251a"

_CORNERS, _SIDES = ((27, 27), (73, 73), (73, 27), (27, 73)), ((27, 50), (73, 50))

_SUITS = {
    "♠": "M0-20C6-10 19-5 19 5C19 15 6 16 2 8Q3 16 8 20H-8Q-3 16-2 8C-6 16-19 15-19 5"
    "C-19-5-6-10 0-20z",
    "♥": "M0 20C-6 10-19 3-19-8C-19-21-3-22 0-10C3-22 19-21 19-8C19 3 6 10 0 20z",
    "♦": "M0-21Q7-9 16 0Q7 9 0 21Q-7 9-16 0Q-7-9 0-21z",
    "♣": "M-5-3A9.5 9.5 0 1 1 5-3A9.5 9.5 0 1 1 2 9Q3 16 8 20H-8Q-3 16-2 9A9.5 9.5 0 1 1-5-3z",
}

# Each colour has a mark of its own, for readers who cannot tell the colours apart.
_BALLS = {
    "red": ("#d6362a", s.WHITE, _SUITS["♥"]),
    "blue": ("#1668b8", s.WHITE, "M-22-7h44v14h-44z"),
    "green": ("#23823f", s.WHITE, "M0-22L21 15H-21z"),
    "yellow": (s.GOLD, s.INK, "M0-23L6-8 22-7 10 4 14 20 0 11-14 20-10 4-22-7-6-8z"),
    "orange": (s.ORANGE, s.INK, "M-15-15h30v30h-30z"),
    "purple": ("#7b45ad", s.WHITE, _SUITS["♦"]),
    "pink": ("#ffb3cf", s.INK, "M-6-20h12v14h14v12H6v14H-6V6h-14V-6h14z"),
    "brown": ("#7a4e2a", s.WHITE, "M-16-19h11v38h-11zM5-19h11v38H5z"),
    "grey": ("#aab2b5", s.INK, "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0"),
    "black": ("#1a1f1d", s.WHITE, ""),
    "white": (s.WHITE, s.INK, ""),
}


def coin(*, heads: bool) -> str:
    """A crowned head in gold, or a number in silver."""
    rim = s.disc(50, 50, 48, s.GOLD if heads else SILVER) + s.disc(50, 50, 40, "none")
    if not heads:
        return s.svg(100, 100, rim, s.numeral(1, 50, 70, 56, 50))
    head = s.disc(50, 59, 23, s.CREAM) + s.smile(50, 58, 1.4) + s.at(50, 42, s.crown())
    return s.svg(100, 100, rim, head)


def die(pips: int) -> str:
    places = [*(*_CORNERS, *_SIDES)[: pips - pips % 2], *[(50, 50)] * (pips % 2)]
    return s.svg(100, 100, s.box(2, 2, 96, 96, 18, s.WHITE), s.spots(19, *places))


def tick(*, yes: bool) -> str:
    """One trial's yes or no."""
    mark = "M26 52l17 17 31-36" if yes else "M38 38l24 24M62 38L38 62"
    return s.svg(100, 100, s.disc(50, 50, 47, s.GOLD if yes else SILVER), s.line(mark, 10))


def ball(colour: str) -> str:
    fill, ink, mark = _BALLS[colour]
    halo = s.oval(50, 50, 49.5, 49.5, s.CREAM, "none")  # parts a black ball from a dark page
    shine = s.line("M20 38q6-15 21-19", 5, "#fff9")
    marked = s.at(50, 52, s.patch(mark, ink)) if mark else ""
    return s.svg(100, 100, halo, s.disc(50, 50, 47, fill), shine, marked)


def playing_card(rank: str, suit: str) -> str:
    """`rank` is a number, or one of J, Q, K and A."""
    ink = PIP_RED if suit in "♥♦" else s.INK
    font = {"font_family": s.FONT, "font_weight": "bold", "text_anchor": "middle"}
    name = s.tag("text", rank, x=50, y=60, font_size=56, fill=ink, stroke="none", **font)
    pip = s.at(50, 100, s.patch(_SUITS[suit], ink), scale=1.45)
    return s.svg(100, 140, s.blank(s.WHITE), name, pip)
