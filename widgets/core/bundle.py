"""The scripts and styles that a widget sends to the browser."""

from __future__ import annotations

import re
from pathlib import Path

_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[\w./-]+\.js)";\n', re.MULTILINE)


def script(path: Path, done: set[Path] | None = None) -> str:
    """A module after those it imports. anywidget loads one text, where imports cannot work."""
    done = set() if done is None else done
    if (path := path.resolve()) in done:
        return ""
    done.add(path)
    source = path.read_text(encoding="utf-8")
    imported = "".join(script(path.parent / used, done) for used in _IMPORT.findall(source))
    return imported + _IMPORT.sub("", source)


def styles(*folders: Path) -> str:
    sheets = (path for folder in folders for path in sorted(folder.glob("*.css")))
    return "".join(path.read_text(encoding="utf-8") for path in sheets)
