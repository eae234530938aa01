"""What both servers share: a port, a printed address and the signals to stop."""

import errno
import os
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import segno

from widgets.launcher.errors import LaunchError

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
STOP_SIGNALS = [s for s in signal.Signals if s.name in {"SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"}]


def take_port(
    port: int | None, *, usual: int, host: str = LOOPBACK, last: int = 0
) -> socket.socket:
    """Listen on `port`; with none asked for, on the usual one or failing that on any.

    A class's `last` port comes before those, since its link and its pupils' storage hang on it.
    """
    if last and not port:
        try:
            return _listen(host, last)
        except LaunchError:
            print(f"Port {last} is taken, so the class has a new link.", file=sys.stderr)
    if port is not None:
        return _listen(host, port)
    try:
        return _listen(host, usual)
    except LaunchError:
        print(f"Port {usual} is taken, so another is used.", file=sys.stderr)
        return _listen(host, 0)


def _listen(host: str, port: int) -> socket.socket:
    try:
        if port:
            _try_binding(LOOPBACK if host == EVERYWHERE else EVERYWHERE, port)
        return socket.create_server((host, port))
    except OSError as error:
        trouble = "is taken" if error.errno == errno.EADDRINUSE else f"cannot be used ({error})"
        raise LaunchError(
            f"Port {port} {trouble}. Choose another with --port, or leave --port out."
        ) from error


def _try_binding(host: str, port: int) -> None:
    """Windows and macOS let 127.0.0.1 and 0.0.0.0 have the same port in two programs.

    A link could then reach the wrong one. This does not listen, so no firewall asks about it.
    """
    with socket.socket() as trial:
        if os.name == "posix":  # A server that has just stopped is not in the way.
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        trial.bind((host, port))


def announce(address: str, *, open_browser: bool) -> None:
    """Print the address, which scripts read as the first `http://` on standard output."""
    print(f"Pickle Pond is open at {address}\nPress Ctrl-C to stop.", flush=True)
    if open_browser:
        _open(address)


def announce_room(links: list[str], *, board: str, teacher: str, about: str, opens: str) -> None:
    """`opens` is for this computer's browser, if it is not empty."""
    _invite("The class", links)
    print(f"For the projector: {board}\nTeacher: {teacher}")
    print(f"Keep that last address from the pupils.\n{about}\nPress Ctrl-C to stop.", flush=True)
    if opens:
        _open(opens)


def announce_family(links: list[str], *, opens: str) -> None:
    _invite("Everybody", links)
    print("Press Ctrl-C to stop.", flush=True)
    if opens:
        _open(opens)


def _invite(who: str, links: list[str]) -> None:
    print(f"{who} joins at {links[0]}")
    for link in links[1:]:
        print(f"  or, on another network, at {link}")
    with suppress(UnicodeEncodeError):  # The board has the QR code too.
        segno.make_qr(links[0]).terminal(compact=True, border=2)


def _open(address: str) -> None:
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
