"""Sending, holding and pausing the class."""

from __future__ import annotations

from dataclasses import dataclass

from kit import checks
from kit.errors import BadSetup
from kit.words import Text, _, quoted
from widgets.core.acts import Handler
from widgets.core.blocks import box, buttons, fields, fold, form
from widgets.core.controls import Button, act, button, field
from widgets.core.forms import Form
from widgets.core.settings import typed_number
from widgets.core.shapes import Block
from widgets.lesson.player.book import Book
from widgets.teacher.live.watch import Watch, lesson_name
from widgets.teacher.marks.scheme import title_of
from widgets.teacher.marks.showing import own_words


def step_names(book: Book) -> dict[int, Text]:
    return {n: f"{n}. {step.title}" for n, step in enumerate(book.steps, 1)}


@dataclass
class Pacing(Handler):
    watch: Watch

    def on_pause(self, paused: bool) -> None:
        self.watch.store.pacing.pause(paused)

    def on_send(self, lesson: str, step: int = 0) -> None:
        if not title_of(lesson):
            raise BadSetup(_("There is no lesson {name} here.", name=quoted(lesson)))
        self.watch.store.pacing.send(lesson, step and self._checked(lesson, step))

    def on_hold(self, lesson: str, first: int, last: int) -> None:
        self._hold(lesson, first, last)

    def on_hold_within(self, lesson: str, form: Form) -> None:
        self._hold(lesson, typed_number(form.value("first")), typed_number(form.value("last")))

    def on_release(self) -> None:
        self.watch.store.pacing.release()

    def _hold(self, lesson: str, *ends: object) -> None:
        self.watch.store.pacing.hold(lesson, *(self._checked(lesson, end) for end in ends))

    def _checked(self, lesson: str, step: object) -> int:
        steps = self.watch.showing(lesson).book.scheme.steps
        return checks.whole(_("Step"), step, 1, len(steps))

    def pause_button(self) -> Button:
        if self.watch.store.pacing.paused:
            return button(_("Resume"), act("pause", paused=False), "play", primary=True)
        return button(_("Pause all"), act("pause", paused=True), "pause")

    def send_button(self, lesson: str, step: int = 0) -> Button:
        sent = self.watch.store.pacing.sending()
        is_there = bool(sent and (sent.page, sent.step) == (lesson, step))
        label = _("Send all to this step") if step else _("Send all to this lesson")
        sending = act("send", lesson=lesson, step=step)
        return button(label, sending, None if is_there else "next", pressed=is_there or None)

    def hold_button(self, lesson: str, step: int) -> Button:
        return button(_("Hold all here"), act("hold", lesson=lesson, first=step, last=step))

    def hold_form(self, book: Book, step: int) -> Block:
        steps = step_names(book)
        ends = fields(
            field("first", _("From"), 1, steps), field("last", _("To"), step, steps), row=True
        )
        holding = button(_("Hold all"), act("hold_within", lesson=book.name))
        return fold(_("Hold within some steps"), form(f"{book.name} {step}", ends, submit=holding))

    def notices(self, book: Book | None) -> list[Block]:
        """What the class is bound by. It stays in sight, since it is easily forgotten."""
        pacing, blocks = self.watch.store.pacing, list[Block]()
        if pacing.paused:
            blocks.append(box("paused", "bound", own_words(_("Every pupil's screen is paused."))))
        if held := pacing.held:
            lesson, first, last = lesson_name(held.lesson), held.first, held.last
            said = _("Held at step {n} of “{lesson}”", n=first, lesson=lesson)
            if first < last:
                said = _("Held in steps {a} to {b} of “{lesson}”", a=first, b=last, lesson=lesson)
            ways = [button(_("Let them go"), act("release"))]
            if book and book.name == held.lesson and held.last < len(book.steps):
                more = act("hold", lesson=held.lesson, first=held.first, last=held.last + 1)
                ways.insert(0, button(_("One more step"), more))
            blocks.append(box("held", "bound", own_words(said), buttons(*ways)))
        return blocks
