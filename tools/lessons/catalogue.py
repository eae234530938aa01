"""A lesson's sentences in one language: `translations/LANG/LESSON.po`."""

import re
from collections.abc import Iterator
from pathlib import Path

import nbformat
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

from tools import catalogues
from tools.lessons import sentences
from tools.lessons.code import PLACEHOLDER
from widgets.core.notebooks import NOTEBOOKS

TRANSLATIONS = catalogues.ROOT / "translations"
LINK = re.compile(r"\]\(([^)]+)\)")

COMMON = "common"
"""The catalogue of what the tool itself adds to a lesson."""
CREDIT = "*This lesson was translated from English by a language model.*"
IN_ENGLISH = "(in English)"


def lessons() -> list[str]:
    return sorted(path.stem for path in NOTEBOOKS.glob("[0-9]*.ipynb"))


def po_path(lesson: str, lang: str) -> Path:
    return TRANSLATIONS / lang / f"{lesson}.po"


def english(lesson: str) -> nbformat.NotebookNode:
    text = (NOTEBOOKS / f"{lesson}.ipynb").read_text(encoding="utf-8")
    notebook: nbformat.NotebookNode = nbformat.v4.reads(text)
    return notebook


def code_of(notebook: nbformat.NotebookNode) -> list[str]:
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


def paragraphs(markdown: str) -> list[str]:
    return re.split(r"\n\s*\n", markdown.strip())


def messages(lesson: str) -> list[Message]:
    """Equal strings are one message, so a choice and the key that repeats it stay equal."""
    found = Catalog()
    for text, notes in [(CREDIT, []), (IN_ENGLISH, [])] if lesson == COMMON else _said(lesson):
        found.add(text, auto_comments=notes)
    return [message for message in found if message.id]


def _said(lesson: str) -> Iterator[tuple[str, list[str]]]:
    notebook = english(lesson)
    functions = sentences.own_functions(code_of(notebook))
    for cell in notebook.cells:
        if cell.cell_type == "code":
            yield from sentences.in_code(cell.source, functions)
        else:
            yield from (
                (text, []) for text in paragraphs(cell.source) if sentences.is_wording(text)
            )


def stored(lesson: str, lang: str) -> Catalog:
    if not (path := po_path(lesson, lang)).is_file():
        header = f"# {lesson}, model-translated. docs/languages.md says how to mend it."
        return Catalog(lang, header_comment=header, last_translator="a language model")
    with path.open("rb") as file:
        return read_po(file, locale=lang, abort_invalid=True)


def current(lesson: str, lang: str) -> Catalog:
    """Today's sentences. Until all are translated, the old ones stay at the end to copy from."""
    old = stored(lesson, lang)
    earlier = [*old.obsolete.values(), *(each for each in old if each.id)]
    for message in old.obsolete.values():
        old[message.id] = message
    new = catalogues.updated(old, messages(lesson))
    if any(faults(new)):
        new.obsolete = {str(m.id): m for m in earlier if m.string and m.id not in new}
    return new


def save(catalogue: Catalog, lesson: str) -> None:
    path = po_path(lesson, str(catalogue.locale))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(catalogues.po_bytes(catalogue))


def words(catalogue: Catalog) -> dict[str, str]:
    return {str(each.id): str(each.string) for each in catalogue if each.id and each.string}


def faults(catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        if message.id and (found := fault(message, catalogue.num_plurals)):
            yield f"{found}: {message.id}"


def fault(message: Message, plurals: int) -> str | None:
    text, said = str(message.id), str(message.string)
    if catalogues.is_missing(message):
        return "fuzzy" if message.fuzzy else "missing"
    wanted, used = PLACEHOLDER.findall(text), PLACEHOLDER.findall(said)
    if {n for n, _forms in used} != {n for n, _forms in wanted} or not set(wanted) <= set(used):
        return "its placeholders differ"
    if any(forms and forms.count("|") != plurals for _n, forms in used):
        return f"a plural needs {plurals} forms"
    if sorted(LINK.findall(said)) != sorted(LINK.findall(text)):
        return "its links differ"
    if re.findall("^#+ ", said, re.MULTILINE) != re.findall("^#+ ", text, re.MULTILINE):
        return "its heading differs"
    if said.count("$") % 2 != text.count("$") % 2 or said.count("**") % 2 != text.count("**") % 2:
        return "a $ or a ** has no partner"
    return None
