"""What the page's template gets from Python, through nbconvert's preprocessors."""

from typing import Any

from jinja2 import BytecodeCache
from jinja2.bccache import Bucket
from nbconvert.exporters import TemplateExporter
from nbconvert.preprocessors import Preprocessor
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from kit.words import _, languages
from widgets.core.formulas import typeset
from widgets.lesson.player.book import is_lesson, read_book

Resources = dict[str, Any]

# This leaves no name behind for the notebook to find.
PLAYER_CELL = (
    "__import__('importlib').import_module('widgets.lesson.player.kernel').start({book!a})"
)


def opening_words() -> dict[str, dict[str, str]]:
    """In every language, since only the browser knows the reader's."""
    phrases = {
        "again": _("That took too long. Starting again…"),
        "failed": _("This page cannot start. Wait a moment, or ask your teacher."),
        "button": _("Try again"),
    }
    return {lang: {key: text.say(lang) for key, text in phrases.items()} for lang in languages()}


class Words(Preprocessor):
    """The template's `conf.json` names this, so it also runs on Binder and on a hub."""

    def preprocess(self, nb: NotebookNode, resources: Resources) -> tuple[NotebookNode, Resources]:
        resources["opening_words"] = opening_words()
        return nb, resources


class Steps(Preprocessor):
    """Gives the template a lesson's prose, and leaves Voilà one cell, which starts the player."""

    def preprocess(self, nb: NotebookNode, resources: Resources) -> tuple[NotebookNode, Resources]:
        if is_lesson(nb):
            book = read_book(nb, resources["metadata"]["name"])
            resources |= {"book": book, "cells": nb.cells, "typeset": typeset}
            nb.cells = [new_code_cell(PLAYER_CELL.format(book=book.to_json()))]
        return nb, resources


class _Compiled(BytecodeCache):
    """Jinja itself notices a template that has changed since."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._kept:
            bucket.bytecode_from_string(self._kept[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()


class KeepCompiled(Preprocessor):
    """Compile the templates once. Voilà does it for every visit, a quarter of its work."""

    _compiled = _Compiled()
    parent: TemplateExporter

    def preprocess(self, nb: NotebookNode, resources: Resources) -> tuple[NotebookNode, Resources]:
        self.parent.environment.bytecode_cache = self._compiled
        return nb, resources
