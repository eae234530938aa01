"""Buttons that several features, and the front door, have in common."""

from __future__ import annotations

from collections.abc import Iterable

from kit.words import Text, _, all_of, languages
from widgets.core.controls import Button, act, button
from widgets.core.settings import LANGUAGE
from widgets.games.catalogue import PRESENTERS
from widgets.table.kept import Kept

SAVE = button(_("Save to a file"), act("save"), "save")
OPEN = button(_("Open a saved game"), act("choose_file"), "open")


def opens(panel: str, label: Text, picture: str) -> Button:
    return button(label, act("panel", name=panel), picture)


def for_languages(lang: str) -> list[Button]:
    return [
        button(LANGUAGE.say(each), act("set", lang=each), pressed=each == lang, lang=each)
        for each in languages()
    ]


def for_games(shelf: Iterable[Kept]) -> list[Button]:
    return [button(_title(each), act("resume", name=each.session.name), "play") for each in shelf]


def _title(kept: Kept) -> Text:
    session, game = kept.session, kept.session.state.game
    presenter = PRESENTERS[game.name](game, session.roster, kept.settings)
    return _(
        "{game}: {names}. {standing}, move {n}",
        game=game.title,
        names=all_of(session.roster.names[seat] for seat in session.roster.people),
        standing=presenter.at_rest(session.state.view(None)).heading,
        n=len(session.states),
    )
