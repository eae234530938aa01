"""The notebooks that become the site's pages: the kit's, and a teacher's own with their files."""

import ast
import json
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from kit.words import languages
from widgets.core.address import LIVE_PAGE, PLAY_PAGE, site_page
from widgets.core.notebooks import NOTEBOOKS
from widgets.launcher.errors import LaunchError
from widgets.launcher.own.serving import linked_targets
from widgets.launcher.site.fetching import Say
from widgets.launcher.site.packs import Files
from widgets.launcher.site.worker.tab import WHOLE
from widgets.lesson import own
from widgets.lesson.player.book import Book, is_lesson, read_book

KIT_FOLDER, OWN_FOLDER = "widgets/notebooks", "own-lessons"
"""Among the browser's Python's files."""
MOST_MEGABYTES = 20
"""Of one file beside a teacher's notebook. Every visitor's browser keeps them all."""


@dataclass(frozen=True)
class Notebook:
    """`name` is its path from the folder of pages, and `stored` has no outputs."""

    file: Path
    name: str
    stored: dict[str, Any]
    is_own: bool = False

    @cached_property
    def book(self) -> Book:
        return read_book(self.stored, self.file.stem)

    @property
    def kind(self) -> str:
        return str(self.stored["metadata"].get("picklepond", {}).get("page", "lesson"))

    @property
    def has_steps(self) -> bool:
        return is_lesson(self.stored)

    @property
    def is_door(self) -> bool:
        return self.name == PLAY_PAGE

    @property
    def page(self) -> str:
        return site_page(self.name)

    @property
    def root(self) -> str:
        """The way from its page to the site's root."""
        return "../" * self.name.count("/") or "./"

    @property
    def path(self) -> str:
        return f"{OWN_FOLDER if self.is_own else KIT_FOLDER}/{self.name}"

    @property
    def code(self) -> list[str]:
        return [cell.source for step in self.book.steps for cell in step.code]

    def for_python(self) -> bytes:
        """Pasted pictures are in the page already."""
        cells = [
            {name: value for name, value in cell.items() if name != "attachments"}
            for cell in self.stored["cells"]
        ]
        return json.dumps(self.stored | {"cells": cells}, ensure_ascii=False).encode()

    def for_download(self) -> Files:
        """The first card should not wait for those pictures."""
        pasted = any(cell.get("attachments") for cell in self.stored["cells"])
        return {self.path + WHOLE: json.dumps(self.stored).encode()} if pasted else {}


def kit_notebooks() -> list[Notebook]:
    folders = [NOTEBOOKS, *(NOTEBOOKS / lang for lang in languages())]
    found = []
    for file in (file for folder in folders for file in own.notebooks_in(folder)):
        if file.name == LIVE_PAGE:  # A class needs a server.
            continue
        stored = own.read_notebook(file)
        bare = own.as_lesson(stored) | {"metadata": stored["metadata"]}
        found.append(Notebook(file, file.relative_to(NOTEBOOKS).as_posix(), bare))
    return found


def own_notebooks(folder: Path, taken: Sequence[Notebook], say: Say) -> list[Notebook]:
    if not folder.is_dir():
        raise LaunchError(f"There is no folder {folder}. Give --lessons the notebooks' folder.")
    pages, found = {each.page.casefold() for each in taken}, []
    for file in own.notebooks_in(folder):
        if site_page(file.name).casefold() in pages or own.is_ours(file.name):
            say(f"{file.name} is left out, since the site has a page of that name. Rename it.")
            continue
        if own.is_for_teachers(file):
            say(f"{file.name} is left out, since it is for the teacher and a site is public.")
            continue
        try:
            stored = own.as_lesson(own.read_notebook(file))
        except own.BadNotebook as error:
            say(f"{file.name} is left out. {error.phrase}")
            continue
        pages.add(site_page(file.name).casefold())
        found.append(Notebook(file, file.name, stored, is_own=True))
    say(f"Your own lessons in {folder}: {len(found) or 'none'}.")
    return found


class Companions:
    """What a teacher's notebook uses of its folder. Nothing else there is published."""

    def __init__(self, notebook: Notebook, say: Say) -> None:
        self._notebook, self._say = notebook, say
        self.for_python: Files = {}
        self.imports: set[str] = set()
        """The modules that its code imports from elsewhere."""
        self.unreadable = False
        """A cell is not plain Python."""
        for source in notebook.code:
            self._read_code(source)
        targets = (name for name in linked_targets(notebook.book) if not name.endswith(own.SUFFIX))
        self.for_page = dict(found for name in sorted(targets) for found in self._file(name))

    def lacking(self, modules: set[str]) -> list[str]:
        """What it imports that is not among these, or built into Python."""
        has = modules | set(sys.stdlib_module_names) - NOT_IN_A_BROWSER
        absent = (name for name in self.imports if name.partition(".")[0] not in has)
        return sorted({name.partition(".")[0] for name in absent if name != "IPython.display"})

    def _read_code(self, source: str | bytes) -> None:
        try:
            nodes = list(ast.walk(ast.parse(source)))
        except (SyntaxError, ValueError):
            self.unreadable = True
            nodes = _imports_by_line(source)
        for node in nodes:
            match node:
                case ast.Import(names=names):
                    for each in names:
                        self._import(each.name)
                case ast.ImportFrom(module=str(module), names=names, level=0):
                    self._import(module, *(f"{module}.{each.name}" for each in names))
                case ast.Constant(value=str(text)) if len(text) < 200:
                    self.for_python.update(self._file(text))
                case ast.Call(func=ast.Attribute(attr="figure" | "png"), args=[]):
                    self.imports.add("matplotlib")  # It draws a chart's figure.
                case ast.Attribute(attr="to_pandas"):
                    self.imports.add("pandas")

    def _import(self, module: str, *maybe_modules: str) -> None:
        folder = self._notebook.file.parent
        top = module.partition(".")[0]
        if not ((folder / f"{top}.py").is_file() or any((folder / top).glob("**/*.py"))):
            whole = module == "IPython" and maybe_modules == ("IPython.display",)
            self.imports.add(maybe_modules[0] if whole else module)
            return
        for file in (folder / f"{top}.py", *sorted((folder / top).glob("**/*.py"))):
            for name, source in self._file(file.relative_to(folder).as_posix()):
                if name not in self.for_python:
                    self.for_python[name] = source
                    self._read_code(source)

    def _file(self, name: str) -> Iterator[tuple[str, bytes]]:
        """The file of that name, if there is one inside the folder that is not hidden."""
        folder, path = self._notebook.file.parent.resolve(), PurePosixPath(name)
        try:
            file = (folder / path).resolve()
            inside = file.is_relative_to(folder) and not path.is_absolute() and file.is_file()
        except (OSError, ValueError):
            return
        if not inside or any(part.startswith(".") for part in path.parts):
            return
        if file.stat().st_size > MOST_MEGABYTES * 10**6:
            self._say(f"{name} is left out, since it is larger than {MOST_MEGABYTES} MB.")
        else:
            yield str(path), file.read_bytes()


NOT_IN_A_BROWSER = {"curses", "tkinter", "turtle", "winsound", "msvcrt", "venv"}


def _imports_by_line(source: str | bytes) -> list[ast.AST]:
    """Of a cell that has IPython's `%` or `!` lines, or a mistake."""
    text = source if isinstance(source, str) else ""
    named = re.findall(r"^\s*(?:import|from)\s+([\w.]+)", text, re.MULTILINE)
    return [ast.Import([ast.alias(name) for name in named])]
