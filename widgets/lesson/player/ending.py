"""What follows a lesson's last step."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kit.words import _
from widgets.core.blocks import box, buttons, heading, note
from widgets.core.controls import button
from widgets.core.shapes import Block
from widgets.lesson.player.standing import Standing
from widgets.lesson.player.ways import Ways


def ending(steps: Sequence[Standing], ways: Ways) -> Iterator[Block]:
    first, *others = [*ways.onward(), ways.home()]
    yield box("onward", "onward", buttons(first | {"primary": True}, *others))
    predictions = [(step, task) for step in steps for task in step.tasks if task.predicted]
    if predictions:
        yield box(
            "found",
            "found",
            heading(_("What you predicted, and what you found")),
            *(
                box(
                    f"{step.place}",
                    "prediction",
                    note(task.title, "ask"),
                    note(_("You predicted: **{value}**", value=task.predicted), "predicted"),
                    note(_("You found: **{value}**", value=task.found), "found")
                    if task.found
                    else note(_("You have yet to find out."), "found"),
                )
                for step, task in predictions
            ),
        )
    if left := [step for step in steps if not step.done]:
        links = (button(s.step.title, None, href=ways.within(s.place)) for s in left)
        yield box("left", "left", heading(_("Left to try")), buttons(*links))
