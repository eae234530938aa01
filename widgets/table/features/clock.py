"""Playing against time. The page counts it, so that it can stop while nobody looks."""

from __future__ import annotations

from kit.words import _
from widgets.core.controls import act
from widgets.core.messages import AroundTable
from widgets.core.pictures import icon
from widgets.table.feature import Feature


class Clock(Feature):
    def on_time_up(self, name: str) -> None:
        if self._minutes and name == self.table.session.name:
            self.table.session.time_up()

    def around(self, around: AroundTable) -> None:
        session = self.table.session
        if minutes := self._minutes:
            around["clock"] = {
                "name": session.name,
                "formerName": session.former_name,
                "seconds": minutes * 60,
                "stopped": self.table.paused,
                "art": icon("clock"),
                "label": _("Time left"),
                "act": act("time_up", name=session.name),
            }

    @property
    def _minutes(self) -> float | None:
        table = self.table
        runs = not table.state.over and "clock" in table.presenter.box.aids
        return table.settings.clock if runs else None
