"""`browser`, `page` and `new_page` come from tests/conftest.py."""

import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.site.sites import Host, built_once, hosting


@pytest.fixture(scope="session")
def site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The folder of the whole kit and a teacher's lesson. Leave it as it is."""
    own = tmp_path_factory.getbasetemp()
    return built_once((own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "built")


@pytest.fixture
def pond(site: Path) -> Iterator[Host]:
    """That site on a plain file server, under a path."""
    with hosting({"/school/pond/": site}) as host:
        yield host
