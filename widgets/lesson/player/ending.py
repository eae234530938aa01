"""What follows a lesson's last step."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kit.words import _
from widgets.core.blocks import box, buttons, heading, note, paragraph
from widgets.core.controls import button
from widgets.core.journal import Summary
from widgets.core.shapes import Block
from widgets.lesson.player.standing import Standing
from widgets.lesson.player.ways import Ways


def ending(steps: Sequence[Standing], ways: Ways, handing_in: Block) -> Iterator[Block]:
    first, *others = [*ways.onward(), ways.home()]
    yield box("onward", "onward", buttons(first | {"primary": True}, *others))
    if any(step.tasks for step in steps):
        yield handing_in
    if predictions := [task for step in steps for task in step.tasks if task.predicted]:
        title = heading(_("What you predicted, and what you found"))
        yield box("found", "found", title, *map(_prediction, predictions))
    if left := [step for step in steps if not step.done]:
        links = (button(s.step.title, None, href=ways.within(s.place)) for s in left)
        yield box("left", "left", heading(_("Left to try")), buttons(*links))


def _prediction(task: Summary) -> Block:
    return box(
        "prediction",
        "prediction",
        note(task.title, "ask"),
        paragraph(_("You predicted")),
        note(task.predicted or ""),
        # A question knows the true value, which the learner's own deals may have missed.
        paragraph(_("The answer") if task.kind in ("question", "sketch") else _("You found")),
        note(task.found or _("You have yet to find out.")),
    )
