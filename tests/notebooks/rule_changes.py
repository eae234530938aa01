"""Proof that nbval sees the rules."""

import os
import re
import shutil
import subprocess
import sys

from tests.launcher.servers import QUICK_START, ROOT
from widgets.launcher.files import NOTEBOOKS


def check_that_nbval_notices(lesson, module, rule, changed, tmp_path):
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
