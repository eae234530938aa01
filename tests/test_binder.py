"""The files from which Binder builds the demo, and Voilà as Binder serves it."""

import json
import os
import re
import shutil
import sys
import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from playwright.sync_api import expect

from run import OLDEST_PYTHON
from tests.launcher.samples import write_samples
from tests.launcher.servers import ROOT, running, wait_until
from widgets.launcher.network import take_port

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PROJECT = PYPROJECT["project"]

# A stock Jupyter server, which also prints the address of the notebooks once it listens.
JUPYTER_SERVER = """
import sys
from jupyter_server.serverapp import ServerApp

server = ServerApp.instance()
server.initialize(sys.argv[1:])
address = f"{server.connection_url}voila/render/notebooks/?token={server.identity_provider.token}"
server.io_loop.add_callback(print, address, flush=True)
server.start()
"""


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_binder_gets_a_python_that_the_project_supports():
    version = re.fullmatch(r"python-(\d+)\.(\d+)\n", read("binder/runtime.txt"))
    assert tuple(map(int, version.groups())) >= OLDEST_PYTHON
    assert PROJECT["requires-python"] == ">={}.{}".format(*OLDEST_PYTHON)
    assert not (ROOT / "binder/environment.yml").exists()  # Binder would ignore runtime.txt


def test_post_build_stops_at_an_error_and_installs_the_project():
    script = read("binder/postBuild")
    assert os.access(ROOT / "binder/postBuild", os.X_OK)
    assert script.startswith("#!/bin/bash\nset -e")
    assert "pip install --no-deps --editable ." in script
    assert (ROOT / re.search(r"^cp (\S+)", script, re.MULTILINE)[1]).is_file()


def test_the_pins_are_exact_and_satisfy_every_dependency():
    pins = {}
    for line in read("binder/requirements.txt").splitlines():
        if not line.startswith("#"):
            pin = Requirement(line)
            [exact] = pin.specifier
            assert exact.operator == "=="
            pins.setdefault(canonicalize_name(pin.name), []).append(exact.version)
    for group in [PROJECT["dependencies"], *PROJECT["optional-dependencies"].values()]:
        for need in map(Requirement, group):
            assert all(version in need.specifier for version in pins[canonicalize_name(need.name)])


def test_the_locks_name_no_registry():
    assert "://" not in read("binder/requirements.txt")
    packages = json.loads(read("package-lock.json"))["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []


def test_the_page_works_inside_a_jupyter_server_with_a_base_url(tmp_path, page):
    # What postBuild leaves behind: the package's shared data, and Voilà's settings.
    shared = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["shared-data"]
    for source, target in shared.items():
        shutil.copytree(ROOT / source, tmp_path / target)
    (tmp_path / "config").mkdir()
    shutil.copy(ROOT / "widgets/launcher/jupyter/voila.json", tmp_path / "config")
    write_samples(tmp_path / "notebooks")
    env = {"JUPYTER_PATH": str(tmp_path / "share/jupyter"), "PYTHONPATH": str(ROOT)}
    with take_port(0, usual=0) as free:
        port = free.getsockname()[1]
    options = ["--ip=127.0.0.1", f"--port={port}", "--ServerApp.base_url=/user/pond/"]
    command = [sys.executable, "-c", JUPYTER_SERVER, *options, "--allow-root", "--no-browser"]

    with running(command, tmp_path, cwd=tmp_path, env=env) as server:
        page.goto(server.address("ru/lesson.ipynb", game="kva-kva", theme="dark"))
        expect(page.locator("body")).to_have_css("background-color", "rgb(22, 30, 26)")
        expect(page.locator("main")).to_contain_text("game=kva-kva")
        expect(page.locator("mjx-container")).to_be_visible()
        [kernel] = server.kernels()

        page.get_by_role("link", name="back to the pond").click()
        expect(page).to_have_title("Sample")
        page.locator("#counter").click()
        expect(page.locator("#counter")).to_have_text("1")
        # Binder's memory holds only a few kernels.
        wait_until(lambda: kernel not in server.kernels(), "the lesson's kernel ends")
        page.close()
