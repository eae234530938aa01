"""Set up Pickle Pond in .venv, then run it. Needs only the standard library.

python run.py [options]         play; the options are those of picklepond
python run.py lab [folder]      open your own copy of the lessons in JupyterLab
python run.py new NAME [folder] start a lesson of your own; "check FOLDER" runs yours
python run.py site FOLDER       write the whole kit as a website
python run.py test [options]    run all the tests; the options are those of pytest
python run.py quick [options]   run the tests that need no browser and take under a minute
python run.py browsers          play in Firefox and WebKitGTK; the options are those of pytest
python run.py check             run the linters and the type checkers
"""

# An old Python must be able to read this file, to be told that it is too old.
from __future__ import annotations

import hashlib
import importlib.util
import json
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)
WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
STAMP = VENV / "picklepond.json"
PINS = "binder/requirements.txt"
LONGEST_INSTALLED = 172
"""What the longest path inside .venv adds to that of .venv itself."""

SHELL = "chromium-headless-shell"  # Debian's lighter build, with no window
BROWSER_NAMES = [
    SHELL,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
]
BROWSER_PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
]


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        stop(
            "Pickle Pond needs Python {}.{} or later, and this is {}.{}. ".format(
                *OLDEST_PYTHON, *sys.version_info[:2]
            )
            + "Get a newer one from python.org."
        )
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if arguments[:1] == ["quick"]:
        return quick(arguments[1:])
    if arguments[:1] == ["browsers"]:
        return browsers(arguments[1:])
    if arguments == ["check"]:  # With a folder, it is picklepond's check of a teacher's lessons.
        return check()
    if arguments in (["-h"], ["--help"]):
        print(__doc__, flush=True)
    install()
    # The commands that it suggests must work here, where picklepond is not on the PATH.
    script = f'"{sys.argv[0]}"' if " " in sys.argv[0] else sys.argv[0]
    os.environ["PICKLEPOND_COMMAND"] = f"python {script}"
    # -P: a stray random.py in the current folder must not stand in for the real one.
    return hand_over([PYTHON, "-P", "-m", "widgets.launcher", *arguments])


def test(arguments: list[str]) -> int:
    """Run pytest, which pyproject.toml points at the tests, the docs and the notebooks."""
    install("test")
    install_browser()
    return pytest("-n", "2", *arguments)


def quick(arguments: list[str]) -> int:
    install("test")
    return pytest("-n", "2", "-m", "not slow", "tests/kit", "tests/widgets", *arguments)


def browsers(arguments: list[str]) -> int:
    install("test", "browsers")
    # WebKitGTK cannot do without a screen.
    screen = [] if os.environ.get("DISPLAY") else [*filter(None, [shutil.which("xvfb-run")])]
    return pytest("tests/other_browsers.py", *arguments, under=screen)


def pytest(*arguments: str, under: Sequence[str] = ()) -> int:
    os.chdir(ROOT)
    return hand_over([*under, PYTHON, "-m", "pytest", *arguments])


def check() -> int:
    """Run every check, even after one fails, and name those that did."""
    npm = shutil.which("npm") or stop("The JavaScript checks need Node.js and npm: see nodejs.org.")
    install("lint")
    install_node_packages(npm)
    checks: dict[str, list[str | Path]] = {
        "ruff check": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "import-linter": [PYTHON.with_name("lint-imports"), "--no-cache"],
        "Biome": [npm, "run", "--silent", "lint"],
        "tsc": [npm, "run", "--silent", "types"],
    }
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT) != 0:
            failed.append(name)
    print(f"Failed: {', '.join(failed)}." if failed else "All checks pass.")
    return 1 if failed else 0


def install(*extras: str) -> None:
    """Bring .venv up to date: the project and these extras, at the pinned versions."""
    stamp = read_stamp()
    inputs = digest("pyproject.toml", PINS)
    have = stamp.get(inputs, [])
    if inputs in stamp and set(extras) <= set(have):
        return
    if not stamp:
        make_venv()
    wanted = sorted({*have, *extras})
    say("Installing Pickle Pond into .venv. The first time, this takes a minute or two.")
    # With no stamp the next run starts afresh, as it must if pip is cut off in mid-package.
    STAMP.unlink(missing_ok=True)
    project = f".[{','.join(wanted)}]" if wanted else "."
    pip = ["-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
    if not succeeds([PYTHON, *pip, "--constraint", PINS, "--editable", project]):
        # pip downloads before it changes anything, so what worked offline still does.
        write_stamp(stamp)
        stop(
            "The installation failed; pip says why above. If it could not connect, check the "
            "internet connection. If it could not build a package, there is no ready-made one "
            "for this Python on this computer: try Python 3.13, from python.org."
        )
    make_link_relative()
    write_stamp({inputs: wanted})


def read_stamp() -> dict[str, list[str]]:
    """The extras in .venv, by the digest of the inputs. Empty if it is broken or has moved."""
    try:
        return dict(json.loads(STAMP.read_bytes())[str(ROOT)]) if PYTHON.exists() else {}
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def write_stamp(stamp: dict[str, list[str]]) -> None:
    STAMP.write_text(json.dumps({str(ROOT): stamp}), encoding="utf-8")


def make_venv() -> None:
    over = len(str(VENV)) + LONGEST_INSTALLED - longest_path()
    if over > 0:
        stop(
            f"This folder's path is {over} characters too long for Windows. "
            r"Move Pickle Pond to a shorter one, such as C:\Users\Public\pond."
        )
    if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
        stop(
            "This Python cannot make virtual environments. "
            "On Debian and Ubuntu, run: sudo apt install python3-venv"
        )
    if not succeeds([sys.executable, "-m", "venv", "--clear", VENV]):
        stop(f"{VENV} could not be made. Move Pickle Pond to a folder that you may write to.")


def longest_path() -> int:
    if sys.platform == "win32":
        import ctypes

        if not ctypes.windll.ntdll.RtlAreLongPathsEnabled() & 0xFF:  # It gives one byte.
            return 259
    return 32_000


def make_link_relative() -> None:
    """Python 3.11 reads .pth files in the locale's encoding, which garbles a Cyrillic path."""
    for link in VENV.glob("[Ll]ib/**/site-packages/*picklepond*.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent) + "\n", encoding="ascii")


def install_node_packages(npm: str) -> None:
    stamp = ROOT / "node_modules" / ".picklepond"
    inputs = digest("package.json", "package-lock.json")
    if stamp.is_file() and stamp.read_text(encoding="ascii") == inputs:
        return
    if not succeeds([npm, "ci", "--no-audit", "--no-fund"]):
        stop("The JavaScript checkers could not be installed; npm says why above.")
    stamp.write_text(inputs, encoding="ascii")


def find_browser() -> str | None:
    """The path of an installed Chromium or Chrome."""
    chosen = os.environ.get("PICKLEPOND_BROWSER")
    if chosen:
        return shutil.which(chosen) or stop(f"PICKLEPOND_BROWSER is not a program: {chosen}")
    places = [*BROWSER_NAMES, *map(os.path.expandvars, BROWSER_PLACES)]
    return next(filter(None, map(shutil.which, places)), None)


def install_browser() -> None:
    """See that the tests have a browser, or stop: they are never skipped."""
    if find_browser():
        return
    if sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get"):
        say("Installing Chromium for the browser tests.")
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        succeeds(["apt-get", "update", "-qq"])
        any(succeeds(["apt-get", "install", "-qq", "--yes", name]) for name in (SHELL, "chromium"))
        if find_browser():
            return
    if not succeeds([PYTHON, "-m", "playwright", "install", "chromium"]):
        stop("The tests need Chromium or Chrome. Install one, or set PICKLEPOND_BROWSER to it.")


def hand_over(command: list[str | Path]) -> int:
    """Become `command`, so that Ctrl-C and other signals reach it."""
    if not WINDOWS:
        os.execv(command[0], tuple(command))
    # Windows has no true exec, but its console sends Ctrl-C to the child too.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def succeeds(command: list[str | Path]) -> bool:
    """Run a step of the set-up, keeping standard output for the page's address."""
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0


def digest(*names: str) -> str:
    try:
        return hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in names)).hexdigest()
    except FileNotFoundError as error:
        stop(f"{error.filename} is missing. run.py needs the whole project around it.")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def stop(message: str) -> NoReturn:
    raise SystemExit(f"run.py: {message}")


if __name__ == "__main__":
    # As an exception, SIGTERM makes subprocess end a running pip rather than orphan it.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
