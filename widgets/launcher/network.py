"""What both servers share: a port on loopback, a printed address and the signals to stop."""

import errno
import signal
import socket
import sys
import threading
import webbrowser

from widgets.launcher.errors import LaunchError

LOOPBACK = "127.0.0.1"
STOP_SIGNALS = [s for s in signal.Signals if s.name in {"SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"}]


def take_port(port: int | None, *, usual: int) -> socket.socket:
    """Listen on `port`; with none asked for, on the usual one or failing that on any."""
    if port is not None:
        return _listen(port)
    try:
        return _listen(usual)
    except LaunchError:
        print(f"Port {usual} is taken, so another is used.", file=sys.stderr)
        return _listen(0)


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        trouble = "is taken" if error.errno == errno.EADDRINUSE else f"cannot be used ({error})"
        raise LaunchError(
            f"Port {port} {trouble}. Choose another with --port, or leave --port out."
        ) from error


def announce(address: str, *, open_browser: bool) -> None:
    """Print the address, which scripts read as the first `http://` on standard output."""
    print(f"Pickle Pond is open at {address}\nPress Ctrl-C to stop.", flush=True)
    if open_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
