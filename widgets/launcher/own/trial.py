"""Runs a notebook under nbval, and gives what happened to each of its cells."""

import io
import json
import os
import re
import tempfile
from collections.abc import Generator, Mapping
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
import pytest

from widgets.launcher.errors import LaunchError

Outputs = list[dict[str, Any]]

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
"""Jupyter would open a stored one as "model not found"."""
MOVE_IN = "__import__('os').chdir({folder!a}); __import__('sys').path.append({folder!a})"
SANITIZE = "regex: \\bat 0x[0-9a-fA-F]+\nreplace: at 0x\n"
"""Where an object is in memory differs from run to run."""
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")


@dataclass(frozen=True)
class Outcome:
    outputs: Outputs
    differs: bool = False
    failure: str | None = None


def lasting(outputs: Outputs) -> Outputs:
    """Without widget views, and without warnings and progress bars, which differ every time."""
    return [
        {**output, "data": {k: v for k, v in output["data"].items() if k != WIDGET_VIEW}}
        if "data" in output
        else output
        for output in outputs
        if output.get("name") != "stderr"
    ]


def run(
    lesson: Mapping[str, Any], expected: Mapping[int, Outputs], folder: Path, seconds: int
) -> dict[int, Outcome]:
    """By the cell's number, up to the first that fails. Those that are skipped are left out.

    nbval gets a copy in which every cell has been run, since it never compares one that has not.
    """
    cells = [_cell("start", MOVE_IN.format(folder=str(folder)), [], ["nbval-ignore-output"])]
    for number, cell in enumerate(lesson["cells"], 1):
        tags = cell["metadata"].get("tags", [])
        if cell["cell_type"] == "code" and "skip-execution" not in tags:
            cells.append(_cell(str(number), cell["source"], expected.get(number, []), tags))
    watcher = _Watcher(seconds)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        copy, patterns, settings = (Path(name, each) for each in ("a.ipynb", "a.cfg", "pytest.ini"))
        copy.write_text(json.dumps({**lesson, "cells": cells}))
        patterns.write_text(SANITIZE)
        settings.touch()
        flags = [f"--nbval-sanitize-with={patterns}", f"--nbval-cell-timeout={seconds}"]
        status, said = _pytest([str(copy), "-c", str(settings), *flags], watcher)
    if status == pytest.ExitCode.INTERRUPTED and watcher.outcomes:
        raise KeyboardInterrupt
    if watcher.outcomes.pop("start", Outcome([], failure="no start")).failure:
        raise LaunchError(f"Python could not be started to run the notebook.\n{said[-1000:]}")
    return {int(number): outcome for number, outcome in watcher.outcomes.items()}


def _cell(name: str, source: str, outputs: Outputs, tags: list[str]) -> dict[str, object]:
    cell = {"id": name, "cell_type": "code", "source": source, "metadata": {"tags": tags}}
    return {**cell, "execution_count": 1, "outputs": lasting(outputs)}


def _pytest(arguments: list[str], watcher: object) -> tuple[int, str]:
    """With nobody else's plugins or settings."""
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
        os.environ.pop(name, None)
    nbval = ["-p", "nbval.plugin", "--nbval", "--nbval-current-env"]
    alone = ["-p", "no:cacheprovider", "-p", "no:faulthandler", "--noconftest", "--assert=plain"]
    with redirect_stdout(io.StringIO()) as said:
        status = pytest.main([*arguments, *nbval, *alone, "--capture=sys"], plugins=[watcher])
    return status, said.getvalue()


class _Watcher:
    """A pytest plugin. nbval has an item for each cell."""

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self.outcomes: dict[str, Outcome] = {}

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: Any) -> Generator[None]:
        if item.options["skip"] or any(each.failure for each in self.outcomes.values()):
            pytest.skip()
        compare, same = item.compare_outputs, [True]

        def note_comparison(fresh: Outputs, stored: Outputs) -> bool:
            same[0] = compare(nbformat.from_dict(lasting(fresh)), stored)
            return True

        item.compare_outputs, failure = note_comparison, None
        try:
            yield
        except Exception:  # nbval has several kinds, and its messages are for programmers.
            failure = self._failure(item)
        outputs = json.loads(json.dumps(lasting(item.test_outputs or [])))
        self.outcomes[item.cell.id] = Outcome(outputs, not same[0], failure)

    def _failure(self, item: Any) -> str:
        errors = [each for each in item.test_outputs or () if each["output_type"] == "error"]
        if not errors:
            return "It ended Python, or could not be stopped. Look for exit() or an endless loop."
        if item.parent.timed_out:
            return (
                f"It was stopped after {self._seconds} seconds. Look for a loop that never ends, "
                "or make the simulation smaller."
            )
        trace = _COLOURS.sub("", "\n".join(errors[0]["traceback"]))
        line = re.search(r"In ?\[\d+\], line (\d+)|Line (\d+) of the cell", trace)
        where = f" at its line {line[1] or line[2]}" if line else ""
        return f"It fails{where}. {errors[0]['ename']}: {errors[0]['evalue'][:500]}"
