"""The command line, without a browser."""

import queue
import socket
import subprocess
import webbrowser

import pytest

from tests.launcher.samples import installed_in
from tests.launcher.servers import profile
from widgets.launcher import command
from widgets.launcher.command import main
from widgets.launcher.network import LOOPBACK, announce, take_port


@pytest.fixture
def taken():
    with socket.create_server((LOOPBACK, 0)) as other:
        yield other.getsockname()[1]


@pytest.mark.parametrize(
    ("flag", "words"),
    [("--help", ["lab", "--port N", "--no-browser"]), ("--version", ["picklepond "])],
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
