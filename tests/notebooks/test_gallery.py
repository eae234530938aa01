"""The gallery's twenty problems, against their textbook answers."""

from math import comb, factorial

import pytest

from tests.notebooks.books import cells, prose

BOOK = "gallery.ipynb"


def tosses(n, p, wanted):
    return sum(comb(n, k) * p**k * (1 - p) ** (n - k) for k in wanted)


KNOWN = {
    "Two dice": [1 / 6],
    "At least one six": [1 - (5 / 6) ** 4, 1 - (35 / 36) ** 24],
    "Two balls from a bag": [9 / 25, 3 / 10],
    "A heart or a picture": [(13 + 12 - 3) / 52],
    "The second ace": [3 / 51],
    "A hand of one suit": [4 * comb(13, 5) / comb(52, 5)],
    "A shared month": [1 - 12 * 11 * 10 * 9 * 8 / 12**5],
    "Coats handed back": [sum((-1) ** k / factorial(k) for k in range(6))],
    "Three doors": [2 / 3],
    "A positive test": [90 / (90 + 495)],
    "Heads in ten tosses": [tosses(10, 0.5, [5])],
    "Faulty lamps": [1 - (comb(46, 10) + 4 * comb(46, 9)) / comb(50, 10)],
    "Waiting for a six": [6, (5 / 6) ** 10],
    "Waiting for an ace": [53 / 5],
    "Coins from a purse": [3 * 4 / 10],
    "The higher of two dice": [161 / 36],
    "A confidence interval": [tosses(50, 0.2, range(6, 17))],
    "Is the coin fair?": [tosses(100, 0.5, range(60, 101))],
}


@pytest.mark.slow
def test_each_exact_answer_is_the_textbooks_and_meets_its_simulation():
    titles = [line[3:] for line in prose(BOOK).splitlines() if line.startswith("## ")]
    first, *rest = (cell["source"] for cell in cells(BOOK, "code"))
    names, pairs = {}, []
    exec(first, names)
    names["both"] = lambda *pair: pairs[-1].append(pair)
    for source in (each for each in rest if "both(" in each):
        pairs.append([])
        exec(source, names)
    found = dict(zip(titles, pairs, strict=True))
    assert len(found) == 20
    for title, answers in KNOWN.items():
        assert [float(exact) for exact, _ in found[title]] == pytest.approx(answers), title
    for exact, simulated in (pair for each in pairs for pair in each):
        assert exact in simulated.interval(0.999)
