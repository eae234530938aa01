"""The part of `IPython.display` that lessons use. On the site it takes that module's name."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

__all__ = ["HTML", "SVG", "Image", "Latex", "Markdown", "Math", "display"]

FORMS = {
    "text/html": "_repr_html_",
    "text/markdown": "_repr_markdown_",
    "image/svg+xml": "_repr_svg_",
    "image/png": "_repr_png_",
    "image/jpeg": "_repr_jpeg_",
}
Bundle = dict[str, Any]

listeners: list[Callable[[Bundle], None]] = []
"""The last one hears what is displayed."""


def display(*values: object) -> None:
    for value in values:
        if hasattr(type(value), "_ipython_display_"):
            value._ipython_display_()  # type: ignore[attr-defined]
        elif listeners:
            listeners[-1](_forms(value))


def _forms(value: Any) -> Bundle:
    def given(method: str) -> Any:
        """A method may give its metadata too."""
        found = getattr(value, method)() if hasattr(type(value), method) else None
        return found[0] if isinstance(found, tuple) else found

    forms = dict(given("_repr_mimebundle_") or {})
    forms |= {kind: given(method) for kind, method in FORMS.items() if kind not in forms}
    if "text/plain" not in forms:
        forms["text/plain"] = repr(value)
    return {
        kind: b64encode(form).decode() if isinstance(form, bytes) else form
        for kind, form in forms.items()
        if form is not None
    }


@dataclass
class Markdown:
    data: str

    def _repr_markdown_(self) -> str:
        return self.data


class Latex(Markdown):
    """Text with formulas between dollars."""


class Math(Markdown):
    def _repr_markdown_(self) -> str:
        return f"$${self.data.strip('$')}$$"


@dataclass
class HTML:
    data: str

    def _repr_html_(self) -> str:
        return self.data


@dataclass
class SVG:
    data: str = ""
    filename: str = ""

    def _repr_svg_(self) -> str:
        return (
            self.data if "<" in self.data else Path(self.data or self.filename).read_text("utf-8")
        )


@dataclass
class Image:
    data: bytes | str = b""
    filename: str = ""
    width: int | None = None
    height: int | None = None
    alt: str = ""

    def _repr_png_(self) -> bytes:
        """A browser tells a picture's kind from its bytes."""
        given = self.data or self.filename
        return given if isinstance(given, bytes) else Path(given).read_bytes()
