"""Worksheets and their answer key. A sheet's deal code gives the same cards on a screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import segno

from kit.game import Game
from kit.words import Text, _
from widgets.faces import kvakva
from widgets.paper.materials import scenery_of
from widgets.paper.press import Press
from widgets.paper.tasks import Task
from widgets.table.screen import art

Tasks = Callable[[Any, str], Sequence[Task]]
LONGEST_QR = 700
"""Characters. More would make the squares too small to scan."""


def qr_code(text: str) -> str | None:
    """A picture's address, with the quiet border that a scanner needs."""
    if len(text) > LONGEST_QR:
        return None
    return segno.make_qr(text, error="m").svg_data_uri(light="#fff", border=4, omitsize=True)


def worksheets(
    press: Press, title: Text, game: Game, tasks: Tasks, links: dict[str, str | None]
) -> str:
    """One for each deal code in `links`. With no link, its QR code holds the deal code."""
    sheets = [
        {"code": code, "qr": qr_code(link or code), "tasks": tasks(game, code)}
        for code, link in links.items()
    ]
    scenery = scenery_of(game)
    return press.document(
        "worksheets",
        title,
        sheets=sheets,
        game=game,
        card=lambda card: scenery.card(card)["art"],
        frog=art(kvakva.frog),
        words={"name": _("Name"), "code": _("Deal code"), "answer": _("Your answer")},
    )


def answer_key(press: Press, title: Text, game: Game, tasks: Tasks, codes: Sequence[str]) -> str:
    rows = [(code, [task.answer for task in tasks(game, code)]) for code in codes]
    heading = _("Answer key: {lesson}", lesson=title)
    columns = max(len(answers) for _code, answers in rows)
    return press.document("key", heading, rows=rows, columns=columns, code=_("Deal code"))
