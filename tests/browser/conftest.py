"""The real servers. `browser`, `page` and `new_page` come from tests/conftest.py."""

import shutil
from collections.abc import Iterator

import pytest

from tests.browser.steps import write_lessons
from tests.launcher.samples import serve_folder
from tests.launcher.servers import PICKLEPOND, Server, running
from widgets.core.notebooks import NOTEBOOKS

ANY_PORT = ["--no-browser", "--port", "0"]


@pytest.fixture(scope="session")
def pond(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """`picklepond`, serving the project's notebooks."""
    with running([*PICKLEPOND, *ANY_PORT], tmp_path_factory.mktemp("pond")) as server:
        yield server


@pytest.fixture(scope="session")
def lessons(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """The same server on the small lessons of `steps.py`."""
    home = tmp_path_factory.mktemp("lessons")
    shutil.copy(NOTEBOOKS / "play.ipynb", folder := write_lessons(home / "notebooks"))
    with running(serve_folder(folder), home) as server:
        yield server
