"""Kernels that are forked from one warm parent share its modules, and nothing else."""

import html
import json
import re
import subprocess
import sys

import nbformat
import pytest

from tests.browser.steps import notebook
from tests.launcher.samples import serve_samples
from tests.launcher.servers import ROOT, has_ended, running, wait_until
from tests.launcher.test_classroom import HERE, ask, come_in, kernel_in
from widgets.launcher import forks

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not forks.SAFE, reason="Only Linux forks.")]

REPORT = """
import json, multiprocessing, os, random, sys, kit, numpy, beside
def twice(n): return 2 * n
with multiprocessing.Pool(1) as pool:
    doubled = pool.map(twice, [21])
luck = [kit.deals.deal_code(None), random.random(), numpy.random.random()]
about = {"luck": luck, "env": dict(os.environ), "folder": os.getcwd(), "doubled": doubled}
print("BEGIN", json.dumps(about), "END")
"""
WATCHED_LOAD = """
import json, os, psutil, threading
read, usual = set(), type(os.environ).__getitem__
type(os.environ).__getitem__ = lambda env, name: read.add(name) or usual(env, name)
import widgets.launcher.warm
if (child := os.fork()) == 0:
    os._exit(0)
me = psutil.Process()
held = [each.path for each in me.open_files() if each.fd > 2], me.net_connections("all")
print(json.dumps([sorted(read), me.num_threads(), held]))
"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    """Unseeded, and started in a folder whose `random.py` is not Python's."""
    home = tmp_path_factory.mktemp("forks")
    command = serve_samples(home / "notebooks", hosts=[HERE])
    (home / "random.py").write_text("raise SystemExit('the wrong random')")
    for folder in (home / "notebooks", home / "notebooks/ru"):
        (folder / "beside.py").touch()
        nbformat.write(notebook(REPORT, page="full"), folder / "report.ipynb")
    env = {"PYTHONSTARTUP": "", "PYTHONPATH": str(ROOT)}
    with running([command[0], "-P", *command[1:]], home, cwd=home, env=env) as server:
        yield server


def visit(room, page="report.ipynb"):
    text = ask(room, f"/voila/render/{page}", come_in(room)).text
    report = json.loads(html.unescape(re.search("BEGIN (.*?) END", text)[1]))
    return report, room.kernel_of(kernel_in(text))


def test_each_fork_has_its_own_luck_settings_and_folder(room):
    (one, first), (two, second) = visit(room, "report.ipynb?a=1"), visit(room, "ru/report.ipynb")
    assert first.parent() == second.parent() != room.python()
    assert all(mine != yours for mine, yours in zip(one["luck"], two["luck"], strict=True))
    assert (one["env"]["QUERY_STRING"], two["env"]["QUERY_STRING"]) == ("a=1", "")
    assert one["env"]["PICKLEPOND_VISITOR"] != two["env"]["PICKLEPOND_VISITOR"]
    assert (room.home / "notebooks").samefile(one["folder"])
    assert (room.home / "notebooks/ru").samefile(two["folder"])
    assert (one["doubled"], room.log()) == ([42], "")


def test_the_parent_holds_nothing_and_reads_nothing_of_a_page():
    command = [sys.executable, "-c", WATCHED_LOAD]
    read, threads, held = json.loads(subprocess.check_output(command, cwd=ROOT))
    ours = [name for name in read if re.match("PICKLEPOND|VOILA|QUERY|SERVER|SCRIPT", name)]
    assert (ours, threads, held) == (["PICKLEPOND_SITE"], 1, [[], []])


def test_kernels_outlive_a_parent_which_is_replaced_but_not_a_killed_server(room):
    _report, orphan = visit(room)
    (parent := orphan.parent()).kill()
    wait_until(lambda: has_ended(parent), "the parent ends")
    _report, kernel = visit(room)
    assert kernel.parent() not in (parent, room.python())
    assert not has_ended(orphan)

    everybody = [orphan, *room.python().children(recursive=True)]
    room.process.kill()
    wait_until(lambda: all(map(has_ended, everybody)), "they all end")


def test_a_page_opens_though_the_parent_has_frozen(tmp_path):
    hasty = "from widgets.launcher import forks; forks.PATIENCE = 0.5"
    command = serve_samples(tmp_path / "notebooks", first=hasty, hosts=[HERE])
    with running(command, tmp_path) as server:
        (parent,) = (each for each in server.python().children() if forks.is_parent(each))
        parent.suspend()
        assert "voila_finish" in ask(server, "/voila/render/play.ipynb", come_in(server)).text
        assert (has_ended(parent), server.log()) == (True, "")
