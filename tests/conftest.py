"""The tests' seeds, and the browser that the page's and the launcher's tests share."""

import os
import re
from collections.abc import Callable, Iterator
from importlib import resources

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import Browser, Page, expect, sync_playwright

from run import find_browser
from tests.launcher.visitors import CONNECTION_ERRORS, Visitor
from tests.luck import seed_fresh_deals

# The same examples on every run, and no limits on time, which a busy machine would break.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    max_examples=50,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
seed_fresh_deals("collection")

# Where this is set, each of a hundred kernels and servers would compile all its code again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

expect.set_options(timeout=30_000)  # a page starts a kernel before it shows anything


def pytest_runtest_setup(item: pytest.Item) -> None:
    seed_fresh_deals(item.nodeid)


@pytest.fixture(scope="session", autouse=True)
def _no_real_classes(tmp_path_factory: pytest.TempPathFactory) -> None:
    os.environ["PICKLEPOND_DATA"] = str(tmp_path_factory.mktemp("pond"))


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=find_browser(),
            # No page lives long enough to repay the optimising compiler.
            args=[
                "--disable-background-networking",
                "--disable-component-update",
                "--js-flags=--max-opt=1",
            ],
        )
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser: Browser, request: pytest.FixtureRequest) -> Iterator[Callable[..., Page]]:
    """Open pages, each in its own profile. Takes the options of Playwright's `new_context`.

    The test fails on a console error, an uncaught exception or a request to another host, unless
    its marker `loses_connection` or `allows_errors(pattern, ...)` covers that.
    """
    visitors: list[Visitor] = []

    def open_page(**options: object) -> Page:
        defaults = {"viewport": {"width": 1280, "height": 720}, "locale": "en-US"}
        defaults["reduced_motion"] = "reduce"  # With no GPU, animation slows every test.
        visitors.append(Visitor(browser.new_context(**defaults | options)))
        return visitors[-1].context.new_page()

    yield open_page

    allowed = [text for mark in request.node.iter_markers("allows_errors") for text in mark.args]
    if request.node.get_closest_marker("loses_connection"):
        allowed.append(CONNECTION_ERRORS)
    problems = [
        problem
        for visitor in visitors
        for problem in visitor.leave()
        if not any(re.search(pattern, problem) for pattern in allowed)
    ]
    if problems:
        pytest.fail("\n".join(["The browser reported:", *problems]), pytrace=False)


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    return new_page()


@pytest.fixture(scope="session")
def axe_source() -> str:
    """The script of axe-core, the accessibility checker. Running it in a page defines `axe`."""
    return (resources.files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
