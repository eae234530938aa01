"""The view for the projector. No name, and no answer that is held back, is ever sent to it."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace
from typing import Literal

from kit.words import _
from widgets.core.acts import Handler
from widgets.core.address import ROOM_VARIABLE
from widgets.core.blocks import box, buttons, heading, note
from widgets.core.controls import Button, act, button
from widgets.core.shapes import Block
from widgets.room.projector import HELD, JUDGED, SPREAD, Slide
from widgets.teacher.live import hands
from widgets.teacher.live.pacing import step_names
from widgets.teacher.live.steps import step_blocks
from widgets.teacher.live.watch import Watch
from widgets.teacher.marks.scheme import title_of
from widgets.teacher.marks.showing import own_words
from widgets.teacher.paper.worksheets import qr_code

REVEALS = {HELD: _("Hidden"), SPREAD: _("Their answers"), JUDGED: _("The right answer")}


def joining() -> list[Block]:
    """The pupils' link, and its square."""
    if not (link := os.environ.get(ROOM_VARIABLE)):
        return []
    how = _("Scan the square, or type the address.")
    square: list[Block] = [
        {"kind": "qr", "src": src, "text": link} for src in [qr_code(link)] if src
    ]
    return [box("joining", "joining", note(how), own_words(link, "answer"), *square)]


@dataclass
class Projector(Handler):
    """The teacher's page has its buttons too."""

    watch: Watch

    def on_project(self, lesson: str = "", step: int = 0, deal: str = "") -> None:
        """Whatever comes up has its answers held back."""
        is_step = title_of(lesson) and 0 < step <= len(self.watch.showing(lesson).book.scheme.steps)
        is_dealt = deal in self.watch.store.deals.all()
        slide = Slide(lesson, step) if is_step else Slide(deal=deal) if is_dealt else Slide()
        self.watch.store.projector.show(slide)

    def on_reveal(self, name: Literal[0, 1, 2], of: list[object]) -> None:
        """`of` is what was in sight at the press, which another device may have changed since."""
        slide = self.slide
        if of == [slide.lesson, slide.step, slide.deal]:
            self.watch.store.projector.show(replace(slide, revealed=name))

    @property
    def slide(self) -> Slide:
        return self.watch.store.projector.slide

    def controls(self, wanted: Slide) -> Block:
        """A way to put this on the projector, and then to reveal it."""
        if replace(self.slide, revealed=HELD) == wanted:
            return box("projected", "projected", buttons(*self._reveals(), label=_("Projector")))
        showing = act("project", lesson=wanted.lesson, step=wanted.step, deal=wanted.deal)
        return box("projected", "projected", buttons(button(_("Project this"), showing, "eye")))

    def _reveals(self) -> list[Button]:
        slide = self.slide
        of = [slide.lesson, slide.step, slide.deal]
        return [
            button(label, act("reveal", name=level, of=of), pressed=level == slide.revealed)
            for level, label in REVEALS.items()
            if slide.lesson or level != JUDGED
        ]

    def blocks(self) -> list[Block]:
        watch, slide = self.watch, self.slide
        joins = button(_("How to join"), act("project", name="join"))
        if slide.deal:
            found = hands.results(watch, slide.deal, names=False, answers=slide.revealed > HELD)
            top = box("top", "top", heading(_("The same hand")), buttons(*self._reveals(), joins))
            return [top, box("results", "findings", box("deal", "task", *found))]
        if not title_of(slide.lesson):
            return self._waiting()
        showing = replace(
            watch.showing(slide.lesson),
            names=False,
            answers=slide.revealed > HELD,
            judged=slide.revealed == JUDGED,
        )
        names = step_names(showing.book.scheme.book)
        step = min(slide.step, len(names))  # The teacher may have shortened their own lesson.
        back, on = (
            button(
                label,
                act("project", lesson=slide.lesson, step=to, name=icon),
                icon,
                off=to not in names,
            )
            for label, to, icon in ((_("Back"), step - 1, "back"), (_("Next"), step + 1, "next"))
        )
        tools = buttons(back, on, *self._reveals(), joins)
        return [box("top", "top", heading(names[step]), tools), step_blocks(showing, step)]

    def _waiting(self) -> list[Block]:
        watch, ways = self.watch, list[Button]()
        if lesson := watch.busiest():
            showing = act("project", lesson=lesson, step=watch.busiest_step(lesson))
            ways.append(button(_("Show the lesson"), showing, "eye"))
        top = box("top", "top", heading(_("Pupils: {n}", n=len(watch.pupils))), buttons(*ways))
        return [top, *(joining() if watch.is_live else [])]
