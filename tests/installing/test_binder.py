"""The files from which Binder builds the demo, and Voilà as Binder serves it."""

import json
import re
import shutil
import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from playwright.sync_api import expect

from run import OLDEST_PYTHON
from tests.browser.tables import go_on, hand, sit
from tests.installing.environments import Environment, free_port, must
from tests.launcher.samples import write_samples
from tests.launcher.servers import QUICK_START, ROOT, profile, running, wait_until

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


def test_repo2docker_accepts_the_repository(clone, tmp_path):
    tool = Environment(tmp_path / "env")
    tool.install("jupyter-repo2docker")
    user = ["--user-id", "1000", "--user-name", "jovyan"]
    steps = must(tool.program("jupyter-repo2docker"), "--no-build", *user, ".", cwd=clone)
    version = read("binder/runtime.txt").strip().removeprefix("python-")
    expected = [
        f"environment.py-{version}-",
        "binder/requirements.txt",
        "COPY .* src/ ",
        "binder/postBuild",
    ]
    unescaped = steps.replace("-2e", ".").replace("-2d", "-")
    assert re.search(".*".join(expected), unescaped, re.DOTALL)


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


def test_binders_steps_give_a_page_that_plays_under_a_base_url(clone, tmp_path, page):
    # On Binder the repository is the home folder.
    home = shutil.copytree(clone, tmp_path / "home")
    image = Environment(tmp_path / "env")
    image.install("--requirement", home / "binder/requirements.txt")
    env = image.variables | {
        "BINDER_LAUNCH_HOST": "https://binder.example/",
        "BINDER_REQUEST": "v2/gh/owner/pond/HEAD",
    }
    must(home / "binder/postBuild", cwd=home, env=profile(tmp_path) | env)
    options = ["--ip=127.0.0.1", f"--port={free_port()}", "--ServerApp.base_url=/user/pond/"]
    options += ["--allow-root", "--no-browser"]
    command = [image.program("python"), "-c", QUICK_START + JUPYTER_SERVER, *options]

    with running(command, tmp_path, cwd=home, env=env) as server:
        page.goto(server.address(lang="ru", theme="dark"))
        expect(page.locator("body")).to_have_css("background-color", "rgb(22, 30, 26)")
        page.locator("a[href*='01-five-cucumbers']").click()
        expect(page).to_have_url(re.compile("/user/pond/voila/render/notebooks/ru/01-"))
        expect(page.locator("[data-card]").first).to_be_visible()
        kernel = server.kernel_of(page)
        page.locator("a[href*='play.ipynb']:visible").first.click()
        page.locator("a[href*='teacher.ipynb']").click()
        link = page.locator(".pp-copy input").first
        expect(link).to_have_value(
            re.compile(r"^https://binder.example/v2/.*voila%2Frender%2Fnote")
        )
        # Binder's memory holds only a few kernels.
        wait_until(lambda: kernel not in server.kernels(), "the lesson's kernel ends")

        write_samples(home / "notebooks/samples")
        page.goto(server.address("samples/ru/lesson.ipynb"))  # MathJax must not come from a CDN
        expect(page.locator("math").first).to_be_attached()
        expect(page.locator("#counter")).to_be_visible()  # so the player runs in a Jupyter server
        assert len(hand(go_on(sit(page, server)))) == 6
        page.close()
