"""Where the notebooks are, and the learner's copy of them."""

import shutil
from pathlib import Path

from widgets.launcher.errors import LaunchError

_PACKAGE = Path(__file__).resolve().parents[1]

# A wheel holds the notebooks inside the package; a checkout keeps them beside it.
CHECKOUT = None if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent
NOTEBOOKS = (CHECKOUT or _PACKAGE) / "notebooks"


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
