"""Numbers as learners type them. Nothing typed is ever run as code."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from math import factorial

from kit import checks
from kit.errors import BadQuestion
from kit.words import Text, _, quoted
from widgets.figures import count, figure, pointed
from widgets.lesson.marking.units import is_unit
from widgets.lesson.marking.working import Unclear, worked_out

LONGEST = 100

_ABOUT = r"""(?:about|around|roughly|approx(?:imately|\.)?|oko[łl]o|ok\.?|mniej\ więcej
    |около|примерно|приблизительно|p?\ ?~)\ ?"""
_NUMBER = r"(?:[0-9]+(?:[ ,.][0-9]+)*[.,]?|[.,][0-9]+)"
_WORD = r"[^\W\d_]+\.?"
_OUT_OF = r"in(?:\ every)?|(?:out\ )?of(?:\ the)?|na|ze?|изо?|на"
_ENTRY = re.compile(
    rf"""(?:{_ABOUT})? (?:(?P<minus>-|minus|минус)|\+)?\ ?
    (?: (?:(?P<whole>[0-9]+)\ )?(?P<top>[0-9]{{1,2}})/(?P<bottom>[0-9]{{1,3}})(?(whole)|(?=\ ?%))
      | (?P<start>[0-9]*[.,][0-9]*)\ ?\((?P<period>[0-9]+)\)
      | (?P<endless>[0-9]*[.,][0-9]+)\ ?\.{{2,}}
      | (?P<part>{_NUMBER})\ ?(?:[/÷]|over|(?:(?P<things>{_WORD})\ )??(?P<among>{_OUT_OF}))
        \ ?(?P<total>{_NUMBER})
      | (?P<number>{_NUMBER})
    )
    (?:\ ?(?P<percent>%|(?:per\ ?cents?|pct|proc(?:ent\w*)?|проц(?:ент\w*)?)\b))?
    (?:\ ?(?P<unit>{_WORD}(?:\ {_WORD}){{0,3}}))?[.!?]?""",
    re.VERBOSE,
)
_HALF = re.compile(
    rf"""(?:{_ABOUT})?(?:(?:a\ |one\ )?half|fifty[- ]fifty|50\ ?[-:]\ ?50
    |pół(?:\ na\ pół)?|połowa|половина|пополам)[.!?]?""",
    re.VERBOSE,
)


class Rounded(Fraction):
    """A decimal or a percentage: it claims only its `digits`, of which the last is worth `step`.

    Its value is those digits, unless they are seen to recur, as in 0.333…
    """

    __slots__ = ("digits", "step")
    digits: Fraction
    step: Fraction

    @staticmethod
    def of(decimal: str, scale: Fraction = Fraction(1), *, endless: bool = False) -> Rounded:
        whole, _point, places = decimal.partition(".")
        recurs = endless and re.fullmatch(r"([0-9]*?)([0-9]+?)\2+", places)
        value = _recurring(f"{whole}.{recurs[1]}", recurs[2]) if recurs else Fraction(decimal)
        made = Rounded(value * scale)
        made.digits, made.step = Fraction(decimal) * scale, abs(scale) / 10 ** len(places)
        return made


@dataclass(frozen=True)
class Asking:
    """What a question tells of how its entries are meant. `answer` gives only their rough size."""

    lang: str = "en"
    text: str = ""
    is_chance: bool = False
    answer: float | None = None
    takes_working: bool = True

    @property
    def is_count(self) -> bool:
        return not self.is_chance and self.answer is not None and self.answer.is_integer()

    def suggests(self, large: Fraction, small: Fraction) -> bool:
        """Whether the larger of two readings is more of the answer's size than the smaller."""
        return not self.is_chance and self.answer is not None and self.answer**2 > large * small


def read_number(typed: str, asking: Asking | None = None) -> Fraction:
    """`2/5`, `0.4`, `0,4`, `40%` and `2 in 5` are all two fifths."""
    asking = asking or Asking()
    if len(typed) > LONGEST:
        raise BadQuestion(checks.too_long(_("The answer"), LONGEST))
    # In “4/6 × 3/5 = 2/5” the last part is the answer.
    text = _plain(re.split("[=≈]", typed.strip().rstrip("="))[-1])
    if not text:
        raise BadQuestion(_("Type your answer first."))
    if _HALF.fullmatch(text):
        return Fraction(1, 2)
    if re.fullmatch(r"[0-9]+ ?(:|to|do|к) ?[0-9]+", text):
        raise Unclear(
            _("{value} can be read in two ways. Write it like 2 in 5.", value=quoted(typed))
        )
    match = _ENTRY.fullmatch(text)
    if match is None or not _has_sound_units(match, asking) or _is_factorial(text, asking):
        return _read_working(text, asking, typed)
    scale = Fraction(-1 if match["minus"] else 1, 100 if match["percent"] else 1)
    if match["part"]:
        return scale * _quotient(match, asking, typed)
    if match["top"]:
        value = scale * (int(match["whole"] or 0) + _divided(match["top"], match["bottom"]))
    elif match["period"]:
        value = scale * _recurring(match["start"].replace(",", "."), match["period"])
    elif match["endless"]:
        value = Rounded.of(match["endless"].replace(",", "."), scale, endless=True)
    else:
        number = match["number"]
        value = Rounded.of(_pointed(number) if match["percent"] else _meant(number, asking), scale)
    if match["percent"] and asking.suggests(abs(100 * value), abs(value)) and value:
        raise _either(typed, figure(float(100 * value), digits=5), figure(float(value), digits=5))
    return value


def _is_factorial(text: str, asking: Asking) -> bool:
    """A child who types “9!” is only pleased."""
    if not re.fullmatch("[0-9]{1,2}!", text):
        return False
    return asking.suggests(Fraction(factorial(int(text[:-1]))), Fraction(text[:-1]))


def _read_working(text: str, asking: Asking, typed: str) -> Fraction:
    if re.fullmatch(r"[0-9.,]+%?-[0-9.,]+%", text):  # a range
        raise _not_a_number(typed)
    value = worked_out(text, lambda number: _operand(number, asking.lang))
    if value is None:
        raise _not_a_number(typed)
    if not asking.takes_working:
        raise BadQuestion(_("Work this one out yourself, and type the result."))
    return value


def _operand(number: str, lang: str) -> Fraction:
    """Only the language can tell what 1,125 is here. The learner sees what it all comes to."""
    if mixed := re.fullmatch(r"([0-9]+) ([0-9]+)/([0-9]+)", number):
        return int(mixed[1]) + _divided(mixed[2], mixed[3])
    return Fraction(_pointed(number, grouped=count(1000).say(lang)[1] in number))


def _plain(text: str) -> str:
    # Without the space, 1½ would turn into 11/2.
    text = re.sub(r"(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text)
    text = re.sub("[⁻²³¹⁰⁴-⁹]+", r"^\g<0>", text)  # and 2³ into 23
    text = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(text.translate(str.maketrans("⁄∕−–—", "//---")).split())


def _has_sound_units(match: re.Match[str], asking: Asking) -> bool:
    unit, bare = match["unit"], match["number"] and not match["percent"]
    if unit and bare:  # as in “1 in four” and “1 chance”
        if re.match(rf"(?:{_OUT_OF}|over|to)\b", unit) and unit != "in all":
            return False
        if asking.is_chance and match["number"].isdigit():
            return False
    return all(is_unit(words, asking.text) for words in (unit, match["things"]) if words)


def _quotient(match: re.Match[str], asking: Asking, typed: str) -> Fraction:
    """A fraction counts things, so there 1,000 is surely a thousand."""
    part, total = (Fraction(_pointed(match[name], grouped=True)) for name in ("part", "total"))
    value = _divided(part, total)
    if part == total == 50 and asking.is_chance and match["among"] in (None, "na", "на"):
        raise _either(typed, "50%", "100%")
    # “200 out of 500” may give a count.
    may_count = match["among"] or (asking.is_count and total >= (asking.answer or 0))
    if may_count and 0 < part <= total and asking.suggests(part, value):
        raise _either(typed, figure(float(part), digits=5), figure(float(value), digits=4))
    return value


def _meant(number: str, asking: Asking) -> str:
    """6,400 is thousands or a decimal. The language says which, unless the question doubts it."""
    if not re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", number):
        return _pointed(number)
    whole, decimal, mark = _pointed(number, grouped=True), _pointed(number), number[-4]
    groups, points = (mark in each.say(asking.lang) for each in (count(1000), figure(0.5)))
    large = asking.suggests(Fraction(whole), Fraction(decimal))
    if asking.answer is None and not asking.is_chance:
        if groups or points:
            return whole if groups else decimal
    elif (large and not points) or (groups and asking.is_count):
        return whole
    elif not large and not groups:
        return decimal
    if large:  # With three places, the decimal that is offered would be asked about again.
        decimal = decimal.rstrip("0").rstrip(".") if decimal.endswith("0") else f"{decimal}0"
    raise _either(number, whole, pointed(decimal))


def _pointed(number: str, *, grouped: bool = False) -> str:
    """As Python writes it. One mark before three digits is a decimal one, unless `grouped`."""
    if groups := re.fullmatch(
        r"([1-9][0-9]{0,2}([ ,.])[0-9]{3}(?:\2[0-9]{3})*)([.,][0-9]*)?", number
    ):
        whole, mark, rest = groups[1], groups[2], groups[3] or ""
        surely = mark == " " or whole.count(mark) > 1 or rest or grouped
        if surely and not rest.startswith(mark):
            return whole.replace(mark, "") + rest.replace(",", ".")
    if not re.fullmatch(r"[0-9]*[.,]?[0-9]*", number):
        raise _not_a_number(number)
    return number.replace(",", ".")


def _recurring(start: str, period: str) -> Fraction:
    places = len(start.partition(".")[2])
    return Fraction(f"0{start}0") + Fraction(int(period), 10**places * (10 ** len(period) - 1))


def _divided(top: Fraction | str, bottom: Fraction | str) -> Fraction:
    if not Fraction(bottom):
        raise BadQuestion(_("Nothing can be divided by zero."))
    return Fraction(top) / Fraction(bottom)


def _either(typed: str, whole: Text, decimal: Text) -> Unclear:
    return Unclear(
        _(
            "{value} can be read in two ways. Write {whole} or {decimal}.",
            value=quoted(typed),
            whole=whole,
            decimal=decimal,
        )
    )


def _not_a_number(typed: str) -> BadQuestion:
    return BadQuestion(
        _(
            "{value} is not one number. Write it like 3, 0.4, 2/5, 40% or 2 in 5.",
            value=quoted(typed),
        )
    )
