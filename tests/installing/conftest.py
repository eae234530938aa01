"""A copy of the project outside the checkout, and a wheel built from it."""

import shutil

import pytest

from tests.installing.environments import UV, must
from tests.launcher.servers import ROOT

LEFT_OUT = [".git", ".venv*", ".*_cache", ".hypothesis", "__pycache__", "node_modules"]


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """A repository of the files as they are now, in a folder with spaces and Cyrillic."""
    folder = tmp_path_factory.mktemp("clone") / "Мои игры" / "pickle pond"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(*LEFT_OUT))
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "--all"], ["commit", "--no-gpg-sign", "--message=Copy"]):
        must("git", *author, *words, cwd=folder)
    return folder


@pytest.fixture(scope="session")
def wheel(clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    must(*UV, "build", "--out-dir", folder, cwd=clone)  # by way of a source distribution
    (built,) = folder.glob("*.whl")
    return built
