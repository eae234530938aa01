"""Run notebooks and store their outputs for nbval: `python -m tools.outputs [notebook ...]`."""

import json
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from widgets.launcher.environment import prepare_environment
from widgets.launcher.files import NOTEBOOKS

# A stored widget view opens as "model not found".
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def store_outputs(path: Path) -> None:
    notebook = nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)
    run(notebook, path.parent)
    write(notebook, path)


def run(notebook: nbformat.NotebookNode, folder: Path) -> None:
    NotebookClient(
        notebook,
        record_timing=False,
        store_widget_state=False,
        resources={"metadata": {"path": str(folder)}},
    ).execute()
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def write(notebook: nbformat.NotebookNode, path: Path) -> None:
    stored = json.loads(nbformat.writes(notebook))
    path.write_text(json.dumps(stored, indent=1, ensure_ascii=False) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    prepare_environment()
    every = (path for path in NOTEBOOKS.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)
    for each in [Path(name) for name in sys.argv[1:]] or sorted(every):
        store_outputs(each)
        print(each)
