"""Formulas between dollar signs, set as MathML, which browsers draw with no script."""

from __future__ import annotations

import html
import re
from functools import lru_cache
from xml.etree.ElementTree import Element, SubElement, tostring

LONGEST = 2000
SHORT = 16
"""A formula in a sentence is never cut if it has no more signs than this."""

# As in Pandoc, “$5 or $10” is no formula: a lone dollar sign must hug it, with no digit after.
# A line may break on either side of MathML, so the punctuation that touches it goes inside.
_FORMULA = re.compile(
    r"""(?<!\\)(?: \$\$ (?P<apart>[^$]+) \$\$
                 | (?P<before>[(“„«]{0,3}) \$ (?P<inline>[^\s$](?:[^$]*[^\s$\\])?) \$ (?![0-9])
                   (?P<after>[.,:;?!…)”»]{0,3})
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
_BREAKS = set("=≈≤≥+×·⋅")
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
def mathml(tex: str, display: bool = False, before: str = "", after: str = "") -> str | None:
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
    for part in formula.iter():
        _space_signs(part)
    whole = Element("span", {"class": "pp-formula"} | ({"data-apart": ""} if display else {}))
    is_short = not display and len(_on_one_line(formula[0])) <= SHORT
    runs = [list(formula[0])] if is_short else _unbreakable(formula[0])
    runs[0][:0] = _punctuation(before)
    runs[-1] += _punctuation(after)
    for terms in runs:
        run = SubElement(whole, "math", displaystyle=str(display).lower())
        run.extend(terms)
        run.set("alttext", _on_one_line(run))
    return tostring(whole, encoding="unicode", short_empty_elements=False)


def _punctuation(signs: str) -> list[Element]:
    text = Element("mtext")
    text.text = signs
    return [text] if signs else []


def _space_signs(row: Element) -> None:
    """As TeX does. The converter would space 0{,}5 as a list, and = -1 as a subtraction."""
    for before, sign in zip([None, *row], row, strict=False):
        if sign.text == "±":
            sign.tag = "mo"
        elif sign.text == "," and len(row) == 1:
            sign.attrib |= {"lspace": "0", "rspace": "0"}
        elif sign.text == "−" and before is not None and before.text in (*_BREAKS, *"(<>,"):
            sign.set("form", "prefix")


def _unbreakable(row: Element) -> list[list[Element]]:
    """Browsers never wrap a formula, so it is cut where a line may break: before = or ×."""
    runs: list[list[Element]] = [[]]
    depth = 0
    for term in row:
        sign = term.text or ""
        if sign in _BREAKS and not depth and runs[-1] and runs[-1][-1].text not in _BREAKS:
            term.set("form", "infix")
            runs.append([])
        runs[-1].append(term)
        # A power hangs on its closing bracket.
        bracket = term[0].text if term.tag == "msup" and len(term) else sign
        depth += (bracket in ("(", "[")) - (bracket in (")", "]"))
    return runs


def _drawn(match: re.Match[str], *, escaped: bool = False) -> str | None:
    tex = match["inline"] or match["apart"] or match["rows"]
    around = match["before"] or "", match["after"] or ""
    return mathml(html.unescape(tex) if escaped else tex, not match["inline"], *around)


def _drawn_or_kept(match: re.Match[str]) -> str:
    return _drawn(match, escaped=True) or match[0]


def _on_one_line(part: Element) -> str:
    inner = [_on_one_line(each) for each in part]
    if part.get("linethickness") == "0":  # a binomial coefficient
        return ", ".join(inner)
    if part.tag in (*_BETWEEN, "msqrt"):
        inner = [each if re.fullmatch(r"[\w.,]+|\)", each) else f"({each})" for each in inner]
    start = "√" if part.tag == "msqrt" else part.text or ""
    return start + _BETWEEN.get(part.tag, "").join(inner)
