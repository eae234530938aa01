"""Formulas between dollar signs, set as MathML, which browsers draw with no script."""

from __future__ import annotations

import html
import re
from functools import lru_cache
from xml.etree.ElementTree import Element, tostring

LONGEST = 2000

# As in Pandoc, “$5 or $10” is no formula: a lone dollar sign must hug it, with no digit after.
_FORMULA = re.compile(
    r"""(?<!\\)(?: \$\$ (?P<apart>[^$]+) \$\$
                 | \$ (?P<inline>[^\s$](?:[^$]*[^\s$\\])?) \$ (?![0-9])
                 | (?P<rows> \\begin\{(?P<name>[a-z]+\*?)\} [^$]+? \\end\{(?P=name)\} ) )""",
    re.VERBOSE,
)
_MARKUP = re.compile(r"(<(?:pre|code)\b.*?</(?:pre|code)>|<[^>]*>)", re.DOTALL)
_ONLY_LOOKS = re.compile(
    "accent|accentunder|columnalign|columnspan|depth|display|displaystyle|fence|form|height|largeop"
    "|linethickness|lspace|mathvariant|maxsize|minsize|movablelimits|rspace|scriptlevel|stretchy"
    "|width"
)
"""TeX can also ask for links and styles, which a formula on our pages does not get."""
_BETWEEN = {"mfrac": "/", "msup": "^", "msub": " "}


def formulas_in(*texts: str) -> dict[str, str]:
    """Each formula as it is written in these texts, with its MathML."""
    found = (match for text in texts for match in _FORMULA.finditer(text))
    return {match[0]: drawn for match in found if (drawn := _drawn(match))}


def typeset(markup: str) -> str:
    """HTML with its formulas set. Those in code stay as they are."""
    parts = _MARKUP.split(markup)
    parts[::2] = [_FORMULA.sub(_drawn_or_kept, text) for text in parts[::2]]
    return "".join(parts)


@lru_cache(maxsize=512)
def mathml(tex: str, display: bool = False) -> str | None:
    """`None` if it cannot be read. `alttext` has it on one line, for a voice to read."""
    from latex2mathml.converter import convert_to_element  # which most pages never need

    if len(tex) > LONGEST:
        return None
    try:
        formula = convert_to_element(tex, display="block" if display else "inline")
    except Exception:  # Its errors have no common base.
        return None
    for part in formula.iter():
        part.attrib = {k: html.unescape(v) for k, v in part.items() if _ONLY_LOOKS.fullmatch(k)}
        part.text = part.text and html.unescape(part.text)
    formula.set("alttext", _on_one_line(formula))
    return tostring(formula, encoding="unicode")


def _drawn(match: re.Match[str], *, escaped: bool = False) -> str | None:
    tex = match["inline"] or match["apart"] or match["rows"]
    return mathml(html.unescape(tex) if escaped else tex, not match["inline"])


def _drawn_or_kept(match: re.Match[str]) -> str:
    return _drawn(match, escaped=True) or match[0]


def _on_one_line(part: Element) -> str:
    inner = [_on_one_line(each) for each in part]
    if part.get("linethickness") == "0":  # a binomial coefficient
        return ", ".join(inner)
    if part.tag in (*_BETWEEN, "msqrt"):
        inner = [each if re.fullmatch(r"[\w.,]+", each) else f"({each})" for each in inner]
    start = "√" if part.tag == "msqrt" else part.text or ""
    return start + _BETWEEN.get(part.tag, "").join(inner)
