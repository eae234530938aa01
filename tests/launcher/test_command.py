"""The command line, without a browser."""

import errno
import queue
import socket
import subprocess
import webbrowser
from unittest.mock import Mock

import psutil
import pytest

from tests.launcher.samples import installed_in
from tests.launcher.servers import profile
from widgets.launcher import command
from widgets.launcher.addresses import local_addresses
from widgets.launcher.command import main
from widgets.launcher.errors import LaunchError
from widgets.launcher.network import EVERYWHERE, LOOPBACK, announce, take_port


@pytest.fixture
def taken():
    with socket.create_server((LOOPBACK, 0)) as other:
        yield other.getsockname()[1]


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--help", ["lab", "--port N", "--no-browser", "--classroom"]),
        ("--version", ["picklepond "]),
    ],
)
def test_it_describes_itself(flag, words, capsys):
    with pytest.raises(SystemExit) as stopped:
        main([flag])
    assert stopped.value.code == 0
    printed = capsys.readouterr().out
    assert all(word in printed for word in words)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--prot", "1"], "unrecognized arguments: --prot"),
        (["--port"], "expected one argument"),
        (["--port", "frog"], "from 0 to 65535"),
        (["--port", "65536"], "from 0 to 65535"),
        (["--port", "-1"], "from 0 to 65535"),
        (["lessons"], "no command 'lessons'"),
        (["lab", "--classroom"], "for the play page"),
        (["--address", "pond.local"], "goes with --classroom"),
        (["--family", "--class", "5b"], "--family goes with no command"),
        (["--classroom", "--address", "http://pond/"], "an address alone"),
        (["--seats", "0"], "from 2 to 500"),
        (["new"], "a name"),
        (["new", "two", "dice", "lessons"], "quotation marks"),
        (["--update"], "go with 'check'"),
        (["check", "--lessons", "mine"], "goes with the play page"),
    ],
)
def test_bad_arguments_are_explained(arguments, reason, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    assert stopped.value.code == 2
    assert reason in capsys.readouterr().err


def test_a_missing_play_page_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(command, "NOTEBOOKS", tmp_path)
    assert main(["--no-browser", "--port", "0"]) == 1
    assert "play.ipynb is missing" in capsys.readouterr().err


def test_another_port_stands_in_for_the_usual_one(taken, capsys):
    with take_port(None, usual=taken) as listener:
        assert listener.getsockname()[1] != taken
    assert f"Port {taken} is taken" in capsys.readouterr().err


@pytest.mark.parametrize(("theirs", "ours"), [(LOOPBACK, EVERYWHERE), (EVERYWHERE, LOOPBACK)])
def test_a_port_is_taken_even_where_the_system_would_share_it(monkeypatch, theirs, ours):
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    bind = socket.socket.bind

    def as_on_windows(self, address):
        if address == (theirs, port):
            raise OSError(errno.EADDRINUSE, "Address already in use")
        bind(self, address)

    monkeypatch.setattr(socket.socket, "bind", as_on_windows)
    with take_port(None, usual=port, host=ours) as listener:
        assert listener.getsockname()[1] != port
    with pytest.raises(LaunchError, match="is taken"):
        take_port(port, usual=port, host=ours)


def test_the_address_is_opened_in_a_browser(monkeypatch):
    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    announce("http://127.0.0.1/unwanted", open_browser=False)
    announce("http://127.0.0.1/wanted", open_browser=True)
    assert opened.get(timeout=30) == "http://127.0.0.1/wanted"


@pytest.mark.parametrize("words", [[], ["lab", "lessons"]], ids=["play", "lab"])
def test_a_taken_port_is_explained(words, taken, tmp_path):
    result = subprocess.run(
        [*installed_in(tmp_path), *words, "--no-browser", "--port", str(taken)],
        cwd=tmp_path,
        env=profile(tmp_path),
        capture_output=True,
        text=True,
        timeout=90,
        check=False,
    )
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == (
        f"picklepond: Port {taken} is taken. Choose another with --port, or leave --port out.\n"
    )


def test_hub_is_not_for_people_to_run(monkeypatch, capsys):
    monkeypatch.delenv("JUPYTERHUB_API_TOKEN", raising=False)
    assert main(["hub"]) == 1
    assert "Spawner.cmd" in capsys.readouterr().err


def networks(monkeypatch, adapters):
    """Each adapter is `name: "address hardware-address"`."""
    listed = {}
    for name, text in adapters.items():
        ip, *hardware = text.split()
        listed[name] = [Mock(family=socket.AF_INET, address=ip, netmask="255.255.255.0")]
        listed[name] += [Mock(family=psutil.AF_LINK, address=each) for each in hardware]
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: Mock(isup=n != "down") for n in listed})


@pytest.mark.parametrize("real", ["Wi-Fi", "Ethernet", "en0", "wlp2s0", "Подключение"])
@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("docker0", "172.17.0.1 02:42:aa:00:00:01"),
        ("vEthernet (WSL)", "172.20.16.2 00-15-5D-00-00-01"),
        ("Ethernet 2", "192.168.56.2 0A-00-27-00-00-05"),
        ("Ethernet 3", "10.8.0.6 00-FF-12-00-00-05"),
        ("Połączenie lokalne* 2", "192.168.137.1 A6-00-00-00-00-05"),
        ("bridge100", "192.168.64.2 a6:00:00:00:00:05"),
        ("utun3", "10.8.0.6"),
        ("School office", "10.8.0.6"),
        ("Radmin VPN", "10.1.1.6 02-50-00-00-00-05"),
    ],
)
def test_the_class_gets_the_address_on_the_real_network_first(monkeypatch, real, name, other):
    adapters = {"lo": LOOPBACK, "down": "10.0.0.2", name: other}
    networks(monkeypatch, adapters | {real: "192.168.200.20 a4:00:00:00:00:01"})
    assert local_addresses() == ["192.168.200.20", other.split()[0]]


def test_a_classroom_with_no_network_says_so(monkeypatch, capsys):
    networks(monkeypatch, {"lo": LOOPBACK, "eth0": "169.254.3.4"})
    assert main(["--classroom"]) == 1
    assert "no network" in capsys.readouterr().err
