"""Each lesson from top to bottom in a real kernel: `python -m benchmarks.lessons`."""

import time

import nbformat
from nbclient import NotebookClient

from widgets.launcher.environment import prepare_environment
from widgets.launcher.files import NOTEBOOKS

# Run after the lesson's own cells: the largest press of each of its experiments, with its charts.
PRESS = """
import gc, resource, sys, time, widgets
def peak():
    most = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"{most / (2**20 if sys.platform == 'darwin' else 2**10):.0f}"
before, slowest = peak(), 0
for each in [each for each in gc.get_objects() if issubclass(type(each), widgets.Experiment)]:
    each._gates.clear()
    began = time.perf_counter()
    each.deal(max(each._presses))
    slowest = max(slowest, time.perf_counter() - began)
print(before, f"{slowest:.1f}" if slowest else "", peak(), sep=" | ")
"""


def main() -> None:
    prepare_environment()
    print("| lesson | seconds | MiB | slowest press, seconds | MiB after the presses |")
    print("|---|--:|--:|--:|--:|")
    for path in sorted(NOTEBOOKS.glob("[0-9]*.ipynb")):
        book = nbformat.read(path, as_version=4)
        book.cells.append(press := nbformat.v4.new_code_cell(PRESS))
        client = NotebookClient(book, store_widget_state=False)
        began = time.perf_counter()
        with client.setup_kernel():
            for place, cell in enumerate(book.cells):
                seconds = time.perf_counter() - began
                client.execute_cell(cell, place)
        print(f"| {path.stem} | {seconds:.1f} | {press.outputs[-1].text.strip()} |", flush=True)


if __name__ == "__main__":
    main()
