"""The folder gets a whole site, or stays as it was. Only a build's own files are replaced."""

import json
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from widgets.launcher.errors import LaunchError

LIST = "picklepond-site.json"
"""Marks the folder as a site, and names the files that the build wrote."""
FORMAT = 1
LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def own_files(folder: Path) -> list[str]:
    """What an earlier build wrote there. Refuses a folder that holds anything but no site."""
    if not folder.exists():
        return []
    if not folder.is_dir():
        raise LaunchError(f"{folder} is a file. Name a new or an empty folder for the site.")
    if all(path.name in LITTER for path in folder.iterdir()):
        return []
    with suppress(OSError, ValueError):
        match json.loads((folder / LIST).read_bytes()):
            case {"format": 1, "files": list(names)} if all(map(_is_inside, names)):
                return [*names, LIST]
    raise LaunchError(
        f"{folder} is not empty, and is not a site that picklepond built, so it was left alone. "
        "Name a new or an empty folder."
    )


def _is_inside(name: object) -> bool:
    if not isinstance(name, str) or "\\" in name or ":" in name:
        return False
    return not PurePosixPath(name).is_absolute() and ".." not in PurePosixPath(name).parts


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """Files that the user has added, such as `CNAME` or `.git`, stay."""
    old = own_files(folder)
    listed = json.dumps({"format": FORMAT, "files": sorted(files)}, indent=1)
    files = {**files, LIST: listed.encode()}
    if theirs := [name for name in files if name not in old and (folder / name).exists()]:
        raise LaunchError(
            f"The site needs the name {folder / theirs[0]}, and the file that has it is not the "
            "site's own. Move it away. Nothing was changed."
        )
    existed = folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        # Inside it, since the folder may be a disk of its own, or a server's working directory.
        with TemporaryDirectory(prefix=".building-", dir=folder) as aside:
            for name, contents in files.items():
                _with_room(Path(aside, "new", name)).write_bytes(contents)
            leaving = [name for name in old if (folder / name).is_file()]
            _move_all(
                [(folder / name, Path(aside, "old", name)) for name in leaving]
                + [(Path(aside, "new", name), folder / name) for name in files]
            )
    except BaseException:
        if not existed:
            shutil.rmtree(folder, ignore_errors=True)
        raise
    for name in old:
        for parent in PurePosixPath(name).parents[:-1]:
            with suppress(OSError):  # It still holds something.
                (folder / parent).rmdir()


def _with_room(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """All of them, or none."""
    made = []
    try:
        for source, target in moves:
            source.replace(_with_room(target))
            made.append((source, target))
    except BaseException:
        for source, target in reversed(made):
            target.replace(source)
        raise
