from collections.abc import Iterator

import pytest

from tests.launcher.samples import serve_samples
from tests.launcher.servers import Server, running


@pytest.fixture(scope="session")
def samples(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """picklepond's own server, on the sample notebooks."""
    home = tmp_path_factory.mktemp("samples")
    with running(serve_samples(home / "notebooks"), home) as server:
        yield server
