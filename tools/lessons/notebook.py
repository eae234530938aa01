"""A translated notebook: the English one's cells, with a catalogue's sentences."""

import ast
import re
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit

import nbformat

from tools.catalogues import ROOT
from tools.lessons import catalogue, sentences
from tools.lessons.code import READER, Translator
from widgets.core.notebooks import NOTEBOOKS

LONGEST_LINE = 100
WIDTHS = range(90, 30, -8)
"""Of a string's pieces: each is tried in turn, until the cell's lines are short enough."""


def path_of(lesson: str, lang: str) -> Path:
    return NOTEBOOKS / lang / f"{lesson}.ipynb"


def translated(
    lesson: str, lang: str, words: Mapping[str, str], width: int = 10_000
) -> nbformat.NotebookNode:
    """Not yet formatted, and still with the English outputs."""
    notebook = catalogue.english(lesson)
    common = catalogue.words(catalogue.stored(catalogue.COMMON, lang))
    translator = Translator(lang, words, sentences.own_functions(catalogue.code_of(notebook)))
    if any(_names_reader(source) for source in catalogue.code_of(notebook)):
        raise ValueError(f"{lesson} uses the name “{READER}”, which its translations need.")
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.source = translator.cell(cell.source, width)
        else:
            said = "\n\n".join(words.get(text, text) for text in catalogue.paragraphs(cell.source))
            cell.source = _relinked(said, lang, common[catalogue.IN_ENGLISH])
    if any(_names_reader(source) for source in catalogue.code_of(notebook)):
        first = next(cell for cell in notebook.cells if cell.cell_type == "code")
        first.source = translator.with_reader(first.source)
    notebook.cells.append(nbformat.v4.new_markdown_cell(common[catalogue.CREDIT], id="credit"))
    notebook.metadata.picklepond = notebook.metadata.get("picklepond", {}) | {"lang": lang}
    return notebook


def formatted(lesson: str, lang: str, words: Mapping[str, str]) -> nbformat.NotebookNode:
    notebook = _ruffed(translated(lesson, lang, words, WIDTHS[0]))
    for width in WIDTHS[1:]:
        cramped = [place for place, cell in enumerate(notebook.cells) if _is_too_wide(cell)]
        if not cramped:
            break
        narrower = _ruffed(translated(lesson, lang, words, width))
        for place in cramped:
            notebook.cells[place] = narrower.cells[place]
    return notebook


def program(notebook: nbformat.NotebookNode) -> list[str]:
    """Its code, however that is laid out."""
    return [ast.unparse(ast.parse(source)) for source in catalogue.code_of(notebook)]


def essence(notebook: nbformat.NotebookNode) -> list[object]:
    """All that the English notebook and the catalogue decide."""
    cells = [
        (cell.id, cell.metadata, cell.source if cell.cell_type != "code" else _remarks(cell.source))
        for cell in notebook.cells
    ]
    about = {**notebook.metadata, "picklepond": notebook.metadata.picklepond | {"keys": None}}
    return [about, cells, program(notebook)]


def _remarks(source: str) -> list[str]:
    return [*map(sentences.comment_text, sentences.comments(source))]


def _names_reader(source: str) -> bool:
    return any(getattr(node, "id", None) == READER for node in ast.walk(ast.parse(source)))


def _relinked(markdown: str, lang: str, in_english: str) -> str:
    """Links are written as in the English, which is one folder up."""

    def moved(link: re.Match[str]) -> str:
        target = urlsplit(link[1])
        name = target.path.removesuffix(".ipynb")
        if target.scheme or not target.path or path_of(name, lang).is_file():
            return link[0]
        if name in ("play", "pool", "teacher"):
            return f"](../{link[1]}{'&' if target.query else '?'}lang={lang})"
        return f"](../{link[1]})" + (f" {in_english}" if name != target.path else "")

    return catalogue.LINK.sub(moved, markdown)


def _is_too_wide(cell: nbformat.NotebookNode) -> bool:
    return cell.cell_type == "code" and max(map(len, cell.source.split("\n"))) > LONGEST_LINE


def _ruffed(notebook: nbformat.NotebookNode) -> nbformat.NotebookNode:
    """Formatted, and without the second brackets that `ast.unparse` gives a generator."""
    text = nbformat.v4.writes(notebook)
    for job in (["check", "--select=UP034", "--fix-only", "--quiet"], ["format"]):
        command = [sys.executable, "-m", "ruff", *job, "--stdin-filename", "lesson.ipynb"]
        text = subprocess.check_output(command, input=text, encoding="utf-8", cwd=ROOT)
    tidy: nbformat.NotebookNode = nbformat.v4.reads(text)
    return tidy
