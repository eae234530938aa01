"""The package as pip installs it, away from the checkout. No page may ask another host."""

import re
import sys
import zipfile

import nbformat
import pytest
from playwright.sync_api import expect

from run import LONGEST_INSTALLED
from tests.browser.steps import go, step
from tests.browser.tables import ON_OFFER, from_menu, go_on, hand, ready, settled, sit
from tests.installing.environments import UV, Environment, free_port, must
from tests.launcher.servers import QUICK_START, ROOT, profile, running, wait_until

ANY_PORT = ["--no-browser", "--port", "0"]
PINS = ROOT / "binder/requirements.txt"
COLABS_KERNEL = "ipykernel==6.17.1"


@pytest.fixture(scope="module")
def from_wheel(wheel, tmp_path_factory):
    environment = Environment(tmp_path_factory.mktemp("from-wheel") / "env")
    environment.install(wheel, "--constraint", PINS)
    return environment


@pytest.fixture(scope="module")
def from_git(clone, tmp_path_factory):
    environment = Environment(tmp_path_factory.mktemp("from-git") / "Мой пруд")
    environment.install("--requirement", clone / "pyproject.toml", "--constraint", PINS)
    environment.install(COLABS_KERNEL)
    pip = [environment.program("python"), "-m", "pip"]
    must(*pip, "install", f"git+{clone.as_uri()}")
    assert COLABS_KERNEL in must(*pip, "freeze")
    return environment


@pytest.fixture(params=["from_wheel", "from_git"])
def installed(request):
    return request.getfixturevalue(request.param)


def test_the_wheel_holds_every_file_of_the_packages_and_the_notebooks(wheel, clone):
    tracked = must("git", "ls-files", "kit", "widgets", "notebooks", cwd=clone).splitlines()
    wanted = {re.sub("^notebooks", "widgets/notebooks", name) for name in tracked}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if "picklepond-" not in name} == wanted


@pytest.mark.parametrize(
    ("computer", "python"),
    [
        ("x86_64-apple-darwin", "3.11"),
        ("x86_64-apple-darwin", "3.13"),
        ("aarch64-apple-darwin", "3.13"),
        ("x86_64-pc-windows-msvc", "3.11"),
        ("x86_64-pc-windows-msvc", "3.13"),
        ("aarch64-pc-windows-msvc", "3.13"),
        ("aarch64-unknown-linux-gnu", "3.13"),
    ],
)
def test_a_school_computer_needs_no_compiler(computer, python):
    target = ["--python-platform", computer, "--python-version", python, "--only-binary", ":all:"]
    target += ["--python", sys.executable]  # or uv would first try to download that version
    found = must(*UV[:-1], "pip", "compile", ROOT / "pyproject.toml", "--constraint", PINS, *target)
    assert "voila==" in found


def test_run_py_knows_the_longest_installed_path(from_wheel):
    (packages,) = from_wheel.folder.glob("[Ll]ib/**/site-packages")
    longest = max(len(str(path.relative_to(packages))) for path in packages.rglob("*"))
    assert 100 < len("/Lib/site-packages/") + longest <= LONGEST_INSTALLED


def test_it_serves_the_page_the_lessons_and_the_paper(installed, tmp_path, page):
    command = installed.program("picklepond")
    assert re.fullmatch(r"picklepond \d\S+\s+", must(command, "--version", cwd=tmp_path))
    with running([command, *ANY_PORT], tmp_path, cwd=tmp_path, env=installed.variables) as pond:
        assert len(hand(go_on(sit(page, pond, lang="ru")))) == 6
        expect(page.locator(".pp")).to_contain_text("Пять огурцов")
        assert page.request.get(pond.address("pl/02-kva-kva.ipynb")).text().count("data-cell=") > 5
        page.goto(pond.address("teacher.ipynb"))
        expect(page.get_by_role("link", name="Front door")).to_be_visible()
        with page.expect_download() as download:
            page.get_by_role("button", name="Number line").click()
        assert b"<svg" in download.value.path().read_bytes()
        page.close()


def test_a_teacher_writes_checks_serves_and_prints_the_manuals_lesson(from_wheel, tmp_path, page):
    command, env = from_wheel.program("picklepond"), profile(tmp_path) | from_wheel.variables
    must(command, "new", "две кости", "my lessons", cwd=tmp_path, env=env)
    assert ": ok" in must(command, "check", "my lessons", cwd=tmp_path, env=env)

    manual = (ROOT / "docs/own-lessons.md").read_text(encoding="utf-8")
    cell = {"markdown": nbformat.v4.new_markdown_cell, "python": nbformat.v4.new_code_cell}
    lesson = nbformat.read(file := tmp_path / "my lessons/две кости.ipynb", as_version=4)
    blocks = re.findall(r"```(markdown|python)\n(.*?)\n```", manual, re.DOTALL)
    lesson.cells = [cell[kind](source) for kind, source in blocks]
    nbformat.write(lesson, file)
    must(command, "check", "my lessons", "--update", cwd=tmp_path, env=env)

    serving = [command, "--lessons", "my lessons", *ANY_PORT]
    with running(serving, tmp_path, cwd=tmp_path, env=from_wheel.variables) as pond:
        page.goto(pond.url)
        page.get_by_role("link", name="Two dice").click()
        step(page, 1).locator("input[data-answer]").fill("1/6")
        page.keyboard.press("Enter")
        go(page).locator('button[data-deal="10"]').click()
        expect(page.locator('[data-trials="10"]')).to_be_visible()
        page.reload()
        expect(step(page, 2).locator('[data-trials="10"]')).to_be_visible()

        page.goto(pond.address("teacher.ipynb"))
        page.get_by_role("button", name="Two dice").click()
        expect(page.get_by_role("cell", name="Why 7?")).to_be_visible()
        with page.expect_download() as download:
            page.get_by_role("button", name="Answer key").click()
        assert "1/12" in download.value.path().read_text(encoding="utf-8")
        page.close()


@pytest.fixture
def lab(from_wheel, tmp_path):
    command = [from_wheel.program("picklepond"), "lab", tmp_path / "Мои уроки", *ANY_PORT]
    with running(command, tmp_path, cwd=tmp_path, env=from_wheel.variables) as server:
        yield server


@pytest.mark.loses_connection
def test_in_jupyterlab_run_all_ends_unattended_and_the_table_fits_in(lab, page):
    page.goto(lab.url)
    expect(page.get_by_text("Challenge: Tap your card").first).to_be_visible(timeout=90_000)
    expect(page.get_by_text("model not found")).to_have_count(0)
    expect(page.get_by_text(re.compile(r"\| Idle"))).to_be_visible()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
    table = settled(page.locator("[data-piece=table]"))
    assert len(hand(go_on(table))) == 6
    # JupyterLab must leave Enter to the table.
    table.locator("[data-card]").first.press("Enter")
    expect(table.locator("[data-card]")).to_have_count(5)
    expect(table.locator("[data-do=undo]")).not_to_have_css("border-radius", "2px")

    # But the keys that save and run are JupyterLab's.
    lesson = lab.home / "Мои уроки/01-five-cucumbers.ipynb"
    before = lesson.read_bytes()
    page.keyboard.press("Control+s")
    wait_until(lambda: lesson.read_bytes() != before, "the notebook is saved")

    page.get_by_role("menuitem", name="Kernel", exact=True).click()
    page.locator('.lm-Menu [data-command="kernelmenu:restart"]').click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(table.get_by_role("alert")).to_contain_text("run this one again. Your game is kept.")


# The hub, which says where it is once it listens.
HUB = f"""
{QUICK_START}
from jupyterhub.app import JupyterHub

class Hub(JupyterHub):
    async def start(self):
        await super().start()
        print(self.bind_url, flush=True)

Hub.launch_instance()
"""


# The proxy from PyPI, which needs no Node.js, drops subprotocols. The page then does without.
@pytest.mark.allows_errors("Sec-WebSocket-Protocol")
def test_two_learners_land_on_the_page_of_a_jupyterhub_and_play(from_wheel, tmp_path, new_page):
    from_wheel.install("jupyterhub>=5", "configurable-http-proxy", "--constraint", PINS)
    # The shipped settings, but with made-up accounts and every port on loopback.
    settings = {
        "Spawner.environment": f"JUPYTER_CONFIG_DIR={tmp_path}",
        "config": ROOT / "hub/jupyterhub_config.py",
        "JupyterHub.authenticator_class": "dummy",
        "JupyterHub.spawner_class": "simple",
        "SimpleLocalProcessSpawner.home_dir_template": tmp_path / "{username}",
        "JupyterHub.bind_url": f"http://127.0.0.1:{free_port()}/school/",
        "JupyterHub.hub_bind_url": f"http://127.0.0.1:{free_port()}",
        "ConfigurableHTTPProxy.api_url": f"http://127.0.0.1:{free_port()}",
    }
    (tmp_path / "jupyter_server_config.json").write_text('{"ServerApp": {"allow_root": true}}')
    flags = [f"--{name}={value}" for name, value in settings.items()]
    command = [from_wheel.program("python"), "-c", HUB, *flags]

    def log_in(name, address):
        page = new_page()
        page.goto(address)
        page.get_by_label("Username").fill(name)
        page.get_by_label("Password").press("Enter")
        page.wait_for_url(f"**/school/user/{name}/voila/render/play.ipynb*", timeout=120_000)
        return page

    def play_a_card(table):
        """Only the kernel takes a card from the hand. The bots' replies can wait."""
        table.locator(ON_OFFER).first.click()
        expect(table.locator("[data-card]")).to_have_count(6)

    with running(command, tmp_path, cwd=tmp_path, env=from_wheel.variables) as hub:
        ola = log_in("ola", hub.url)
        ola.locator("[data-do=start]").first.click()
        table = ready(ola)
        dealt = hand(table)
        from_menu(table, "Share this deal")
        link = table.get_by_label("Link").input_value()
        ola.keyboard.press("Escape")

        jan = log_in("jan", link)
        assert hand(ready(jan)) == dealt
        play_a_card(ready(jan))
        assert hand(table) == dealt
        play_a_card(table)
        assert jan.request.get(f"{hub.url}user/ola/api/kernels").status == 403
        assert (tmp_path / "jan/picklepond-lessons/09-write-a-bot.ipynb").is_file()
        ola.close()
        jan.close()
