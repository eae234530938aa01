"""Turns a template into a document, in one language, for one size of paper."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from kit import checks
from kit.words import Phrase, Text, _
from widgets.core.pictures import Art

SIZES = ("A4", "Letter")

DARK = 0.45
_COLOUR = re.compile(r'(fill|stroke)="#([0-9a-f]{6})"')


@dataclass(frozen=True)
class Press:
    lang: str = "en"
    size: str = SIZES[0]
    spare_ink: bool = False

    def __post_init__(self) -> None:
        checks.choice(_("Paper size"), self.size, SIZES)

    def document(self, template: str, title: Text, **values: object) -> str:
        """Every value is escaped. A picture is drawn once, however often it is used."""
        symbols: dict[Art, str] = {}

        def picture(art: Art) -> Markup:
            if art not in symbols:
                drawn = art.draw(*art.arguments, **dict(art.options))
                symbols[art] = _in_outline(drawn) if self.spare_ink else drawn
            box = re.findall(r'viewBox="([^"]*)"', symbols[art])[0]
            use = Markup('<svg viewBox="{}" aria-hidden="true"><use href="#a{}"/></svg>')
            return use.format(box, list(symbols).index(art))

        def pictures() -> Markup:
            inner = (svg.removeprefix("<svg").removesuffix("</svg>") for svg in symbols.values())
            return Markup(
                "".join(f'<symbol id="a{n}"{svg}</symbol>' for n, svg in enumerate(inner))
            )

        words = {
            "print": _("Print"),
            # Safari before 18.2 takes neither the size nor the margins from the page.
            "settings": _(
                "In the print window choose {size}, upright, with no headers or footers. "
                "If a page spills onto another, lower the scale to 90%.",
                size=self.size,
            ),
            "credit": _("Pickle Pond, an unofficial teaching kit"),
        }
        page = _environment(self.lang).get_template(template)
        return page.render(
            press=self, title=title, picture=picture, pictures=pictures, common=words, **values
        )


@cache
def _environment(lang: str) -> Environment:
    return Environment(
        loader=ChoiceLoader([PackageLoader(__name__), PackageLoader("widgets", "games")]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: value.say(lang) if isinstance(value, Phrase) else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def _in_outline(svg: str) -> str:
    """Dark colours become black, and light ones white."""

    def plain(match: re.Match[str]) -> str:
        red, green, blue = bytes.fromhex(match[2])
        dark = (0.3 * red + 0.59 * green + 0.11 * blue) / 255 < DARK
        return f'{match[1]}="{"#000" if dark else "#fff"}"'

    return _COLOUR.sub(plain, svg)
