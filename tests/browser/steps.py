"""A small lesson of the tests' own, and ways to move through one as a learner does."""

from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

PIECES = ".pond-cell > * > * > .pp > .pp-page"

LESSON = r"""
# A small pond

It has a little of everything. See [the chart](#Sliders).
%%
from kit import Deck, KvaKva
from widgets import Challenge, Explain, Question, Table

game = KvaKva(players=2)
%%
# The rules

## Make nine

Is the sum **exactly 9**? Then you take the whole pile. Each card is one point.
%%
Challenge(
    game.position(hands=[[1, 2, 4], [2, 6, 7]], pile=[2, 3], draw=[5, 8, 1]),
    "Hop to nine",
    success=lambda end: end.scores[0] > 0,
    hints=["The frog is on 5. Count the hops to 9."],
    right="The pile is yours.",
    wrong="The frog needs a longer hop.",
    pace=0,
)
%%
# Chance

## Guess

A die has six faces, so $P = \frac{k}{6}$.
%%
six = Deck(range(1, 7)).chance(lambda roll: 6 in roll, draw=1)
guess = Question("How likely is a six?", six, predict=True)
guess
%%
## Why
%%
Explain(guess, "One face in six.")
%%
## A table
%%
guess.opens(Table(game, deal=7, pace=0))
%%
## Broken
%%
print("so far")
1 / 0
%%
## Sliders
%%
from IPython.display import Markdown, display
from ipywidgets import interact

display(Markdown(r"There are **60** cards, and $\frac{4}{60}$ are 15s."))
%%
@interact(n=(1, 9))
def double(n=2):
    print("Twice that is", 2 * n)
%%
## Pictures
%%
import matplotlib.pyplot as plt
import pandas as pd

display(pd.DataFrame({"pips": [1, 2]}))
plt.plot([1, 2], [3, 4]);
"""

VOTE = """
## Two predictions
%%
from widgets import Question

Question("You are dealt seven cards. How likely is a 15?", 0.4, predict=True)
%%
choices = ["Higher", "The same as always"]
Question("And after three dry hands in a row?", choices[1], choices=choices, predict=True)
"""


BOT = """
## Your bot
%%
import kit
from widgets import Question, Table

game = kit.FiveCucumbers(rounds=1)  # folded
%%
def my_bot(view, rng):  # editable
    return view.legal_moves[0]
%%
view = game.position(hands=[[2, 9, 13], [3, 4, 8], [7, 7, 9], [6, 10, 11]]).view(0)
print("It leads the", my_bot(view, None))
%%
## Against it
%%
Question("How many seats?", 4)
%%
Table(game, seats=[None, my_bot, my_bot, my_bot], deal=7, first=0, pace=0)
"""


def notebook(text: str, **ours: object) -> nbformat.NotebookNode:
    """Cells are parted by `%%`. One that starts with `#` is prose. A remark tags or folds code."""
    sources = [source.strip() for source in text.split("\n%%\n")]
    cells = [(new_markdown_cell if each[0] == "#" else new_code_cell)(each) for each in sources]
    for cell in cells:
        if "# editable" in cell.source:
            cell.metadata.tags = ["editable"]
        if "# folded" in cell.source:
            cell.metadata.jupyter = {"source_hidden": True}
    kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
    return new_notebook(cells=cells, metadata={"kernelspec": kernel, "picklepond": ours})


def write_lessons(folder: Path) -> Path:
    """The small lesson stands in for the course's second, which has a record and translations."""
    (folder / "pl").mkdir(parents=True)
    nbformat.write(notebook("print('The door')", page="full"), folder / "play.ipynb")
    nbformat.write(notebook(VOTE), folder / "vote.ipynb")
    nbformat.write(notebook(BOT), folder / "09-write-a-bot.ipynb")
    nbformat.write(notebook(LESSON), folder / "02-kva-kva.ipynb")
    nbformat.write(notebook(LESSON, lang="pl"), folder / "pl/02-kva-kva.ipynb")
    return folder


def publish(server, name: str, text: str, **ours: object) -> str:
    """Add a notebook to the `lessons` server, which costs less than another server."""
    nbformat.write(notebook(text, **ours), server.home / "notebooks" / name)
    return server.address(name)


def step(page, place):
    """The step in view, once it is ready."""
    expect(page.locator(f'[data-step="{place}"]:not([aria-busy])')).to_be_visible(timeout=60_000)
    expect(page.locator("#pond-loading")).to_have_count(0)
    return page.locator("[data-step]")


def whole(page, address=None):
    """Open a lesson all on one page, and give its pieces once they are drawn."""
    address = address or page.url
    page.goto(f"{address}{'&' if '?' in address else '?'}view=all")
    expect(page.locator("#pond-loading, .pond-step[aria-busy]")).to_have_count(0, timeout=60_000)
    return page.locator(PIECES)


def go(page, way="next"):
    place = int(page.locator("[data-step]").get_attribute("data-step"))
    page.locator(f"button[data-go={way}]").click()
    return step(page, place + (1 if way == "next" else -1))
