"""Bring the translations up to date with the source: `python -m tools.catalogues [language]`."""

import argparse
import re
import sys
from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from kit.words import DOMAIN, LOCALES

ROOT = Path(__file__).parents[1]
PACKAGES = ("kit", "widgets")


class Catalogue(Catalog):
    """Has no dates and no tool's version in its header, so the same words give the same bytes."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Project-Id-Version", DOMAIN),
            ("Last-Translator", self.last_translator),
            ("Language", str(self.locale)),
            ("Plural-Forms", self.plural_forms),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit"),
        ]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def po_path(lang: str) -> Path:
    return LOCALES / lang / "LC_MESSAGES" / f"{DOMAIN}.po"


def translated_languages() -> list[str]:
    return sorted(path.parents[1].name for path in LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.po"))


def read(lang: str) -> Catalog:
    with po_path(lang).open("rb") as file:
        return read_po(file, locale=lang, abort_invalid=True)


def extracted() -> list[Message]:
    """The source's messages. They name files but not lines, which every edit would move."""
    paths = (path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    found = Catalog()
    for name in sorted(path.relative_to(ROOT).as_posix() for path in paths):
        for _line, text, comments, _context in extract_from_file(
            "python", ROOT / name, {"_": None, "ngettext": (1, 2)}, ["Translators:"]
        ):
            found.add(text, locations=[(name, 0)], auto_comments=comments)
    return [message for message in found if message.id]


def forms(text: str | Sequence[str] | None) -> tuple[str, ...]:
    """A message's English or its translation, as one text for each plural form."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def is_missing(message: Message) -> bool:
    return message.fuzzy or not all(forms(message.string))


def updated(old: Catalog, messages: Sequence[Message]) -> Catalogue:
    """`messages` with their old translations. One whose English has changed starts empty."""
    new = Catalogue(old.locale, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = [
        ("Last-Translator", old.last_translator),
        ("Plural-Forms", old.plural_forms),
    ]
    known = {message.id: message for message in old}
    for message in map(Message.clone, messages):
        message.string = ("",) * new.num_plurals if message.pluralizable else ""
        if before := known.get(message.id):
            message.string, message.user_comments = before.string, before.user_comments
            message.flags |= before.flags & {"fuzzy"}
        # Babel's versions differ in the formats that they flag.
        message.flags &= {"fuzzy"}
        new[message.id] = message
    return new


def po_bytes(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, catalogue, width=0, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


def mo_bytes(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def blank(lang: str) -> Catalog:
    # The table drops a tag's region, so it would never choose a catalogue such as pt_BR.
    if lang == "en" or not re.fullmatch("[a-z]{2,3}", lang):
        raise ValueError(lang)
    catalogue = Catalog(lang, last_translator="unnamed")
    if catalogue.locale is None:
        raise UnknownLocaleError(lang)
    catalogue.header_comment = f"# Pickle Pond in {catalogue.locale.english_name}."
    return catalogue


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.catalogues", description=__doc__)
    parser.add_argument("language", nargs="?", help="the code of a language to add, such as uk")
    added = parser.parse_args(arguments).language
    catalogues = {lang: read(lang) for lang in translated_languages()}
    if added is not None and added not in catalogues:
        try:
            catalogues[added] = blank(added)
        except (ValueError, UnknownLocaleError):
            parser.error(f"cannot add {added!r}: give a code such as uk or de, with no region")

    messages, complete = extracted(), True
    for lang, old in catalogues.items():
        catalogue, path = updated(old, messages), po_path(lang)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(po_bytes(catalogue))
        path.with_suffix(".mo").write_bytes(mo_bytes(catalogue))
        missing = [message for message in catalogue if message.id and is_missing(message)]
        print(f"{lang}: {len(messages) - len(missing)} of {len(messages)} translated")
        for message in missing:
            print(f"  {'fuzzy' if message.fuzzy else 'missing'}: {forms(message.id)[0]}")
        complete = complete and not missing
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
