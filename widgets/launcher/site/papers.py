"""Makes the paper of a teacher's own lesson for the site. Another process runs the notebook."""

import faulthandler
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from kit.errors import KitError
from widgets.lesson.own import own_lesson
from widgets.teacher.own_paper import MOST_SECONDS


def paper_of(notebook: Path) -> bytes | None:
    """`None` if the notebook does not run to its end."""
    with TemporaryDirectory() as folder:
        made = Path(folder, "paper")
        subprocess.run(
            [sys.executable, "-P", "-B", "-m", __name__, notebook, made],
            cwd=notebook.parent,
            env=os.environ | {"MPLBACKEND": "agg"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )
        return made.read_bytes() if made.is_file() else None


def main(notebook: Path, made: Path) -> None:
    from widgets.teacher.paper.ahead import for_every_press
    from widgets.teacher.paper.questions import papers
    from widgets.teacher.paper.running import questions_of

    faulthandler.dump_traceback_later(MOST_SECONDS, exit=True)
    title = own_lesson(notebook).title
    try:
        questions = questions_of(notebook)
        stored = for_every_press(lambda press, link: papers(press, title, questions, link))
    except KitError as error:
        why = error.phrase
        stored = for_every_press(lambda press, _link: {"refusal": why.say(press.lang)})
    faulthandler.cancel_dump_traceback_later()
    made.write_text(stored)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
