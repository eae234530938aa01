"""The paper of a teacher's own lesson on the site, which has no matplotlib and no second process.

The build makes it for every press. Only the link in its QR code has to wait for the page.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from itertools import product
from pathlib import Path

from markupsafe import escape

from kit.words import languages
from widgets.teacher.paper.press import SIZES, Press
from widgets.teacher.paper.worksheets import qr_code

Papers = dict[str, str]
"""Each document by its name, or else a `refusal`."""
SOME_LINK, QR_PLACE = "a link", "the QR code goes here"


def file_for(notebook: str) -> str:
    """From the notebook's folder."""
    return f".paper/{notebook}.json"


def for_every_press(make: Callable[[Press, str], Papers]) -> str:
    """The documents have most of their lines in common, their pictures among them."""
    lines: dict[str, int] = {}
    stored = {}
    for press in (Press(*each) for each in product(languages(), SIZES, (False, True))):
        stored[_key(press)] = {
            name: [
                lines.setdefault(line, len(lines))
                for line in text.replace(escape(qr_code(SOME_LINK)), QR_PLACE).split("\n")
            ]
            for name, text in make(press, SOME_LINK).items()
        }
    return json.dumps({"lines": list(lines), "presses": stored})


def made_ahead(notebook: Path, press: Press, link: str | None) -> Papers | None:
    file = notebook.parent / file_for(notebook.stem)
    if not file.is_file():
        return None
    stored = json.loads(file.read_bytes())
    qr = escape(qr_code(link or "") or "")
    return {
        name: "\n".join(stored["lines"][place] for place in places).replace(QR_PLACE, qr)
        for name, places in stored["presses"][_key(press)].items()
    }


def _key(press: Press) -> str:
    return f"{press.lang} {press.size} {press.spare_ink}"
