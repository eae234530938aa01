"""Numbers as learners type them. Nothing typed is ever run as code."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction

from kit.errors import BadQuestion
from kit.words import _, quoted

LONGEST = 100

_NUMBER = r"(?:[0-9]+(?:[ ,.][0-9]+)*[.,]?|[.,][0-9]+)"
_ENTRY = re.compile(
    rf"""(?:(?:about|around|około|ok\.|около|примерно|[~≈=])\ ?)?
    (?P<sign>[-+]?)\ ?
    (?: (?P<whole>[0-9]+)\ (?P<top>[0-9]{{1,2}})/(?P<bottom>[0-9]{{1,3}})
      | (?P<number>{_NUMBER})\ ?
        (?: (?P<percent>%|per\ ?cent|procent(?:y|ów)?|процент(?:а|ов)?)
          | (?:/|÷|in|out\ of|of|na|z|из)\ ?(?P<of>{_NUMBER})
        )?
    )""",
    re.VERBOSE,
)


def read_number(typed: str) -> Fraction:
    """`2/5`, `0.4`, `0,4`, `40%` and `2 in 5` are all two fifths."""
    text = _plain(typed[: LONGEST + 1])
    if not text:
        raise BadQuestion(_("Type your answer first."))
    match = _ENTRY.fullmatch(text) if len(typed) <= LONGEST else None
    if match is None:
        if re.fullmatch(r"[0-9]+ ?(:|to|do|к) ?[0-9]+", text):
            raise BadQuestion(
                _("{value} can be read in two ways. Write it like 2 in 5.", value=quoted(typed))
            )
        raise BadQuestion(
            _(
                "{value} is not one number. Write it like 3, 0.4, 2/5, 40% or 2 in 5.",
                value=quoted(typed),
            )
        )
    if match["whole"]:
        value = int(match["whole"]) + _divided(Fraction(match["top"]), Fraction(match["bottom"]))
    elif match["of"]:
        value = _divided(_decimal(match["number"], counts=True), _decimal(match["of"], counts=True))
    else:
        value = _decimal(match["number"]) / (100 if match["percent"] else 1)
    return -value if match["sign"] == "-" else value


def _plain(text: str) -> str:
    # Without the space, 1½ would turn into 11/2.
    text = re.sub(r"(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text)
    if re.search("[²³¹⁰-⁹]", text):  # and 2³ into 23
        return text
    text = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(text.translate(str.maketrans("⁄−–", "/--")).split())


def _decimal(text: str, *, counts: bool = False) -> Fraction:
    """In a fraction, which `counts` things, 1,000 is surely a thousand."""
    if grouped := re.fullmatch(
        r"([1-9][0-9]{0,2}([ ,.])[0-9]{3}(?:\2[0-9]{3})*)([.,][0-9]+)?", text
    ):
        whole, mark, rest = grouped[1], grouped[2], grouped[3] or ""
        if not rest.startswith(mark) and (mark == " " or whole.count(mark) > 1 or rest or counts):
            return Fraction(whole.replace(mark, "") + rest.replace(",", "."))
        if mark == "," and not rest:
            raise BadQuestion(
                _(
                    "{value} can be read in two ways. Write {whole} or {decimal}.",
                    value=quoted(text),
                    whole=text.replace(",", ""),
                    decimal=text.replace(",", "."),
                )
            )
    if not re.fullmatch(r"[0-9]*[.,]?[0-9]*", text):
        raise BadQuestion(
            _(
                "{value} is not one number. Write it like 3, 0.4, 2/5, 40% or 2 in 5.",
                value=quoted(text),
            )
        )
    return Fraction(text.replace(",", "."))


def _divided(top: Fraction, bottom: Fraction) -> Fraction:
    if not bottom:
        raise BadQuestion(_("Nothing can be divided by zero."))
    return top / bottom
