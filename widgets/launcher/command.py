"""The command line: `picklepond`, and its `lab`, `hub`, `new`, `check`, `site` and `classes`."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from widgets.core.hosting import FAMILY
from widgets.launcher.errors import LaunchError
from widgets.launcher.files import NOTEBOOKS, copy_lessons
from widgets.launcher.seats import USUAL_SEATS

LESSONS_FOLDER = "~/picklepond-lessons"
MOST_SEATS = 500
CELL_SECONDS = 60
WORDS = {
    None: (0, 0),
    "lab": (0, 1),
    "hub": (0, 1),
    "new": (1, 2),
    "check": (0, 1),
    "site": (1, 1),
    "classes": (0, 0),
}
"""The fewest and the most that may follow each command."""
DESCRIPTION = f"""Learn and play Five Cucumbers and Frog Kva-Kva in your browser.

commands:
  new NAME [FOLDER]  start a lesson of your own, as FOLDER/NAME.ipynb
  check FOLDER       run your notebooks, and name any cell that fails or has changed
  site FOLDER        write the whole kit as a website, which any static host can serve
  classes            list the classes that --classroom has stored; --delete NAME
                     erases one for good
  lab [FOLDER]       open your own copy of the kit's lessons in JupyterLab; it is
                     never overwritten (default: {LESSONS_FOLDER})
  hub [FOLDER]       be a learner's server on a JupyterHub, with such a copy
"""


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    options = _options(argv)
    try:
        return _run(options)
    except LaunchError as error:
        print(f"picklepond: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:  # before the server took over the signal
        return 130


def skip_slow_import() -> None:
    """jsonschema spends half of a server's start on this, for a format that Jupyter never uses."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


def _run(options: argparse.Namespace) -> int:
    """The commands take a second to import, which --help need not wait for."""
    skip_slow_import()
    if isinstance(sys.stdout, io.TextIOWrapper):  # A lesson's words may be in any alphabet.
        sys.stdout.reconfigure(errors="backslashreplace")
    if options.command == "new":
        from widgets.launcher.own.new import new_lesson

        name, folder = [*options.words, "."][:2]
        new_lesson(name, _folder(folder), seconds=CELL_SECONDS)
    elif options.command == "check":
        from widgets.launcher.own.check import check

        target, seconds = _folder([*options.words, "."][0]), options.seconds or CELL_SECONDS
        return 0 if check(target, update=options.update, seconds=seconds) else 1
    elif options.command == "site":
        from widgets.launcher.site.build import build_site

        build_site(_folder(options.words[0]), options.lessons)
    elif options.command == "classes":
        from widgets.launcher.live.choosing import delete_class, list_classes

        list_classes() if options.delete is None else delete_class(options.delete)
    else:
        _serve(options, _folder([*options.words, LESSONS_FOLDER][0]))
    return 0


def _serve(options: argparse.Namespace, folder: Path) -> None:
    if options.command == "lab":
        from widgets.launcher.lab import open_lab

        if not options.lessons:
            copy_lessons(NOTEBOOKS, folder)
        elif not options.lessons.is_dir():
            raise LaunchError(f"There is no folder {options.lessons}.")
        open_lab(options.lessons or folder, port=options.port, open_browser=options.open_browser)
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
            lessons=options.lessons,
            class_name=options.class_name,
            new_class=options.new_class,
            family=options.family,
        )


def _options(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    options = parser.parse_intermixed_args(argv)
    command, words = options.command, options.words
    if command not in WORDS:
        parser.error(
            f"there is no command {command!r}: "
            "give lab, new, check, site or classes, or none to play"
        )
    fewest, most = WORDS[command]
    if len(words) < fewest and command == "site":
        parser.error("name a folder for the site: picklepond site FOLDER")
    if len(words) < fewest:
        parser.error("give the new lesson a name: picklepond new NAME [FOLDER]")
    if len(words) > most:
        parser.error(f"{words[-1]!r} is a word too many. Put a name with spaces in quotation marks")
    if options.lessons and command != "site" and (words or command not in (None, "lab")):
        parser.error(
            "--lessons goes with the play page, with 'site', or with 'lab' in place of its folder"
        )
    if command != "check" and (options.update or options.seconds):
        parser.error("--update and --seconds go with 'check'")
    if options.family:
        if options.command or options.classroom or options.class_name or options.new_class:
            parser.error("--family goes with no command, and without --classroom or its class")
        options.classroom, options.class_name = True, FAMILY
    if options.command and (options.classroom or options.seats):
        parser.error(f"--classroom and --seats are for the play page, not for {options.command!r}")
    if options.address and not options.classroom:
        parser.error("--address goes with --classroom or --family")
    if (options.class_name is not None or options.new_class) and not options.classroom:
        parser.error("--class and --new-class go with --classroom")
    if options.delete is not None and command != "classes":
        parser.error("--delete goes with 'classes'")
    return options


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="picklepond",
        description=DESCRIPTION,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="Without --classroom or --family, only this computer can open the pages.\n"
        "Ctrl-C stops the server.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "command",
        nargs="?",
        metavar="COMMAND",
        help="instead of the play page: one of those above",
    )
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument(
        "--lessons",
        type=_folder,
        metavar="FOLDER",
        help="also serve your own notebooks, from this folder; with 'lab', edit them",
    )
    parser.add_argument(
        "--update", action="store_true", help="with 'check': store fresh outputs in the notebooks"
    )
    parser.add_argument(
        "--seconds",
        type=_seconds,
        metavar="N",
        help=f"with 'check': the longest that a cell may take (default: {CELL_SECONDS})",
    )
    parser.add_argument(
        "--classroom",
        action="store_true",
        help="let devices on this network join, with a short link or its QR code",
    )
    parser.add_argument(
        "--family",
        action="store_true",
        help="play each other at home, from your own devices: a classroom with no teacher",
    )
    parser.add_argument(
        "--class",
        dest="class_name",
        metavar="NAME",
        help="go on with the class of this name, or begin it (default: the class of the last "
        "two hours, or else a new one)",
    )
    parser.add_argument("--new-class", action="store_true", help="begin a new class in any case")
    parser.add_argument("--delete", metavar="NAME", help="with 'classes': erase this class")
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


def _folder(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111, which raises for "~draft"


def _seconds(text: str) -> int:
    return _number(text, "that", 1, 3600)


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
