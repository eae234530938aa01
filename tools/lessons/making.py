"""Writes a translated notebook, with its outputs and the keys of its pieces."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import nbformat

from tools import outputs
from tools.lessons import catalogue, notebook
from tools.lessons.running import shown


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
    if run or old is None or notebook.program(old) != notebook.program(new):
        new.metadata.picklepond["keys"] = aliases(lesson, new)
        outputs.run(new, path.parent)
    else:
        new.metadata.picklepond["keys"] = old.metadata.picklepond["keys"]
        before = (cell for cell in old.cells if cell.cell_type == "code")
        for cell in new.cells:
            if cell.cell_type == "code":
                cell.outputs = next(before).outputs
    outputs.write(new, path)
    return path


def aliases(lesson: str, translated: nbformat.NotebookNode) -> dict[str, str]:
    """The English key of each piece, so that a learner's progress outlasts a change of language."""
    return dict(zip(keys(shown(catalogue.code_of(translated))), _english_keys(lesson), strict=True))


@cache
def _english_keys(lesson: str) -> list[str]:
    return keys(shown(catalogue.code_of(catalogue.english(lesson))))


def keys(pieces: Iterable[object]) -> list[str]:
    return [key for each in pieces if (key := getattr(each, "_memo_slot", None))]
