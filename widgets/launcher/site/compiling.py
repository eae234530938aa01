"""Has Pyodide compile Python's files at the build, so that no visitor's browser has to."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from widgets.core import bundle
from widgets.launcher.site import pins
from widgets.launcher.site.packs import Pyodide, Rehearsed, Sources, joined, parted

STATIC = Path(__file__).with_name("static")
PATIENCE_SECONDS = 600


class NotCompiled(Exception):
    """Node.js could not run Pyodide. The site works without bytecode, and starts more slowly."""


def rehearse(node: str, pyodide: Pyodide, sources: Sources) -> Rehearsed:
    used = [name for wheel in pins.WHEELS for name in wheel.used]
    with _stage(pyodide, sources) as folder:
        command = [node, "rehearse.mjs", *used]
        try:
            subprocess.run(
                command, cwd=folder, capture_output=True, timeout=PATIENCE_SECONDS, check=True
            )
            bytecode = parted((folder / "compiled").read_bytes())
        except subprocess.CalledProcessError as error:
            raise NotCompiled(error.stderr.decode(errors="replace").strip()[-600:]) from error
        except (OSError, subprocess.TimeoutExpired) as error:
            raise NotCompiled(str(error)) from error
    return Rehearsed(bytecode, set(json.loads(bytecode.pop("at_start.json"))))


@contextmanager
def _stage(pyodide: Pyodide, sources: Sources) -> Iterator[Path]:
    script = bundle.script(STATIC / "rehearse.js").encode()
    files = pyodide.files | {"rehearse.mjs": script, "sources": joined(sources.files)}
    with TemporaryDirectory() as folder:
        for name, contents in files.items():
            Path(folder, name).write_bytes(contents)
        yield Path(folder)
