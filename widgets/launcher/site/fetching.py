"""Fetches what `pins.py` names, from where the user's own npm and pip would, and keeps it."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from base64 import b64decode
from collections.abc import Callable, Iterable, Mapping, Sequence
from http.client import HTTPException
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from platformdirs import user_cache_path

from widgets.launcher.errors import LaunchError
from widgets.launcher.site import pins
from widgets.launcher.site.pins import Wheel

CACHE_VARIABLE = "PICKLEPOND_CACHE"
USUAL_REGISTRY = "https://registry.npmjs.org"
"""npm's own default, for a computer that has no npm to ask."""
PATIENCE_SECONDS = 600

Say = Callable[[str], object]


def cache() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("picklepond", appauthor=False))


def pyodide(say: Say) -> Path:
    """npm's archive of Pyodide."""
    digest = b64decode(pins.PYODIDE_SHA512).hex()
    if not _is_kept("sha512", digest):
        say(f"Fetching Pyodide {pins.PYODIDE} from npm's registry.")
        _fetch(_from_npm, "sha512", {digest: f"Pyodide {pins.PYODIDE}"}, "npm's registry")
    return _kept(digest)


def wheels(wanted: Sequence[Wheel], say: Say) -> dict[Wheel, Path]:
    missing = [wheel for wheel in wanted if not _is_kept("sha256", wheel.sha256)]
    if missing:
        names = {wheel.sha256: f"{wheel.name} {wheel.version}" for wheel in missing}
        say(f"Fetching with pip: {', '.join(names.values())}.")
        _fetch(lambda folder: _from_pip(missing, folder), "sha256", names, "pip's index")
    return {wheel: _kept(wheel.sha256) for wheel in wanted}


def _kept(digest: str) -> Path:
    return cache() / digest[:32]


def _digest(kind: str, path: Path) -> str:
    return hashlib.new(kind, path.read_bytes()).hexdigest()


def _is_kept(kind: str, digest: str) -> bool:
    return _kept(digest).is_file() and _digest(kind, _kept(digest)) == digest


def _fetch(fetch: Callable[[Path], str], kind: str, names: dict[str, str], source: str) -> None:
    """`fetch` fills a folder, and gives its complaint. Only files with a pinned hash are kept."""
    cache().mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache()) as folder:
        failure = fetch(Path(folder))
        for path in Path(folder).iterdir():
            if (digest := _digest(kind, path)) in names:
                path.replace(_kept(digest))
    if missing := [name for digest, name in names.items() if not _is_kept(kind, digest)]:
        why = failure or "What came is not the pinned file: its hash differs."
        raise LaunchError(
            f"The site needs {', '.join(missing)}, which could not be fetched from {source}. "
            f"Check the connection and your settings for it. Nothing was written.\n{why}"
        )


def _from_npm(folder: Path) -> str:
    if npm := shutil.which("npm"):  # It knows the user's proxy, certificates and log-in too.
        wanted = f"pyodide@{pins.PYODIDE}"
        return complaint([npm, "pack", wanted, "--loglevel=error"], folder)
    address = f"{_registry().rstrip('/')}/pyodide/-/pyodide-{pins.PYODIDE}.tgz"
    try:
        with urlopen(address, timeout=60) as reply:
            (folder / "pyodide.tgz").write_bytes(reply.read())
    except (OSError, HTTPException, ValueError) as error:
        return str(error)
    return ""


def _registry() -> str:
    given = {name.lower(): value for name, value in os.environ.items()}
    settings = Path(given.get("npm_config_userconfig") or Path.home() / ".npmrc")
    text = settings.read_text(encoding="utf-8", errors="replace") if settings.is_file() else ""
    named = re.findall(r"""^\s*registry\s*=\s*["']?([^\s"']+)""", text, re.MULTILINE)
    return given.get("npm_config_registry") or [USUAL_REGISTRY, *named][-1]


def _from_pip(wanted: Iterable[Wheel], folder: Path) -> str:
    # An environment that uv or pipx made has no pip of its own.
    other = shutil.which("pip3") or shutil.which("pip")
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [other] if other else None
    if pip is None:
        return f"There is no pip. This installs it: {sys.executable} -m ensurepip"
    by_platform: dict[str, list[str]] = {}
    for wheel in wanted:
        by_platform.setdefault(wheel.platform, []).append(f"{wheel.name}=={wheel.version}")
    download = [*pip, "download", "--quiet", "--no-deps", "--only-binary=:all:", "--dest=."]
    for platform, names in by_platform.items():
        target = [f"--platform={platform}", f"--python-version={pins.PYTHON}"]
        if failure := complaint([*download, *target, *names], folder):
            return failure
    return ""


def complaint(command: Sequence[str], folder: Path, env: Mapping[str, str] | None = None) -> str:
    """The last lines of a command that failed."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=env,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=PATIENCE_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    if done.returncode == 0:
        return ""
    return "\n".join(done.stderr.strip().splitlines()[-6:]) or f"Exit status {done.returncode}."
