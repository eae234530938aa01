"""Bring the widgets' module to a page once, however many widgets it has.

All widgets share one carrier, as their `style`. Every front end fetches that model before it starts
a widget, even where each output has a frame of its own, and while the kernel is busy.
"""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import traitlets
from ipywidgets.widgets.widget import widget_serialization
from ipywidgets.widgets.widget_style import Style

from kit.words import _
from widgets.core import bundle

LOADER = (Path(__file__).with_name("static") / "loader.js").read_text(encoding="utf-8")
"""All the script that each widget sends for itself."""


class Carrier(Style):
    """Has the module's `address` if our server has this very module, or else its `text`."""

    address = traitlets.Unicode().tag(sync=True)
    text = traitlets.Unicode().tag(sync=True)

    _shared: Carrier | None = None

    @classmethod
    def shared(cls) -> Carrier:
        if cls._shared is None or cls._shared.comm is None:  # `Widget.close_all` closes it too.
            address = os.environ.get(bundle.ADDRESS_VARIABLE, "")
            served = address.endswith(bundle.file_name())
            cls._shared = cls(address=address) if served else cls(text=bundle.module())
        return cls._shared

    def set_state(self, sync_data: object) -> None:
        """The page sets no trait."""


class _SharedCarrier(traitlets.Instance[Carrier]):
    def make_dynamic_default(self) -> Carrier:
        return Carrier.shared()


def trait() -> traitlets.Instance[Carrier]:
    """A widget's `style`."""
    return _SharedCarrier(Carrier, read_only=True).tag(sync=True, **widget_serialization)


def once_saved(lang: str) -> dict[str, Any]:
    """An output's metadata: what JupyterLab says there when the widget's kernel has gone."""
    return {"picklepond": {"lang": lang, "note": _("Run this cell to use it.").say(lang)}}
