"""One of each chart, with awkward labels."""

from random import Random

from kit import Deck, estimate
from kit.words import _
from widgets import charts

DIE, SIX = Deck(range(1, 7)), Deck([3, 7, 9, 12, 15, 15])
TOTALS = DIE.distribution(sum, draw=2, put_back=True)
LONG = "сколько раз из десяти в руке оказалась хотя бы одна карта 15"
COLOURS = ["красный", "оранжевый", "жёлтый", "зелёный", "голубой", "синий", "фиолетовый"]
_luck = Random(1)
HEIGHTS = [_luck.gauss(170, 9) for _each in range(300)]
RUNNING = [estimate.share(n * 2 // 5, n) for n in (1, 3, 10, 80, 1000, 10**6)]
FLAT = dict.fromkeys(TOTALS, 1 / 11)
THREE = {"чётное": {2, 4, 6}, "делится на три": {3, 6}, "больше четырёх": {5, 6}}

GALLERY = {
    "frequency": charts.frequency(RUNNING, exact=0.399, guess=0.4),
    "distribution": charts.distribution({6: 2, 7: 5}, LONG, exact=TOTALS, guess=FLAT),
    "names": charts.distribution(dict.fromkeys(COLOURS, 123_456), percent=False),
    "tail": charts.distribution(TOTALS, shade=(10, None), normal=True, mark=10, mark_name=LONG),
    "histogram": charts.histogram(HEIGHTS, "cm", bins=12, normal=True),
    "dot_plot": charts.dot_plot([1, 1, 2, 9], LONG, mark=4, band=(0.6, 7.4), guess=4),
    "intervals": charts.intervals(dict(zip(COLOURS, RUNNING, strict=False)), LONG, mark=0.5),
    "box_plot": charts.box_plot({LONG: HEIGHTS, _("total"): TOTALS}, outliers=True),
    "line": charts.line({name: {1: 0.001, 1000: len(name)} for name in COLOURS[:5]}, LONG, LONG),
    "tree": charts.tree(SIX, lambda card: card == 15, ("15", "другая"), draw=3),
    "two_way": charts.two_way(DIE.joint(max, sum, draw=2), labels=("highest", "total")),
    "grid": charts.grid(SIX, shade=lambda pair: 15 in pair, show=sum),
    "venn": charts.venn(DIE.distribution(max), THREE, shade=lambda a, b, c: a and not c),
}
