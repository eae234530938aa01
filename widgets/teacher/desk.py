"""`TeacherDesk`: choose a lesson, and get its plan, its links and its paper."""

from __future__ import annotations

import json
import unicodedata
from contextlib import suppress

import traitlets

from kit.deals import deal_code
from kit.errors import KitError
from kit.words import Phrase, Text, _, languages, sentences
from widgets.core.acts import Hello
from widgets.core.address import LIVE_PAGE, PLAY_PAGE, is_private, page_address
from widgets.core.blocks import buttons, copyable, fold, form, grid, heading, note, refusal
from widgets.core.controls import Button, act, button
from widgets.core.forms import Form
from widgets.core.hosting import in_a_class
from widgets.core.messages import AroundPiece
from widgets.core.piece import Piece
from widgets.core.shapes import Block
from widgets.lesson.course import LESSONS, by_topic
from widgets.lesson.own import OwnLesson, own_lessons
from widgets.lesson.record import Lesson
from widgets.teacher import handouts
from widgets.teacher.choices import Choices, class_fields, paper_fields, read_choices
from widgets.teacher.paper.worksheets import qr_code

FORMAT = 1
PAPER = ("size", "site")
"""The fields of the second form that can be wrong."""
SHOWN = {"lesson": _("Lesson"), "table": _("Table"), "pool": _("Pool"), "rules": _("Rules")}
LINKED = {"lesson": _("The lesson"), "table": _("The table, with the same cards for all")}
HOW_TO_OPEN = _("A button opens that page for the projector. Keep its tab open for later steps.")


class TeacherDesk(Piece):
    """The browser keeps the choices, so that the deal code printed today is there tomorrow."""

    language = traitlets.Unicode(read_only=True)
    """Once one has been chosen here."""

    def __init__(self, *, lang: str | None = None) -> None:
        self._form = Form({"code": deal_code(None)})
        self._restored = 0
        super().__init__(lang=lang)
        self._draw()

    def on_hello(self, page: Hello) -> None:
        super().on_hello(page)
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            kept = json.loads(str(page.kept))
            if kept["format"] == FORMAT:
                self._form = Form(self._form.said | Form(kept["choices"]).said)
        if page.kept is None:  # The suggested code may be printed untouched.
            self._keep_choices()
        if self._address.lang:
            self._form.said["lang"] = self._address.lang
        self._restored += 1
        self._follow_language()
        self._draw()

    def on_change(self, form: Form, typing: bool = False) -> None:
        typed = Form(self._form.said | form.said)
        if typing:  # Half an address must not take the page away.
            read_choices(typed, self._lang)
        self._form = typed
        self._keep_choices()
        self._follow_language()

    def on_choose(self, lesson: str) -> None:
        self._restored += 1  # The form is built anew, or it would keep the lesson that it shows.
        self.on_change(Form({"lesson": lesson}))

    def _keep_choices(self) -> None:
        self._keep(json.dumps({"format": FORMAT, "choices": self._form.said}))

    def on_paper(self, name: str, form: Form) -> None:
        self.on_change(form)
        try:
            choices = read_choices(self._form, self._lang, self._address)
        except KitError:
            return  # The page has the refusal, beside its field.
        own = handouts.lesson_papers(choices, self._address)
        if paper := (own | handouts.common_papers(choices.press)).get(name):
            stem = f"{(choices.own or choices.lesson).notebook}-{name}" if name in own else name
            self._hand_over(f"{stem}-{self._lang}.html", "text/html", paper.make().encode())

    def _follow_language(self) -> None:
        if self._form.value("lang") in languages():
            self._lang = self._form.value("lang")
            self.set_trait("language", self._lang)

    def _surroundings(self) -> AroundPiece:
        return {"slot": "teacher", "look": "plain"}

    def _blocks(self) -> list[Block]:
        home = self._address.own_link(page_address(PLAY_PAGE, lang=self._lang))
        top: list[Block] = [
            heading(_("Prepare a lesson"), top=True),
            form(f"class {self._restored}", class_fields(self._form, self._lang)),
            *self._own_lessons(),
            self._index(),
        ]
        try:
            for_class = {name: text for name, text in self._form.said.items() if name not in PAPER}
            plan = self._plan(read_choices(Form(for_class), self._lang))
        except KitError as error:
            return [*top, refusal(error.phrase)]
        try:
            choices = read_choices(self._form, self._lang, self._address)
        except KitError as error:
            return [*top, *plan, *self._paper_form(refusal(error.phrase))]
        ways = [button(_("Front door"), None, "home", href=home)] if home else []
        if in_a_class():
            live = self._address.own_link(page_address(LIVE_PAGE, lang=self._lang))
            ways += [button(_("The class, live"), None, "person", href=live)] if live else []
        back = [buttons(*ways)] if ways else []
        return [*top, *plan, *self._links(choices), *self._paper(choices), *back]

    def _own_lessons(self) -> list[Block]:
        cards = [
            button(
                each.title,
                act("choose", lesson=each.file.name),
                "warning" if each.trouble else "log",
            )
            for each in own_lessons()
        ]
        return [buttons(*cards, label=_("Your own lessons"))] if cards else []

    def _index(self) -> Block:
        def choosing(lesson: Lesson) -> Button:
            return button(lesson.name, act("choose", lesson=lesson.notebook), quiet=True)

        index = by_topic()
        # Taken apart, Ś comes among the S's and not after Z.
        topics = sorted(index, key=lambda each: unicodedata.normalize("NFD", each.say(self._lang)))
        rows = (buttons(*map(choosing, index[topic]), label=topic) for topic in topics)
        # A new key shuts it after a choice, so that the plan comes into view.
        return form(f"index {self._restored}", fold(_("Find a lesson by its topic"), *rows))

    def _own_plan(self, choices: Choices, lesson: OwnLesson) -> list[Block]:
        if lesson.trouble or not lesson.book:
            why = Phrase("{file}: {why}", {"file": lesson.file.name, "why": lesson.trouble})
            return [note(why, "wrong", "warning")]
        steps: list[list[Text | Block]] = [
            [str(place), step.title, ""] for place, step in enumerate(lesson.book.steps, 1)
        ]
        if link := self._address.own_link(handouts.page(choices, "lesson", projector=1)):
            steps[0][-1] = buttons(button(SHOWN["lesson"], None, href=link, apart=True))
        about = sentences(_bold(lesson.title, "."), lesson.about)
        return [heading(_("1. The plan")), note(about), grid(HOW_TO_OPEN, steps, wraps=True)]

    def _plan(self, choices: Choices) -> list[Block]:
        if choices.own:
            return self._own_plan(choices, choices.own)
        lesson = choices.lesson
        rows: list[list[Text | Block]] = []
        unopened = dict(SHOWN)  # A second tab would start the lesson again.
        for step in lesson.steps:
            opens: Block | str = ""
            if step.shows and (label := unopened.pop(step.shows, None)):
                link = self._address.own_link(handouts.page(choices, step.shows, projector=1))
                opens = buttons(button(label, None, href=link, apart=True)) if link else ""
            told = sentences(step.text, step.with_devices if in_a_class() else None)
            rows.append([handouts.minutes(step), told, opens])
        english = None if lesson.speaks(self._lang) else _("The lesson's own page is in English.")
        advice = [
            block
            for title, items in lesson.advice.items()
            for block in (note(_bold(title)), *map(note, items))
        ]
        return [
            heading(_("1. The plan")),
            note(sentences(_bold(lesson.about, "."), lesson.goals, english)),
            grid(HOW_TO_OPEN, rows, wraps=True),
            fold(
                _("What to ask, wrong answers, easier and harder"), *advice, note(handouts.UNTRIED)
            ),
        ]

    def _links(self, choices: Choices) -> list[Block]:
        links = {
            label: handouts.pupils_link(choices, self._address, to)
            for to, label in LINKED.items()
            if to == "lesson" or not choices.own
        }
        blocks: list[Block] = [heading(_("2. Links to hand out"))]
        for label, link in links.items():
            if link is None:
                return [*blocks, note(_("Links appear when this page is opened with picklepond."))]
            blocks.append(copyable(label, link))
            if picture := qr_code(link):
                blocks.append(fold(_("QR code"), {"kind": "qr", "src": picture, "text": label}))
        if any(is_private(link) for link in links.values() if link):
            alone = _(
                "These links and the worksheets' QR codes work on this computer only. For pupils' "
                "devices, start the kit with --classroom, as in: python run.py --classroom"
            )
            blocks.insert(1, note(alone, "hint", "warning"))
        if deal := choices.lesson.deal:
            own = _(
                "This lesson has a deal of its own, “{deal}”. Your code is for the worksheets.",
                deal=deal,
            )
            blocks.append(note(own))
        return blocks

    def _paper(self, choices: Choices) -> list[Block]:
        def offered(papers: dict[str, handouts.Paper], primary: bool = False) -> Block:
            sent = {name: act("paper", name=name) for name in papers}
            return buttons(
                *(button(papers[n].label, sent[n], "save", primary=primary) for n in papers)
            )

        if choices.own:
            return self._paper_form(
                note(_("Each button saves a file: open it, and print.")),
                offered(handouts.lesson_papers(choices, self._address), primary=True),
                offered(handouts.common_papers(choices.press)),
            )
        copies = sentences(
            _("Each button saves a file: open it, and print."),
            _("The worksheets' file has a page for each pupil.")
            if choices.own_sheets
            else _("Copies of the worksheet to make: {n}.", n=choices.pupils),
        )
        alike = _("With the same cards for all, a pool would count one sample many times.")
        warns = choices.lesson.samples and not choices.own_sheets
        return self._paper_form(
            *([note(alike, "hint", "warning")] if warns else []),
            note(copies),
            offered(handouts.lesson_papers(choices, self._address), primary=True),
            offered(handouts.common_papers(choices.press)),
        )

    def _paper_form(self, *blocks: Block) -> list[Block]:
        asking = form(f"paper {self._restored}", paper_fields(self._form), *blocks)
        return [heading(_("3. Paper")), asking]

    def __repr__(self) -> str:
        plans = (f"  {lesson.name}  {lesson.about}" for lesson in LESSONS.values())
        return "\n".join(["The teacher's page, with a plan for each lesson", *plans])


def _bold(text: Text, ending: str = "") -> Phrase:
    return Phrase("**{text}{ending}**", {"text": text, "ending": ending})
