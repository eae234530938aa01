"""What the teacher has chosen, and the form that asks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from kit import checks
from kit.deals import deal_code
from kit.errors import BadSetup
from kit.words import Text, _, languages
from widgets.core.address import Address
from widgets.core.blocks import fields
from widgets.core.controls import Field, field
from widgets.core.forms import Form
from widgets.core.settings import LANGUAGE, typed_number
from widgets.core.shapes import Block
from widgets.lesson.course import LESSONS
from widgets.lesson.own import OwnLesson, own_file, own_lesson, own_lessons
from widgets.lesson.record import Lesson
from widgets.teacher.paper.press import SIZES, Press
from widgets.teacher.site import pages_of

USUAL_LESSON = "04-am-i-due-a-15"
USUAL_CLASS, BIGGEST_CLASS = 30, 100
LONGEST_CODE = 40
"""Pupils have to type it."""

SHEETS = {"same": _("The same for all"), "own": _("Different for each pupil")}
INKS = {"colour": _("In colour"), "spare": _("Sparing of ink")}


@dataclass(frozen=True)
class Choices:
    lesson: Lesson
    pupils: int
    code: str
    own_sheets: bool
    press: Press
    site: str
    """Where the pages are on the class's server, if it is not this one."""
    own: OwnLesson | None = None
    """The teacher's own lesson, if one is chosen in the place of `lesson`."""

    @property
    def codes(self) -> list[str]:
        """The deal code of each worksheet."""
        numbered = [f"{self.code}-{n}" for n in range(1, self.pupils + 1)]
        return numbered if self.own_sheets else [self.code]


def read_choices(form: Form, lang: str, here: Address | None = None) -> Choices:
    site = form.value("site").strip()
    lesson, own = _lesson(form), _own(form)
    if own:  # It deals nothing, and hides those fields, so a slip in one must not stop it.
        form = Form(form.said | {"pupils": USUAL_CLASS, "code": "own"})
    pupils = typed_number(form.value("pupils", USUAL_CLASS).strip())
    code = deal_code(form.value("code"))
    if not 0 < len(code) <= LONGEST_CODE:
        raise BadSetup(_("Type a deal code: any word, of up to {most} letters.", most=LONGEST_CODE))
    chosen = form.value("lang", lang)
    checks.choice(_("The language"), chosen, languages())
    return Choices(
        lesson,
        checks.whole(_("The number of pupils"), pupils, 1, BIGGEST_CLASS),
        code,
        _sheets(form) == "own",
        Press(chosen, form.value("size", SIZES[0]), form.value("ink") == "spare"),
        site and pages_of(site, here or Address("")),
        own,
    )


def class_fields(form: Form, lang: str) -> Block:
    lessons: dict[str, Text] = {each.file.name: each.title for each in own_lessons()}
    lessons |= {
        name: _("{lesson} (age {ages})", lesson=p.name, ages=p.ages) for name, p in LESSONS.items()
    }
    own = _own(form)
    chosen = own.file.name if own else _lesson(form).notebook  # The kept one may be gone.
    dealing = [
        _field(form, "pupils", _("Pupils"), USUAL_CLASS) | {"numeric": True},
        _field(form, "code", _("Deal code"), ""),
    ]
    tongues = {each: LANGUAGE.say(each) for each in languages()}
    return fields(
        field("lesson", _("Lesson"), chosen, lessons, redraws=True),
        *([] if own else dealing),
        _field(form, "lang", _("Language"), lang, tongues),
    )


def paper_fields(form: Form) -> Block:
    sheets = f"sheets {_lesson(form).notebook}"
    return fields(
        *([] if _own(form) else [_field(form, sheets, _("Worksheets"), _sheets(form), SHEETS)]),
        _field(form, "size", _("Paper size"), SIZES[0], {size: size for size in SIZES}),
        _field(form, "ink", _("Pictures"), "colour", INKS),
        _field(form, "site", _("The class's server, if it is not this one"), ""),
    )


def _field(
    form: Form, name: str, label: Text, usual: object, choices: Mapping[str, Text] | None = None
) -> Field:
    return field(name, label, form.value(name, usual), choices, redraws=True)


def _lesson(form: Form) -> Lesson:
    return LESSONS.get(form.value("lesson"), LESSONS[USUAL_LESSON])


def _own(form: Form) -> OwnLesson | None:
    file = own_file(form.value("lesson"))
    return own_lesson(file) if file else None


def _sheets(form: Form) -> str:
    """Chosen for each lesson apart, since one that pools its results needs different cards."""
    lesson = _lesson(form)
    return form.value(f"sheets {lesson.notebook}", "own" if lesson.samples else "same")
