"""One Python serves a browser's tab, and so one page after another."""

from __future__ import annotations

import gc
import json
import linecache
import os
import random
import sys
from collections.abc import Callable, Sequence
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from kit.words import Phrase
from widgets.core.address import SITE_VARIABLE
from widgets.core.linked import Link, Linked
from widgets.core.widget import ALBUM
from widgets.launcher.site.worker.shell import Alarm, Shell
from widgets.lesson.player.book import is_lesson, read_book
from widgets.lesson.player.cells import run_cell
from widgets.table.widget import forget_tables

WHOLE = ".whole"
"""Ends the name of a notebook's copy that still has its pasted pictures, if it had any."""


class Tab:
    """`post` takes a message for the page, as JSON, and then its buffers."""

    def __init__(self, post: Callable[..., object], alarm: Alarm) -> None:
        self._post_text, self._alarm = post, alarm
        self._shell: Shell | None = None
        self._folder: Path | None = None

    def open(self, path: str, root: str) -> None:
        """Run the notebook at `path`, for the site whose address is `root`."""
        self.close()
        os.environ[SITE_VARIABLE] = root
        Linked.link = Link(self._post)
        self._shell = shell = Shell(self._alarm)
        self._folder = Path(path).parent
        os.chdir(self._folder)
        notebook = json.loads(Path(path).read_bytes())
        book = read_book(notebook, Path(path).stem)
        if is_lesson(notebook):
            # The door starts without these.
            from widgets.charts.chart import Chart
            from widgets.lesson.player.player import Player

            Chart.stores_picture = False
            whole = Path(path + WHOLE)
            player = Player(book, shell, whole if whole.exists() else Path(path), editing=True)
            self._post({"player": player.model_id})
            return
        results = [run_cell(shell, cell) for step in book.steps for cell in step.code]
        outputs = [output for result in results for output in result.outputs]
        self._post({"shown": {"step": 1, "cells": [{"cell": 0, "outputs": outputs}]}})

    def hear(self, model: int, act: str, *buffers: bytes) -> None:
        for widget in Linked.link.widgets[model : model + 1]:
            widget.hear(json.loads(act), buffers)

    def close(self) -> None:
        """Forget the page: its widgets, its names, and the modules beside its notebook."""
        if self._shell is None:
            return
        for widget in Linked.link.widgets:
            widget.close()
        Linked.link.widgets.clear()
        self._shell.namespace.clear()
        self._shell = None
        for name, module in list(sys.modules.items()):
            if str(getattr(module, "__file__", "")).startswith(f"{self._folder}{os.sep}"):
                del sys.modules[name]
        sys.path_importer_cache.pop("", None)
        ALBUM.clear()
        forget_tables()
        random.seed()  # A lesson may have seeded it.
        linecache.clearcache()
        gc.collect()

    def _post(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        self._post_text(json.dumps(message, default=_plain, separators=(",", ":")), *buffers)


def _plain(value: Any) -> object:
    """As a kernel sends fractions, NumPy's numbers and sets."""
    if isinstance(value, Real):
        return int(value) if isinstance(value, Integral) else float(value)
    return str(value) if isinstance(value, Phrase) else list(value)
