"""An answer typed as working, such as `1-(5/6)^6`. It is parsed and worked out, never run."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction
from math import comb, factorial, isqrt, log2, perm

from kit.errors import BadQuestion
from kit.words import _

MOST_BITS = 14_000
"""Of any top or bottom on the way: enough for 1000!, and few enough for Python to print."""
MOST_COUNTED = 1000
LARGEST = 10**100

_COUNTS = {"c": comb, "ncr": comb, "choose": comb, "p": perm, "npr": perm, "a": perm}
_SIGNS = str.maketrans("×·∙⋅xх÷:[]{}сра", "******//()()cpa")  # the last three are Cyrillic
_PAIR = re.compile(r"(?<![a-z])(c|ncr|choose|p|npr|a) ?\( ?([0-9]+) ?, ?([0-9]+) ?\)")
"""Only here is a comma between digits surely no decimal mark."""
_TOKEN = re.compile(
    r"""\ ?( [0-9]+\ [0-9]{1,2}/[0-9]{1,3}(?![0-9.,^!])
           | [0-9]+(?:\ [0-9]{3}(?![0-9])|[.,][0-9]+)* | [.,][0-9]+
           | sqrt|ncr|npr|choose|[-+*/^!%()√;,cpa] )""",
    re.VERBOSE,
)


class Unclear(BadQuestion):
    """An entry that can be read in two ways."""


class Worked(Fraction):
    """The value of some working. It `is_rough` if a decimal or an inexact root went into it."""

    __slots__ = ("is_rough",)
    is_rough: bool


def worked_out(text: str, number: Callable[[str], Fraction]) -> Worked | None:
    """`None` if this is no working at all. `number` reads each number in it."""
    text = _PAIR.sub(r"\1(\2;\3)", text.replace("**", "^").translate(_SIGNS))
    tokens = _TOKEN.findall(text)
    if "".join(tokens).replace(" ", "") != text.replace(" ", ""):
        return None
    parser = _Parser(tokens, number)
    try:
        value = Worked(parser.whole())
    except _Malformed:
        return None
    except ZeroDivisionError:
        raise BadQuestion(_("Nothing can be divided by zero.")) from None
    if value and not Fraction(1, LARGEST) < abs(value) < LARGEST:
        raise _too_large()
    value.is_rough = parser.is_rough
    return value


class _Malformed(Exception):
    pass


class _Parser:
    """One method for each level of the order of operations, from the loosest to the tightest."""

    def __init__(self, tokens: list[str], number: Callable[[str], Fraction]) -> None:
        self._tokens, self._number = ["", *reversed(tokens)], number
        self.is_rough = False

    def whole(self) -> Fraction:
        if self._tokens.count("(") != self._tokens.count(")"):
            raise BadQuestion(_("Each bracket that opens must close."))
        value = self._sum()
        self._expect("")
        return value

    def _sum(self) -> Fraction:
        value = self._product()
        while sign := self._take("+", "-"):
            value = _bounded(value + self._product() * (1 if sign == "+" else -1))
        return value

    def _product(self) -> Fraction:
        value, sign = self._power(), ""
        while True:
            before, sign = sign, self._take("*", "/")
            if not sign and self._tokens[-1] not in ("(", "√", "sqrt", *_COUNTS):
                return value
            if not sign and before == "/":  # Calculators disagree about 6/2(1+2).
                raise Unclear(_("That can be read in two ways. Add brackets, or a × sign."))
            value = _bounded(value / self._power() if sign == "/" else value * self._power())

    def _power(self) -> Fraction:
        if sign := self._take("+", "-"):
            return self._power() * (1 if sign == "+" else -1)
        value = self._marked()
        return self._raised(value, self._power()) if self._take("^") else value

    def _marked(self) -> Fraction:
        value = self._atom()
        if self._take("!"):
            value = Fraction(factorial(_counted(value)))
            return value * self._marked() if self._tokens[-2:-1] == ["!"] else value  # 2!4!
        if self._take("%"):
            self.is_rough = True
            return value / 100
        if self._tokens[-1] in _COUNTS and self._tokens[-2].isdigit():  # 60C7, as on a calculator
            return self._ways(self._tokens.pop(), value, self._atom())
        return value

    def _atom(self) -> Fraction:
        if self._take("("):
            value = self._sum()
            self._expect(")")
            return value
        if self._take("√", "sqrt"):
            return self._raised(self._atom(), Fraction(1, 2))
        if name := self._take(*_COUNTS):
            self._expect("(")
            among = self._sum()
            self._expect(";", ",")
            taken = self._sum()
            self._expect(")")
            return self._ways(name, among, taken)
        if not self._tokens[-1][-1:].isdigit():
            raise _Malformed
        text = self._tokens.pop()
        value = self._number(text)
        self.is_rough |= value.denominator > 1 and "/" not in text
        return Fraction(value)

    def _ways(self, name: str, among: Fraction, taken: Fraction) -> Fraction:
        return Fraction(_COUNTS[name](_counted(among), _counted(taken)))

    def _raised(self, base: Fraction, power: Fraction) -> Fraction:
        size = max(abs(base.numerator), base.denominator)
        if abs(power) * Fraction(log2(size)) > MOST_BITS:
            raise _too_large()
        if power.denominator == 1:
            return base**power.numerator
        if base < 0:
            raise BadQuestion(_("A number below zero has no square root."))
        root = Fraction(isqrt(base.numerator), isqrt(base.denominator))
        if power.denominator == 2 and root * root == base:
            return root**power.numerator
        self.is_rough = True
        try:
            return Fraction(float(base) ** float(power))
        except OverflowError:
            raise _too_large() from None

    def _take(self, *wanted: str) -> str:
        return self._tokens.pop() if self._tokens[-1] in wanted else ""

    def _expect(self, *wanted: str) -> None:
        if self._tokens[-1] not in wanted:
            raise _Malformed
        self._take(*wanted)


def _counted(value: Fraction) -> int:
    if value.denominator > 1 or not 0 <= value <= MOST_COUNTED:
        raise BadQuestion(_("C, P and ! take whole numbers from 0 to {most}.", most=MOST_COUNTED))
    return int(value)


def _bounded(value: Fraction) -> Fraction:
    if max(part.bit_length() for part in value.as_integer_ratio()) > MOST_BITS:
        raise _too_large()
    return value


def _too_large() -> BadQuestion:
    return BadQuestion(_("The numbers in that are too large to work out."))
