"""docs/third-game.md, followed on a copy of the project."""

import re
import shutil
import subprocess
import sys

from tests.launcher.servers import ROOT


def test_two_folders_and_the_catalogue_make_a_third_game(tmp_path):
    for folder in ("kit", "widgets", "notebooks", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(ROOT / "tests/high_card", tmp_path, dirs_exist_ok=True)
    page = (ROOT / "docs/third-game.md").read_text(encoding="utf-8")
    catalogue = tmp_path / "kit/catalogue.py"
    text = catalogue.read_text(encoding="utf-8")
    for old, new in re.findall(r"^-(.*)\n((?:\+.*\n)+)", page.split("```")[1], re.MULTILINE):
        assert old in text
        text = text.replace(f"{old}\n", re.sub(r"(?m)^\+", "", new))
    catalogue.write_text(text, encoding="utf-8")

    tests = ["trial.py", "tests/kit/test_contract.py", "-k", "trial or high-card"]
    command = [sys.executable, "-m", "pytest", "--import-mode=importlib", "--noconftest", *tests]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) > 50
