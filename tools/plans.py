"""Write the lesson plans into docs/plans.md: python -m tools.plans"""

from pathlib import Path

from widgets.lesson.course import LESSONS
from widgets.lesson.record import Lesson
from widgets.teacher.handouts import UNTRIED, minutes

GUIDE = Path(__file__).resolve().parents[1] / "docs" / "plans.md"
OPENING = f"""# Lesson plans

{UNTRIED} [The teacher's page](teaching.md) prints each
on one page, in English, Polish or Russian.

Each step works with one projector and no devices. The last column says what to do on
[the live page](live.md) when pupils have them.

<!-- Made from widgets/lesson/course/ by: python -m tools.plans -->
"""


def guide() -> str:
    return "\n".join([OPENING, *map(_section, LESSONS.values())])


def _section(lesson: Lesson) -> str:
    lines = [
        f"## {lesson.name}\n",
        f"{lesson.about} · [notebook](../notebooks/{lesson.notebook}.ipynb)\n",
        f"{lesson.goals}\n",
        *([f"Topics: {'; '.join(map(str, lesson.topics))}.\n"] if lesson.topics else []),
        "| time | step | in a live class |\n|---|---|---|",
        *(f"| {minutes(step)} | {step.text} | {step.live or ''} |" for step in lesson.steps),
        "",
    ]
    for heading, items in lesson.advice.items():
        lines.append(f"- **{heading}:** {' '.join(map(str, items))}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    GUIDE.write_text(guide(), encoding="utf-8", newline="\n")
