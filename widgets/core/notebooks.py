"""Where the notebooks are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]

# A wheel holds the notebooks inside the package; a checkout keeps them beside it.
CHECKOUT = None if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent
NOTEBOOKS = (CHECKOUT or _PACKAGE) / "notebooks"
