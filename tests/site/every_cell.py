"""Run in Pyodide: prints what each cell of these notebooks shows, as text, and what was fetched."""

import json
import sys

from widgets.charts.chart import Chart
from widgets.core.notebooks import NOTEBOOKS
from widgets.launcher.site.worker import display
from widgets.launcher.site.worker.shell import Shell
from widgets.lesson.player.book import read_book
from widgets.lesson.player.cells import run_cell


class Noting(Shell):
    def display(self, value):
        display.listeners.append(self.texts.append)
        try:
            display.display(value)
        finally:
            display.listeners.pop()
        super().display(value)


def cells_of(name):
    book = read_book(json.loads((NOTEBOOKS / name).read_bytes()), name)
    shell = Noting(lambda _seconds: None)
    for cell in (cell for step in book.steps for cell in step.code):
        shell.texts = []
        outputs = run_cell(shell, cell).outputs
        values = [forms.get("text/markdown", forms["text/plain"]) for forms in shell.texts]
        problems = [str(output["why"]) for output in outputs if "problem" in output]
        yield cell.cell, problems or values


Chart.stores_picture = False
shown = {name: dict(cells_of(name)) for name in sys.argv[1:]}
print(json.dumps({"shown": shown, "packs": list(packs_taken)}))  # noqa: F821, from inside.mjs
