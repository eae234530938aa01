"""run.py's decisions. Commands are noted instead of run, so nothing is installed."""

import ast
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import run
from widgets.launcher.own import new


class Machine:
    """Stands in for the programs that run.py starts."""

    def __init__(self):
        self.programs = {"chromium", "npm"}
        self.commands = []
        self.failing = None
        self.status = None

    def call(self, command, **_):
        line = " ".join(map(str, command))
        self.commands.append(line)
        if self.failing and self.failing in line:
            return 1
        if "-m venv" in line:
            shutil.rmtree(run.VENV, ignore_errors=True)
            run.PYTHON.parent.mkdir(parents=True)
            run.PYTHON.touch()
        elif line.startswith("npm ci"):
            (run.ROOT / "node_modules").mkdir()
        elif line.startswith("apt-get install"):
            self.programs.add("chromium")
        return 0

    def which(self, name):
        return name if name in self.programs else None

    def run(self, *arguments):
        """The commands that `python run.py ARGUMENTS` starts, one to a line."""
        self.commands.clear()
        self.status = run.main(list(arguments))
        return "\n".join(self.commands)


@pytest.fixture
def machine(tmp_path, monkeypatch):
    root = tmp_path / "Мои игры"
    (root / "binder").mkdir(parents=True)
    for name in ("pyproject.toml", run.PINS, "package.json", "package-lock.json"):
        (root / name).touch()
    for name in ("VENV", "PYTHON", "STAMP", "ROOT"):
        monkeypatch.setattr(run, name, root / getattr(run, name).relative_to(run.ROOT))
    machine = Machine()
    monkeypatch.setattr(run, "subprocess", SimpleNamespace(call=machine.call))
    monkeypatch.setattr(run, "shutil", SimpleNamespace(which=machine.which))
    monkeypatch.setattr(run, "hand_over", machine.call)
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.chdir(tmp_path)
    return machine


def test_an_old_python_can_read_the_file_and_is_turned_away(machine, monkeypatch):
    ast.parse(Path(run.__file__).read_bytes(), feature_version=(3, 7))
    monkeypatch.setattr(run, "sys", SimpleNamespace(version_info=(3, 9, 2)))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later, and this is 3\.9"):
        machine.run()
    assert machine.commands == []


def test_the_first_run_installs_and_the_second_only_starts(machine, capsys):
    venv, pip, start = machine.run("--port", "9000").splitlines()
    assert "-m venv" in venv
    assert pip.endswith("--constraint binder/requirements.txt --editable .")
    assert start == f"{run.PYTHON} -P -m widgets.launcher --port 9000"
    assert machine.run("lab", "mine") == f"{run.PYTHON} -P -m widgets.launcher lab mine"
    assert capsys.readouterr().out == ""  # kept for the page's address


def test_extras_are_added_once_and_kept_when_the_tests_follow_the_checks(machine):
    assert "--editable .[lint]\n" in machine.run("check")
    commands = machine.run("test", "-k", "frog")
    assert "--editable .[lint,test]\n" in commands
    assert commands.endswith("-m pytest -n 2 -k frog")
    later = machine.run("check") + machine.run("test") + machine.run()
    assert "-m pip" not in later
    assert "npm ci" not in later


def test_new_pins_are_installed_into_the_same_environment(machine):
    machine.run()
    (run.ROOT / run.PINS).write_text("voila==9")
    commands = machine.run()
    assert "-m pip" in commands
    assert "-m venv" not in commands


@pytest.mark.parametrize("stamp", ['{"cut off', "[]", '{"/another/folder": {"digest": []}}'])
def test_a_broken_or_moved_environment_is_made_again(machine, stamp):
    machine.run()
    run.STAMP.write_text(stamp)
    assert "-m venv --clear" in machine.run()


def test_a_failed_installation_is_tried_again(machine):
    machine.failing = "-m pip"
    with pytest.raises(SystemExit, match="installation failed"):
        machine.run()
    machine.failing = None
    assert "-m pip" in machine.run()


def test_a_folder_too_deep_for_windows_is_refused_at_once(machine, monkeypatch):
    room = len(str(run.VENV)) + run.LONGEST_INSTALLED
    monkeypatch.setattr(run, "longest_path", lambda: room - 3)
    with pytest.raises(SystemExit, match="3 characters too long for Windows"):
        machine.run()
    assert machine.commands == []
    monkeypatch.setattr(run, "longest_path", lambda: room)
    assert "-m pip" in machine.run()


def test_the_quick_tests_need_no_browser(machine):
    machine.programs = set()
    assert machine.run("quick", "-x").endswith("not slow tests/kit tests/widgets -x")
    assert len(machine.commands) == 3


def test_other_browsers_get_their_driver_and_a_screen(machine):
    machine.programs.add("xvfb-run")
    assert machine.run("browsers").splitlines()[-1].startswith("xvfb-run")
    assert "browsers" in machine.commands[1]


def test_trying_the_tests_offline_does_not_cost_the_game(machine):
    machine.run()
    machine.failing = "-m pip"
    with pytest.raises(SystemExit, match="installation failed"):
        machine.run("test")
    assert machine.run() == f"{run.PYTHON} -P -m widgets.launcher"


def test_the_link_to_a_cyrillic_folder_is_ascii(machine):
    link = run.VENV / "lib/python3.11/site-packages/_picklepond.pth"
    link.parent.mkdir(parents=True)
    link.write_text(str(run.ROOT), encoding="utf-8")
    run.make_link_relative()
    assert (link.parent / link.read_text(encoding="ascii").strip()).samefile(run.ROOT)


def test_every_check_runs_and_the_failed_one_is_named(machine, capsys):
    machine.failing = "-m mypy"
    assert machine.run("check").endswith("npm run --silent types")
    assert machine.status == 1
    assert capsys.readouterr().out.endswith("Failed: mypy.\n")


def test_a_chosen_browser_comes_before_an_installed_one(machine):
    machine.programs = {"google-chrome", "my-browser"}
    assert run.find_browser() == "google-chrome"
    os.environ["PICKLEPOND_BROWSER"] = "my-browser"
    assert run.find_browser() == "my-browser"
    os.environ["PICKLEPOND_BROWSER"] = "misspelt"
    with pytest.raises(SystemExit, match="not a program: misspelt"):
        run.find_browser()


@pytest.mark.parametrize(
    ("programs", "user", "sources"),
    [
        ({"apt-get", "chromium"}, 0, []),
        ({"apt-get"}, 0, ["apt-get install"]),
        ({"apt-get"}, 1000, ["playwright install"]),
        (set(), 0, ["playwright install"]),
    ],
)
def test_a_missing_browser_is_installed(machine, monkeypatch, programs, user, sources):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    machine.programs = set(programs)
    commands = machine.run("test")
    assert [
        each for each in ("apt-get install", "playwright install") if each in commands
    ] == sources


def test_without_a_browser_no_test_runs(machine):
    machine.programs, machine.failing = set(), "playwright install"
    with pytest.raises(SystemExit, match="need Chromium or Chrome"):
        machine.run("test")
    assert not any("-m pytest" in command for command in machine.commands)


@pytest.mark.parametrize(
    ("script", "typed"), [("run.py", "python run.py"), ("a b/run.py", 'python "a b/run.py"')]
)
def test_a_new_lessons_next_steps_are_commands_that_work_in_a_clone(
    machine, monkeypatch, capsys, script, typed
):
    monkeypatch.setattr(sys, "argv", [script])
    monkeypatch.setattr(new, "check_notebook", lambda *_, **__: (None, [], []))
    machine.run("new", "dice")
    new.new_lesson("dice", Path("mine"), seconds=1)
    assert f"{typed} check mine --update" in capsys.readouterr().out
