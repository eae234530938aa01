"""Deal codes. A code gives the same cards for ever, so nothing here may change its results.

The shuffle uses whole-number arithmetic alone, with no generator state: any round of any code
can be dealt directly, and NumPy can deal thousands of codes at once.
"""

from __future__ import annotations

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Iterable
from numbers import Real
from typing import TypeVar

from kit.checks import as_whole
from kit.errors import BadSetup
from kit.words import _, quoted

LONGEST_CODE = 1000

# The constants of the SplitMix64 generator (Steele, Lea and Flood, 2014).
STEP = 0x9E3779B97F4A7C15
STIRS = ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB))
LAST_SHIFT = 31
MASK = 2**64 - 1
WORDS_A_ROUND = 2**16
PICKS_A_WORD = 4

_TOO_LONG = _("A deal code may have at most {most} characters.", most=LONGEST_CODE)
_NUMBERED = re.compile(r"(.*)-(0|[1-9][0-9]{0,17})", re.DOTALL)
_STEMS = ("dill", "duck", "fern", "fish", "frog", "lily", "moss", "newt", "pond", "reed")
_T = TypeVar("_T")


def deal_code(seed: object) -> str:
    """The one spelling of a code; a fresh code for `None`."""
    if seed is None:
        return f"{secrets.choice(_STEMS)}-{10_000 + secrets.randbelow(90_000)}"
    if isinstance(seed, bool) or not isinstance(seed, str | Real):
        raise BadSetup(_("A deal code is a number or text, not {value}.", value=quoted(seed)))
    number = None if isinstance(seed, str) else as_whole(seed)
    if number is not None and number.bit_length() > 4 * LONGEST_CODE:
        raise BadSetup(_TOO_LONG)
    typed = str(seed if number is None else number).strip()[: 4 * LONGEST_CODE]
    code = unicodedata.normalize("NFC", unicodedata.normalize("NFD", typed).casefold())
    if len(code) > LONGEST_CODE:
        raise BadSetup(_TOO_LONG)
    return code.encode(errors="replace").decode()


def stir(word: int) -> int:
    word &= MASK
    for shift, factor in STIRS:
        word = (word ^ word >> shift) * factor & MASK
    return word ^ word >> LAST_SHIFT


def digest(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], "big")


def key_of(code: str) -> int:
    """A code's 64 bits. Those of `frog-0`, `frog-1`, … all come from one digest."""
    if numbered := _NUMBERED.fullmatch(code):
        return stir(digest(numbered[1]) + STEP * (int(numbered[2]) + 1))
    return digest(code)


def shuffled(cards: Iterable[_T], code: str, round_number: int, count: int) -> list[_T]:
    """The top `count` of `cards`, given low to high, after that round's shuffle."""
    key = key_of(code) + STEP * WORDS_A_ROUND * round_number
    left = list(cards)
    dealt = []
    sizes = range(len(left), len(left) - count, -1)
    for number, first in enumerate(range(0, count, PICKS_A_WORD)):
        word = stir(key + STEP * number)
        for size in sizes[first : first + PICKS_A_WORD]:
            dealt.append(left.pop(word % size))
            word //= size
    return dealt
