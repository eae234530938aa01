"""Each lesson to its end in a page's kernel, with its player: `python -m benchmarks.lessons`."""

import time

import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from benchmarks.sites import ONE_BUTTON
from widgets.launcher.environment import LeanPython, ThisPython, prepare_environment
from widgets.launcher.files import NOTEBOOKS
from widgets.launcher.templates import PLAYER_CELL
from widgets.lesson.player.book import read_book

# Not `ru_maxrss`, which a kernel inherits from the process that started it.
MEMORY = "import psutil; print(psutil.Process().memory_info().rss / 2**20)"
# The largest press of each of the lesson's experiments, with its charts.
PRESS = """
import gc, time, widgets
slowest = 0
for each in [each for each in gc.get_objects() if issubclass(type(each), widgets.Experiment)]:
    each._gates.clear()
    began = time.perf_counter()
    each.deal(max(each._presses, default=1))
    slowest = max(slowest, time.perf_counter() - began)
print(slowest)
"""


def measure(python: type[ThisPython], first: str, *others: str) -> list[float]:
    """The seconds until the first cell has run, and then the number that each other prints."""
    book = new_notebook(cells=[new_code_cell(source) for source in (first, *others)])
    client = NotebookClient(book, store_widget_state=False)
    client.km = client.create_kernel_manager()
    client.km.kernel_spec_manager = python()
    began = time.perf_counter()
    with client.setup_kernel(cleanup_kc=True):
        client.execute_cell(book.cells[0], 0)
        seconds = time.perf_counter() - began
        for place, cell in enumerate(book.cells[1:], 1):
            client.execute_cell(cell, place)
    return [seconds, *(float(cell.outputs[-1].text) for cell in book.cells[1:])]


def main() -> None:
    prepare_environment()
    _seconds, bare = measure(ThisPython, ONE_BUTTON, MEMORY)
    print(f"A bare kernel with one button: {bare:.0f} MiB.\n")
    print("| lesson | seconds | MiB | slowest press, seconds | MiB after the presses | ratio |")
    print("|---|--:|--:|--:|--:|--:|")
    for path in sorted(NOTEBOOKS.glob("[0-9]*.ipynb")):
        book = read_book(nbformat.read(path, as_version=4), path.stem)
        start = PLAYER_CELL.format(book=book.to_json())
        whole = f"player = {start}; player.on_show({len(book.steps) + 1})"
        seconds, before, slowest, after = measure(LeanPython, whole, MEMORY, PRESS, MEMORY)
        press = f"{slowest:.1f}" if slowest else ""
        cells = [path.stem, f"{seconds:.1f}", f"{before:.0f}", press, f"{after:.0f}"]
        print("|", " | ".join(cells), f"| {after / bare:.2f}× |", flush=True)


if __name__ == "__main__":
    main()
