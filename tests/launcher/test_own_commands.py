"""`picklepond new` and `picklepond check`."""

import json
import subprocess

import nbformat
import pytest
from nbformat.v4 import new_output

from tests.browser.steps import notebook
from tests.launcher.servers import PICKLEPOND, ROOT, profile
from widgets.launcher.command import main
from widgets.launcher.own import check
from widgets.launcher.own.trial import WIDGET_VIEW, Outcome

UNSEEDED = "from kit import Deck\nprint(Deck(range(99)).sample(9))"


def write(file, code, *outputs, count=1):
    book = notebook(f"# Dice\n%%\n## Roll\n%%\n{code}")
    book.cells[2].update(outputs=list(outputs), execution_count=count)
    nbformat.write(book, file)


def printed(text):
    return new_output("stream", text=f"{text}\n")


def run_check(folder, *flags):
    """Gives the exit status, and the report on each notebook."""
    command, env = [*PICKLEPOND, "check", folder, *flags], profile(folder / ".home")
    del env["PYTHONSTARTUP"]  # which would seed the unseeded
    done = subprocess.run(
        command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8", check=False
    )
    assert not done.stderr
    reports = done.stdout.replace("\n  ", " ").splitlines()
    return done.returncode, dict(each.split(".ipynb: ") for each in reports if ".ipynb" in each)


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("Мои [уроки]")
    (folder / "conftest.py").write_text("raise SystemExit")
    (folder / "rolls.csv").write_text("4")
    view = new_output("display_data", {WIDGET_VIEW: {"model_id": "0"}})
    code = "import sys; print(sys.argv, file=sys.stderr); print(open('rolls.csv').read())"
    write(folder / "из лаборатории.ipynb", code, printed(4), view)
    write(folder / "uncounted.ipynb", "print(6 + 1)", printed(6), count=None)
    write(folder / "failing.ipynb", "sides = 6\nsides / 0")
    write(folder / "endless.ipynb", "while True: pass")
    (folder / "cut.ipynb").write_text('{\n"cells": [')
    status, found = run_check(folder, "--seconds", "3")
    assert status == 1
    return found


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("из лаборатории", ["ok", "live widgets"]),
        ("uncounted", ["Cell 3, in step 1 “Roll”", "print(6 + 1)", "stored: 6", "now:    7"]),
        ("failing", ["FAILED", "starts: sides = 6", "line 2", "ZeroDivisionError"]),
        ("endless", ["FAILED", "Cell 3", "stopped after 3 seconds"]),
        ("cut", ["FAILED", "damaged at line 2"]),
    ],
)
def test_check_names_the_cell_and_what_is_wrong(reports, name, words):
    assert [word for word in words if word not in reports[name]] == [], reports[name]


@pytest.mark.slow
def test_update_stores_outputs_alone_and_leaves_an_unseeded_notebook_as_it_is(tmp_path):
    code = "from IPython.display import display\n"
    code += f"display({{'text/plain': 'seven', '{WIDGET_VIEW}': {{}}}}, raw=True)"
    write(good := tmp_path / "good.ipynb", code, count=None)
    write(unseeded := tmp_path / "unseeded.ipynb", UNSEEDED)
    wanted, before = json.loads(good.read_bytes()), unseeded.read_bytes()
    status, found = run_check(tmp_path, "--update")
    assert (status, found["good"]) == (1, "outputs stored")
    assert "a seed" in found["unseeded"]
    assert unseeded.read_bytes() == before
    shown = new_output("display_data", {"text/plain": "seven"})
    wanted["cells"][2] |= {"execution_count": 1, "outputs": [shown]}
    assert json.loads(good.read_bytes()) == wanted


def test_update_keeps_what_was_saved_while_it_ran(tmp_path, monkeypatch):
    write(file := tmp_path / "dice.ipynb", "print(1)")

    def run(*_details):
        write(file, "print('my new cell')")
        return {3: Outcome([printed(1)])}

    monkeypatch.setattr(check.trial, "run", run)
    monkeypatch.setattr(check, "prepare_environment", lambda: None)
    _verdict, problems, _notes = check.check_notebook(file, update=True, seconds=1)
    assert "saved again" in problems[0]
    assert "my new cell" in file.read_text()
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("dice", "there already"),
        ("dice.ipynb", "there already"),
        ("Play", "kit has a page"),
        ("../dice", "cannot name"),
        ("why?", "cannot name"),
        (".dice", "cannot name"),
        ("", "cannot name"),
    ],
)
def test_new_overwrites_nothing_and_refuses_a_name_that_could_not_be_served(
    name, why, tmp_path, capsys
):
    (mine := tmp_path / "dice.ipynb").write_text("mine")
    assert main(["new", name, str(tmp_path)]) == 1
    assert why in capsys.readouterr().err
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["check", "."], "no notebook in"),
        (["check", "nowhere"], "no folder"),
        (["--lessons", "nowhere"], "no folder"),
        (["lab", "--lessons", "nowhere"], "no folder"),
    ],
)
def test_a_missing_or_empty_folder_is_named(words, why, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(words) == 1
    assert f"{why} {tmp_path}" in capsys.readouterr().err
