"""Dealing everybody the same hand, and comparing what they made of it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

import kit
from kit.catalogue import GAMES
from kit.deals import deal_code
from kit.errors import BadSetup
from kit.game import Game, State
from kit.words import Text, _
from widgets.core.acts import Handler
from widgets.core.address import Address
from widgets.core.blocks import box, fields, form, heading, note
from widgets.core.controls import act, button, field
from widgets.core.forms import Form
from widgets.core.shapes import Block
from widgets.table.features.same_hand import query_for
from widgets.teacher.choices import LONGEST_CODE
from widgets.teacher.live.watch import Watch
from widgets.teacher.marks.games import Played, compared
from widgets.teacher.marks.showing import own_words

_read = lru_cache(maxsize=512)(kit.loads)


def _games() -> dict[str, tuple[Text, Game]]:
    """A game of many rounds is offered for one round too, which fits in a lesson."""
    offered: dict[str, tuple[Text, Game]] = {}
    for name, kind in GAMES.items():
        if "rounds" in kind().rules:
            short = replace(kind(), rounds=1)
            offered[f"{name} 1"] = _("{game}, one round", game=kind.title), short
        offered[name] = kind.title, kind()
    return offered


@dataclass
class Hands(Handler):
    watch: Watch

    def on_deal(self, form: Form) -> None:
        code = deal_code(form.value("code").strip() or None)
        if len(code) > LONGEST_CODE:
            raise BadSetup(
                _("Type a deal code: any word, of up to {most} letters.", most=LONGEST_CODE)
            )
        if chosen := _games().get(form.value("game")):
            store, deal = self.watch.store, query_for(chosen[1], code)
            with store.database.writing():
                store.deals.add(deal)
                store.pacing.send("play", query=deal)

    def dealing(self) -> Block:
        games = {name: label for name, (label, _game) in _games().items()}
        asked = fields(
            field("game", _("Game"), next(iter(games)), games),
            field("code", _("Deal code, or empty for a fresh one"), ""),
        )
        how = note(_("Each pupil gets the same cards, and plays against the same bots."), "who")
        deal = button(_("Deal to all"), act("deal"), "new")
        return box(
            "dealing", "task", heading(_("The same hand")), how, form("deal", asked, submit=deal)
        )


def games_on(watch: Watch, deal: str) -> list[Played]:
    return [
        Played(pupil.name, state, 0, finished)
        for who, (record, finished) in watch.store.deals.games(deal).items()
        if (pupil := watch.pupils.get(str(who)))
        for state in [_read(record)]
        if isinstance(state, State)
    ]


def deal_name(deal: str) -> Text:
    asked = Address(f"?{deal}")
    titles = (label for label, game in _games().values() if game == asked.game)
    return _("{game}: “{code}”", game=next(titles, ""), code=asked.deal)


def results(watch: Watch, deal: str, *, names: bool = True, answers: bool = True) -> list[Block]:
    games = games_on(watch, deal)
    finished = sum(each.finished for each in games)
    told = _(
        "Finished: {n} of {count}. Still playing: {playing}.",
        n=finished,
        count=len(watch.pupils),
        playing=len(games) - finished,
    )
    found = compared(games, watch.lang, names=names) if answers else []
    return [own_words(deal_name(deal), "answer"), note(told, "who"), *found]
