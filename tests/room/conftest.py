from contextlib import closing

import pytest

from widgets.room import classes
from widgets.room.store import Store


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv(classes.DATA_VARIABLE, str(tmp_path / "Ola's data? #1 50%"))


@pytest.fixture
def store(data):
    with closing(Store(classes.create("5b"))) as opened:
        yield opened
