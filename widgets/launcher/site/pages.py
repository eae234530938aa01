"""The site's HTML. A lesson's steps come from the very templates that Voilà fills."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, Template
from nbconvert.exporters import HTMLExporter
from nbconvert.filters import strip_files_prefix

from kit.words import Phrase, _, languages
from widgets.core.address import site_page
from widgets.core.formulas import typeset
from widgets.home.scene import WELCOME
from widgets.launcher.site.notebooks import Notebook
from widgets.launcher.site.packs import LESSONS
from widgets.launcher.site.previews import Preview

HERE = Path(__file__).parent
VOILAS = HERE.parent / "jupyter/voila/templates/picklepond"
STYLES = [
    *(VOILAS / f"static/{name}.css" for name in ("page", "prose", "steps")),
    HERE / "static/site.css",
]
NAME, PAPER = "Pickle Pond", "#fbf6ea"

WORDS = {
    "fetching": _("Fetching Python, for the first visit only."),
    "starting": _("Starting Python…"),
    "more": _("Fetching another part of the site."),
    "part": _("{got} of {all} MB", got="{got}", all="{all}"),
    "size": _("{all} MB", all="{all}"),
    "tapped": _("Your tap is kept, and will count in a moment."),
    "failed": _("Part of the site could not be fetched. Check the connection, and try again."),
    "stopped": _("Python has stopped. Your work is kept."),
    "again": _("Try again"),
    "old": _(
        "This browser is too old to run the pond. Update it, or use a recent Firefox, Chrome, "
        "Edge or Safari."
    ),
    "file": _("This page cannot run from a file. Put its folder on a web server."),
    "scripts": _("The pond needs JavaScript. Turn it on for this site."),
}

_LINK_TO_NOTEBOOK = re.compile(r'(?<=href=")[^":?#]+\.ipynb(?=["?#])')


@dataclass(frozen=True)
class Shared:
    """What all of a build's pages refer to."""

    build: str
    script: str
    styles: str
    worker: str
    widgets: str
    icon: str


def page(notebook: Notebook, shared: Shared, previews: dict[str, Preview]) -> str:
    book = notebook.book
    words = {lang: {key: text.say(lang) for key, text in WORDS.items()} for lang in languages()}
    facts = {
        "build": shared.build,
        "root": notebook.root,
        "worker": shared.worker,
        "widgets": shared.widgets,
        "notebook": notebook.path,
        "needs": [] if notebook.is_door else [LESSONS],
        "words": words,
        "previews": previews,
    }
    resources = {
        "book": book,
        "cells": notebook.stored["cells"],
        "typeset": _typeset,
        "include_js": _inline_script,
    }
    return _template().render(
        **vars(shared),
        book=book,
        title=notebook.stored["metadata"].get("title") or book.title or NAME,
        kind=notebook.kind,
        has_steps=notebook.has_steps,
        paper=PAPER,
        greeting=(Phrase(NAME), WELCOME),
        words=words,
        facts=facts,
        resources=resources,
    )


def manifest(icons: dict[int, str]) -> dict[str, Any]:
    """With no `id`, a browser takes `start_url`, and so tells two sites on one host apart."""
    return {
        "name": NAME,
        "description": str(WELCOME),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {"src": file, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, file in icons.items()
            for purpose in ("any", "maskable")
        ],
    }


def _typeset(html: str) -> str:
    return _LINK_TO_NOTEBOOK.sub(lambda found: site_page(found[0]), typeset(html))


def _inline_script(name: str) -> str:
    file = VOILAS / name if "/" in name else HERE / "static" / name
    return f"<script>{file.read_text(encoding='utf-8')}</script>"


@cache
def _template() -> Template:
    environment = Environment(loader=FileSystemLoader([HERE / "templates", VOILAS]))
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters |= {
        "markdown2html": HTMLExporter().markdown2html,
        "strip_files_prefix": strip_files_prefix,
    }
    return environment.get_template("site.html")
