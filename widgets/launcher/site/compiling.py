"""Has Pyodide compile Python's files at the build, so that no visitor's browser has to."""

import json
import os
import platform
import shutil
import sys
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from widgets.core import bundle
from widgets.launcher.errors import LaunchError
from widgets.launcher.site import fetching, pins
from widgets.launcher.site.fetching import Say
from widgets.launcher.site.packs import Pyodide, Rehearsed, Sources, joined, parted

STATIC = Path(__file__).with_name("static")


def rehearse(pyodide: Pyodide, sources: Sources, say: Say) -> Rehearsed | None:
    """With the computer's Node.js, or else with Deno. `None` if neither can run Pyodide here."""
    say("Compiling the site's Python ahead, so that its pages start quickly.")
    script = bundle.script(STATIC / "rehearse.js").encode()
    files = pyodide.files | {"rehearse.mjs": script, "sources": joined(sources.files)}
    words = ["rehearse.mjs", *(name for wheel in pins.WHEELS for name in wheel.used)]
    with TemporaryDirectory() as name:
        folder, node = Path(name), shutil.which("node")
        for file, contents in files.items():
            (folder / file).write_bytes(contents)
        complaint = fetching.complaint([node, *words], folder) if node else "There is no Node.js."
        if complaint and (complaint := _with_deno(words, folder, say)):
            say(f"{complaint}\nThat failed. The site will work, but take longer to start.")
            return None
        bytecode = parted((folder / "compiled").read_bytes())
    return Rehearsed(bytecode, set(json.loads(bytecode.pop("at_start.json"))))


def _with_deno(words: list[str], folder: Path, say: Say) -> str:
    """Gives what went wrong, if anything did."""
    wheel = pins.DENO.get((sys.platform, platform.machine().lower()))
    if wheel is None:
        return "It takes Node.js 20 or later on this kind of computer."
    try:
        archive = fetching.wheels([wheel], say)[wheel]
    except LaunchError:
        return f"It takes Node.js 20 or later, or else deno {wheel.version} from pip's index."
    with ZipFile(archive) as opened:
        (inside,) = (name for name in opened.namelist() if "/scripts/" in name)
        (deno := folder / PurePosixPath(inside).name).write_bytes(opened.read(inside))
    deno.chmod(0o700)
    allowed = ["--no-remote", "--no-config", "--allow-read", "--allow-write=.", "--allow-env"]
    env = os.environ | {"DENO_DIR": str(folder / "cache"), "DENO_NO_UPDATE_CHECK": "1"}
    return fetching.complaint([str(deno), "run", *allowed, *words], folder, env)
