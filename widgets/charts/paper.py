"""Marks drawn by matplotlib, for `figure()`, stored outputs and paper."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from io import BytesIO
from math import ceil
from textwrap import wrap
from typing import Any

from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis as Side
from matplotlib.figure import Figure
from matplotlib.patches import Polygon, Rectangle
from matplotlib.patheffects import withStroke

from kit.words import Phrase, Text
from widgets.charts.plot import Plot
from widgets.core.marks import Axis, Drawing, Mark

Say = Callable[[object], str]

# After Okabe and Ito's colours, which all readers can tell apart. `chart.css` has the same.
BLUE, VERMILION, GREEN, PURPLE, GOLD = "#0072b2", "#b84a00", "#00795a", "#9c4a8a", "#e69f00"
INK, PAPER, RULE, PALE, PALE_GOLD = "#26332e", "#fffdf6", "#ddd6bd", "#bcdcf0", "#ffdf8a"

WIDTH, DOTS_AN_INCH, LETTERS = 5.6, 170, 13
"""Narrow, so that the words are large on a projector and still legible on a phone."""

STYLE: dict[Any, Any] = {
    "font.size": LETTERS,
    "font.family": "DejaVu Sans",
    "text.color": INK,
    "text.parse_math": False,  # Users' text stays text.
    "axes.labelcolor": INK,
    "axes.edgecolor": INK,
    "axes.facecolor": PAPER,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "xtick.color": INK,
    "ytick.color": INK,
    "grid.color": RULE,
    "lines.linewidth": 2.8,
    "legend.frameon": False,
    "legend.fontsize": 12,
    "legend.columnspacing": 1.0,
}

LOOKS: dict[str, tuple[str, str, Any, float]] = {
    # The fill, and the line's colour, dashes and width.
    "found": (BLUE, BLUE, "-", 2.6),
    "range": (BLUE, BLUE, "-", 3),
    "miss": (PAPER, VERMILION, "-", 2.2),
    "truth": ("none", INK, "--", 2),
    "guess": (VERMILION + "22", VERMILION, ":", 2.6),
    "mark": ("none", GREEN, "-.", 2),
    "curve": ("none", PURPLE, "-", 2.6),
    "shaded": (GOLD, INK, "-", 0.8),
    "pale": (PALE, PALE, "-", 0),
    "box": (PALE, BLUE, "-", 2),
    "cell": (PALE, INK, "-", 0.6),
    "chosen": (PALE_GOLD, INK, "-", 0.6),
    "blank": (PAPER, INK, "-", 0.6),
    "track": (RULE + "55", PAPER, "-", 0),
    "outline": ("none", INK, "-", 1.6),
    "second": (GOLD, GOLD, "-", 2.6),
    "third": (GREEN, GREEN, "-", 2.6),
    "fourth": (PURPLE, PURPLE, "-", 2.6),
    "fifth": (INK, INK, "-", 2.6),
}


def figure(draw: Plot | Callable[[Axes, Say], None], height: float, lang: str) -> Figure:
    def say(text: object) -> str:
        return Phrase("{x}", {"x": text}).say(lang)

    with rc_context(STYLE):
        # No pyplot: its figures pile up, and its window needs a screen.
        made = Figure((WIDTH, height), facecolor=PAPER, layout="constrained")
        if isinstance(draw, Plot):
            made.set_figwidth(max(WIDTH, draw.widths[0] * 11 / 72))
            _Painter(made, draw.drawing(), say).paint()
        else:
            draw(made.subplots(), say)
    return made


def png(made: Figure) -> bytes:
    with rc_context(STYLE):
        made.savefig(file := BytesIO(), format="png", dpi=DOTS_AN_INCH)
    return file.getvalue()


class _Painter:
    def __init__(self, made: Figure, drawing: Drawing, say: Say) -> None:
        self.figure, self.axes, self.drawing, self.say = made, made.subplots(), drawing, say

    def paint(self) -> None:
        axes, drawing = self.axes, self.drawing
        x, y = drawing["x"], drawing["y"]
        axes.set(xscale="log" if x["log"] else "linear", aspect=1 if drawing["square"] else "auto")
        axes.set(xlim=(x["low"], x["high"]), ylim=(y["low"], y["high"]))
        axes.minorticks_off()
        if drawing["frame"] == "table":
            axes.tick_params(length=0, labeltop=True, labelbottom=False)
            axes.xaxis.set_label_position("top")
        axes.spines["bottom"].set_visible(drawing["frame"] == "axes")
        axes.spines["left"].set_visible(False)
        axes.tick_params(axis="y", length=0)
        self._axis(axes.yaxis, y, self.figure.get_figheight() * 0.75, across=False)
        self._axis(axes.xaxis, x, self.figure.get_figwidth() * 0.78, across=True)
        lettered = [each for each in drawing["marks"] if each["kind"] == "text"]
        shown = [(each, self._mark(each)) for each in drawing["marks"] if each not in lettered]
        if keyed := [(self.say(each["name"]), art) for each, art in shown if each.get("name")]:
            names = ["\n".join(wrap(name, 44)) for name, _art in keyed]
            columns = max(1, 52 // (max(map(len, names)) + 5))
            arts = [art for _name, art in keyed]
            self.figure.legend(arts, names, loc="outside upper center", ncols=columns)
        if lettered:
            self.figure.draw_without_rendering()  # to learn how much room the words have
        for each in lettered:
            self._words(each)

    def _axis(self, side: Side, axis: Axis, inches: float, *, across: bool) -> None:
        ticks, texts = axis["ticks"], [self.say(text) for text in axis["texts"]]
        each = inches * 72 / max(len(ticks), 1)
        longest = max(map(len, texts), default=1)
        size, turned, needed = LETTERS, False, LETTERS * 1.1
        if across and axis["named"] and longest > 3:
            size, lines = self._fitted(axis["texts"], each * 0.92, LETTERS * 4)
            texts, turned, needed = lines or [_cut(text, 14) for text in texts], not lines, size
        elif across:
            needed = (longest + 0.6) * LETTERS * 0.62
        elif each > LETTERS * 2.3:
            texts = ["\n".join(wrap(text, 16, max_lines=2, placeholder="…")) for text in texts]
        stride = ceil(needed / each)
        side.set_ticks(ticks[::stride], texts[::stride], fontsize=size, rotation=90 * turned)
        side.set_label_text("\n".join(wrap(self.say(axis["label"] or ""), int(inches * 10))))
        side.grid(visible=axis["grid"])

    def _mark(self, mark: Mark) -> Artist:
        fill, colour, dashes, width = LOOKS[mark["look"]]
        kind, rows, axes = mark["kind"], mark["at"], self.axes
        line: dict[str, Any] = {"linestyle": dashes, "lw": width, "zorder": 2, "clip_on": False}
        if kind == "bars":
            solid = mark["look"] == "found"
            line |= {"edgecolor": PAPER, "lw": 0.5} if solid else {"edgecolor": colour}
            shades = mark.get("shades")
            for place, (x0, y0, x1, y1) in enumerate(rows):
                face: Any = (fill, shades[place]) if shades else fill
                axes.add_patch(bar := Rectangle((x0, y0), x1 - x0, y1 - y0, fc=face, **line))
            return bar
        if kind in ("band", "shape"):
            return axes.add_patch(Polygon(rows, facecolor=fill, edgecolor=colour, **line))
        if kind == "rule":
            gap = (float("nan"),) * 2
            rows = [point for row in rows for point in (row[:2], row[2:], gap)]
        if kind == "dots":
            across, up = self._points(mark["room"]) if "room" in mark else (10, 10)
            marker = (mark["corners"], 0, 0) if "corners" in mark else "o"
            size = max(2, min(12, across * 0.8, up * 0.7)) * (1.3 if "corners" in mark else 1)
            line |= {"linestyle": "", "marker": marker, "ms": size, "mfc": fill}
            line |= {"mew": width if fill == PAPER else 0}
        if mark["look"] == "truth":  # It must show against the bars that it crosses.
            axes.plot(*zip(*rows, strict=True), color=PAPER, lw=4, alpha=0.8, solid_capstyle="butt")
        return axes.plot(*zip(*rows, strict=True), color=colour, **line)[0]

    def _words(self, mark: Mark) -> None:
        look = mark["look"]
        across, up = self._points(mark["room"])
        bold = look in ("name", "total")
        size, texts = self._fitted(mark["texts"], across * (0.86 if bold else 1), up)
        if look in ("value", "entry") and not texts:
            return
        texts = texts or [_cut(self.say(text), int(across / size / 0.6)) for text in mark["texts"]]
        style: dict[str, Any] = {"ha": "center", "va": "center", "fontsize": size}
        style["fontweight"] = "bold" if bold else "normal"
        if look in ("hit", "node"):
            style["bbox"] = {"boxstyle": "round", "fc": PALE if look == "hit" else PAPER, "ec": INK}
        elif look in ("value", "step"):
            style["path_effects"] = [withStroke(linewidth=5, foreground=PAPER)]
        if look == "value":
            style |= {
                "va": "bottom",
                "color": BLUE,
                "xytext": (0, 3),
                "textcoords": "offset points",
            }
        for (x, y), text in zip(mark["at"], texts, strict=True):
            self.axes.annotate(text, (x, y), **style).set_in_layout(False)

    def _points(self, room: Sequence[float]) -> tuple[float, float]:
        x, y, box = self.drawing["x"], self.drawing["y"], self.axes.get_position()
        across = box.width * self.figure.get_figwidth() * 72 / abs(x["high"] - x["low"])
        up = box.height * self.figure.get_figheight() * 72 / abs(y["high"] - y["low"])
        return room[0] * across, room[1] * up

    def _fitted(self, texts: Sequence[Text], across: float, up: float) -> tuple[int, list[str]]:
        """The largest letters in which all of them fit, and their lines. Perhaps none do."""
        said = [self.say(text) for text in texts]
        for size in range(LETTERS, 7, -1):
            letters = max(1, int(across / size / 0.64))
            wrapped = [wrap(text, letters, break_long_words=False) for text in said]
            widest = max((len(line) for lines in wrapped for line in lines), default=0)
            if widest <= letters and max(map(len, wrapped)) * size * 1.15 <= up:
                return size, ["\n".join(lines) for lines in wrapped]
        return 9, []


def _cut(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[: max(1, letters - 1)] + "…"
