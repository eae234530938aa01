"""Write the lesson plans into docs/plans.md: python -m tools.plans"""

from pathlib import Path

from widgets.teacher.handouts import UNTRIED, minutes
from widgets.teacher.plan import Plan
from widgets.teacher.plans import PLANS

GUIDE = Path(__file__).resolve().parents[1] / "docs" / "plans.md"
OPENING = f"""# Lesson plans

{UNTRIED} [The teacher's page](teaching.md) prints each
on one page, in English, Polish or Russian.

<!-- Made from widgets/teacher/plans.py by: python -m tools.plans -->
"""


def guide() -> str:
    return "\n".join([OPENING, *map(_section, PLANS.values())])


def _section(plan: Plan) -> str:
    lines = [
        f"## {plan.name}\n",
        f"{plan.about} · [notebook](../notebooks/{plan.notebook}.ipynb)\n",
        f"{plan.goals}\n",
        "| time | step |\n|---|---|",
        *(f"| {minutes(step)} | {step.text} |" for step in plan.steps),
        "",
    ]
    for heading, items in plan.advice.items():
        lines.append(f"- **{heading}:** {' '.join(map(str, items))}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    GUIDE.write_text(guide(), encoding="utf-8", newline="\n")
