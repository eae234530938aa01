"""The command line: `picklepond`, `picklepond lab` and `picklepond hub`."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from widgets.launcher.errors import LaunchError
from widgets.launcher.files import NOTEBOOKS, copy_lessons
from widgets.launcher.seats import USUAL_SEATS

LESSONS_FOLDER = "~/picklepond-lessons"
MOST_SEATS = 500


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    options = _options(argv)
    try:
        _run(options)
    except LaunchError as error:
        print(f"picklepond: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:  # before the server took over the signal
        return 130
    return 0


def skip_slow_import() -> None:
    """jsonschema spends half of a server's start on this, for a format that Jupyter never uses."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


def _run(options: argparse.Namespace) -> None:
    skip_slow_import()
    # The servers take a second to import, which --help need not wait for.
    folder = Path(options.folder).expanduser().absolute()
    if options.command == "lab":
        from widgets.launcher.lab import open_lab

        copy_lessons(NOTEBOOKS, folder)
        open_lab(folder, port=options.port, open_browser=options.open_browser)
    elif options.command == "hub":
        from widgets.launcher.hub import join_hub

        if "JUPYTERHUB_API_TOKEN" not in os.environ:
            raise LaunchError("'hub' is for a JupyterHub to run, as its Spawner.cmd.")
        copy_lessons(NOTEBOOKS, folder)
        join_hub(folder)
    else:
        from widgets.launcher.addresses import local_addresses
        from widgets.launcher.server import serve

        named = [options.address] if options.address else None
        serve(
            NOTEBOOKS,
            port=options.port,
            open_browser=options.open_browser,
            hosts=(named or local_addresses()) if options.classroom else None,
            seats=options.seats or USUAL_SEATS,
        )


def _options(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    options = parser.parse_intermixed_args(argv)
    if options.command not in (None, "lab", "hub"):
        parser.error(f"there is no command {options.command!r}: give 'lab', or none to play")
    if options.command and (options.classroom or options.seats):
        parser.error(f"--classroom and --seats are for the play page, not for {options.command!r}")
    if options.address and not options.classroom:
        parser.error("--address goes with --classroom")
    return options


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="picklepond",
        description="Learn and play Five Cucumbers and Frog Kva-Kva in your browser.",
        epilog="Without --classroom, only this computer can open the pages. "
        "Ctrl-C stops the server.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "command",
        nargs="?",
        metavar="lab | hub",
        help="instead of the play page: open your own copy of the lessons in JupyterLab, "
        "or be a learner's server on a JupyterHub",
    )
    parser.add_argument(
        "folder",
        nargs="?",
        default=LESSONS_FOLDER,
        help=f"where they keep that copy, which is never overwritten (default: {LESSONS_FOLDER})",
    )
    parser.add_argument(
        "--classroom",
        action="store_true",
        help="let devices on this network join, with a short link or its QR code",
    )
    parser.add_argument(
        "--address",
        type=_address,
        metavar="HOST",
        help="this computer's name or address in that link (default: found for you)",
    )
    parser.add_argument(
        "--seats",
        type=_seats,
        metavar="N",
        help=f"the most pages open at once; each has its own Python (default: {USUAL_SEATS})",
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
    return _number(text, "a port", 0, 65535)


def _seats(text: str) -> int:
    return _number(text, "that", 2, MOST_SEATS)


def _number(text: str, what: str, least: int, most: int) -> int:
    if not (text.isdecimal() and least <= int(text) <= most):
        raise argparse.ArgumentTypeError(f"{what} is a number from {least} to {most}, not {text!r}")
    return int(text)


def _address(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9.-]{1,253}", text):
        raise argparse.ArgumentTypeError(
            f"give a name or an address alone, such as 192.168.1.20, not {text!r}"
        )
    return text


def _version() -> str:
    try:
        return metadata.version("picklepond")
    except metadata.PackageNotFoundError:
        return "(not installed)"
