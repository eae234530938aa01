"""Writes a translated notebook, with its outputs and the keys of its pieces."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import nbformat

from tools import outputs
from tools.lessons import catalogue, notebook
from tools.lessons.running import shown
from widgets.core.activity import Activity, making
from widgets.lesson.player.book import read_book


def stored(lesson: str, lang: str) -> nbformat.NotebookNode | None:
    path = notebook.path_of(lesson, lang)
    return nbformat.v4.reads(path.read_text(encoding="utf-8")) if path.is_file() else None


def is_fresh(lesson: str, lang: str) -> bool:
    words, kept = catalogue.current(lesson, lang), stored(lesson, lang)
    if kept is None or any(catalogue.faults(words)):
        return False
    wanted = notebook.translated(lesson, lang, catalogue.words(words))
    return notebook.essence(kept) == notebook.essence(wanted)


def make(lesson: str, lang: str, *, run: bool) -> Path:
    """Unless told to `run` it, a notebook whose code is unchanged keeps its outputs."""
    new = notebook.formatted(lesson, lang, catalogue.words(catalogue.current(lesson, lang)))
    old, path = stored(lesson, lang), notebook.path_of(lesson, lang)
    path.parent.mkdir(exist_ok=True)
    new.metadata.picklepond["keys"] = aliases(lesson, new)
    if run or old is None or notebook.program(old) != notebook.program(new):
        outputs.run(new, path.parent)
    else:
        before = (cell for cell in old.cells if cell.cell_type == "code")
        for cell in new.cells:
            if cell.cell_type == "code":
                cell.outputs = next(before).outputs
    outputs.write(new, path)
    return path


def aliases(lesson: str, translated: nbformat.NotebookNode) -> dict[str, str]:
    """The English key of each step and piece, so that progress outlasts a change of language."""
    pairs = set(zip(_keys(translated), _english_keys(lesson), strict=True))
    if len(dict(pairs)) < len(pairs):
        raise ValueError(f"Two pieces of {lesson} that differ in English are translated alike.")
    return dict(sorted(pairs))


def keys(book: Mapping[str, Any], made: Iterable[Activity]) -> list[str]:
    steps = read_book({"cells": book["cells"], "metadata": {}}, "").steps
    return [*(step.key for step in steps), *(each.key for each in made if each.key)]


@cache
def _english_keys(lesson: str) -> list[str]:
    return _keys(catalogue.english(lesson))


def _keys(book: nbformat.NotebookNode) -> list[str]:
    with making() as made:
        list(shown(catalogue.code_of(book)))
    return keys(book, made)
