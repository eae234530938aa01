"""The learner's copy of the notebooks."""

import shutil
from pathlib import Path

from widgets.core.notebooks import CHECKOUT, NOTEBOOKS
from widgets.launcher.errors import LaunchError

__all__ = ["CHECKOUT", "NOTEBOOKS", "copy_lessons"]


def copy_lessons(source: Path, folder: Path) -> None:
    """Add to `folder` the files of `source` that it lacks, and touch no others."""
    names = [path.relative_to(source) for path in source.rglob("*") if path.is_file()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name in names:
            if not any(part.startswith((".", "__")) for part in name.parts):
                _add(source / name, folder / name)
    except OSError as error:
        raise LaunchError(
            f"The lessons cannot be copied to {error.filename or folder} ({error.strerror}). "
            "Name a folder that you may write to: picklepond lab FOLDER"
        ) from error


def _add(original: Path, copy: Path) -> None:
    if copy.exists() or copy.is_symlink():
        return
    copy.parent.mkdir(parents=True, exist_ok=True)
    # Half a file would be kept for ever, so it gets its name only once it is whole.
    partial = copy.with_name(f".{copy.name}.partial")
    shutil.copyfile(original, partial)  # not the mode: an installed original may be read-only
    partial.replace(copy)
