"""The widgets' scripts and styles, joined into one module for the browser."""

from __future__ import annotations

import json
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

WIDGETS = Path(__file__).parents[1]
ENTRY = WIDGETS / "core/static/widget.js"
STYLES = [
    WIDGETS / "core/static",
    WIDGETS / "charts/static",
    WIDGETS / "table/static",
    WIDGETS / "lesson/static",
]

ADDRESS_VARIABLE = "PICKLEPOND_MODULE"
"""Our own server tells its kernels here where it serves the module."""

_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[\w./-]+\.js)";\n', re.MULTILINE)


@cache
def module() -> str:
    """The entry script, with the styles as one more export."""
    return f"{script(ENTRY)}export const styleSheet = {json.dumps(styles(*STYLES))};\n"


def file_name() -> str:
    """It changes with the contents, so a browser may keep the file for ever."""
    return f"{sha256(module().encode()).hexdigest()[:16]}.js"


def script(path: Path, done: set[Path] | None = None) -> str:
    """A module after those it imports, since imports cannot work in a text from a kernel."""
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
