"""`picklepond new`: a short lesson to start from."""

import json
import os
import re
from pathlib import Path

from widgets.launcher.errors import LaunchError
from widgets.launcher.own.check import check_notebook
from widgets.lesson import own

STARTER = Path(__file__).with_name("starter.ipynb")
LONGEST_NAME = 100
_UNFIT = re.compile(r'[\\/:*?"<>|]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)$', re.IGNORECASE)
"""On any computer that the lesson may be copied to."""


def new_lesson(name: str, folder: Path, *, seconds: int) -> None:
    """Its outputs are made here, so that they are those of this very installation."""
    stem = name.removesuffix(own.SUFFIX)
    if not 0 < len(stem) <= LONGEST_NAME or not stem.isprintable() or _UNFIT.search(stem):
        raise LaunchError(
            f"{name[:LONGEST_NAME]!r} cannot name a lesson. Use up to {LONGEST_NAME} letters, "
            "digits, spaces and dashes, and give a folder apart: picklepond new NAME FOLDER"
        )
    file = folder / f"{stem}{own.SUFFIX}"
    if own.is_ours(file.name):
        raise LaunchError(f"The kit has a page called {file.name}. Choose another name.")
    notebook = json.loads(STARTER.read_bytes())
    title = re.sub("[-_]+", " ", stem).strip() or stem
    notebook["cells"][0]["source"][0] = f"# {title[0].upper()}{title[1:]}\n"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if file.exists():
            raise LaunchError(
                f"{file} is there already, and is left as it is. Choose another name."
            )
        with file.open("x", encoding="utf-8") as written:
            json.dump(notebook, written)
    except OSError as error:
        raise LaunchError(f"{file} cannot be written ({error.strerror}).") from error
    _verdict, problems, _notes = check_notebook(file, update=True, seconds=seconds)
    if problems:
        raise LaunchError("\n".join([f"{file} is written, but does not run here.", *problems]))
    there = str(folder) if re.fullmatch(r"[\w./\\:-]+", str(folder)) else f'"{folder}"'
    command = os.environ.get("PICKLEPOND_COMMAND", "picklepond")  # run.py gives its own name
    print(
        f"Wrote {file}",
        f"  Edit it:   {command} lab --lessons {there}",
        f"  Check it:  {command} check {there} --update",
        f"  Teach it:  {command} --lessons {there}",
        sep="\n",
    )
