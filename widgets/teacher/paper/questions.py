"""A worksheet and its key, made from a notebook's questions."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from markupsafe import Markup, escape

from kit.game import View
from kit.words import Phrase, Text, _
from widgets.charts.chart import Chart
from widgets.core.blocks import note
from widgets.core.formulas import formulas_in
from widgets.core.piece import seal
from widgets.lesson.pieces.exhibits import Exhibit, block_of
from widgets.lesson.pieces.question import Question
from widgets.teacher.paper.press import Press
from widgets.teacher.paper.worksheets import qr_code

LONGEST = 10_000
"""Of the denominators that a key prints."""


def papers(
    press: Press, title: str, questions: Sequence[Question], link: str | None
) -> dict[str, str]:
    """Both bear a seal of the questions, so that a key can be matched to its worksheet."""

    def worded(text: Text) -> Markup:
        return _worded(text.say(press.lang) if isinstance(text, Phrase) else str(text))

    common = {
        "questions": [_printed(question, press.lang) for question in questions],
        "version": _("Version {seal}", seal=seal(*map(repr, questions))),
        "worded": worded,
    }
    words = {"name": _("Name"), "answer": _("Your answer"), "lesson": _("The lesson")}
    heading = _("Answer key: {lesson}", lesson=title)
    qr = qr_code(link) if link else None
    return {
        "worksheets": press.document("questions.html", title, words=words, qr=qr, **common),
        "key": press.document("answers.html", heading, **common),
    }


def _printed(question: Question, lang: str) -> dict[str, object]:
    marking = question._marking

    def written(value: object) -> Text:
        """With its fraction, which is what a pupil will have put down."""
        shown = marking.shown(value)
        if marking.is_numeric and isinstance(value, Fraction) and 1 < value.denominator < LONGEST:
            return Phrase("{fraction} ({shown})", {"fraction": Fraction(value), "shown": shown})
        return shown

    answer = _("There is no one right answer.")
    if marking.answer is not None:
        answer = _("The answer: **{value}**.", value=written(marking.answer))
    return {
        "text": question._text,
        "show": [_block(part, lang) for part in question._show],
        "choices": question._options,
        "long": marking.kind == "words",
        "answer": answer,
        "worked": [_block(part, lang) for part in question._worked],
        "wrong": [(written(slip), thinking) for slip, thinking in marking.wrong.items()],
    }


def _block(part: Exhibit, lang: str) -> Mapping[str, Any]:
    """What only a screen can draw goes on paper as a picture, or as its text."""
    if isinstance(part, Chart):
        source = f"data:image/png;base64,{b64encode(part.png(lang)).decode()}"
        return {"kind": "chart", "src": source, "text": part.text}
    if isinstance(part, View):
        return {"kind": "lines", "text": str(part)}
    block = block_of(part, lang)
    return note(_("This part is on the screen only.")) if block["kind"] == "widget" else block


def _worded(text: str) -> Markup:
    """As on the page: `**this**` is bold, `$this$` a formula, and all else is text."""
    formulas = formulas_in(text)
    stops = "|".join(map(re.escape, [*sorted(formulas, key=len, reverse=True), "**"]))
    pieces = re.split(f"({stops})", text)
    marks = [place for place, piece in enumerate(pieces) if piece == "**"]
    tags = dict(zip(marks, ["<b>", "</b>"] * (len(marks) // 2), strict=False))
    return Markup("").join(
        Markup(tags.get(place) or formulas.get(piece) or escape(piece))
        for place, piece in enumerate(pieces)
    )
