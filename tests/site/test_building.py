"""The build: what it fetches, what it writes, and what it says."""

import base64
import gzip
import hashlib
import json
import re
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZipFile

import nbformat
import pytest

from kit import KvaKva
from tests.browser.steps import notebook
from tests.site.sites import OWN, hosting, in_pyodide, published
from widgets.core.address import SITE_VARIABLE, Address, site_page
from widgets.launcher.command import main
from widgets.launcher.errors import LaunchError
from widgets.launcher.site import build, fetching, folder, notebooks, packs, pins
from widgets.teacher.site import link_to, pages_of


def contents(path):
    files = (each for each in path.rglob("*") if each.is_file())
    return {each.relative_to(path).as_posix(): each.read_bytes() for each in files}


@pytest.mark.slow
def test_every_notebook_is_a_page_whose_links_stay_inside_the_site(site):
    for page in (site / site_page(book) for book in published()):
        html = page.read_text(encoding="utf-8")
        links = re.findall(r'(?:href="|src="|"href":")([^"?#]+)', html)
        for link in (unquote(link) for link in links if not link.startswith("data:")):
            assert (page.parent / link).resolve().is_relative_to(site.resolve()), (page, link)
            assert (page.parent / link).is_file(), (page, link)


@pytest.mark.slow
def test_the_first_card_needs_under_7_mb_from_a_host_that_compresses_nothing(site):
    names = ("site", "widgets", "worker", "pyodide", "glue", "wasm", "start")
    files = [site / "index.html", *(f for name in names for f in site.glob(f"static/{name}-*"))]
    assert sum(file.stat().st_size for file in files) < 7_000_000


@pytest.mark.slow
def test_of_a_teachers_folder_only_what_a_lesson_uses_is_published(site):
    said = (site.parent / "said.txt").read_text(encoding="utf-8")
    assert f"{OWN} is published with: greeting.txt, pictures/die.svg, sides.py." in said
    assert "cut.ipynb is left out. The file is damaged" in said
    assert "lacks" not in said
    packed = (gzip.decompress(file.read_bytes()) for file in site.glob("static/*.bin"))
    assert not [data for data in (*packed, *contents(site).values()) if b"Ola,5" in data]


@pytest.mark.slow
def test_with_nothing_to_compile_it_the_site_still_deals(site, tmp_path, monkeypatch, capsys):
    door = [each for each in notebooks.kit_notebooks() if each.is_door]
    monkeypatch.setattr(build, "kit_notebooks", lambda: door)
    with monkeypatch.context() as bare:
        bare.setenv("PATH", "")
        bare.setattr(pins, "DENO", {})
        assert main(["site", str(tmp_path / "site")]) == 0
    assert "longer to start" in capsys.readouterr().err
    (script := tmp_path / "deal.py").write_text("import kit; print(kit.KvaKva().start(7).hands)")
    assert in_pyodide(tmp_path / "site", script, tmp_path) == f"{KvaKva().start(7).hands}\n"


@pytest.mark.parametrize(
    ("code", "lacking"),
    [
        ("import math, numpy as np\nfrom IPython.display import Markdown", []),
        ("from IPython import display", []),
        ("from ipywidgets import interact\nimport matplotlib.pyplot", ["ipywidgets", "matplotlib"]),
        ("def later():\n    import scipy.stats, turtle", ["scipy", "turtle"]),
        ("from IPython import get_ipython", ["IPython"]),
        ("%matplotlib inline\nimport pandas", ["pandas"]),
        ("import helper", ["sympy"]),
        ("chart.figure()", ["matplotlib"]),
        ("results.to_pandas()", ["pandas"]),
    ],
)
def test_the_packages_that_a_notebook_lacks(tmp_path, code, lacking):
    nbformat.write(notebook(code), tmp_path / "a.ipynb")
    (tmp_path / "helper.py").write_text("import helper, sympy")
    (book,) = notebooks.own_notebooks(tmp_path, [], print)
    assert notebooks.Companions(book, print).lacking({"numpy"}) == lacking


def test_a_notebook_is_named_with_what_it_lacks_and_takes_no_page_of_ours(
    tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr(build, "paper_of", lambda _file: b"{}")
    (tmp_path / "own").mkdir()
    (tmp_path / "secret.txt").write_text("outside")
    for name in ("Index", "plots"):
        text = "# A\n[x](../secret.txt)\n%%\nimport matplotlib\nopen('../secret.txt')"
        nbformat.write(notebook(text), tmp_path / f"own/{name}.ipynb")
    nbformat.write(notebook("# Marks", teacher=True), tmp_path / "own/marks.ipynb")
    found = notebooks.own_notebooks(tmp_path / "own", notebooks.kit_notebooks(), build._say)
    assert [each.name for each in found] == ["plots.ipynb"]
    sources = packs.Sources()
    assert build._add_notebooks(sources, found) == {}
    assert b"outside" not in sources.files.values()
    said = capsys.readouterr().err
    assert "Index.ipynb is left out" in said
    assert "plots.ipynb needs matplotlib, which the site lacks" in said


@pytest.mark.parametrize(
    "files",
    [
        {"essay.txt": "mine"},
        {"index.html": "mine", folder.LIST: "{"},
        {folder.LIST: json.dumps({"format": 1, "files": ["../essay.txt"]})},
    ],
)
def test_a_folder_that_is_not_a_site_is_left_alone(tmp_path, capsys, files):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    before = contents(tmp_path)
    assert main(["site", str(tmp_path)]) == 1
    assert "was left alone" in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_a_rebuild_replaces_its_own_files_and_no_others(tmp_path):
    folder.write(tmp_path, {"index.html": b"1", "old/gone.html": b"1"})
    (tmp_path / "CNAME").write_text("mine")
    folder.write(tmp_path, {"index.html": b"2"})
    assert {path.name for path in tmp_path.iterdir()} == {"index.html", "CNAME", folder.LIST}
    with pytest.raises(LaunchError, match="not the site's own"):
        folder.write(tmp_path, {"index.html": b"3", "CNAME": b"3"})
    assert [contents(tmp_path)[name] for name in ("index.html", "CNAME")] == [b"2", b"mine"]


@pytest.mark.parametrize("earlier", [False, True])
@pytest.mark.parametrize("stops_at", [0, 1, 2])
def test_a_write_that_is_cut_short_changes_nothing(tmp_path, monkeypatch, earlier, stops_at):
    if earlier:
        folder.write(tmp_path / "site", {"a.html": b"old"})
    before, moves, usual = contents(tmp_path), iter(range(99)), Path.replace

    def replace(source, target):
        if next(moves) == stops_at:
            raise KeyboardInterrupt
        return usual(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(KeyboardInterrupt):
        folder.write(tmp_path / "site", {"a.html": b"new", "static/b.js": b"new"})
    assert (contents(tmp_path), (tmp_path / "site").exists()) == (before, earlier)


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """The archive on a registry that the user's `.npmrc` names, on a computer with no npm."""
    archive = tmp_path / f"registry/pyodide/-/pyodide-{pins.PYODIDE}.tgz"
    archive.parent.mkdir(parents=True)
    with hosting({"/": tmp_path / "registry"}) as host:
        (tmp_path / "npmrc").write_text(f"; ours\nregistry = {host.url}\n")
        for name in ("npm_config_registry", "NPM_CONFIG_REGISTRY", "NPM_CONFIG_USERCONFIG"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("npm_config_userconfig", str(tmp_path / "npmrc"))
        monkeypatch.setenv("PATH", "")
        monkeypatch.setenv(fetching.CACHE_VARIABLE, str(tmp_path / "cache"))
        monkeypatch.setattr(
            pins, "PYODIDE_SHA512", base64.b64encode(hashlib.sha512(b"it").digest())
        )
        yield archive


def test_pyodide_is_fetched_once_and_only_if_its_hash_is_right(registry, tmp_path, capsys):
    for why in ("404", "its hash differs"):
        assert main(["site", str(tmp_path / "site")]) == 1
        assert re.search(f"(?s)needs Pyodide {pins.PYODIDE}.*{why}", capsys.readouterr().err)
        assert not (tmp_path / "site").exists()
        registry.write_bytes(b"another")
    registry.write_bytes(b"it")
    fetching.pyodide(print).write_bytes(b"damaged in the cache")
    assert fetching.pyodide(print).read_bytes() == b"it"
    registry.unlink()
    assert fetching.pyodide(print).read_bytes() == b"it"


@pytest.mark.slow
def test_a_wheel_comes_from_where_pip_is_set_to_look(tmp_path, monkeypatch):
    with ZipFile(file := tmp_path / "tiny-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr(
            "tiny-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1.0\n"
        )
        wheel.writestr("tiny-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    monkeypatch.setenv(fetching.CACHE_VARIABLE, str(tmp_path / "cache"))
    pin = pins.Wheel("tiny", "1.0", hashlib.sha256(file.read_bytes()).hexdigest(), "", ())
    assert fetching.wheels([pin], print)[pin].read_bytes() == file.read_bytes()
    with pytest.raises(LaunchError, match=r"(?s)needs tiny 2\.0, which.*No matching distribution"):
        fetching.wheels([pin, pins.Wheel("tiny", "2.0", "0" * 64, "", ())], print)


@pytest.mark.parametrize(
    ("typed", "on_site", "link"),
    [
        (
            "https://a.example/pond/index.html?lang=pl",
            False,
            "https://a.example/pond/index.html?x=1",
        ),
        (
            "https://a.example/pond/pl/03-make-nine.html",
            False,
            "https://a.example/pond/index.html?x=1",
        ),
        ("192.168.1.20:8000", True, "http://192.168.1.20:8000/index.html?x=1"),
        ("192.168.1.20/bcdfghjk", True, "http://192.168.1.20:8866/bcdfghjk/play.ipynb?x=1"),
        (
            "http://a.example/voila/render/pool.ipynb",
            True,
            "http://a.example/voila/render/play.ipynb?x=1",
        ),
    ],
)
def test_a_teachers_links_can_lead_to_a_site_or_from_it(monkeypatch, typed, on_site, link):
    if on_site:
        monkeypatch.setenv(SITE_VARIABLE, "http://127.0.0.1/")
    assert link_to("play.ipynb?x=1", pages_of(typed, Address(""))) == link
