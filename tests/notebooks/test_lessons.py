"""What nbval cannot see in the notebooks, and proof that it sees the rules."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from kit import FiveCucumbers, KvaKva
from tests.launcher.servers import QUICK_START, ROOT
from tests.notebooks.books import BOOKS, LESSONS, cells, puzzles
from widgets.launcher.files import NOTEBOOKS


@pytest.mark.parametrize("book", BOOKS)
def test_every_cell_is_stored_so_that_nbval_compares_it_and_jupyter_can_show_it(book):
    notebook = json.loads((NOTEBOOKS / book).read_text(encoding="utf-8"))
    assert "widgets" not in notebook["metadata"]
    code = cells(book, "code")
    assert [cell["execution_count"] for cell in code] == list(range(1, len(code) + 1))
    for cell in code:
        assert "NBVAL" not in cell["source"]
        assert not cell["metadata"].get("tags")
        assert cell["outputs"] or cell["id"] == "setup"
        for output in cell["outputs"]:
            assert set(output["data"]) <= {"text/plain", "text/markdown", "text/html", "image/png"}
            assert "<svg" not in str(output["data"])  # an untrusted notebook would garble it


@pytest.mark.parametrize("book", BOOKS)
def test_links_lead_to_notebooks_that_exist(book):
    text = " ".join(cell["source"] for cell in cells(book, "markdown"))
    targets = re.findall(r"\]\(([^)?]+)", text)
    assert [each for each in targets if not ((NOTEBOOKS / book).parent / each).is_file()] == []


@pytest.mark.parametrize("book", [book for book in BOOKS if book.endswith(tuple(LESSONS))])
def test_every_ending_of_every_challenge_has_its_reason(book):
    found = puzzles(book)
    assert len(found) >= 12
    for puzzle in found:
        assert puzzle.hints
        assert all(puzzle.reason(end) for end in puzzle.endings()), puzzle.goal
    assert cells(book, "code")[-1]["source"].startswith("Table(")


def test_the_figures_in_the_lessons_text_are_the_engine_s():
    cucumbers, kvakva = FiveCucumbers(), KvaKva()
    words = {3: "three", 4: "four", 5: "five", 6: "six", 7: "seven"}
    first, second = (
        " ".join(cell["source"] for cell in cells(each, "markdown")) for each in LESSONS
    )
    (copies,) = set(cucumbers.deck.counts.values())
    assert f"with {words[cucumbers.hand_size]} cards" in first
    assert f"jar holds {words[cucumbers.limit]}" in first
    assert f"With {words[cucumbers.limit + 1]} or more you are out" in first
    assert (
        f"{words[copies]} of each card from {min(cucumbers.deck)} to {max(cucumbers.deck)}" in first
    )
    assert f"You hold {words[kvakva.hand_size]} cards" in second
    assert f"exactly {kvakva.target}" in second
    assert f"worth **{kvakva.queen_points} points" in second


CUCUMBERS, KVAKVA = "kit/cucumbers/rules.py", "kit/kvakva/rules.py"


@pytest.mark.parametrize(
    ("lesson", "module", "rule", "changed"),
    [
        (LESSONS[0], CUCUMBERS, "12: 4, 13: 4", "12: 4, 13: 3"),
        (
            LESSONS[0],
            CUCUMBERS,
            "len(trick) - 1 - trick[::-1].index(max(trick))",
            "trick.index(max(trick))",
        ),
        (LESSONS[1], KVAKVA, "total + move if move else 0", "total + move"),
    ],
    ids=["a penalty", "the tie rule", "the zero"],
)
def test_nbval_fails_a_lesson_when_a_rule_changes(lesson, module, rule, changed, tmp_path):
    shutil.copytree(ROOT / "kit", tmp_path / "kit", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(NOTEBOOKS / lesson, tmp_path)
    source = (tmp_path / module).read_text(encoding="utf-8")
    assert source.count(rule) == 1
    (tmp_path / module).write_text(source.replace(rule, changed), encoding="utf-8")
    start = f"{QUICK_START}; import pytest; pytest.main()"
    done = subprocess.run(
        [sys.executable, "-c", start, "--nbval", "--nbval-current-env", "-q", lesson],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])},
        capture_output=True,
        text=True,
        check=False,
    )
    # Most cells still pass, so it is the rule that failed the others and not the set-up.
    failed, passed = map(int, re.search(r"(\d+) failed, (\d+) passed", done.stdout).groups())
    assert 0 < failed < passed
