"""The teacher's own view of a class: a bar, four tabs, and what each shows."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from kit.errors import KitError
from kit.words import Text, _
from widgets.core.acts import Handler
from widgets.core.address import LIVE_PAGE, Address
from widgets.core.blocks import box, buttons, fields, form, heading, note
from widgets.core.controls import act, button, field
from widgets.core.forms import Form
from widgets.core.shapes import Block
from widgets.lesson.course import LESSONS
from widgets.lesson.own import is_for_teachers, own_lessons
from widgets.room.projector import Slide
from widgets.table.seating import Seating
from widgets.teacher.live import hands
from widgets.teacher.live.archive import Archive
from widgets.teacher.live.office import Office, elsewhere, room_page
from widgets.teacher.live.pacing import Pacing, step_names
from widgets.teacher.live.papers import Papers
from widgets.teacher.live.projector import Projector, joining
from widgets.teacher.live.roll import Roll
from widgets.teacher.live.roster import Roster
from widgets.teacher.live.steps import step_blocks
from widgets.teacher.live.watch import Watch, lesson_name
from widgets.teacher.marks.pages import warnings
from widgets.teacher.marks.showing import Showing, own_words

TABS = {"pupils": _("Overview"), "steps": _("Answers"), "play": _("Games"), "class": _("Class")}
MOST_DEALS = 3
"""The latest, which are shown. The spreadsheet has them all."""


class Tabs(Handler):
    """It follows the class from lesson to lesson, until the teacher looks into one."""

    def __init__(
        self, watch: Watch, address: Address, hand_over: Callable[[str, str, bytes], None]
    ) -> None:
        self._watch, self._address = watch, address
        self._pacing, self._roster, self._papers = Pacing(watch), Roster(watch), Papers(watch)
        self._projector, self._hands = Projector(watch), hands.Hands(watch)
        self._office, self.archive = Office(watch, hand_over), Archive()
        self._seating = Seating(watch.store)
        self.handlers: list[Handler] = [self, self._roster, self._papers, self._papers.preview]
        self.handlers += [self._projector, self._office, self.archive]
        self.handlers += [self._pacing, self._hands, self._seating] if watch.is_live else []
        self.tab, self.lesson, self.step, self.follows = "pupils", "", 0, True
        self._pupil, self._lessons = "", _lessons()
        self._presses = 0
        """A list that has been touched ignores its value, so a press builds it anew."""
        self._announced = ""
        self.is_opening = False
        """The page has said that it is opening a lesson, which the next drawing does."""

    def on_tab(self, name: str) -> None:
        if name in TABS:
            self.tab, self._pupil, self._lessons = name, "", _lessons()
            self.archive.forget()

    def on_step(self, to: int) -> None:
        self.tab, self._pupil, self.follows = "steps", "", False
        self.step, self._presses = to, self._presses + 1

    def on_pupil(self, name: str) -> None:
        self.tab, self._pupil = "pupils", name

    def on_follow(self) -> None:
        self.lesson, self.step, self._presses = self._watch.busiest(), 0, self._presses + 1
        self.follows = self.tab != "steps"

    def on_change(self, form: Form) -> None:
        if form.value("lesson") in self._lessons:
            self.lesson, self.step, self.follows = form.value("lesson"), 0, False
        elif (step := form.value("step")).isdecimal() and len(step) < 9:
            self.step = int(step)

    def blocks(self) -> list[Block]:
        watch = self._watch
        if self.follows:
            self.lesson = watch.busiest(self.lesson)
        showing, trouble = self._showing()
        roll = Roll(watch, showing)
        notices = [*self._notices(showing), *(warnings(showing.book) if showing else [])]
        page: Sequence[Block]
        if self.tab == "pupils":
            page = [*trouble, *self._pupils(roll)]
        elif self.tab == "steps":
            page = self._steps(showing) if showing else trouble or [note(_("Choose a lesson."))]
        else:
            page = self._play() if self.tab == "play" else self._class()
        return [
            self._top(roll),
            box("notices", "notices", *notices),
            self._bar(),
            box(f"{self.tab} {self._pupil}", "tab", *page),
        ]

    def _showing(self) -> tuple[Showing | None, list[Block]]:
        """A lesson's cells take seconds, so the page first says what it is doing."""
        lesson = self.lesson
        self.is_opening = not self._watch.has_opened(lesson) and lesson != self._announced
        self._announced = lesson
        if not lesson:
            return None, []
        if self.is_opening:
            return None, [note(_("Opening the lesson…"), "hint")]
        try:
            return self._watch.showing(lesson), []
        except KitError as error:
            return None, [own_words(error.phrase, "wrong")]

    def _top(self, roll: Roll) -> Block:
        watch = self._watch
        here = sum(map(watch.is_here, watch.pupils))
        counts = {
            "here": _("Here: {n}", n=here),
            "stuck": _("Stuck: {n}", n=len(roll.stuck)) if roll.stuck else None,
            "away": _("Away: {n}", n=len(watch.pupils) - here)
            if watch.pupils and here < len(watch.pupils)
            else None,
        }
        projecting = LIVE_PAGE + self._address.query(projector=1)
        tools = [button(_("Projector"), None, "eye", href=projecting, apart=True)]
        if watch.is_live:
            joins = button(_("Invite"), None, "person", href=room_page("board"), apart=True)
            tools = [self._pacing.pause_button(), *tools, joins]
        else:
            counts = {"away": _("A past class")}
            home = LIVE_PAGE + self._address.query(**{"class": None})
            tools.append(button(_("Back"), None, "back", href=home))
        told = (own_words(text, f"count-{look}") for look, text in counts.items() if text)
        title = box("title", "counts", heading(watch.store.about().name, top=True), *told)
        return box("top", "top", title, buttons(*tools))

    def _notices(self, showing: Showing | None) -> list[Block]:
        watch = self._watch
        if not watch.is_live:
            return []
        blocks = self._pacing.notices(showing.book.scheme.book if showing else None)
        if watch.store.room_closed:
            opening = buttons(button(_("Open the room"), act("door", closed=False)))
            blocks.append(box("closed", "bound", own_words(_("The room is closed.")), opening))
        if (busiest := watch.busiest(self.lesson)) != self.lesson:
            there = own_words(_("Most pupils are in: {lesson}", lesson=lesson_name(busiest)))
            blocks.append(box("there", "bar", there, buttons(button(_("Show it"), act("follow")))))
        return blocks

    def _bar(self) -> Block:
        tabs = (button(TABS[n], act("tab", name=n), pressed=n == self.tab) for n in TABS)
        parts: list[Block] = [box("tabs", "tabs", buttons(*tabs))]
        if self.tab in ("pupils", "steps"):
            lessons = ({} if self.lesson else {"": _("Choose a lesson.")}) | self._lessons
            choosing = field("lesson", _("Lesson"), self.lesson, lessons, redraws=True)
            parts.append(form(f"lesson {self._presses}", fields(choosing, row=True)))
        if self.tab == "pupils" and self.lesson and not self._pupil and self._watch.is_live:
            parts.append(buttons(self._pacing.send_button(self.lesson)))
        return box("bar", "bar", *parts)

    def _pupils(self, roll: Roll) -> list[Block]:
        watch = self._watch
        if self._pupil in watch.pupils:
            back = buttons(button(_("All pupils"), act("tab", name="pupils"), "back"))
            return [back, *self._roster.blocks(self._pupil, roll.showing)]
        if watch.pupils:
            return roll.blocks()
        return [heading(_("Nobody has joined yet.")), *(joining() if watch.is_live else [])]

    def _steps(self, showing: Showing) -> list[Block]:
        lesson, book = self.lesson, showing.book.scheme.book
        names, self.follows = step_names(book), False
        step = self.step = max(1, min(self.step or self._watch.busiest_step(lesson), len(names)))
        back, on = (
            buttons(button(label, act("step", name=icon, to=to), icon, off=to not in names))
            for label, to, icon in ((_("Back"), step - 1, "back"), (_("Next"), step + 1, "next"))
        )
        choosing = fields(field("step", _("Step"), step, names, redraws=True), row=True)
        stepper = box("stepper", "stepper", back, form(f"{lesson} {self._presses}", choosing), on)
        tools = [self._projector.controls(Slide(lesson, step))]
        if self._watch.is_live:
            pacing = self._pacing
            paces = buttons(pacing.send_button(lesson, step), pacing.hold_button(lesson, step))
            tools += [paces, pacing.hold_form(book, step)]
        found = step_blocks(showing, step, lambda task: self._papers.blocks(lesson, task))
        return [box("step", "step", stepper, box("tools", "tools", *tools), found)]

    def _play(self) -> list[Block]:
        watch = self._watch
        dealt = [
            box(
                deal,
                "task",
                *hands.results(watch, deal),
                self._projector.controls(Slide(deal=deal)),
            )
            for deal in watch.store.deals.all()[:MOST_DEALS]
        ]
        if not watch.is_live:
            return [box("play", "tasks", *dealt)] if dealt else [note(_("There is no work yet."))]
        same = box("same", "column", self._hands.dealing(), *dealt)
        tables = box("tables", "task", heading(_("Playing each other")), *self._seating.blocks())
        return [box("play", "tasks", same, tables)]

    def _class(self) -> list[Block]:
        watch = self._watch
        others = self.archive.blocks(watch.lang, {watch.store.about().id})
        cards = box("class", "tasks", *self._office.blocks(), *others)
        return [cards, elsewhere(self._address, watch.lang)]


def _lessons() -> dict[str, Text]:
    own: dict[str, Text] = {
        each.notebook: each.title
        for each in own_lessons()
        if each.book and not is_for_teachers(each.file)
    }
    return own | {name: lesson.name for name, lesson in LESSONS.items()}
