"""The menu, the settings in it, and the way to every feature's panels."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from kit.words import _
from widgets.core import blocks
from widgets.core.controls import Button, act, button
from widgets.core.forms import Form
from widgets.core.messages import Panel
from widgets.core.settings import LABELS
from widgets.table import buttons
from widgets.table.feature import Feature
from widgets.table.features.keeping import Keeping

PACES = {2.0: _("Slow"), 1.0: _("Normal"), 0.4: _("Fast"), 0.0: _("At once")}
FOR_ONE_DEVICE = ("open_hands", "projector")


class Menu(Feature):
    shareable = True

    def __init__(self, keeping: Keeping | None = None) -> None:
        self._keeping = keeping

    def on_panel(self, name: str, form: Form, refresh: bool = False) -> None:
        for feature in self.table.features:
            if panel := feature.panel(name, form):
                self.table.screen.reply(self.table.lang, panel=panel, refresh=refresh)

    def on_change(self, panel: str, form: Form) -> None:
        """A field that others depend on has changed."""
        self.on_panel(panel, form, refresh=True)

    def on_set(self, panel: str | None = None, **chosen: object) -> None:
        table = self.table
        names = ("pace", "lang", *filter(self._is_ours, LABELS))
        changes: dict[str, Any] = {name: chosen[name] for name in names if name in chosen}
        table.settings = replace(table.settings, **changes)
        if changes.get("projector"):
            table.settings = table.settings.projected()
        table.decision = table.decision.afresh()
        # Scenes already sent keep their language and their open hands, so those cannot wait.
        if changes.keys() & {"lang", "projector"} or changes.get("open_hands") is False:
            table.redraw()
        else:
            table.amend()
        if panel == "menu":
            self.on_panel(panel, Form(), refresh=True)

    def tools(self) -> list[Button]:
        return [buttons.opens("menu", _("Menu"), "menu")]

    def panel(self, name: str, form: Form) -> Panel | None:
        if name != "menu":
            return None
        table = self.table
        tiles = [tile for feature in table.features for tile in feature.in_menu()]
        paces = [
            button(label, act("set", pace=seconds), pressed=seconds == table.pace)
            for seconds, label in PACES.items()
        ]
        unfinished, finished = self._keeping.shelved() if self._keeping else ([], [])
        rows = [
            (_("Pace"), paces),
            (_("Extras"), self._switches()),
            (_("Language"), buttons.for_languages(table.lang)),
            (_("Unfinished games"), buttons.for_games(unfinished)),
            (_("Finished games"), buttons.for_games(finished)),
        ]
        page = [blocks.buttons(*row, label=label) for label, row in rows if row]
        return {
            "name": name,
            "title": _("Menu"),
            "blocks": [blocks.buttons(*tiles, tiles=True), *page],
        }

    def _switches(self) -> list[Button]:
        table = self.table
        odds = ["odds"] if table.viewpoint.seats else []
        names = filter(self._is_ours, (*odds, "sound", *FOR_ONE_DEVICE, *table.presenter.box.aids))
        now = {name: getattr(table.settings, name) for name in names if name in LABELS}
        return [button(LABELS[n], act("set", **{n: not on}), pressed=on) for n, on in now.items()]

    def _is_ours(self, name: str) -> bool:
        return not (self.table.shared and name in FOR_ONE_DEVICE)
