"""The paper of a teacher's own lesson. Another process runs it, so it cannot harm their page."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path

from kit.words import Phrase, _
from widgets.core.address import site_root
from widgets.core.forms import clean
from widgets.lesson.own import BadNotebook, OwnLesson
from widgets.teacher.paper.ahead import Papers, made_ahead
from widgets.teacher.paper.press import Press

MOST_SECONDS = 60


def own_paper(name: str, lesson: OwnLesson, press: Press, link: str | None) -> str:
    """One run makes the worksheet and the key, so they agree even if the notebook is unseeded."""
    files = (
        each for each in lesson.file.parent.iterdir() if each.name[0] != "." and each.is_file()
    )
    changes = frozenset((each.name, each.stat().st_mtime_ns) for each in files)
    return clean(_papers(lesson.file, lesson.title, press, link, changes)[name])


@lru_cache(maxsize=4)
def _papers(
    file: Path, title: str, press: Press, link: str | None, _changes: object
) -> dict[str, str]:
    on_site = site_root() is not None
    made = made_ahead(file, press, link) if on_site else _run(file, title, press, link)
    if made is None:
        stopped = _(
            "The notebook did not run to its end within {n} seconds. "
            "To find the cell, run: picklepond check",
            n=MOST_SECONDS,
        )
        raise BadNotebook(stopped)
    if "refusal" in made:
        raise BadNotebook(Phrase("{why}", {"why": clean(made["refusal"])}))
    return made


def _run(file: Path, title: str, press: Press, link: str | None) -> Papers | None:
    order = {"file": str(file), "title": title, "press": asdict(press), "link": link}
    with tempfile.TemporaryDirectory() as folder:
        exchange = Path(folder, "order.json")
        exchange.write_text(json.dumps(order | {"seconds": MOST_SECONDS}))
        subprocess.run(
            [sys.executable, "-P", "-m", "widgets.teacher.paper.running", exchange],
            cwd=file.parent,
            env=os.environ | {"MPLBACKEND": "agg"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=False,
        )
        made: Papers | None = json.loads(exchange.read_bytes()).get("made")
    return made
