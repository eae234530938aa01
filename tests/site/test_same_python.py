"""The site's Python gives what CPython gives."""

import json
from pathlib import Path

import pytest

from tests.site import figures
from tests.site.sites import in_pyodide, published
from widgets.core.notebooks import NOTEBOOKS

pytestmark = pytest.mark.slow


def test_deals_exact_answers_and_seeded_runs(site, tmp_path):
    found = json.loads(in_pyodide(site, Path(figures.__file__), tmp_path))
    assert found == {name: repr(value) for name, value in figures.figures()}


def stored(book):
    """The value of each cell that has one. nbval holds these to CPython."""
    cells = json.loads((NOTEBOOKS / book).read_bytes())["cells"]
    return {
        str(number): ["".join(output["data"].get("text/markdown", output["data"]["text/plain"]))]
        for number, cell in enumerate(cells, 1)
        for output in cell.get("outputs", ())
        if output["output_type"] == "execute_result"
    }


def test_every_lessons_cells_show_what_their_notebook_has_stored(site, tmp_path):
    """A translation has the same code, so one of each language stands for the rest."""
    books = [book for book in published() if "/" not in book or book[3:5] == "03"]
    ran = json.loads(in_pyodide(site, Path(__file__).with_name("every_cell.py"), tmp_path, *books))
    for book in books:
        shown = {cell: texts for cell, texts in ran["shown"][book].items() if texts}
        assert shown == stored(book), book
    uncompiled = {"library", "more_numpy"}  # They come last.
    assert not uncompiled & set(ran["packs"])


def test_what_the_kit_does_not_use_can_be_imported_in_any_order(site, tmp_path):
    code = "import tomllib, email.mime.text, numpy.polynomial as p; print(p.Polynomial([1, 2])(3))"
    (tmp_path / "rare.py").write_text(code)
    assert in_pyodide(site, tmp_path / "rare.py", tmp_path) == "7.0\n"
