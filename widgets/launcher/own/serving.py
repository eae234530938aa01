"""Serves a teacher's notebooks beside ours. Of their folder, pupils get only what those link to."""

import html
import mimetypes
import os
import re
import sys
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import nbformat
from jupyter_server.auth.decorator import allow_unauthenticated
from nbconvert.filters import markdown2html_mistune

from kit.words import Phrase, _
from widgets.core.address import PAGES, PLAY_PAGE
from widgets.launcher.errors import LaunchError
from widgets.launcher.handlers import Page
from widgets.launcher.kernels import Kernels
from widgets.lesson import own
from widgets.lesson.player.book import Book

INSIDE = "<own>"
"""The folder that Voilà is told of. It knows only one root, which is ours."""
_TARGET = re.compile(r"""\b(?:src|href)=["']([^"'?#]+)""")


def open_folder(folder: Path | None) -> None:
    """Name the folder to this process and its kernels, and say what in it cannot be served."""
    os.environ.pop(own.FOLDER_VARIABLE, None)
    if folder is None:
        return
    if not folder.is_dir():
        raise LaunchError(f"There is no folder {folder}. Give --lessons the notebooks' folder.")
    os.environ[own.FOLDER_VARIABLE] = str(folder)
    lessons = own.own_lessons()
    said = [f"Your own lessons in {folder}: {len(lessons) or 'none yet'}."]
    said += [
        f"{each.file.name} cannot be opened. {each.trouble}" for each in lessons if each.trouble
    ]
    if taken := [file.name for file in own.notebooks_in(folder) if own.is_ours(file.name)]:
        said.append(f"Not served, since the kit has pages of those names: {', '.join(taken)}.")
        said.append("Rename any that you want served.")
    print(*said, sep="\n", file=sys.stderr)


class OwnKernels(Kernels):
    def cwd_for_path(self, path: str, **options: Any) -> str:
        """So that a notebook finds the files beside it."""
        return str(own.own_folder() if path == INSIDE else super().cwd_for_path(path, **options))


class OwnPage(Page):
    _contents: "_Contents | None" = None

    @property
    def contents_manager(self) -> Any:
        return self._contents or super().contents_manager

    @allow_unauthenticated
    async def get(self, path: str | None = None) -> None:
        if self.current_user is None or not path:
            await super().get(path)
        elif self.turns_away(path):
            return
        elif file := own.own_file(path):
            await self._lesson(file)
        elif file := _linked_file(path, self.is_pupil):
            self._send(file)
        else:
            await super().get(path)

    async def _lesson(self, file: Path) -> None:
        try:
            self._contents = _Contents(own.as_lesson(own.read_notebook(file)))
        except own.BadNotebook as error:
            self.notice(
                HTTPStatus.UNPROCESSABLE_ENTITY,
                "damaged.html",
                title=_("This lesson cannot be opened"),
                text=Phrase("{file}: {why}", {"file": file.name, "why": error.phrase}),
                home=PAGES + PLAY_PAGE,
                label=_("Front door"),
            )
        else:
            await super().get(f"{INSIDE}/{file.name}")

    def _send(self, file: Path) -> None:
        self.set_header("Content-Type", mimetypes.guess_type(file)[0] or "application/octet-stream")
        self.set_header("Cache-Control", "no-cache")
        # A linked page or SVG must not reach the pupils' work, which this site keeps.
        self.set_header("Content-Security-Policy", "sandbox allow-scripts")
        self.finish(file.read_bytes())


class _Contents:
    """Stands in for Jupyter's contents manager, which would hand out the whole folder."""

    def __init__(self, notebook: dict[str, Any]) -> None:
        self._notebook = notebook

    def get(self, path: str) -> dict[str, object]:
        return {"path": path, "type": "notebook", "content": nbformat.from_dict(self._notebook)}

    def file_exists(self, path: str) -> bool:
        """Voilà asks, to put a picture into the page. The browser fetches it instead."""
        return False


def _linked_file(path: str, pupil: bool) -> Path | None:
    folder = own.own_folder()
    if folder is None or path.lower().endswith(own.SUFFIX) or path not in _links(pupil):
        return None
    with suppress(OSError, ValueError):
        file = (folder / path).resolve()
        if file.is_relative_to(folder.resolve()) and file.is_file():
            return file
    return None


def _links(pupil: bool) -> set[str]:
    files = (file for file in own.own_files() if not (pupil and own.is_for_teachers(file)))
    lessons = map(own.own_lesson, files)
    books = (lesson.book for lesson in lessons if lesson.book)
    return {target for book in books for target in linked_targets(book)}


def linked_targets(book: Book) -> set[str]:
    """The targets of the pictures and links in a lesson's text."""
    parts = (
        part for step in book.steps for part in (*step.opening, *step.rest) if not part.is_code
    )
    # A pasted picture is inside its notebook, where the renderer would insist on finding it.
    prose = (part.source.replace("attachment:", "#") for part in parts)
    targets = (target for text in prose for target in _TARGET.findall(markdown2html_mistune(text)))
    return {unquote(html.unescape(target)).removeprefix("./") for target in targets}
