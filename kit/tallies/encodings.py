"""From a text file's bytes to its letters."""

from __future__ import annotations

import codecs
import re
from contextlib import suppress

from charset_normalizer import from_bytes

from kit.errors import BadTally
from kit.words import _

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_PUNCTUATION = "\xa0–—‘’“”„«»…№°"
# A few names are too little for a detector's statistics, but these alphabets settle most files.
_ALPHABETS = {
    "cp1250": re.compile(f"[\0-\x7fąćęłńóśźż{_PUNCTUATION}]*", re.IGNORECASE),
    "cp1251": re.compile(f"[\0-\x7fа-яёіїєґў{_PUNCTUATION}]*", re.IGNORECASE),
}
_OTHERS = ["cp1250", "cp1251", "cp1252", "cp852", "cp866", "koi8_r"]
_GARBLED = re.compile(r"[A-Za-z][А-яЁё]|[А-яЁё][A-Za-z]|[а-я][А-Я]{2}|[\u2500-\u25ff]")


def decoded(data: bytes) -> str:
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if not marked and b"\0" in data.rstrip(b"\0"):
        # Digits and line ends have their zero byte on the same side.
        marked = "utf-16-be" if data[0::2].count(0) > data[1::2].count(0) else "utf-16-le"
    with suppress(UnicodeError):
        return _checked(data.decode(marked or "utf-8"))
    # UTF-8 with one damaged letter would pass for any of the older encodings.
    if not marked and not _is_mostly_utf8(data):
        for name, alphabet in _ALPHABETS.items():
            text = data.decode(name, errors="replace")
            if alphabet.fullmatch(text) and not _GARBLED.search(text):
                return _checked(text)
        for guess in from_bytes(data, cp_isolation=_OTHERS, threshold=1):
            if not _GARBLED.search(str(guess)):
                return _checked(str(guess))
    raise BadTally(_("This file's letters cannot be read. Save it again with the encoding UTF-8."))


def _is_mostly_utf8(data: bytes) -> bool:
    text = data.decode(errors="replace")
    damaged = text.count("\ufffd")
    return len(re.findall("[\xc0-\u017f\u0400-\u045f]", text)) > 2 * damaged


def _checked(text: str) -> str:
    text = text.rstrip("\x1a\0")  # DOS tools end a file with Ctrl-Z.
    if re.search("[\0-\x08]", text):
        raise BadTally(_("This is no table of counts. Give a CSV, TSV or xlsx file."))
    return text
