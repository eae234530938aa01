"""Sentences that wait to learn their language.

The engine cannot know who is reading: two tables in one notebook may speak two languages.
So it builds a `Phrase`, and whoever shows the phrase calls `say`.
"""

from __future__ import annotations

import gettext
import string
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

LOCALES = Path(__file__).parent / "locales"
DOMAIN = "picklepond"


@dataclass(frozen=True)
class Phrase:
    """An English message and the values for its `{placeholders}`."""

    text: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)
    plural: str | None = None
    n: int = 1

    def say(self, lang: str = "en") -> str:
        if not self.text:  # gettext would answer with the catalogue's header
            return ""
        catalogue = _catalogue(lang)
        if self.plural is None:
            pattern = catalogue.gettext(self.text)
        else:
            pattern = catalogue.ngettext(self.text, self.plural, abs(self.n))
        if "{" not in pattern and "}" not in pattern:
            return pattern
        return _Speaker(lang).vformat(pattern, (), self.values)

    def __str__(self) -> str:
        return self.say()


Text = Phrase | str


def _(text: str, /, **values: object) -> Phrase:
    return Phrase(text, values)


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> Phrase:
    return Phrase(singular, {"n": n, **values}, plural, n)


def all_of(items: Iterable[object]) -> Phrase:
    """`2, 9 and 12`."""
    *most, last = items
    return _("{first} and {last}", first=most, last=last) if most else Phrase("{x}", {"x": last})


def one_of(items: Iterable[object]) -> Phrase:
    """`2, 9 or 12`."""
    *most, last = items
    return _("{first} or {last}", first=most, last=last) if most else Phrase("{x}", {"x": last})


def sentences(*parts: Text | None) -> Phrase:
    """Several sentences as one phrase; a `None` is left out."""
    said = {f"x{place}": part for place, part in enumerate(parts) if part}
    return Phrase(" ".join(f"{{{name}}}" for name in said), said)


def quoted(value: object) -> str:
    """What somebody gave us, short enough to stand in a message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "…"  # Python refuses to print a huge number.
    try:
        text = value if isinstance(value, str) else " ".join(repr(value).split())
    except (ValueError, RecursionError):
        return "…"
    text = text[:40] + "…" if len(text) > 40 else text
    # A lone surrogate cannot be printed or sent to a browser.
    return f"“{text.encode(errors='replace').decode()}”" if isinstance(value, str) else text


@cache
def languages() -> tuple[str, ...]:
    found = sorted(path.parents[1].name for path in LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))
    return ("en", *found)


@cache
def _catalogue(lang: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALES, [lang], fallback=True)


class _Speaker(string.Formatter):
    """Fills placeholders. English may write `{card:a}` for "a 9" but "an 8"."""

    def __init__(self, lang: str) -> None:
        self.lang = lang

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Phrase):
            return value.say(self.lang)
        if isinstance(value, list):
            return ", ".join(self.format_field(item, "") for item in value)
        text = str(value).replace("-", "−") if isinstance(value, int) else str(value)
        if text.startswith("“") and text.endswith("”"):
            # Translators: the quotation marks of your language.
            marks = _("“{text}”").text
            return _catalogue(self.lang).gettext(marks).replace("{text}", text[1:-1])
        if format_spec == "a":
            return f"an {text}" if text.startswith("8") or text in {"11", "18"} else f"a {text}"
        return text
