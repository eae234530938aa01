"""Worksheets and their answer key. A sheet's deal code gives the same cards on a screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import segno

from kit.game import Game
from kit.words import Phrase, Text, _, sentences
from widgets.games.house_rules import changed_rules
from widgets.games.tasks import Task
from widgets.teacher.paper.materials import presenter_of
from widgets.teacher.paper.press import Press

Tasks = Callable[[Any, str], Sequence[Task]]
LONGEST_QR = 700
"""Characters. More would make the squares too small to scan."""


def qr_code(text: str) -> str | None:
    """A picture's address, with the quiet border that a scanner needs."""
    if len(text) > LONGEST_QR:
        return None
    return segno.make_qr(text, error="m").svg_data_uri(light="#fff", border=4, omitsize=True)


def set_up(game: Game) -> Phrase:
    """A code gives its cards only in the game that it was dealt for."""
    changed = changed_rules(game, type(game)())
    rules = Phrase("{fold} → {rules}", {"fold": _("House rules"), "rules": sentences(*changed)})
    return sentences(
        _("To type the code in, press “{button}” and choose:", button=_("Set up a game")),
        Phrase("{label}: {n}.", {"label": _("Players"), "n": game.players}),
        rules if changed else None,
    )


def worksheets(
    press: Press, title: Text, game: Game, tasks: Tasks, links: dict[str, str | None]
) -> str:
    """One for each deal code in `links`. With no link, its QR code holds the deal code."""
    sheets = [
        {"code": code, "qr": qr_code(link or code), "tasks": tasks(game, code)}
        for code, link in links.items()
    ]
    presenter = presenter_of(game)
    return press.document(
        "worksheets.html",
        title,
        sheets=sheets,
        game=game,
        set_up=set_up(game),
        card=lambda card: presenter.card(card)["art"],
        words={"name": _("Name"), "code": _("Deal code"), "answer": _("Your answer")},
    )


def answer_key(press: Press, title: Text, game: Game, tasks: Tasks, codes: Sequence[str]) -> str:
    rows = [(code, [task.answer for task in tasks(game, code)]) for code in codes]
    heading = _("Answer key: {lesson}", lesson=title)
    columns = max(len(answers) for _code, answers in rows)
    about = {"game": game, "set_up": set_up(game), "code": _("Deal code")}
    return press.document("key.html", heading, rows=rows, columns=columns, **about)
