"""A lesson's Python, to read on the page or to take away as a notebook."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path

from kit.words import _
from widgets.core.messages import CodeListing, Download
from widgets.lesson.player.book import Step

SHOW, SAVE = _("Show the Python"), _("Download the notebook")


def listing(step: Step, drafts: Mapping[int, str]) -> CodeListing:
    """`drafts` has the learner's own code, by the cell's number."""
    folded = _("Set-up code, which may give an answer away")
    cells = [cell for cell in step.code if cell.source.strip()]
    return {
        "title": _("The Python of this step"),
        "empty": None if cells else _("This step has no Python."),
        "cells": [
            {"source": drafts.get(cell.cell, cell.source), "fold": folded if cell.folded else None}
            for cell in cells
        ],
    }


def notebook_file(file: Path, name: str, drafts: Mapping[int, str]) -> Download:
    notebook = json.loads(file.read_bytes())
    for number, source in drafts.items():
        notebook["cells"][number - 1]["source"] = source
    text = json.dumps(notebook, indent=1, ensure_ascii=False).encode(errors="replace").decode()
    return {"name": f"{name}.ipynb", "text": text, "type": "application/x-ipynb+json"}
