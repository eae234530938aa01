"""The command line: `picklepond` and `picklepond lab`."""

import argparse
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from widgets.launcher.errors import LaunchError
from widgets.launcher.files import NOTEBOOKS, copy_lessons

LESSONS_FOLDER = "~/picklepond-lessons"


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    parser = _parser()
    options = parser.parse_intermixed_args(argv)
    if options.command not in (None, "lab"):
        parser.error(f"there is no command {options.command!r}: give 'lab', or none to play")
    # The servers take a second to import, which --help need not wait for.
    try:
        if options.command == "lab":
            from widgets.launcher.lab import open_lab

            folder = Path(options.folder).expanduser().absolute()
            copy_lessons(NOTEBOOKS, folder)
            open_lab(folder, port=options.port, open_browser=options.open_browser)
        else:
            from widgets.launcher.server import serve

            serve(NOTEBOOKS, port=options.port, open_browser=options.open_browser)
    except LaunchError as error:
        print(f"picklepond: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:  # before the server took over the signal
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="picklepond",
        description="Learn and play Five Cucumbers and Frog Kva-Kva in your browser.",
        epilog="Only this computer can open the pages. Ctrl-C stops the server.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "command",
        nargs="?",
        metavar="lab",
        help="open your own copy of the lessons in JupyterLab, instead of the play page",
    )
    parser.add_argument(
        "folder",
        nargs="?",
        default=LESSONS_FOLDER,
        help=f"where 'lab' keeps your copy, which it never overwrites (default: {LESSONS_FOLDER})",
    )
    parser.add_argument(
        "--port",
        type=_port,
        metavar="N",
        help="listen on this port; 0 takes any free one (default: 8866, or 8888 for 'lab')",
    )
    parser.add_argument(
        "--no-browser",
        dest="open_browser",
        action="store_false",
        help="print the address without opening it",
    )
    parser.add_argument("--version", action="version", version=f"picklepond {_version()}")
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _version() -> str:
    try:
        return metadata.version("picklepond")
    except metadata.PackageNotFoundError:
        return "(not installed)"
